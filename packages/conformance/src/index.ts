export type { Example, ExampleRating } from './example.ts';
export type { Mismatch } from './mismatch.ts';
export { type Check, conformanceChecks } from './suite.ts';
