import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, test } from "./support/fixtures.js";
import { moduleLoaded, REFERENCE, runLongJobInWorker, say, tryTool } from "./support/flows.js";
import { chromiumOptions } from "./support/programs.js";
import { assetsLoaded, buildNextRelease, keptOffline, pageAssets } from "./support/releases.js";
import { languages, pages, pathOf, siteFolder, tools } from "./support/site.js";
import { downloaded } from "./support/tools.js";

test.use({ serviceWorkers: "allow" });

/** Leaves the service worker as the only source of files. */
async function cutOff(site, page) {
  await site.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

test("after one visit to any page, every page works with the server stopped", async ({
  page,
  serve,
}) => {
  const site = await serve({ base: "/some/path/" });
  await page.goto(`${site.url}hi/privacy/`);
  await keptOffline(page);
  await cutOff(site, page);

  const addresses = languages.flatMap((language) =>
    pages.map((name) => site.url + pathOf(name, language)),
  );
  const isKept = async (address) => Boolean(await caches.match(address));
  for (const address of addresses) expect(await page.evaluate(isKept, address), address).toBe(true);
  for (const [i, tool] of tools.entries()) {
    const language = languages[i % languages.length];
    await page.goto(site.url + pathOf(tool, language));
    await tryTool(page, tool, language);
  }
  await page.goto(site.url + pathOf("formats"));
  await expect(page.locator(REFERENCE.selector)).toContainText(REFERENCE.text);
  for (const spelling of ["ulid", "ulid/index.html", "ulid/?from=mail", "embed/ulid/"]) {
    await page.goto(site.url + spelling);
    await tryTool(page, "ulid");
  }
  await runLongJobInWorker(page);

  const response = await page.goto(`${site.url}he/no/such/page`);
  expect(response.status()).toBe(404);
  await expect(page.locator("h1")).toHaveText(say("notFound.heading", "he"));
  await expect(page.locator(".brand")).toHaveAttribute("href", `${site.url}he/`);
});

test("the footer says when the offline copy is being saved, has failed, and is ready", async ({
  page,
  serve,
}) => {
  let failUpload;
  const failure = new Promise((resolve) => {
    failUpload = () => resolve({ status: 503 });
  });
  const site = await serve({
    gzip: true,
    intercept: (name) => (name === "hi/bulk/" ? failure : undefined),
  });
  const footer = page.locator("footer");
  await page.goto(`${site.url}he/`);
  await expect(footer).toContainText(say("offline.saving", "he"));
  failUpload();
  await expect(footer).toContainText(say("offline.failed", "he"));

  site.intercept = undefined;
  await page.reload();
  await expect(footer).toContainText(say("offline.ready", "he"));
  await cutOff(site, page);
  await page.goto(`${site.url}hi/bulk/`);
  await expect(footer).toContainText(say("offline.ready", "hi"));
});

const singleFileLink = (page) => page.getByRole("link", { name: say("footer.download") });

test("the link to the single file gives it, or says that it needs a connection", async ({
  page,
  serve,
}) => {
  const site = await serve({ base: "/ids/", gzip: true });
  await page.goto(`${site.url}ulid/`);
  await keptOffline(page);
  const wasmRequests = site.requests.filter(({ url }) => url.endsWith(".wasm"));
  expect(wasmRequests, "the offline copy reuses the page's .wasm").toHaveLength(1);
  const { name, bytes } = await downloaded(singleFileLink(page));
  expect(name).toBe("idloupe.html");
  expect(bytes.equals(await readFile(join(siteFolder, name)))).toBe(true);

  await cutOff(site, page);
  await page.setViewportSize({ width: 360, height: 640 });
  await singleFileLink(page).click();
  await expect(page.getByText(say("offline.noFile"))).toBeInViewport({ ratio: 1 });
});

test("the link says so too where there is no offline copy", async ({ page, context, serve }) => {
  const site = await serve({
    intercept: (name) => (name === "sw.js" ? { status: 404 } : undefined),
  });
  await page.goto(site.url);
  await expect(page.locator("footer")).toContainText(say("offline.failed"));
  await context.setOffline(true);
  await singleFileLink(page).click();
  await expect(page.getByText(say("offline.noFile"))).toBeInViewport();
});

test("the browser offers to install it", async ({ serve }, testInfo) => {
  const site = await serve({ base: "/ids/" });
  // The usual test context is incognito, where nothing can be installed.
  const context = await chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    chromiumOptions,
  );
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const obstacles = async (path) => {
      await page.goto(site.url + path);
      return (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;
    };
    expect(await obstacles("he/ulid/")).toEqual([]);
    const { manifest } = await devtools.send("Page.getAppManifest");
    expect(manifest).toMatchObject({ startUrl: `${site.url}he/`, scope: site.url });
    expect(await obstacles("404.html")).not.toEqual([]);
  } finally {
    await context.close();
  }
});

