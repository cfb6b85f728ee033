// What a page draws stays whole and readable: beside Hebrew, and on a phone.

import { paste } from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import { openTool } from "./support/tools.js";

const UUID = "550e8400-e29b-41d4-a716-446655440000";

/** Where each character of `id` is drawn in the copy behind a box, from the left. */
function leftsOf(copy, id) {
  return copy.evaluate((element, id) => {
    const text = [...element.firstElementChild.childNodes].find(({ data }) => data.includes(id));
    return [...id].map((_, index) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(id) + index);
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    });
  }, id);
}

for (const address of ["bulk/", "he/bulk/#tab=column", "audit/", "layout/#tab=discover"]) {
  test(`an ID after a Hebrew name is in one piece: ${address}`, async ({ page }) => {
    const tool = await openTool(page, `./${address}`);
    const box = tool.locator("textarea").first();
    const text = `a1,דנה כהן,${UUID}\n${"another line\n".repeat(30)}`;
    await box.fill(text);
    await expect(box).toHaveValue(text);
    const copy = tool.locator(".copy-behind");
    const lefts = await leftsOf(copy, UUID);
    const steps = lefts.slice(1).map((left, index) => left - lefts[index]);
    for (const step of steps) expect(step).toBeCloseTo(steps[0], 0);

    await box.evaluate((element) => element.scrollTo(0, 40));
    const { y: top } = await box.boundingBox();
    const scrolledBy = async () => top - (await copy.locator("div").boundingBox()).y;
    await expect.poll(scrolledBy).toBeCloseTo(39, 0); // The box has a border of 1 px.

    await box.fill(UUID);
    await expect(copy).toHaveCount(0);
  });
}

test.describe("at 360 px", () => {
  test.use({ viewport: { width: 360, height: 800 } });

  test("the table of formats says which sort by time", async ({ page }) => {
    await page.goto("./formats/");
    const heading = page.getByRole("columnheader", { name: "Sorts by time" });
    await expect(heading).toBeInViewport({ ratio: 1 });
  });

  test("a checkbox keeps its size beside a label of two lines", async ({ page }) => {
    const tool = await openTool(page, "./bulk/#tab=column");
    await paste(tool, `Order key\nunknown\n${UUID}\n`);
    const box = tool.getByRole("checkbox", { name: "it has no title" });
    const { width, height } = await box.boundingBox();
    expect(width).toBeCloseTo(height);
  });

  test("a bit diagram names every field in full", async ({ page }) => {
    for (const link of [
      "inspect/#id=c232ab00-9414-11ec-b3c8-9f6bdeced846",
      "inspect/#id=1260576007467958282",
      "layout/",
    ]) {
      const diagram = (await openTool(page, `./${link}`)).locator(".bits").first();
      await expect(diagram).toBeVisible();
      const unread = await diagram.evaluate(({ children }) => {
        const isLabelled = (run) => {
          const name = run.querySelector(".name");
          if (!name) return false;
          const range = new Range();
          range.selectNodeContents(name);
          return range.getBoundingClientRect().width <= run.getBoundingClientRect().width + 1;
        };
        const runs = [...children];
        const labelled = runs.filter(isLabelled).map(({ title }) => title);
        const isClipped = (run) => run.querySelector(".name") && !isLabelled(run);
        const isUnread = (run) => isClipped(run) || !labelled.includes(run.title);
        return runs.filter(isUnread).map(({ title }) => title);
      });
      expect(unread, link).toEqual([]);
    }
  });
});
