// The drill: cases to name on sight, or scrambles to solve.

/** @import { AlgorithmsView, Atlas, DrillMessage, DrillMode, DrillView } from "#boundary" */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";
import { writeText } from "../lib/write.js";
import { chooser } from "./chooser.js";
import { radio } from "./radio.js";

/** @typedef {(message: DrillMessage) => void} Send */

/**
 * @param {DrillView} view
 * @param {Send} send
 */
function modes(view, send) {
  /**
   * @param {DrillMode} mode
   * @param {string} label
   */
  const choice = (mode, label) =>
    html`<label class="tile">${radio("mode", mode === view.mode, () => send({ mode }))}${label}</label>`;
  return [choice("name", t.modeName()), choice("solve", t.modeSolve())];
}

/**
 * @param {DrillView} view
 * @param {string} colors
 * @param {Send} send
 */
function question({ stickers, diagram, twoSides }, colors, send) {
  const sides = () => html`
    <label class="check">
      <input type="checkbox" .checked=${live(twoSides)}
        @input=${() => send({ twoSides: !twoSides })}> ${t.twoSides()}
    </label>`;
  return html`
    <div class="question">
      <quarter-turn controls="none" order="URFDLB" stickers=${stickers} colors=${colors}
        view=${twoSides === false ? "top" : "3d"} ?hidden=${diagram !== null}></quarter-turn>
      ${when(diagram, () => html`<img alt=${t.diagram()} src=${diagram}>`)}
      ${when(twoSides !== null, sides)}
    </div>`;
}

/**
 * @param {DrillView} view
 * @param {Send} send
 */
function guesses({ names, waiting }, send) {
  const buttons = names.map(
    ({ name, label, mark }) => html`
      <button type="button" data-mark=${mark ?? nothing} aria-disabled=${!waiting}
        @click=${() => send({ guess: name })}>${label}</button>`,
  );
  return html`<div class="names" role="group" aria-label=${t.yourAnswer()}>${buttons}</div>`;
}

/**
 * One button starts, moves on and says "solved", so that the focus stays on it.
 * @param {DrillView} view
 * @param {Send} send
 */
function buttons({ mode, onward, scramble, algorithm, waiting }, send) {
  const grades = () => html`
    <button type="button" data-once aria-disabled=${!scramble}
      @click=${() => send({ solved: false })}>${t.missedIt()}</button>
    <button type="button" class="quiet" aria-disabled=${!scramble || algorithm !== null}
      @click=${() => send("reveal")}>${t.reveal()}</button>`;
  return html`
    <button type="button" data-once ?data-primary=${!waiting} aria-disabled=${!onward && !scramble}
      @click=${() => send(onward ? "next" : { solved: true })}>${onward ?? t.solvedIt()}</button>
    ${when(mode === "solve" && !onward, grades)}`;
}

/**
 * @param {DrillView} view
 * @param {string} held
 * @param {Send} send
 */
function answer(view, held, send) {
  const scramble = () => html`
    <div class="scramble">
      <small>${held}</small>
      <p class="moves" id="scramble" aria-live="polite">${view.scramble}</p>
    </div>`;
  const told = () => html`<p class="moves told">${view.algorithm}</p>`;
  return html`
    <div class="answer" data-mode=${view.mode}>
      <div class="outcome">
        <p class="verdict" role="status">${view.verdict}</p>
        ${when(view.mode === "name", told)}
      </div>
      ${view.mode === "name" ? guesses(view, send) : when(!view.onward && view.names.length, scramble)}
      <div class="row">
        ${when(view.names.length, () => buttons(view, send))}
        <span class="muted">${view.score}</span>
      </div>
      ${when(view.mode === "solve", told)}
    </div>`;
}

/**
 * @param {AlgorithmsView} view
 * @param {Atlas} atlas
 * @param {Send} send
 */
export function showDrill({ drill, colors, unsaved }, atlas, send) {
  render(modes(drill, send), part("#drill .modes"));
  render([question(drill, colors, send), answer(drill, atlas.held, send)], part("#drill .pair"));
  render(chooser(drill, atlas, send), part("#drill details"));
  writeText(part("#unsaved"), unsaved);
  part("#unsaved").hidden = !unsaved;
}
