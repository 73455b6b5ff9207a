// The net editor's HTML.

/** @import { Cell, Edit, EditorView, Line, NetFace } from "#boundary" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/editor";
import { colored, icon, when } from "../lib/template.js";

/**
 * @typedef {object} Wiring
 * @property {(edit: Edit) => void} send
 * @property {(english: string) => string} say Translates by a widget's `labels`.
 */

/** The brush after the palette's six. */
const ERASER = 6;
const ERASER_ICON = "M9 19l-5-5 10-10 7 7-8 8zM9 9l7 7M9 19h11";

/**
 * Whether the whole net's stickers would be too small to hit, so that one face is shown at a time.
 * @param {EditorView} view
 */
const isCloseUp = ({ width, closeUp }) =>
  closeUp || (width > 3 && globalThis.matchMedia?.("(pointer: coarse), (width < 600px)").matches);

/**
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
const palette = ({ palette, erasing }, { send, say }) => html`
  <div class="palette" part="palette" role="radiogroup" aria-label=${say(t.palette())}>
    ${palette.map(
      (swatch) => html`
        <label .style=${colored(swatch)} ?data-surplus=${swatch.surplus}>
          <input type="radio" name="brush" aria-label=${say(swatch.name)} title=${swatch.tally}
            .checked=${live(swatch.chosen)} @input=${() => send({ brush: swatch.index })}>
          <b aria-hidden="true">${swatch.letter}</b>
          <small aria-hidden="true">${swatch.tally}</small>
        </label>`,
    )}
    <label class="eraser">
      <input type="radio" name="brush" aria-label=${say(t.eraser())} title=${say(t.eraser())}
        .checked=${live(erasing)} @input=${() => send({ brush: ERASER })}>
      ${icon(ERASER_ICON)}
    </label>
  </div>`;

/**
 * The palette while each tap paints the next sticker.
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
const keypad = ({ palette }, { send, say }) => html`
  <div class="palette" part="palette" role="group" aria-label=${say(t.palette())}>
    ${palette.map(
      (swatch) => html`
        <label .style=${colored(swatch)} ?data-surplus=${swatch.surplus}>
          <button type="button" aria-label=${say(swatch.name)} @click=${() => send({ brush: swatch.index })}></button>
          <b aria-hidden="true">${swatch.letter}</b>
          <small aria-hidden="true">${swatch.tally}</small>
        </label>`,
    )}
    <label class="eraser">
      <button type="button" aria-label=${say(t.takeBack())} title=${say(t.takeBack())}
        @click=${() => send({ brush: ERASER })}></button>
      ${icon("M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6")}
    </label>
  </div>`;

/**
 * The whole net, small, with a button for each face.
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
function map({ faces }, { send, say }) {
  const dot = (/** @type {Cell} */ cell) =>
    html`<i .style=${colored(cell)} data-state=${cell.state ?? nothing}></i>`;
  /** @type {(face: NetFace, index: number) => unknown} */
  const button = ({ face, name, current, cells }, index) => html`
    <button type="button" .style=${`grid-area:${face}`} aria-label=${say(name)} title=${say(name)}
      aria-pressed=${current} @click=${() => send({ face: index })}>${cells.map(dot)}</button>`;
  return html`<div class="map" role="group" aria-label=${say(t.map())}>${faces.map(button)}</div>`;
}

/**
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
function commands({ faces, guide, ways }, { send, say }) {
  /** @type {(way: "undo" | "redo", name: string, path: string) => unknown} */
  const travel = (way, name, path) => html`
    <button type="button" class="icon" aria-label=${name} title=${name} aria-disabled=${!ways[way]}
      @click=${() => send(way)}>${icon(path)}</button>`;
  return html`
    <div class="history">
      ${travel("undo", say(t.undo()), "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3")}
      ${travel("redo", say(t.redo()), "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3")}
    </div>
    <div class="afresh">
      <button type="button" class="quiet" ?hidden=${!faces.length} @click=${() => send("blank")}>${say(t.blank())}</button>
      <button type="button" class="quiet" ?hidden=${guide} @click=${() => send("solved")}>${say(t.reset())}</button>
    </div>`;
}

