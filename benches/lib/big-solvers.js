// The solvers of the 4x4x4 behind one interface. Each loads only when asked, so a cold start can be timed.

import { createRequire } from "node:module";
import { importBuild } from "./short-solvers.js";

export const bigSolvers = {
  async "quarterturn-big"() {
    const { solve } = await importBuild();
    return { solve: async (cube) => (await solve(cube)).moves };
  },
  /** csTimer's port of TPR takes no cube. It draws its own, and gives its solution backwards. */
  cstimer_module(folder) {
    const peer = createRequire(import.meta.url)(`${folder}/cstimer_module.js`);
    peer.setSeed("quarterturn");
    return { solve: () => peer.getScramble("444wca").trim().split(/\s+/).join(" ") };
  },
};
