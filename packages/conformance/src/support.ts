import { expandGrid, type GridOptions, type Setting } from '@sparsecf/core';
import type { Contestants } from './trial.ts';

/** The values of each part of a setting. */
export type Axes = { readonly [Part in keyof Setting]: readonly Setting[Part][] };

/** Settings that an engine declines, for one reason. */
export interface Unsupported {
  readonly reason: string;
  /** How many of the suite's settings, and of how many. */
  readonly count: number;
  readonly total: number;
  /** The values that go wholly untested because of this reason alone, as `{ basis: ['item'] }`. */
  readonly values: Partial<Axes>;
}

function settingsOf({ registry, only }: Contestants): Setting[] {
  const namesOf = (components: readonly { name: string }[]) => components.map(({ name }) => name);
  const grid: GridOptions = {
    similarity: namesOf(registry.similarities),
    selector: namesOf(registry.selectors),
    scope: ['global', 'raters'],
    basis: ['user', 'item'],
    formula: namesOf(registry.formulas),
    k: [1, 2, 3, 5, 8, 13, 21, 'all'],
  };
  return expandGrid({ ...grid, ...only }, registry);
}

function axesOf(settings: readonly Setting[]): Axes {
  const valuesOf = <Part extends keyof Setting>(part: Part) => [
    ...new Set(settings.map((setting) => setting[part])),
  ];
  return {
    similarity: valuesOf('similarity'),
    selector: valuesOf('selector'),
    scope: valuesOf('scope'),
    basis: valuesOf('basis'),
    formula: valuesOf('formula'),
    k: valuesOf('k'),
  };
}

/** What to draw settings from, so that an engine with few of them is tested as hard on those. */
export function supportedAxes(contestants: Contestants): Axes {
  const { engine } = contestants;
  return axesOf(settingsOf(contestants).filter((setting) => !engine.unsupported?.(setting)));
}

export function unsupportedSettings(contestants: Contestants): Unsupported[] {
  const settings = settingsOf(contestants);
  const reasons = settings.map((setting) => contestants.engine.unsupported?.(setting) || '');
  const supported = supportedAxes(contestants);
  const untestedParts = (setting: Setting) =>
    (Object.keys(setting) as (keyof Setting)[]).filter(
      (part) => !supported[part].some((value) => value === setting[part]),
    );

  return [...new Set(reasons)].filter(Boolean).map((reason) => {
    const declined = settings.filter((_, s) => reasons[s] === reason);
    // A value is to blame where it is a setting's only untested one.
    const blamedOn = (part: string) => declined.filter((one) => `${untestedParts(one)}` === part);
    const values = Object.keys(supported)
      .map((part) => [part, axesOf(blamedOn(part))[part as keyof Axes]] as const)
      .filter(([, blamed]) => blamed.length > 0);
    return {
      reason: String(reason),
      count: declined.length,
      total: settings.length,
      values: Object.fromEntries(values),
    };
  });
}
