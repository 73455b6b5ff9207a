// csTimer's step solvers, run from a checkout of cs0x7f/cstimer with stand-ins for its page.

import { readFileSync } from "node:fs";
import { compileFunction, createContext } from "node:vm";

const FILES = ["lib/isaac.js", "lib/mathlib.js", "lib/cubeutil.js", "tools/gsolver.js"];
const TOOLS = { cfop: "333cf", roux: "333roux", zz: "333zz" };
/** It starts with the cube turned over, so that white is underneath. */
const HOLD = "z2";

/** Takes any call and any property, as jQuery and its elements must. */
const anything = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => "" : anything),
  apply: () => anything,
});

/** Gives a function from a method and a scramble to the moves of its first stages. */
export function startCstimer(checkout) {
  const registered = {};
  let scramble;
  let steps;
  const page = {
    DEBUG: false,
    $: Object.assign((ready) => (typeof ready === "function" ? ready() : anything), {
      isArray: Array.isArray,
      ctxDrawPolygon: anything,
    }),
    execMain: (part) => part(),
    kernel: anything,
    min2phase: { Search: class {} },
    pat3x3: anything,
    TOOLS_SOLVERS: "",
    TOOLS_222FACE: "",
    tools: {
      regTool: (name, _title, run) => Object.assign(registered, { [name]: run }),
      isPuzzle: (puzzle) => puzzle === "333",
      getCurScramble: () => ["333", scramble],
      getSolutionSpan: (moves) => steps.push(...moves),
    },
  };
  // In one function the files share plain variables, which are quicker than a context's globals.
  const source = FILES.map((file) => readFileSync(`${checkout}/src/js/${file}`, "utf8")).join("\n");
  compileFunction(source, Object.keys(page), { parsingContext: createContext() })(
    ...Object.values(page),
  );
  return (method, moves) => {
    [scramble, steps] = [moves, [HOLD]];
    registered[TOOLS[method]](anything);
    return steps.join(" ");
  };
}
