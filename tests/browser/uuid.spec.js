import { version } from "uuid";
import { expect, test } from "./support/fixtures.js";
import { button, copied, fact, MARKUP, newIds, openTool, radio, textbox } from "./support/tools.js";

const V1 = "C232AB00-9414-11EC-B3C8-9F6BDECED846";
const steps = (tool) => tool.locator(".working p");

async function openTab(page, name) {
  const tool = await openTool(page, "./uuid/");
  await tool.getByRole("tab", { name }).click();
  return tool;
}

test("opens on a worked v7, with every bit and the working", async ({ page }) => {
  const tool = await openTool(page, "./uuid/");
  await expect(fact(tool, "Canonical form")).toHaveText("017f22e2-79b0-7cc3-98c4-dc0c0c07398f");
  await expect(fact(tool, "Time (UTC)")).toHaveText("2022-02-22T19:22:22.000Z");
  await expect(fact(tool, "Unix milliseconds")).toHaveText("1645557742000");

  await expect(tool.getByText("It can also be read")).toBeHidden();

  const bits = await tool.locator(".bits .digits").allTextContents();
  expect(bits.join("")).toBe(0x017f22e279b07cc398c4dc0c0c07398fn.toString(2).padStart(128, "0"));
  await expect(tool.locator(".bits .name")).toHaveText([
    "unix_ts_ms",
    "unix_ts_ms",
    "ver",
    "rand_a",
    "var",
    "rand_b",
    "rand_b",
  ]);
  await expect(steps(tool)).toContainText([
    "017f22e2-79b0-7cc3-98c4-dc0c0c07398f",
    "Octet 8 is 0x98, or 10011000 in binary. It starts with 10, so the variant is RFC 9562.",
    "Octet 6 is 0x7c, or 01111100 in binary. It starts with 0111, so the version is 7",
    "1645557742000 ms since 1 January 1970",
    "gives 74 bits",
  ]);
});

test("#id= decodes a v1, and a new fragment is followed", async ({ page }) => {
  const tool = await openTool(page, `./uuid/#id=${V1}`);
  await expect(fact(tool, "Time (UTC)")).toHaveText("2022-02-22T19:22:22.0000000Z");
  await expect(fact(tool, "Clock sequence")).toHaveText("13256");
  await expect(fact(tool, "Node")).toHaveText("9f:6b:de:ce:d8:46");
  await expect(steps(tool).nth(3)).toContainText("138648505420000000 steps of 100 nanoseconds");
  expect(await copied(button(tool, "Copy link"))).toBe(page.url());

  await page.goto("./uuid/#id=919108f7-52d1-4320-9bac-f847db4148a8");
  await expect(fact(tool, "Time")).toHaveText("This ID holds no time");
  await expect(steps(tool).last()).toContainText("gives 122 bits");
});

test("the working covers other variants and Nil, and a second reading is mentioned", async ({
  page,
}) => {
  const tool = await openTool(page, "./uuid/");
  const paste = textbox(tool, "Paste a UUID");
  await paste.fill("00000000-0000-0000-c000-000000000046");
  await expect(steps(tool)).toContainText([
    "starts with 110, so the variant is Microsoft",
    "has none",
  ]);
  await paste.fill("00000000-0000-0000-0000-000000000000");
  await expect(steps(tool).nth(1)).toContainText("Nil UUID");
  await paste.fill("0190b7f8-bb85-82b5-c942-8533325b988a");
  await expect(tool.getByText("It can also be read as ULID")).toBeVisible();
  await paste.fill("P9WB9HUH5iBQNDNAiE4NrV");
  await expect(tool.getByText("It can also be read as UUID v3 · from Base57")).toBeVisible();
  await paste.fill("017F22E2-79B0-7CC3-98C4-DC0C0C07398G");
  await expect(tool.getByRole("alert").locator("mark")).toHaveText("G");
  await expect(steps(tool)).toHaveCount(0);
});

