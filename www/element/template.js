// A widget's HTML.

/** @import { Cell, Player, WidgetMessage, WidgetView } from "#boundary" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/element";
import * as buttons from "#texts/player";
import { colored } from "../editor/template.js";
import { controlOf, icon, when } from "../lib/template.js";

/**
 * Rust's view, once the module has loaded, and what only JavaScript knows.
 * @typedef {Partial<WidgetView> & { faults: string[], busy: boolean, waiting: string }} Shown
 */

/**
 * @typedef {object} Wiring
 * @property {(message: WidgetMessage) => void} send
 * @property {(button: "scramble" | "solve") => void} ask
 * @property {(english: string) => string} say Translates by the attribute `labels`.
 */

/** @param {Cell | null} cell */
const sticker = (cell) =>
  html`<i data-sticker=${cell?.sticker ?? nothing} .style=${cell ? colored(cell) : ""} data-letter=${cell?.letter ?? nothing}></i>`;

/**
 * @param {Player} player
 * @param {Wiring} wiring
 */
function controls({ tokens, index, length, playing, spoken, atStart, atEnd }, { send, say }) {
  /** @type {(kind: string, name: string, message: WidgetMessage, isIdle: boolean, path: string) => unknown} */
  const button = (kind, name, message, isIdle, path) => html`
    <button type="button" class="icon ${kind}" part=${kind === "play" ? "button play" : "button"}
      aria-label=${say(name)} title=${say(name)} ?data-idle=${isIdle} @click=${() => send(message)}>${icon(path)}</button>`;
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
      <span class="unseen" aria-live="polite">${spoken}</span>
    </div>`;
}

/**
 * @param {Shown} view
 * @param {Wiring} wiring
 */
export function widgetTemplate(view, wiring) {
  const { ask, say } = wiring;
  const { editor, player, faults } = view;
  return html`
    <div class="frame">
      <div class="widget" ?data-letters=${view.letters} ?data-solver=${editor} ?data-diagnosed=${editor?.problems.length}
        ?data-noted=${editor?.contradiction || editor?.canFill || editor?.hasFilled} ?data-moves=${player?.length}>
        <div class="stage">
          <div class="pictures" part="cube" role="img" tabindex="0" aria-label=${say(t.cube())} .style=${`--width:${view.width ?? 3}`}>
            <canvas part="canvas" ?hidden=${view.solid === false}></canvas>
            ${when(
              view.net,
              (net) =>
                html`<div class="flat"><div class="net" part="net">${net.map(
                  ({ face, cells }) => html`<div data-face=${face}>${cells.map(sticker)}</div>`,
                )}</div></div>`,
            )}
            ${when(view.top, (top) => html`<div class="flat"><div class="top" part="top">${top.map(sticker)}</div></div>`)}
          </div>
          <p class="waiting" part="status" aria-live="polite" .textContent=${say(view.waiting)}></p>
          ${when(
            faults.length,
            () =>
              html`<div class="alert fault" part="message" role="alert" tabindex="0">${faults.map((fault) => html`<p>${say(fault)}</p>`)}</div>`,
          )}
          ${when(player, (player) => controls(player, wiring))}
        </div>
        ${when(
          editor,
          ({ guide }) => html`
            <div class="solver" part="solver">
              <div class="actions">
                <button type="button" class="icon" part="button scan" aria-label=${say(buttons.scan())} title=${say(buttons.scan())}
                  @click=${() => wiring.send("scan")}>${icon("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6")}</button>
                <button type="button" part="button" @click=${() => ask("scramble")}>${say(buttons.scramble())}</button>
                <button type="button" part="button solve" ?data-primary=${!guide} aria-busy=${view.busy} @click=${() => ask("solve")}>${say(buttons.solve())}</button>
              </div>
              <div class="editor"></div>
            </div>`,
        )}
      </div>
    </div>`;
}
