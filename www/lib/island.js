/** @import { TemplateResult } from "lit-html" */

import { render } from "lit-html";
import { part } from "./dom.js";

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
