// Errors speak the page's words, in every language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { say } from "./support/flows.js";
import { languages, pathOf, projectRoot } from "./support/site.js";
import { newIds, openTool, textbox } from "./support/tools.js";

const source = (path) => readFileSync(join(projectRoot, path), "utf8");

/** A tool, a link that it refuses, and the label of the control to blame. */
const REFUSED = [
  ["ulid", "seed=42", "generate.time"],
  ["ulid", "seed=-1&time=2026-01-15", "generate.seed"],
  ["ulid", "time=soon", "generate.time"],
  ["uuid", "tab=generate&kind=v5&namespace=own&ownNamespace=x", "uuid.namespaceUuid"],
  ["uuid", "tab=generate&kind=v8&bytes=00", "uuid.bytes"],
  ["inspect", "id=175928847299117063&epoch=soon", "inspect.epoch"],
  ["inspect", "id=abc&from=nanoid&size=9999", "inspect.size"],
  ["base62", "text=hi&alphabet=own&digits=aa", "base62.digits"],
];

for (const language of languages) {
  test(`an error names and marks its control, and no other: ${language}`, async ({ page }) => {
    for (const [name, link, control] of REFUSED) {
      const tool = await openTool(page, `${pathOf(name, language)}#${link}`);
      const label = say(control, language);
      await expect(tool.getByRole("alert"), link).toContainText(label);
      await expect(tool.getByRole("alert"), link).not.toContainText(/option|bigint|random|\^/);
      await expect(textbox(tool, label), link).toHaveAttribute("aria-invalid", "true");
      await expect(tool.locator("[aria-invalid]"), link).toHaveCount(1);
    }
  });

  test(`a value in a note goes by its label: ${language}`, async ({ page }) => {
    const uuid = "919108f7-52d1-4320-cbac-f847db4148a8";
    const tool = await openTool(page, `${pathOf("uuid", language)}#id=${uuid}`);
    await expect(tool.locator("ul.notice")).toContainText(say("variant.microsoft", language));
  });
}

test("every message that speaks of the API, and each of the loader's, is reworded", () => {
  const reworded = JSON.parse(source("site/messages/en/problems.json"));
  const keysIn = (path, pattern) => [...source(path).matchAll(pattern)].map(([, key]) => key);
  const keysInPackage = (folder, pattern) =>
    readdirSync(new URL(`../../${folder}`, import.meta.url))
      .filter((file) => !file.endsWith("_test.go"))
      .flatMap((file) => keysIn(`${folder}/${file}`, pattern));
  const apiTalk = /"(\w+)", ["`].*(bigint|\[\w+: |\[from\])/gi;
  // Only a mistake in the site's own code could raise these. They get `problem.unexpected`.
  const bugs = ["not_initialized", "bad_init", "not_a_function", "reentered", "inexact_id"];
  const loader = keysIn("wasm/js/errors.ts", /^ {2}(\w+): \[/gm);
  const errors = [...keysInPackage("pkg/iderr", apiTalk), ...loader];
  const keys = [
    ...keysInPackage("pkg/note", apiTalk).map((key) => `note.${key}`),
    ...errors.filter((key) => !bugs.includes(key)).map((key) => `problem.${key}`),
  ];
  expect(keys).toEqual(expect.arrayContaining(["problem.may_be_ulid", "problem.crashed"]));
  expect(keys.filter((key) => !(key in reworded))).toEqual([]);
});

test("an English error agrees with its figures", async ({ page }) => {
  for (const [link, text] of [
    ["inspect/#from=objectid&id=5", "1 character; an ObjectId has 24"],
    ["uuid/#tab=generate&kind=v8&bytes=00", "1 byte; a UUID"],
  ]) {
    await expect((await openTool(page, `./${link}`)).getByRole("alert")).toContainText(text);
  }
});

test("a URN keeps its hyphens, so the page does not offer to drop them", async ({ page }) => {
  const tool = await openTool(page, "./uuid/#tab=generate&wrap=urn&noHyphens=true");
  await expect(newIds(tool).first()).toHaveText(/^urn:uuid:\w{8}-/);
  await expect(tool.getByRole("checkbox", { name: say("uuid.noHyphens") })).toHaveCount(0);
});

test("Devanagari digits count in a count, a time and a seed", async ({ page }) => {
  const tool = await openTool(page, "./uuid/#tab=generate&kind=v7&seed=४२");
  await textbox(tool, "Time").fill("२०२६-०१-१५T१२:००:००Z");
  await textbox(tool, "Count").fill("२");
  await expect(newIds(tool)).toHaveText(["019bc186-de00-7716-a104-d9866d113a7e", /^019bc186/]);
});

test("the bit table gives each field's role at 360 px", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const table = (await openTool(page, "./hi/uuid/")).locator(".field-table");
  const role = table.getByText(say("role.time", "hi"), { exact: true });
  await expect(role.filter({ visible: true })).toHaveCount(1);
  const { x, width } = await table.boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
});

test("digits stay after the Hebrew name before them, in an error", async ({ page }) => {
  const tool = await openTool(page, `./he/ulid/#time=${encodeURIComponent("דנה 550e8400")}`);
  const value = tool.getByRole("alert").locator("bdi[dir=ltr]");
  const [name, digits] = await value.evaluate((quoted) => {
    const texts = document.createTreeWalker(quoted, NodeFilter.SHOW_TEXT);
    const lefts = [];
    while (texts.nextNode()) {
      const at = texts.currentNode.data.search(/[ד5]/);
      if (at < 0) continue;
      const range = new Range();
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      lefts.push(range.getBoundingClientRect().left);
    }
    return lefts;
  });
  expect(digits).toBeGreaterThan(name);
});
