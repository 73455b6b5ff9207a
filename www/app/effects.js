// Carries out what the page's Rust state asks of the solvers and the browser.

/** @import { CameraMessage, FoundStage, Method, PageEffect, Task } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */
/** @import { Progress } from "#quarterturn" */

import { scramble, solve } from "#quarterturn";
import { part } from "../lib/dom.js";
import { scanWithCamera } from "../lib/scanner.js";
import { lang, language, say } from "../shared/language.js";
import { copy, openDialog, toast } from "./dialogs.js";

/** @typedef {{ stages: FoundStage[], optimal: boolean }} Found */

/**
 * @param {HTMLTextAreaElement} box
 * @param {import("./parts.js").Send} send
 */
export function effects(box, send) {
  let solving = new AbortController();
  let scanning = new AbortController();

  /**
   * @param {Task} task
   * @param {Method} method
   * @param {Found} solution
   */
  const found = (task, method, { stages, optimal }) =>
    send({ solution: { found: { task, method, stages, optimal } } });

  /**
   * @param {Task} task
   * @param {Method} method
   * @param {Promise<Found>} asked
   */
  function answer(task, method, asked) {
    const { signal } = solving;
    asked.then(
      (solution) => found(task, method, solution),
      ({ code, message }) =>
        signal.aborted || send({ solution: { failed: { task, method, code, message } } }),
    );
  }

  return /** @satisfies {Partial<Handlers<PageEffect>>} */ ({
    abort() {
      solving.abort();
      solving = new AbortController();
    },
    scramble: ({ size }) =>
      scramble({ size, lang }).then(
        ({ moves }) => send({ cube: { scrambled: { size, moves } } }),
        ({ code, message }) => send({ solution: { failed: { code, message } } }),
      ),
    solve({ task, method, macros, maxLength, timeMs }) {
      const [goal, { signal }] = [task.goal ?? undefined, solving];
      /** @param {Progress} progress */
      const onProgress = ({ best, nodes }) => {
        if (best) found(task, method, best);
        else if (method === "short" && nodes) send({ solution: { searching: { task, nodes } } });
      };
      answer(
        task,
        method,
        solve(task.cube, { goal, method, macros, maxLength, timeMs, lang, signal, onProgress }),
      );
    },
    solveBig({ task }) {
      const [goal, { signal }] = [task.goal ?? undefined, solving];
      /** @param {Progress} progress */
      const onProgress = ({ phase, fraction }) =>
        send({
          solution: { headway: { task, headway: { isSearching: phase === "search", fraction } } },
        });
      answer(
        task,
        "staged",
        solve(task.cube, { goal, order: "URFDLB", cache: true, lang, signal, onProgress }),
      );
    },
    plan({ task, method, first }) {
      const { signal } = solving;
      answer(
        task,
        method,
        solve(task.cube, { method, first: first ?? "any", timeMs: 0, lang, signal }),
      );
    },
    scan({ stickers, purpose }) {
      scanning = new AbortController();
      const { signal } = scanning;
      const report = (/** @type {CameraMessage} */ camera) => signal.aborted || send({ camera });
      scanWithCamera({ stickers, purpose, signal, say }, language).then(
        (end) => report(typeof end === "string" ? end : { scanned: end.stickers }),
        ({ message }) => report({ failed: say(message) }),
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
    share: ({ fields, confirmation }) =>
      copy(new URL(`#${fields}`, location.href).href, confirmation),
    embed: ({ fields }) => location.assign(`embed.html#${fields}`),
  });
}
