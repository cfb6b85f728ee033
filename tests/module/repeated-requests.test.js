// The module keeps the requests that it has checked. A repeated one must give what a new one would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAscending, refuses } from "./support/assertions.js";
import { stopClock } from "./support/host.js";
import { freshModule, idloupe } from "./support/module.js";
import { times } from "./support/random.js";
import { NOW } from "./support/samples.js";

const { createGenerator, generate, generateMany, timeOf } = idloupe;

test("each call has its own time, however it is given", () => {
  for (const format of ["ulid", "typeid", "objectid", "ksuid"]) {
    for (const write of [Number, (ms) => new Date(ms), (ms) => new Date(ms).toISOString()]) {
      for (const ms of [1.7e12, 1.6e12, 1.65e12]) {
        assert.equal(timeOf(generate(format, { time: write(ms) })), ms);
      }
    }
    refuses(() => generate(format, { time: Number.NaN }), "invalid_option");
  }
});

test("a call with a time does not continue the order of the last", () => {
  const at = (time) => timeOf(generate("ulid", { time, monotonic: true }));
  assert.deepEqual([at(NOW), at(NOW - 5)], [NOW, NOW - 5]);
});

test("more kinds of request than are kept, short and long, stay apart", () => {
  const alphabets = times(200, (i) => String.fromCharCode(i % 2 ? 33 + (i >> 2) : 1000 + i, 126));
  for (const alphabet of [...alphabets, ...alphabets]) {
    assert.deepEqual(
      [...new Set(generate("nanoid", { alphabet, size: 99 }))].sort(),
      [...alphabet].sort(),
    );
  }
});

test("each call starts the list of its own seed, however that is given", () => {
  for (const [format, options] of [
    ["uuid", {}],
    ["uuid", { monotonic: true }],
    ["uuid", { version: 7, time: NOW }],
    ["ulid", { time: NOW, monotonic: true }],
    ["typeid", { prefix: "seed", time: new Date(NOW).toISOString() }],
  ]) {
    for (const seed of [5, 5, 6, 0, 5n, 5n, "6", "6", 5]) {
      const [first] = generateMany(format, 2, { ...options, seed });
      assert.equal(generate(format, { ...options, seed }), first);
    }
    for (const seed of [-1, 0.5]) {
      refuses(() => generate(format, { ...options, seed }), "invalid_option");
    }
  }
});

test("given bytes are read again", () => {
  for (const byte of [0x11, 0x22, 0x11]) {
    const id = generate("uuid", { version: 6, node: new Uint8Array(6).fill(byte) });
    assert.equal(id.slice(24), byte.toString(16).repeat(6));
  }
});

test("a full time takes a spare machine number, and the next time does not", async () => {
  const { generate } = await freshModule();
  const machineOf = (id) => (BigInt(id) >> 12n) & 1023n;
  const ids = times(4100, () => generate("snowflake", { time: NOW }));
  assert.equal(new Set(ids).size, 4100);
  assert.notEqual(machineOf(ids.at(-1)), machineOf(ids[0]));
  assert.equal(machineOf(generate("snowflake", { time: NOW + 1 })), machineOf(ids[0]));
});

test("single calls and batches keep one order where the numbers gain a digit", (t) => {
  stopClock(t, NOW);
  // In the third millisecond of its epoch, this machine's count passes 10,000,000.
  const options = { epoch: NOW - 2, machine: 393 };
  const one = () => generate("snowflake", options);
  const ids = [one(), one(), ...generateMany("snowflake", 3000, options), one()];
  assert.deepEqual([ids[0].length, ids.at(-1).length], [7, 8]);
  assertAscending(ids.map(BigInt));
  const taken = createGenerator("snowflake", { ...options, epoch: NOW - 23, machine: 862 }).take(
    3000,
  );
  assert.deepEqual([taken[0].length, taken.at(-1).length], [8, 9]);
  assertAscending(taken.map(BigInt));
});
