// The app module: the state of the app's pages. A widget never loads it.

import { initSync } from "#wasm/app";
import { instantiate, lazy } from "./load.js";

/** Once this resolves, whatever is imported from `#wasm/app` can be called. */
export const loadApp = lazy(() => instantiate(new URL("./app.wasm", import.meta.url), initSync));
