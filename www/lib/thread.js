// Calls a module wherever it runs, and matches its reports to their callers.

/** @import { Calls, JobAnswer, JobProgress } from "#boundary" */
/** @import { Connection } from "./connect.js" */
/** @import { JobModule } from "./modules.js" */
/** @import { Language } from "./words.js" */
/** @import { Report } from "./worker.js" */

import * as t from "#texts/module";
import { connect } from "./connect.js";
import { crashed, toError } from "./errors.js";
import { languageOf } from "./languages.js";
import { solver } from "./modules.js";
import { abortable } from "./options.js";
import { speaking, worded } from "./words.js";

/**
 * @template Groups
 * @typedef {Groups extends [infer First, ...infer Rest] ? First & Joined<Rest> : object} Joined
 */

/**
 * @template {keyof Calls} Call
 * @typedef {Joined<Calls[Call]["groups"]>} OptionsOf
 */

/** @typedef {{ signal?: AbortSignal, onProgress?: (progress: JobProgress) => void }} Watch */

/**
 * @typedef {object} Caller
 * @property {(answer: JobAnswer) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(progress: JobProgress) => void} [onProgress]
 * @property {Language} [language]
 */

/**
 * Functions and the like cannot be sent to a worker. An empty object stands in, for Rust to refuse
 * if the option is one that it knows.
 * @param {object} options
 */
function sendable(options) {
  const isPlain = (/** @type {unknown} */ value) =>
    value == null ||
    ["string", "number", "boolean"].includes(typeof value) ||
    ArrayBuffer.isView(value);
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, isPlain(value) ? value : {}]),
  );
}

/** One instance of a module, with its own tables. It starts again after a crash. */
export class Thread {
  /** @type {Promise<Connection> | undefined} */
  #connecting;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Map<number, Caller>} */
  #callers = new Map();
  #lastId = 0;
  #module;
  /** @type {unknown} Why it was last closed. */
  closedBy;

  /** @param {JobModule} module */
  constructor(module) {
    this.#module = module;
  }

  /** Starts the worker ahead of a call. A failure is reported to the calls that wait for it. */
  start() {
    if (this.#connecting) return this.#connecting;
    const isCurrent = () => this.#connecting === connecting;
    const connecting = connect(this.#module, (report) => isCurrent() && this.#receive(report));
    this.#connecting = connecting;
    connecting.then(
      (connection) => {
        if (!isCurrent()) return connection.close();
        this.#connection = connection;
        connection.keepAlive(this.#callers.size > 0);
      },
      (error) => isCurrent() && this.close(error),
    );
    return connecting;
  }

  /**
   * Runs one of the calls of src/wasm/worker/calls.rs.
   * @template {keyof Calls} Call
   * @param {Call} call
   * @param {OptionsOf<Call> & { lang?: string }} options
   * @param {Watch} [watch]
   * @returns {Promise<Calls[Call]["answer"]>}
   */
  run(call, options, watch) {
    return this.call(call, sendable(options), watch, languageOf(options.lang));
  }

  /**
   * The same, for any module, with options that are fit to send.
   * @param {string} call
   * @param {object} options
   * @param {Watch} [watch]
   * @param {Language} [language]
   * @returns {Promise<any>}
   */
  async call(call, options, { signal, onProgress } = {}, language) {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    /** @type {Promise<JobAnswer>} */
    const answer = new Promise((resolve, reject) => {
      this.#callers.set(id, { resolve, reject, onProgress, language });
    });
    this.#connection?.keepAlive(true);
    this.start().then(
      (connection) => this.#callers.has(id) && connection.send({ id, call, options }),
      () => {},
    );
    try {
      return await abortable(answer, signal);
    } finally {
      if (this.#callers.delete(id)) this.#connection?.send({ cancel: id });
      this.#connection?.keepAlive(this.#callers.size > 0);
    }
  }

  /**
   * Ends the worker, which frees its tables.
   * @param {unknown} [reason] What the calls in progress reject with.
   */
  close(reason = new DOMException(t.solverWasStopped(), "AbortError")) {
    this.closedBy = reason;
    this.#connection?.close();
    this.#connection = this.#connecting = undefined;
    for (const { reject } of this.#callers.values()) reject(reason);
    this.#callers.clear();
  }

  /** @param {Report} report */
  #receive(report) {
    if ("crash" in report) this.close(crashed(report.crash));
    if (!("id" in report)) return;
    const caller = this.#callers.get(report.id);
    speaking(caller?.language, () => worded(report));
    if ("progress" in report) {
      try {
        caller?.onProgress?.(report.progress);
      } catch (error) {
        caller?.reject(error);
      }
    } else {
      this.#callers.delete(report.id);
      if ("failure" in report) caller?.reject(toError(report.failure));
      else caller?.resolve(report.answer);
    }
  }
}

/** The thread that solving and scrambling share, so that a table is built once. */
export const sharedThread = new Thread(solver);
