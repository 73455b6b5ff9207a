// The reconstructions of a checkout of ericx20/zz-method-docs, all of which are ZZ solves.

import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";

/** Each has its `scramble`, and its `solution` with a line for each of the author's steps. */
export function readReconstructions(checkout) {
  const folder = `${checkout}/reconstructions/en`;
  return readdirSync(folder)
    .toSorted()
    .flatMap((file) => {
      const source = readFileSync(`${folder}/${file}`, "utf8");
      const module = {};
      runInNewContext(transformSync(source, { loader: "ts", format: "cjs" }).code, { module });
      return module.exports.RECONS.map((solve, at) => ({ ...solve, name: `${file} ${at + 1}` }));
    });
}
