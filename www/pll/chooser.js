// Which cases are drilled.

/** @import { Atlas, AtlasEntry, AtlasGroup, DrillMessage, DrillView } from "#boundary" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/pll";
import { when } from "../lib/template.js";

/**
 * @param {DrillView} view
 * @param {Atlas} atlas
 * @param {(message: DrillMessage) => void} send
 */
export function chooser({ summary, names, missed }, atlas, send) {
  /** @param {AtlasEntry} entry */
  const isChosen = (entry) => names.some(({ name }) => name === entry.name);
  /**
   * @param {AtlasEntry[]} cases
   * @param {boolean} chosen
   */
  const choose = (cases, chosen) => () =>
    send({ choose: { names: cases.map(({ name }) => name), chosen } });

  /** @param {AtlasEntry} entry */
  const tile = (entry) => html`
    <label class="tile">
      <input type="checkbox" aria-label=${entry.title} .checked=${live(isChosen(entry))}
        @input=${choose([entry], !isChosen(entry))}>
      <img alt="" src=${entry.diagram}>
      <b>${entry.label}</b>
      ${when(missed.includes(entry.name), () => html`<small>${t.missed()}</small>`)}
    </label>`;

  /** @param {AtlasGroup} group */
  function group({ title, cases }) {
    const hasAll = cases.every(isChosen);
    return html`
      <div class="group">
        <label class="check">
          <input type="checkbox" .checked=${live(hasAll)} @input=${choose(cases, !hasAll)}
            .indeterminate=${live(!hasAll && cases.some(isChosen))}> ${title}
        </label>
        <div>${cases.map(tile)}</div>
      </div>`;
  }

  const all = atlas.groups.flatMap(({ cases }) => cases);
  return html`
    <summary>${summary}</summary>
    <div class="row">
      <button type="button" @click=${choose(all, true)}>${t.all()}</button>
      <button type="button" @click=${choose(all, false)}>${t.none()}</button>
      <button type="button" aria-disabled=${missed.length === 0}
        @click=${() => send("onlyMissed")}>${t.onlyMissed()}</button>
    </div>
    <div class="groups">${atlas.groups.map(group)}</div>`;
}
