// A text box above the net editor, for a page that asks for one cube.

/** @import { CubeInputMessage, CubeInputView } from "#boundary" */

import { html, render } from "lit-html";
import { mountEditor } from "./editor.js";
import { listenToPasteBox, pasteBox } from "./paste-box.js";

/** @param {string | null} mistake */
const template = (mistake) => html`${pasteBox(mistake)}<div class="editor"></div>`;

/**
 * Fills `host`. The result writes the input's view to it.
 * @param {HTMLElement} host
 * @param {{ send: (input: CubeInputMessage) => void, press: (key: string) => boolean }} wiring
 */
export function mountCubeInput(host, { send, press }) {
  render(template(null), host);
  const renderEditor = mountEditor(/** @type {HTMLElement} */ (host.querySelector(".editor")), {
    send: (edit) => send({ edit }),
    press,
  });
  /** @type {string | null} What the box held when it was read. Anything typed since must stay. */
  let sent = null;
  const box = listenToPasteBox(host, (text) => {
    sent = box.value;
    send({ text });
  });
  return (/** @type {CubeInputView} */ view) => {
    render(template(view.mistake), host);
    renderEditor(view.editor);
    if (!view.isTextOutdated) return;
    if (box.value === sent) box.value = "";
    sent = null;
  };
}
