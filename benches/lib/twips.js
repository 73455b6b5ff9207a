// Calls twips, from npm `cubing`, for a shortest solution of a scramble in some moves.

import { readdirSync } from "node:fs";
import { cube3x3x3 } from "cubing/puzzles";
import { experimentalSolveTwips, setSearchDebug } from "cubing/search";

/**
 * As published, each call starts a worker. Its tables last for one call either way.
 * @param {boolean} isDirect Calls its wasm on this thread instead, which spares it that start.
 */
export async function startTwips(isDirect) {
  setSearchDebug({ logPerf: false });
  const puzzle = await cube3x3x3.kpuzzle();
  const chunks = new URL("../chunks/", import.meta.resolve("cubing/search"));
  const chunk = readdirSync(chunks).find((file) => /^twips-\w+\.js$/.test(file));
  const { wasmTwips } = await import(new URL(chunk, chunks));
  return async (scramble, moves) => {
    const pattern = puzzle.defaultPattern().applyAlg(scramble);
    const options = { generatorMoves: moves.split(" ") };
    if (isDirect) return String(await wasmTwips(puzzle.definition, pattern, options));
    // It logs the end of every search.
    const { log } = console;
    console.log = () => {};
    return String(
      await experimentalSolveTwips(puzzle, pattern, options).finally(() => {
        console.log = log;
      }),
    );
  };
}
