// The Learn page. Its state is in Rust: this joins it to the templates, the address and storage.

/** @import { LearnEffect, LearnMessage, LearnView } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */
/** @import { Handlers } from "../lib/effects.js" */

import { solve } from "#quarterturn";
import { LearnState } from "#wasm/app";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { perform } from "../lib/effects.js";
import { ignoreDoubleTaps } from "../lib/input.js";
import { workOffline } from "../lib/offline.js";
import { watchHold } from "../shared/hold.js";
import { lang, watchLanguage } from "../shared/language.js";
import { loadSaved, save, watchOtherTabs } from "../shared/storage.js";
import { mountCube } from "./cube.js";
import { showChapter, showView } from "./screen.js";

const KEY = "quarterturn-learn";

/** @type {QuarterTurnElement} */
const cube = part("quarter-turn");
const address = () => location.hash.slice(1);

/** @param {LearnState} state */
function start(state) {
  const stage = mountCube(cube, send);
  /** @type {Handlers<LearnEffect>} */
  const effects = {
    load: stage.load,
    solve: ({ stickers }) =>
      solve(stickers, { method: "short", order: "URFDLB", lang }).then(
        ({ moves }) => send({ solution: moves }),
        ({ message }) => send({ noSolution: message }),
      ),
    save: ({ text }) => queueMicrotask(() => send({ stored: save(KEY, text) })),
  };

  /** @returns {LearnView} */
  function show() {
    const view = state.view();
    Object.assign(cube, view.cube);
    for (const effect of state.takeEffects()) perform(effects, effect);
    showView(view, cube, send);
    return view;
  }

  /** @param {LearnMessage} message */
  function send(message) {
    state.update(message);
    const view = show();
    if (view.address === address()) return;
    history.pushState(null, "", `#${view.address}`);
    showChapter(true);
  }

  watchHold((saved) => {
    state.update({ hold: saved ?? null });
    history.replaceState(null, "", `#${show().address}`);
  });
  showChapter(false);
  addEventListener("hashchange", () => {
    state.update({ visit: address() });
    history.replaceState(null, "", `#${show().address}`);
    showChapter(true);
  });
  watchLanguage(show);
  watchOtherTabs(KEY, (otherTab) => send({ otherTab }));
}

workOffline();
ignoreDoubleTaps(part("main"));
// On a phone these buttons are below the cube that they change.
part("#others").addEventListener("click", () => scrollTo(0, 0));
try {
  await Promise.all([loadApp(), cube.ready]);
  start(LearnState.open(loadSaved(KEY), address()));
} catch (error) {
  showLoadFailure(error);
}
