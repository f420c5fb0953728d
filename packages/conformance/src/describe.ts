import { describeSetting } from '@sparsecf/core';
import type { Example } from './example.ts';
import type { Mismatch } from './mismatch.ts';
import type { Unsupported } from './support.ts';
import type { Verdict, Verification } from './verdict.ts';

/** More failed checks than this are counted, not named. */
const MAX_NAMED = 5;

export function formatVerification({ verdicts }: Verification): string {
  return verdicts.map((verdict) => linesOf(verdict).join('\n')).join('\n\n');
}

function linesOf({ kind, name, checks, unsupported, counterexample }: Verdict): string[] {
  const failed = checks.filter(({ passed }) => !passed).map((check) => `  failed: ${check.name}`);
  const outcome = counterexample ? `FAILS ${failed.length} of` : 'passes all';
  return [
    `The ${kind} ${name} ${outcome} ${checks.length} checks.`,
    ...unsupported.flatMap(describeUnsupported),
    ...failed.slice(0, MAX_NAMED),
    ...(failed.length > MAX_NAMED ? [`  and ${failed.length - MAX_NAMED} more`] : []),
    ...(counterexample ? describeMismatch(counterexample) : []),
  ];
}

function describeUnsupported({ reason, count, total, values }: Unsupported): string[] {
  return [
    `  unsupported, so not checked: ${count} of ${total} settings (${reason})`,
    ...Object.entries(values).map(([part, all]) => `    --${part} ${all.join(',')}`),
  ];
}

function describeMismatch(mismatch: Mismatch): string[] {
  const { setting, example } = mismatch;
  const shown = (value: number | undefined) =>
    value === undefined ? 'nothing' : Number.isNaN(value) ? 'NaN (not covered)' : value;
  return [
    ...(example.length > 0 ? ['', 'The smallest counterexample:', ...ratingLines(example)] : []),
    ...(setting ? [`  setting   ${describeSetting(setting)}`] : []),
    ...('error' in mismatch
      ? [`  error     ${mismatch.error}`]
      : [
          `  figure    ${mismatch.figure}`,
          `  expected  ${shown(mismatch.expected)}`,
          `  actual    ${shown(mismatch.actual)}`,
        ]),
  ];
}

function ratingLines(example: Example): string[] {
  const rows = example
    .map(({ user, item, rating, testedIn }) => [
      ...[user, item, String(rating)],
      testedIn === undefined ? '' : `tested in fold ${testedIn}`,
    ])
    .sort();
  return [['user', 'item', 'rating'], ...rows].map((cells) =>
    `  ${cells.map((cell) => cell.padEnd(9)).join(' ')}`.trimEnd(),
  );
}
