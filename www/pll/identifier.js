// Names the case of a cube that the user paints or pastes.

/** @import { IdentifiedCase, IdentifierFinding, IdentifierView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { mountCubeInput } from "../editor/cube-input.js";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";
import { writeText } from "../lib/write.js";

/** @param {IdentifiedCase} found */
const player = ({ stickers, colors, moves, address }) => html`
  <quarter-turn order="URFDLB" stickers=${stickers} colors=${colors} alg=${moves}></quarter-turn>
  ${when(address, () => html`<a href="#${address}">${t.seeCase()}</a>`)}`;

/** @param {IdentifierFinding} finding */
const finding = ({ verdict, detail, found }) => html`
  <p class="verdict" role="status">${verdict}</p>
  <p class="detail" aria-live="polite">${detail}</p>
  ${when(found, player)}`;

/**
 * The result writes the section's view to it.
 * @param {Parameters<typeof mountCubeInput>[1]} wiring
 */
export function mountIdentifier(wiring) {
  const showInput = mountCubeInput(part("#identifier .cube-input"), wiring);
  return (/** @type {IdentifierView} */ view) => {
    writeText(part("#identifier .how"), view.how);
    render(finding(view.finding), part("#identifier .finding"));
    showInput(view.input);
  };
}
