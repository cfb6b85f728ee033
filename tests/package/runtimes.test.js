// The installed package, in the places other than Node where people run it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { Miniflare } from "miniflare";
import { build, createServer, preview } from "vite";
import * as vite7 from "vite7";
import { shellOptions } from "../browser/support/programs.js";
import { isRelease } from "../browser/support/site.js";
import {
  installed,
  installInto,
  packTarball,
  rightAnswers,
  rightWhenReady,
  run,
} from "./support/install.js";

const tarball = packTarball();
const browser = await chromium.launch(shellOptions());
after(() => browser.close());
// Vite sets this for the whole process, and the next tool would take it for the user's choice.
beforeEach(() => delete process.env.NODE_ENV);

/** What the page at that address comes to show in its `output`. */
async function shownAt(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  const shown = page.goto(url).then(() => page.textContent("output"));
  return JSON.parse(await Promise.race([shown, failed]));
}

test("a Vite production build, under a sub-path, in a page and in Web Workers", async (t) => {
  const root = installInto("vite", tarball);
  const input = ["index.html", "ready.html"].map((name) => join(root, name));
  // A worker that waits at import must be an ES module.
  const settings = { root, base: "/app/", logLevel: "error", worker: { format: "es" } };
  await build({ ...settings, build: { rolldownOptions: { input } } });
  const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await checkViteApp(server);
});

for (const [version, create] of Object.entries({ 7: vite7.createServer, 8: createServer })) {
  test(`the development server of Vite ${version}`, async (t) => {
    const root = installInto("vite", tarball);
    const server = await create({
      root,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    t.after(() => server.close());
    await checkViteApp(await server.listen());
  });
}

async function checkViteApp(server) {
  const [url] = server.resolvedUrls.local;
  const page = await browser.newPage();
  await page.goto(url);
  assert.deepEqual(await page.evaluate(() => globalThis.useEverywhere()), {
    page: rightAnswers,
    worker: rightAnswers,
    workerGivenModule: rightAnswers,
  });
  const ready = await shownAt(`${url}ready.html`);
  assert.deepEqual(ready, { page: rightWhenReady, worker: rightWhenReady });
}

/** A page that is ready to run consumers/required, bundled by these conditions or esbuild's own. */
async function pageThatRequires(conditions) {
  const folder = installInto("required", tarball);
  const files = { entryPoints: [join(folder, "main.cjs")], outfile: join(folder, "bundle.js") };
  buildSync({ ...files, conditions, bundle: true, format: "esm" });
  const page = await browser.newPage();
  const serve = (name, answer) =>
    page.route(`https://app.test/${name}`, (route) => route.fulfill(answer));
  await serve("", { contentType: "text/html", body: "<!doctype html>" });
  await serve("bundle.js", { path: files.outfile });
  await serve("idloupe.wasm", {
    path: join(folder, "node_modules/idloupe/dist/module/idloupe.wasm"),
  });
  await page.goto("https://app.test/");
  return page;
}

const runBundle = (page) =>
  page.evaluate(() => import("./bundle.js").then(() => globalThis.aroundInit()));

test("what a browser's bundle requires works after init, and says so before", async () => {
  assert.deepEqual(await runBundle(await pageThatRequires()), {
    before: Array(4).fill("not_initialized"),
    after: [36, 21, 26, 36],
  });
});

test("Node's build, taken into a browser's bundle, says where it belongs", async () => {
  await assert.rejects(runBundle(await pageThatRequires([])), /required only in Node/);
});

/** The address that a server prints once it listens. */
async function addressOf(server) {
  let printed = "";
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += text;
    const [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/) ?? [];
    if (url) return url;
  }
  throw new Error(`The server ended, and had printed: ${printed}`);
}

for (const mode of isRelease ? ["start", "dev"] : []) {
  test(`next ${mode}: a route, one in the Edge runtime, and a client component`, async (t) => {
    process.env.NEXT_TELEMETRY_DISABLED = "1";
    const folder = installInto("next", tarball);
    for (const name of ["next", "react", "react-dom"]) {
      symlinkSync(installed(name), join(folder, "node_modules", name));
    }
    const next = installed("next/dist/bin/next");
    if (mode === "start") run(folder, process.execPath, next, "build", "--no-mangling");
    const server = spawn(process.execPath, [next, mode, "-H", "127.0.0.1", "-p", "0"], {
      cwd: folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    t.after(() => server.kill());
    const url = await addressOf(server);
    for (const route of ["id", "edge"]) {
      assert.deepEqual(await (await fetch(`${url}/${route}`)).json(), rightWhenReady, route);
    }
    assert.deepEqual(await shownAt(url), rightWhenReady);
  });
}

const workers = { "worker.js": rightAnswers, "ready-worker.js": rightWhenReady };
for (const [name, answers] of Object.entries(workers)) {
  test(`the Workers runtime: ${name}`, async (t) => {
    const folder = installInto("workerd", tarball);
    // As Wrangler bundles: by these conditions, and with the .wasm as a module of its own.
    buildSync({
      entryPoints: [join(folder, name)],
      outfile: join(folder, "out/worker.js"),
      bundle: true,
      format: "esm",
      conditions: ["workerd", "worker", "browser"],
      loader: { ".wasm": "copy" },
      assetNames: "[name]",
    });
    const modules = Object.entries({ ESModule: "worker.js", CompiledWasm: "idloupe.wasm" }).map(
      ([type, file]) => {
        const path = join(folder, "out", file);
        return { type, path, contents: readFileSync(path) };
      },
    );
    const runtime = new Miniflare({
      modules,
      modulesRoot: join(folder, "out"),
      // From before the runtime had FinalizationRegistry.
      compatibilityDate: "2025-04-01",
      host: "127.0.0.1",
      cf: false,
    });
    t.after(() => runtime.dispose());
    for (const request of ["first", "second"]) {
      const response = await runtime.dispatchFetch(await runtime.ready);
      assert.deepEqual(await response.json(), answers, request);
    }
  });
}
