// Makes the page's calls of the module, and reports on each under its ticket.

/** @import { AnalyseEffect, AnalyseNews, AnalyseQuery } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */

import { review, scramble, search } from "#quarterturn";
import { lang } from "../shared/language.js";

/** Solutions come by the thousand, so the page hears of them only this often. */
const REPORT_MS = 120;

/**
 * @param {AnalyseQuery} query
 * @param {AbortSignal} signal
 * @param {(news: AnalyseNews) => void} tell
 * @returns {Promise<AnalyseNews>}
 */
async function searchAloud({ cube, ...options }, signal, tell) {
  /** @type {string[]} */
  const found = [];
  /** @type {number | undefined} */
  let depth;
  const reporting = setInterval(() => {
    if (depth !== undefined) tell({ progress: depth });
    if (found.length) tell({ found: found.splice(0) });
    depth = undefined;
  }, REPORT_MS);
  try {
    const searched = await search(cube, {
      ...options,
      order: "URFDLB",
      lang,
      signal,
      onProgress: (progress) => {
        depth = progress.depth;
      },
      onSolution: (moves) => found.push(moves),
    });
    return { searched };
  } finally {
    clearInterval(reporting);
  }
}

/**
 * @param {(ticket: number, news: AnalyseNews) => void} tell
 * @returns {Handlers<Extract<AnalyseEffect, { ticket: number }>>}
 */
export function moduleCalls(tell) {
  /** @type {Map<number, AbortController>} */
  const running = new Map();

  /**
   * @param {number} ticket
   * @param {(signal: AbortSignal) => Promise<AnalyseNews>} call
   */
  async function run(ticket, call) {
    const controller = new AbortController();
    running.set(ticket, controller);
    const news = await call(controller.signal).catch(({ message }) => ({ failed: message }));
    running.delete(ticket);
    tell(ticket, news);
  }

  return {
    search: ({ ticket, query }) =>
      run(ticket, (signal) => searchAloud(query, signal, (news) => tell(ticket, news))),
    review: ({ ticket, scramble, solution }) =>
      run(ticket, async (signal) => ({
        reviewed: await review(scramble, solution, { lang, signal }),
      })),
    scramble: ({ ticket }) =>
      run(ticket, async () => ({ scrambled: (await scramble({ lang })).moves })),
    cancel: ({ ticket }) => running.get(ticket)?.abort(),
  };
}
