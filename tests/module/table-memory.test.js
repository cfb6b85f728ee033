// Tables that could exhaust memory, each in a process of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isRelease } from "../browser/support/site.js";
import { inChild } from "./support/child.js";
import { watchMemories } from "./support/memories.js";
import { ULID } from "./support/samples.js";

const assertPeakBelow = (limit, { peakMiB }) =>
  assert.ok(peakMiB < limit, `the peak was ${Math.round(peakMiB)} MiB, want under ${limit}`);

async function countRows(idloupe, { start, repeated, count }) {
  await idloupe.init();
  const options = { column: "id", add: "time" };
  return idloupe.addColumn(start + repeated.repeat(count), options).rows.length;
}

if (isRelease) {
  test("2,200,000 bad cells fit in a 512 MB heap", async () => {
    const table = { start: "id\n", repeated: "x\n", count: 2_200_000 };
    const { result } = await inChild(countRows, table, ["--max-old-space-size=512"]);
    assert.equal(result, table.count);
  });

  test("a 32 MiB cell of = and NULs takes a bounded multiple of its size", async () => {
    const child = await inChild(countRows, { start: "id\n=", repeated: "\0", count: 32 << 20 });
    assert.equal(child.result, 1);
    assertPeakBelow(16 * 32, child);
  });
}

test("a job that is cancelled before its first step keeps nothing", async () => {
  const child = await inChild(async (idloupe, id) => {
    await idloupe.init();
    const csv = `id\n${`${id}\n`.repeat(150_000)}`;
    for (let i = 0; i < 100; i++) idloupe.addColumnInSteps(csv, { add: "time" }).return();
  }, ULID);
  assertPeakBelow(200, child); // The hundred tables come to 386 MiB.
});

test("a streamed table is not kept", async () => {
  const child = await inChild(async (idloupe, id) => {
    await idloupe.init();
    const adder = idloupe.createColumnAdder({ column: "id", add: "time" });
    const piece = `${id},${"x".repeat(1000)}\n`.repeat(64);
    let rows = adder.push("id,note\n").rows.length;
    for (let i = 0; i < 4000; i++) rows += adder.push(piece).rows.length;
    return rows + adder.end().rows.length;
  }, ULID);
  assert.equal(child.result, 256_000);
  assertPeakBelow(200, child); // The table is 251 MiB.
});

test("a job grows a large memory in few steps, since each makes V8 collect", async () => {
  const { result: sizes } = await inChild(async (idloupe) => {
    const memories = watchMemories();
    await idloupe.init();
    const line = (_, i) => `${new Date(1.7e12 + i).toISOString()},${"x".repeat(150)}\n`;
    const csv = `made,note\n${Array.from({ length: 200_000 }, line).join("")}`;
    const options = { column: "made", add: "id", format: "ulid" };
    const steps = idloupe.addColumnInSteps(csv, options, () => {});
    return [...new Set(Array.from(steps, () => memories.at(-1).buffer.byteLength / 2 ** 20))];
  });
  assert.ok(sizes[0] > 32 && sizes.length > 1 && sizes.length < 5, `the sizes were ${sizes} MiB`);
});