/** Has the browser look for a new release, as it does by itself, and gives how that ended. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    // The first look may join one that a visit began, and that the server refused.
    await registration.update().catch(() => registration.update());
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

const isInstalling = (page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).installing));

test("a new release replaces the old one whole, or not at all", async ({
  page,
  context,
  serve,
}, testInfo) => {
  const next = await buildNextRelease(testInfo.outputPath());
  const [oldAssets, newAssets] = [await pageAssets(siteFolder), await pageAssets(next)];
  expect(new Set([...oldAssets, ...newAssets]).size).toBe(4);

  const site = await serve();
  const visit = async () => {
    await page.goto(`${site.url}uuid/`);
    await tryTool(page, "uuid");
    return assetsLoaded(page);
  };
  const leftOpen = await context.newPage();
  await leftOpen.goto(`${site.url}ulid/`);
  await moduleLoaded(leftOpen);
  await keptOffline(leftOpen);

  const oldFile = (name) => readFile(join(siteFolder, name));
  const halfUploads = {
    "the .wasm is missing": [newAssets[0], { status: 404 }],
    "the .wasm is the old one": [newAssets[0], { body: await oldFile(oldAssets[0]) }],
    "a page is the old one": ["he/ulid/", { body: await oldFile("he/ulid/index.html") }],
  };
  for (const [fault, [file, answer]] of Object.entries(halfUploads)) {
    site.intercept = (name) => (name === file ? answer : undefined);
    site.folder = next;
    await (await context.newCDPSession(leftOpen)).send("Network.clearBrowserCache");
    expect(await lookForRelease(leftOpen), fault).toBe("redundant");
    // A visit makes the browser look again, and an install that ran into the next round could find every file right.
    site.intercept = (name) => ({ "sw.js": { status: 503 }, [file]: answer })[name];
    expect(await visit(), fault).toEqual(oldAssets);
    await expect.poll(() => isInstalling(leftOpen)).toBe(false);
  }

  site.intercept = undefined;
  expect(await lookForRelease(leftOpen)).toBe("activated");
  await cutOff(site, page);
  expect(await visit()).toEqual(newAssets);
  const kept = await page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists
      .flat()
      .flatMap(({ url }) => url.match(/assets\/.*/) ?? [])
      .sort();
  });
  expect(kept).toEqual([...newAssets, expect.stringMatching(/^assets\/workbook-/)]);

  // Its release is gone from the server and the cache, and it has not started a worker yet.
  await runLongJobInWorker(leftOpen);
});

test("two copies on one origin keep their own caches", async ({ page, serve }) => {
  const site = await serve();
  site.intercept = (name) => site.read(name.replace(/^(one|two)\//, ""));
  for (const copy of ["one/", "two/"]) {
    await page.goto(`${site.url}${copy}privacy/`);
    await keptOffline(page);
  }
  await cutOff(site, page);
  await page.goto(`${site.url}one/ulid/`);
  await tryTool(page, "ulid");
});

test("the offline copy keeps the host's headers, and if it is cleared is not called ready until it is back", async ({
  page,
  serve,
}) => {
  const headers = { "Content-Type": "text/html", "X-Frame-Options": "DENY" };
  const body = await readFile(join(siteFolder, "index.html"));
  const intercept = (name) => (name === "" ? { headers, body } : undefined);
  const site = await serve({ intercept, gzip: true });
  await page.goto(site.url);
  await keptOffline(page);
  // The host fails first, or the page that is open could bring the copy back.
  site.intercept = (name) => (name === "hi/bulk/" ? { status: 503 } : intercept(name));
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect(page.locator("footer")).toContainText(say("offline.failed"));
  site.intercept = intercept;
  await page.reload();
  await expect(page.locator("footer")).toContainText(say("offline.ready"));

  await cutOff(site, page);
  expect((await page.reload()).headers()["x-frame-options"]).toBe("DENY");
});
