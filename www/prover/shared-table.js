// A worker's side of a table that several share. On stable Rust a module's own memory cannot be
// shared, so the table has a memory to itself. The page carries it from the lead to the helpers.

import gatherCode from "#wasm/gather";
import { canShareMemory } from "../lib/device.js";
import { scriptCalls } from "../lib/script-calls.js";

/**
 * A memory is another object after each journey, so it has an `id`.
 * @typedef {{ id: number, megabytes: number, memory: WebAssembly.Memory }} Loan
 */

const WORDS_PER_PAGE = 2 ** 14;
/** Each worker that ever joins adds a page. */
const MOST_DESKS = 4096;

/** @type {Map<number, Loan>} Those in use here, by their megabytes. */
const loans = new Map();
/** @type {Map<number, Loan>} Those that have arrived, for Rust to open. */
const arrivals = new Map();

class SharedTable {
  #loan;
  #words;
  /** The first word of a page of this worker's own, through which its batches pass. */
  #desk;
  #gather;

  /** @param {Loan} loan */
  constructor(loan) {
    const { memory } = loan;
    const module = new WebAssembly.Module(new Uint8Array(gatherCode));
    const { exports } = new WebAssembly.Instance(module, { table: { memory } });
    this.#gather = /** @type {(at: number, end: number) => void} */ (exports.gather);
    this.#desk = memory.grow(1) * WORDS_PER_PAGE;
    this.#words = new Uint32Array(memory.buffer);
    this.#loan = loan;
    loans.set(loan.megabytes, loan);
  }

  /** @param {Uint32Array} numbers They fit a page. */
  gather(numbers) {
    this.write(this.#desk, numbers);
    this.#gather(4 * this.#desk, 4 * (this.#desk + numbers.length));
    this.read(this.#desk, numbers);
  }

  /**
   * @param {number} first
   * @param {Uint32Array} words
   */
  read(first, words) {
    words.set(this.#words.subarray(first, first + words.length));
  }

  /**
   * @param {number} first
   * @param {Uint32Array} words
   */
  write(first, words) {
    this.#words.set(words, first);
  }

  /**
   * @param {number} word
   * @param {number} bits
   */
  raise(word, bits) {
    return Atomics.or(this.#words, word, bits);
  }

  close() {
    loans.delete(this.#loan.megabytes);
  }
}

/**
 * The memory that has arrived for this size, or else a new one.
 * @param {number} megabytes
 * @param {number} words
 */
export function open(megabytes, words) {
  if (!canShareMemory()) return undefined;
  const arrival = arrivals.get(megabytes);
  arrivals.delete(megabytes);
  if (arrival) return new SharedTable(arrival);
  const initial = Math.ceil(words / WORDS_PER_PAGE);
  const memory = new WebAssembly.Memory({ initial, maximum: initial + MOST_DESKS, shared: true });
  return new SharedTable({ id: Math.random(), megabytes, memory });
}

scriptCalls["table.id"] = (/** @type {Loan} */ { megabytes }) => loans.get(megabytes)?.id;

/** The loan waits in a port. If the page held it, it would not be freed when the workers end. */
scriptCalls["table.lend"] = (/** @type {Loan} */ { megabytes }) => {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(loans.get(megabytes));
  return { handedOver: [port2] };
};

scriptCalls["table.borrow"] = async (
  /** @type {{ handedOver: MessagePort[] }} */ { handedOver: [port] },
) => {
  /** @type {MessageEvent<Loan | undefined>} */
  const { data: loan } = await new Promise((resolve) => {
    port.onmessage = port.onmessageerror = resolve;
  });
  port.close();
  if (loan) arrivals.set(loan.megabytes, loan);
  return Boolean(loan);
};
