import { extname } from 'node:path';
import { choiceOption, InputError, parseOptions } from '@sparsecf/core';
import { printable } from '@sparsecf/data';
import { type Reportable, readReportable } from '@sparsecf/harness';
import { REPORT_FORMATS, type ReportFormat, renderReport } from '@sparsecf/report';
import { z } from 'zod';

export interface ReportOptions {
  /** Default: `html`. */
  readonly format?: ReportFormat;
}

/** The text of a report on results, or on the files that they were saved in. Sweeps may be several. */
export async function report(
  results: string | Reportable | readonly (string | Reportable)[],
  options: ReportOptions = {},
): Promise<string> {
  const schema = z.strictObject({ format: choiceOption(REPORT_FORMATS).default('html') });
  const { format } = parseOptions(schema, options);
  const sources = [results].flat() as (string | Reportable)[];
  if (sources.length === 0) throw new InputError('give a saved result, as from sweep --out FILE');
  return renderReport(await Promise.all(sources.map(readReportable)), format);
}

/** The format that a file's name asks for. */
export function reportFormatOf(path: string): ReportFormat {
  const format = REPORT_FORMATS.find((ending) => extname(path).toLowerCase() === `.${ending}`);
  if (format) return format;
  const endings = REPORT_FORMATS.map((ending) => `.${ending}`).join(', ');
  throw new InputError(`${printable(path)}: a report's name ends in one of ${endings}`);
}
