// Finding the user's cube on the circuit, and checking the circuit itself.

/** @import { CircuitMessage, CircuitView } from "#boundary" */

import { html } from "lit-html";
import * as t from "#texts/circuit";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { when } from "../lib/template.js";
import { writeText } from "../lib/write.js";

/**
 * @param {(message: CircuitMessage) => void} send
 * @returns {(view: CircuitView) => void}
 */
export function mountFinder(send) {
  part("#find").addEventListener("click", () => send("find"));
  part("#verify").addEventListener("click", () => send("verify"));
  const showLink = island("#to-player");
  const showFailure = island("#failure");
  return ({ found, verdict, failure }) => {
    writeText(part("#found"), found);
    showLink(when(found, () => html`<a href="#playback">${t.playerIsThere()}</a>`));
    writeText(part("#verified"), verdict);
    showFailure(when(failure, () => html`<p class="alert" role="alert">${failure}</p>`));
  };
}
