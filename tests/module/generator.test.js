import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertAscending, assertFits, refuses } from "./support/assertions.js";
import { inChild } from "./support/child.js";
import { stopClock } from "./support/host.js";
import { kinds, timedOptions, told } from "./support/kinds.js";
import { watchMemories } from "./support/memories.js";
import { idloupe } from "./support/module.js";
import { times } from "./support/random.js";
import { fromHex } from "./support/reference.js";
import { DAY, RFC_TIME, TODAY, V1, V4, V6, V7 } from "./support/samples.js";

const { createGenerator, decodeInteger, generate, generateMany, inspect, isValid, timeOf } =
  idloupe;

/** Mixes single calls, which run ahead, with batches, which give the unused IDs back. */
const mixed = (generator, time) => [
  ...times(5, () => generator.next(time)),
  ...generator.take(300, time),
  ...generator.take(0, time),
  ...times(9, () => generator.next(time)),
];

describe("a generator of", () => {
  const layout = "time:40 node:12 counter:12 epoch=2020-01-01 text=base62 width=11 prefix=ord_";
  const custom = { name: "a layout", format: "custom", options: { layout }, sorts: true };
  for (const kind of [...kinds.filter(({ canMake }) => canMake), custom]) {
    test(kind.name, () => {
      const { format, options, sorts } = kind;
      const ordering = sorts && { ...timedOptions(kind), monotonic: true, clock: () => TODAY };
      const ids = mixed(createGenerator(format, { ...options, ...ordering }));
      assert.equal(new Set(ids).size, 314);
      const read = kind.isText ? idloupe.decode : decodeInteger;
      const values = ids.map((id) => read(format, id, options));
      if (!sorts) return;
      assertAscending(values);
      assert.ok(Math.abs(timeOf(ids[0], told(kind)) - TODAY) < 1000, ids[0]);
    });
  }
});

test("its order is its own", (t) => {
  stopClock(t, TODAY);
  const future = createGenerator("uuid", { version: 7, clock: () => new Date(TODAY + DAY) });
  assert.equal(timeOf(future.next()), TODAY + DAY);
  assert.equal(timeOf(createGenerator("uuid", { version: 7 }).next()), TODAY);
  assert.equal(timeOf(idloupe.uuidv7()), TODAY);
});

test("with monotonic, order holds across calls that give a time, and leaves no gap", () => {
  const generator = createGenerator("ulid", { monotonic: true, clock: () => TODAY });
  const ids = [...mixed(generator), ...mixed(generator, TODAY - 5), generator.next()];
  const values = ids.map((id) => decodeInteger("ulid", id));
  assert.deepEqual(
    values,
    times(ids.length, (i) => values[0] + BigInt(i)),
  );
  assert.equal(timeOf(generator.next(TODAY + 5)), TODAY + 5);
});

test("unless it is asked to be monotonic, a v7 holds exactly the time that is given", () => {
  const generator = createGenerator("typeid", { prefix: "user", timeZone: "+02:00" });
  generator.next();
  assert.equal(timeOf(generator.next(RFC_TIME)), RFC_TIME);
  assert.equal(timeOf(generator.next("2020-01-01 02:00")), Date.parse("2020-01-01"));
});

test("Snowflakes for one given time share a machine and never repeat", () => {
  const ids = mixed(createGenerator("snowflake"), TODAY).map(BigInt);
  assert.deepEqual(
    ids,
    times(ids.length, (i) => ids[0] + BigInt(i)),
  );
});

test("with a seed, its calls walk along that seed's list", () => {
  const requests = [["ulid"], ["uuid", { version: 7 }], ["typeid", { prefix: "a" }], ["uuid"]];
  for (const [format, options] of requests) {
    for (const monotonic of [false, true]) {
      const time = format === "uuid" && !options ? undefined : TODAY;
      const seeded = { ...options, seed: 42, monotonic };
      const list = generateMany(format, 314, { ...seeded, time });
      assert.deepEqual(mixed(createGenerator(format, { ...seeded, time })), list);
      assert.deepEqual(mixed(createGenerator(format, seeded), time), list);
      assert.deepEqual(mixed(createGenerator(format, { ...seeded, clock: () => TODAY })), list);
    }
  }
});

test("a monotonic seeded v7 moves on with the time", () => {
  const generator = createGenerator("uuid", { version: 7, seed: 1, monotonic: true });
  generator.next(TODAY);
  assert.equal(timeOf(generator.next(TODAY + 1)), TODAY + 1);
});

test("many generators at once each keep their place and their options", () => {
  const random = new Uint8Array(10);
  const counting = createGenerator("ulid", { random, monotonic: true, time: 0 });
  random.fill(9);
  const generators = times(200, (seed) => createGenerator("uuid", { seed }));
  const rounds = times(3, () => generators.map((generator) => generator.next()));
  for (const seed of generators.keys()) {
    const walked = rounds.map((ids) => ids[seed]);
    assert.deepEqual(walked, generateMany("uuid", 3, { seed }));
  }
  assert.deepEqual(counting.take(2), ["0".repeat(26), `${"0".repeat(25)}1`]);
});

