// The dialog that saves a page's cube: as a picture, on paper or as a video.

/** @import { QuarterTurnElement } from "#quarterturn" */
/** @import { Passage } from "./printout.js" */

import { svg } from "#quarterturn";
import * as t from "#texts/save";
import { part } from "../lib/dom.js";
import { lang, say } from "../shared/language.js";
import { clearPrintout, layOut, MOST_PRINTED } from "./printout.js";
import { attributesOf } from "./twin.js";
import { record, videoType } from "./video.js";

/** @type {HTMLDialogElement} */
const dialog = part("#save");
const status = part("#save-status");

/** @param {Blob} blob */
function download(blob) {
  const href = URL.createObjectURL(blob);
  const name = `cube.${blob.type.match(/\/(\w+)/)?.[1]}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks first, and reads the file afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return t.saved(name);
}

/**
 * Each gives what to say afterwards.
 * @type {Record<string, (cube: QuarterTurnElement, signal: AbortSignal, passages: Passage[]) => Promise<string>>}
 */
const FORMS = {
  png: async (cube) => download(await cube.toBlob()),
  async svg(cube) {
    const text = await svg({
      ...attributesOf(cube),
      view: cube.view,
      camera: cube.angles.join(" "),
      lang,
    });
    return download(new Blob([text], { type: "image/svg+xml" }));
  },
  async printout(cube, signal, passages) {
    if (cube.length > MOST_PRINTED) return t.tooLong(cube.length, MOST_PRINTED);
    await layOut(cube, passages, signal);
    signal.throwIfAborted();
    print();
    return "";
  },
  video: async (cube, signal) => download(await record(cube, signal)),
};

/**
 * @param {QuarterTurnElement} cube
 * @param {Passage[]} passages Of all its moves.
 */
export function openSaving(cube, passages) {
  const closing = new AbortController();
  const { signal } = closing;
  const hasMoves = cube.length > 0 && !cube.demo;
  const forms = part("#save .forms");
  forms.hidden = false;
  // The cube on show is then not the one that was meant.
  const fault = cube.shadowRoot?.querySelector('[part="message"]')?.textContent;
  status.textContent = fault ?? (hasMoves ? "" : t.noMoves());
  part("#save-video").hidden = !videoType();
  for (const [form, save] of Object.entries(FORMS)) {
    /** @type {HTMLButtonElement} */
    const button = part(`#save-${form}`);
    button.disabled = Boolean(fault) || (!hasMoves && ["printout", "video"].includes(form));
    const onClick = async () => {
      if (forms.ariaBusy) return;
      forms.ariaBusy = "true";
      forms.hidden = form === "video";
      status.textContent = form === "video" ? t.recording() : t.drawing();
      const outcome = await save(cube, signal, passages).catch((error) => say(error.message));
      if (signal.aborted) return;
      Object.assign(forms, { ariaBusy: null, hidden: false });
      status.textContent = outcome;
      button.focus();
    };
    button.addEventListener("click", onClick, { signal });
  }
  const onClose = () => {
    closing.abort();
    forms.ariaBusy = null;
    // Not after `print`, which on a phone returns before the sheet has been read.
    clearPrintout();
  };
  dialog.addEventListener("close", onClose, { signal });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close(), { signal });
  cube.pause();
  dialog.showModal();
}
