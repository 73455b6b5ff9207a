// quarterturn-prover.js: the prover's worker and its side of the page. The second part of the widget module
// and the solver's panel are here too, because every site that hosts the widget has this file.

export { default as deferredCode } from "#wasm/deferred";
export { panelCss, panelIn } from "../element/panel.js";
export { sharePolicy } from "../lib/trusted.js";
export { serve } from "../lib/worker.js";
export { prepare, prove, setUp } from "./prove.js";
