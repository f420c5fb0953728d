import * as z from 'zod';
import {
  type Registry,
  resolveFormula,
  resolveSelector,
  resolveSimilarity,
} from '../components/registry.ts';
import { InputError } from '../errors.ts';
import { parseOptions } from '../options/options.ts';
import { choiceOption, listOption, numberOption } from '../options/schemas.ts';
import type { Basis } from '../ratings/ratings.ts';
import { ratingTask } from './rating/task.ts';
import {
  type AnySetting,
  AXES,
  describeSetting,
  type K,
  type Scope,
  type Setting,
} from './setting.ts';
import type { Grid, Task } from './task.ts';

export type OneOrMany<T> = T | readonly T[];

/** The values to combine. What is left out takes the task's defaults. */
export interface GridOptions {
  readonly similarity?: OneOrMany<string>;
  /** Default: `similarity`. */
  readonly selector?: OneOrMany<string>;
  /** For ratings. Default: `global`. */
  readonly scope?: OneOrMany<Scope>;
  readonly basis?: OneOrMany<Basis>;
  /** For ratings. Default: `weighted-average` and `mean-centered`. */
  readonly formula?: OneOrMany<string>;
  readonly k?: OneOrMany<K>;
  /** For lists. Default: 1. */
  readonly power?: OneOrMany<number>;
  /** For lists. Default: 0. */
  readonly popularity?: OneOrMany<number>;
}

const MAX_SETTINGS = 10_000;

const kError = 'expected a whole number from 1, or all';
const kOption = z.union(
  [z.literal('all'), numberOption(kError, (k) => Number.isSafeInteger(k) && k >= 1)],
  { error: kError },
);
const scopeOption = choiceOption(['global', 'raters']);
const basisOption = choiceOption(['user', 'item']);

const exponentOption = numberOption('expected a number from 0', (exponent) => exponent >= 0);

export const gridOptionsSchema = z.object({
  similarity: listOption(z.string()).optional(),
  selector: listOption(z.string()).optional(),
  scope: listOption(scopeOption).optional(),
  basis: listOption(basisOption).optional(),
  formula: listOption(z.string()).optional(),
  k: listOption(kOption).optional(),
  power: listOption(exponentOption).optional(),
  popularity: listOption(exponentOption).optional(),
});

/** Every combination once, the last axis changing fastest. Names come out in their one spelling. */
export function expandGrid(options: GridOptions, registry: Registry): Setting[];
export function expandGrid(options: GridOptions, registry: Registry, task: Task): AnySetting[];
export function expandGrid(options: GridOptions, registry: Registry, task: Task = ratingTask) {
  const given = Object.entries(parseOptions(gridOptionsSchema, options)).filter(([, all]) => all);
  const [stray] = given.find(([axis]) => !(axis in task.axes)) ?? [];
  if (stray) {
    const other = task.name === 'rating' ? 'ranking' : 'rating';
    throw new InputError(`--${stray} goes with --task ${other}, and here the task is ${task.name}`);
  }
  const grids =
    given.length > 0 ? [{ ...task.axes, ...Object.fromEntries(given) }] : task.defaultGrids;
  const settings = grids.flatMap((grid) => combinationsOf(grid, registry));
  return [...new Map(settings.map((setting) => [describeSetting(setting), setting])).values()];
}

function combinationsOf(grid: Grid, registry: Registry): AnySetting[] {
  const spelled: Grid = {
    ...grid,
    similarity: grid.similarity?.map((text) => resolveSimilarity(registry, text).label),
    selector: grid.selector?.map((text) => resolveSelector(registry, text).label),
    formula: grid.formula?.map((text) => resolveFormula(registry, text).label),
  };
  const axes = AXES.filter((axis) => spelled[axis]).map((axis) => ({
    axis,
    values: [...new Set<string | number>(spelled[axis])],
  }));
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  if (size > MAX_SETTINGS) {
    throw new InputError(`the grid has ${size} settings; the limit is ${MAX_SETTINGS}`);
  }
  return axes.reduce<object[]>(
    (partial, { axis, values }) =>
      partial.flatMap((setting) => values.map((value) => ({ ...setting, [axis]: value }))),
    [{}],
  ) as AnySetting[];
}
