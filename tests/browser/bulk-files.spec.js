import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import {
  BYTE_ORDER_MARK,
  checkbox,
  dropFile,
  dropFiles,
  dropOn,
  heading,
  menu,
  newCells,
  rowsOf,
  saved,
  stall,
  tab,
} from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import { objectId, ULID, ULID_TIME } from "./support/samples.js";
import { button } from "./support/tools.js";

test.use({ address: "./bulk/" });

const digest = (text) => createHash("sha256").update(text).digest("hex");

test("two dropped logs are both scanned, with their lines numbered through", async ({ tool }) => {
  // The first has no last line end, so joining the two would spoil both IDs.
  const logs = { "a.log": `start\n${ULID}`, "b.log.gz": gzipSync(`${objectId(0)}\n${ULID}\n`) };
  await dropFiles(tool.locator(".file-picker"), logs);
  await expect(rowsOf(tool).locator("td:last-child")).toHaveText(["2, 4", "3"]);
  await expect(tool).toContainText("b.log.gz starts at line 3");
});

test("a ZIP archive is named as one, with no advice on encodings or formats", async ({ tool }) => {
  await dropOn(tool, "logs.zip", Buffer.from("504b0304140000000800ff", "hex"));
  await expect(tool.getByRole("alert")).toHaveText(/^logs.zip: This is a ZIP archive/);
  await expect(heading(tool)).toHaveCount(0);
});

test("a file dropped on a result is loaded, on every tab", async ({ tool, context }) => {
  await button(tool, "Try a sample").click();
  await dropFile(heading(tool), "one.log", ULID);
  await expect(heading(tool)).toHaveText("1 ID");

  await tab(tool, "Add a column").click();
  await button(tool, "Try a sample").click();
  await dropFile(heading(tool), "one.csv", ULID);
  await expect(newCells(tool)).toHaveText([ULID_TIME]);

  await tab(tool, "Time range").click();
  await dropFile(tool.locator(".query"), "two.log", `${ULID} ${objectId(0)}`);
  await expect(heading(tool)).toHaveText("2 IDs");
  expect(context.pages()).toHaveLength(1);
});

test("a double-click cancels, and Run again saves the span that is on show", async ({
  tool,
  page,
}) => {
  const ids = Array.from({ length: 6000 }, (_, second) => objectId(second));
  await dropOn(tool, "app.log", ids.join("\n"));
  // The first download starts the worker that the second will wait for.
  await saved(tool, "Download JSON");
  await Promise.all(page.workers().map(stall));

  await button(tool, "Download JSON").click();
  await button(tool, "Cancel").dblclick();
  await expect(button(tool, "Run again")).toBeVisible();
  await tool.getByRole("slider", { name: "To" }).press("Home");
  const { text } = await saved(tool, "Run again");
  expect(JSON.parse(text).map(({ id }) => id)).toEqual(ids.slice(0, 300));
});

