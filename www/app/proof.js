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
  const build = () => {
    host.innerHTML = html;
    const prover = watchProver((saved) => send({ setup: { saved } }));
    return { render: bind(host, { send }), prover };
  };
  /** Most visits never show it. @type {ReturnType<typeof build> | undefined} */
  let panel;
  return {
    /** @param {unknown} view */
    render(view) {
      if (view) panel ??= build();
      panel?.render(view);
    },
    /** @type {Record<string, (effect: any) => unknown>} */
    effects: {
      prove({ task, resources, resume }) {
        const { cube, ...asked } = task;
        const options = { method: "optimal", ...asked, ...resources, resume };
        return panel?.prover.run((watch) => solve(cube, { ...options, ...watch }), {
          onProgress: (progress) => send({ progress: { task, progress } }),
          onDone: (answer) => send({ solved: { task, answer } }),
          onFailure: (message) => send({ failed: { task, message } }),
        });
      },
      stopProof: () => panel?.prover.stop(),
      deleteTables: () => panel?.prover.deleteTables(),
    },
  };
}
