// The sets of cases and the 2x2x2's Hamiltonian circuit, which the prover module answers for.

/** @import { AlgorithmCase, CaseSet } from "../coach/speed-types.js" */
/** @import { CircuitReport, PllCase, PllMatch } from "../types.js" */

import * as t from "#texts/module";
import { readCube } from "./cubes.js";
import { failure } from "./errors.js";
import { prover } from "./modules.js";
import { Thread } from "./thread.js";

/** For quick calls that only the prover module has. */
export const explorer = new Thread(prover);

/** The sets of cases that speedcubers learn. */
export const algorithms = {
  /**
   * @param {CaseSet} set
   * @returns {Promise<AlgorithmCase[]>}
   */
  cases: (set) => explorer.run("algorithms.cases", { set }),

  /**
   * Names a cube's case, with the turns of U for its first algorithm, or gives `null` if the cube
   * has not come as far as the set.
   * @param {CaseSet} set
   * @param {string} cube With its last layer on top, and for F2L the slot at the front right.
   * @returns {Promise<PllMatch | null>}
   */
  async identify(set, cube) {
    return explorer.run("algorithms.identify", { set, cube: (await readCube(cube)).facelets });
  },
};

/** The permutations of the last layer. */
export const pll = {
  /**
   * The 21 cases, from Aa to Z.
   * @returns {Promise<PllCase[]>}
   */
  cases: () => explorer.run("pll.cases", {}),

  /**
   * Names the case on top of a cube, or gives `null` if the cube is not that close to solved.
   * @param {string} cube
   * @returns {Promise<PllMatch | null>}
   */
  async identify(cube) {
    return explorer.run("pll.identify", { cube: (await readCube(cube)).facelets });
  },
};

/** cuBerBruce's 3,674,160 quarter turns, which meet each state of the 2x2x2 once and return. */
export const circuit = {
  /**
   * The 24 stickers after the first `index` moves.
   * @param {number} index From 0, which is solved, to 3,674,160, which is solved again.
   * @returns {Promise<string>}
   */
  stateAt: (index) => explorer.run("circuit.stateAt", { index }),

  /**
   * After how many moves the circuit meets a 2x2x2.
   * @param {string} cube
   * @returns {Promise<number>}
   */
  async indexOf(cube) {
    const { facelets } = await readCube(cube);
    if (facelets.length !== 24) {
      const message = t.circuitNeedsPocket(facelets.length);
      throw failure("invalid-cube", message, {
        problems: [{ kind: "length", message, stickers: [] }],
      });
    }
    return explorer.run("circuit.indexOf", { cube: facelets });
  },

  /**
   * Exactly `count` quarter turns, never merged. Past the end, the circuit begins again.
   * @param {number} index
   * @param {number} count At most 1,000,000.
   * @returns {Promise<string>}
   */
  movesFrom: (index, count) => explorer.run("circuit.movesFrom", { index, count }),

  /**
   * Walks the whole circuit, and counts.
   * @returns {Promise<CircuitReport>}
   */
  verify: () => explorer.run("circuit.verify", {}),
};
