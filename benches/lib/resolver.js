// Daniel Walton's rubiks-color-resolver, which is Python.

import { execFileSync } from "node:child_process";

const CALL = `import json, sys
from rubikscolorresolver.solver import RubiksColorSolverGeneric as Resolver
colors = json.load(sys.stdin)
cube = Resolver(int((len(colors) / 6) ** 0.5))
cube.enter_scan_data({at + 1: tuple(rgb) for at, rgb in enumerate(colors)})
cube.crunch_colors()
print("".join(cube.cube_for_kociemba_strict()))`;

/** Takes readings in the standard order, and gives facelets. The peer's order is U L F R B D. */
export function resolve(folder, readings) {
  const count = readings.length / 6;
  const faces = [0, 4, 2, 1, 5, 3].map((face) => readings.slice(face * count, (face + 1) * count));
  const options = { cwd: folder, input: JSON.stringify(faces.flat()), stdio: "pipe" };
  return String(execFileSync("python3", ["-B", "-c", CALL], options))
    .trim()
    .split("\n")
    .at(-1);
}
