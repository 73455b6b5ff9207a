// Keeps the page's question in its address, and those of its other tabs in the history's entry.

/** Safari refuses more than a few changes a second. */
const DELAY_MS = 350;

export const address = () => location.hash.slice(1);

/** @returns {string[]} */
export const otherAddresses = () => history.state?.others ?? [];

/**
 * @param {(address: string) => void} onVisit
 * @returns {(address: string | null, others: string[]) => void} Writes it soon. `null` leaves the present one.
 */
export function keepAddress(onVisit) {
  /** @type {string | null} */
  let unwritten = null;
  let others = otherAddresses();
  function write() {
    if (unwritten && unwritten !== address()) history.replaceState({ others }, "", `#${unwritten}`);
    unwritten = null;
  }
  // The entry that a link leaves behind must be up to date, for Back.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && write());
  // By now a write that was due may have changed the address again.
  window.addEventListener("hashchange", ({ newURL }) => onVisit(new URL(newURL).hash.slice(1)));
  return (next, nextOthers) => {
    others = nextOthers;
    if (!unwritten) setTimeout(write, DELAY_MS);
    unwritten = next;
  };
}
