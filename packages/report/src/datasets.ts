import { table, wrap } from './text.ts';

/** The part of a catalogue entry that is printed. */
interface Listed
  extends Readonly<Record<'name' | 'title' | 'folder' | 'terms' | 'citation', string>> {
  readonly paper?: number;
  readonly present: boolean;
  readonly source: { readonly url: string } | { readonly manual: string };
}

export function formatDatasets(sets: readonly Listed[]): string {
  const rows = sets.map(({ name, title, paper, present, source }) => [
    name,
    title,
    String(paper ?? ''),
    present ? 'present' : 'url' in source ? 'can be fetched' : 'get it by hand',
  ]);
  const advice =
    'sparsecf datasets fetch NAME downloads a set, or says where to get it and where to put it.';
  return `${table([['name', 'set', 'paper', 'status'], ...rows], 4)}\n\n${advice}`;
}

export function formatDataset({ title, folder, terms, citation }: Listed): string {
  return [`${title} is in ${folder}`, wrap(`Terms: ${terms}`), wrap(`Cite: ${citation}`)].join(
    '\n',
  );
}
