// Keeps the page's question in its address.

/** Safari refuses more than a few changes a second. */
const DELAY_MS = 350;

export const address = () => location.hash.slice(1);

/**
 * @param {(address: string) => void} onVisit
 * @returns {(address: string | null) => void} Writes it soon. `null` leaves the present one.
 */
export function keepAddress(onVisit) {
  /** @type {string | null} */
  let unwritten = null;
  function write() {
    if (unwritten && unwritten !== address()) history.replaceState(null, "", `#${unwritten}`);
    unwritten = null;
  }
  // The entry that a link leaves behind must be up to date, for Back.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && write());
  // By now a write that was due may have changed the address again.
  window.addEventListener("hashchange", ({ newURL }) => onVisit(new URL(newURL).hash.slice(1)));
  return (next) => {
    if (!unwritten) setTimeout(write, DELAY_MS);
    unwritten = next;
  };
}
