// A model is called with values from requests, so each is checked where it comes in.
import { InputError, type Scale } from '@sparsecf/core';

export function checkCount(top: unknown = 10): number {
  if (top === Infinity || (Number.isInteger(top) && (top as number) >= 1)) return top as number;
  throw new InputError(`top is ${JSON.stringify(top)}: expected a whole number from 1`);
}

export function checkRating(rating: unknown, { min, max }: Scale): number {
  if (typeof rating === 'number' && rating >= min && rating <= max) return rating;
  const given = typeof rating === 'number' ? rating : JSON.stringify(rating);
  throw new InputError(
    `the rating is ${given}: the model's scale has numbers from ${min} to ${max}`,
  );
}

/** Text is refused, though it can be iterated: nobody means its letters. */
export function checkList<Member>(list: Iterable<Member>, name: string): Member[] {
  if (typeof list === 'object' && list !== null && Symbol.iterator in list) return [...list];
  throw new InputError(`${name} must be an array or another collection`);
}
