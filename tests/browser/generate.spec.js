import { mariadb, postgresql, sqlite } from "../module/support/databases.js";
import { menu } from "./support/bulk.js";
import { expect, test } from "./support/fixtures.js";
import { say } from "./support/flows.js";
import { linkTo } from "./support/layouts.js";
import { loadModule } from "./support/module.js";
import {
  button,
  copied,
  downloaded,
  fact,
  listed,
  newIds,
  openTool,
  radio,
  textbox,
} from "./support/tools.js";

const open = (page, pairs) => openTool(page, linkTo("./generate/", pairs));
const saved = async (tool) => String((await downloaded(button(tool, "Download"))).bytes);

/** Every control's name and what it holds. */
const settings = (tool) =>
  tool
    .locator("input, select, textarea")
    .evaluateAll((all) =>
      all.map((box) => [
        box.labels[0].textContent.trim(),
        box.type === "radio" || box.type === "checkbox" ? box.checked : box.value,
      ]),
    );

test("makes every format that the module can, with no error", async ({ page }) => {
  const { catalog, isValid } = await loadModule();
  const tool = await openTool(page, "./generate/");
  const names = catalog()
    .formats.filter(({ canMake }) => canMake)
    .map(({ name }) => name);
  const offered = menu(tool, "Format").locator("option");
  expect(await offered.evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    ...names,
    "custom",
  ]);
  for (const name of names) {
    await menu(tool, "Format").selectOption(name);
    const ids = await listed(tool);
    expect(new Set(ids.filter((id) => isValid(name, id))).size, name).toBe(10);
  }
});

test("offers just the options that make a difference", async ({ page }) => {
  const NOT_OPTIONS = /^generator-(format|output|odds.*|timeZone)$/;
  for (const [pairs, expected] of [
    [{ format: "nanoid" }, "count size alphabet"],
    [{ format: "typeid" }, "count prefix time seed"],
    [{ format: "typeid", time: "2024-01-01" }, "count Monotonic prefix time seed"],
    [{ format: "snowflake", dialect: "discord" }, "count dialect machine epoch time"],
    [{ format: "snowflake", dialect: "mastodon" }, "count dialect epoch time"],
    [{ format: "uuid" }, "count version seed case wrap No hyphens"],
    [{ format: "uuid", version: "5" }, "version namespace name case wrap No hyphens"],
    [{ format: "custom", layout: "random:80 text=hex" }, "count layout case"],
    [{ format: "custom", layout: "time:41 node:8 counter:8" }, "count layout machine time"],
  ]) {
    const tool = await open(page, pairs);
    const controls = async () => {
      const names = await tool
        .locator("input, select, textarea")
        .evaluateAll((all) =>
          all.map((box) => box.id || box.name || box.labels[0].textContent.trim()),
        );
      const options = [...new Set(names)].filter((name) => !NOT_OPTIONS.test(name));
      return options.join(" ").replaceAll("generator-", "");
    };
    await expect.poll(controls).toBe(expected);
  }
});

test.describe("a link", () => {
  test("gives the same settings", async ({ page, context }) => {
    const { inspect } = await loadModule();
    const tool = await open(page, { format: "snowflake", dialect: "discord" });
    await textbox(tool, "Count").fill("3");
    await textbox(tool, "Machine").fill("33");
    await textbox(tool, "Own Snowflake epoch").fill("2020-01-01");
    await radio(tool, "SQL").check();
    await menu(tool, "Database").selectOption("mysql");

    const other = await openTool(await context.newPage(), await copied(button(tool, "Copy link")));
    expect(await settings(other)).toEqual(await settings(tool));
    await radio(other, "Lines").check();
    const [id] = await listed(other);
    const [{ fields, time }] = inspect(id, { dialect: "discord", epoch: Date.UTC(2020) });
    expect(fields.slice(1, 3).map(({ value }) => value)).toEqual(["1", "1"]);
    expect(Math.abs(time.unixMs - Date.now())).toBeLessThan(3_600_000);
  });

  test("gives the same list, with a seed", async ({ page, context }) => {
    const { generateMany } = await loadModule();
    const options = {
      prefix: "order",
      time: "2024-04-05 19:34",
      timeZone: "Asia/Kolkata",
      seed: "7",
    };
    const tool = await open(page, { format: "typeid", ...options });
    await tool.getByLabel("Monotonic").check();
    await textbox(tool, "How many generators").fill("12");
    const other = await openTool(await context.newPage(), await copied(button(tool, "Copy link")));
    expect(await settings(other)).toEqual(await settings(tool));
    await expect(newIds(other)).toHaveText(
      generateMany("typeid", 10, { ...options, monotonic: true }),
    );
  });

  test("carries a layout, and leaves out what is hidden", async ({ page }) => {
    const layout = "time:40 node:12 counter:12 epoch=2020-01-01 text=base62 prefix=ord_";
    const tool = await open(page, { format: "custom", layout, machine: "300", size: "5" });
    await expect(newIds(tool).first()).toHaveText(/^ord_\w{11}$/);
    const pairs = new URLSearchParams(
      new URL(await copied(button(tool, "Copy link"))).hash.slice(1),
    );
    expect(Object.fromEntries(pairs)).toEqual({ format: "custom", layout, machine: "300" });
  });

  test("cannot put a character in the alphabet that its box would not show", async ({ page }) => {
    const tool = await open(page, { alphabet: "a\nb\0" });
    await expect(newIds(tool)).toHaveText(Array(10).fill(/^[ab]{21}$/));
  });
});

