import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFolder } from "./site.js";

const mediaTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Starts a server on a free loopback port. `requests` holds all that it was ever sent. */
export async function listen(answer) {
  const requests = [];
  async function respond(request, response) {
    const { method, url, headers } = request;
    const received = { method, url, headers, body: "" };
    requests.push(received);
    for await (const chunk of request) received.body += chunk;
    const { status = 200, headers: sent, body } = await answer(new URL(url, "http://x").pathname);
    response.writeHead(status, sent).end(body);
  }
  // With no timeout, an idle connection is never closed just as a client uses it again.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    respond(request, response).catch((error) => {
      // A page may be closed, or the server stopped, in the middle of any request.
      if (!request.socket.destroyed) throw error;
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** A loopback address for another program to listen on. */
export async function freeAddress() {
  const { url, stop } = await listen(() => ({}));
  await stop();
  return url;
}

/**
 * Serves a built site as a static host does, `_headers` included. `url` ends in `base`.
 * `folder` and `intercept` may be changed while it runs; `intercept(name)` may answer for a file
 * with `{ status, headers, body }`, as `read(name)` does. `gzip` compresses the .wasm as hosts do:
 * uncompressed, it is too large for the cache of a test's private window.
 */
export async function serveSite({
  folder = siteFolder,
  base = "/",
  types = {},
  intercept,
  gzip,
} = {}) {
  const site = { folder, intercept, read: (name) => read(site.folder, name, base + name) };
  const server = await listen(async (path) => {
    const name = posix.normalize(path).slice(base.length);
    if (!path.startsWith(base)) return { status: 404, body: "Outside the site" };
    const answer = (await site.intercept?.(name)) ?? (await site.read(name));
    if (gzip && name.endsWith(".wasm") && !answer.status) {
      const headers = { ...answer.headers, "Content-Encoding": "gzip" };
      return { headers, body: gzipSync(answer.body, { level: 1 }) };
    }
    const type = types[extname(name)];
    return type ? { ...answer, headers: { ...answer.headers, "Content-Type": type } } : answer;
  });
  return Object.assign(site, server, { url: new URL(base, server.url).href });
}

async function read(folder, name, path) {
  const file = join(folder, name, path.endsWith("/") ? "index.html" : "");
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory()) return { status: 301, headers: { Location: `${path}/` } };
  if (!found) {
    const body = await readFile(join(folder, "404.html"));
    return { status: 404, headers: { "Content-Type": mediaTypes[".html"] }, body };
  }
  const headers = { "Content-Type": mediaTypes[extname(file)] ?? "application/octet-stream" };
  return {
    headers: { ...headers, ...(await headersFor(folder, name)) },
    body: await readFile(file),
  };
}

/** A rule of `_headers` is a path, perhaps ending in `*`, over indented headers. */
async function headersFor(folder, name) {
  const rules = (await readFile(join(folder, "_headers"), "utf8")).trim().split("\n\n");
  const headers = rules.flatMap((rule) => {
    const [path, ...lines] = rule.split("\n");
    const applies = path.endsWith("*")
      ? `/${name}`.startsWith(path.slice(0, -1))
      : path === `/${name}`;
    return applies ? lines.map((line) => line.trim().split(": ")) : [];
  });
  return Object.fromEntries(headers);
}
