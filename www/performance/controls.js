// The test's options, its buttons, and how far it has come.

/** @import { PerformanceMessage, PerformanceView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/performance";
import * as proof from "#texts/proof";
import { option } from "../app/setup.js";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { when } from "../lib/template.js";
import { writeText } from "../lib/write.js";

/** @typedef {(message: PerformanceMessage) => void} Send */

const showWarning = island("#warning");
const showDeletion = island("#deletion");
const showActivity = island("#activity");

/**
 * @param {string} selector
 * @param {(value: string) => void} onPick
 */
function listenToMenu(selector, onPick) {
  /** @type {HTMLSelectElement} */
  const menu = part(selector);
  menu.addEventListener("input", () => onPick(menu.value));
}

/** @param {PerformanceView} view */
function showOptions({ mixes, counts, setup, running }) {
  part(".setup").toggleAttribute("disabled", running);
  render(mixes.map(option), part("#mix"));
  render(counts.map(option), part("#count"));
  render(setup.tables.map(option), part("#table"));
  render(setup.workers.map(option), part("#workers"));
  writeText(part("#cost"), setup.cost);
  showWarning(
    when(setup.warning, () => html`<p class="warning" role="status">${setup.warning}</p>`),
  );
}

/**
 * @param {PerformanceView} view
 * @param {Send} send
 */
function showButtons({ running, setup: { saved } }, send) {
  writeText(part("#toggle"), running ? t.stop() : t.run());
  const deletion = when(
    saved,
    (saved) => html`<button type="button" class="quiet" ?disabled=${running}
        @click=${() => send("delete")}>${proof.deleteTable(saved)}</button>`,
  );
  showDeletion(deletion);
}

/** @param {PerformanceView} view */
function showProgress({ progress, alert, status }) {
  const bar = when(
    progress,
    (progress) => html`<p>${progress.activity}</p>
        <progress aria-label=${proof.progress()} .value=${progress.fraction}></progress>`,
  );
  const complaint = when(alert, () => html`<p class="alert" role="alert">${alert}</p>`);
  showActivity(html`${bar}${complaint}`);
  writeText(part(".totals"), status);
}

/**
 * @param {Send} send
 * @returns {(view: PerformanceView) => void}
 */
export function mountControls(send) {
  listenToMenu("#mix", (mix) => send({ mix }));
  listenToMenu("#count", (count) => send({ count }));
  listenToMenu("#table", (table) => send({ setup: { table } }));
  listenToMenu("#workers", (workers) => send({ setup: { workers } }));
  part("#toggle").addEventListener("click", () => send("toggle"));
  return (view) => {
    showOptions(view);
    showButtons(view, send);
    showProgress(view);
  };
}