test("a reload, Back and another language keep the settings", async ({ page }) => {
  const tool = await open(page, { format: "typeid" });
  await textbox(tool, "Prefix").fill("order");
  await page.reload();
  await expect(newIds(tool).first()).toHaveText(/^order_/);
  await open(page, { format: "xid" });
  await expect(menu(tool, "Format")).toHaveValue("xid");
  await page.goBack();
  await expect(newIds(tool).first()).toHaveText(/^order_/);
  await page.getByRole("link", { name: "עברית" }).click();
  await expect(textbox(tool, say("format.prefix", "he"))).toHaveValue("order");
});

test("a hidden option is not applied", async ({ page }) => {
  const tool = await open(page, { format: "ulid", time: "2020-01-01", seed: "1", case: "lower" });
  await menu(tool, "Format").selectOption("nanoid");
  await expect(newIds(tool)).toHaveCount(10);
  await expect(tool).not.toContainText("guessable");
});

test.describe("the output", () => {
  test("is the same IDs in each style, and 64-bit integers stay whole", async ({ page }) => {
    const tool = await open(page, { format: "snowflake", count: "3" });
    const ids = await listed(tool);
    for (const [output, extension, text] of [
      ["JSON", "json", JSON.stringify(ids, null, 2)],
      ["CSV", "csv", `id\n${ids.join("\n")}`],
      ["SQL", "sql", `VALUES\n  (${ids.join("),\n  (")});`],
      ["Lines", "txt", ids.join("\n")],
    ]) {
      await radio(tool, output).check();
      expect(await copied(button(tool, "Copy all"))).toBe(text);
      const { name, bytes } = await downloaded(button(tool, "Download"));
      expect([name, String(bytes)]).toEqual([`snowflake-3.${extension}`, `${text}\n`]);
    }
  });

  test("keeps the IDs through a change of case, for a layout too", async ({ page }) => {
    for (const pairs of [
      { format: "uuid" },
      { format: "custom", layout: "time:48 random:80 text=hex" },
    ]) {
      const tool = await open(page, pairs);
      await expect(menu(tool, "Format")).toHaveValue(pairs.format);
      const ids = await listed(tool);
      await radio(tool, "Upper").check();
      await expect(newIds(tool)).toHaveText(ids.map((id) => id.toUpperCase()));
      await radio(tool, "As usual").check();
      await expect(newIds(tool)).toHaveText(ids);
    }
  });

  test("holds all of a list that a worker made", async ({ page }) => {
    const tool = await open(page, { format: "ksuid", count: "25,001", output: "json" });
    await expect(tool).toContainText("The first 50 of 25,001");
    const ids = JSON.parse(await saved(tool));
    expect(new Set(ids).size).toBe(25_001);
    await radio(tool, "CSV").check();
    expect(await saved(tool)).toBe(`id\n${ids.join("\n")}\n`);
  });

  test("quotes numbers past a signed 64-bit column, and digits that are text", async ({ page }) => {
    for (const [pairs, row] of [
      [{ format: "snowflake", dialect: "discord", time: "2100-01-01" }, /^ {2}\('\d{20}'\);$/m],
      [{ format: "nanoid", alphabet: "01" }, /^ {2}\('\d{21}'\);$/m],
    ]) {
      const tool = await open(page, { ...pairs, output: "sql" });
      await expect.poll(() => tool.locator("pre").textContent()).toMatch(row);
    }
  });

  test("keeps an alphabet's characters as text", async ({ page }) => {
    const tool = await open(page, { alphabet: `'\\="é`, size: "1", count: "500" });
    const distinctRows = async () => new Set((await saved(tool)).split(/[,;]?\n/).slice(1, -1));
    await radio(tool, "JSON").check();
    expect(new Set(JSON.parse(await saved(tool)))).toEqual(new Set(`'\\="é`));

    await radio(tool, "CSV").check();
    expect(await saved(tool)).toMatch(/^\ufeffid\n/);
    expect(await distinctRows()).toEqual(new Set(["'", "\\", "'=", '""""', "é"]));
    await tool.getByLabel("Exact, for a database").check();
    expect(await saved(tool)).toMatch(/^id\n/);
    expect(await distinctRows()).toContain("=");

    await radio(tool, "SQL").check();
    for (const [database, backslash, accent] of [
      ["postgresql", "E'\\\\'", "'é'"],
      ["mysql", "_utf8mb4 X'5c'", "'é'"],
      ["sqlite", "'\\'", "'é'"],
      ["sqlserver", "'\\'", "N'é'"],
    ]) {
      await menu(tool, "Database").selectOption(database);
      const literals = ["''''", "'='", `'"'`, backslash, accent];
      expect(await distinctRows()).toEqual(new Set(literals.map((literal) => `  (${literal})`)));
    }
  });
});

