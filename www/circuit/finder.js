// Finding the user's cube on the circuit, and checking the circuit itself.

/** @import { CircuitMessage, CircuitView } from "#boundary" */

import { html, nothing, render } from "lit-html";
import * as t from "#texts/circuit";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";

/**
 * @param {(message: CircuitMessage) => void} send
 * @returns {(view: CircuitView) => void}
 */
export function mountFinder(send) {
  part("#find").addEventListener("click", () => send("find"));
  part("#verify").addEventListener("click", () => send("verify"));
  const link = html`<a href="#playback">${t.playerIsThere()}</a>`;
  return ({ found, verdict, failure }) => {
    writeText(part("#found"), found);
    render(found ? link : nothing, part("#search"));
    writeText(part("#verified"), verdict);
    render(failure ? html`<p class="alert" role="alert">${failure}</p>` : nothing, part("#check"), {
      renderBefore: part("#definitions-heading"),
    });
  };
}
