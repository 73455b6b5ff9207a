// The panel of a widget with controls="solver": its buttons and its editor.

/** @import { EditorView } from "#boundary" */
/** @import { Hands } from "./screen.js" */

import { html, render } from "lit-html";
import * as t from "#texts/player";
import { mountEditor } from "../editor/editor.js";
import { icon } from "../lib/template.js";

export { default as panelCss } from "./solver.css";

/**
 * @param {Hands} hands
 * @param {boolean} isGuided
 * @param {boolean} isBusy
 */
const template = ({ ask, edit, say }, isGuided, isBusy) => html`
  <div class="actions">
    <button type="button" class="icon" part="button scan" aria-label=${say(t.scan())} title=${say(t.scan())}
      @click=${() => edit("scan")}>${icon("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6")}</button>
    <button type="button" part="button" @click=${() => ask("scramble")}>${say(t.scramble())}</button>
    <button type="button" part="button solve" ?data-primary=${!isGuided} aria-busy=${isBusy} @click=${() => ask("solve")}>${say(t.solve())}</button>
  </div>
  <div class="editor"></div>`;

/**
 * Fills `host` with the panel. The result writes the editor's view to it.
 * @param {HTMLElement} host
 * @param {Hands} hands
 * @param {() => void} revealMessage
 * @returns {(view: EditorView, isBusy: boolean) => void}
 */
export function panelIn(host, hands, revealMessage) {
  render(template(hands, false, false), host);
  const showEditor = mountEditor(/** @type {HTMLElement} */ (host.querySelector(".editor")), {
    send: (edit) => {
      hands.edit({ edit });
      if (edit === "guide") revealMessage();
    },
    press: (key) => hands.press(key, true),
    say: hands.say,
  });
  return (view, isBusy) => {
    render(template(hands, Boolean(view.guide), isBusy), host);
    showEditor(view);
  };
}
