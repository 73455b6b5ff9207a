// A text box above the net editor, for a page that asks for one cube.

/** @import { CubeInputMessage, CubeInputView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/editor";
import { refuseOversized } from "../lib/limits.js";
import { when } from "../lib/template.js";
import { mountEditor } from "./editor.js";

/** @param {string | null} mistake */
const template = (mistake) => html`
  <form>
    <label class="field">
      ${t.paste()}
      <textarea rows="1" autocapitalize="off" autocomplete="off" spellcheck="false"></textarea>
    </label>
    <button type="submit">${t.read()}</button>
  </form>
  ${when(mistake, () => html`<p class="alert" role="alert">${mistake}</p>`)}
  <div class="editor"></div>`;

/**
 * Fills `host`. The result writes the input's view to it.
 * @param {HTMLElement} host
 * @param {{ send: (input: CubeInputMessage) => void, press: (key: string) => boolean }} wiring
 */
export function mountCubeInput(host, { send, press }) {
  render(template(null), host);
  const form = /** @type {HTMLFormElement} */ (host.querySelector("form"));
  const box = /** @type {HTMLTextAreaElement} */ (host.querySelector("textarea"));
  const renderEditor = mountEditor(/** @type {HTMLElement} */ (host.querySelector(".editor")), {
    send: (edit) => send({ edit }),
    press,
  });
  /** @type {string | null} What the box held when it was read. Anything typed since must stay. */
  let sent = null;
  const read = (text = box.value) => {
    sent = box.value;
    send({ text });
  };
  refuseOversized(box, read);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read();
  });
  // Whoever pastes a cube and goes straight on to the page's own button means that cube.
  box.addEventListener("change", () => box.value.trim() && read());
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  return (/** @type {CubeInputView} */ view) => {
    render(template(view.mistake), host);
    renderEditor(view.editor);
    if (!view.isTextOutdated) return;
    if (box.value === sent) box.value = "";
    sent = null;
  };
}
