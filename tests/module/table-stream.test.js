import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { refuses } from "./support/assertions.js";
import { idloupe } from "./support/module.js";
import { seededRandom } from "./support/random.js";
import { ULID, ULID_AS_UUID, V7 } from "./support/samples.js";

const { addColumn, createColumnAdder } = idloupe;

const toUuid = { column: "id", add: "form", to: "uuid" };
const keyed = { column: "made", add: "id", format: "ulid", key: "n", secret: "s" };

/** Nothing comes out until the layout is known, so only a long table is really read in pieces. */
function manyLines(make) {
  let text = "";
  for (let n = 1; text.length < 150_000; n++) text += make(n);
  return text;
}

/** Streams `csv` in pieces of `sizeAt(offset)`, and joins the parts as `addColumn` would. */
function streamed(csv, options, sizeAt) {
  const adder = createColumnAdder(options);
  const parts = [];
  for (let at = 0; at < csv.length; ) {
    const start = at;
    at += sizeAt(at);
    parts.push(adder.push(csv.slice(start, at)));
  }
  parts.push(adder.end());
  const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  for (const part of options.bytes ? parts : []) {
    [part.csv, part.exactCsv] = [utf8.decode(part.csv), utf8.decode(part.exactCsv)];
  }
  const sum = (name) => parts.map((part) => part[name]).reduce((a, b) => a + b);
  const totals = ["csv", "exactCsv", "guardedCells", "badCells"].map((name) => [name, sum(name)]);
  const rows = parts.flatMap((part) => part.rows);
  return { ...Object.fromEntries(totals), rows, notes: parts.at(-1).notes };
}

function outcome(run) {
  try {
    return run();
  } catch (error) {
    return { failed: error.toJSON() };
  }
}

describe("however a table is cut, the stream gives what addColumn does", () => {
  const random = seededRandom("cuts");
  const notes = ['"a,\r\n""b"""', "😀é", "=1+1", '"=1"x', "", "-5%", "\ufffd"];
  const ids = [ULID, V7, "bad", ""];
  const messy = (lineEnd) =>
    manyLines(
      () => `${random.pick(ids)},${random.pick(notes)}${lineEnd.repeat(random.pick([1, 1, 2]))}`,
    );
  const dated = (last) =>
    `n,made,note\n${manyLines((n) => `${n},04/05/2024,${"x".repeat(90)}\n`)}${last}`;
  const rule = "+---+----+\n";
  const cases = {
    "LF line ends": [`id,note\n${messy("\n")}`],
    "CR line ends": [`id,note\r${messy("\r")}`],
    "CRLF, a mark and a title": [`\ufeffOrders\r\n\r\nid,note\r\n${messy("\r\n")}`],
    "a short table with no last line end": [`id,note\n${ULID},😀`],
    "a sep= line": [`sep=;\r\nid\r\n${manyLines(() => `${ULID}\r\n`)}`],
    "row names": [`n,id\n${manyLines((n) => `${n},x,${ULID}\n`)}`],
    "a box": [
      `${rule}| n | id |\n${rule}${manyLines((n) => `| ${n} | ${V7} |\n`)}${rule}60 rows\n`,
    ],
    "no quotes": [`id\tnote\n${manyLines(() => `${V7}\t"x\n`)}`, { ...toUuid, quotes: false }],
    "local times": [manyLines(() => `${ULID}\n`), { add: "time", timeZone: "Asia/Kolkata" }],
    "dates that only the last row settles": [dated("90,25/05/2024,"), keyed],
    "a lookup": [
      dated(""),
      { column: "n", add: "lookup", table: "k,v\n7,x", key: "k", value: "v" },
    ],
  };
  const failures = {
    "dates that no row settles": [dated(""), keyed],
    "dates that contradict each other": [dated("90,25/05/2024,\n91,05/25/2024,\n"), keyed],
    "a quote left open": [`id,note\n${manyLines(() => `${ULID},x\n`)}${ULID},"open\n`],
    "an unknown column": ["a,b\n1,2\n"],
    "no rows": [""],
  };
  for (const [name, [csv, options = toUuid]] of Object.entries({ ...cases, ...failures })) {
    test(name, () => {
      const whole = outcome(() => addColumn(csv, options));
      assert.equal("failed" in whole, name in failures, JSON.stringify(whole.failed));
      const lastOneByOne = (at) => Math.max(1, csv.length - at - 1000);
      for (const sizeAt of [lastOneByOne, () => random.below(200), () => csv.length]) {
        assert.deepEqual(
          outcome(() => streamed(csv, options, sizeAt)),
          whole,
        );
      }
      const inBytes = () => streamed(csv, { ...options, bytes: true }, () => random.below(150_000));
      assert.deepEqual(outcome(inBytes), whole);
    });
  }
});

describe("a streamed job", () => {
  const start = `id\n${manyLines(() => `${ULID}\n`)}`;
  const hasEnded = (adder) => {
    assert.throws(() => adder.push("x"), { reason: "job_ended" });
    assert.throws(() => adder.end(), { reason: "job_ended" });
    adder.cancel();
  };

  test("gives rows before the end, while another runs beside it", () => {
    const [uuids, hexes] = ["uuid", "hex"].map((to) => createColumnAdder({ ...toUuid, to }));
    const { rows } = addColumn(start, toUuid);
    assert.deepEqual(uuids.push(start).rows, rows);
    assert.equal(hexes.push(start).rows.length, rows.length);
    assert.deepEqual(uuids.push(`${ULID}\n`).rows, [
      { line: rows.length + 2, cell: ULID, added: ULID_AS_UUID },
    ]);
    uuids.cancel();
    assert.equal(hexes.push(`${V7}\n`).csv, `${V7},${V7.replaceAll("-", "")}\n`);
    hexes.cancel();
  });

  for (const [name, finish] of Object.entries({
    end: (adder) => adder.end(),
    cancel: (adder) => adder.cancel(),
    "an error": (adder) => refuses(() => adder.push(`${",".repeat(20_000)}\n`), "too_large"),
    "a piece that is not text": (adder) => refuses(() => adder.push(7), "invalid_option"),
  })) {
    test(`is over after ${name}`, () => {
      const adder = createColumnAdder(toUuid);
      adder.push(start);
      finish(adder);
      hasEnded(adder);
    });
  }

  test("checks its options before any text comes", () => {
    for (const options of [undefined, {}, { add: "form" }, { add: "time", timeZone: "Nowhere" }]) {
      refuses(() => createColumnAdder(options), "invalid_option");
    }
  });
});
