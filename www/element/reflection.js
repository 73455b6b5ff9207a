// The attributes that a widget writes itself. The host's own come back when the host sets another cube.

export class Reflection {
  #host;
  /** What the host had, for each attribute that the widget has overwritten. @type {Map<string, string>} */
  #originals = new Map();
  #isWriting = false;

  /** @param {Element} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Record<string, string>} attributes An empty one is removed. */
  write(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      const before = this.#host.getAttribute(name) ?? "";
      if (value === before) continue;
      if (!this.#originals.has(name)) this.#originals.set(name, before);
      this.#set(name, value);
    }
  }

  /** @param {string} name An attribute that has just been set, by anyone. */
  notice(name) {
    if (this.#isWriting) return;
    this.#originals.delete(name);
    // New moves go on from the cube as it is, unless they are anchored to the host's own.
    const isAnchored = name === "alg" && this.#originals.has("anchor");
    const isCube = isAnchored || ["stickers", "setup", "size"].includes(name);
    for (const [own, original] of this.#originals) {
      if (!isCube && !(name === "alg" && own === "stages")) continue;
      this.#originals.delete(own);
      this.#set(own, original);
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    this.#isWriting = true;
    if (value) this.#host.setAttribute(name, value);
    else this.#host.removeAttribute(name);
    this.#isWriting = false;
  }
}
