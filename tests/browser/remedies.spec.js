// A refusal to make IDs comes with a way on.

import { decodeTime } from "ulid";
import { expect, test } from "./support/fixtures.js";
import { button, newIds, openTool, textbox } from "./support/tools.js";

test("too many IDs at one time: says how many fit, and makes those", async ({ page }) => {
  const link = "./generate/#format=snowflake&machine=1&count=5000&time=2025-01-01";
  const tool = await openTool(page, link);
  await expect(tool.getByRole("alert")).toContainText("room for only 4,096 more");
  await expect(textbox(tool, "Count")).toHaveAttribute("aria-invalid", "true");

  await button(tool, "Make 4,096").click();
  await expect(newIds(tool)).toHaveCount(50);
  await expect(textbox(tool, "Count")).toHaveValue("4096");
  await expect(textbox(tool, "Count")).toBeFocused();

  await button(tool, "Generate").click();
  await expect(tool.getByRole("alert")).toContainText("choose another time");
});

for (const [order, time] of [
  [/^Day/, "2026-04-03T00:00:00+05:30"],
  [/^Month/, "2026-03-04T00:00:00+05:30"],
]) {
  test(`a date that reads two ways is settled by a button: ${time}`, async ({ page }) => {
    const tool = await openTool(page, "./ulid/#time=03/04/2026&timeZone=Asia/Kolkata");
    await tool.getByRole("button", { name: order }).click();
    expect(decodeTime(await newIds(tool).first().innerText())).toBe(Date.parse(time));
    await expect(tool.getByRole("alert")).toHaveCount(0);
  });
}
