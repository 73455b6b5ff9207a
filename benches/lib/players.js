// The two players that benches/widget.js compares, each served as a site would serve it.

import { build } from "esbuild";
import { serve } from "../../scripts/lib/server.js";
import { dist, root, scratch } from "../../tests/support/folders.js";

const ALG = "R U R' U R U2 R'";

/** Both get the same box, and the same controls as far as they have them. */
function page(script, body) {
  const style = "body > * { display: inline-grid; width: 300px; height: 300px; }";
  return `<!doctype html><style>${style}</style><script type="module" src="${script}"></script><body>${body}`;
}

async function player(folder, script, tag, rest) {
  const markup = `<${tag} alg="${ALG}"></${tag}>`;
  const files = {
    "/blank.html": "<!doctype html>",
    "/empty.html": page(script, ""),
    "/one.html": page(script, markup),
  };
  return { ...(await serve(folder, { files })), tag, markup, ...rest };
}

export function ours() {
  return player(dist, "quarterturn.js", "quarter-turn", {
    solve: async () => {
      const { applyMoves, solve } = await import("./quarterturn.js");
      await solve(await applyMoves("R U F' D2 L B R2 U' F D L2 B'"), { method: "short" });
    },
  });
}

/** npm's `cubing`, minified and split by esbuild, so that it loads only what it uses. */
export async function peer() {
  const folder = scratch();
  const contents = `
    import "cubing/twisty";
    export async function solve(moves) {
      const { cube3x3x3 } = await import("cubing/puzzles");
      const { experimentalSolve3x3x3IgnoringCenters } = await import("cubing/search");
      return experimentalSolve3x3x3IgnoringCenters((await cube3x3x3.kpuzzle()).defaultPattern().applyAlg(moves));
    }`;
  await build({
    stdin: { contents, resolveDir: root },
    outdir: folder,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    logLevel: "error",
  });
  return player(folder, "stdin.js", "twisty-player", {
    solve: async () => {
      const { solve } = await import("./stdin.js");
      await solve("R U F' D2 L B R2 U' F D L2 B'");
    },
  });
}
