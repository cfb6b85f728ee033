// What crosses a reload or a change of language, and what the page says of the rest.

import { expect, test } from "./support/fixtures.js";
import { flows, inputOf, moduleLoaded, say, tryTool } from "./support/flows.js";
import { pathOf } from "./support/site.js";
import { button, openTool } from "./support/tools.js";

const SECRET = "sk_live_Qx7Tb2LmZp9KdA";
const TOKEN = "acme_0123456789abcdefghijABCDEFGHIJ3mpbCX";
const TYPEID = "user_01h455vb4pex5vsknk084sn02q";

const kept = (page) => page.evaluate(() => location.href + JSON.stringify(history.state));
const lossLine = (page, loss, language) => page.getByText(say(`lost.${loss}`, language));

async function chooseLanguage(page, language) {
  await page.locator(`a[hreflang=${language}]`).click();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test.describe("before the module is in", () => {
  const withhold = (page) => page.route("**/*.wasm", (route) => route.abort());

  for (const tool of ["inspect", "base62", "bulk"]) {
    test(`${tool} keeps what was typed`, async ({ page }) => {
      await withhold(page);
      await page.goto(pathOf(tool));
      await inputOf(page, tool).fill(flows[tool].input);
      await page.reload();
      await expect(inputOf(page, tool)).toHaveValue(flows[tool].input);
      await inputOf(page, tool).fill(`user_id=${TYPEID}`);
      await chooseLanguage(page, "he");
      await expect(inputOf(page, tool, "he")).toHaveValue(`user_id=${TYPEID}`);
    });
  }

  test("what may be a secret is not kept, and the page says so", async ({ page }) => {
    await withhold(page);
    await page.goto("./inspect/");
    for (const secret of [
      SECRET,
      TOKEN,
      `whsec_${"0f".repeat(32)}`,
      `sk_live_${"0f".repeat(13)}`,
    ]) {
      await inputOf(page, "inspect").fill(secret);
      await expect(lossLine(page, "unchecked")).toHaveCount(0);
      await page.reload();
      await expect(lossLine(page, "unchecked")).toBeVisible();
      expect(await kept(page)).not.toContain(secret);
    }
  });

  test("what an earlier page has checked stays", async ({ page }) => {
    await openTool(page, "./inspect/");
    await inputOf(page, "inspect").fill("cus_Qx7Tb2LmZp9KdA");
    await withhold(page);
    await page.reload();
    await chooseLanguage(page, "hi");
    await expect(inputOf(page, "inspect", "hi")).toHaveValue("cus_Qx7Tb2LmZp9KdA");
  });
});

test("a double-click on a language keeps the input, wherever its second click lands", async ({
  page,
  serve,
}) => {
  const site = await serve();
  await openTool(page, `${site.url}inspect/`);
  // Too long for a link, so only the tab's history can carry it.
  const text = "x".repeat(21_000);
  await inputOf(page, "inspect").fill(text);
  await page.locator("a[hreflang=he]").evaluate((link) => {
    link.click();
    link.click();
  });
  await expect(inputOf(page, "inspect", "he")).toHaveValue(text);

  await page.locator(".brand").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(inputOf(page, "inspect", "he")).toHaveValue(text);
  expect(site.requests.map(({ url }) => url)).not.toContain("/he/");
});

test("so does one whose second click comes before the next page's script", async ({ page }) => {
  await openTool(page, "./inspect/");
  await tryTool(page, "inspect");
  const script = new Promise((hold) => page.route("**/page-*.js", hold));
  // The page's first moment then lasts, however slow the test is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.locator("a[hreflang=he]").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
  await page.locator(".brand").click({ force: true });
  await (await script).continue();
  await expect(inputOf(page, "inspect", "he")).toHaveValue(flows.inspect.input);
  await expect(page).toHaveURL(/inspect/);
});

for (const [address, selector] of [
  ["./", ".facts dd > code:visible"],
  ["./ulid/#count=20000&lowerCase=true", ".ids code"],
  ["./uuid/#tab=generate", ".ids code"],
  ["./generate/", ".ids code"],
  ["./layout/", ".ids code"],
]) {
  test(`${address} keeps its new IDs in another language, but not for a reload`, async ({
    page,
  }) => {
    const shown = (await openTool(page, address)).locator(selector);
    await expect(shown.first()).not.toBeEmpty();
    const ids = await shown.allTextContents();
    await chooseLanguage(page, "he");
    await expect(shown).toHaveText(ids);
    await page.goBack();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(shown).toHaveText(ids);
    expect(await kept(page)).not.toContain(ids[0]);
    await page.reload();
    await expect(shown).toHaveCount(ids.length);
    await moduleLoaded(page);
    await expect(shown.first()).not.toHaveText(ids[0]);
  });
}

for (const [loss, settings] of Object.entries({
  secretList: "format=token&prefix=acme_",
  longList: "format=uuid&count=60000",
})) {
  test(`the list of ${settings} is made again, and the page says why`, async ({ page }) => {
    const first = (await openTool(page, `./generate/#${settings}`)).locator(".ids code").first();
    const id = await first.textContent();
    await chooseLanguage(page, "hi");
    await expect(lossLine(page, loss, "hi")).toBeVisible();
    await expect(first).not.toHaveText(id);
    await button(page, say("generate.go", "hi")).click();
    await expect(lossLine(page, loss, "hi")).toHaveCount(0);
  });
}

for (const [tool, loss, text] of [
  ["bulk", "secret", `${flows.bulk.input} key=${SECRET}`],
  ["inspect", "secret", TOKEN],
  ["audit", "private", flows.audit.input],
]) {
  test(`${tool} says why its text is gone in another language`, async ({ page }) => {
    await openTool(page, pathOf(tool));
    await inputOf(page, tool).fill(text);
    await chooseLanguage(page, "he");
    await expect(lossLine(page, loss, "he")).toBeVisible();
    await expect(inputOf(page, tool, "he")).toHaveValue("");
    await tryTool(page, tool, "he");
    await expect(lossLine(page, loss, "he")).toHaveCount(0);
  });
}

test("Base62 asks for its file again", async ({ page }) => {
  await openTool(page, "./base62/#kind=file");
  const file = { name: "a.bin", mimeType: "text/plain", buffer: Buffer.from("a") };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.reload();
  await expect(lossLine(page, "file")).toBeVisible();
});

test("an encoded secret is never written to the history, even while it is being decoded", async ({
  page,
}) => {
  const tool = await openTool(page, "./base62/");
  // Long enough for a worker, so that the answer comes later.
  await inputOf(page, "base62").fill(`${SECRET} ${"x".repeat(5000)}`);
  await expect(tool.locator("#output")).not.toHaveValue("");
  const encoded = await tool.locator("#output").inputValue();
  await page.addInitScript(() => {
    const { replaceState } = history;
    window.written = "";
    history.replaceState = (state, ...rest) => {
      window.written += JSON.stringify(state);
      replaceState.call(history, state, ...rest);
    };
  });
  await page.goto("./privacy/");
  await openTool(page, `./base62/#direction=decode&text=${encoded}`);
  await expect(page).toHaveURL(/base62\/$/);
  await expect(page.locator(`a[href*="${encoded.slice(0, 40)}"]`)).toHaveCount(0);
  expect(await page.evaluate(() => window.written)).not.toContain(encoded);

  await inputOf(page, "base62").fill(encoded.slice(1));
  await expect.poll(() => kept(page)).toContain(encoded.slice(1));
});
