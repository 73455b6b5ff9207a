// A widget's HTML.

/** @import { Player, SolverView, WidgetMessage, WidgetView } from "#boundary" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/element";
import * as buttons from "#texts/player";
import { controlOf, icon, when } from "../lib/template.js";
import { flatTemplate } from "./shapes.js";

/**
 * What the widget is waiting for. It is shown once it `isLong`.
 * @typedef {{ words: string, isLong?: boolean, canStop?: boolean, fraction?: number }} Wait
 */

/**
 * Rust's view, once the module has loaded, and what only JavaScript knows.
 * @typedef {Partial<WidgetView> & { solver?: SolverView | null, faults: string[], wait?: Wait }} Shown
 */

/**
 * @typedef {object} Wiring
 * @property {(message: WidgetMessage) => void} send
 * @property {(english: string) => string} say Translates by the attribute `labels`.
 */

/** @param {Event} event */
function toggleFullscreen(event) {
  const root = /** @type {ShadowRoot} */ (controlOf(event).getRootNode());
  const { host } = root;
  if (host.matches(":fullscreen")) host.ownerDocument.exitFullscreen();
  else host.requestFullscreen();
}

/**
 * @param {Player} player
 * @param {Wiring} wiring
 */
function controls({ tokens, index, length, playing, spoken, atStart, atEnd }, { send, say }) {
  /** @type {(kind: string, name: string, message: WidgetMessage | null, isIdle: boolean, path: string) => unknown} */
  const button = (kind, name, message, isIdle, path) => html`
    <button type="button" class="icon ${kind}" part=${kind === "far" || kind === "near" ? "button" : `button ${kind}`}
      aria-label=${say(name)} title=${say(name)} ?data-idle=${isIdle} @click=${message ? () => send(message) : toggleFullscreen}>${icon(path)}</button>`;
  return html`
    <div class="alg" part="alg" role="group" aria-label=${say(t.moves())} tabindex="0">${tokens.map(
      ({ text, seek, current }) =>
        html`<span ?data-move=${seek} aria-current=${current} @click=${() => seek && send({ seek })}>${text}</span>`,
    )}</div>
    <div class="controls" part="controls">
      <input type="range" part="scrubber" min="0" aria-label=${say(t.position())} max=${length}
        .valueAsNumber=${live(index)} @input=${(/** @type {Event} */ event) => send({ seek: controlOf(event).valueAsNumber })}>
      ${button("far", buttons.jumpToStart(), { seek: 0 }, atStart, "M6 6v12M18 6l-8 6 8 6z")}
      ${button("near", buttons.previousMove(), { step: -1 }, atStart, "M15 6l-6 6 6 6")}
      ${button("play", playing ? buttons.pause() : buttons.play(), "toggle", !length, playing ? "M8 6h1v12H8zM15 6h1v12h-1z" : "M9 6l9 6-9 6z")}
      ${button("near", buttons.nextMove(), { step: 1 }, atEnd, "M9 6l6 6-6 6")}
      ${button("far", buttons.jumpToEnd(), { seek: length }, atEnd, "M18 6v12M6 6l8 6-8 6z")}
      ${when(document.fullscreenEnabled, () => button("fullscreen", t.fullscreen(), null, false, "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4"))}
      <span class="unseen" aria-live="polite">${spoken}</span>
    </div>`;
}

/**
 * @param {Shown} view
 * @param {Wiring} wiring
 */
export function widgetTemplate(view, wiring) {
  const { say } = wiring;
  const { solver, player, faults, wait } = view;
  const editor = solver?.editor;
  return html`
    <div class="frame">
      <div class="widget" ?data-letters=${view.letters} ?data-solver=${editor} ?data-diagnosed=${editor?.problems.length}
        ?data-noted=${editor?.contradiction || editor?.canFill || editor?.hasFilled} ?data-moves=${player?.length}>
        <div class="stage">
          <div class="pictures" part="cube" role="img" tabindex="0" aria-label=${say(t.cube())}>
            <canvas part="canvas" ?hidden=${view.solid === false} ?data-back=${view.back}></canvas>
            ${when(view.flat, (flat) => flatTemplate(flat, view.top ? "top" : "net"))}
          </div>
          <p class="waiting" part="status" aria-live="polite" .textContent=${say(wait?.isLong ? wait.words : "")}></p>
          ${when(
            faults.length,
            () =>
              html`<div class="alert fault" part="message" role="alert" tabindex="0">${faults.map((fault) => html`<p>${say(fault)}</p>`)}</div>`,
          )}
          ${when(player, (player) => controls(player, wiring))}
        </div>
        ${when(editor, () => html`<div class="solver" part="solver"></div>`)}
      </div>
    </div>`;
}
