const FREE = -1;

/** Ids like `0` to `999999` are looked up by their value, which costs one read of memory, not three. */
const NUMERAL_DIGITS = 6;

/** The value of an id that is a small whole number, written the plain way; otherwise −1. */
function numeralOf(id: string): number {
  if (id.length === 0 || id.length > NUMERAL_DIGITS) return -1;
  let value = 0;
  for (let i = 0; i < id.length; i++) {
    const digit = id.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9 || (i > 0 && value === 0)) return -1;
    value = 10 * value + digit;
  }
  return value;
}

/** FNV-1a over the code units, with the high bits folded into the low ones that pick a slot. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** V8 keeps a long substring as a view of its parent, so a kept id would pin a block of the file. */
function ownCopy(id: string): string {
  return id.length < 13 ? id : JSON.parse(JSON.stringify(id));
}

/**
 * Numbers ids as they first appear. An open-addressed table: a `Map` is slower on freshly parsed
 * strings, and stops at 2²⁴ keys.
 */
export class IdNumbers {
  readonly ids: string[] = [];
  /** Each numeral's number plus one, so that 0 is free and untouched pages cost nothing. */
  #numerals = new Int32Array(64);
  /** Pairs of hash and number. At most half of the slots are taken. */
  #slots = new Int32Array(2 * 64).fill(FREE);
  /** Files are often grouped by user or item, so the last answer is worth keeping. */
  #lastId: string | undefined;
  #lastNumber = FREE;

  numberOf(id: string): number {
    const numeral = numeralOf(id);
    if (numeral >= 0) return this.#findOrAddNumeral(numeral, id);
    if (id !== this.#lastId) {
      this.#lastId = id;
      this.#lastNumber = this.#findOrAdd(id);
    }
    return this.#lastNumber;
  }

  #findOrAddNumeral(numeral: number, id: string): number {
    if (numeral >= this.#numerals.length) {
      const larger = new Int32Array(2 * numeral);
      larger.set(this.#numerals);
      this.#numerals = larger;
    }
    this.#numerals[numeral] ||= this.ids.push(id);
    return this.#numerals[numeral] - 1;
  }

  #findOrAdd(id: string): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = hashOf(id);
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== FREE; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.ids[slots[slot + 1]] === id) return slots[slot + 1];
    }
    const number = this.ids.push(ownCopy(id)) - 1;
    slots[slot] = hash;
    slots[slot + 1] = number;
    if (4 * number > slots.length) this.#grow();
    return number;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length).fill(FREE);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === FREE) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== FREE) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}
