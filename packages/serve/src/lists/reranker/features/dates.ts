import type { Trends } from '../trends.ts';
import { featureGroup, sumLinks } from './group.ts';

/** In horizons. A longer pause counts as this, so that it stays within those learned on. */
const LONGEST_PAUSE = 4;

/** What sells now, what wins new users, and what goes with the user's latest months. */
export const dates = featureGroup({
  names: ['trend', 'short', 'medium', 'long', 'links', 'userIdle'],
  describe(columns, scene) {
    const { sources, history, items } = scene;
    const trends = sources.trends as Trends;
    for (const [i, item] of items.entries()) {
      // These leave out reorders and guests, which say little of what a user will try next.
      for (const span of ['short', 'medium', 'long'] as const) {
        columns[span][i] = Math.log(trends.of(item, span, true) + 0.3);
      }
      columns.trend[i] = Math.log(trends.of(item, 'medium') + 0.1);
    }
    const ages = history.times.map((time) => Math.max(0, trends.now - time));
    const idle = Math.min(...ages);
    const weightOf = (place: number) => trends.fading(ages[place] - idle, 'long');
    sumLinks(columns.links, scene, sources.links.together, weightOf);
    columns.userIdle.fill(Math.log(Math.min(idle / trends.horizon, LONGEST_PAUSE) + 0.1));
  },
});
