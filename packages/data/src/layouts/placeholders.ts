import { textOf } from '../reading/cells.ts';
import { isEmailHeader } from '../reading/header-names.ts';
import type { Schema } from '../reading/schema.ts';

/** What shops and databases write where there is no user. */
export const PLACEHOLDER = /^(0|-1|0\.0|guest|anonymous|unknown|none|null|\\N|n\/?a|nan)$/i;
const LONGEST = 'anonymous'.length;
/** One person may have two addresses. */
const MANY = 3;

/** Looks for a user such as 0 who has many e-mail addresses, and so stands for many people. */
export class Placeholders {
  readonly column: number;
  readonly header: string;
  /** The first such user. */
  found: string | undefined;
  readonly #addresses = new Map<string, Set<string>>();

  constructor(column: number, header: string) {
    this.column = column;
    this.header = header;
  }

  /** Nothing, unless the table has addresses beside its users. */
  static beside({ header = [], columns }: Schema): Placeholders | undefined {
    const column = header.findIndex(isEmailHeader);
    return column < 0 || isEmailHeader(header[columns.user])
      ? undefined
      : new Placeholders(column, header[column]);
  }

  see(userCell: unknown, addressCell: unknown): void {
    const user = textOf(userCell);
    if (this.found || user.length > LONGEST || !PLACEHOLDER.test(user)) return;
    const addresses = this.#addresses.getOrInsertComputed(user, () => new Set());
    const address = textOf(addressCell).toLowerCase();
    if (address && addresses.add(address).size >= MANY) this.found = user;
  }
}
