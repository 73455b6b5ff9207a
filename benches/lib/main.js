// Runs the sections of scripts/bench. Each file of benches/ exports one, as its default.

import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";

/** A file by which each peer's folder is known, and each folder of data. */
const landmarks = {
  min2phase: "min2phase.js",
  cubeopt: "cube48opt3.mjs",
  nissy: "benchmarks/scrambles/scrambles-16.txt",
  beside: "quarterturn.js",
  resolver: "rubikscolorresolver",
  scans: "readings.jsonl",
  or18: "dist/src/crossSolver/solver.wasm",
  cstimer: "src/js/tools/gsolver.js",
  tpr: "cstimer_module.js",
  nxnxn: "utils/test-cubes.json",
  reconstructions: "reconstructions/en",
};
const sections = readdirSync("benches")
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));

function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

const peers = {};
const chosen = [];
const args = [];
const folderFlag = new RegExp(`(?<=^--(?:${Object.keys(landmarks).join("|")}|no-cubes))=`);
const words = process.argv.slice(2).flatMap((word) => word.split(folderFlag));
for (const word of words) {
  if (sections.includes(word)) chosen.push(word);
  else if (word.startsWith("--")) args.push(word);
  else if (args.at(-1)?.startsWith("--") && /^[\d,.]+$/.test(word)) args.push(word);
  else {
    const folder = resolve(process.env.CALLER ?? ".", word);
    const known = Object.keys(landmarks).find((name) => existsSync(`${folder}/${landmarks[name]}`));
    // Nothing marks a folder of any pictures.
    const peer =
      known ?? (args.at(-1)?.startsWith("--no-cubes") && existsSync(folder) && "noCubes");
    if (!peer) refuse(`${word} is neither a section (${sections.join(", ")}) nor a peer's folder`);
    peers[peer] = folder;
  }
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const section of chosen.length > 0 ? chosen : sections) {
  console.log(`\n# ${section}\n`);
  const { default: run } = await import(`../${section}.js`);
  await run({ peers, quick: args.includes("--quick"), args });
}
// A peer may leave its workers running.
process.exit();
