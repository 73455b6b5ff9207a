// A text box above the net editor, for a page that asks for one cube.

import { bind } from "../lib/bind.js";
import { refuseOversized } from "../lib/limits.js";
import html from "./cube-input.html";
import { mountEditor } from "./editor.js";

/**
 * Fills `host`. The result writes the input's view to it.
 * @param {HTMLElement} host
 * @param {{ send: (input: object) => void, press: (key: string) => boolean }} wiring
 */
export function mountCubeInput(host, { send, press }) {
  host.innerHTML = html;
  const form = /** @type {HTMLFormElement} */ (host.querySelector("form"));
  const box = /** @type {HTMLTextAreaElement} */ (host.querySelector("textarea"));
  const render = bind(host, { send });
  const renderEditor = mountEditor(/** @type {HTMLElement} */ (host.querySelector(".editor")), {
    send: (edit) => send({ edit }),
    press,
  });
  const read = () => send({ text: box.value });
  refuseOversized(box, (text) => send({ text }));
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
  return (/** @type {{ editor: object }} */ view) => {
    render(view);
    renderEditor(view.editor);
  };
}
