// Loads one solver in this new process, and prints its first answer with the time it all took.

import { bigSolvers } from "./big-solvers.js";
import { timed } from "./measure.js";
import { solvers } from "./short-solvers.js";

const { name, folder, cube } = JSON.parse(process.argv[2]);
const { result, ms } = await timed(async () =>
  (await { ...solvers, ...bigSolvers }[name](folder, { cold: true })).solve(cube),
);
process.stdout.write(JSON.stringify({ ms, moves: result }), () => process.exit());
