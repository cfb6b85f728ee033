// The calls that /base62/ prints are run as a visitor would paste them, and must give what the page shows.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { copyConsumer, run } from "../package/support/install.js";
import { expect, test } from "./support/fixtures.js";
import { dist, projectRoot } from "./support/site.js";
import { button, openTool, textbox } from "./support/tools.js";

const SECRET = "shop-2026 שלום";
const CASES = [
  { text: 1000, keyed: true },
  { text: 0, size: 7, prefix: "ord_", check: "crc32", keyed: true },
  { text: 2n ** 64n - 1n, alphabet: "a-zA-Z0-9", keyed: true },
  { text: 2n ** 64n, alphabet: "base58", size: 20, keyed: true },
  { text: 1000, alphabet: "flickr58", size: 5 },
  { text: 1000, alphabet: "base57", prefix: "-x" },
  { text: 1000, alphabet: "base36", prefix: `it's "$HOME" \\ \`é😀\`` },
  { text: 34, alphabet: "crockford32", check: "mod37" },
  { text: 1000, alphabet: "own", digits: `-'"\\$*!~`, check: "crc32", keyed: true },
];

/** Each case's calls, there and back, with the result that the page shows beside them. */
async function readCalls(page) {
  const shown = [];
  for (const settings of CASES) {
    await page.goto("about:blank");
    const link = `./base62/#${new URLSearchParams({ kind: "integer", ...settings })}`;
    const tool = await openTool(page, link);
    if (settings.keyed) await textbox(tool, "Secret").fill(SECRET);
    const result = tool.getByRole("textbox", { name: /^Result/ });
    const note = async () => {
      const [javaScript, go, command] = await tool.locator(".call pre").allTextContents();
      shown.push({ javaScript, go, command, result: await result.inputValue() });
    };
    await expect(result).not.toHaveValue("");
    await note();
    await button(tool, "Swap").click();
    await expect(result).toHaveValue(String(settings.text));
    await note();
  }
  return shown;
}

const javaScriptProgram = (calls) => `
import { decodeInteger, encode, init } from "${pathToFileURL(join(dist, "module/idloupe.js"))}";
await init();
${calls.map((call) => `{ const result = ${call} console.log(String(result)); }`).join("\n")}`;

function goBlock(call) {
  const [, result] = call.match(/(\w+), err := .*$/);
  const printed = { bigEndian: "new(big.Int).SetBytes(bigEndian)", code: "string(code)" }[result];
  const checked = call.replace(/^.*, err := .*$/gm, "$&\nif err != nil { panic(err) }");
  return `{\n${checked}\nfmt.Println(${printed ?? result})\n}`;
}

const goProgram = (calls) => `package main
import ("fmt"; "math/big"; "os"; "idloupe/pkg/publicid"; "idloupe/pkg/radix")
func main() {
${calls.map(goBlock).join("\n")}
}`;

test("the calls in JavaScript, Go and the shell give what the page shows", async ({ page }) => {
  test.slow();
  const shown = await readCalls(page);
  const all = (name) => shown.map((each) => each[name]);
  const folder = copyConsumer("go");
  const files = {
    "secret.txt": `${SECRET}\n`,
    "calls.mjs": javaScriptProgram(all("javaScript")),
    "main.go": goProgram(all("go")),
    "calls.sh": all("command").join("\n"),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  run(folder, "go", "mod", "edit", `-replace=idloupe=${projectRoot}`);

  const environment = [`ID_SECRET=${SECRET}`, `PATH=${dist}:${process.env.PATH}`];
  for (const program of ["node calls.mjs", "go run .", "sh -e calls.sh"]) {
    const printed = run(folder, "env", ...environment, ...program.split(" "));
    expect(printed.trimEnd().split("\n"), program).toEqual(all("result"));
  }
});
