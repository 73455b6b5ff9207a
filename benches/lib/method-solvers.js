// Solvers by a speedcuber's method. Each is started, and then solves a cube.
// Run as a program, it starts one in this new process and prints the time to its first answer.

import { fileURLToPath } from "node:url";
import { startCstimer } from "./cstimer.js";
import { timed } from "./measure.js";

export const solvers = {
  async ours(method) {
    const { solve } = await import("../../dist/quarterturn.js");
    return ({ facelets }, options) => solve(facelets, { method, ...options });
  },

  async cstimer(method, folder) {
    const solve = startCstimer(folder);
    return ({ moves }) => ({ moves: solve(method, moves) });
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { name, method, folder, cube } = JSON.parse(process.argv[2]);
  const { ms } = await timed(async () => (await solvers[name](method, folder))(cube));
  process.stdout.write(String(ms), () => process.exit());
}
