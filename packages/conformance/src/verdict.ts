import type { Mismatch } from './mismatch.ts';
import type { Check, NotRun, Suite } from './suite.ts';

/** An engine, similarity, selector or formula, and what it must pass. */
export interface Subject extends Suite {
  readonly kind: 'engine' | 'similarity' | 'selector' | 'formula';
  readonly name: string;
}

export interface Verdict extends Omit<Subject, 'checks'> {
  readonly passed: boolean;
  /** Those that were run. */
  readonly checks: readonly { readonly name: string; readonly passed: boolean }[];
  readonly notRun: readonly NotRun[];
  /** Of all the mismatches, the one with the fewest ratings. */
  readonly counterexample?: Mismatch;
}

export interface Verification {
  readonly kind: 'verification';
  readonly formatVersion: 1;
  readonly passed: boolean;
  readonly verdicts: readonly Verdict[];
}

/** The checks that can be run. If there are none, one that fails stands in for them. */
export function runnableChecks({ checks }: Suite): Check[] {
  const runnable = checks.filter((check) => 'run' in check);
  const error = 'it declares every setting of the suite unsupported, so nothing can be checked';
  const failing = { name: 'a setting to check', run: async () => ({ error, example: [] }) };
  return runnable.length > 0 ? runnable : [failing];
}

/** Runs every check. `afterCheck` gets the share that is done, and may throw to stop. */
export async function judge(
  subjects: readonly Subject[],
  afterCheck: (fraction: number) => void,
): Promise<Verification> {
  const total = subjects.flatMap(runnableChecks).length;
  let done = 0;
  const verdicts: Verdict[] = [];
  for (const subject of subjects) {
    const checks = [];
    const mismatches: Mismatch[] = [];
    for (const { name, run } of runnableChecks(subject)) {
      const mismatch = await run({ hasCounterexample: mismatches.length > 0 });
      checks.push({ name, passed: !mismatch });
      if (mismatch) mismatches.push(mismatch);
      afterCheck(++done / total);
    }
    const [counterexample] = mismatches.sort((a, b) => a.example.length - b.example.length);
    const notRun = subject.checks.filter((check) => 'reason' in check);
    verdicts.push({ ...subject, passed: !counterexample, checks, notRun, counterexample });
  }
  return {
    kind: 'verification',
    formatVersion: 1,
    passed: verdicts.every(({ passed }) => passed),
    verdicts,
  };
}
