// Joins the proof panel's state, or the performance test's, to its HTML and to the optimal solver.

import { deleteTables, prepare, savedTables, solve } from "#quarterturn";
import { bind } from "../lib/bind.js";

/** The cores, and the gigabytes of memory where the browser tells. */
export function device() {
  const { hardwareConcurrency, deviceMemory } = /** @type {any} */ (navigator);
  return /** @type {[number, number | undefined]} */ ([hardwareConcurrency ?? 1, deviceMemory]);
}

/**
 * @param {ParentNode} root
 * @param {{ update: (message: any, now: number) => any[], view: () => unknown }} state
 * @param {(offer: any) => void} [offer]
 * @returns {(message: unknown) => void}
 */
export function driveProver(root, state, offer) {
  let running = new AbortController();

  /** @param {any} message */
  function send(message) {
    const isSetup = message.table || message.workers || message.saved;
    const effects = state.update(isSetup ? { setup: message } : message, performance.now());
    render(state.view());
    for (const effect of effects) perform[effect.type](effect);
  }

  /**
   * @param {object} resources
   * @param {(options: object) => Promise<unknown>} call Resolves to the message to send.
   */
  async function run(resources, call) {
    running = new AbortController();
    const { signal } = running;
    const report = (/** @type {unknown} */ message) => signal.aborted || send(message);
    const onProgress = (/** @type {unknown} */ progress) => report({ progress });
    const outcome = call({ ...resources, cache: true, signal, onProgress });
    report(await outcome.catch((error) => ({ failed: String(error?.message ?? error) })));
    await listSaved();
  }

  const listSaved = async () => send({ saved: await savedTables() });

  /** @type {Record<string, (effect: any) => unknown>} */
  const perform = {
    prepare: ({ resources }) =>
      run(resources, (options) => prepare(options).then(() => "prepared")),
    solve: ({ cube, goal, faces, resources }) =>
      run(resources, async (options) => ({
        solved: await solve(cube, { method: "optimal", goal, faces, ...options }),
      })),
    stop: () => running.abort(),
    offer: ({ moves, optimal, faces }) => offer?.({ moves, optimal, faces }),
    delete: () => deleteTables().then(listSaved),
  };

  const render = bind(root, { send });
  render(state.view());
  // Another tab may have saved or deleted a table.
  addEventListener("focus", listSaved);
  listSaved();
  return send;
}
