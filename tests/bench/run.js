// ./build.sh bench [speed [PATTERN] | memory | sizes | start | native | switching | audit | command [MEGABYTES] | page [MEGABYTES]]
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/programs.js";
import { reportAudit } from "./audit.js";
import { reportCommand } from "./command.js";
import { reportNative } from "./native.js";
import { reportPage } from "./page.js";
import { printTable } from "./report.js";
import { reportSpeed } from "./speed.js";
import { reportSizes, reportStart } from "./start.js";
import { reportSwitching } from "./switching.js";

const [chosen, argument] = process.argv.slice(2);
const needsBrowser = [undefined, "speed", "start", "page"].includes(chosen);
const browser = needsBrowser ? await chromium.launch(chromiumOptions) : undefined;

const parts = {
  speed: () => reportSpeed(browser, argument ?? ""),
  memory: () => {
    const rows = execFileSync(process.execPath, [
      "--expose-gc",
      `${import.meta.dirname}/memory.js`,
    ]);
    printTable(["In Node", "Measured", "Limit"], JSON.parse(rows));
  },
  sizes: reportSizes,
  start: () => reportStart(browser),
  native: reportNative,
  switching: reportSwitching,
  command: () => reportCommand(Number(argument ?? 500)),
  audit: reportAudit,
  page: () => reportPage(browser, Number(argument ?? 1000)),
};

try {
  if (chosen && !parts[chosen]) throw new Error(`The parts are ${Object.keys(parts).join(", ")}`);
  const inBrowser = browser ? `Chromium ${browser.version()}, ` : "";
  console.log(`${inBrowser}Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  for (const part of chosen ? [parts[chosen]] : Object.values(parts)) await part();
} finally {
  await browser?.close();
}
