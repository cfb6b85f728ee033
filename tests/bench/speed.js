import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { listen } from "../browser/support/server.js";
import { bundle } from "./bundle.js";
import { buildEarlier } from "./earlier.js";
import { duration, printTable, ratio } from "./report.js";
import { EARLIER } from "./rows.js";
import { moduleFile } from "./sizes.js";

// Isolation gives the page a finer clock.
const isolated = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Runs in Node and in the page, with the address of each script. */
async function measureAt({ rows, current, earlier, only }) {
  const load = async (address) => {
    const module = await import(address);
    await module.init();
    return module;
  };
  const { measure } = await import(rows);
  return measure(await load(current), only, earlier && (await load(earlier)));
}

async function inChromium(browser, only, earlier) {
  const files = {
    "/": ["text/html", "<!doctype html>"],
    "/rows.js": ["text/javascript", await bundle({ file: `${import.meta.dirname}/rows.js` })],
    "/idloupe.js": ["text/javascript", moduleFile("idloupe.js")],
    "/idloupe.wasm": ["application/wasm", moduleFile("idloupe.wasm")],
  };
  for (const path of earlier ? ["/idloupe.js", "/idloupe.wasm"] : []) {
    files[`/earlier${path}`] = [files[path][0], readFileSync(`${earlier}/module${path}`)];
  }
  const server = await listen((path) => {
    if (!files[path]) return { status: 404 };
    return { headers: { "Content-Type": files[path][0], ...isolated }, body: files[path][1] };
  });
  const page = await browser.newPage();
  try {
    await page.goto(server.url);
    return await page.evaluate(measureAt, {
      rows: "/rows.js",
      current: "/idloupe.js",
      earlier: earlier && "/earlier/idloupe.js",
      only,
    });
  } finally {
    await page.close();
    await server.stop();
  }
}

const inNode = (only, earlier) =>
  measureAt({
    rows: "./rows.js",
    current: "../../dist/module/idloupe.js",
    earlier: earlier && pathToFileURL(`${earlier}/module/idloupe.js`),
    only,
  });

function against({ ns: { idloupe, ...peers } }) {
  const [peer, ns] = Object.entries(peers).sort((a, b) => a[1] - b[1])[0];
  return { idloupe, peer, ns, times: ns / idloupe };
}

export async function reportSpeed(browser, only) {
  const earlier = buildEarlier(EARLIER, "module");
  const chromium = await inChromium(browser, only, earlier);
  const node = await inNode(only, earlier);
  printTable(
    ["Work", "idloupe", "Fastest peer", "Chromium", "Target", "Node"],
    chromium.speed.map((row, i) => {
      const { idloupe, peer, ns, times } = against(row);
      const target = row.target ? `${row.target}x${times < row.target ? " MISSED" : ""}` : "";
      const inNode = ratio(against(node.speed[i]).times);
      return [
        row.name,
        duration(idloupe),
        `${peer}, ${duration(ns)}`,
        ratio(times),
        target,
        inNode,
      ];
    }),
  );
  const growth = ({ ns }) => ns.large / ns.small;
  printTable(
    ["Ten times the input", "Larger", "Chromium", "Limit", "Node"],
    chromium.growth.map((row, i) => [
      row.name,
      duration(row.ns.large),
      ratio(growth(row)),
      `${row.limit}x${growth(row) > row.limit ? " MISSED" : ""}`,
      ratio(growth(node.growth[i])),
    ]),
  );
}
