// The panel that proves a solution shortest.

import { solve } from "#quarterturn";
import { bind } from "../lib/bind.js";
import html from "./proof.html";
import { watchProver } from "./prover.js";

/**
 * @param {HTMLElement} host
 * @param {(message: unknown) => void} send
 */
export function mountProof(host, send) {
  host.innerHTML = html;
  const render = bind(host, { send });
  /** @type {ReturnType<typeof watchProver> | undefined} */
  let watched;
  const prover = () => {
    watched ??= watchProver((saved) => send({ setup: { saved } }));
    return watched;
  };
  return {
    /** @param {unknown} view */
    render(view) {
      if (view) prover();
      render(view);
    },
    /** @type {Record<string, (effect: any) => unknown>} */
    effects: {
      prove({ task, resources, resume }) {
        const { cube, ...asked } = task;
        const options = { method: "optimal", ...asked, ...resources, resume };
        return prover().run((watch) => solve(cube, { ...options, ...watch }), {
          onProgress: (progress) => send({ progress: { task, progress } }),
          onDone: (answer) => send({ solved: { task, answer } }),
          onFailure: (message) => send({ failed: { task, message } }),
        });
      },
      stopProof: () => prover().stop(),
      deleteTables: () => prover().deleteTables(),
    },
  };
}
