// The PLL page. Each section's state is in Rust: this joins it to the HTML.

import "#quarterturn";
import { AtlasState, DerivationState, DrillState, IdentifierState, PblState } from "#wasm/app";
import { mountCubeInput } from "../editor/cube-input.js";
import { loadApp } from "../lib/app-module.js";
import { bind } from "../lib/bind.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";

/**
 * @param {string} selector
 * @param {{ update(message: unknown): void, view(): unknown }} state
 */
function mount(selector, state) {
  const render = bind(part(selector), {
    send(message) {
      state.update(message);
      render(state.view());
    },
  });
  render(state.view());
}

function mountIdentifier() {
  const state = IdentifierState.start();
  /** @param {unknown} input */
  const send = (input) => {
    state.update(input);
    show();
  };
  /** @param {string} key */
  const press = (key) => {
    const isHandled = state.press(key);
    show();
    return isHandled;
  };
  const render = bind(part("#identifier"), { send });
  const renderInput = mountCubeInput(part(".cube-input"), { send, press });
  function show() {
    const view = state.view();
    render(view);
    renderInput(view.input);
  }
  show();
}

workOffline();
part("#print").addEventListener("click", () => print());
// On a phone the case is below the tiles. Arrow keys click too, but must not lose sight of them.
part("#atlas .tiles").addEventListener("click", ({ detail }) => {
  if (detail > 0) part("#case quarter-turn").scrollIntoView({ block: "nearest" });
});

try {
  await loadApp();
  const atlas = AtlasState.start();
  mount("#atlas", atlas);
  mount("#sheet", atlas);
  mountIdentifier();
  mount("#drill", DrillState.start());
  mount("#derivation", DerivationState.start());
  mount("#pbl", PblState.start());
} catch (error) {
  showLoadFailure(error);
}
