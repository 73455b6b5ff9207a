// The two derivations. Each is worked out only once it is unfolded.

/** @import { ClassMessage } from "#boundary" */

import { DerivationState, PblState } from "#wasm/app";
import { part } from "../lib/dom.js";
import { watchHold } from "../shared/hold.js";
import { watchLanguage } from "../shared/language.js";
import { showDerivation } from "./derivation.js";
import { showPbl } from "./pbl.js";

/**
 * @template View
 * @param {HTMLDetailsElement} fold
 * @param {() => { update: (message: ClassMessage) => void, view: (hold?: string) => View }} start
 * @param {(view: View, send: (message: ClassMessage) => void) => void} show
 */
function mount(fold, start, show) {
  function unfold() {
    const state = start();
    /** @type {string | undefined} */
    let hold;
    const showState = () => show(state.view(hold), send);
    /** @param {ClassMessage} message */
    function send(message) {
      state.update(message);
      showState();
    }
    watchHold((saved) => {
      hold = saved;
      showState();
    });
    watchLanguage(showState);
  }
  if (fold.open) unfold();
  else fold.addEventListener("toggle", unfold, { once: true });
}

export function mountTheory() {
  mount(part("#derivation details"), DerivationState.start, showDerivation);
  mount(part("#pbl details"), PblState.start, showPbl);
}
