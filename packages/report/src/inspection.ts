import type { DatasetSummary } from '@sparsecf/core';
import { describeShape } from './shape.ts';

export function formatInspection(dataset: DatasetSummary): string {
  return describeShape(dataset).join('\n');
}
