import { cp } from "node:fs/promises";
import { Miniflare } from "miniflare";
import { expect, test } from "./support/fixtures.js";
import { moduleLoaded, runLongJob, say, tryTool } from "./support/flows.js";
import { startNginx } from "./support/nginx.js";
import { plainHttpHost } from "./support/programs.js";
import { keptOffline, pageAssets } from "./support/releases.js";
import { printedIn, siteFolder } from "./support/site.js";

test("under a sub-path nothing is asked for outside it, and the 404 page finds its way back", async ({
  page,
  serve,
}) => {
  const site = await serve({ base: "/a%20b/ids/" });
  await page.goto(`${site.url}he/no/such/page`);
  const link = page.locator(".cards a").filter({ hasText: /^\s*ULID/ });
  await expect(link).toHaveAttribute("href", `${site.url}ulid/`);
  await link.click();
  await tryTool(page, "ulid");
  await page.getByRole("link", { name: "हिन्दी" }).click();
  await expect(page).toHaveURL(`${site.url}hi/ulid/`);
  await tryTool(page, "ulid", "hi");
  expect(site.requests.filter(({ url }) => !url.startsWith("/a%20b/ids/"))).toEqual([]);
});

test("a host that gives .wasm the wrong type still works", async ({ page, serve }) => {
  const site = await serve({ types: { ".wasm": "text/plain" } });
  await page.goto(`${site.url}base62/`);
  await tryTool(page, "base62");
});

test("plain HTTP works, with no clipboard API and no service worker", async ({ page, baseURL }) => {
  await page.goto(`${baseURL.replace("127.0.0.1", plainHttpHost)}ulid/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await runLongJob(page);
  await expect(page.locator("footer")).toContainText(say("offline.failed"));

  await page.getByText(say("embed.summary")).click();
  await page.getByRole("button", { name: say("embed.widget.copy") }).click();
  const box = page.getByLabel(say("embed.value"));
  await box.press("ControlOrMeta+V");
  await expect(box).toHaveValue(/<idloupe-tool tool="ulid"/);
});

test.describe("as docs/hosting.md sets it up", () => {
  test.use({ serviceWorkers: "allow" });

  /** Uses the site as a visitor and as an embedder, then stops the server and visits again. */
  async function expectWellHosted({ page, serveHost }, root, stop) {
    const [wasm, script] = await pageAssets(siteFolder);
    const headersOf = async (name) => (await page.request.get(root + name)).headers();
    const immutable = "public, max-age=31536000, immutable";
    expect(await headersOf(wasm)).toMatchObject({
      "content-type": "application/wasm",
      "cache-control": immutable,
    });
    expect(await headersOf(script)).toMatchObject({
      "cache-control": immutable,
      "x-content-type-options": "nosniff",
    });
    for (const name of ["sw.js", "release.json"])
      expect((await headersOf(name))["cache-control"]).toBe("no-cache");

    // What a page of the next release asks for, if it arrives before its files.
    const early = await page.request.get(`${root}assets/page-000000000000.js`);
    expect(early.status()).toBe(404);
    expect(early.headers()["cache-control"] ?? "").not.toMatch(/max-age=[1-9]/);

    const missing = await page.goto(`${root}he/no/such/page`);
    expect(missing.status()).toBe(404);
    await expect(page.locator("h1")).toHaveText(say("notFound.heading", "he"));

    const snippet = printedIn("embedding.md", "html").replace("https://example.com/ids/", root);
    await page.goto((await serveHost({ "/": snippet })).url);
    await tryTool(page, "ulid", "he");

    await page.goto(`${root}uuid`);
    await moduleLoaded(page);
    await keptOffline(page);
    await stop();
    await page.goto(`${root}hi/base62/`);
    await tryTool(page, "base62", "hi");
  }

  test("nginx", async ({ page, serveHost }, testInfo) => {
    await cp(siteFolder, testInfo.outputPath("www/ids"), { recursive: true });
    const config = printedIn("hosting.md", "nginx").replace(
      "/var/www",
      `"${testInfo.outputPath("www")}"`,
    );
    const nginx = await startNginx(config, testInfo.outputPath());
    try {
      const [wasm] = await pageAssets(siteFolder);
      const response = await page.request.get(`${nginx.url}ids/${wasm}`);
      expect(response.headers()["content-encoding"]).toBe("gzip");
      await expectWellHosted({ page, serveHost }, `${nginx.url}ids/`, nginx.stop);
    } finally {
      await nginx.stop();
    }
  });

  test("Cloudflare's simulator", async ({ page, serveHost }) => {
    const { compatibility_date, assets } = JSON.parse(printedIn("hosting.md", "json"));
    const cloudflare = new Miniflare({
      cf: false,
      compatibilityDate: compatibility_date,
      // Miniflare insists on a Worker, though requests never reach it.
      modules: true,
      script: "export default {}",
      assets: {
        directory: siteFolder,
        assetConfig: { not_found_handling: assets.not_found_handling },
      },
    });
    let stopped;
    const stop = () => {
      stopped ??= cloudflare.dispose();
      return stopped;
    };
    await expectWellHosted({ page, serveHost }, (await cloudflare.ready).href, stop).finally(stop);
  });
});
