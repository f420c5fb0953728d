import { median } from 'simple-statistics';
import type { Saved } from '../saved/schemas.ts';
import type { Regression } from './judge.ts';

/** The part of a line that a report draws. */
export interface HistoryEntry {
  readonly date: string;
  readonly label: string | null;
  readonly passed: boolean;
  readonly runs: readonly {
    readonly dataset: string;
    readonly engine: string;
    readonly status: string;
    readonly work: number;
    /** Medians; null for a run that did not finish. */
    readonly seconds: number | null;
    readonly peakMemoryBytes: number | null;
  }[];
}

/** One line of JSON: the new side's figures and how they moved, which is all that a trend needs. */
export function historyLine(next: Saved, { passed, runs }: Regression, label?: string): string {
  const middle = (values: number[]) => (values.length > 0 ? median(values) : null);
  const entry = {
    formatVersion: 1,
    date: new Date().toISOString(),
    label: label ?? null,
    machine: next.machine,
    passed,
    runs: next.runs.map(({ dataset, engine, status, work, results, seconds, peakMemoryBytes }) => {
      const verdict = runs.find((run) => run.dataset === dataset && run.engine === engine);
      return {
        dataset,
        engine,
        status,
        work,
        seconds: middle(seconds),
        peakMemoryBytes: middle(peakMemoryBytes),
        timeRatio: verdict?.time?.ratio ?? null,
        memoryRatio: verdict?.memory?.ratio ?? null,
        results: results.map(({ setting, coverage, mae, rmse }) => ({
          setting,
          coverage,
          mae,
          rmse,
        })),
      };
    }),
  };
  return `${JSON.stringify(entry)}\n`;
}
