// The card that meets a real cube: compare it, and pick the solution to follow.

/** @import { PageView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html } from "lit-html";
import * as t from "#texts/solver-page";
import { when } from "../lib/template.js";
import { button, goalLine, scanFaceButton } from "./parts.js";

/**
 * @param {PageView} view
 * @param {Send} send
 */
export const confirmationCard = ({ confirmation }, send) =>
  when(
    confirmation,
    ({ title, goal, short, staged }) => html`
      <section class="card" id="confirmation" aria-label=${title}>
        <div role="status">
          <h2>${title}</h2>
          <p class="muted">${t.compare()}</p>
        </div>
        ${when(goal, goalLine)}
        ${when(
          short,
          (name) =>
            html`<button type="button" class="large" id="confirm" data-primary data-once @click=${() => send({ steps: { confirm: "short" } })}>${name}</button>`,
        )}
        <div class="row">
          ${when(staged, (name) => button(name, () => send({ steps: { confirm: "staged" } })))}
          ${scanFaceButton(send)}
        </div>
      </section>`,
  );
