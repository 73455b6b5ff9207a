// What every lit-html template here needs beyond the library.

import { html } from "lit-html";

/**
 * Content that is there only while `value` is.
 * @template T, R
 * @param {T} value
 * @param {(value: NonNullable<T>) => R} content
 */
export const when = (value, content) => (value ? content(value) : null);

/** @param {string} path */
export const icon = (path) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** @param {Event} event */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * For the property `style`, since a host's policy may forbid the attribute.
 * @param {{ color: string | null }} sticker
 */
export const colored = ({ color }) => (color ? `--color:${color}` : "");
