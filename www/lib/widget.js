// The widget module, which runs on the page's thread: the readers, the player and the renderer.

import { initSync } from "#wasm/widget";
import { instantiate, lazy } from "./load.js";

/** Once this resolves, whatever is imported from `#wasm/widget` can be called. */
export const loadWidget = lazy(() =>
  instantiate(new URL("./quarterturn-widget.wasm", import.meta.url), initSync),
);
