// The performance test. Its state is in Rust: this joins it to the HTML and the optimal solver.

/** @import { PerformanceEffect, PerformanceMessage } from "#boundary" */
/** @import { Progress } from "#quarterturn" */

import { prepare, solve } from "#quarterturn";
import { PerformanceState } from "#wasm/app";
import { device, watchProver } from "../app/prover.js";
import { loadApp } from "../lib/app-module.js";
import { showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";
import "../shared/hold.js";
import { watchLanguage } from "../shared/language.js";
import { mountControls } from "./controls.js";
import { showTrials } from "./trials.js";

/**
 * @param {PerformanceEffect} effect
 * @param {ReturnType<typeof watchProver>} prover
 * @param {(message: PerformanceMessage) => void} send
 */
function perform(effect, prover, send) {
  const onProgress = (/** @type {Progress} */ progress) => send({ progress });
  const onFailure = (/** @type {string} */ failed) => send({ failed });
  switch (effect.type) {
    case "prepare":
      return prover.run((options) => prepare({ ...effect.resources, ...options }), {
        onProgress,
        onFailure,
        onDone: () => send("prepared"),
      });
    case "solve":
      return prover.run(
        (options) => solve(effect.cube, { method: "optimal", ...effect.resources, ...options }),
        { onProgress, onFailure, onDone: (solved) => send({ solved }) },
      );
    case "stop":
      return prover.stop();
    case "delete":
      return prover.deleteTables();
    default:
      return /** @satisfies {never} */ (effect);
  }
}

function start() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const state = new PerformanceState(device(), seed);
  const showControls = mountControls(send);
  const prover = watchProver((saved) => send({ setup: { saved } }));

  function show() {
    const view = state.view();
    showControls(view);
    showTrials(view.trials);
  }

  /** @param {PerformanceMessage} message */
  function send(message) {
    const effects = state.update(message);
    show();
    for (const effect of effects) perform(effect, prover, send);
  }

  show();
  watchLanguage(show);
}

workOffline();
try {
  await loadApp();
  start();
} catch (error) {
  showLoadFailure(error);
}
