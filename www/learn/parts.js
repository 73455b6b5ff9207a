// Buttons and turns, which every part of the page has.

/** @import { LearnButton, LearnMessage, LearnTurn } from "#boundary" */

import { html, nothing, svg } from "lit-html";
import * as t from "#texts/learn";

/** @typedef {(message: LearnMessage) => void} Send */

/**
 * @param {LearnButton} button
 * @param {Send} send
 * @param {boolean} [isPrimary] It moves on, so a double tap presses it once.
 */
export const button = ({ label, message }, send, isPrimary = false) =>
  html`<button type="button" ?data-primary=${isPrimary} ?data-once=${isPrimary}
    @click=${() => send(message)}>${label}</button>`;

const ROW = svg`<rect class="moving" x="1" y="1" width="26" height="10" rx="2.5" /><path d="M22 6H6m3.5-3L6 6l3.5 3" />`;
const WHOLE = svg`<rect class="moving" x="1" y="1" width="26" height="26" rx="3" />`;
const ACROSS = svg`${WHOLE}<path d="M22 14H6m5-5-5 5 5 5" />`;
const ROUND = svg`<path d="M14 21a7 7 0 1 1 7-7m-3.5-2.5L21 15l3-3.8" />`;
const FRONT = svg`${WHOLE}${ROUND}`;
const BACK = svg`<g class="behind" transform="matrix(-1 0 0 1 28 0)">${ROUND}</g>`;

/**
 * The cube from the front: what moves, drawn as for the top layer, and the degrees to its place.
 * @type {Record<string, [import("lit-html").SVGTemplateResult, number]>}
 */
const SIGNS = {
  U: [ROW, 0],
  R: [ROW, 90],
  D: [ROW, 180],
  L: [ROW, 270],
  F: [FRONT, 0],
  B: [BACK, 0],
  y: [ACROSS, 0],
  x: [ACROSS, 90],
  z: [FRONT, 0],
};

/** @param {string} name */
function sign(name) {
  const [shape, degrees] = SIGNS[name[0]];
  const mirror = name.endsWith("'") ? "matrix(-1 0 0 1 28 0)" : "";
  return html`
    <svg class="sign" viewBox="0 0 28 28" aria-hidden="true">
      <rect x="1" y="1" width="26" height="26" rx="3" />
      <g transform="rotate(${degrees} 14 14) ${mirror}">${shape}</g>
    </svg>`;
}

/** @param {LearnTurn} turn */
const label = ({ name, isWhole }) => (isWhole ? (name[0] === "y" ? t.cube() : t.tilt()) : name);

/** @param {LearnTurn} turn */
function face(turn) {
  const twice = turn.name.includes("2") ? " ×2" : "";
  const words = turn.isWhole ? html`<small>${label(turn)}${twice}</small>` : label(turn);
  return html`${sign(turn.name)}<span>${words}</span>`;
}

/** @param {LearnTurn} turn */
const spoken = (turn) => t.turnLabel(label(turn), turn.words);

/**
 * Turns to read.
 * @param {LearnTurn[]} turns
 * @param {number} [current] The one to make next.
 */
export function chips(turns, current) {
  const chip = (/** @type {LearnTurn} */ turn, /** @type {number} */ index) => html`
    <span class="turn" role="img" aria-label=${spoken(turn)}
      aria-current=${index === current ? "step" : nothing}>${face(turn)}</span>`;
  return html`<div class="chips">${turns.map(chip)}</div>`;
}

/**
 * A turn to make.
 * @param {LearnTurn} turn
 * @param {Send} send
 */
const turnButton = (turn, send) => html`
  <button type="button" class="turn" data-turn=${turn.name} aria-label=${spoken(turn)}
    title=${turn.words} @click=${() => send({ turn: turn.name })}>${face(turn)}</button>`;

/**
 * @param {LearnTurn[]} turns
 * @param {Send} send
 */
export const pad = (turns, send) =>
  html`<div class="pad" role="group" aria-label=${t.turns()}>${turns.map((turn) => turnButton(turn, send))}</div>`;
