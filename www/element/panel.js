// The panel of a widget with controls="solver": its buttons and its editor.

/** @import { SolverView } from "#boundary" */
/** @import { Hands } from "./screen.js" */
/** @import { Wait } from "./template.js" */

import { html, nothing, render } from "lit-html";
import * as words from "#texts/editor";
import * as t from "#texts/player";
import { mountEditor } from "../editor/editor.js";
import { icon, when } from "../lib/template.js";
import { otherCubesIn } from "./other-cubes.js";

export { default as panelCss } from "./solver.css";

/**
 * @param {Wait} wait
 * @param {Hands} hands
 */
const working = ({ words: status, fraction }, { ask, say }) => html`
  <div class="working" data-status=${say(status)}>
    <progress aria-label=${say(words.progress())} value=${fraction ?? nothing}></progress>
    <button type="button" part="button" @click=${() => ask("cancel")}>${say(words.cancel())}</button>
  </div>`;

/** @param {Hands} hands */
const comparison = ({ edit, say }) => html`
  <div class="warning comparison" part="message" role="status">
    <p>${say(words.compareCenters())}</p>
    <button type="button" @click=${() => edit("compared")}>${say(words.compared())}</button>
  </div>`;

/**
 * Fills `host` with the panel. The result writes the solver's view to it.
 * @param {HTMLElement} host
 * @param {Hands} hands
 * @param {() => void} revealMessage
 */
export function panelIn(host, hands, revealMessage) {
  const { ask, edit, say } = hands;
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (host.querySelector(name));
  /** @type {ReturnType<typeof mountEditor> | undefined} */
  let showEditor;
  /** @type {ReturnType<typeof otherCubesIn> | undefined} */
  let showOtherCubes;
  let isOpen = false;
  /**
   * @param {SolverView} view
   * @param {Wait} [wait]
   */
  return function show(view, wait) {
    const { guide, faces } = view.editor;
    const isPainted = faces.length > 0;
    const showsOthers = isOpen || !isPainted;
    const toggle = () => {
      isOpen = !isOpen;
      show(view, wait);
    };
    const template = html`
      <div class="actions">
        <button type="button" class="icon" part="button scan" aria-label=${say(t.scan())} title=${say(t.scan())} ?hidden=${!isPainted}
          @click=${() => edit("scan")}>${icon("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6")}</button>
        <button type="button" class="icon" part="button other" aria-label=${say(words.otherCubes())} title=${say(words.otherCubes())}
          aria-expanded=${isOpen} ?hidden=${!isPainted} @click=${toggle}>${icon("M8 5H5v16h14V5h-3M9 3h6v4H9zM9 12h6M9 16h6")}</button>
        <button type="button" part="button" @click=${() => ask("scramble")}>${say(t.scramble())}</button>
        <button type="button" part="button solve" ?data-primary=${!guide} aria-busy=${Boolean(wait)} @click=${() => ask("solve")}>${say(t.solve())}</button>
      </div>
      <div class="other-cubes" ?hidden=${!showsOthers}></div>
      <div class="editor"></div>
      ${wait?.isLong && wait.canStop ? working(wait, hands) : when(view.asksToCompare, () => comparison(hands))}`;
    render(template, host);
    showEditor ??= mountEditor(part(".editor"), {
      send: (message) => {
        edit({ edit: message });
        if (message === "guide") revealMessage();
      },
      press: (key) => hands.press(key, true),
      say,
    });
    showEditor(view.editor);
    if (!showsOthers) return;
    showOtherCubes ??= otherCubesIn(part(".other-cubes"), hands);
    showOtherCubes(view);
    // It must not close under the user who has just chosen a smaller cube in it.
    isOpen = true;
  };
}
