// What the workspace sees as this package: the public library, and what only the command needs.
export { AXES } from '@sparsecf/core';
export { prepareOutput, printable, syntheticNames } from '@sparsecf/data';
export { builtIns } from '@sparsecf/plugins';
export { formatDataset, formatDatasets } from '@sparsecf/report';
export { rivalFiles } from './answer-files.ts';
export { comparedFiles } from './comparing/experiment.ts';
export * from './index.ts';
export { leaderboardFiles } from './leaderboard.ts';
export { listsOf } from './recommending/many-lists.ts';
export { predictFile } from './recommending/predict.ts';
export {
  PREDICTION_HEADER,
  predictionsAsCsv,
  recommendationHeader,
  recommendationsAsCsv,
} from './recommending/text.ts';
export { reportFormatOf } from './report.ts';
