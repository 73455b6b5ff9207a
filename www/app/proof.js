// The panel that proves a solution shortest. Its state is in src/app/proof.

import { ProofState } from "#wasm/app";
import html from "./proof.html";
import { device, driveProver } from "./prover.js";

/**
 * @param {HTMLElement} host
 * @param {(answer: { moves: string, optimal: boolean, faces: string }) => void} offer
 * @returns {(task: object | undefined) => void} Is told the page's cube while the panel shows.
 */
export function mountProof(host, offer) {
  /** @type {((message: unknown) => void) | undefined} */
  let send;
  return (task) => {
    // The app module has loaded by the time there is a task.
    if (task && !send) {
      host.innerHTML = html;
      send = driveProver(host, new ProofState(...device()), offer);
    }
    send?.(task ? { task } : "hidden");
  };
}
