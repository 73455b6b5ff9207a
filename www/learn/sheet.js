// The sheet, which looks the same on the screen as on paper.

/** @import { LearnSequence, LearnSheet, LearnTurn } from "#boundary" */

import { html } from "lit-html";
import * as t from "#texts/learn";
import { chips } from "./parts.js";

/** @param {LearnSequence} sequence */
const sequence = ({ name, moves, when, drawing }) => html`
  <li><img alt="" src=${drawing}><h3>${name}</h3><p>${when}</p>${chips(moves)}</li>`;

/** @param {[string, string]} stage */
const stage = ([title, method]) => html`<li><h3>${title}</h3> ${method}</li>`;

/** @param {LearnTurn} turn */
const letter = (turn) =>
  html`<li>${chips([turn])}<span aria-hidden="true">${turn.words}</span></li>`;

/** @param {LearnSheet} sheet */
export const sheetPanel = ({ sequences, stages, key }) => html`
  <button type="button" data-primary @click=${() => print()}>${t.print()}</button>
  <div class="card sheet">
    <h2>${t.sequences()}</h2>
    <ul class="sequences">${sequences.map(sequence)}</ul>
    <h2>${t.steps()}</h2>
    <p>${t.words()}</p>
    <ol class="stages">${stages.map(stage)}</ol>
    <h2>${t.letters()}</h2>
    <ul class="key">${key.map(letter)}</ul>
  </div>`;
