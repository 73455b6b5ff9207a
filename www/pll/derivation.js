// Why there are 21 cases: three counts, and the members of each class.

/** @import { ClassMessage, DerivationView, PllMember } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";
import { radio } from "./radio.js";

/** @typedef {(message: ClassMessage) => void} Send */

/** @param {PllMember} member */
function picture({ diagram, cycles }) {
  return html`<img src=${diagram} alt=${cycles} title=${cycles}>`;
}

/**
 * @param {DerivationView} view
 * @param {Send} send
 */
function classes({ classes, shown, heading, members }, send) {
  const chips = classes.map(
    ({ name, size }, index) => html`
      <label class="tile">
        ${radio("class", index === shown, () => send({ class: index }))}
        <b>${name}</b> <small>${size}</small>
      </label>`,
  );
  return html`
    <div class="chips" role="radiogroup" aria-label=${t.class()}>${chips}</div>
    <h3>${heading}</h3>
    <p class="muted">${t.frames()}</p>
    <div class="members">${members.map((alike) => html`<div>${alike.map(picture)}</div>`)}</div>`;
}

/**
 * @param {DerivationView} view
 * @param {Send} send
 */
export function showDerivation(view, send) {
  writeText(part("#derivation .permutations"), view.permutations);
  writeText(part("#derivation .by-side"), view.bySide);
  writeText(part("#derivation .with-free-turns"), view.withFreeTurns);
  render(classes(view, send), part("#derivation .classes"));
}
