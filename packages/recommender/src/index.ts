export { fitModel } from './fit.ts';
export type { FitJob } from './job.ts';
export { validationFor } from './lists/trials.ts';
export { fitTasks } from './tasks.ts';
