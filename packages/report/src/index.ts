export { formatInspection } from './inspection.ts';
export { type ListedNeighbour, neighbourTable } from './neighbours.ts';
export { formatSweep } from './sweep.ts';
