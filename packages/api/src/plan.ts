import {
  type Engine,
  expandGrid,
  type GridOptions,
  gridOptionsSchema,
  InputError,
  type Registry,
  type Setting,
} from '@sparsecf/core';
import {
  type DataOptions,
  dataOptionsSchema,
  type LoadedDataset,
  loadDataset,
  type RatingSource,
} from '@sparsecf/data';
import {
  planStudy,
  type StudyOptions,
  type StudyPlan,
  studyOptionsSchema,
} from '@sparsecf/experiment';
import { type EngineOptions, engineOf, engineOptionsSchema } from './engines.ts';
import { builtIns } from './registry.ts';

export interface Progress {
  readonly stage: 'reading' | 'evaluating';
  /** How much of the stage is done, from 0 to 1. */
  readonly fraction: number;
}

/** How a caller follows and stops the work. */
export interface Hooks {
  /** Gets a line on how the data was read, and on anything that was left out or ignored. */
  onNote?(line: string): void;
  onProgress?(progress: Progress): void;
  readonly signal?: AbortSignal;
}

/** The command's flags, in camel case. */
export interface SweepOptions
  extends DataOptions,
    GridOptions,
    StudyOptions,
    EngineOptions,
    Hooks {}

/** Options that have been checked, before any data is read. */
export interface Plan {
  readonly registry: Registry;
  readonly settings: Setting[];
  readonly study: StudyPlan;
  readonly engine: Engine;
  load(source: RatingSource): Promise<LoadedDataset>;
}

const DATA_KEYS = Object.keys(dataOptionsSchema.shape);
const KNOWN_KEYS = [
  ...DATA_KEYS,
  ...[gridOptionsSchema, studyOptionsSchema, engineOptionsSchema].flatMap(({ shape }) =>
    Object.keys(shape),
  ),
  ...(['onNote', 'onProgress', 'signal'] satisfies (keyof Hooks)[]),
];

/** A result keeps the figures of every fold of every setting. */
const MAX_FOLD_RESULTS = 1_000_000;

export function planOf(options: SweepOptions): Plan {
  const unknown = Object.keys(options).find((key) => !KNOWN_KEYS.includes(key));
  if (unknown) {
    throw new InputError(`there is no option "${unknown}": choose from ${KNOWN_KEYS.join(', ')}`);
  }
  const { onNote, onProgress, signal } = options;
  const settings = expandGrid(options, builtIns);
  const study = planStudy(options, onNote);
  if (settings.length * study.split.folds > MAX_FOLD_RESULTS) {
    throw new InputError(`settings × folds is above the limit of ${MAX_FOLD_RESULTS}`);
  }
  const dataOptions = Object.entries(options).filter(([key]) => DATA_KEYS.includes(key));
  return {
    registry: builtIns,
    settings,
    study,
    engine: engineOf(options),
    load: (source) =>
      loadDataset(source, Object.fromEntries(dataOptions), {
        onNote,
        onProgress: (fraction) => onProgress?.({ stage: 'reading', fraction }),
        signal,
        needsTimes: study.needsTimes,
      }),
  };
}
