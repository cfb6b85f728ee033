import { decodeTime } from "ulid";
import {
  BYTE_ORDER_MARK,
  dropFiles,
  dropOn,
  heading,
  hearResults,
  menu,
  newCells,
  paste,
  rowsOf,
  saved,
  stall,
} from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import { ULID, ULID_TIME, V7 } from "./support/samples.js";
import { button, copied, MARKUP, radio, textbox } from "./support/tools.js";

const V7_TIME = "2022-02-22T19:22:22.000Z";

const ORDERS = `n;order;customer\r\n1;${V7};Zoë\r\n\r\n2;${ULID};"Müller; Söhne"\r\n`;
const ORDERS_WITH_TIME = `${BYTE_ORDER_MARK}n;order;order_time;customer\r
1;${V7};${V7_TIME};Zoë\r
\r
2;${ULID};${ULID_TIME};"Müller; Söhne"\r
`;

const openOptions = (tool) => tool.getByText(/^How to read the/).click();

test.use({ address: "./bulk/#tab=column" });

for (const [encoding, bytes] of [
  ["UTF-8", ORDERS],
  ["UTF-8 with a mark", BYTE_ORDER_MARK + ORDERS],
  ["UTF-16 with a mark", Buffer.from(BYTE_ORDER_MARK + ORDERS, "utf16le")],
]) {
  test(`a dropped CSV in ${encoding} gains a column and nothing else`, async ({ tool }) => {
    await dropOn(tool, "orders.csv", bytes);
    const expected = { name: "orders-time.csv", text: ORDERS_WITH_TIME };
    expect(await saved(tool, "Download CSV")).toEqual(expected);
    await expect(tool.getByRole("alert")).toHaveCount(0);
    await expect(button(tool, "Download exact CSV")).toHaveCount(0);
  });
}

test("Windows-1252 is not guessed: the page names the line and points at the choice", async ({
  tool,
}) => {
  await dropOn(tool, "orders.csv", Buffer.from(ORDERS, "latin1"));
  await expect(tool.getByRole("alert")).toContainText("could not be read, first on line 2");
  await button(tool, "Choose the encoding").click();
  await expect(menu(tool, "File encoding")).toBeFocused();
  await menu(tool, "File encoding").selectOption("Windows-1252");
  await expect(tool.getByRole("alert")).toHaveCount(0);
  expect((await saved(tool, "Download CSV")).text).toBe(ORDERS_WITH_TIME);
});

test("formulas and markup stay text, and the exact file is offered", async ({ tool }) => {
  await dropOn(tool, "t.tsv", `id\t${MARKUP}\n${V7}\t=1+1\n${MARKUP}\t@SUM(A1)\n`);
  await expect(tool).toContainText("2 cells could run as formulas");
  await expect(tool.getByRole("columnheader", { name: MARKUP })).toBeVisible();
  await expect(rowsOf(tool).last()).toContainText(MARKUP);
  await expect(tool.locator("img")).toHaveCount(0);

  const table = (guard) =>
    `id\tid_time\t${MARKUP}\n${V7}\t${V7_TIME}\t${guard}=1+1\n${MARKUP}\t\t${guard}@SUM(A1)\n`;
  expect((await saved(tool, "Download CSV")).text).toBe(BYTE_ORDER_MARK + table("'"));
  const exact = { name: "t-time-exact.csv", text: table("") };
  expect(await saved(tool, "Download exact CSV")).toEqual(exact);
});

test("both files of a long table are whole, wherever its guarded cells lie", async ({ tool }) => {
  const hasFormula = (n) => n === 3000 || (n > 20_000 && n < 21_000);
  const table = (guard, title, time) => {
    const row = (_, n) => `${hasFormula(n) ? `${guard}=1+1` : `שם ${n}`},${V7}${time}\n`;
    return `${guard}=שם+1,id${title}\n${Array.from({ length: 30_000 }, row).join("")}`;
  };
  await dropOn(tool, "long.csv", table("", "", ""));
  const widened = (guard) => table(guard, ",id_time", `,${V7_TIME}`);
  expect((await saved(tool, "Download CSV")).text).toBe(BYTE_ORDER_MARK + widened("'"));
  expect((await saved(tool, "Download exact CSV")).text).toBe(widened(""));
});

