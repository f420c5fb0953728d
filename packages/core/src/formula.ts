import type { Component } from './component.ts';
import type { Training } from './training.ts';

/** Predicts c(u) + Σ s·(r − c(v)) / Σ s over the voters v. Formulas differ in the centre c. */
export interface Formula extends Component {
  /** c, for each user. */
  centres(training: Training): Float64Array;
}

/** Σ s·r / Σ s. Paper 1, equation 5. */
const weightedAverage: Formula = {
  name: 'weighted-average',
  aliases: ['wa'],
  centres: ({ means }) => new Float64Array(means.length),
};

/** ū + Σ s·(r − v̄) / Σ s. Paper 1, equation 6. */
const meanCentered: Formula = {
  name: 'mean-centered',
  aliases: ['mc'],
  centres: ({ means }) => means,
};

export const formulas: readonly Formula[] = [weightedAverage, meanCentered];