for (const { database, start, skip } of [postgresql, mariadb, sqlite]) {
  test(`${database} takes the SQL values, and gives back the same IDs`, async ({ page }) => {
    test.skip(Boolean(skip), skip || "");
    const server = await start();
    try {
      for (const [pairs, type] of [
        [{ alphabet: `'\\";-% a`, count: "50" }, "TEXT"],
        [{ format: "snowflake" }, "BIGINT"],
        [{ format: "snowflake", dialect: "discord", time: "2100-01-01" }, "TEXT"],
      ]) {
        const tool = await open(page, pairs);
        await expect(menu(tool, "Format")).toHaveValue(pairs.format ?? "nanoid");
        await expect(radio(tool, "Lines")).toBeChecked();
        const ids = await listed(tool);
        await radio(tool, "SQL").check();
        await menu(tool, "Database").selectOption(database);
        // In hex, since a client may escape what it prints.
        const hex =
          database === "postgresql"
            ? "encode(convert_to(id::text, 'UTF8'), 'hex')"
            : "hex(CAST(id AS CHAR))";
        const rows = server.query(`CREATE TEMPORARY TABLE made (id ${type});
          INSERT INTO made (id) ${await saved(tool)} SELECT ${hex} FROM made;`);
        expect(rows.map((row) => String(Buffer.from(row, "hex")))).toEqual(ids);
      }
    } finally {
      await server.stop();
    }
  });
}

