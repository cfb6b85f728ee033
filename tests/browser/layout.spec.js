// The workbench's first tab: a layout as a line and as a form, and what follows from it.

import { hearResults, menu, tab } from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import {
  fieldRow,
  fieldValue,
  layoutBox,
  linkTo,
  ORDER,
  ORDER_TIME,
  ORDERS,
  PAIRS,
  pairsBox,
} from "./support/layouts.js";
import { loadModule } from "./support/module.js";
import { button, copied, fact, MARKUP, newIds, openTool, textbox } from "./support/tools.js";

const open = (page, layout, more) => openTool(page, linkTo("./layout/", { layout, ...more }));

test("a link fills the form, reads its ID, and says what the design holds", async ({ page }) => {
  const tool = await open(page, ORDERS, { id: ORDER });
  await expect(textbox(fieldRow(tool, 2), "Name")).toHaveValue("shard");
  await expect(textbox(tool, "Tick")).toHaveValue("10ms");
  await expect(menu(tool, "Written as")).toHaveValue("base62");
  await expect(fact(tool, "Time (UTC)")).toHaveText(ORDER_TIME);
  await expect(fieldValue(tool, "shard")).toHaveText("300");
  await expect(tool.getByRole("img", { name: "All 64 bits" })).toBeVisible();

  await expect(fact(tool, "Time runs out")).toContainText("June 3, 2368");
  await expect(fact(tool, "Nodes")).toHaveText("4,096");
  await expect(fact(tool, "IDs a second, for each node")).toHaveText(
    "Up to 409,600 (4,096 a tick)",
  );
  await expect(fact(tool, "Signed 64-bit column")).toHaveText("Fits until March 18, 2194");
  await expect(fact(tool, "JavaScript number")).toHaveText("Has not fitted since March 3, 2020");

  const link = await copied(button(tool, "Copy link"));
  expect(link).toBe(page.url());
});

for (const [layout, label, answer] of [
  ["time:41 counter:12", "JavaScript number", "Always fits"],
  ["time:48 random:80", "Signed 64-bit column", "Does not fit"],
  ["time:48 random:80", "IDs a second", /^No fixed limit.*random bits: 80/],
  ["time:32 tick=4s", "IDs a second", "Up to 0.25 (1 a tick)"],
  ["random:64", "Time runs out", "This ID holds no time"],
  ["node:10 time:41", "Sorts by time", "No"],
]) {
  test(`${label} of ${layout}`, async ({ page }) => {
    await expect(fact(await open(page, layout), label)).toHaveText(answer);
  });
}

test("new IDs are of the layout, and change only with it or on request", async ({ page }) => {
  const { timeOf } = await loadModule();
  const before = Date.now() - 10;
  const tool = await open(page, ORDERS);
  await expect(newIds(tool)).toHaveCount(5);
  const ids = await newIds(tool).allTextContents();
  expect(new Set(ids).size).toBe(5);
  expect(timeOf(ids[0], { layout: ORDERS })).toBeGreaterThanOrEqual(before);

  await textbox(tool, "Read an ID").fill(ids[0]);
  await expect(fact(tool, "Time (UTC)")).toBeVisible();
  await expect(newIds(tool)).toHaveText(ids);
  await button(tool, "Generate").click();
  await expect(newIds(tool).first()).not.toHaveText(ids[0]);
  await textbox(tool, "Prefix").fill("inv_");
  await expect(newIds(tool).first()).toHaveText(/^inv_/);
  await expect(textbox(tool, "Read an ID")).toHaveAttribute("aria-invalid");

  await layoutBox(tool).fill("time:32 counter:8");
  await expect(tool).toContainText("Its time ran out");
  await expect(newIds(tool)).toHaveCount(0);
});