/**
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
function net(view, wiring) {
  const [{ width, faces, guide, inOrder }, { send, say }] = [view, wiring];
  const showsOne = Boolean(guide || isCloseUp(view));
  const isBig = showsOne && width > 3;
  const sticker = (
    /** @type {Cell} */ cell,
  ) => html`<button type="button" data-sticker=${cell.sticker}
    .style=${colored(cell)} data-letter=${cell.letter} data-state=${cell.state ?? nothing}
    ?data-blank=${!cell.color} aria-label=${cell.label.map(say).join("")} tabindex=${cell.tabindex}></button>`;
  return html`
    <div class="net" part="editor-net" role="group" aria-label=${say(t.net())} .style=${`--width:${width}`}
      ?data-enlarged=${showsOne && !isBig} ?data-close-up=${isBig} ?data-in-order=${inOrder}>
      ${when(isBig && !guide, () => html`<strong class="face-title">${view.faceTitle.map(say).join("")}</strong>`)}
      ${faces.map(({ face, current, cells }) => html`<div data-face=${face} ?hidden=${showsOne && !current}>${cells.map(sticker)}</div>`)}
      ${when(isBig && !guide, () => map(view, wiring))}
      ${when(
        isBig || inOrder,
        () => html`
          <label class="in-order">
            <input type="checkbox" .checked=${live(inOrder)} @input=${() => send({ inOrder: !inOrder })}>
            ${say(t.inOrder())}
          </label>`,
      )}
      ${commands(view, wiring)}
    </div>`;
}

/**
 * A problem's sentence is built for each cube, so a host can only replace it by its kind.
 * @param {Line} problem
 * @param {Wiring["say"]} say
 */
const sentence = ({ kind, text }, say) => say(kind && say(kind) !== kind ? kind : text);

/**
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
function diagnosis(view, { send, say }) {
  const { faces, problems, moreProblems, repairs, severalFit, otherRepairs } = view;
  const repair = (/** @type {Line} */ { index, text }) =>
    html`<button type="button" data-once @click=${() => send({ repair: index })}>${say(text)}</button>`;
  return html`
    <div class="alert diagnosis" part="message">
      <div role="alert">
        ${problems.map((problem) => html`<p>${sentence(problem, say)}</p>`)}
        ${when(moreProblems && faces.length, () => html`<p>${say(t.moreProblems())}</p>`)}
      </div>
      ${when(repairs.length, () => html`<strong>${say(severalFit ? t.severalRepairs() : t.repairs())}</strong>`)}
      ${repairs.map(repair)}
      ${when(
        otherRepairs.length,
        () =>
          html`<details><summary>${say(t.otherRepairs())}</summary>${otherRepairs.map(repair)}</details>`,
      )}
    </div>`;
}

/**
 * @param {EditorView} view
 * @param {Wiring} wiring
 */
export function editorTemplate(view, wiring) {
  const { send, say } = wiring;
  const problems = when(view.problems.length, () => diagnosis(view, wiring));
  if (!view.faces.length) {
    return html`<div class="unpainted"><p>${say(t.notPainted())}</p>${commands(view, wiring)}</div>${problems}`;
  }
  const guide = when(view.guide, ({ title, holding, hint }) => {
    // A guide that the host has translated is not padded with English.
    const isHintShown = hint && (say(hint) !== hint || say(holding[0]) === holding[0]);
    return html`
      <div class="guide" aria-live="polite">
        <strong>${title.map(say).join("")}</strong>
        <p>${holding.map(say).join("")} ${isHintShown ? say(hint) : ""}</p>
      </div>`;
  });
  return html`
    ${guide}
    ${(view.inOrder ? keypad : palette)(view, wiring)}
    ${net(view, wiring)}
    <div class="tools">
      ${when(
        view.guide,
        ({ first }) => html`
          <button type="button" class="quiet" data-once @click=${() => send("wholeNet")}>${say(t.wholeNet())}</button>
          <button type="button" data-once aria-disabled=${first} @click=${() => send("guideBack")}>${say(t.back())}</button>`,
      )}
      <button type="button" data-once ?data-primary=${view.guide} @click=${() => send("guide")}>${say(view.onward)}</button>
    </div>
    ${when(view.contradiction, (problem) => html`<p class="warning note" part="message" role="status">${sentence(problem, say)}</p>`)}
    ${when(view.canFill, () => html`<button type="button" class="fill" data-once @click=${() => send("fill")}>${say(t.fill())}</button>`)}
    ${when(
      view.hasFilled,
      () => html`
        <div class="warning note" part="message" role="status">
          <p>
            <span>${say(t.filled())}</span>
            <strong>${say(t.compare())}</strong>
          </p>
          <button type="button" @click=${() => send("compared")}>${say(t.compared())}</button>
        </div>`,
    )}
    ${problems}`;
}
