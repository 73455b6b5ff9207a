// Reading the parts of a wasm file that Binaryen does not show.

export class Reader {
  /**
   * @param {Buffer} bytes
   * @param {number} [at]
   */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** In LEB128. A negative one is passed over correctly, but misread. */
  number() {
    let value = 0;
    for (let unit = 1; ; unit *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * unit;
      if (byte < 128) return value;
    }
  }

  /** A length, and so many bytes. */
  block() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /**
   * A count, and so many items.
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  /** All the rest, as blocks that each follow a number. */
  *sections() {
    while (this.at < this.bytes.length) {
      const start = this.at;
      const [id, content] = [this.number(), new Reader(this.block())];
      yield { id, content, whole: this.bytes.subarray(start, this.at) };
    }
  }
}

const HEADER = 8;
/** @type {Record<number, string>} */
const NAMES = { 7: "export", 9: "element", 10: "code", 11: "data" };

/** @param {Buffer} bytes */
export const sectionsOf = (bytes) =>
  [...new Reader(bytes, HEADER).sections()].map(({ id, content, whole }) => ({
    name: id ? NAMES[id] : content.block().toString(),
    content,
    whole,
  }));

/** @param {Buffer} bytes */
export function withoutRelocations(bytes) {
  const kept = sectionsOf(bytes).filter(({ name }) => !/^(linking$|reloc\.)/.test(name));
  return Buffer.concat([bytes.subarray(0, HEADER), ...kept.map(({ whole }) => whole)]);
}
