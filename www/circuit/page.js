// The circuit page. Its state is in Rust: this joins it to the HTML, the player and the module.

import { circuit } from "#quarterturn";
import { CircuitState } from "#wasm/app";
import { mountCubeInput } from "../editor/cube-input.js";
import { loadApp } from "../lib/app-module.js";
import { bind } from "../lib/bind.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { workOffline } from "../lib/offline.js";

/** @type {import("#quarterturn").QuarterTurnElement} */
const cube = part("quarter-turn");

/** @param {(message: unknown) => void} send */
function effects(send) {
  const fail = (/** @type {Error} */ { message }) => send({ failed: message });
  /** @type {Record<string, (effect: any) => unknown>} */
  const perform = {
    load: ({ stickers, alg, position }) => Object.assign(cube, { stickers, alg }).seek(position),
    play: () => cube.play(),
    pause: () => cube.pause(),
    step: ({ count }) => cube.step(count),
    find: ({ stickers }) => circuit.indexOf(stickers).then((found) => send({ found }), fail),
    verify() {
      const start = performance.now();
      circuit
        .verify()
        .then((report) => send({ verified: { ...report, ms: performance.now() - start } }), fail);
    },
  };
  return perform;
}

/** What never changes is written once, after the rest is bound, so that a move does not touch it. */
function showStructure() {
  const structure = CircuitState.structure();
  for (const [host, template] of [
    ["#blocks", "#block-list"],
    ["#definitions", "#definition-list"],
  ]) {
    part(host).append(/** @type {HTMLTemplateElement} */ (part(template)).content);
    bind(part(host), { send() {} })(structure);
  }
}

function start() {
  const state = CircuitState.start();
  const render = bind(part("main"), { send });
  const renderInput = mountCubeInput(part(".cube-input"), {
    send: (input) => send({ input }),
    press(key) {
      const isHandled = state.press(key);
      renderInput(state.inputView());
      return isHandled;
    },
  });
  const perform = effects(send);

  function settle() {
    for (const effect of state.takeEffects()) perform[effect.type](effect);
    render(state.view());
  }

  /** @param {any} message */
  function send(message) {
    state.update(message);
    settle();
    if (message.input || message === "find") renderInput(state.inputView());
  }

  cube.addEventListener("position", ({ detail }) => send({ position: detail.index }));
  cube.addEventListener("ended", () => send("ended"));
  part("#go").addEventListener("submit", () => {
    send({ typed: /** @type {HTMLInputElement} */ (part("#go input")).value });
  });
  showStructure();
  renderInput(state.inputView());
  settle();
}

workOffline();
part("#go").addEventListener("submit", (event) => event.preventDefault());
part("#speed").addEventListener("input", ({ target }) => {
  cube.speed = Number(/** @type {HTMLSelectElement} */ (target).value);
});

try {
  await Promise.all([loadApp(), cube.ready]);
  start();
} catch (error) {
  showLoadFailure(error);
}
