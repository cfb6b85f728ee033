import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import {
  expectAnswer,
  flows,
  inputOf,
  moduleLoaded,
  runLongJob,
  runLongJobInWorker,
  say,
  tryTool,
} from "./support/flows.js";
import { assetsLoaded, buildNextRelease, pageAssets } from "./support/releases.js";
import { printedIn, siteFolder, tools } from "./support/site.js";

const script = (root) => `<script type="module" src="${root}widget.js"></script>`;
const element = (tool, more = "") => `<idloupe-tool tool="${tool}" ${more}></idloupe-tool>`;
const hostPage = (...parts) => `<!doctype html><title>Host</title><body>${parts.join("")}`;

/** Nothing but what docs/embedding.md says that a host needs. */
function documentedPolicy(root) {
  const needs = printedIn("embedding.md", "csp").replaceAll(
    "https://example.com",
    new URL(root).origin,
  );
  return `default-src 'none'; ${needs}`;
}

test("every tool works on one strict page of another origin, sharing one module", async ({
  page,
  serve,
  serveHost,
}) => {
  const site = await serve({ base: "/ids/" });
  const html = hostPage(
    script(site.url),
    ...tools.map((tool) => element(tool)),
    script(site.url).replace(".js", ".js?again"),
  );
  const host = await serveHost(
    { "/": html },
    { "Content-Security-Policy": documentedPolicy(site.url) },
  );
  await page.goto(`${host.url}#id=belongs-to-the-host`);
  for (const tool of tools) {
    const widget = page.locator(`idloupe-tool[tool=${tool}]`);
    await moduleLoaded(widget);
    expect(
      await widget.locator("input, textarea").evaluateAll((all) => all.map(({ value }) => value)),
    ).not.toContain("belongs-to-the-host");
    await tryTool(widget, tool);
    const credit = widget.getByRole("link", { name: say("tool.credit") });
    const [address] = (await credit.getAttribute("href")).split("#");
    expect(address).toBe(site.url + (tool === "home" ? "" : `${tool}/`));
    if (tool === "ulid") await runLongJobInWorker(page, widget);
  }
  expect(site.requests.filter(({ url }) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(host.requests.map(({ url }) => url).filter((url) => url !== "/favicon.ico")).toEqual([
    "/",
  ]);
});

test("it sets no global", async ({ page, baseURL, serveHost }) => {
  await page.goto((await serveHost({ "/": hostPage(element("ulid")) })).url);
  // In one evaluation, because Playwright's locators leave globals of their own.
  const added = await page.evaluate(async (widget) => {
    const names = () => [globalThis, Symbol, document].flatMap(Reflect.ownKeys).map(String);
    const before = new Set(names());
    const result = new Promise((resolve) => addEventListener("idloupe-result", resolve));
    await Promise.all([import(widget), result]);
    return names().filter((name) => !before.has(name));
  }, `${baseURL}widget.js`);
  expect(added).toEqual([]);
});

test("it neither takes nor leaks styles", async ({ page, baseURL, serveHost }) => {
  const aggressive = `<style>
    html { font-size: 40px }
    * { color: red !important; font: italic 900 30px/3 serif !important; letter-spacing: 5px !important;
      text-transform: uppercase !important; text-align: center !important; direction: rtl !important;
      white-space: pre !important; cursor: wait !important; color-scheme: dark !important;
      --ink: lime !important; --surface: lime !important; --mono: cursive !important }
    div, p, button, input, code, section, .tool, .panel { display: none !important }
  </style>`;
  const own = `<section class="panel"><h2>Host</h2><button>Host</button></section>`;
  const widget = script(baseURL) + element("inspect", `value="${flows.inspect.input}"`);
  const host = await serveHost({
    "/bare": hostPage(own),
    "/plain": hostPage(own, widget),
    "/aggressive": hostPage(aggressive, widget),
  });
  const looks = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((part) => {
        const style = getComputedStyle(part);
        return [
          part.localName,
          ...[...style].map((name) => `${name}: ${style.getPropertyValue(name)}`),
        ]
          .filter((line) => !line.startsWith("--"))
          .join("\n");
      }),
    );

  await page.goto(`${host.url}bare`);
  const hostAlone = await looks("body > section *");
  await page.goto(`${host.url}plain`);
  await expectAnswer(page, "inspect");
  expect(await looks("body > section *")).toEqual(hostAlone);
  const parts = ".tool :is(label, input, button, h2, dt, code, a)";
  const undisturbed = await looks(parts);
  expect(undisturbed.length).toBeGreaterThan(10);

  await page.goto(`${host.url}aggressive`);
  await expectAnswer(page, "inspect");
  expect(await looks(parts)).toEqual(undisturbed);
});

const boxes = {
  "a flex row": (widget) =>
    `<div style="display: flex"><p>${"Words beside it. ".repeat(3)}</p>${widget}</div>`,
  "a centred flex box": (widget) =>
    `<div style="display: flex; justify-content: center">${widget}</div>`,
  "a centred flex column": (widget) =>
    `<div style="display: flex; flex-direction: column; align-items: center">${widget}</div>`,
  "a centred grid": (widget) => `<div style="display: grid; place-items: center">${widget}</div>`,
  "a dialog": (widget) =>
    `<dialog>${widget}</dialog><script>document.querySelector("dialog").showModal()</script>`,
};

for (const [name, box] of Object.entries(boxes)) {
  test(`it is usable as pasted in ${name}`, async ({ page, baseURL, serveHost }) => {
    const html = hostPage(script(baseURL), box(element("inspect")));
    await page.goto((await serveHost({ "/": html })).url);
    for (const [screen, least] of [
      [1280, 700],
      [400, 280],
    ]) {
      await page.setViewportSize({ width: screen, height: 800 });
      await tryTool(page, "inspect");
      const { x, width } = await page.locator(".tool").boundingBox();
      expect(width).toBeGreaterThanOrEqual(least);
      expect(x).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(screen);
    }
  });
}

test("it takes the width that a host gives it", async ({ page, baseURL, serveHost }) => {
  const widths = [240, 1000];
  const widgets = widths.map((width) => element("inspect", `style="width: ${width}px"`));
  await page.goto((await serveHost({ "/": hostPage(script(baseURL), ...widgets) })).url);
  for (const [index, width] of widths.entries()) {
    await expect(page.locator(".tool").nth(index)).toHaveCSS("width", `${width}px`);
  }
});

test("typing stays inside it, but the host still hears Tab and Escape", async ({
  page,
  baseURL,
  serveHost,
}) => {
  const search = `<input id="search"><script>
    var heard = new Set();
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, ({ key, target }) => {
        heard.add(key);
        if (key === "/" && target.localName !== "input") search.focus();
      });
    }
  </script>`;
  const html = hostPage(script(baseURL), search, element("inspect"));
  await page.goto((await serveHost({ "/": html })).url);
  const text = `/orders/${flows.inspect.input}`;
  await inputOf(page, "inspect").click();
  await page.keyboard.type(text);
  await expect(inputOf(page, "inspect")).toHaveValue(text);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => [...heard])).toEqual(["Escape", "Tab"]);
});

