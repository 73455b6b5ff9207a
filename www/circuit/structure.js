// The circuit's definitions, as a picture and as a list. They never change.

/** @import { CircuitBlock, CircuitDefinition, CircuitStructure } from "#boundary" */

import { html, render } from "lit-html";
import { part } from "../lib/dom.js";

/** @param {CircuitBlock} block */
function block({ letter, row, start, length }) {
  const place = `--row:${row};--start:${start};--length:${length}`;
  return html`<i data-letter=${letter} .style=${place}><span>${letter}</span></i>`;
}

/** @param {CircuitDefinition} definition */
function definition({ letter, length, parts }) {
  return html`
    <details>
      <summary>${letter} <span class="muted">${length}</span></summary>
      <code>${parts}</code>
    </details>`;
}

/** @param {CircuitStructure} structure */
export function showStructure({ blocks, definitions }) {
  render(blocks.map(block), part("#blocks"));
  render(definitions.map(definition), part("#definitions"));
}
