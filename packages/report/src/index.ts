export { formatComparison } from './comparison.ts';
export { formatInspection } from './inspection.ts';
export { type ListedNeighbour, neighbourTable } from './neighbours.ts';
export { formatPredictionCheck } from './predictions.ts';
export { formatRegression, regressionMarkdown } from './regression.ts';
export { formatSweep } from './sweep.ts';
