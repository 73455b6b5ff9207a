// quarterturn-scanner.js: the scanner's worker and its side of the page, in one download.

export { serve } from "../lib/worker.js";
export { colors, cube, face } from "./calls.js";
export { openDialog } from "./dialog.js";
