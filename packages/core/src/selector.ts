import type { Component, ParameterValues } from './component.ts';

/** Another user whose rounded similarity to the user is above 0. */
export interface Candidate {
  /** Rounded to the nearest 2⁻³⁰. */
  readonly similarity: number;
  readonly coItems: number;
  /** The user's number of training ratings. */
  readonly userCount: number;
  /** The candidate's number of training ratings. */
  readonly otherCount: number;
}

/**
 * Decides which candidates come first. They are ordered by priority, then rounded similarity, then
 * co-items, then number of ratings (each highest first), then id.
 */
export interface Selector extends Component {
  /** Any finite number. */
  priority(candidate: Candidate, parameters: ParameterValues): number;
  /** Turns a candidate away, whatever K is. */
  admits?(candidate: Candidate, parameters: ParameterValues): boolean;
  /** A promise that neither function reads `userCount` or `otherCount`. It allows a faster path. */
  readonly ignoresCounts?: boolean;
}

/** The usual order: the most similar first. */
export const similaritySelector: Selector = {
  name: 'similarity',
  priority: ({ similarity }) => similarity,
  ignoresCounts: true,
};
