// Whatever is passed, the answer is a result or an IdError, and the next call works.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { inspect as show } from "node:util";
import { runInNewContext } from "node:vm";
import { isRelease } from "../browser/support/site.js";
import { assertIdError, refuses } from "./support/assertions.js";
import { detached, junk, LyingBytes } from "./support/junk.js";
import { idloupe, unloadedModule } from "./support/module.js";
import { damage, seededRandom, times } from "./support/random.js";
import { fromHex, toHex } from "./support/reference.js";
import * as sample from "./support/samples.js";

const { catalog, encode, generate, isValid } = idloupe;
const { NOW, ULID, V7 } = sample;
const { dialects, databases, forms, storages } = catalog();
const LAYOUT = "time:40 node:12 counter:12 epoch=2020-01-01 tick=10ms text=base62 prefix=ord_";
const csv = `id,created\n${ULID},2024-04-05\n${sample.V1},25/04/2024\n`;

/** Right values for every option of every function. */
const optionValues = {
  add: ["form", "time", "id", "lookup"],
  alphabet: ["01", "abc😀"],
  as: ["ulid"],
  case: ["lower", "upper"],
  clock: [() => NOW],
  clockSequence: [0, 16383],
  column: ["id", 1],
  database: databases,
  dateOrder: ["day-first", "month-first"],
  dialect: dialects,
  epoch: [0, NOW, -1e12],
  exact: [true],
  format: ["ulid", "snowflake", "nanoid"],
  formats: [["nanoid"], []],
  from: forms,
  header: [true, false],
  hyphens: [false],
  key: ["id", 0],
  layout: [LAYOUT, "random:13 text=hex", "node:9 time:64 tick=1s alphabet=-ab width=0"],
  leadingZeros: ["drop"],
  length: [0, 16],
  machine: [3],
  monotonic: [true, false],
  name: ["a", new Uint8Array(3)],
  namespace: ["dns", V7, new Uint8Array(16)],
  node: [new Uint8Array(6)],
  prefix: ["user", ""],
  quotes: [false],
  random: [new Uint8Array(10).fill(255), new Uint8Array(16).fill(255)],
  salt: ["", "pepper"],
  secret: ["s"],
  seed: [1n],
  separator: [";", ","],
  size: [1, 36],
  storage: storages,
  table: [csv],
  time: [0, NOW, "2024-04-05"],
  timeZone: ["America/New_York", "+05:30"],
  title: ["new"],
  to: forms,
  value: ["created"],
  version: [1, 3, 4, 5, 6, 7, 8],
  width: [0, 30],
  wrap: ["urn", "braces"],
};

const isText = (value) => typeof value === "string";
const isTime = (value) => value === null || Number.isSafeInteger(value);
const isRange = ({ min, max }) => isText(min) && isText(max);
const isTable = ({ csv, rows }) => isText(csv) && Array.isArray(rows);
const isId = (id, [format, options]) => {
  const { alphabet, size, dialect, layout } = Object(options);
  return isValid(format, id, { alphabet, size, dialect, layout });
};

const idRequests = [
  ...sample.allKinds.map(({ format, options }) => [format, options]),
  ["uuid", { version: 5, namespace: "dns", name: "a" }],
  ["custom", { layout: LAYOUT }],
];
const texts = [
  ...sample.timedSamples.map(({ format, text }) => [format, text, {}]),
  ...[
    ["snowflake", sample.TWEET],
    ["nanoid", sample.NANO_ID],
    ["base62", "0G"],
    ["base64", "QQ=="],
  ].map((call) => [...call, {}]),
  ["radix", "10", { alphabet: "01" }],
  ["custom", "ord_0GfYxdfb1iJ", { layout: LAYOUT }],
];
const pastes = [
  ...[V7, `ObjectId("${sample.OBJECT_ID}")`, sample.TYPE_ID, sample.TYPE_ID_AS_BASE62],
  ...[`https://x.com/a/status/${sample.TWEET}?s=1`, 'BinData(4, "AX8i4nmwfMOYxNwMDAc5jw==")'],
].map((text) => [text, {}]);
const ranges = sample.sortableKinds.map(({ format, options }) => [
  format,
  "2024-04-05",
  NOW,
  options,
]);
const tables = [
  [csv, { column: "id", add: "time" }],
  [csv, { column: "id", add: "form", to: "uuid" }],
  [csv, { column: 1, add: "id", format: "uuid" }],
  [csv, { column: 1, add: "id", format: "ulid", key: "id", secret: "s" }],
  [csv, { column: "id", add: "lookup", table: csv, key: "id", value: "created" }],
];

const pairs = [
  { id: "42510110029882035", time: "2022-04-15T05:20:00Z" },
  { id: 107884292500098113n, time: NOW },
];

