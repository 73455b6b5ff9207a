// The HTML that the user takes away.

import * as t from "#texts/embed";
import { part } from "../lib/dom.js";
import { tag } from "./form.js";

/** The tag with the size that it will give itself, so that its page does not shift when it loads. */
function sizedTag() {
  const widget = tag();
  if (widget.controls === "solver") {
    const height = "clamp(500px,min((560px - 100cqw)*999,250cqw),800px)";
    widget.setAttribute("style", `display:block;height:${height}`);
    return `<div style="width:720px;max-width:100%;container-type:inline-size">\n  ${widget.outerHTML}\n</div>`;
  }
  const [isBack, isBare] = [widget.getAttribute("view") === "back", widget.controls === "none"];
  const shape = isBack ? (isBare ? "2" : "4/3") : isBare ? "1" : "4/5";
  // With all its moves in view, its height is not known yet.
  const size = `width:${isBack ? 520 : 320}px${widget.expanded ? "" : `;aspect-ratio:${shape}`}`;
  widget.setAttribute("style", `display:inline-block;vertical-align:top;max-width:100%;${size}`);
  return widget.outerHTML;
}

export function writeSnippet() {
  const script = `<script type="module" src="${new URL("quarterturn.js", location.href)}"></script>`;
  part("#snippet").textContent = `${script}\n${sizedTag()}`;
  part("#copied").textContent = "";
}

export async function copySnippet() {
  getSelection()?.selectAllChildren(part("#snippet"));
  try {
    await navigator.clipboard.writeText(part("#snippet").textContent ?? "");
    part("#copied").textContent = t.copied();
  } catch {
    part("#copied").textContent = t.notCopied();
  }
}
