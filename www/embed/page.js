// The Embed page. The form is the truth: the preview and the snippet are made from it, and what
// the user does in the preview is written back to it.

import "#quarterturn";
import { part } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";

const form = /** @type {HTMLFormElement} */ (part("form"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

function tag() {
  const widget = document.createElement("quarter-turn");
  for (const { name, type, checked, value } of fields) {
    if (type === "checkbox") widget.toggleAttribute(name, checked);
    else if (value.trim()) widget.setAttribute(name, value.trim());
  }
  return widget;
}

/** The tag with the size that it will give itself, so that its page does not shift when it loads. */
function sizedTag() {
  const widget = tag();
  if (widget.controls === "solver") {
    const height = "clamp(500px,min((560px - 100cqw)*999,250cqw),800px)";
    widget.setAttribute("style", `display:block;height:${height}`);
    return `<div style="width:720px;max-width:100%;container-type:inline-size">\n  ${widget.outerHTML}\n</div>`;
  }
  const size = `width:320px;aspect-ratio:${widget.controls === "none" ? "1" : "4/5"}`;
  widget.setAttribute("style", `display:inline-block;vertical-align:top;max-width:100%;${size}`);
  return widget.outerHTML;
}

function writeSnippet() {
  const script = `<script type="module" src="${new URL("quarterturn.js", location.href)}"></script>`;
  part("#snippet").textContent = `${script}\n${sizedTag()}`;
  part("#copied").textContent = "";
}

function configure() {
  const widget = tag();
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      const name = /** @type {string} */ (attributeName);
      field(name).value = widget.getAttribute(name) ?? "";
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

/**
 * The hidden fields describe what the preview wrote, and go with it.
 * @param {string} name The field that the user has changed.
 */
function dropOutdated(name) {
  if (name === "size" && field("order").value) field("stickers").value = "";
  if (name === "size" || name === "stickers") field("order").value = "";
  if (name === "alg") field("stages").value = "";
}

/** "Embed this" in the app brings a cube and its moves along. */
function takeLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("stickers")) return;
  for (const each of fields.filter(({ type }) => type !== "checkbox"))
    each.value = given.get(each.name) ?? "";
  part("form details").setAttribute("open", "");
}

/** @param {HTMLTemplateElement} example */
function showWithSource(example) {
  const details = document.createElement("details");
  details.innerHTML = '<summary>The HTML</summary><pre tabindex="0"></pre>';
  details.lastElementChild?.append(example.innerHTML.trim());
  example.after(document.importNode(example.content, true), details);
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
