// Calls cubeopt-wasm, with its 243 MB table, on this thread.

import { pathToFileURL } from "node:url";

/** Builds the peer's table, and gives a function from a scramble to its optimal length. */
export async function startCubeopt(folder) {
  globalThis.navigator ??= { hardwareConcurrency: 1 };
  const { default: create } = await import(pathToFileURL(`${folder}/cube48opt3.mjs`));
  const lines = [];
  const peer = await create({ print: (line) => lines.push(line) });
  peer.init(1, 1);
  return (scramble) => {
    lines.length = 0;
    peer.solve_scramble(scramble, 1, 1, false);
    return { length: Number(lines.join("\n").match(/finished in (\d+)/)?.[1]) };
  };
}
