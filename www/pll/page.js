// The PLL page. Each section's state is in Rust: this joins it to the section's templates.

import "#quarterturn";
import { AtlasState, DerivationState, DrillState, IdentifierState, PblState } from "#wasm/app";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";
import { showAtlas } from "./atlas.js";
import { showDerivation } from "./derivation.js";
import { showDrill } from "./drill.js";
import { mountIdentifier } from "./identifier.js";
import { showPbl } from "./pbl.js";
import { showSheet } from "./sheet.js";

/**
 * Shows a section now, and again after each of its messages.
 * @template Message, View
 * @param {{ update: (message: Message) => void, view: () => View }} state
 * @param {(view: View, send: (message: Message) => void) => void} show
 */
function mount(state, show) {
  /** @param {Message} message */
  function send(message) {
    state.update(message);
    show(state.view(), send);
  }
  show(state.view(), send);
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
  mount(atlas, showAtlas);
  showSheet(atlas.view().cases);
  mountIdentifier(IdentifierState.start());
  mount(DrillState.start(), showDrill);
  mount(DerivationState.start(), showDerivation);
  mount(PblState.start(), showPbl);
} catch (error) {
  showLoadFailure(error);
}
