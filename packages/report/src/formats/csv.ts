import Papa from 'papaparse';
import type { Document } from '../documents/document.ts';

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function csvOf({ records }: Document): string {
  const columns = [...new Set(records.flatMap((record) => Object.keys(record)))];
  return `${Papa.unparse([...records], { columns, escapeFormulae: /^\s*[-=+@]/, newline: '\n' })}\n`;
}
