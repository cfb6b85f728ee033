// A visitor who has an earlier release saved, when the host has moved on.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { expectAnswer, flows, say } from "./support/flows.js";
import { siteFolder } from "./support/site.js";
import { button, listed, newIds, textbox } from "./support/tools.js";

test.use({ serviceWorkers: "allow" });

const EARLIER = "an-earlier-release";
const releaseOf = (page) => page.locator("meta[name=idloupe-release]").getAttribute("content");
const footer = (page) => page.locator("footer");

/** Saves this build under another name and without `/audit/`, then has the host serve the real one. */
async function saveEarlierRelease(page, serve) {
  const read = (name) => readFile(join(siteFolder, name), "utf8");
  const [, release] = (await read("index.html")).match(/"idloupe-release" content="(\w+)"/);
  const intercept = async (name) => {
    if (!/(^|\/|\.html|^sw\.js)$/.test(name)) return undefined;
    const text = await read(name.replace(/(^|\/)$/, "$1index.html"));
    return {
      headers: { "Content-Type": name === "sw.js" ? "text/javascript" : "text/html" },
      body: text.replaceAll(release, EARLIER).replace('"./audit/",', ""),
    };
  };
  const site = await serve({ intercept });
  await page.goto(`${site.url}privacy/`);
  await expect(footer(page)).toContainText(say("offline.ready"));
  await expect(button(page, say("offline.update"))).toHaveCount(0);
  site.intercept = undefined;
  return site;
}

test("a link that an earlier release answers offers the newer one, which keeps the work", async ({
  page,
  serve,
}) => {
  const site = await saveEarlierRelease(page, serve);
  await page.goto(`${site.url}ulid/#id=${flows.ulid.input}`);
  await textbox(page, "Count").fill("3");
  await expect(newIds(page)).toHaveCount(3);
  const ids = await listed(page);
  await expect(page.getByText(say("offline.newer"))).toBeInViewport();
  expect(await releaseOf(page)).toBe(EARLIER);

  await Promise.all([page.waitForEvent("load"), button(page, say("offline.update")).click()]);
  expect(await releaseOf(page)).not.toBe(EARLIER);
  await expectAnswer(page, "ulid");
  await expect(newIds(page)).toHaveText(ids);
  await expect(footer(page)).toContainText(say("offline.ready"));
  await expect(button(page, say("offline.update"))).toHaveCount(0);
});

test("a page that the earlier release lacks is called saved only once it is", async ({
  page,
  serve,
}) => {
  const site = await saveEarlierRelease(page, serve);
  for (const missing of ["sw.js", "hi/bulk/"]) {
    site.intercept = (name) => (name === missing ? { status: 503 } : undefined);
    await page.goto(`${site.url}audit/`);
    await expect(footer(page), missing).toContainText(say("offline.failed"));
  }
  site.intercept = undefined;
  await page.reload();
  await expect(footer(page)).toContainText(say("offline.ready"));
  await expect(button(page, say("offline.update"))).toHaveCount(0);
  await site.stop();
  await page.reload();
  await expect(page.locator("h1")).toHaveText(say("audit.heading"));
});
