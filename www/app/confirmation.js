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
    ({ title, note, goal, first, second }) => html`
      <section class="card" id="confirmation" aria-label=${title}>
        <div role="status">
          <h2>${title}</h2>
          <p class="muted">${t.compare()} ${note}</p>
        </div>
        ${when(goal, goalLine)}
        ${when(
          first,
          ({ method, name }) =>
            html`<button type="button" class="large" id="confirm" data-primary data-once @click=${() => send({ steps: { confirm: method } })}>${name}</button>`,
        )}
        <div class="row">
          ${when(second, ({ method, name }) => button(name, () => send({ steps: { confirm: method } })))}
          ${scanFaceButton(send)}
        </div>
      </section>`,
  );
