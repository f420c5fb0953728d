import type { Evaluation, EvaluationJob } from '../evaluate.ts';

/** Loads the statistics only when they are asked for. */
export async function evaluateInDetail(job: EvaluationJob): Promise<Evaluation> {
  return (await import('./evaluate-in-detail.ts')).evaluateInDetail(job);
}
