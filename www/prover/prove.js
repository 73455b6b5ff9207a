// The optimal solver's workers. The lead keeps the proof and decides who searches what, in
// src/jobs/optimal. This file starts workers, supplies tables, and carries shares to the helpers.

/** @import { JobSolution, TableOptions } from "#boundary" */
/** @import { PrepareOptions } from "../types.js" */
/** @import { UnverifiedProgress, Watch } from "../lib/options.js" */
/** @import { OptionsOf, Thread } from "../lib/thread.js" */

import * as t from "#texts/module";
import { isTouchDevice } from "../lib/device.js";
import { abortable, watched } from "../lib/options.js";
import { copy, describe, share, supply } from "./tables.js";

const SMALL_TABLE_MB = 32;

/** @type {Thread} */
let lead;
/** @type {() => Thread} */
let newHelper;
/** @type {Thread[]} */
const helpers = [];
let calls = 0;

/** What a call is told when another has replaced the lead. It then starts again. */
const replaced = new Error(t.solverWasReplaced());

/**
 * The threads are the public module's, which knows the callers' languages.
 * @param {Thread} leader
 * @param {() => Thread} newThread
 */
export function setUp(leader, newThread) {
  [lead, newHelper] = [leader, newThread];
}

/** Makes a line in which changes take turns. One that has to wait says so. */
function line() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let length = 0;
  /**
   * @template T
   * @param {() => Promise<T>} change
   * @param {Watch} watch
   */
  return (change, { signal, onProgress }) => {
    if (length++ > 0) onProgress?.({ phase: "waiting" });
    const changing = last.then(change).finally(() => length--);
    last = changing.catch(() => {});
    return abortable(changing, signal);
  };
}

/** For changes to the workers' tables. */
const inTurn = line();
/** The lead's small table has a line of its own, so that no quick proof waits for a larger one. */
const inTurnForSmall = line();

/**
 * Checks the options, frees whatever memory they do not allow, and runs a call.
 * @template T
 * @param {TableOptions} options
 * @param {Watch} watch
 * @param {(megabytes: number, watch: Watch) => Promise<T>} call Is given the size of the largest table allowed.
 * @returns {Promise<T>}
 */
async function withWorkers(options, watch, call) {
  // A phone closes the tab rather than refuse it memory, so there more must be asked for.
  const tableMB = options.tableMB ?? (isTouchDevice() ? SMALL_TABLE_MB : undefined);
  calls += 1;
  try {
    const { megabytes, oversized } = await describe(lead, { ...options, tableMB }, watch);
    if (calls === 1) {
      if (oversized) lead.close(replaced);
      for (const spare of helpers.splice(oversized ? 0 : (options.workers ?? 1) - 1)) spare.close();
    }
    return await watched(watch, (watch) => call(megabytes, watch));
  } catch (error) {
    if (error !== replaced) throw error;
    return await withWorkers(options, watch, call);
  } finally {
    calls -= 1;
  }
}

/**
 * Gives the lead a table: the one asked for or, where memory is short, a smaller one.
 * @param {number} tableMB
 * @param {{ cache: boolean, workers: number }} means
 * @param {Watch} watch
 * @returns {Promise<number>} The size that it got.
 */
async function supplyLead(tableMB, means, watch) {
  const { megabytes, small } = await describe(lead, { tableMB }, watch);
  const change = async () => {
    const table = await describe(lead, { tableMB }, watch);
    if (table.outgrown) lead.close(replaced);
    const builders = small ? 1 : means.workers;
    await withBuilders(builders, megabytes, watch, (it) => supply(lead, table, means.cache, it));
    return Math.max(table.held, megabytes);
  };
  try {
    return await (small ? inTurnForSmall : inTurn)(change, watch);
  } catch (/** @type {any} */ error) {
    if (error?.code !== "out-of-memory") throw error;
    const smaller = await describe(lead, { tableMB: megabytes - 1 }, watch).catch(() => {
      throw error;
    });
    const notice = t.smallerTable(megabytes, smaller.megabytes);
    watch.onProgress?.({ phase: "tables", notice });
    return supplyLead(smaller.megabytes, means, watch);
  }
}

/**
 * Runs `supplying`. If the lead then starts to build, the helpers that can share its table join in.
 * @param {number} workers
 * @param {number} tableMB
 * @param {Watch} watch
 * @param {(watch: Watch) => Promise<unknown>} supplying
 */
