export { formatVerification } from './describe.ts';
export type { Example, ExampleRating } from './example.ts';
export type { Mismatch } from './mismatch.ts';
export { agreementCheck, type Check, engineChecks, threadsCheck } from './suite.ts';
export { type Unsupported, unsupportedSettings } from './support.ts';
export type { Contestants } from './trial.ts';
export { judge, type Subject, type Verdict, type Verification } from './verdict.ts';
