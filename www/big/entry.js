// quarterturn-big.js: the worker for big cubes and its side of the page, in one download.

export { serve } from "../lib/worker.js";
export { scramble, solve } from "./calls.js";
