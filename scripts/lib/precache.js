// Writes the service worker, with the hash of every file of this build inside it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const name = "service-worker.js";
/** No page loads these, and a host may refuse to serve them. */
const forTools = /\.(d\.ts|jsx)$/;

/** These are for a site's owner, and too much for every visitor to store. */
const forOwners = /^docs\/|\.zip$/;

/** @param {Buffer | string} content */
const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/**
 * The paths of all that a browser may load, in order.
 * @param {string} dist
 */
export function servedFiles(dist) {
  return readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((file) => !forTools.test(file) && statSync(join(dist, file)).isFile())
    .sort();
}

/** @param {string} dist */
export async function writeServiceWorker(dist) {
  const files = servedFiles(dist).filter((file) => file !== name && !forOwners.test(file));
  const hashes = Object.fromEntries(
    files.map((file) => [file, `sha256-${sha256(readFileSync(join(dist, file)))}`]),
  );
  await build({
    entryPoints: [`www/${name}`],
    outfile: join(dist, name),
    minify: true,
    bundle: true,
    define: { BUILD: JSON.stringify({ id: sha256(JSON.stringify(hashes)), hashes }) },
  });
}
