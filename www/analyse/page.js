// The Analyse page. Its state is in Rust: this joins it to the templates, the cube and the module.

/** @import { AnalyseEffect, AnalyseMessage } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */
/** @import { Handlers } from "../lib/effects.js" */

import { AnalyseState } from "#wasm/app";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { perform } from "../lib/effects.js";
import { island } from "../lib/island.js";
import { workOffline } from "../lib/offline.js";
import { writeAttributes } from "../lib/write.js";
import { watchHold } from "../shared/hold.js";
import { watchLanguage } from "../shared/language.js";
import { address, keepAddress, otherAddresses } from "./address.js";
import { moduleCalls } from "./calls.js";
import { mountFinder } from "./finder.js";
import { alert } from "./parts.js";
import { mountReview } from "./review.js";
import { mountStarts } from "./starts.js";

/** @type {QuarterTurnElement} */
const cube = part("quarter-turn");

/** @param {AnalyseState} state */
function start(state) {
  /** @type {Handlers<AnalyseEffect>} */
  const effects = {
    ...moduleCalls((ticket, news) => send({ news: { ticket, news } })),
    play() {
      cube.seek(0);
      cube.play();
    },
    seek({ index }) {
      cube.pause();
      cube.seek(index);
    },
    copy: async ({ text }) => send({ finder: { copied: await copy(text) } }),
  };
  const showAddress = keepAddress((visit) => send({ visit }));
  const showNotice = island("#notice");
  const showStarts = mountStarts((starts) => send({ starts }));
  const showReview = mountReview((review) => send({ review }), cube);
  const showFinder = mountFinder(
    (finder) => send({ finder }),
    (side, key) => state.press(side, key) && show(),
  );

  function show() {
    const view = state.view();
    for (const tab of /** @type {const} */ (["starts", "review", "finder"])) {
      part(`[data-tab=${tab}]`).hidden = !view[tab];
      writeAttributes(part(`#tabs [href="#${tab}"]`), { "aria-current": view[tab] && "page" });
    }
    showAddress(view.address, view.others);
    showNotice(alert(view.notice));
    if (view.starts) showStarts(view.starts);
    if (view.review) showReview(view.review);
    if (view.finder) showFinder(view.finder);
    const { hints, ...attributes } = view.cube;
    writeAttributes(cube, { ...attributes, hints: hints ? "" : null });
    for (const effect of state.takeEffects()) perform(effects, effect);
    return true;
  }

  /** @param {AnalyseMessage} message */
  function send(message) {
    state.update(message);
    show();
  }

  // Later, since the page's own changes to the cube cause this event too.
  cube.addEventListener("position", ({ detail }) =>
    queueMicrotask(() => send({ position: detail.current ?? null })),
  );
  watchLanguage(show);
  watchHold((saved) => send({ hold: saved ?? null }));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

workOffline();
try {
  await Promise.all([loadApp(), cube.ready]);
  start(AnalyseState.open(address(), otherAddresses()));
} catch (error) {
  showLoadFailure(error);
}
