// What goes under the cube: the turn in words, and buttons to step through an example or a scramble.

/** @import { LearnView } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */

import { html } from "lit-html";
import * as t from "#texts/learn";

/**
 * @param {LearnView} view
 * @param {QuarterTurnElement} cube
 */
export function caption({ player, notation, practice }, cube) {
  if (notation) return html`<p class="caption" role="status">${notation.turned?.words}</p>`;
  if (!player) return null;
  const { position, isPlaying, moves } = player;
  const isAtEnd = position === moves.length;
  // A screen reader could not keep up with playback.
  return html`
    <p class="caption" aria-live=${isPlaying ? "off" : "polite"}>${player.caption}</p>
    <div class="player">
      <button type="button" aria-disabled=${position === 0} @click=${() => cube.step(-1)}>${t.back()}</button>
      <button type="button" @click=${() => (isPlaying ? cube.pause() : cube.play())}>
        ${isPlaying ? t.pause() : t.play()}
      </button>
      <button type="button" aria-disabled=${isAtEnd} ?data-primary=${practice && !isAtEnd}
        ?data-once=${practice} @click=${() => cube.step(1)}>${t.next()}</button>
    </div>`;
}
