// Solvers of the cross with its front right pair. Each is started, and then solves a scramble.
// Run as a program, it starts one in this new process and prints the time to its first answer.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { timed } from "./measure.js";

export const XCROSS = [
  "????U????",
  "???RR?RR?",
  "????FF?FF",
  "?DDDDD?D?",
  "????L??L?",
  "????B??B?",
].join("");

export const solvers = {
  async ours() {
    const { search } = await import("../../dist/quarterturn.js");
    return async ({ facelets }) => (await search(facelets, { goal: XCROSS })).solutions[0];
  },

  /** or18/RubiksSolverDemo, on this thread. */
  async or18(folder) {
    const require = createRequire(import.meta.url);
    const helper = new (require(`${folder}/dist/src/crossSolver/solver-helper-node.js`))();
    await helper.init();
    const frontRight = 2;
    return async ({ moves }) =>
      (await helper.solveXcross(moves, frontRight, { maxSolutions: 1 }))[0];
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { name, folder, cube } = JSON.parse(process.argv[2]);
  const { ms } = await timed(async () => (await solvers[name](folder))(cube));
  process.stdout.write(String(ms), () => process.exit());
}
