// Collects the element's attributes for Rust, reading the few that only a browser can.

/** @import { Settings, Source } from "#boundary" */

import * as t from "#texts/element";
import { failure } from "../lib/errors.js";

export const SOURCE = /** @type {const} */ ([
  "stickers",
  "order",
  "size",
  "setup",
  "alg",
  "anchor",
]);
const WORDS = /** @type {const} */ ([
  "view",
  "controls",
  "highlight",
  "mask",
  "masked",
  "arrows",
  "outline",
  "stages",
]);
export const VALUES = [...SOURCE, ...WORDS, "speed", "camera", "colors", "labels", "method"];
export const FLAGS = [
  "autoplay",
  "loop",
  "demo",
  "hints",
  "letters",
  "arrow",
  "turnable",
  "expanded",
];

/**
 * Frameworks write a flag that is off as `loop="false"`.
 * @param {string | null} text
 */
export function isOn(text) {
  return text !== null && text.trim().toLowerCase() !== "false";
}

/** @type {CanvasRenderingContext2D | null | undefined} */
let probe;

/**
 * @param {string} color
 * @returns {number} 0xRRGGBB, or NaN.
 */
function rgbOf(color) {
  if (!probe || !CSS.supports("color", color)) return Number.NaN;
  // A canvas ignores what it cannot resolve, and so keeps the colour before.
  const sentinel = "#010203";
  probe.fillStyle = sentinel;
  probe.fillStyle = color;
  if (probe.fillStyle === sentinel && color !== sentinel) return Number.NaN;
  if (probe.fillStyle.startsWith("#")) return Number.parseInt(probe.fillStyle.slice(1), 16);
  probe.clearRect(0, 0, 1, 1);
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

/**
 * Where nothing can be drawn, as under jsdom, colours are left unread.
 * @param {string[]} colors
 */
function readColors(colors) {
  if (!globalThis.CSS?.supports) return [];
  if (colors.length && probe === undefined)
    probe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return probe ? colors.map(rgbOf) : [];
}

/**
 * Splits at spaces and commas, but not inside `rgb(…)`. No list has use for a long text.
 * @param {string} text
 */
export function items(text) {
  return text.slice(0, 1000).match(/[^\s,;()]+(\(([^()]|\([^()]*\))*\))?/g) ?? [];
}

/**
 * @param {(name: string) => string} text Gives an attribute or an option, which is empty if missing.
 * @returns {{ source: Source, settings: Settings }}
 */
export function readTexts(text) {
  /**
   * @template {string} N
   * @param {readonly N[]} names
   */
  const texts = (names) =>
    /** @type {Record<N, string>} */ (Object.fromEntries(names.map((name) => [name, text(name)])));
  return {
    source: texts(SOURCE),
    settings: {
      ...texts(WORDS),
      speed: items(text("speed")).map(Number),
      camera: items(text("camera")).map(Number),
      colors: readColors(items(text("colors"))),
      flags: [],
    },
  };
}

/** @param {Element} element */
export function readAttributes(element) {
  const variable = (/** @type {string} */ _, /** @type {string} */ name) =>
    getComputedStyle(element).getPropertyValue(name);
  const attributes = readTexts((name) => {
    const text = element.getAttribute(name) ?? "";
    return name === "colors" ? text.replace(/var\((--[\w-]+)\)/g, variable) : text;
  });
  attributes.settings.flags = FLAGS.filter((flag) => isOn(element.getAttribute(flag)));
  return attributes;
}

/** @param {string} words */
const keyOf = (words) => words.replace(/[\s-]/g, "").toLowerCase();

/**
 * Keys are the English words. Case and spaces don't matter, so `nextMove` is `Next move`.
 * @param {string | null} json
 * @returns {((phrase: string) => string | undefined) | undefined}
 */
export function readLabels(json) {
  if (!json?.trim()) return undefined;
  const refuse = (/** @type {string} */ why) =>
    failure("bad-option", t.badLabels('{"Play": "Abspielen"}', why));
  let labels;
  try {
    labels = JSON.parse(json);
  } catch (error) {
    throw refuse(/** @type {Error} */ (error).message);
  }
  if (
    labels?.constructor !== Object ||
    Object.values(labels).some((word) => typeof word !== "string")
  ) {
    throw refuse(t.labelNotText());
  }
  const words = new Map(Object.entries(labels).map(([english, word]) => [keyOf(english), word]));
  return (phrase) => {
    const word = words.get(keyOf(phrase));
    return word === undefined ? word : phrase.replace(phrase.trim(), () => word);
  };
}

/**
 * A property's value as its attribute: lists are spaced, and other objects are JSON.
 * @param {unknown} value
 */
export function attributeText(value) {
  if (Array.isArray(value)) return value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
