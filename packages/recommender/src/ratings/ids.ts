import { InputError } from '@sparsecf/core';

/** A user's or an item's id. The number 7 means the text `7`, and outer blanks don't count. */
export type Id = string | number;

export function textOfId(id: unknown, role: string): string {
  const text = typeof id === 'string' ? id.trim() : Number.isFinite(id) ? String(id) : '';
  if (text === '') throw new InputError(`the ${role} must be an id: text or a number, not empty`);
  return text;
}

/** Numbers for ids: first the fitted ones in their order, then later ones as they come. */
export class Ids {
  readonly texts: string[];
  readonly #fittedCount: number;
  readonly #later = new Map<string, number>();

  constructor(inOrder: readonly string[]) {
    this.texts = [...inOrder];
    this.#fittedCount = inOrder.length;
  }

  /** −1 for an id that has no number. A search costs less than hashing every id on loading. */
  find(text: string): number {
    let low = 0;
    for (let high = this.#fittedCount; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.texts[middle] < text) low = middle + 1;
      else high = middle;
    }
    return this.texts[low] === text ? low : (this.#later.get(text) ?? -1);
  }

  findOrAdd(text: string): number {
    const known = this.find(text);
    if (known >= 0) return known;
    this.#later.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }

  /** Whether `a`'s id comes before `b`'s. */
  readonly precedes = (a: number, b: number): boolean =>
    Math.max(a, b) < this.#fittedCount ? a < b : this.texts[a] < this.texts[b];

  readonly compare = (a: number, b: number): number => (this.precedes(a, b) ? -1 : 1);
}
