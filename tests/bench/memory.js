// Prints table rows as JSON. It runs in a process of its own, which can call the collector.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as id from "../../dist/module/idloupe.js";
import { watchMemories } from "../module/support/memories.js";
import { bytesOf, logOf } from "./inputs.js";
import { ratio } from "./report.js";
import { tableOf } from "./table-rows.js";

const memories = watchMemories();
await id.init();

function mixedCalls() {
  const before = memories.at(-1).buffer.byteLength;
  const bytes = bytesOf(16, 1);
  const calls = [
    () => id.uuidv7(),
    () => id.generate("ksuid"),
    () => id.decode("base62", id.encode("base62", bytes)),
    () => id.convert(id.uuidv4(), "ulid"),
    (i) => (i % 100 === 4 ? id.inspect(id.ulid()) : id.isValid("ulid", "not one")),
  ];
  for (let i = 0; i < 5e6; i++) calls[i % calls.length](i);
  const grown = (memories.at(-1).buffer.byteLength - before) / 2 ** 20;
  return [
    "Growth of the module's memory over five million mixed calls",
    `${grown.toFixed(1)} MiB`,
    "48 MiB",
  ];
}

function scanMemory() {
  const folder = mkdtempSync(join(tmpdir(), "idloupe-bench-"));
  try {
    const path = join(folder, "app.log");
    writeFileSync(path, logOf(id, 50));
    const script = join(import.meta.dirname, "scan-memory.js");
    const { times, matches } = JSON.parse(execFileSync(process.execPath, [script, path]));
    const name = `Memory to scan 50 MB, with the text and its ${matches.toLocaleString("en")} matches`;
    return [name, `${ratio(times)} the input`, "4x"];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A string that is cut from a longer one can keep all of that alive. */
function heldByEach(name, keep) {
  const heap = () => globalThis.gc() ?? process.memoryUsage().heapUsed;
  keep(); // So that compiled code is not counted.
  const before = heap();
  const kept = keep();
  return [`Memory held by ${name}`, `${Math.round((heap() - before) / kept.length)} bytes`, ""];
}

const oneIn256 = (items) => items.filter((_, i) => i % 256 === 0);

/** Each job runs in a new instance, since an instance's memory never shrinks. */
async function streamedTable(name, kind, options) {
  const fresh = await import(`../../dist/module/idloupe.js?${name}`);
  await fresh.init();
  const csv = tableOf(id, kind, 1e6);
  const body = csv.substring(csv.indexOf("\n") + 1);
  const adder = fresh.createColumnAdder(options);
  const sizes = [csv, body, body, body].map((text) => {
    for (let at = 0; at < text.length; at += 1 << 20)
      adder.push(text.substring(at, at + (1 << 20)));
    return (memories.at(-1).buffer.byteLength / 2 ** 20).toFixed(0);
  });
  adder.end();
  return [
    `The module's memory after streaming 1 and 4 million rows: ${name}`,
    `${sizes[0]} and ${sizes[3]} MiB`,
    "",
  ];
}

const newIds = { column: "created", add: "id", format: "uuid" };
console.log(
  JSON.stringify([
    mixedCalls(),
    scanMemory(),
    heldByEach("one v4 kept in 256", () => oneIn256(Array.from({ length: 1e6 }, id.uuidv4))),
    heldByEach("one match kept in 256", () => oneIn256(id.scan(logOf(id, 60)))),
    await streamedTable("times", "ids", { column: "id", add: "time" }),
    await streamedTable("repeatable IDs", "dates", { ...newIds, key: "id", secret: "benchmark" }),
    await streamedTable("new IDs for a million different dates", "dates", newIds),
  ]),
);