/** For each function: right calls to damage, and what any result must look like. */
const subjects = {
  ulid: [[[0]], (id) => isValid("ulid", id)],
  uuidv4: [[[0]], (id) => isValid("uuid", id)],
  uuidv7: [[[0]], (id) => isValid("uuid", id)],
  catalog: [[[0]], ({ formats }) => formats.length > 0],
  wasmModule: [[[0]], (module) => module instanceof WebAssembly.Module],
  resetOrder: [[[0]], (nothing) => nothing === undefined],
  createGenerator: [idRequests, (ids, call) => ids.every((id) => isId(id, call))],
  generate: [idRequests, isId],
  generateMany: [
    idRequests.map(([format, options]) => [format, 2, options]),
    (ids, [format, count, options]) =>
      ids.length === count && ids.every((id) => isId(id, [format, options])),
  ],
  encode: [texts.map(([format, , options]) => [format, 255n, options]), isText],
  decode: [texts, (bytes) => bytes instanceof Uint8Array],
  decodeInteger: [texts, (value) => value >= 0n],
  isValid: [texts, (verdict, call) => call[2]?.version || verdict === decodes(call)],
  inspect: [pastes, (readings) => readings.every(({ canonical }) => isText(canonical))],
  explain: [pastes, (near) => near.every(({ error }) => error instanceof idloupe.IdError)],
  timeOf: [pastes, isTime],
  convert: [pastes.map(([text]) => [text, "base62", {}]), isText],
  forms: [pastes, (written) => written.every(({ text }) => isText(text))],
  describe: [idRequests, ({ example, shortest }) => isText(example.canonical) && shortest > 0],
  discover: [
    [[pairs, {}]],
    (fits) => fits.every(({ layout }) => idloupe.describe("custom", { layout })),
  ],
  readSamples: [
    [[pairs.map(({ id, time }) => `${id},${time}`).join("\n"), {}]],
    (lines) => lines.every(({ value }) => BigInt(value) >= 0n),
  ],
  readDate: [
    ["2024-04-05T19:34:38.901+02:00", "Apr 5, 2024 7:34 PM", "1712345678"].map((text) => [
      text,
      {},
    ]),
    ({ unixMs, iso }) => Date.parse(iso) === unixMs,
  ],
  writeDate: [
    [
      [NOW, {}],
      ["2024-04-05", {}],
    ],
    (text) => /T\d\d:/.test(text),
  ],
  bounds: [ranges, isRange],
  rangeQuery: [
    ranges,
    (range) => isRange(range) && isText(range.query) && range.from.unixMs <= range.to.unixMs,
  ],
  timeQuery: [
    [
      ["uuid", {}],
      ["ksuid", { database: "sqlite" }],
    ],
    ({ unixMs, timestamp }) => isText(unixMs) && timestamp.includes(unixMs),
  ],
  scan: [
    [[csv, {}]],
    (matches, [text]) =>
      matches.every((m) => text.startsWith(m.text, m.offset) && isTime(m.unixMs)),
  ],
  createScanner: [[[{}, csv]], Array.isArray],
  audit: [[[csv, { column: 0 }]], ({ count, distinct }) => distinct <= count],
  createAuditor: [[[{ column: 0 }, csv]], ({ findings }) => Array.isArray(findings)],
  previewTable: [[[csv, {}]], ({ columns }) => columns.every(isText)],
  addColumn: [tables, isTable],
  addColumnInSteps: [
    tables.map((call) => [...call, () => {}]),
    (shares) => shares.every((share) => share >= 0 && share <= 1),
  ],
  createColumnAdder: [tables.map(([text, options]) => [options, text]), isText],
  toCsv: [[[[["a", "=b"]], {}]], isText],
  collisionOdds: [[[80, 1e12]], (odds) => odds >= 0 && odds <= 1],
  collisionCount: [[[80, 0.5]], (count) => count >= 0],
};

/** Those whose work is done only as their result is used. */
const drivers = {
  // A callback that throws is the caller's own affair, so any function stands for a harmless one.
  addColumnInSteps: (text, options, takeRows) => [
    ...idloupe.addColumnInSteps(
      text,
      options,
      typeof takeRows === "function" ? () => {} : takeRows,
    ),
  ],
  createAuditor(options, text) {
    const auditor = idloupe.createAuditor(options);
    auditor.push(text);
    return auditor.end();
  },
  createColumnAdder(options, text) {
    const adder = idloupe.createColumnAdder(options);
    return adder.push(text).csv + adder.end().csv;
  },
  createGenerator(format, options) {
    const generator = idloupe.createGenerator(format, options);
    return [generator.next(), ...generator.take(2)];
  },
  createScanner(options, text) {
    const scanner = idloupe.createScanner(options);
    return [...scanner.push(text), ...scanner.end()];
  },
};

function succeeds(call) {
  try {
    call();
    return true;
  } catch {
    return false;
  }
}

/** A public ID stands for a number, and has no bytes. */
function decodes(call) {
  const isPublic = ["prefix", "secret", "width"].some((key) => call[2]?.[key] !== undefined);
  return (
    succeeds(() => idloupe.decode(...call)) ||
    (isPublic && succeeds(() => idloupe.decodeInteger(...call)))
  );
}