test("its colours follow the theme attribute, or else the visitor's setting", async ({
  page,
  baseURL,
  serveHost,
}) => {
  const backgrounds = { light: "rgb(250, 249, 246)", dark: "rgb(20, 22, 26)" };
  const themes = ["", "light", "dark"];
  const widgets = themes.map((theme) => element("inspect", `theme="${theme}"`));
  await page.goto((await serveHost({ "/": hostPage(script(baseURL), ...widgets) })).url);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [index, theme] of themes.entries()) {
      const tool = page.locator(".tool").nth(index);
      await expect(tool).toHaveCSS("background-color", backgrounds[theme || colorScheme]);
    }
  }
});

// Other people's pages hold these names, so they never change.
test("the released attributes work, at the start and when changed", async ({
  page,
  baseURL,
  serveHost,
}) => {
  const attributes = `lang="he-IL" theme="dark" value="${flows.ulid.input}"`;
  await page.goto(
    (await serveHost({ "/": hostPage(script(baseURL), element("ulid", attributes)) })).url,
  );
  const tool = page.locator(".tool");
  await expectAnswer(page, "ulid");
  await expect(tool).toHaveAttribute("dir", "rtl");
  await expect(tool).toHaveCSS("color-scheme", "dark");

  const changes = { tool: "base62", lang: "hi", theme: "light", value: flows.base62.input };
  await page.locator("idloupe-tool").evaluate((widget, changes) => {
    for (const [name, value] of Object.entries(changes)) widget.setAttribute(name, value);
  }, changes);
  await expectAnswer(page, "base62");
  await expect(tool).toHaveAttribute("lang", "hi");
  await expect(tool).toHaveCSS("color-scheme", "light");
});

