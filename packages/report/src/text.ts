import Table from 'cli-table3';

const LINE_WIDTH = 100;
const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((corner) => [side + corner, '']),
);

/** Columns without borders. The first `textColumns` are aligned left, and the figures right. */
export function table(rows: readonly string[][], textColumns: number): string {
  const layout = new Table({
    chars: { ...Object.fromEntries(BORDERS), middle: '  ' },
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [] },
    colAligns: rows[0].map((_, column) => (column < textColumns ? 'left' : 'right')),
  });
  for (const row of rows) layout.push(row);
  return layout.toString().replace(/ +$/gm, '');
}

/** Breaks a paragraph at blanks. */
export function wrap(paragraph: string): string {
  return paragraph.replace(new RegExp(`(.{1,${LINE_WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function figure(value: number | null): string {
  return value === null ? '–' : value.toFixed(4);
}

export function signed(value: number, show: (size: number) => string): string {
  return `${value < 0 ? '-' : '+'}${show(Math.abs(value))}`;
}

/** Each value once, in the order of its first occurrence. */
export function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}
