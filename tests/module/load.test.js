// Uniqueness, balance and memory under load. SOAK=1 runs the full sizes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { isRelease } from "../browser/support/site.js";
import { inChild } from "./support/child.js";
import { replaceRandomness, stopClock } from "./support/host.js";
import { watchMemories } from "./support/memories.js";
import { freshModule } from "./support/module.js";
import { seededRandom, times } from "./support/random.js";
import * as sample from "./support/samples.js";

const sizes = process.env.SOAK
  ? { ids: 10_000_000, sampled: 1_000_000, calls: 5_000_000 }
  : { ids: 200_000, sampled: 20_000, calls: isRelease ? 300_000 : 100_000 };

/** How many standard deviations a fair count may stray. The draws are seeded, so none is flaky. */
const SIGMAS = 5;

/** A Set holds too few, so the IDs are sorted by their low half and only ties are compared. */
function countRepeats(bytes) {
  const halves = new BigUint64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
  const lows = halves.filter((_, i) => i % 2 === 1).sort();
  const tied = new Set(lows.filter((low, i) => low === lows[i - 1]));
  const suspects = [];
  for (let i = 0; tied.size > 0 && i < halves.length; i += 2) {
    if (tied.has(halves[i + 1])) suspects.push(`${halves[i]} ${halves[i + 1]}`);
  }
  return suspects.length - new Set(suspects).size;
}

test(`${sizes.ids} IDs from four threads hold no repeat, and monotonic ones stay in order`, async () => {
  const script = new URL("support/id-worker.js", import.meta.url);
  const workerData = { count: sizes.ids / 4 };
  const replies = await Promise.all(
    times(4, async () => (await once(new Worker(script, { workerData }), "message"))[0]),
  );
  const all = Buffer.concat(replies.map(({ bytes }) => bytes));
  assert.equal(all.length, sizes.ids * 16);
  assert.deepEqual(
    replies.map(({ outOfOrder }) => outOfOrder),
    [0, 0, 0, 0],
  );
  // One repeat is planted, to show that the count would see it.
  assert.equal(countRepeats(Buffer.concat([all, all.subarray(160, 176)])), 1);
});

async function seededModule(t) {
  replaceRandomness(t, seededRandom(t.name).bytes);
  return freshModule();
}

for (const [name, format, options, randomBits] of [
  ["ULID", "ulid", undefined, 80],
  ["v4", "uuid", undefined, 122],
  ["v7", "uuid", { version: 7, monotonic: false }, 74],
  ["TypeID", "typeid", { monotonic: false }, 74],
  ["KSUID", "ksuid", undefined, 128],
  ["NanoID", "nanoid", undefined, 126],
]) {
  test(`${name}: each of the ${randomBits} random bits is balanced`, async (t) => {
    const { decode, generate, generateMany } = await seededModule(t);
    stopClock(t, sample.NOW);
    const half = sizes.sampled / 2;
    const singles = times(half, () => generate(format, options));
    const ones = new Array(160).fill(0);
    for (const id of singles.concat(generateMany(format, half, options))) {
      const bytes = decode(format, id);
      for (let bit = 0; bit < bytes.length * 8; bit++)
        ones[bit] += (bytes[bit >> 3] >> (bit & 7)) & 1;
    }
    const varying = ones.filter((count) => count > 0 && count < sizes.sampled);
    const worst = Math.max(...varying.map((count) => Math.abs(count - half))) / Math.sqrt(half / 2);
    t.diagnostic(`${name}: the worst bit strays ${worst.toFixed(2)} standard deviations`);
    assert.equal(varying.length, randomBits);
    assert.ok(worst < SIGMAS);
  });
}

// Sizes that do not divide 256, where a plain remainder would favour the first characters.
// The Go tests have the smaller alphabets.
for (const letters of [129, 255, 257, 1000]) {
  test(`a NanoID over ${letters} characters has no bias`, async (t) => {
    const { generateMany } = await seededModule(t);
    const alphabet = String.fromCharCode(...times(letters, (i) => 0x4e00 + i));
    const counts = new Array(letters).fill(0);
    for (const id of generateMany("nanoid", sizes.sampled, { alphabet })) {
      for (let i = 0; i < id.length; i++) counts[id.charCodeAt(i) - 0x4e00]++;
    }
    const expected = (sizes.sampled * 21) / letters;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const strays = (chiSquare - (letters - 1)) / Math.sqrt(2 * (letters - 1));
    t.diagnostic(
      `${letters} characters: chi-square strays ${strays.toFixed(2)} standard deviations`,
    );
    assert.ok(strays < SIGMAS);
  });
}

/** Returns the module's memory in MiB before and after. Go's collector must cope with no event loop. */
async function soak(idloupe, { calls, ULID, V1 }) {
  const memories = watchMemories();
  await idloupe.init();
  const table = `id,n\n${ULID},1\n${V1},2\n`;
  const mix = [
    () => idloupe.ulid(),
    () => idloupe.uuidv7(),
    (i) => idloupe.generate("uuid", { version: 5, namespace: "dns", name: String(i) }),
    // More epochs than any cache holds, but few: each is remembered for good, so that no ID repeats.
    (i) => idloupe.generate("snowflake", { epoch: i % 1001, time: 1e12 }),
    (i) => idloupe.generate("snowflake", { machine: i % 1024 }),
    (i) =>
      idloupe.generate("nanoid", { alphabet: `ab${String.fromCharCode(0x4e00 + (i % 9999))}` }),
    () => idloupe.generateMany("ksuid", 5),
    (i) => idloupe.decode("base62", idloupe.encode("base62", String(i).repeat(9))),
    () => idloupe.inspect(V1),
    () => idloupe.timeOf(` "${ULID}",`),
    () => idloupe.convert(ULID, "base58"),
    () => idloupe.bounds("uuid", "2024-04-05", "2024-04-06"),
    () => idloupe.scan(table),
    () => idloupe.addColumn(table, { column: 0, add: "time" }),
    () => idloupe.isValid("ulid", "not one"),
    () => {
      try {
        idloupe.scan(table, { formats: ["snowflake"] });
      } catch (error) {
        if (error.code !== "invalid_option") throw error;
      }
    },
  ];
  const size = () => memories[0].buffer.byteLength / 2 ** 20;
  const before = size();
  for (let i = 0; i < calls; i++) mix[i % mix.length](i);
  return { before, after: size(), instances: memories.length };
}

test(`${sizes.calls} mixed calls with no pause grow the module by less than 48 MiB`, async (t) => {
  const { result } = await inChild(soak, { calls: sizes.calls, ULID: sample.ULID, V1: sample.V1 });
  t.diagnostic(`memory went from ${result.before} to ${result.after} MiB`);
  assert.equal(result.instances, 1, "the module never had to start afresh");
  assert.ok(result.after - result.before < 48);
});
