import { table, wrap } from './text.ts';

/** The first row is the header. The first `textColumns` are text, and the others figures. */
export interface Table {
  readonly rows: readonly string[][];
  readonly textColumns: number;
}

/** What a terminal and a report can both show. All of it is plain text, which each format escapes. */
export interface TextSection {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly table?: Table;
}

export function formatSection(section: TextSection): string {
  const grid = section.table ? [table(section.table.rows, section.table.textColumns)] : [];
  return [section.heading, ...section.paragraphs.map(wrap), ...grid].join('\n');
}
