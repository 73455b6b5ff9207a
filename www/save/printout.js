// A solution on paper: each move under a picture of the cube, with an arrow on the layer to turn.

/** @import { QuarterTurnElement } from "#quarterturn" */

import { html, render } from "lit-html";
import { alg } from "#quarterturn";
import * as t from "#texts/save";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";
import { withTwin } from "./twin.js";

/**
 * Words, and how many of the moves they are about.
 * @typedef {{ title?: string | null, text?: string, count: number }} Passage
 */

/** Eight pages or so. */
export const MOST_PRINTED = 400;

/** @param {Blob} picture */
const image = (picture) => html`<img src=${URL.createObjectURL(picture)} alt="">`;

export function clearPrintout() {
  for (const { src } of part("#printout").querySelectorAll("img")) URL.revokeObjectURL(src);
  render(null, part("#printout"));
}

/**
 * Lays the sheet out, so that it is all that the page prints.
 * @param {QuarterTurnElement} cube
 * @param {Passage[]} passages
 * @param {AbortSignal} signal
 */
export async function layOut(cube, passages, signal) {
  // Inverting writes the brackets out, and drops the comments.
  const moves = (await alg.invert(await alg.invert(cube.alg))).split(" ");
  const [net, ...pictures] = await withTwin(cube, async (twin) => {
    Object.assign(twin, { view: "net", arrows: "", hidden: true });
    const blobs = [await twin.toBlob()];
    Object.assign(twin, { view: "3d", arrow: true });
    for (let index = 0; index < moves.length; index++) {
      signal.throwIfAborted();
      twin.seek(index);
      blobs.push(await twin.toBlob({ width: 320 }));
    }
    return blobs;
  });
  const steps = moves.map((move, at) => html`<li>${image(pictures[at])}${move}</li>`);
  const sheet = html`
    <header>
      <div><h1>${t.heading()}</h1><p>${t.howToRead()}</p></div>
      ${image(net)}
    </header>
    ${passages.map(
      ({ title, text, count }) => html`
        ${when(title, () => html`<h2>${title}</h2>`)}
        ${when(text, () => html`<p>${text}</p>`)}
        ${when(count, () => html`<ol>${steps.splice(0, count)}</ol>`)}`,
    )}`;
  clearPrintout();
  render(sheet, part("#printout"));
  await Promise.all([...part("#printout").querySelectorAll("img")].map((it) => it.decode()));
}
