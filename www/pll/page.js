// The Algorithms page. Its state is in Rust: this joins it to the templates, the address and storage.

/** @import { AlgorithmsEffect, AlgorithmsMessage, Atlas } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */

import { scramble } from "#quarterturn";
import { AlgorithmsState } from "#wasm/app";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { perform } from "../lib/effects.js";
import { ignoreDoubleTaps } from "../lib/input.js";
import { workOffline } from "../lib/offline.js";
import { watchHold } from "../shared/hold.js";
import { lang, watchLanguage } from "../shared/language.js";
import { loadSaved, save, watchOtherTabs } from "../shared/storage.js";
import { showAtlas } from "./atlas.js";
import { showDrill } from "./drill.js";
import { mountIdentifier } from "./identifier.js";
import { showSheet } from "./sheet.js";
import { mountTheory } from "./theory.js";

const KEY = "quarterturn-algorithms";
const address = () => location.hash.slice(1);

/** The whole card may be taller than the screen, and its player is what matters. */
const revealCase = () => part("#case quarter-turn").scrollIntoView({ block: "nearest" });

/** @param {string} id */
function reveal(id) {
  const scroll = id === "case" ? revealCase : () => part(`#${id}`).scrollIntoView();
  const fold = document.querySelector(`#${id} > details:not([open])`);
  // A derivation has its height only once it has been unfolded.
  fold?.addEventListener("toggle", scroll, { once: true });
  fold?.setAttribute("open", "");
  scroll();
}

/** @param {AlgorithmsState} state */
function start(state) {
  /** @type {Atlas} */
  let atlas;
  const showIdentifier = mountIdentifier({
    send: (input) => send({ input }),
    press(key) {
      const isHandled = state.press(key);
      show();
      return isHandled;
    },
  });
  /** @type {Handlers<AlgorithmsEffect>} */
  const effects = {
    atlas() {
      atlas = state.atlas();
      showSheet(atlas);
    },
    address: ({ address }) => history.replaceState(null, "", `#${address}`),
    // Only once the page has its new height.
    reveal: ({ id }) => queueMicrotask(() => reveal(id)),
    scramble: ({ set, case: name }) =>
      scramble({ set, case: name, lang }).then(
        ({ moves }) => send({ drill: { scrambled: { case: name, moves } } }),
        ({ message }) => send({ drill: { noScramble: { case: name, message } } }),
      ),
    save: ({ text }) => queueMicrotask(() => send({ stored: save(KEY, text) })),
  };

  function show() {
    for (const effect of state.takeEffects()) perform(effects, effect);
    const view = state.view();
    showAtlas(view, atlas, send);
    showIdentifier(view.identifier);
    showDrill(view, atlas, (drill) => send({ drill }));
  }

  /** @param {AlgorithmsMessage} message */
  function send(message) {
    state.update(message);
    show();
  }

  watchHold((hold) => send({ hold: hold ?? null }));
  watchLanguage(() => {
    effects.atlas({ type: "atlas" });
    show();
  });
  watchOtherTabs(KEY, (otherTab) => send({ otherTab }));
  addEventListener("hashchange", () => send({ visit: address() }));
  // A link to the address that the page already has would otherwise do nothing.
  part("main").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.href === location.href) {
      send({ visit: address() });
    }
  });
  mountTheory();
}

workOffline();
ignoreDoubleTaps(part("main"));
part("#print").addEventListener("click", () => print());
// On a phone the case is above the tiles. Arrow keys click too, but must not lose sight of them.
part("#atlas .groups").addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof HTMLInputElement) revealCase();
});

try {
  await loadApp();
  start(AlgorithmsState.open(loadSaved(KEY), address()));
} catch (error) {
  showLoadFailure(error);
}
