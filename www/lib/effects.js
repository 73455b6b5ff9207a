/**
 * A handler for each kind of effect that Rust may ask for.
 * @template {{ type: string }} E
 * @typedef {{ [T in E["type"]]: (effect: Extract<E, { type: T }>) => unknown }} Handlers
 */

/**
 * @template {{ type: string }} E
 * @param {Handlers<E>} handlers
 * @param {E} effect
 */
export function perform(handlers, effect) {
  const handler = handlers[/** @type {E["type"]} */ (effect.type)];
  /** @type {(effect: E) => unknown} */ (handler)(effect);
}
