// The configurator's form, which has a field for each attribute of the tag.

import { part } from "../lib/dom.js";

export const form = /** @type {HTMLFormElement} */ (part("main form"));
export const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);
/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * The list of sizes has only some, and gains any other that the preview or a link brings.
 * @param {string} name
 * @param {string | null} value
 */
export function fill(name, value) {
  const control = field(name);
  control.value = value ?? "";
  if (name !== "size" || control.value || !/^\d\d?$/.test(value ?? "")) return;
  if (value === "3") control.value = "";
  else control.append(new Option(`${value}x${value}x${value}`, String(value), false, true));
}

export function tag() {
  const widget = document.createElement("quarter-turn");
  for (const { name, type, checked, value } of fields) {
    if (type === "checkbox") widget.toggleAttribute(name, checked);
    else if (value.trim()) widget.setAttribute(name, value.trim());
  }
  return widget;
}

/**
 * The hidden fields describe what the preview or the app wrote, and go with it.
 * @param {string} name The field that the user has changed.
 */
export function dropOutdated(name) {
  if (name === "size" && field("order").value) field("stickers").value = "";
  if (name === "size" || name === "stickers") field("order").value = "";
  if (name === "alg") field("stages").value = "";
}

/** "Embed this" in the app brings a cube and its moves along. */
export function takeLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("stickers")) return;
  for (const { name } of fields.filter(({ type }) => type !== "checkbox"))
    fill(name, given.get(name));
  part("form details").setAttribute("open", "");
}
