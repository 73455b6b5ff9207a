// What the scanner asks when it is unsure.

/** @import { ScanChoice, ScanQuestion } from "#boundary" */
/** @import { Wiring } from "./template.js" */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import * as t from "#texts/scanner";
import { outline, swatches } from "./parts.js";

/** How much is shown round a face, as a part of its width. */
const MARGIN = 0.12;

/**
 * The square of a picture that holds a face.
 * @param {ImageData} pixels
 * @param {[number, number][]} face
 */
function crop(pixels, face) {
  const [xs, ys] = [0, 1].map((axis) => face.map((corner) => corner[axis]));
  const span = (/** @type {number[]} */ at) => Math.max(...at) - Math.min(...at);
  const side = Math.ceil(Math.max(span(xs), span(ys)) * (1 + 2 * MARGIN));
  const [left, top] = [xs, ys].map((at) => Math.round(Math.min(...at) - (side - span(at)) / 2));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.putImageData(pixels, -left, -top);
  return { canvas, box: `${left} ${top} ${side} ${side}` };
}

/**
 * @param {ScanQuestion} question
 * @param {Wiring} wiring
 */
export function questionTemplate(question, { send, say, pictures }) {
  /** @type {(choice: ScanChoice, answer: number, content: unknown) => unknown} */
  const button = ({ label }, answer, content) =>
    html`<button type="button" data-once aria-label=${say(label)} @click=${() => send({ answer })}>${content}</button>`;
  if ("joins" in question) {
    const pair = (/** @type {ScanChoice} */ { colors }) =>
      [colors.slice(0, colors.length / 2), colors.slice(colors.length / 2)].map(swatches);
    const choices = question.joins.map((choice, at) => button(choice, at, pair(choice)));
    const none = { label: t.noneOfThese(), colors: [] };
    return {
      picture: html`<div class="joins">${choices}</div>`,
      choices: button(none, choices.length, say(none.label)),
    };
  }
  const { picture, face, sticker, choices } = question.color;
  const marked = () => {
    const { canvas, box } = crop(/** @type {ImageData} */ (pictures.get(picture)), face);
    return html`${canvas}<svg viewBox=${box} aria-hidden="true">${outline("halo", sticker)}${outline("mark", sticker)}</svg>`;
  };
  return {
    picture: html`<div class="finder still">${guard([picture, String(sticker)], marked)}</div>`,
    choices: html`<div class="colors">${choices.map((choice, at) =>
      button(choice, at, [swatches(choice.colors), say(choice.label)]),
    )}</div>`,
  };
}
