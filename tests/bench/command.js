// The command line, beside the tools that people would use in its place.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { logOf } from "./inputs.js";
import { duration, printTable, ratio } from "./report.js";
import { root } from "./sizes.js";
import { tableOf } from "./table-rows.js";

const { RIPGREP = "rg", GNU_TIME = "/usr/bin/time" } = process.env;
export const command = join(root, "dist/idloupe");
const UUID_OR_ULID =
  "[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}|[0-7][0-9A-HJKMNP-TV-Z]{25}";
const TURNS = 5;
const LIMIT_MIB = 64;

/** Runs a program once, with its output in a file. */
export function timed(call, outputPath) {
  const output = openSync(outputPath, "w");
  const start = process.hrtime.bigint();
  const { status, stderr, error } = spawnSync(GNU_TIME, ["-f", "%M", ...call], {
    stdio: ["ignore", output, "pipe"],
  });
  const ns = Number(process.hrtime.bigint() - start);
  closeSync(output);
  if (status !== 0) throw new Error(`${call[0]} failed: ${error ?? stderr}`);
  return { ns, mebibytes: Number(stderr) / 1024 };
}

/** The time of the query alone, without the start of Node or DuckDB. */
function timedInDuckDb(csv, outputPath) {
  const script = join(import.meta.dirname, "duckdb-copy.js");
  return { ns: Number(execFileSync(process.execPath, [script, csv, outputPath])) };
}

/** `uniq -c` pads its counts, and does not put the highest first. */
const asSortedCounts = (bytes) =>
  String(bytes)
    .trim()
    .split("\n")
    .map((line) => line.trim().replace("\t", " "))
    .sort()
    .join();

/** Turns alternate, and the best of each side counts. Memory is the worst of any turn. */
function race(
  { work, ours, peerName, peer, target, limitMib, comparable = (bytes) => bytes },
  outputPath,
) {
  const digest = () =>
    createHash("sha256")
      .update(comparable(readFileSync(outputPath)))
      .digest("hex");
  const sides = [() => timed([command, ...ours], outputPath), peer];
  const [ourDigest, peerDigest] = sides.map((side) => side() && digest());
  if (ourDigest !== peerDigest) throw new Error(`${work}: the outputs disagree`);
  const turns = Array.from({ length: TURNS }, () => sides.map((side) => side()));
  const [ourBest, peerBest] = [0, 1].map((side) => Math.min(...turns.map((turn) => turn[side].ns)));
  const peak = Math.max(...turns.map(([turn]) => turn.mebibytes));
  return [
    work,
    duration(ourBest),
    `${peerName}, ${duration(peerBest)}`,
    ratio(peerBest / ourBest),
    `${target}x${peerBest / ourBest < target ? " MISSED" : ""}`,
    `${Math.ceil(peak)} MiB`,
    limitMib ? `${limitMib} MiB${peak < limitMib ? "" : " MISSED"}` : "",
  ];
}

function raceScans(idloupe, megabytes, log, output) {
  const megabyte = logOf(idloupe, 1);
  const followed = idloupe.scan(megabyte, { formats: ["ulid"] })[0].text;
  const spellings = idloupe.forms(followed).map(({ text }) => text);
  const ripgrep =
    (...flags) =>
    () =>
      timed([RIPGREP, "--no-config", ...flags, log], output);
  writeFileSync(log, "");
  for (let i = 0; i < megabytes; i++) appendFileSync(log, megabyte);
  const plain = race(
    {
      work: `scan, ${megabytes} MB`,
      ours: ["scan", log],
      peerName: "rg -o",
      peer: ripgrep("-o", UUID_OR_ULID),
      target: 5,
      limitMib: LIMIT_MIB,
    },
    output,
  );
  // Added only now, because the plain scan's peer knows just two of these forms.
  appendFileSync(log, spellings.map((text) => `order=${text}\n`).join(""));
  const following = race(
    {
      work: `scan --id, ${megabytes} MB`,
      ours: ["scan", "--id", followed, log],
      peerName: "rg -oiF",
      peer: ripgrep("-oiF", ...spellings.flatMap((text) => ["-e", text])),
      target: 1,
      limitMib: LIMIT_MIB,
    },
    output,
  );
  return [plain, following];
}

function raceColumn(idloupe, csv, output) {
  const table = tableOf(idloupe, "ids", 1e6);
  writeFileSync(csv, table + table.slice(table.indexOf("\n") + 1).repeat(4));
  return race(
    {
      work: "column --add time, five million rows",
      ours: ["column", csv, "--column", "id", "--add", "time"],
      peerName: "DuckDB's COPY",
      peer: () => timedInDuckDb(csv, output),
      target: 1.5,
      limitMib: LIMIT_MIB,
    },
    output,
  );
}

/** Returns the race's row, and the row of how its time grows. */
function raceCounts(list, output) {
  const ours = ["scan", "--count-by", "id", list];
  const bestFor = (count) => {
    timed([command, "new", "uuid", "--count", count], list);
    return Math.min(...Array.from({ length: TURNS }, () => timed([command, ...ours], output).ns));
  };
  const [large, small] = [bestFor("10000000"), bestFor("1000000")];
  const row = race(
    {
      work: "scan --count-by id, a million",
      ours,
      peerName: "sort and uniq -c",
      peer: () => timed(["sh", "-c", 'LC_ALL=C sort "$0" | LC_ALL=C uniq -c', list], output),
      target: 1,
      comparable: asSortedCounts,
    },
    output,
  );
  const limit = large / small > 12 ? "12x MISSED" : "12x";
  return [
    row,
    ["scan --count-by id, one to ten million", duration(large), ratio(large / small), limit],
  ];
}

export async function reportCommand(megabytes) {
  const idloupe = await import("../../dist/module/idloupe.js");
  await idloupe.init();
  const folder = mkdtempSync(join(tmpdir(), "idloupe-bench-"));
  const [input, output] = ["input", "output"].map((name) => join(folder, name));
  try {
    const [counts, growth] = raceCounts(input, output);
    printTable(
      ["The command", "idloupe", "Peer", "Ratio", "Target", "Peak memory", "Limit"],
      [...raceScans(idloupe, megabytes, input, output), counts, raceColumn(idloupe, input, output)],
    );
    printTable(["Ten times the input", "Larger", "Ratio", "Limit"], [growth]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