test("the released event carries each tool's result", async ({ page, baseURL, serveHost }) => {
  await page.addInitScript(() => {
    globalThis.heard = [];
    addEventListener("idloupe-result", ({ target, detail }) =>
      heard.push({ from: target.localName, ...detail }),
    );
  });
  const values = { generate: "xid" };
  const widgets = tools.map((tool) =>
    element(tool, `value="${values[tool] ?? flows[tool].input}"`),
  );
  await page.goto((await serveHost({ "/": hostPage(script(baseURL), ...widgets) })).url);
  const reading = (tool) => ({
    text: flows[tool].input,
    readings: expect.arrayContaining([
      expect.objectContaining({ time: expect.objectContaining({ iso: flows[tool].answer }) }),
    ]),
  });
  const results = [
    ...["home", "ulid", "uuid", "inspect"].map((tool) => [tool, reading(tool)]),
    ["ulid", { count: 1, ids: [expect.stringMatching(/^[0-9A-Z]{26}$/)] }],
    ["base62", { output: flows.base62.answer }],
    ["generate", { count: 10, ids: Array(10).fill(expect.stringMatching(/^[0-9a-v]{20}$/)) }],
    [
      "layout",
      { task: "design", reading: expect.objectContaining({ canonical: flows.layout.input }) },
    ],
    ["audit", { count: 1, findings: [] }],
    ["bulk", { task: "scan", count: 1, ids: [flows.uuid.input] }],
  ];
  for (const [tool, result] of results) {
    await expect
      .poll(() => page.evaluate(() => heard))
      .toContainEqual({ from: "idloupe-tool", tool, result: expect.objectContaining(result) });
  }
});

for (const [directive, check] of [
  ["; worker-src blob:", runLongJob],
  [
    " 'wasm-unsafe-eval'",
    (page) => expect(page.getByRole("alert")).toContainText(say("load.blocked")),
  ],
]) {
  test(`a host's policy without${directive.replace(";", "")} has the documented effect`, async ({
    page,
    baseURL,
    serveHost,
    faults,
  }) => {
    const policy = documentedPolicy(baseURL);
    expect(policy).toContain(directive);
    const headers = { "Content-Security-Policy": policy.replace(directive, "") };
    await page.goto(
      (await serveHost({ "/": hostPage(script(baseURL), element("ulid")) }, headers)).url,
    );
    await check(page);
    await page.close();
    expect(faults.splice(0).filter((fault) => !/Content.Security.Policy/.test(fault))).toEqual([]);
  });
}

test("a cached widget.js loads the next release", async ({ page, serve, serveHost }, testInfo) => {
  const site = await serve();
  const host = await serveHost({ "/": hostPage(script(site.url), element("ulid")) });
  await page.goto(host.url);
  await tryTool(page, "ulid");

  site.folder = await buildNextRelease(testInfo.outputPath());
  const body = await readFile(join(siteFolder, "widget.js"));
  const headers = { "Content-Type": "text/javascript", "Access-Control-Allow-Origin": "*" };
  site.intercept = (name) => (name === "widget.js" ? { headers, body } : undefined);
  await page.goto(host.url);
  await tryTool(page, "ulid");
  const [nextWasm] = await pageAssets(site.folder);
  expect(await assetsLoaded(page)).toContain(nextWasm);
  // Released copies of widget.js read this key.
  expect(await (await fetch(`${site.url}release.json`)).json()).toHaveProperty("widget");
});
