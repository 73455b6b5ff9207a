// Loads wasm modules, in a page or in Node, when they are first needed.

import * as t from "#texts/loading";
import { failure, loadFailed } from "./errors.js";

/** Electron's pages and workers have `process`, and jsdom has `Window`, but one written in JavaScript. */
const inBrowser = /^function \w+\(\) \{\s*\[native code]/.test(
  String(globalThis.Window ?? globalThis.WorkerGlobalScope),
);

export const inNode = !inBrowser && Boolean(globalThis.process?.versions?.node);

/**
 * Imports a part of Node. The name is not a literal, so that bundlers do not look for it.
 * @param {string} name
 */
export function importNode(name) {
  return import(`node:${name}`);
}

/**
 * Runs `load` once and shares its result. After a failure the next call tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function lazy(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** A module that only declares the type of a function of one SIMD vector. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** @param {URL} url */
async function fetchAndCompile(url) {
  if (inNode) return WebAssembly.compile((await importNode("fs")).readFileSync(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(t.serverAnswered(response.status));
  // Streaming compiles during the download, but insists on a type that some hosts do not send.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
    throw failure("load-failed", t.oldBrowser(), { file: url.href });
  }
  return fetchAndCompile(url).catch((cause) => Promise.reject(loadFailed(url, cause)));
}

/**
 * Compiles a module and starts it with the `initSync` of its wasm-bindgen glue. Gives its exports.
 * @param {URL} url
 * @param {(options: { module: WebAssembly.Module }) => unknown} initSync
 */
export async function instantiate(url, initSync) {
  const module = await compile(url);
  try {
    return initSync({ module });
  } catch (cause) {
    throw loadFailed(url, cause);
  }
}