test.describe("a table", () => {
  test.beforeEach(({ tool }) => tab(tool, "Add a column").click());

  test("is chosen among several that were dropped", async ({ tool }) => {
    await dropFiles(tool.locator(".file-picker"), { "a.csv": objectId(0), "b.csv": ULID });
    await expect(tool.getByRole("alert")).toContainText("one table at a time");
    await button(tool, "b.csv").click();
    await expect(newCells(tool)).toHaveText([ULID_TIME]);
  });

  test("that would lose characters is not saved until the user agrees", async ({ tool }) => {
    const table = Buffer.from(`id,name,sum\n${ULID},José,=1\n`, "latin1");
    await dropOn(tool, "excel.csv", table);
    await expect(button(tool, "Download CSV")).toBeDisabled();
    await expect(button(tool, "Download exact CSV")).toHaveCount(0);
    await expect(tool.getByRole("alert")).toContainText(/Excel saves.*Windows-1252/);
    await checkbox(tool, "download it anyway").check();
    expect((await saved(tool, "Download exact CSV")).text).toContain("Jos\ufffd");

    await dropOn(tool, "another.csv", table);
    await expect(button(tool, "Download CSV")).toBeDisabled();
    await menu(tool, "File encoding").selectOption("Windows-1252");
    expect((await saved(tool, "Download CSV")).text).toContain("José");
  });

  test("keeps its byte-order mark in the exact file, and has only one in the other", async ({
    tool,
  }) => {
    const table = `${BYTE_ORDER_MARK}id,sum\n${ULID},=1\n`;
    const widened = (guard) =>
      `${BYTE_ORDER_MARK}id,id_time,sum\n${ULID},${ULID_TIME},${guard}=1\n`;
    for (const [name, content] of [
      ["8.csv", table],
      ["16.csv", Buffer.from(table, "utf16le")],
      ["8.csv.gz", gzipSync(table)],
      ["16be.csv.gz", gzipSync(Buffer.from(table, "utf16le").swap16())],
    ]) {
      await dropOn(tool, name, content);
      expect((await saved(tool, "Download exact CSV")).text, name).toBe(widened(""));
      expect((await saved(tool, "Download CSV")).text, name).toBe(widened("'"));
    }
  });

  test("whose gzip is cut short gives no download", async ({ tool }) => {
    const whole = gzipSync(
      Array.from({ length: 50_000 }, (_, second) => objectId(second)).join("\n"),
    );
    await dropOn(tool, "cut.csv.gz", whole.subarray(0, whole.length / 2));
    await expect(tool.getByRole("alert")).toContainText("could not be unpacked to its end");
    await expect(heading(tool)).toHaveCount(0);
  });

  test("that the browser has no room for gives no download", async ({ tool, page }) => {
    // How a browser reports a Blob that it could not store.
    await page.evaluate(() => {
      Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotReadableError"));
    });
    await button(tool, "Try a sample").click();
    await expect(tool.getByRole("alert")).toContainText("no room to hold the result");
    await expect(heading(tool)).toHaveCount(0);
  });

  test("of megabytes, with a formula here and there, is whole in both files", async ({ tool }) => {
    const note = "ש😀é".repeat(250);
    const table = (head, cells, guard) =>
      `${head},note\n${Array.from({ length: 6000 }, (_, i) => `${cells},${i % 2500 === 300 ? `${guard}=` : ""}${i}${note}\n`).join("")}`;
    await dropOn(tool, "long.csv", table("id", ULID, ""));
    await expect(heading(tool)).toContainText("6,000 rows", { timeout: 60_000 });

    const widened = (guard) => table("id,id_time", `${ULID},${ULID_TIME}`, guard);
    expect(digest((await saved(tool, "Download exact CSV")).text)).toBe(digest(widened("")));
    expect(digest((await saved(tool, "Download CSV")).text)).toBe(
      digest(BYTE_ORDER_MARK + widened("'")),
    );
  });

  test("of UTF-16 past 64 MiB is streamed whole, while the page lists only its start", async ({
    tool,
  }) => {
    const note = "é".repeat(1650);
    const rows = (good, bad) =>
      `${good},${note}\n`.repeat(10_200) + `${bad},${note}\n`.repeat(10_200);
    const table = Buffer.from(`${BYTE_ORDER_MARK}id,note\n${rows(ULID, "none")}`, "utf16le");
    expect(table.length).toBeGreaterThan(64 * 2 ** 20);
    await dropOn(tool, "large.csv", table);
    await expect(heading(tool)).toHaveText("20,400 rows · 10,200 bad cells", { timeout: 60_000 });
    await expect(tool).toContainText("The page lists the first 10,000 of 20,400");
    await checkbox(tool, "List only bad cells").check();
    await expect(tool).toContainText("The page lists the first 10,000 of 10,200");
    await expect(rowsOf(tool).first()).toContainText("10202");

    const expected = `${BYTE_ORDER_MARK}id,id_time,note\n${rows(`${ULID},${ULID_TIME}`, "none,")}`;
    expect(digest((await saved(tool, "Download CSV")).text)).toBe(digest(expected));
  });
});
