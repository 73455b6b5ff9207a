/** @import { TemplateResult } from "lit-html" */

import { render } from "lit-html";

/**
 * An element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function part(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** @param {unknown} error Why the page could not start. */
export function showLoadFailure(error) {
  const { message } = /** @type {Error} */ (error);
  Object.assign(part("#load-failure"), { role: "alert", textContent: message, hidden: false });
}

/**
 * A place in a static page, marked by an empty `<template>`, that a script keeps up to date.
 * @param {string} selector
 */
export function island(selector) {
  const renderBefore = part(selector);
  const parent = /** @type {HTMLElement} */ (renderBefore.parentElement);
  return (/** @type {TemplateResult | null} */ content) =>
    void render(content, parent, { renderBefore });
}
