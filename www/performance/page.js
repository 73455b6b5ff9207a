// The performance test. Its state is in src/app/proof.

import { prepare, solve } from "#quarterturn";
import { PerformanceState } from "#wasm/app";
import { device, watchProver } from "../app/prover.js";
import { loadApp } from "../lib/app-module.js";
import { bind } from "../lib/bind.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";

workOffline();
try {
  await loadApp();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const state = new PerformanceState(device(), seed);
  const send = (/** @type {unknown} */ message) => {
    const effects = state.update(message);
    render(state.view());
    for (const effect of effects) perform[effect.type](effect);
  };
  const render = bind(part("main"), { send });
  const prover = watchProver((saved) => send({ setup: { saved } }));
  const onProgress = (/** @type {unknown} */ progress) => send({ progress });
  const onFailure = (/** @type {string} */ failed) => send({ failed });
  /** @type {Record<string, (effect: any) => unknown>} */
  const perform = {
    prepare: ({ resources }) =>
      prover.run((options) => prepare({ ...resources, ...options }), {
        onProgress,
        onFailure,
        onDone: () => send("prepared"),
      }),
    solve: ({ cube, resources }) =>
      prover.run((options) => solve(cube, { method: "optimal", ...resources, ...options }), {
        onProgress,
        onFailure,
        onDone: (solved) => send({ solved }),
      }),
    stop: prover.stop,
    delete: prover.deleteTables,
  };
  render(state.view());
} catch (error) {
  showLoadFailure(error);
}
