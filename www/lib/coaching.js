// The search and the review. Their code is in the coach's script, which a widget does not download.

/** @import { Review } from "../coach/speed-types.js" */
/** @import { SearchOptions, SearchResult } from "../coach/types.js" */

import { coachThread, loadCoach } from "./coach.js";
import { inLanguage } from "./languages.js";
import { solve } from "./solving.js";

/**
 * Finds the shortest ways to a goal, in any moves.
 * @param {string} cube 54 stickers, or 24, in any six symbols, with `?` where the goal does not care.
 * @param {SearchOptions} [options]
 * @returns {Promise<SearchResult>}
 */
export async function search(cube, options) {
  return inLanguage(
    options,
    async (options) => (await loadCoach(options.signal)).search(coachThread, solve, cube, options),
    true,
  );
}

/**
 * Finds the method, the stages and the cases of a solve, and where fewer moves would have done.
 * @param {string} scramble
 * @param {string} solution Comments are skipped.
 * @param {{ signal?: AbortSignal, lang?: string }} [options]
 * @returns {Promise<Review>}
 */
export async function review(scramble, solution, options) {
  return inLanguage(
    options,
    async (options) =>
      (await loadCoach(options.signal)).review(coachThread, scramble, solution, options),
    true,
  );
}
