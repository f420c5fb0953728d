import Papa from 'papaparse';

/** A spreadsheet would run text such as `=A1`, so it is written with one more apostrophe before it. */
const FORMULA_LIKE = /^(?!'*[-+][\d.]+$)'*[-=+@]/;

const escaped = (cell: unknown) =>
  typeof cell === 'string' && FORMULA_LIKE.test(cell) ? `'${cell}` : cell;

export function unescaped(text: string): string {
  return text[0] === "'" && FORMULA_LIKE.test(text.slice(1)) ? text.slice(1) : text;
}

/** Each row as a line of CSV. Text stays text in a spreadsheet, and numbers keep every digit. */
export function csvLines(rows: readonly (readonly unknown[])[]): string {
  if (rows.length === 0) return '';
  return `${Papa.unparse(
    rows.map((row) => row.map(escaped)),
    { newline: '\n' },
  )}\n`;
}
