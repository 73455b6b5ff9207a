// The two-phase solvers behind one interface. Each loads only when asked, so a cold start can be timed.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Each has its `facelets`, and the `moves` that make it. */
export async function randomCubes(count, size = 3) {
  const { scramble } = await import("../../dist/quarterturn.js");
  const cubes = [];
  for (let seed = 0; seed < count; seed++) cubes.push(await scramble({ seed, size }));
  return cubes;
}

/** The module of this build, or of the one whose dist/ is given. Each `copy` has its own workers. */
export const importBuild = (dist = "dist", copy = "") =>
  import(pathToFileURL(`${dist}/quarterturn.js`) + (copy && `?${copy}`));

async function ours(dist) {
  const { solve } = await importBuild(dist);
  const improve = async ({ facelets }, timeMs) =>
    (await solve(facelets, { method: "short", timeMs })).moves;
  return { solve: (cube) => improve(cube, 0), improve };
}

function min2phase(folder, { cold } = {}) {
  const peer = createRequire(import.meta.url)(`${folder}/min2phase.js`);
  // Without this it answers sooner at first, from part of its tables, and later on more slowly.
  if (!cold) peer.initFull();
  const tidy = (moves) => moves.trim().split(/\s+/).join(" ");
  return {
    solve: ({ facelets }) => tidy(new peer.Search().solution(facelets, 20)),
    /** It has no clock, but resumes for a number of probes. As ours does, it waits for a first answer. */
    improve({ facelets }, timeMs) {
      const deadline = performance.now() + timeMs;
      const search = new peer.Search();
      let best = search.solution(facelets, 20);
      while (performance.now() < deadline) {
        const moves = search.next(100, 0, 0);
        if (!moves.startsWith("Error")) best = moves;
      }
      return tidy(best);
    },
  };
}

async function cubing() {
  const { cube3x3x3 } = await import("cubing/puzzles");
  const { experimentalSolve3x3x3IgnoringCenters, setSearchDebug } = await import("cubing/search");
  setSearchDebug({ logPerf: false });
  const solved = (await cube3x3x3.kpuzzle()).defaultPattern();
  return {
    solve: async ({ moves }) =>
      `${await experimentalSolve3x3x3IgnoringCenters(solved.applyAlg(moves))}`,
  };
}

export const solvers = {
  quarterturn: () => ours(),
  build: ours,
  "min2phase.js": min2phase,
  cubing,
};
