import type { Reportable } from '@sparsecf/harness';

/** Each is also the ending of a file's name. */
export const REPORT_FORMATS = ['html', 'svg', 'md', 'csv', 'tex'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** Loads only what the format needs: the chart library takes longer to load than a small sweep. */
export async function renderReport(results: readonly Reportable[], format: ReportFormat): Promise<string> {
  const document = (await import('./documents/document-of.ts')).documentOf(results);
  switch (format) {
    case 'html':
      return (await import('./formats/html.ts')).htmlOf(document);
    case 'svg':
      return (await import('./formats/svg.ts')).svgOf(document);
    case 'md':
      return (await import('./formats/markdown.ts')).markdownOf(document);
    case 'csv':
      return (await import('./formats/csv.ts')).csvOf(document);
    case 'tex':
      return (await import('./formats/latex.ts')).latexOf(document);
  }
}
