// Keeps the move being played in view, unless the user has scrolled away from it.

const currentMove = () => document.querySelector('.moves [aria-current="true"]');

/** @param {Element | null} element */
function isInView(element) {
  if (!element) return false;
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {() => void} render Marks the current move. */
export function followingTheMove(render) {
  const before = currentMove();
  const wasInView = isInView(before ?? document.querySelector("#solution"));
  render();
  const now = currentMove();
  if (now !== before && wasInView) now?.scrollIntoView({ block: "nearest" });
}
