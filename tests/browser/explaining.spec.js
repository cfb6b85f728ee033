// The page says why there is no link, what is wrong now, and what a box holds unseen.

import { saved } from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import { flows, inputOf, say, tryTool } from "./support/flows.js";
import { pathOf } from "./support/site.js";
import { button, copied, openTool, textbox } from "./support/tools.js";

test("a link has at most 20,000 characters of its own, or the page says why there is none", async ({
  page,
}) => {
  const tool = await openTool(page, "./base62/");
  const box = inputOf(page, "base62");
  const room = 20_000 - `${page.url()}#text=`.length;
  await box.fill("a".repeat(room));
  expect(await copied(button(tool, "Copy link"))).toHaveLength(20_000);
  for (const text of ["a".repeat(room + 1), "a".repeat(21_000), "א".repeat(15_000)]) {
    await box.fill(text);
    await expect(tool.getByText("No link: it would be longer than 20,000")).toBeVisible();
    await expect(button(tool, "Copy link")).toHaveCount(0);
  }
});

test("a log with a secret has no link, and the page says why", async ({ page }) => {
  const tool = await openTool(page, "./bulk/");
  await inputOf(page, "bulk").fill(`${flows.bulk.input} sk_live_Qx7Tb2LmZp9KdA`);
  await expect(tool.getByText(say("noLink.secret"))).toBeVisible();
});

test("a scan's bad zone is heard, and its errors go when it is corrected", async ({ page }) => {
  const tool = await openTool(page, "./bulk/");
  await tryTool(page, "bulk");
  const zone = tool.getByRole("combobox", { name: say("option.zone") });
  await zone.fill("Asia/Nowhere");
  await expect(tool.getByRole("status")).toContainText("Asia/Nowhere");
  await button(tool, say("csv.download")).click();
  await expect(tool.getByRole("alert")).toHaveCount(2);
  await zone.fill("Asia/Kolkata");
  await expect(tool.getByRole("alert")).toHaveCount(0);
  await expect(tool.getByRole("status")).toHaveText("");
  expect((await saved(tool, say("csv.download"))).text).toContain("17:30:00.000+05:30");
});

for (const [name, bad] of Object.entries({ ulid: "01!", layout: "12x", generate: "aa" })) {
  test(`on ${name}, an error takes the place of the success that was announced`, async ({
    page,
  }) => {
    const tool = await openTool(
      page,
      name === "generate" ? "./generate/#format=nanoid" : pathOf(name),
    );
    const status = tool.getByRole("status");
    await tryTool(page, name);
    const success = await status.textContent();
    await inputOf(page, name).fill(bad);
    await expect(status).toHaveText(
      await tool.getByRole("alert").locator("p").first().textContent(),
    );
    await tryTool(page, name);
    await expect(status).toHaveText(success);
  });
}

for (const [address, label] of [
  ["./base62/#kind=integer&keyed=true", "Secret"],
  ["./bulk/#tab=column&add=encode&text=id%0A1", "Secret"],
  ["./bulk/#tab=column&add=id&repeatable=true&text=id%0A1", "Secret"],
  ["./inspect/#from=hashids", "Salt"],
  ["./uuid/#tab=generate&kind=v5", "Name"],
]) {
  test(`${label} on ${address} points out a space at its edge`, async ({ page }) => {
    const box = textbox(await openTool(page, address), label);
    const hint = new RegExp(say("input.space"));
    for (const text of ["a long, long secret ", " a long, long secret", "a long secret\u200f"]) {
      await box.fill(text);
      await expect(box).toHaveAccessibleDescription(hint);
    }
    await box.fill("a long, long secret");
    await expect(box).not.toHaveAccessibleDescription(hint);
  });
}

test("a Hashids salt says that links hold it, as they do", async ({ page }) => {
  const tool = await openTool(page, "./inspect/#id=NkK9&from=hashids");
  await textbox(tool, "Salt").fill("this is my salt");
  await expect(textbox(tool, "Salt")).toHaveAccessibleDescription(say("input.saltInLinks"));
  expect(await copied(button(tool, "Copy link"))).toContain("salt=this%20is%20my%20salt");
});