test.describe("the odds", () => {
  test("use the exact size of an alphabet, and repeats in the list are counted", async ({
    page,
  }) => {
    const tool = await open(page, { alphabet: "abc", size: "5", count: "50", oddsCount: "10" });
    await expect(fact(tool, "Random bits")).toHaveText("7.9");
    await expect(tool.locator(".answer")).toHaveText(/about 1[67](\.\d)?%/);
    // Two such IDs are alike once in 243 times.
    await expect(tool.locator(".odds dt")).toHaveText(["Random bits", "Even odds"]);
    await textbox(tool, "Length").fill("1");
    await expect(tool).toContainText("47 IDs in this list repeat earlier ones");
    await textbox(tool, "Length").fill("1024");
    await expect(tool).toContainText("With 1,623 random bits");
  });

  test("are even at the fewest generators that reach a half", async ({ page }) => {
    const tool = await open(page, { format: "snowflake", dialect: "discord" });
    await expect(fact(tool, "Even odds")).toHaveText("38 generators");
  });

  test("say what they are the odds of", async ({ page }) => {
    for (const [pairs, statements, question, bits] of [
      [{ format: "uuid" }, "", "IDs", "122"],
      [{ format: "uuid", version: "5" }, "named", "names", "122"],
      [{ format: "uuid", version: "1" }, "ticks perTick", "IDs", "61"],
      [{ format: "ulid", time: "2024-01-01", seed: "1" }, "seeded oneTime perTick", "IDs", "80"],
      [{ format: "ulid", monotonic: "true" }, "ticks counts perGenerator", "generators", "80"],
      [{ format: "objectid" }, "ticks counts perGenerator", "generators", "64"],
      [{ format: "scru128" }, "ticks counts perGenerator", "generators", "80"],
      [
        { format: "snowflake" },
        "ticks counts machines sameMachine drawnMachine",
        "generators",
        "10",
      ],
      [{ format: "snowflake", machine: "0" }, "ticks counts machines sameMachine"],
      [
        { format: "snowflake", dialect: "mastodon" },
        "ticks counts perGenerator",
        "generators",
        "16",
      ],
      [{ format: "custom", layout: "time:48" }, "ticks counts alike"],
    ]) {
      const tool = await open(page, pairs);
      const sentences = statements.split(" ").filter(Boolean);
      await expect(tool.locator(".statements li")).toHaveCount(sentences.length);
      await expect(tool.locator(".statements li")).toContainText(
        sentences.map((name) => say(`risk.${name}`)),
      );
      await expect(tool.locator(".odds label")).toHaveText(
        question ? [`How many ${question}`] : [],
      );
      if (bits) await expect(tool.locator(".odds dd").first()).toHaveText(bits);
    }
  });
});

test("a long list and the next share no ID, and the page says when they run ahead of the clock", async ({
  page,
}) => {
  const tool = await open(page, {
    format: "snowflake",
    dialect: "sonyflake",
    machine: "1",
    count: "1000000",
  });
  await expect(tool.getByText("their times run ahead of the clock")).toBeVisible({
    timeout: 60_000,
  });
  const million = new Set((await saved(tool)).trim().split("\n"));
  await textbox(tool, "Count").fill("500");
  await expect(tool.getByText("The first 50 of 500.")).toBeVisible();
  const more = (await saved(tool)).trim().split("\n");
  expect([million.size, more.length, more.filter((id) => million.has(id))]).toEqual([1e6, 500, []]);
});

test("Generate twice at one chosen time repeats nothing", async ({ page }) => {
  const tool = await open(page, {
    format: "snowflake",
    machine: "1",
    time: "2024-01-01",
    count: "20",
  });
  await expect(newIds(tool)).toHaveCount(20);
  const first = await listed(tool);
  await button(tool, "Generate").click();
  await expect(newIds(tool).first()).not.toHaveText(first[0]);
  expect(new Set([...first, ...(await listed(tool))]).size).toBe(40);
});

test("an error names and marks its own control", async ({ page }) => {
  for (const [pairs, label, message] of [
    [{ format: "snowflake", epoch: "soon", time: "2024-01-01" }, "Own Snowflake epoch", "soon"],
    [{ format: "snowflake", epoch: "2020-01-01", time: "soon" }, "Time", "soon"],
    [{ format: "snowflake", machine: "1024" }, "Machine", "1023"],
    [{ format: "snowflake", machine: "one" }, "Machine", ""],
    [{ format: "typeid", prefix: "User" }, "Prefix", ""],
    [{ format: "nanoid", size: "0" }, "Length", ""],
    [{ format: "nanoid", size: "2000" }, "Length", "1,024"],
    [{ format: "nanoid", alphabet: "aab" }, "Alphabet", ""],
    [{ format: "custom", layout: "time:41 nod:10" }, "Layout", "nod:10"],
    [{ format: "custom", layout: "time:41 text=radix alphabet=aa" }, "Layout", ""],
    [{ format: "custom", layout: "" }, "Layout", ""],
  ]) {
    const tool = await open(page, pairs);
    await expect(tool.locator("[aria-invalid]")).toHaveAccessibleName(label);
    await expect(tool.getByRole("alert")).toContainText(label);
    await expect(tool.getByRole("alert")).toContainText(message);
    await expect(newIds(tool)).toHaveCount(0);
  }
});

test("a link to a format that cannot be made says so", async ({ page }) => {
  for (const [format, named] of [
    ["stripe", "Stripe ID"],
    ["nonsense", "nonsense"],
  ]) {
    const tool = await open(page, { format });
    await expect(tool.getByRole("alert")).toContainText(named);
    await expect(menu(tool, "Format")).toHaveValue(format);
  }
});
