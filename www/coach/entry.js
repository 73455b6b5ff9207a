// quarterturn-coach.js: the coach's worker and its side of the page, in one download.

export { serve } from "../lib/worker.js";
export { search, solveInMetric } from "./calls.js";
export { review, teach } from "./lessons.js";
