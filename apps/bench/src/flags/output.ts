import type { Options } from 'yargs';
import { valueFlags } from './flag.ts';

export const outputFlags: Record<string, Options> = {
  json: { type: 'boolean', group: 'Output:', describe: 'Print the whole result as JSON' },
  ...valueFlags('Output', { out: 'Also save that JSON in this file' }),
};

export const reportFlag = valueFlags('Output', {
  report: 'Also write a report, as .html, .svg, .md, .csv or .tex',
});