test("a wrong call is refused, and skips no ID", () => {
  const generator = createGenerator("ulid", { seed: 1, time: TODAY });
  const first = generator.next();
  refuses(() => generator.next(-1), "overflow");
  for (const junk of [null, {}, [], [1], "soon", true]) {
    refuses(() => generator.next(junk), "invalid_option");
    refuses(() => generator.take(junk), "invalid_option");
  }
  refuses(() => generator.take(-1), "invalid_option");
  refuses(() => generator.take(1_000_001), "too_large");
  assert.deepEqual([first, generator.next()], generateMany("ulid", 2, { seed: 1, time: TODAY }));

  refuses(() => createGenerator("nanoid").next(TODAY), "invalid_option");
  refuses(() => createGenerator("ulid", { clock: 5 }), "invalid_option");
  refuses(() => createGenerator("ulid", { clock: Date.now, time: 0 }), "invalid_option");
  refuses(() => createGenerator("ulid", { clock: () => "now" }).next(), "overflow");
  refuses(() => createGenerator("ulid", { random: new Uint8Array(10) }), "invalid_option");
  refuses(() => createGenerator("cuid"), "invalid_option");
  refuses(() => generate("ulid", { clock: Date.now }), "invalid_option");
});

test("dropped generators leave nothing in the module", async () => {
  const { result } = await inChild(async ({ init, createGenerator }) => {
    const memories = watchMemories();
    await init();
    const before = memories.at(-1).buffer.byteLength;
    for (let i = 0; i < 40_000; i++) createGenerator("snowflake").next();
    return (memories.at(-1).buffer.byteLength - before) / 2 ** 20;
  });
  assert.ok(result < 24, `the memory grew by ${result} MiB`);
});

test("an ID or a match that is kept does not keep its block alive", async () => {
  const keepFew = async ({ init, generateMany, scan, uuidv4 }) => {
    await init();
    const log = generateMany("uuid", 1700).join("\n");
    const ways = [
      () => Array.from({ length: 256 }, () => uuidv4())[100],
      () => generateMany("uuid", 256)[100],
      () => scan(log)[100].text,
    ];
    return ways.map((keepOne) => {
      const heap = () => globalThis.gc() ?? process.memoryUsage().heapUsed;
      for (let i = 0; i < 100; i++) keepOne();
      const before = heap();
      const kept = Array.from({ length: 500 }, keepOne);
      return (heap() - before) / kept.length;
    });
  };
  const { result } = await inChild(keepFew, null, ["--expose-gc"]);
  assert.ok(Math.max(...result) < 2000, `each holds ${result} bytes`);
});

describe("node and clockSequence", () => {
  const station = { node: fromHex("9f6bdeced846"), clockSequence: 0x33c8 };

  test("give the examples of RFC 9562", () => {
    assert.equal(generate("uuid", { version: 1, time: RFC_TIME, ...station }), V1);
    assert.equal(generate("uuid", { version: 6, time: RFC_TIME, ...station }), V6);
  });

  test("stay as they are given, while the ticks keep IDs apart", (t) => {
    stopClock(t, TODAY);
    const options = { version: 6, ...station };
    const ids = [...generateMany("uuid", 10_000, options), generate("uuid", options)];
    assertAscending(ids);
    assertFits(inspect(ids.at(-1))[0], { node: inspect(V6)[0].node, clockSequence: 0x33c8 });
    assert.deepEqual([timeOf(ids.at(-2)), timeOf(ids.at(-1))], [TODAY, TODAY + 1]);
    refuses(() => generateMany("uuid", 10_001, { ...options, time: TODAY }), "overflow");
  });

  test("are checked", () => {
    for (const wrong of [{ node: new Uint8Array(5) }, { node: "ab" }, { clockSequence: 16384 }]) {
      refuses(() => generate("uuid", { version: 1, ...wrong }), "invalid_option");
    }
    refuses(() => generate("uuid", station), "invalid_option");
  });
});

test("a namespace may be bytes", () => {
  const request = { version: 5, name: "www.example.com" };
  const namespace = fromHex("6ba7b8109dad11d180b400c04fd430c8");
  assert.equal(generate("uuid", { ...request, namespace }), "2ed6657d-e927-568b-95e1-2665a8aea6a2");
  refuses(() => generate("uuid", { ...request, namespace: namespace.slice(1) }), "invalid_option");
});

test("isValid with a version takes only UUIDs of that version and the RFC's variant", () => {
  const otherVariant = V4.replace("-9bac-", "-cbac-");
  const texts = [V1, V4, `{${V4}}`, V7, otherVariant, idloupe.NIL, idloupe.MAX, "", "é"];
  const taken = (version) => texts.filter((text) => isValid("uuid", text, { version }));
  assert.deepEqual([1, 2, 4, 7].map(taken), [[V1], [], [V4, `{${V4}}`], [V7]]);
  for (const version of [0, -1, 9, 15, "4"]) {
    refuses(() => isValid("uuid", V4, { version }), "invalid_option");
  }
  refuses(() => isValid("ulid", V4, { version: 4 }), "invalid_option");
});
