// A program in any language, as an engine. It is run once for each fold and setting.
import { existsSync } from 'node:fs';
import { mkdtempDisposable, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type AnySetting, type Engine, paddedLists, type Study } from '@sparsecf/core';
import { foldCsv } from '@sparsecf/data';
import type { EngineCommand } from '../comparing/process.ts';
import { type GivenFold, readGiven } from '../predictions/given.ts';
import { type CommandLimits, runCommand, type Usage } from './run.ts';

/** A command gives only its answers. */
const NOT_COUNTED = Number.NaN;

export function commandEngine(
  command: EngineCommand,
  limits: CommandLimits = {},
): Engine & { readonly usage: Usage } {
  const usage = { seconds: 0, peakMemoryBytes: 0 };
  const run = (jobFile: string) => runCommand(command, jobFile, usage, limits);
  return {
    name: command.name,
    usage,
    open(study) {
      let latest: { fold: number; settings: readonly AnySetting[]; given: GivenFold[] } | undefined;
      async function answersTo(fold: number, settings: readonly AnySetting[]) {
        if (latest?.fold !== fold || latest.settings !== settings) {
          latest = { fold, settings, given: await askCommand(run, study, fold, settings) };
        }
        return latest.given;
      }

      return {
        async predict({ fold, testRows }, settings) {
          const ratingsFrom = ({ predictionOf }: GivenFold) =>
            Float64Array.from(testRows, (row) => predictionOf(row) ?? refuseMissing(study, row));
          return {
            settings: (await answersTo(fold, settings)).map((given) => ({
              ratings: ratingsFrom(given),
              neighbours: NOT_COUNTED,
            })),
          };
        },
        rank: async ({ fold, users, top }, settings) => ({
          settings: (await answersTo(fold, settings)).map(({ listOf }) => ({
            items: paddedLists(users, top, listOf),
            neighbours: NOT_COUNTED,
          })),
        }),
      };
    },
  };
}

function refuseMissing({ ratings: { users, items } }: Study, row: number): never {
  throw new Error(`it wrote no row for user number ${users[row]} and item number ${items[row]}`);
}

/** The files have numbers for ids, so that any program can break ties by id and index its arrays. */
async function askCommand(
  run: (jobFile: string) => Promise<void>,
  whole: Study,
  fold: number,
  settings: readonly AnySetting[],
): Promise<GivenFold[]> {
  const study = { ...whole, folds: [whole.folds[fold]] };
  const { task, ratings, scale, threshold } = study;
  const { userCount, itemCount } = ratings;
  const [userIds, itemIds] = [userCount, itemCount].map((length) =>
    Array.from({ length }, (_, number) => String(number)),
  );
  const table = { ...ratings, userIds, itemIds };
  const top = task === 'ranking' ? Math.max(...study.tops) : undefined;

  await using folder = await mkdtempDisposable(join(tmpdir(), 'sparsecf-command-'));
  const [jobFile, train, test, out] = ['job.json', 'train.csv', 'test.csv', 'out.csv'].map((name) =>
    join(folder.path, name),
  );
  await writeFile(train, foldCsv(table, study.folds[0], 'train'));
  await writeFile(test, foldCsv(table, study.folds[0], 'test'));
  const given = [];
  for (const setting of settings) {
    const job = { task, setting, train, test, out, userCount, itemCount, scale, threshold, top };
    await writeFile(jobFile, JSON.stringify(job));
    await run(jobFile);
    if (!existsSync(out)) throw new Error('it wrote no file at the path that its job has as out');
    given.push(...(await readGiven(out, { study, table }, {})));
    // Or a run that wrote nothing would get the last one's answers.
    await rm(out);
  }
  return given;
}
