// What the main page says on paper beside its solution's moves.

/** @import { PageView } from "#boundary" */
/** @import { Passage } from "../save/printout.js" */

import * as t from "#texts/solver-page";

/**
 * @param {PageView} view
 * @returns {Passage[]}
 */
export const passagesOf = ({ solution, advice }) => [
  ...(solution?.stages ?? []).flatMap(({ title, aim, moves, tasks }) => [
    { title, text: moves.length || tasks.length ? aim : t.alreadyDone(), count: moves.length },
    ...tasks.map(({ text, runs }) => ({ text, count: runs.flatMap((run) => run.moves).length })),
  ]),
  ...advice.map((job) => ({ text: t.afterwards(job), count: 0 })),
];
