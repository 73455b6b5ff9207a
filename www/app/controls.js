// The controls that stand in index.html, so that the first screen needs no script.

/** @import { PageMessage, PageView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";

/** By id. @type {Record<string, PageMessage>} */
const BUTTONS = {
  scan: { camera: "scan" },
  "by-hand": { camera: "byHand" },
  scramble: { cube: "scramble" },
  solve: { solution: "solve" },
  teach: { steps: "teach" },
  follow: { steps: "follow" },
  "copy-stickers": { share: "copyStickers" },
  "share-link": { share: "link" },
  "embed-this": { share: "embed" },
  "usual-colors": { cube: { edit: "usualColors" } },
  demo: { player: "demo" },
  "paint-goal": { goal: "paint" },
};

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (part(`#${id}`));

/**
 * The result writes a view to them.
 * @param {Send} send
 */
export function mountControls(send) {
  /** @type {Record<string, (control: HTMLInputElement) => PageMessage>} */
  const inputs = {
    letters: ({ checked }) => ({ prefer: { letters: checked } }),
    hints: ({ checked }) => ({ prefer: { hints: checked } }),
    "frame-rate": ({ checked }) => ({ prefer: { frameRate: checked } }),
    macros: ({ checked }) => ({ prefer: { macros: checked } }),
    hue: ({ value }) => ({ cube: { hue: value } }),
  };
  for (const [id, message] of Object.entries(BUTTONS))
    part(`#${id}`).addEventListener("click", () => send(message));
  for (const [id, message] of Object.entries(inputs))
    input(id).addEventListener("input", () => send(message(input(id))));
  return show;
}

/** @param {PageView} view */
function show(view) {
  const { preferences, primary, editor } = view;
  /** @type {[selector: string, attribute: string, isOn: unknown][]} */
  const flags = [
    ["main", "data-letters", preferences.letters],
    ["main", "data-following", view.step],
    ["main", "data-taught", view.step?.lesson || view.step?.speed],
    ["main", "data-solved", view.solution],
    ["main", "data-guided", view.isGuided],
    ["main", "data-lost", view.lost],
    ["main", "data-aside", view.isAside],
    ["main", "data-big", view.isBig],
    ["#pitch", "hidden", view.isBig],
    ["#pitch-big", "hidden", !view.isBig],
    [".sizes", "hidden", view.step],
    ["#net-key", "hidden", view.cube.view !== "net"],
    ["#fullscreen", "hidden", view.step],
    ["main", "data-confirming", view.confirmation],
    [".editor", "data-can-go-over", view.canGoOver],
    ["#teach", "hidden", !view.offersLesson],
    ["#lesson-follows", "hidden", !view.isHereToLearn],
    [
      "#follow",
      "hidden",
      !view.isPaintable || view.confirmation || (primary === "enter" && !view.solution),
    ],
    ["#paint-goal", "hidden", !view.isPaintable],
    ["#demo", "hidden", view.isBig],
    ["label:has(#macros)", "hidden", view.isBig],
    ["#fps", "hidden", !preferences.frameRate],
    ["#hues", "hidden", editor.erasing],
    ["#enter", "data-primary", primary === "enter"],
    ["#solve", "data-primary", primary === "solve"],
    ["#follow", "data-primary", primary === "follow"],
  ];
  for (const [selector, attribute, isOn] of flags)
    part(selector).toggleAttribute(attribute, Boolean(isOn));
  input("letters").checked = preferences.letters;
  input("hints").checked = preferences.hints;
  input("frame-rate").checked = preferences.frameRate;
  input("macros").checked = preferences.macros;
  input("text").setAttribute("aria-invalid", String(Boolean(view.mistake)));
  writeText(part("#note"), view.note);
  render(
    editor.hues.map(
      ({ index, name, chosen }) =>
        html`<option value=${index} .selected=${live(chosen)}>${name}</option>`,
    ),
    input("hue"),
  );
}
