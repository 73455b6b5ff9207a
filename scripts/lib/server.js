// A static file server on loopback, for scripts/serve, the tests and the benchmarks.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".zip": "application/zip",
};

/**
 * @param {string} folder
 * @param {object} [options]
 * @param {number} [options.port] Any free port by default.
 * @param {Record<string, string>} [options.headers] Sent with every response.
 * @param {Record<string, string>} [options.files] Text to serve at these paths, beside the folder.
 */
export async function serve(folder, { port = 0, headers = {}, files = {} } = {}) {
  /** @type {Map<string, Buffer | string>} */
  const served = new Map();
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
      const path = posix
        .normalize(decodeURIComponent(pathname).replaceAll("\\", "/"))
        .replace(/\/$/, "/index.html");
      const body = files[path] ?? (await readFile(join(folder, path)));
      served.set(path, body);
      const type = types[extname(path)] ?? "application/octet-stream";
      response
        .writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers })
        .end(body);
    } catch {
      response.writeHead(404, headers).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    /** What has been sent, by path. A browser does not report all that its workers fetch. */
    served,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
