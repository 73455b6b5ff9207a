// Carries out what the page's Rust state asks for.

/** @import { QuarterTurnElement, Solution } from "#quarterturn" */

import { scramble, solve } from "#quarterturn";
import { copy, toast } from "./dialogs.js";
import { part } from "./dom.js";
import { encode } from "./storage.js";

/**
 * @param {QuarterTurnElement} cube
 * @param {HTMLTextAreaElement} box
 * @param {(message: unknown) => void} send
 * @returns {Record<string, (effect: any) => unknown>}
 */
export function effects(cube, box, send) {
  let jobs = new AbortController();
  /**
   * @param {number} job
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  const run = (job, work) => {
    const { signal } = jobs;
    work(signal).catch(({ message }) => signal.aborted || send({ failed: { job, message } }));
  };
  return {
    abort() {
      jobs.abort();
      jobs = new AbortController();
    },
    scramble: ({ job, size }) =>
      run(job, async (signal) => {
        const { moves } = await scramble({ size, signal });
        send({ scrambled: { job, moves } });
      }),
    solve: ({ job, cube, method, ...options }) =>
      run(job, async (signal) => {
        const found = (/** @type {Solution} */ { stages, optimal }) =>
          send({
            found: { job, method, stages: stages.map(({ moves }) => moves), optimal, faces: "" },
          });
        found(
          await solve(cube, {
            ...options,
            method,
            signal,
            onProgress: ({ best }) => best && found(best),
          }),
        );
      }),
    play: () => cube.play(),
    pause: () => cube.pause(),
    seek: ({ index }) => cube.seek(index),
    step: ({ count }) => cube.step(count),
    preview: () => cube.preview(),
    write({ text }) {
      box.value = text;
    },
    select({ position }) {
      box.focus();
      box.setSelectionRange(position, position + 1);
    },
    reveal({ id }) {
      if (id === "top") scrollTo(0, 0);
      else part(`#${id}`).scrollIntoView({ block: id === "solution" ? "start" : "nearest" });
    },
    focus: ({ id }) => part(`#${id}`)?.focus(),
    toast: ({ text }) => toast(text),
    copy: ({ text }) => copy(text, "Copied"),
    share: ({ record }) => copy(new URL(`#${encode(record)}`, location.href).href, "Link copied"),
    embed: ({ record }) => location.assign(`embed.html#${encode(record)}`),
  };
}