test("bad cells are listed with their line and cause", async ({ tool, page }) => {
  const latestResult = await hearResults(page);
  await paste(tool, ["id", V7, ULID.slice(1), "", "1.05012E+18", ULID].join("\n"));
  await expect(heading(tool)).toHaveText("4 rows · 2 bad cells");
  await tool.getByRole("checkbox", { name: "List only bad cells" }).check();
  await expect(rowsOf(tool)).toHaveText([/^\s*3\s.*25 characters/s, /^\s*5\s.*has rounded/s]);
  expect(await copied(button(tool, "Copy new column"))).toBe(`${V7_TIME}\n\n\n\n${ULID_TIME}`);

  const { rows, ...counts } = await latestResult();
  expect(counts).toEqual({ task: "column", count: 4, badCells: 2, guardedCells: 0 });
  expect(rows[0]).toEqual({ line: 2, cell: V7, added: V7_TIME });
});

test("another form takes its prefix, its version and a header", async ({ tool }) => {
  await paste(tool, "id\n01890a5d-ac96-774b-bcce-b302099a8057\n");
  await radio(tool, "Other form").check();
  await menu(tool, "Convert to").selectOption("TypeID");
  await textbox(tool, "Prefix").fill("user");
  await textbox(tool, "New column's header").fill("key");
  expect(await saved(tool, "Download CSV")).toEqual({
    name: "table-typeid.csv",
    text: `${BYTE_ORDER_MARK}id,key\n01890a5d-ac96-774b-bcce-b302099a8057,user_01h455vb4pex5vsknk084sn02q\n`,
  });

  await paste(tool, "C232AB00-9414-11EC-B3C8-9F6BDECED846");
  await menu(tool, "Convert to").selectOption("UUID");
  await menu(tool, "Version").selectOption("v1 to v6");
  await expect(newCells(tool)).toHaveText(["1ec9414c-232a-6b00-b3c8-9f6bdeced846"]);
});

test("a UUID that holds a ULID gives its time only when told so", async ({ tool }) => {
  await paste(tool, "0190b7f8-bb85-82b5-c942-8533325b988a");
  await expect(newCells(tool)).toHaveText([/holds no time/]);
  await openOptions(tool);
  await tool.getByRole("checkbox", { name: "These UUIDs hold ULIDs" }).check();
  await expect(newCells(tool)).toHaveText(["2024-07-15T19:57:29.861Z"]);
});

test("ambiguous IDs ask for their dialect or their form", async ({ tool }) => {
  await paste(tool, "n,message\n1,175928847299117063\n");
  await button(tool, "Discord").click();
  await expect(newCells(tool)).toHaveText(["2016-04-30T11:18:25.796Z"]);
  await expect(menu(tool, "Snowflake dialect")).toBeFocused();

  await menu(tool, "Snowflake dialect").selectOption("None");
  await paste(tool, "Ty5nvoPB6GKQ9YZdPvfwJ9");
  await radio(tool, "Other form").check();
  await menu(tool, "Convert to").selectOption("UUID");
  await button(tool, "Base57 (ShortUUID)").click();
  await expect(newCells(tool)).toHaveText(["91f10722-c263-4752-9ecf-53fde67c4028"]);
});