test("the examples agree with their sources, and load with a click", async ({ page }) => {
  const tool = await openTool(page, "./uuid/");
  await button(tool, "Check them all").click();
  await expect(tool.getByText("✓ Agrees")).toHaveCount(10);
  await expect(tool.getByRole("status")).toContainText("10 of 10 agree");

  await button(tool, V1).click();
  await expect(textbox(tool, "Paste a UUID")).toBeFocused();
  await expect(fact(tool, "Clock sequence")).toHaveText("13256");
});

test("makes every version, and Nil and Max", async ({ page }) => {
  const tool = await openTab(page, "Generate");
  for (const wanted of [4, 7, 1, 3, 5, 6, 8]) {
    await radio(tool, `v${wanted}`).check();
    await expect.poll(async () => version(await newIds(tool).textContent())).toBe(wanted);
  }
  await textbox(tool, "Or your own bytes").fill("2489e9ad2ee20e000ec932d5f69181c0");
  await expect(newIds(tool)).toHaveText(["2489e9ad-2ee2-8e00-8ec9-32d5f69181c0"]);
  await radio(tool, "Nil").check();
  await expect(newIds(tool)).toHaveText(["00000000-0000-0000-0000-000000000000"]);
  await radio(tool, "Max").check();
  await expect(newIds(tool)).toHaveText(["ffffffff-ffff-ffff-ffff-ffffffffffff"]);
});

test("hashes a name, in each style", async ({ page }) => {
  const tool = await openTab(page, "Generate");
  await radio(tool, "v5").check();
  await tool.getByRole("combobox", { name: "Namespace" }).selectOption("X.500");
  await textbox(tool, "Name").fill("人");
  await expect(newIds(tool)).toHaveText(["3af28677-8030-59ef-81a6-051ddf226fad"]);
  await radio(tool, "URN").check();
  await expect(newIds(tool)).toHaveText(["urn:uuid:3af28677-8030-59ef-81a6-051ddf226fad"]);
  await radio(tool, "Braces").check();
  await tool.getByLabel("Upper case").check();
  await tool.getByLabel("No hyphens").check();
  await expect(newIds(tool)).toHaveText(["{3AF28677803059EF81A6051DDF226FAD}"]);

  await tool.getByRole("combobox", { name: "Namespace" }).selectOption("Your own");
  await textbox(tool, "Namespace UUID").fill(MARKUP);
  await expect(tool.getByRole("alert")).toContainText(MARKUP);
});

test("a seed gives the same list again, with a warning", async ({ page }) => {
  const tool = await openTab(page, "Generate");
  const warning = tool.getByText("These IDs are guessable");
  await radio(tool, "v7").check();
  await textbox(tool, "Count").fill("3");
  await expect(newIds(tool)).toHaveCount(3);
  await expect(warning).toBeHidden();

  await tool.getByText("Chosen time and seed").click();
  await textbox(tool, "Seed").fill("42");
  await expect(tool.getByRole("alert")).toContainText("“Seed” needs “Time”");
  await textbox(tool, "Time").fill("2026-01-15T12:00:00Z");
  await expect(newIds(tool).first()).toHaveText("019bc186-de00-7716-a104-d9866d113a7e");
  await expect(warning).toBeVisible();

  const list = await newIds(tool).allTextContents();
  await button(tool, "Generate").click();
  expect(await copied(button(tool, "Copy all"))).toBe(list.join("\n"));
});

test("gives collision odds for a typed count, reached by keyboard", async ({ page }) => {
  const tool = await openTool(page, "./uuid/");
  await tool.getByRole("tab", { name: "Decode" }).press("ArrowLeft");
  await expect(tool.getByRole("tab", { name: "Collision odds" })).toBeFocused();
  await textbox(tool, "How many IDs").fill("2.7149e18");
  await expect(tool.getByText("The chance of any repeat")).toContainText("about 50%");
  await expect(fact(tool, "One chance in a billion")).toHaveText("1.03 × 10^14 IDs");
  await radio(tool, "ULID").check();
  await expect(fact(tool, "Even odds")).toHaveText("1.29 × 10^12 IDs");
});