async function withBuilders(workers, tableMB, watch, supplying) {
  const building = new AbortController();
  const quiet = { signal: building.signal };
  const join = (/** @type {Thread} */ helper) => share(lead, helper, tableMB, quiet);
  let hasBegun = false;
  /** @param {UnverifiedProgress} progress */
  const onProgress = (progress) => {
    // The lead builds whatever a helper leaves undone.
    if (progress.phase === "tables" && !hasBegun) eachHelper(workers, quiet, join).catch(() => {});
    hasBegun ||= progress.phase === "tables";
    watch.onProgress?.(progress);
  };
  await supplying({ ...watch, onProgress }).finally(() => building.abort());
}

/**
 * Runs `work` for each helper. One that fails is left out, and the lead does its share again.
 * @param {number} workers
 * @param {Watch} watch
 * @param {(helper: Thread) => Promise<unknown>} work
 */
function eachHelper(workers, watch, work) {
  const working = Array.from({ length: workers - 1 }, (_, i) => {
    helpers[i] ??= newHelper();
    return work(helpers[i]).catch(async (error) => {
      if (error === lead.closedBy) throw error;
      // The lead may have gone between two calls, and the helper only missed its table.
      if (!(await describe(lead, {}, watch)).held) throw lead.closedBy;
      const notice = t.helperStopped(error.message);
      watch.onProgress?.({ phase: "copying", notice });
    });
  });
  return Promise.all(working);
}

/**
 * Gives a helper the lead's table, and says whether there is one.
 * @param {Thread} helper
 * @param {Watch} watch
 */
async function equip(helper, watch) {
  const table = await describe(lead, {}, watch);
  const { held } = table;
  if (held && !(await share(lead, helper, held, watch))) await copy(lead, helper, table, watch);
  return held;
}

/**
 * Keeps the helpers searching until the signal aborts.
 * @param {OptionsOf<"proof.exchange">} request
 * @param {number} workers
 * @param {Watch} watch
 */
async function help(request, workers, watch) {
  const quiet = { signal: watch.signal };
  /** @param {Thread} helper */
  const carryShares = async (helper) => {
    let lent = await lead.run("proof.exchange", request, quiet);
    while (lent) {
      const findings = await helper.run("proof.search", { ...request, ...lent }, quiet);
      lent = await lead.run("proof.exchange", { ...request, ...findings }, quiet);
    }
  };
  await eachHelper(workers, watch, async (helper) => {
    if (!(await inTurn(() => equip(helper, quiet), quiet))) return;
    // With two shares in hand, a helper never waits for the lead to finish a step.
    await Promise.all([carryShares(helper), carryShares(helper)]);
  });
}

/**
 * `solve` by the optimal method.
 * @param {Omit<OptionsOf<"proof.lead">, "earlierMs"> & { lang?: string }} options
 * @param {Watch} caller
 * @returns {Promise<JobSolution>}
 */
export function prove(options, caller) {
  const { cube, goal, faces, cache, lang } = options;
  const workers = options.workers ?? 1;
  const request = { cube, goal, faces, lang };
  const began = performance.now();
  let { resume } = options;
  /** @param {UnverifiedProgress} progress */
  const onProgress = (progress) => {
    // A lead that replaces this one goes on from here.
    resume = progress.checkpoint ?? resume;
    caller.onProgress?.(progress);
  };
  return withWorkers(options, { ...caller, onProgress }, async (tableMB, watch) => {
    for (;;) {
      const helping = new AbortController();
      const job = { ...request, tableMB, resume, earlierMs: performance.now() - began };
      const answering = lead.run("proof.lead", job, watch);
      help(request, workers, { ...watch, signal: helping.signal }).catch(() => {});
      const answer = await answering.finally(() => helping.abort());
      if (!("needs" in answer)) return answer;
      // The small table, when it is only a step towards a larger one, is not worth storing.
      const keep = Boolean(cache) && answer.needs === tableMB;
      const got = await supplyLead(answer.needs, { cache: keep, workers }, watch);
      if (got < answer.needs) tableMB = got;
    }
  });
}

/** @param {PrepareOptions} options */
export function prepare({ signal, onProgress, ...rest }) {
  // No report of a table has a `best` to verify.
  const caller = /** @type {Watch} */ ({ signal, onProgress });
  return withWorkers(rest, caller, async (megabytes, watch) => {
    const workers = rest.workers ?? 1;
    const tableMB = await supplyLead(megabytes, { cache: Boolean(rest.cache), workers }, watch);
    const equipAll = () => eachHelper(workers, watch, (helper) => equip(helper, watch));
    if (workers > 1) await inTurn(equipAll, watch);
    return { tableMB };
  });
}
