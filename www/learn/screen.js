// Writes the view into the page.

/** @import { LearnChapter, LearnView } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */
/** @import { Send } from "./parts.js" */

import { html, nothing, render } from "lit-html";
import * as t from "#texts/learn";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { when } from "../lib/template.js";
import { writeText } from "../lib/write.js";
import { lessonPanel } from "./lesson.js";
import { showNotation } from "./notation.js";
import { button } from "./parts.js";
import { caption } from "./player.js";
import { practicePanel } from "./practice.js";
import { sheetPanel } from "./sheet.js";

const showCaption = island("#caption");
const showContent = island("#content");
const showSizes = island("#size");

/** The words of the step last scrolled to. @type {string | null | undefined} */
let followed;

/** @param {LearnChapter} chapter */
function link({ address, name, number, isDone, isCurrent }) {
  const mark = isDone
    ? html`<b data-done role="img" aria-label=${t.done()}>✓</b>`
    : when(number, () => html`<b>${number}</b>`);
  return html`<a href="#${address}" aria-current=${isCurrent ? "page" : nothing}>${mark} ${name}</a>`;
}

/**
 * @param {LearnView} view
 * @param {Send} send
 */
function content({ notation, lesson, practice, sheet, player }, send) {
  if (lesson) return lessonPanel(lesson, player, send);
  if (practice) return practicePanel(practice, player, send);
  return notation ? button(notation.onward, send, true) : when(sheet, sheetPanel);
}

/**
 * @param {LearnView} view
 * @param {Send} send
 */
function sizes({ size }, send) {
  const buttons = [3, 2].map(
    (width) => html`
      <button type="button" aria-pressed=${width === size} @click=${() => send({ size: width })}>
        ${width}x${width}x${width}
      </button>`,
  );
  return html`<div class="choices" role="group" aria-label=${t.size()}>${buttons}</div>`;
}

/**
 * @param {LearnView} view
 * @param {Send} send
 */
const progress = (view, send) => html`
  ${when(!view.notation, () => sizes(view, send))}
  <p>${view.progress}</p>
  ${when(view.reset, (reset) => button(reset, send))}
  ${when(view.notice, (notice) => html`<p class="warning" role="status">${notice}</p>`)}`;

/** Scrolls to an example's step when it begins, and otherwise leaves the page where it is. */
function followStep() {
  const step = document.querySelector(".steps li[aria-current]");
  if (step?.textContent !== followed) step?.scrollIntoView({ block: "nearest" });
  followed = step?.textContent;
}

/**
 * @param {LearnView} view
 * @param {QuarterTurnElement} cube
 * @param {Send} send
 */
export function showView(view, cube, send) {
  const { heading, notation, practice, sheet } = view;
  const [title, aim] = heading ?? [t.title(), t.pitch()];
  writeText(part("h1"), title);
  writeText(part("#aim"), aim);
  writeText(part("#first-color"), view.layers[0]);
  writeText(part("#last-color"), view.layers[1]);
  part("main").toggleAttribute("data-practice", Boolean(practice));
  part("main").toggleAttribute("data-sheet", Boolean(sheet));
  part("#basics").hidden = !notation;
  if (notation) showNotation(notation, send);
  render(view.chapters.map(link), part("#chapters"));
  showSizes(sizes(view, send));
  showCaption(caption(view, cube));
  showContent(content(view, send));
  render(
    practice?.others.map((other) => button(other, send)),
    part("#others"),
  );
  render(progress(view, send), part("#progress"));
  followStep();
}

/**
 * Brings a chapter that has just opened into view.
 * @param {boolean} takesFocus The button that led here may have gone.
 */
export function showChapter(takesFocus) {
  part("#chapters [aria-current]").scrollIntoView({ inline: "center", block: "nearest" });
  scrollTo(0, 0);
  if (takesFocus) part("h1").focus({ preventScroll: true });
}
