// Carries out what the page's Rust state asks of the solvers and the browser.

/** @import { CameraMessage, PageEffect } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */
/** @import { Solution } from "#quarterturn" */

import { scramble, solve } from "#quarterturn";
import { part } from "../lib/dom.js";
import { scanWithCamera } from "../lib/scanner.js";
import { copy, openDialog, toast } from "./dialogs.js";

/**
 * @param {HTMLTextAreaElement} box
 * @param {import("./parts.js").Send} send
 */
export function effects(box, send) {
  let solving = new AbortController();
  let scanning = new AbortController();
  return /** @satisfies {Partial<Handlers<PageEffect>>} */ ({
    abort() {
      solving.abort();
      solving = new AbortController();
    },
    scramble: ({ size }) =>
      scramble({ size }).then(
        ({ moves }) => send({ cube: { scrambled: { size, moves } } }),
        ({ code, message }) => send({ solution: { failed: { code, message } } }),
      ),
    solve({ task, method, macros, timeMs }) {
      const { signal } = solving;
      const found = (/** @type {Solution} */ { stages, optimal }) =>
        send({
          solution: { found: { task, method, stages, optimal } },
        });
      solve(task.cube, {
        goal: task.goal ?? undefined,
        method,
        macros,
        timeMs,
        signal,
        onProgress: ({ best }) => best && found(best),
      }).then(
        found,
        ({ code, message }) =>
          signal.aborted || send({ solution: { failed: { task, method, code, message } } }),
      );
    },
    scan({ stickers, purpose }) {
      scanning = new AbortController();
      const { signal } = scanning;
      const report = (/** @type {CameraMessage} */ camera) => signal.aborted || send({ camera });
      scanWithCamera({ stickers, purpose, signal }).then(
        (end) => report(typeof end === "string" ? end : { scanned: end.stickers }),
        ({ message }) => report({ failed: message }),
      );
    },
    askForCube: () => openDialog("ways"),
    stopScan: () => scanning.abort(),
    write({ text }) {
      box.value = text;
    },
    select({ position }) {
      box.focus();
      box.setSelectionRange(position, position + 1);
    },
    reveal({ id }) {
      if (id === "top") scrollTo(0, 0);
      else
        part(`#${id}`).scrollIntoView({
          block: ["solution", "net"].includes(id) ? "start" : "nearest",
        });
    },
    focus: ({ id }) => part(`#${id}`)?.focus({ preventScroll: true }),
    toast: ({ text }) => toast(text),
    copy: ({ text, confirmation }) => copy(text, confirmation),
    share: ({ fields }) => copy(new URL(`#${fields}`, location.href).href, "Link copied"),
    embed: ({ fields }) => location.assign(`embed.html#${fields}`),
  });
}
