// How often an ID's true format comes first. The tables of docs/formats.md are written from here.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { resultUnlessRefused } from "./support/assertions.js";
import { replaceRandomness, stopClock } from "./support/host.js";
import { isReadingOf, kinds, tickOf } from "./support/kinds.js";
import { freshModule, idloupe } from "./support/module.js";
import { seededRandom } from "./support/random.js";
import { describeReadings } from "./support/readings.js";
import { at, DAY, TODAY } from "./support/samples.js";

const COUNT = 1000;
const FIVE_YEARS_AGO = at("2021-12-25");
const page = new URL("../../docs/formats.md", import.meta.url);

beforeEach((t) => {
  stopClock(t, TODAY);
});

const code = (text) => `\`${text}\``;
const label = ({ format, dialect }) =>
  dialect ? `${code(format)} ${code(dialect)}` : code(format);
const labelOf = ({ format, options }) => label({ format, ...options });
const percent = (count, total) => `${((100 * count) / total).toFixed(1).replace(".0", "")}%`;

/** Compares the page's table that has this header with `rows`, or rewrites it. */
function checkTable(header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  const wanted = `${line(header)}${"|---".repeat(header.length)}|\n${rows.map(line).join("")}`;
  const text = readFileSync(page, "utf8");
  const shown = text.match(/^(\|.*\n)+/gm).find((table) => table.startsWith(line(header)));
  assert.ok(shown, `docs/formats.md has no table that starts with ${line(header)}`);
  if (process.env.UPDATE_DOCS) {
    writeFileSync(page, text.split(shown).join(wanted));
    return;
  }
  const stale = wanted.split("\n").filter((row) => !shown.includes(row));
  assert.ok(
    shown === wanted,
    `docs/formats.md is out of date. It lacks:\n${stale.join("\n")}\n` +
      "To rewrite it, run: UPDATE_DOCS=1 node --test tests/module/recognition.test.js",
  );
}

// `tickOf` cannot measure these: they are finer than a millisecond, or have no ranges.
const statedPrecisions = {
  uuid: "1 ms (v7), 100 ns (v1, v6)",
  tid: "1 µs",
  unixtime: "1 s to 1 ns",
  redis: "1 ms",
  elasticsearch: "1 ms",
  uniqid: "1 µs",
  upid: "256 ms",
  comb: "1 ms or 1/300 s",
};

function precision(kind) {
  if (!kind.holdsTime) return "No time";
  if (kind.name in statedPrecisions) return statedPrecisions[kind.name];
  const tick = tickOf(kind);
  return tick % 1000 === 0 ? `${tick / 1000} s` : `${tick} ms`;
}

test("the page lists every format and dialect", () => {
  const rows = kinds.map((kind) => [
    labelOf(kind),
    code(kind.example),
    kind.canMake ? "Made" : "Only read",
    precision(kind),
    `[${new URL(kind.source).hostname}](${kind.source})`,
  ]);
  checkTable(["Name", "Example", "Made or read", "Time precision", "Source"], rows);
});

const madeKinds = kinds
  .filter(({ canMake }) => canMake)
  .flatMap((kind) => {
    if (kind.format === "typeid") return { ...kind, making: { prefix: "user" } };
    if (kind.format !== "uuid") return kind;
    return [1, 4, 6, 7].map((version) => ({
      ...kind,
      suffix: ` v${version}`,
      holdsTime: version !== 4,
      making: { version },
    }));
  });

/** Makes IDs with a seed and a module of their own, so that a new format changes no other's IDs. */
async function makeIds(t, kind) {
  const random = seededRandom(kind.name);
  replaceRandomness(t, random.bytes);
  const { generate, describe } = await freshModule();
  // Left to itself, the module would draw one machine number for the whole row.
  const machineBits =
    kind.format === "snowflake" ? describe("snowflake", kind.options).machineBits : 0;
  const machine = () => (machineBits ? random.below(2 ** machineBits) : undefined);
  const make = (time) =>
    generate(kind.format, { ...kind.options, ...kind.making, machine: machine(), time });
  if (!kind.holdsTime) return Array.from({ length: COUNT }, () => ({ id: make() }));

  let start = FIVE_YEARS_AGO;
  // A time before the format's epoch is refused.
  while (start < TODAY && !resultUnlessRefused(() => make(start))) start += DAY;
  return Array.from({ length: COUNT }, () => {
    const time = start + random.below(TODAY - start);
    return { id: make(time), time };
  });
}

/** The share of IDs whose first reading is true, and of the others by what it is. */
function shares(kind, ids) {
  const mistakes = new Map();
  let first = 0;
  for (const { id, time } of ids) {
    const readings = idloupe.inspect(id);
    const truth = readings.find((reading) => isReadingOf(kind, reading));
    assert.ok(truth, `${id} is a ${kind.name}, and was read as: ${describeReadings(readings)}`);
    const lag = time - truth.time?.unixMs;
    if (time) assert.ok(lag >= 0 && lag < 1000, `${id} is from ${time}, not ${truth.time?.unixMs}`);
    const mistake = code(readings[0].dialect ?? readings[0].format);
    if (truth === readings[0]) first++;
    else mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + 1);
  }
  const others = [...mistakes]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${percent(count, ids.length)}`);
  return [percent(first, ids.length), others.join(", ")];
}

test("the true format is always among the readings, and first as often as the page says", async (t) => {
  const rows = [];
  for (const kind of madeKinds) {
    rows.push([labelOf(kind) + (kind.suffix ?? ""), ...shares(kind, await makeIds(t, kind))]);
  }
  const mistaken = rows.filter(([, , others]) => others);
  checkTable(["Generated as", "Comes first", "Otherwise taken for"], mistaken);
});

const sample = new URL("../../../shared/vectors/snowflakes.json", import.meta.url);
const skip = !existsSync(sample) && "no vectors beside the checkout";

test("real Snowflakes come first as often as the page says", { skip }, () => {
  const { ids } = JSON.parse(readFileSync(sample, "utf8"));
  const rows = madeKinds
    .filter(({ options }) => ids[options?.dialect]?.length >= 100)
    .map((kind) => {
      // The figures that rank the readings are from the other half.
      const half = ids[kind.options.dialect].filter((_, i) => i % 2 === 1).map((id) => ({ id }));
      return [labelOf(kind), half.length, ...shares(kind, half)];
    });
  checkTable(["Real IDs of", "Count", "Comes first", "Otherwise taken for"], rows);
});
