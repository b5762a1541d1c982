// A decoder for the raw LZMA that scripts/bundle.mjs writes (lc=3, lp=0, pb=0), fed piece by piece.
// Browsers unpack only gzip, which would make the page a fifth larger.

// Where each group of adaptive probabilities begins.
const IS_MATCH = 0;
const IS_REPEAT = 16;
const NOT_LATEST = 32;
const NOT_SECOND = 48;
const NOT_THIRD = 64;
const IS_LONG_REPEAT = 80;
const DISTANCE_SLOT = 96;
const DISTANCE_BITS = 352;
const DISTANCE_ALIGN = 480;
const MATCH_LENGTH = 512;
const REPEAT_LENGTH = 1024;
const LITERAL = 1536;

/** More input than any one literal or match can take. */
const LONGEST_SYMBOL = 32;

export class LzmaDecoder {
  #probabilities = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  #input = "";
  #read = 0;
  #written = 0;
  // Unsigned, but held in signed 32 bits, which engines keep in registers.
  #range = 0;
  #code = 0;
  /** What the last few symbols were. Below 7, the last was a literal. */
  #state = 0;
  /** The last four distances, less one. */
  #distances = [0, 0, 0, 0];

  /** @param {number} size of the output, in bytes */
  constructor(size) {
    this.output = new Uint8Array(size);
  }

  /** @param {string} bytes as `atob` returns them @param {boolean} isLast */
  feed(bytes, isLast) {
    this.#input = this.#input.slice(this.#read) + bytes;
    this.#read = 0;
    if (this.#range === 0) {
      while (this.#read < 5) this.#shiftIn();
      this.#range = -1;
    }
    const end = this.#input.length - LONGEST_SYMBOL;
    while (this.#written < this.output.length && (isLast || this.#read < end)) {
      if (this.#bit(IS_MATCH + this.#state)) this.#match();
      else this.#literal();
    }
  }

  #shiftIn() {
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#input.charCodeAt(this.#read++);
  }

  /** @param {number} index of the probability, which learns from the bit */
  #bit(index) {
    if (this.#range >>> 24 === 0) this.#shiftIn();
    const probability = this.#probabilities[index];
    const bound = Math.imul(this.#range >>> 11, probability);
    if (this.#code >>> 0 < bound >>> 0) {
      this.#range = bound;
      this.#probabilities[index] = probability + ((2048 - probability) >> 5);
      return 0;
    }
    this.#range = (this.#range - bound) | 0;
    this.#code = (this.#code - bound) | 0;
    this.#probabilities[index] = probability - (probability >> 5);
    return 1;
  }

  #evenBit() {
    if (this.#range >>> 24 === 0) this.#shiftIn();
    this.#range >>>= 1;
    if (this.#code >>> 0 < this.#range) return 0;
    this.#code = (this.#code - this.#range) | 0;
    return 1;
  }

  /** @param {number} tree @param {number} bits */
  #highBitFirst(tree, bits) {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.#bit(tree + node);
    return node - (1 << bits);
  }

  /** @param {number} tree @param {number} bits */
  #lowBitFirst(tree, bits) {
    const reversed = this.#highBitFirst(tree, bits);
    let value = 0;
    for (let bit = 0; bit < bits; bit++) value = 2 * value + ((reversed >> bit) & 1);
    return value;
  }

  #literal() {
    const tree = LITERAL + 0x300 * (this.output[this.#written - 1] >> 5);
    let node = 1;
    if (this.#state >= 7) {
      // After a match, the byte that would have continued it is context, until a bit differs.
      const predicted = this.output[this.#written - this.#distances[0] - 1];
      for (let shift = 7, agrees = true; agrees && shift >= 0; shift--) {
        const expected = (predicted >> shift) & 1;
        node = 2 * node + this.#bit(tree + 0x100 * (1 + expected) + node);
        agrees = (node & 1) === expected;
      }
    }
    while (node < 0x100) node = 2 * node + this.#bit(tree + node);
    this.output[this.#written++] = node;
    this.#state = Math.max(0, this.#state - (this.#state < 10 ? 3 : 6));
  }

  #match() {
    const state = this.#state;
    let length = 1;
    if (!this.#bit(IS_REPEAT + state)) {
      length = this.#length(MATCH_LENGTH);
      this.#promote(3, this.#distance(length));
      this.#state = state < 7 ? 7 : 10;
    } else {
      const age =
        this.#bit(NOT_LATEST + state) &&
        1 + (this.#bit(NOT_SECOND + state) && 1 + this.#bit(NOT_THIRD + state));
      this.#promote(age, this.#distances[age]);
      if (age > 0 || this.#bit(IS_LONG_REPEAT + state)) length = this.#length(REPEAT_LENGTH);
      this.#state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    const back = this.#distances[0] + 1;
    for (; length > 0; length--, this.#written++) {
      this.output[this.#written] = this.output[this.#written - back];
    }
  }

  /** Makes `distance` the latest, in place of the one at `age`. */
  #promote(age, distance) {
    for (let at = age; at > 0; at--) this.#distances[at] = this.#distances[at - 1];
    this.#distances[0] = distance;
  }

  /** @param {number} group */
  #length(group) {
    if (!this.#bit(group)) return 2 + this.#highBitFirst(group + 8, 3);
    if (!this.#bit(group + 1)) return 10 + this.#highBitFirst(group + 16, 3);
    return 18 + this.#highBitFirst(group + 256, 8);
  }

  /** @param {number} length */
  #distance(length) {
    const slot = this.#highBitFirst(DISTANCE_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + this.#lowBitFirst(DISTANCE_BITS + base - slot, bits);
    let middle = 0;
    for (let bit = 4; bit < bits; bit++) middle = 2 * middle + this.#evenBit();
    return base + 16 * middle + this.#lowBitFirst(DISTANCE_ALIGN, 4);
  }
}