test("fields are added, moved and removed, and focus goes along", async ({ page }) => {
  const tool = await open(page, "time:41 node:10");
  await button(tool, "Add a field").click();
  await expect(menu(fieldRow(tool, 3), "Holds")).toBeFocused();
  await menu(fieldRow(tool, 3), "Holds").selectOption("counter");
  await expect(layoutBox(tool)).toHaveValue("time:41 node:10 counter:8");

  await button(tool, "Move field 3 up").press("Enter");
  await expect(button(tool, "Move field 2 up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(layoutBox(tool)).toHaveValue("counter:8 time:41 node:10");
  await expect(button(tool, "Move field 1 down")).toBeFocused();
  await expect(textbox(fieldRow(tool, 2), "Bits")).toHaveValue("41");

  await button(tool, "Remove field 3").click();
  await expect(layoutBox(tool)).toHaveValue("counter:8 time:41");
  await expect(button(tool, "Add a field")).toBeFocused();
});

test("what is half typed in the form stays as typed, and is marked", async ({ page }) => {
  const tool = await open(page, "time:41 node:10");
  const [epoch, tick] = [textbox(tool, "Epoch"), textbox(tool, "Tick")];
  await epoch.pressSequentially("2020-0");
  await expect(epoch).toHaveAttribute("aria-invalid");
  await expect(tick).not.toHaveAttribute("aria-invalid");
  await expect(tool.locator("mark")).toHaveText("epoch=2020-0");
  await expect(newIds(tool)).toHaveCount(0);

  await page.reload();
  await expect(epoch).toHaveValue("2020-0");
  await epoch.press("End");
  await epoch.pressSequentially("1-01 05:30");
  await tick.pressSequentially("१० ms");
  await textbox(fieldRow(tool, 2), "Name").pressSequentially("data centre");
  await expect(layoutBox(tool)).toHaveValue(
    "time:41 node:10:data_centre epoch=2020-01-01T05:30 tick=10ms",
  );
  await expect(epoch).toHaveValue("2020-01-01 05:30");
  await expect(tool.getByRole("alert")).toHaveCount(0);

  const bits = textbox(fieldRow(tool, 2), "Bits");
  await bits.clear();
  await expect(bits).toHaveAttribute("aria-invalid");
  await bits.fill("10");
  await menu(fieldRow(tool, 2), "Holds").selectOption("time");
  await expect(menu(fieldRow(tool, 2), "Holds")).toHaveAttribute("aria-invalid");
});

test("an own alphabet counts only while its box is in sight", async ({ page }) => {
  const tool = await open(page, "time:41 node:10 alphabet=xyz");
  await expect(newIds(tool).first()).toHaveText(/^[xyz]+$/);
  await menu(tool, "Written as").selectOption("hex");
  await expect(layoutBox(tool)).toHaveValue("time:41 node:10 text=hex");
  await menu(tool, "Written as").selectOption("radix");
  await expect(textbox(tool, "Alphabet")).toHaveValue("xyz");
});

test("a half typed line is never written over, and the form then follows it", async ({ page }) => {
  const tool = await open(page, "time:41 node:10");
  await layoutBox(tool).fill("time:41 node:10 tick=1");
  await expect(tool.getByRole("alert")).toContainText('Layout: "tick=1" is no tick');
  await expect(textbox(fieldRow(tool, 2), "Bits")).toHaveValue("10");
  await expect(button(tool, "Add a field")).toBeDisabled();

  await layoutBox(tool).pressSequentially("s  counter:4");
  await expect(layoutBox(tool)).toHaveValue("time:41 node:10 tick=1s  counter:4");
  await expect(textbox(tool, "Tick")).toHaveValue("1s");
  await expect(textbox(fieldRow(tool, 3), "Bits")).toHaveValue("4");

  await layoutBox(tool).clear();
  await button(tool, "Add a field").click();
  await expect(layoutBox(tool)).toHaveValue("random:8");
});

test("every built-in format that a layout describes can be started from", async ({ page }) => {
  const { catalog, describe } = await loadModule();
  const tool = await open(page, ORDERS);
  const kinds = catalog().formats.flatMap(({ name, dialects }) =>
    dialects.length ? dialects.map((dialect) => [name, dialect.name]) : [[name]],
  );
  const described = kinds.filter(([name, dialect]) => describe(name, { dialect }).layout);
  await expect(menu(tool, "Start from").locator("option")).toHaveCount(described.length + 1);
  for (const [name, dialect] of described) {
    const { line } = describe(name, { dialect }).layout;
    await menu(tool, "Start from").selectOption(`${name}.${dialect ?? ""}`);
    await expect(layoutBox(tool)).toHaveValue(line);
    // The form gives the same line again.
    await button(tool, "Add a field").click();
    await tool.getByRole("button", { name: "Remove field" }).last().click();
    await expect(layoutBox(tool)).toHaveValue(line);
  }
  await button(tool, "Put my line back").click();
  await expect(layoutBox(tool)).toHaveValue(ORDERS);
});

test("names stay text, and a line's words stay as they are typed in Hebrew", async ({ page }) => {
  const tool = await open(page, "time:41:__proto__ node:5:constructor counter:4:שרת");
  await expect(tool.locator(".field-table .chip")).toHaveText([
    "unused",
    "__proto__",
    "constructor",
    "שרת",
  ]);
  await expect(tool.locator(".field-table .chip").nth(1)).toHaveAttribute("data-role", "time");
  await layoutBox(tool).fill(`time:41 ${MARKUP}`);
  await expect(tool.locator("mark")).toHaveText("<img");
  await expect(tool.locator("img")).toHaveCount(0);

  await page.goto(linkTo("./he/layout/", { layout: "time:41 text=b" }));
  await expect(tool.getByRole("alert")).toContainText("integer, hex, base62");
  await page.goto(linkTo("./he/layout/", { layout: "node:8:seed node:8:seed" }));
  await expect(tool.getByRole("alert")).toContainText('"seed"');
});

test("Back, Forward, reload and another language keep both tabs' work", async ({ page }) => {
  const tool = await openTool(page, "./layout/");
  await layoutBox(tool).fill(ORDERS);
  await textbox(tool, "Read an ID").fill(ORDER);
  await tab(tool, "Work it out").click();
  await pairsBox(tool).fill(PAIRS.join("\n"));
  await tab(tool, "Describe it").click();

  await tool.getByRole("link", { name: "Inspect an ID" }).click();
  await expect(tool.getByRole("heading", { name: "Custom ID" })).toBeVisible();
  await page.goBack();
  await expect(layoutBox(tool)).toHaveValue(ORDERS);
  await page.goForward();
  await expect(fact(tool, "Time (UTC)")).toHaveText(ORDER_TIME);
  await page.goBack();
  await page.reload();
  await expect(fieldValue(tool, "shard")).toHaveText("300");

  await page.locator("a[hreflang=hi]").click();
  await expect(textbox(tool, "लेआउट")).toHaveValue(ORDERS);
  await tool.getByRole("tab").last().click();
  await expect(tool.locator("textarea")).toHaveValue(PAIRS.join("\n"));
  expect(page.url()).not.toContain("#");
});

test("the layout goes on to the generator", async ({ page }) => {
  const tool = await open(page, ORDERS.replace("ord_", "a&b+"));
  await tool.getByRole("link", { name: "Generate a list" }).click();
  await expect(page).toHaveURL(/generate/);
  await expect(newIds(tool).first()).toHaveText(/^a&b\+\w{11}$/);
});

test("as a widget it takes a line, reports, and links away in a new tab", async ({
  page,
  serve,
  serveHost,
}) => {
  const site = await serve();
  const host = await serveHost({
    "/": `<!doctype html><title>Host</title><script type="module" src="${site.url}widget.js"></script>
      <idloupe-tool tool="layout" value="${ORDERS}"></idloupe-tool>`,
  });
  const tool = await openTool(page, host.url);
  const latest = await hearResults(page);
  await textbox(tool, "Read an ID").fill(ORDER);
  await expect.poll(latest).toMatchObject({
    task: "design",
    design: { machineBits: 12 },
    reading: { time: { iso: ORDER_TIME } },
  });
  const link = tool.getByRole("link", { name: "Generate a list" });
  await expect(link).toHaveAttribute("target", "_blank");
  await expect(link).toHaveAttribute(
    "href",
    linkTo(`${site.url}generate/`, { format: "custom", layout: ORDERS }),
  );
});
