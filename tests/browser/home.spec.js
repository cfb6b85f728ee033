import { version } from "uuid";
import { expect, test } from "./support/fixtures.js";
import { say } from "./support/flows.js";
import { button, copied, fact, newIds, openTool, textbox, ULID } from "./support/tools.js";

test("a paste is answered at once, and leads on to the inspector", async ({ page }) => {
  const tool = await openTool(page, "./");
  await textbox(tool, "Paste any ID").fill('ObjectId("507c7f79bcf86cd7994f6c0e")');
  await expect(fact(tool, "Time (UTC)")).toContainText("2012-10-15T21:26:17");
  expect(new URL(page.url()).hash).toBe("");

  await tool.getByRole("link", { name: "See its bits and every other form" }).click();
  await expect(page).toHaveURL(/\/inspect\/#id=/);
  await expect(textbox(tool, "Paste any ID")).toHaveValue('ObjectId("507c7f79bcf86cd7994f6c0e")');
});

test("offers fresh IDs to copy, and new ones on request", async ({ page }) => {
  const tool = await openTool(page, "./");
  expect(version(await copied(button(tool, "Copy UUID v4")))).toBe(4);
  expect(version(await copied(button(tool, "Copy UUID v7")))).toBe(7);
  const first = await copied(button(tool, "Copy ULID"));
  expect(first).toMatch(ULID);
  await button(tool, "Make new ones").click();
  await expect(fact(tool, "ULID")).not.toHaveText(first);
});

test("leads by the job, to the place where each task is done", async ({ page }) => {
  const tool = await openTool(page, "./hi/");
  const jobs = ["read", "make", "file"].map((job) => say(`home.${job}`, "hi"));
  await expect(tool.getByRole("heading", { level: 2 })).toHaveText(jobs);
  for (const [task, tab] of [
    ["scan", "scan.title"],
    ["column", "column.title"],
    ["range", "range.title"],
    ["discover", "layout.tab.discover"],
  ]) {
    await tool.getByRole("link", { name: say(`home.${task}`, "hi") }).click();
    await expect(tool.getByRole("tab", { selected: true })).toHaveText(say(tab, "hi"));
    await page.goBack();
  }
});

test("a fresh ID's name leads to the generator, set to make more of it", async ({ page }) => {
  const tool = await openTool(page, "./");
  await tool.getByRole("link", { name: "TypeID", exact: true }).click();
  await expect(newIds(tool).first()).toHaveText(/^user_\w{26}$/);
  await page.goBack();
  await tool.getByRole("link", { name: "UUID v7", exact: true }).click();
  expect(version(await newIds(tool).first().innerText())).toBe(7);
});

test("folds away fresh IDs of the other formats, which read back as such", async ({ page }) => {
  const tool = await openTool(page, "./");
  await expect(fact(tool, "SCRU128")).toBeHidden();
  await tool.getByText("More formats").click();
  await textbox(tool, "Paste any ID").fill(await copied(button(tool, "Copy SCRU128")));
  await expect(tool.locator(".reading h2")).toHaveText("SCRU128");
});
