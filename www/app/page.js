// The main page. Its state is in Rust: this joins it to the HTML and to the <quarter-turn>.

import { PageState } from "#wasm/app";
import { mountEditor } from "../editor/editor.js";
import { loadApp } from "../lib/app-module.js";
import { bind } from "../lib/bind.js";
import { clipped } from "../lib/limits.js";
import { workOffline } from "../lib/offline.js";
import { listenToBox } from "./box.js";
import { mountDialogs } from "./dialogs.js";
import { part, showLoadFailure } from "./dom.js";
import { effects } from "./effects.js";
import { listenToKeys } from "./keys.js";
import { mountProof } from "./proof.js";
import { keepAwake, offerFullscreen } from "./screen.js";
import { loadSaved, save, takeLink } from "./storage.js";

const cube = /** @type {import("#quarterturn").QuarterTurnElement} */ (part("quarter-turn"));
const box = /** @type {HTMLTextAreaElement} */ (part("#text"));

/** @type {PageState | undefined} */
let state;
/** What the user did while the module was loading. @type {unknown[]} */
const early = [];

/** @param {unknown} message */
function send(message) {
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

mountDialogs(settle);
const renderPage = bind(document.body, { send });
const renderEditor = mountEditor(part(".editor"), { send: (edit) => send({ edit }), press });
const updateProof = mountProof(part("#proof"), ({ moves, ...proof }) =>
  send({ found: { job: state?.view().job, method: "optimal", stages: [moves], ...proof } }),
);
const perform = effects(cube, box, send);

function settle() {
  if (!state) return;
  const pending = state.takeEffects();
  const view = state.view();
  renderPage({ ...view, gallery: part("#patterns").hasAttribute("open") ? view.patterns : [] });
  renderEditor(view.editor);
  updateProof(view.proof);
  keepAwake(Boolean(view.step));
  if (view.preferences.frameRate) part("#fps").textContent = state.frame(undefined);
  for (const effect of pending) perform[effect.type](effect);
  const alert = save(state.saved());
  if (alert) send({ alert });
}

/** Keeps the stage being played in view, unless the user has scrolled away from the solution. */
function followStage() {
  const { top, bottom } = part("#solution").getBoundingClientRect();
  if (!cube.playing || top > innerHeight * 0.7 || bottom < innerHeight * 0.7) return;
  const stage = document.querySelector('.moves [aria-current="true"]')?.closest(".stages > div");
  stage?.scrollIntoView({ block: "nearest" });
}

function openLink() {
  const link = takeLink();
  if (link) state?.open(link, true);
}

listenToBox(box, send);
cube.addEventListener("position", ({ detail }) => send({ position: detail }));
cube.addEventListener("stage", followStage);
cube.addEventListener("change", ({ detail }) => send({ turned: detail.move }));
cube.addEventListener("frame", () => {
  if (state && !part("#fps").hidden) part("#fps").textContent = state.frame(performance.now());
});
// The element ends its own demo when `s` is pressed.
new MutationObserver(() => cube.demo || send("demoEnded")).observe(cube, {
  attributeFilter: ["demo"],
});
listenToKeys(cube, send);
offerFullscreen(part("#stage"), part("#fullscreen"));
workOffline();

try {
  await loadApp();
  state = new PageState();
  const [latest, own] = loadSaved();
  if (latest) state.open(latest, false);
  // Another tab may have saved since, and this one goes on with its own cube.
  if (latest && own && !state.view().alert) state.open(own, false);
  openLink();
  const typedEarly = box.value;
  settle();
  if (typedEarly) {
    box.value = typedEarly;
    send({ typed: clipped(typedEarly) });
  }
  for (const message of early.splice(0)) send(message);
  addEventListener("hashchange", () => {
    openLink();
    settle();
  });
} catch (error) {
  showLoadFailure(error);
}
