import { AXES, loadModel, type Model, printable, readTitles, type Titles } from '@sparsecf/api';
import type { Arguments, Argv, Options } from 'yargs';
import { dataFlags } from './data.ts';
import { picked, single, valueFlags } from './flag.ts';
import { studyFlags } from './study.ts';

export const fitFlags: Record<string, Options> = {
  ...picked(studyFlags, ...AXES),
  ...valueFlags('Settings', {
    task: 'ranking: a setting makes the lists (default for a setting: rating, given ratings)',
    from: 'Fit the setting that this result of sweep --out recommends, reading as it did',
    threshold: 'The lowest good rating, for lists (default: 3.5 on a scale of 1 to 5)',
    seed: 'Seeds every random draw (default: 1)',
  }),
  ...dataFlags,
  ...picked(studyFlags, 'plugin'),
  ...valueFlags('Running', { threads: 'Threads to fit on (default: one for each core)' }),
};

export const titleFlags = valueFlags('Output', {
  titles: 'A file of items and their titles, such as movies.csv',
  encoding: "That file's text encoding, such as latin1 (default: utf-8)",
});

export function withModelArgument(yargs: Argv): Argv {
  return yargs.positional('model', { type: 'string', describe: 'A file from fit' }).options(
    valueFlags('Running', {
      plugin: "The module that has the model's similarity, selector or formula",
    }),
  );
}

export function modelOf({ model, plugin }: Arguments): Promise<Model> {
  return loadModel(model as string, { plugin: plugin as string[] | undefined });
}

export async function titlesOf(flags: Arguments, model: Model): Promise<Titles | undefined> {
  const path = single('titles', flags.titles);
  if (path === undefined) return undefined;
  const titles = await readTitles(path, { encoding: flags.encoding as string });
  const { items } = model.summary();
  const titled = [...titles.keys()].filter((id) => model.hasItem(id)).length;
  if (titled < items) {
    const [first = ''] = titles.keys();
    const hint = titled === 0 ? `; the first id in the file is "${printable(first)}"` : '';
    console.error(`--titles: ${titled || 'none'} of the model's ${items} items found${hint}`);
  }
  return titles;
}
