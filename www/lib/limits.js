// Keeps text out of a box that the browser would take seconds to lay out. Rust has the same limits.

/** The longest text that Rust reads. */
export const LONGEST_TEXT = 2 ** 20;
const MOST_LINES = 1000;
/** How much of a refused text stays in the box. */
const EXCERPT = 2000;

/**
 * Just enough of a text for Rust to see that it is too long, since wasm memory never shrinks.
 * @param {string} text
 */
export function clipped(text) {
  return text.slice(0, LONGEST_TEXT + 1);
}

/**
 * Call it before listening to the box's input, which then never tells of too much text.
 * @param {HTMLTextAreaElement} box
 * @param {(text: string) => void} onRefusal
 */
export function refuseOversized(box, onRefusal) {
  /**
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  const refuse = (event, text) => {
    if (!text) return;
    if (text.length <= LONGEST_TEXT && text.split("\n", MOST_LINES + 1).length <= MOST_LINES)
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    box.value = `${text.slice(0, EXCERPT)} …`;
    onRefusal(clipped(text));
  };
  box.addEventListener("paste", (event) =>
    refuse(event, event.clipboardData?.getData("text/plain")),
  );
  box.addEventListener("beforeinput", (event) => refuse(event, event.data));
  box.addEventListener("input", (event) => refuse(event, box.value));
}
