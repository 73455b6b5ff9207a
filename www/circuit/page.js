// The circuit page. Its state is in Rust: this joins it to the HTML, the player and the module.

/** @import { CircuitMessage } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */

import { CircuitState } from "#wasm/app";
import { mountCubeInput } from "../editor/cube-input.js";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";
import { watchHold } from "../shared/hold.js";
import { watchLanguage } from "../shared/language.js";
import { perform } from "./effects.js";
import { mountFinder } from "./finder.js";
import { mountPlayback } from "./playback.js";
import { showStructure } from "./structure.js";

/** @type {QuarterTurnElement} */
const cube = part("quarter-turn");
/** @type {HTMLSelectElement} */
const speed = part("#speed");

function start() {
  const state = CircuitState.start();
  const showPlayback = mountPlayback(cube, send);
  const showFinder = mountFinder(send);
  const showInput = mountCubeInput(part(".cube-input"), {
    send: (input) => send({ input }),
    press(key) {
      const isHandled = state.press(key);
      showInput(state.inputView());
      return isHandled;
    },
  });

  function settle() {
    for (const effect of state.takeEffects()) perform(effect, cube, send);
    const view = state.view();
    showPlayback(view);
    showFinder(view);
  }

  /** @param {CircuitMessage} message */
  function send(message) {
    state.update(message);
    settle();
    const changesInput = typeof message === "string" ? message === "find" : "input" in message;
    if (changesInput) showInput(state.inputView());
  }

  showStructure(CircuitState.structure());
  watchLanguage(() => {
    showStructure(CircuitState.structure());
    settle();
    showInput(state.inputView());
  });
  watchHold((saved) => {
    send({ hold: saved ?? null });
    showInput(state.inputView());
  });
}

workOffline();
part("#go").addEventListener("submit", (event) => event.preventDefault());
speed.addEventListener("input", () => {
  cube.speed = Number(speed.value);
});

try {
  await Promise.all([loadApp(), cube.ready]);
  start();
} catch (error) {
  showLoadFailure(error);
}
