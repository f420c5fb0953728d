import type { Shape } from './generate.ts';

export const demoShape: Shape = {
  users: 3000,
  items: 2500,
  ratings: 60_000,
  userActivity: { least: 5, spread: 1 },
  itemActivity: { least: 1, spread: 1.5 },
  communities: 8,
  loyalty: 0.6,
  stars: [6, 9, 20, 33, 32],
  variance: { user: 0.15, item: 0.1, taste: 0.6 },
};

export const paperShapes = { demo: demoShape };
