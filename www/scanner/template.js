// The scanner's HTML.

/** @import { ScanMessage, ScanView } from "#boundary" */
/** @import { Camera } from "./camera.js" */
/** @import { Outcome } from "./dialog.js" */

import { html } from "lit-html";
import * as t from "#texts/scanner";
import { controlOf, icon, when } from "../lib/template.js";
import { outline, swatches } from "./parts.js";
import { questionTemplate } from "./question.js";

/**
 * Rust's view, once the module has loaded, and what only JavaScript knows.
 * @typedef {{ view?: ScanView, camera: Camera, frame: number[], isReading: boolean }} Shown
 *
 * @typedef {object} Wiring
 * @property {(english: string) => string} say
 * @property {(message: ScanMessage) => void} send
 * @property {(outcome: Outcome) => void} end
 * @property {(files: File[]) => void} readPhotos
 * @property {Map<number, ImageData>} pictures
 */

/**
 * @param {string} name
 * @param {() => void} onPress
 */
const button = (name, onPress, kind = "") =>
  html`<button type="button" class=${kind} data-once @click=${onPress}>${name}</button>`;

/**
 * @param {Shown} shown
 * @param {Wiring} wiring
 */
function finder({ view, camera, frame, isReading }, { say, send }) {
  const { fault, isShowing, other } = camera;
  const waiting = isReading ? t.reading() : !fault && !(isShowing && view) && t.starting();
  return html`
    <div class="finder" ?data-mirrored=${camera.isMirrored} ?data-off=${fault}>
      ${camera.video}
      ${when(
        isShowing ? view?.outline : null,
        ({ corners, cells, steadiness, isHindered }) => html`
          <svg viewBox="0 0 ${frame.join(" ")}" preserveAspectRatio="xMidYMid slice" aria-hidden="true"
            .style=${`--steadiness:${isHindered ? 0 : steadiness}`}>
            ${cells.map((cell) => outline("cell", cell))}${outline("edge", corners)}${outline("filling", corners)}
          </svg>`,
      )}
      ${when(
        isShowing ? other : null,
        (
          other,
        ) => html`<button type="button" class="icon other" data-once aria-label=${say(t.otherCamera())} title=${say(t.otherCamera())}
          @click=${() => camera.restart(other)}>${icon("M4 11a8 8 0 0114-4l2 2M20 4v5h-5M20 13a8 8 0 01-14 4l-2-2M4 20v-5h5")}</button>`,
      )}
      <div class="status">
        <p role="alert">${say(waiting || fault || "")}</p>
        ${when(fault && !isReading && isSecureContext, () => button(say(t.tryAgain()), () => camera.restart()))}
      </div>
      <div class="warnings" ?hidden=${!view?.warnings.length}>
        <div role="alert">${view?.warnings.map((warning) => html`<p>${say(warning)}</p>`)}</div>
        ${when(view?.canBeTwin, () => button(say(t.twin()), () => send("twin")))}
        ${when(view?.canTakeAnyway, () => button(say(t.anyway()), () => send("anyway")))}
      </div>
    </div>`;
}

/**
 * @param {ScanView} view
 * @param {Wiring} wiring
 */
const captured = ({ faces }, { say, send }) => html`
  <div class="faces" role="group" aria-label=${say(t.faces())} ?hidden=${faces.length === 1}>${faces.map(
    (face, forget) =>
      face
        ? html`<button type="button" data-once aria-label=${say(face.label)} title=${say(face.label)}
            @click=${() => send({ forget })}>${swatches(face.colors)}</button>`
        : html`<span></span>`,
  )}</div>`;

/**
 * @param {Shown} shown
 * @param {Wiring} wiring
 */
function otherWays({ view, camera }, { say, send, end, readPhotos }) {
  const choose = (/** @type {Event} */ event) => {
    readPhotos([...(controlOf(event).files ?? [])]);
    controlOf(event).value = "";
  };
  const isBegun = view?.faces.some(Boolean);
  return html`
    <div class="ways">
      ${when(view?.question, () => button(say(t.cannotTell()), () => send("cannotTell")))}
      <label ?hidden=${view?.question}>${say(t.photos())}<input type="file" class="unseen" accept="image/*" multiple @change=${choose}></label>
      <button type="button" class="quiet" data-once ?hidden=${view?.question} ?data-primary=${camera.fault && !isBegun}
        @click=${() => end("byHand")}>${say(t.byHand())}</button>
      ${when(isBegun, () => button(say(t.restart()), () => send("restart"), "quiet"))}
      ${when(view?.canTakeOneFace, () => button(say(t.oneFace()), () => send("oneFace"), "quiet"))}
    </div>`;
}

/**
 * @param {Shown} shown
 * @param {Wiring} wiring
 */
export function scannerTemplate(shown, wiring) {
  const [{ view, camera }, { say, end }] = [shown, wiring];
  const question = view?.question && questionTemplate(view.question, wiring);
  const isLive = !question && !camera.fault;
  return html`
    <div class="header">
      <h2 tabindex="-1" autofocus aria-live="polite">${say(view?.title ?? t.title())}</h2>
      <button type="button" class="icon" aria-label=${say(t.close())} title=${say(t.close())}
        @click=${() => end("closed")}>${icon("M6 6l12 12M18 6L6 18")}</button>
    </div>
    ${question ? question.picture : finder(shown, wiring)}
    <div class="panel">
      <div class="guide" ?data-live=${isLive}>
        <quarter-turn inert ?hidden=${!isLive} controls="none" order="URFDLB" camera="24 20" speed="1.5" arrow
          stickers=${view?.stickers ?? "?".repeat(54)} alg=${view?.turn ?? ""}></quarter-turn>
        <p aria-live="polite">${say(isLive || question ? (view?.instruction ?? "") : view?.faces.length === 1 ? t.photoHint() : t.photosHint())}</p>
      </div>
      ${question?.choices}
      ${when(view, (view) => captured(view, wiring))}
      ${otherWays(shown, wiring)}
      <p class="privacy">${say(t.privacy())}</p>
    </div>`;
}
