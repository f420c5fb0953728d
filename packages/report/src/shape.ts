import type { DatasetSummary } from '@sparsecf/core';
import { PAPER_K } from '@sparsecf/experiment';
import { grouped } from './text.ts';

export function describeDensity({ density }: DatasetSummary): string {
  return `${Number((100 * density).toPrecision(3))}%`;
}

/** The data's shape and density class, and the K that paper 1 advises for that class. */
export function describeShape(dataset: DatasetSummary): string[] {
  const { name, users, items, ratings, scale, densityClass } = dataset;
  const k = PAPER_K[densityClass];
  return [
    `${name}: ${grouped(users)} users, ${grouped(items)} items, ` +
      `${grouped(ratings)} ratings from ${scale.min} to ${scale.max}`,
    `Density ${describeDensity(dataset)}: ${densityClass}. ` +
      (k ? `The published advice for this class is K = ${k}.` : 'There is no published K for it.'),
    ...(dataset.synthetic ? ['These ratings are synthetic. Give a file to sweep your own.'] : []),
  ];
}
