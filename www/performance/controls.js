// The test's options, its buttons, and how far it has come.

/** @import { MenuChoice, PerformanceMessage, PerformanceView } from "#boundary" */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/performance";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";

/** @typedef {(message: PerformanceMessage) => void} Send */

/** @param {MenuChoice} choice */
function option({ value, label, chosen }) {
  return html`<option value=${value} .selected=${live(chosen)}>${label}</option>`;
}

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
  const warning = html`<p class="warning" role="status">${setup.warning}</p>`;
  render(setup.warning ? warning : nothing, part("#test"), { renderBefore: part("#actions") });
}

/**
 * @param {PerformanceView} view
 * @param {Send} send
 */
function showButtons({ running, setup: { saved } }, send) {
  writeText(part("#toggle"), running ? t.stop() : t.run());
  const deletion = saved
    ? html`<button type="button" class="quiet" ?disabled=${running}
        @click=${() => send("delete")}>${t.deleteTable(saved)}</button>`
    : nothing;
  render(deletion, part("#actions"));
}

/** @param {PerformanceView} view */
function showProgress({ progress, alert, status }) {
  const bar = progress
    ? html`<p>${progress.activity}</p>
        <progress aria-label=${t.progress()} .value=${progress.fraction}></progress>`
    : nothing;
  const complaint = alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing;
  render([bar, complaint], part("#test"), { renderBefore: part(".totals") });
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
