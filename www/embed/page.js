// The Embed page. The preview is the snippet: what is copied is the live element's own HTML.

import "#quarterturn";
import { part } from "../app/dom.js";
import { workOffline } from "../lib/offline.js";

const form = /** @type {HTMLFormElement} */ (part("form"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);

/** The size that the widget gives itself, stated early so that the page does not shift when it loads. */
const reservedSpace = {
  player: "width:320px;aspect-ratio:4/5",
  none: "width:320px;aspect-ratio:1",
  solver: "width:720px;height:clamp(500px,1500px - 150vw,800px)",
};

function configure() {
  const widget = document.createElement("quarter-turn");
  for (const { name, type, checked, value } of fields) {
    if (type === "checkbox") widget.toggleAttribute(name, checked);
    else if (value.trim()) widget.setAttribute(name, value.trim());
  }
  part("#preview").replaceChildren(widget);
  const written = /** @type {HTMLElement} */ (widget.cloneNode());
  written.setAttribute(
    "style",
    `display:inline-block;vertical-align:top;max-width:100%;${reservedSpace[widget.controls]}`,
  );
  const script = `<script type="module" src="${new URL("quarterturn.js", location.href)}"></script>`;
  part("#snippet").textContent = `${script}\n${written.outerHTML}`;
}

/** "Embed this" in the app brings a cube and its moves along. */
function takeLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("stickers")) return;
  for (const field of fields.filter(({ type }) => type !== "checkbox"))
    field.value = given.get(field.name) ?? "";
  part("form details").setAttribute("open", "");
}

/** @param {HTMLTemplateElement} example */
function showWithSource(example) {
  const details = document.createElement("details");
  details.innerHTML = '<summary>The HTML</summary><pre tabindex="0"></pre>';
  details.lastElementChild?.append(example.innerHTML.trim());
  example.after(document.importNode(example.content, true), details);
}

form.addEventListener("input", configure);
form.addEventListener("submit", (event) => event.preventDefault());
part("#copy").addEventListener("click", async () => {
  getSelection()?.selectAllChildren(part("#snippet"));
  try {
    await navigator.clipboard.writeText(part("#snippet").textContent ?? "");
    part("#copied").textContent = "Copied.";
  } catch {
    part("#copied").textContent = "The browser would not copy it, so it is selected for you.";
  }
});
takeLink();
configure();
for (const example of document.querySelectorAll("template")) showWithSource(example);
workOffline();
