// Pieces of HTML that the viewfinder and the questions share.

import { html, svg } from "lit-html";

/**
 * A face, or one sticker.
 * @param {number[][]} colors
 */
export const swatches = (colors) =>
  html`<span class="swatches" .style=${`--width:${Math.sqrt(colors.length)}`}>${colors.map(
    (rgb) => html`<i .style=${`background:rgb(${rgb})`}></i>`,
  )}</span>`;

/**
 * @param {string} kind
 * @param {number[][]} corners
 */
export const outline = (kind, corners) =>
  svg`<polygon class=${kind} points=${corners.join(" ")} pathLength="1" />`;
