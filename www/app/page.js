// The main page. Its state is in Rust: this joins it to the HTML and to the <quarter-turn>.

/** @import { PageEffect, PageMessage } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */

import { PageState } from "#wasm/app";
import { mountEditor } from "../editor/editor.js";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { perform } from "../lib/effects.js";
import { ignoreDoubleTaps } from "../lib/input.js";
import { island } from "../lib/island.js";
import { clipped } from "../lib/limits.js";
import { workOffline } from "../lib/offline.js";
import { openSaving } from "../save/dialog.js";
import { watchHold } from "../shared/hold.js";
import { watchLanguage } from "../shared/language.js";
import { listenToBox } from "./box.js";
import { confirmationCard } from "./confirmation.js";
import { mountControls } from "./controls.js";
import { listenToDialogs, showGallery } from "./dialogs.js";
import { effects } from "./effects.js";
import { mountHandsFree } from "./hands-free.js";
import { listenToKeys } from "./keys.js";
import { followingTheMove } from "./moves.js";
import * as notices from "./notices.js";
import { proofRunner } from "./proof.js";
import { device } from "./prover.js";
import { passagesOf } from "./saving.js";
import { keepAwake, offerFullscreen } from "./screen.js";
import { mountSizes } from "./sizes.js";
import { solutionCard } from "./solution.js";
import { mountStage } from "./stage.js";
import { stepCard } from "./steps.js";
import { listening, loadSaved, save, watchOtherTabs } from "./storage.js";

const cube = /** @type {import("#quarterturn").QuarterTurnElement} */ (part("quarter-turn"));
const box = /** @type {HTMLTextAreaElement} */ (part("#text"));

/** @type {PageState | undefined} */
let state;
/** What the user did while the module was loading. @type {PageMessage[]} */
const early = [];

const sendTyping = listenToBox(box, send);

/** @param {PageMessage} message */
function send(message) {
  sendTyping();
  if (!state) {
    early.push(message);
    return;
  }
  state.update(message);
  settle();
}

/** @param {string} key */
function press(key) {
  const isHandled = Boolean(state?.press(key));
  settle();
  return isHandled;
}

// No move may come by itself behind a dialog.
const pause = () => send({ handsFree: "pause" });
listenToDialogs(pause);
part("#open-hold").addEventListener("click", pause);
part("#open-save").addEventListener(
  "click",
  () => state && openSaving(cube, passagesOf(state.view())),
);
const showControls = mountControls(send);
const showSizes = mountSizes(send);
const islands = Object.entries({
  "#activity": notices.activity,
  "#alerts": notices.alerts,
  "#aside": notices.aside,
  "#mistake": notices.reading,
  "#mending": notices.mending,
  "#confirmation-card": confirmationCard,
  "#step-card": stepCard,
  "#solution-card": solutionCard,
}).map(([place, template]) => ({ write: island(place), template }));
const renderEditor = mountEditor(part(".editor"), {
  send: (edit) => send({ cube: { edit } }),
  press,
});
const stage = mountStage(cube, send);
const proof = proofRunner((proof) => send({ proof }));
/** @type {Handlers<PageEffect>} */
const handlers = {
  ...effects(box, send),
  ...stage.effects,
  ...proof.effects,
  ...mountHandsFree((handsFree) => send({ handsFree })),
};

let isSettling = false;
let isBehind = false;

/** Writing the view can cause a message, as by moving the focus. Its turn comes afterwards. */
function settle() {
  isBehind = true;
  if (!state || isSettling) return;
  isSettling = true;
  try {
    while (isBehind) {
      isBehind = false;
      show(state);
    }
  } finally {
    isSettling = false;
  }
}

/** @param {PageState} state */
function show(state) {
  const [pending, view] = [state.takeEffects(), state.view()];
  followingTheMove(() => {
    showControls(view);
    showSizes(view);
    for (const { write, template } of islands) write(template(view, send));
  });
  showGallery(view.patterns, send);
  renderEditor(view.editor);
  stage.render(view);
  if (view.proof) proof.start();
  keepAwake(Boolean(view.step));
  if (view.preferences.frameRate) part("#fps").textContent = state.frame(undefined);
  if (!view.isSavedLater) save(state.saved(), (unsaved) => send({ unsaved }));
  for (const effect of pending) perform(handlers, effect);
}

/** Takes a link out of the address, so that a reload shows the user's later work and not the link. */
function openLink() {
  const fields = location.hash.slice(1);
  const isToLearn = fields === "teach";
  if (!isToLearn && !PageState.isLink(fields)) return;
  history.replaceState(null, "", location.pathname + location.search);
  send(isToLearn ? { steps: "comeToLearn" } : { share: { open: fields } });
}

listenToKeys(stage, send);
// Above the dialogs' listener, or a double tap would open one and close it again.
ignoreDoubleTaps(document.documentElement);
cube.addEventListener("frame", () => {
  if (state && !part("#fps").hidden) part("#fps").textContent = state.frame(performance.now());
});
offerFullscreen(part("#stage"), part("#fullscreen"));
workOffline();

try {
  await loadApp();
  state = new PageState(device());
  const { latest, own } = loadSaved();
  if (latest) state.open(latest, own);
  const typedEarly = box.value;
  if (latest && own) listening(settle);
  else settle();
  // Every tab hears of a change, and none may save over the one that the user works in.
  watchHold((saved) => listening(() => send({ hold: saved ?? null })));
  watchOtherTabs((saved) => send({ otherTab: { saved } }));
  watchLanguage(() => listening(settle));
  openLink();
  // Text may be older than this script, and so than any message.
  if (typedEarly) {
    box.value = typedEarly;
    send({ cube: { typed: clipped(typedEarly) } });
  }
  for (const message of early.splice(0)) send(message);
  addEventListener("hashchange", openLink);
} catch (error) {
  showLoadFailure(error);
}
