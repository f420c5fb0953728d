// The entry of the threads that fit a model.
import { fitTasks } from '@sparsecf/recommender';

export const { index, hide, poll, weigh, tryPenalty, planLinks, link } = fitTasks;
