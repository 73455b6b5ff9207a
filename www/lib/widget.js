// The widget module, which runs on the page's thread. Its first part has the readers, the player and the
// renderer. The second has the editor, the diagnosis and `alg`: see scripts/lib/widget/split.js.

import { initSync } from "#wasm/widget";
import { importScript } from "./connect.js";
import { loadFailed } from "./errors.js";
import { instantiate, lazy } from "./load.js";
import { prover } from "./modules.js";
import { trusted } from "./trusted.js";

/** Once this resolves, whatever is imported from `#wasm/widget` can be called, but for `deferred…`. */
export const loadWidget = lazy(() =>
  instantiate(new URL("./quarterturn-widget.wasm", import.meta.url), initSync),
);

/** The script that came with the second part. @type {typeof import("../prover/entry.js") | undefined} */
export let deferred;

/** And once this does, those can too. */
export const loadDeferred = lazy(async () => {
  /** @type {[any, NonNullable<typeof deferred>]} */
  const [widget, script] = await Promise.all([loadWidget(), importScript(prover.workerUrl())]);
  try {
    const bytes = Uint8Array.from(script.deferredCode, (byte) => byte.charCodeAt(0));
    Object.assign(widget, (await WebAssembly.instantiate(bytes, { widget })).instance.exports);
  } catch (cause) {
    throw loadFailed(prover.workerUrl(), cause);
  }
  script.sharePolicy(trusted());
  deferred = script;
});
