// The Embed page. The form is the truth: the preview and the snippet are made from it, and what
// the user does in the preview is written back to it.

import "#quarterturn";
import { part } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";
import { openSaving } from "../save/dialog.js";
import "../shared/hold.js";
import { showWithSource } from "./examples.js";
import { dropOutdated, field, fields, fill, form, tag, takeLink } from "./form.js";
import { copySnippet, writeSnippet } from "./snippet.js";

function configure() {
  const widget = tag();
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      const name = /** @type {string} */ (attributeName);
      fill(name, widget.getAttribute(name));
    }
    writeSnippet();
  }).observe(widget, { attributeFilter: fields.map(({ name }) => name) });
  /** @type {string | undefined} */
  let before;
  widget.addEventListener("frame", () => {
    const camera = widget.angles.join(" ");
    if (before && camera !== before) {
      field("camera").value = camera === field("camera").placeholder ? "" : camera;
      writeSnippet();
    }
    before = camera;
  });
  part("#preview").replaceChildren(widget);
  writeSnippet();
}

form.addEventListener("input", ({ target }) => {
  dropOutdated(/** @type {HTMLInputElement} */ (target).name);
  configure();
});
// After Back, the browser fills in the form once this script has run.
addEventListener("pageshow", configure);
addEventListener("hashchange", () => {
  takeLink();
  configure();
});
form.addEventListener("submit", (event) => event.preventDefault());
part("#copy").addEventListener("click", copySnippet);
part("#open-save").addEventListener("click", async () => {
  /** @type {import("#quarterturn").QuarterTurnElement} */
  const cube = part("#preview quarter-turn");
  // The preview shows a failure to load by itself.
  await cube.ready.then(
    () => openSaving(cube, [{ text: cube.alg, count: cube.length }]),
    () => {},
  );
});
takeLink();
configure();
for (const example of document.querySelectorAll("template")) showWithSource(example);
workOffline();