function survives(name, call) {
  const describeCall = () =>
    `${name}(${show(call, { showProxy: true, maxStringLength: 120, depth: 2, breakLength: Infinity }).slice(0, 400)})`;
  let result;
  try {
    result = (drivers[name] ?? idloupe[name])(...call);
  } catch (error) {
    assertIdError(error, { toString: describeCall });
    assert.equal(idloupe.timeOf(ULID), sample.ULID_TIME);
    return;
  }
  if (!subjects[name][1](result, call)) assert.fail(`${describeCall()} gave ${show(result)}`);
}

test("every exported function is a subject", () => {
  const functions = Object.keys(idloupe).filter((name) => typeof idloupe[name] === "function");
  assert.deepEqual(functions, [...Object.keys(subjects), "IdError", "init"].sort());
});

for (const [name, [calls]] of Object.entries(subjects)) {
  test(`${name} survives junk in every position`, () => {
    const random = seededRandom(name);
    const optionsAt = calls[0].findIndex((value) => value.constructor === Object);
    const withOption = (call, key, value) =>
      call.with(optionsAt, { ...call[optionsAt], [key]: value });
    const keys = optionsAt < 0 ? [] : Object.keys(optionValues);

    for (const value of junk) {
      for (const at of calls[0].keys()) {
        const call = random.pick(calls).with(at, value);
        survives(name, call);
        // With no options, some calls take a shorter way.
        if (at < optionsAt) survives(name, call.with(optionsAt, undefined));
      }
      // A release tries every pair of an option and a value, and other runs a fixed quarter.
      for (const key of keys.filter(() => isRelease || random.below(4) === 0))
        survives(name, withOption(random.pick(calls), key, value));
    }

    // Only options that some call of this function takes get past the first check.
    const taken = calls.flatMap((call) =>
      keys.flatMap((key) =>
        optionValues[key]
          .filter((value) => succeeds(() => idloupe[name](...withOption(call, key, value))))
          .map((value) => [key, value]),
      ),
    );
    for (let round = 0; round < (isRelease ? 1500 : 400); round++) {
      let call = random.pick(calls);
      for (let more = taken.length && random.below(4); more > 0; more--) {
        const [key, value] = random.pick(taken);
        call = withOption(call, key, random.below(8) ? value : random.pick(junk));
      }
      const at = random.below(call.length);
      survives(name, isText(call[at]) ? call.with(at, damage(call[at], random)) : call);
    }
  });
}

test("init loads or rejects with an IdError, whatever it is given", async () => {
  for (const value of junk) {
    for (const options of [value, { wasm: value }]) {
      const copy = await unloadedModule();
      await copy.init(options).catch((error) => {
        assertIdError(error, show(options, { showProxy: true }).slice(0, 80));
        refuses(copy.ulid, "not_initialized");
      });
    }
  }
});

describe("unusual values give the right result", () => {
  test("bytes of another realm, of shared memory, of a subclass or within a larger buffer", () => {
    for (const length of [16, 5000]) {
      const hex = toHex(seededRandom(length).bytes(length));
      for (const bytes of [
        runInNewContext(`new Uint8Array(${length})`),
        new Uint8Array(new SharedArrayBuffer(length)),
        new LyingBytes(length),
        new Uint8Array(length + 9).subarray(3, length + 3),
      ]) {
        bytes.set(fromHex(hex));
        assert.equal(encode("hex", bytes), hex);
      }
    }
  });

  test("options and dates of another realm, and options with no prototype", () => {
    const options = runInNewContext("({ time: new Date(5), random: new Uint8Array(10) })");
    for (const given of [options, { __proto__: null, ...options }, new Proxy(options, {})]) {
      assert.equal(generate("ulid", given), "00000000050000000000000000");
    }
  });

  test("more options or items than a request has room for are refused", () => {
    const options = Object.fromEntries(times(100_000, (i) => [`option${i}`, "é".repeat(i % 200)]));
    refuses(() => generate("ulid", options), "too_large");
    refuses(() => idloupe.scan(ULID, { formats: times(100_000, () => "ulid") }), "invalid_option");
    refuses(() => idloupe.toCsv([times(16_384, () => new Uint8Array(128))]), "too_large");
  });

  test("an inherited option is honoured", () => {
    assert.equal(generate("uuid", Object.create({ version: 7 }))[14], "7");
  });

  test("a getter that calls back in, and grows the module's memory", () => {
    const options = {
      get width() {
        idloupe.decode("hex", "ab".repeat(2 ** 24));
        return 7;
      },
    };
    assert.equal(encode("base62", 123456789n, options), "008M0kX");
  });

  test("a getter that makes an ID does not break the order", () => {
    const made = [];
    const options = {
      get monotonic() {
        made.push(generate("ulid", { monotonic: true }));
        return true;
      },
    };
    times(300, (i) => made.push(...[idloupe.generateMany("ulid", i % 3, options)].flat()));
    assert.deepEqual(made, [...new Set(made)].sort());
  });

  test("detached bytes are refused, even if a getter detaches them during the call", () => {
    refuses(() => encode("hex", detached(16)), "invalid_option");
    for (const length of [16, 5000]) {
      const bytes = new Uint8Array(length).fill(1);
      const options = {
        get case() {
          structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
          return "lower";
        },
      };
      refuses(() => encode("hex", bytes, options), "invalid_option");
    }
  });
});
