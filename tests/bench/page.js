// A large table in the bulk page, beside the site of an earlier commit. Memory is read from Linux's /proc.
import { createHash } from "node:crypto";
import { appendFileSync, createReadStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { serveSite } from "../browser/support/server.js";
import { buildEarlier } from "./earlier.js";
import { duration, printTable, ratio } from "./report.js";
import { root } from "./sizes.js";
import { dateOf } from "./table-rows.js";

const EARLIER = "9405dfb";
const TARGET = 3;
const TURNS = 2;
const ROWS_PER_MEGABYTE = 8820;

/** Each row has its own key, v7 and date, and the dates come in no order. */
async function writeTable(path, megabytes) {
  const id = await import("../../dist/module/idloupe.js");
  await id.init();
  appendFileSync(path, "id,order_id,created_at,email,city,amount\n");
  for (let megabyte = 0; megabyte < megabytes; megabyte++) {
    const options = { version: 7, time: new Date(dateOf(megabyte)), seed: megabyte };
    const lines = id.generateMany("uuid", ROWS_PER_MEGABYTE, options).map((v7, at) => {
      const i = megabyte * ROWS_PER_MEGABYTE + at;
      return `${1e7 + i},${v7},${dateOf(i)},customer${1e4 + at}@example.com,Lisbon,${100 + (i % 900)}.50\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

const works = [
  { name: "The time of a v7", async choose() {} },
  {
    name: "Repeatable v7 keys",
    async choose(page) {
      await page.getByRole("radio", { name: "IDs for dates" }).check();
      await page.getByRole("checkbox", { name: "The same IDs on every run" }).check();
      await page.getByRole("textbox", { name: "Secret", exact: true }).fill("benchmark");
    },
  },
];

async function digestOf(path) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** The most that a tab has had resident, with its workers. The one at work is by far the largest. */
async function peakMebibytes(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`))?.[1] ?? 0;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakOf)) / 1024;
}

/** Times the page from the choice of the file until the result can be saved, and then saves it. */
async function turn(browser, dist, work, { path, rows }) {
  const site = await serveSite({ folder: join(dist, "site") });
  const context = await browser.newContext({ locale: "en", serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    await page.goto(`${site.url}bulk/#tab=column`, { waitUntil: "networkidle" });
    await work.choose(page);
    await page.evaluate(() => {
      window.result = new Promise((resolve) =>
        addEventListener("idloupe-result", ({ detail }) => resolve(detail.result)),
      );
    });
    const start = process.hrtime.bigint();
    await page.locator(".source input[type=file]:visible").setInputFiles(path);
    const refused = page.locator(".notice[role=alert]:visible, .notice [role=alert]:visible");
    const { count, badCells, refusal } = await Promise.race([
      page.evaluate(() => window.result),
      refused.innerText({ timeout: 0 }).then((text) => ({ refusal: text })),
    ]);
    const ns = Number(process.hrtime.bigint() - start);
    if (count !== rows || badCells > 0) {
      throw new Error(`${work.name}: ${refusal ?? `${count} rows, ${badCells} of them bad`}`);
    }
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 0 }),
      page.getByRole("button", { name: "Download CSV" }).click({ timeout: 0 }),
    ]);
    const digest = await digestOf(await download.path());
    return { ns, digest, mebibytes: await peakMebibytes(browser) };
  } finally {
    await context.close();
    await site.stop();
  }
}

/** Each build's best time and worst memory, over alternating turns. */
async function race(browser, dists, work, table) {
  const sides = dists.map((dist) => ({ dist, ns: Infinity, mebibytes: 0 }));
  const digests = new Set();
  for (let round = 0; round < TURNS; round++) {
    for (const side of sides) {
      const { ns, digest, mebibytes } = await turn(browser, side.dist, work, table);
      side.ns = Math.min(side.ns, ns);
      side.mebibytes = Math.max(side.mebibytes, mebibytes);
      if (digests.add(digest).size > 1) throw new Error(`${work.name}: the outputs disagree`);
    }
  }
  return sides;
}

export async function reportPage(browser, megabytes) {
  const earlier = buildEarlier(EARLIER, "all");
  if (!earlier) return;
  const folder = mkdtempSync(join(tmpdir(), "idloupe-bench-"));
  const table = { path: join(folder, "orders.csv"), rows: megabytes * ROWS_PER_MEGABYTE };
  const memory = ({ mebibytes }) => `${Math.ceil(mebibytes).toLocaleString("en")} MiB`;
  const rows = [];
  try {
    await writeTable(table.path, megabytes);
    for (const work of works) {
      const [ours, peer] = await race(browser, [join(root, "dist"), earlier], work, table);
      const times = peer.ns / ours.ns;
      rows.push([
        work.name,
        duration(ours.ns),
        duration(peer.ns),
        ratio(times),
        `${TARGET}x${times < TARGET ? " MISSED" : ""}`,
        memory(ours),
        memory(peer),
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const title = `The bulk page, ${megabytes} MB in ${table.rows.toLocaleString("en")} rows`;
  printTable(
    [title, "idloupe", EARLIER, "Ratio", "Target", "The tab's memory", `In ${EARLIER}`],
    rows,
  );
}
