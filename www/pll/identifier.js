// Names the last layer of a cube that the user paints or pastes.

/** @import { IdentifiedCase, IdentifierFinding } from "#boundary" */
/** @import { IdentifierState } from "#wasm/app" */

import { html, render } from "lit-html";
import { mountCubeInput } from "../editor/cube-input.js";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";

/** @param {IdentifiedCase} found */
function player({ stickers, colors, algorithm }) {
  return html`<quarter-turn stickers=${stickers} colors=${colors} alg=${algorithm.moves}></quarter-turn>`;
}

/** @param {IdentifierFinding} finding */
function finding({ verdict, detail, found }) {
  return html`
    <p class="verdict" role="status">${verdict}</p>
    <p class="detail" aria-live="polite">${detail}</p>
    ${when(found, player)}`;
}

/** @param {IdentifierState} state */
export function mountIdentifier(state) {
  const showInput = mountCubeInput(part("#identifier .cube-input"), {
    send(message) {
      state.update(message);
      show();
    },
    press(key) {
      const isHandled = state.press(key);
      show();
      return isHandled;
    },
  });
  function show() {
    const view = state.view();
    render(finding(view.finding), part("#identifier .finding"));
    showInput(view.input);
  }
  show();
}