test("dates ask for their order, then get IDs that keep the rows' order", async ({ tool }) => {
  await dropOn(tool, "users.csv", `name,joined\n${"Ada,04/05/2024\n".repeat(20)}`);
  await radio(tool, "IDs for dates").check();
  await menu(tool, "Format").selectOption("ULID");
  await expect(tool.getByRole("alert")).toContainText("04/05/2024");
  await button(tool, "Day first").click();
  await expect(tool).toContainText("A date without a zone was read as UTC");

  const [header, ...lines] = (await saved(tool, "Download CSV")).text.trim().split("\n");
  const ids = lines.map((line) => line.split(",")[2]);
  expect(header).toBe("name,joined,joined_ulid");
  expect(ids.map((id) => decodeTime(id))).toEqual(Array(20).fill(Date.UTC(2024, 4, 4)));
  expect([...new Set(ids)].sort()).toEqual(ids);

  // The answer was about that file. The next one settles the other order.
  await dropOn(tool, "orders.csv", "placed\n04/05/2024\n04/25/2024\n");
  await expect(heading(tool)).toHaveText("2 rows");
  await expect(tool).toContainText("Dates were read month first");
});

test("a copied cell that starts like a formula stays text", async ({ tool }) => {
  await paste(tool, "user_id\n1");
  await radio(tool, "Parent's new key").check();
  await dropFiles(tool.locator(".parent .file-picker"), { "users.csv": "id,new\n1,=1+1" });
  await expect(newCells(tool)).toHaveText(["=1+1"]);
  expect(await copied(button(tool, "Copy new column"))).toBe("'=1+1");
});

test("the column, the separator and the header can be chosen", async ({ tool }) => {
  await paste(tool, `${V7}|${ULID}\n${V7}|${ULID}\n`);
  await expect(newCells(tool)).toHaveText([V7_TIME, V7_TIME]);
  await menu(tool, "Column to read").selectOption("Column 2");
  await expect(newCells(tool)).toHaveText([ULID_TIME, ULID_TIME]);
  await menu(tool, "First row").selectOption("Header");
  await expect(newCells(tool)).toHaveText([ULID_TIME]);
  await menu(tool, "Separator").selectOption("Comma");
  await expect(heading(tool)).toHaveText("1 row · 1 bad cell");
});

test("a header that was taken for a title can be put back", async ({ tool }) => {
  await paste(tool, `Order key\nunknown\n${V7}\n`);
  await expect(heading(tool)).toHaveText("1 row");
  await tool.getByRole("checkbox", { name: "it has no title" }).check();
  await expect(heading(tool)).toHaveText("2 rows · 1 bad cell");
});

test("a broken file, an empty one and a ZIP archive each name their cause", async ({ tool }) => {
  for (const [name, content, cause] of [
    ["open.csv", `id,note\n${V7},ok\n${V7},"never closed\n`, /line 3/],
    ["empty.csv", "", /no rows/],
    ["book.ods", "PK\x03\x04\x14\x00", /book.ods: This is a ZIP archive.*save it as CSV/],
  ]) {
    await dropOn(tool, name, content);
    await expect(tool.getByRole("alert")).toHaveText(cause);
    await expect(heading(tool)).toHaveCount(0);
  }
});

test("a long table runs in a worker, and is still there after Cancel", async ({ tool, page }) => {
  const numbers = Array.from({ length: 5000 }, (_, index) => index);
  const started = page.waitForEvent("worker");
  await dropOn(tool, "long.csv", `n,id\n${numbers.map((n) => `${n},${V7}\n`).join("")}`);
  await tool.getByRole("group", { name: "Rows with the new column" }).press("End");
  await expect(rowsOf(tool).last().getByRole("cell")).toHaveText(["5001", V7, V7_TIME]);

  const worker = await started;
  await stall(worker);
  await radio(tool, "Other form").check();
  await Promise.all([worker.waitForEvent("close"), button(tool, "Cancel").click()]);
  await button(tool, "Run again").click();
  const rows = numbers.map((n) => `${n},${V7},01FWHE4YDGFK1SHH6W1G60EECF\n`).join("");
  expect((await saved(tool, "Download CSV")).text).toBe(`${BYTE_ORDER_MARK}n,id,id_ulid\n${rows}`);
});
