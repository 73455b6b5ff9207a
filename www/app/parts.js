// Pieces of HTML that several parts of the main page share.

/** @import { Origin, PageMessage, PageView } from "#boundary" */

import { html } from "lit-html";
import * as t from "#texts/solver-page";
import { when } from "../lib/template.js";

/** @typedef {(message: PageMessage) => void} Send */

/**
 * A button that a double tap presses once.
 * @param {string} name
 * @param {() => void} onPress
 */
export const button = (name, onPress) =>
  html`<button type="button" data-once @click=${onPress}>${name}</button>`;

/** @param {Send} send */
export const scanFaceButton = (send) => button(t.scanFace(), () => send({ camera: "scanFace" }));

/**
 * The other cubes that the user may want to go on from.
 * @param {Origin} origin
 * @param {Send} send
 */
export const otherStarts = (origin, send) => [
  when(origin.canCatchUp, () => button(t.catchUp(), () => send({ otherTab: "catchUp" }))),
  when(origin.canStartFromMine, () =>
    button(t.startFromMine(), () => send({ solution: "startFromMine" })),
  ),
  when(origin.canStartOver, () => button(t.startOver(), () => send({ solution: "startOver" }))),
];

/**
 * @param {Origin} origin
 * @param {Send} send
 */
export const originNote = (origin, send) => html`
  <div class="origin" role="status" ?data-caution=${origin.isCaution}>
    <p>${origin.text}</p>
    ${otherStarts(origin, send)}
  </div>`;

/** @param {string} name */
export const goalLine = (name) => html`<p>${t.goal()} <strong>${name}</strong></p>`;

/** @param {PageView} view */
export const afterwards = ({ advice }) =>
  advice.map((job) => html`<p class="warning">${t.afterwards(job)}</p>`);

/**
 * @param {PageView} view
 * @param {Send} send
 */
export const offerButton = ({ offer }, send) =>
  when(offer, (moves) => button(t.takeOffer(moves), () => send({ solution: "takeOffer" })));
