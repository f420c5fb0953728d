import type { Shape } from './generate.ts';

/** Percentages of each rating, measured on the real sets; `amazon` on Digital Music. `halves` is assumed. */
const stars = {
  ciao: { lowest: 1, step: 1, shares: [3, 5, 9.5, 32.2, 50.4] },
  amazon: { lowest: 1, step: 1, shares: [4.3, 4.7, 10.5, 25.6, 55] },
  epinions: { lowest: 1, step: 1, shares: [5.7, 7.5, 13, 31.6, 42.2] },
  bookCrossing: {
    lowest: 0,
    step: 1,
    shares: [64.9, 0.1, 0.2, 0.5, 0.7, 4.2, 2.9, 6.1, 8.2, 5.6, 6.6],
  },
  halves: { lowest: 0.5, step: 0.5, shares: [1, 2, 1, 5, 4, 17, 11, 31, 9, 19] },
};

const variance = { user: 0.2, item: 0.15, taste: 0.2 };

/** Small enough to sweep at once, with tastes strong enough for neighbours to tell. */
export const demoShape: Shape = {
  users: 3000,
  items: 2500,
  ratings: 60_000,
  userActivity: { least: 5, spread: 1 },
  itemActivity: { least: 1, spread: 1.5 },
  communities: 8,
  loyalty: 0.6,
  stars: { lowest: 1, step: 1, shares: [6, 9, 20, 33, 32] },
  variance: { user: 0.15, item: 0.1, taste: 0.6 },
};

/**
 * Sizes are from paper 1's Table 2. Each spread of item activity is fitted to the total neighbours in
 * its Table A1. User activity follows the real Ciao, Digital Music, Epinions and Book-Crossing, and
 * is assumed for the other six.
 */
export const paperShapes = {
  ciao: {
    users: 2248,
    items: 14_700,
    ratings: 36_000,
    userActivity: { least: 1, spread: 1.2 },
    itemActivity: { least: 1, spread: 1.55 },
    communities: 8,
    loyalty: 0.9,
    stars: stars.ciao,
    variance,
  },
  'amazon-digital-music': {
    users: 5541,
    items: 3568,
    ratings: 64_706,
    userActivity: { least: 5, spread: 1.6 },
    itemActivity: { least: 5, spread: 1.13 },
    communities: 8,
    loyalty: 0.9,
    stars: stars.amazon,
    variance,
  },
  'yahoo-movies': {
    users: 7600,
    items: 12_000,
    ratings: 221_000,
    userActivity: { least: 10, spread: 1.15 },
    itemActivity: { least: 1, spread: 2 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.epinions,
    variance,
  },
  'amazon-video-games': {
    users: 95_000,
    items: 26_000,
    ratings: 815_000,
    userActivity: { least: 5, spread: 1.4 },
    itemActivity: { least: 5, spread: 1.63 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.amazon,
    variance,
  },
  'amazon-industrial': {
    users: 51_000,
    items: 26_000,
    ratings: 413_000,
    userActivity: { least: 5, spread: 1.4 },
    itemActivity: { least: 5, spread: 1.59 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.amazon,
    variance,
  },
  epinions: {
    users: 22_164,
    items: 296_277,
    ratings: 922_267,
    userActivity: { least: 8, spread: 1.7 },
    itemActivity: { least: 1, spread: 2.13 },
    communities: 8,
    loyalty: 0.7,
    stars: stars.epinions,
    variance,
  },
  'book-crossing': {
    users: 22_816,
    items: 319_193,
    ratings: 1_028_946,
    userActivity: { least: 5, spread: 2.1 },
    itemActivity: { least: 1, spread: 1.94 },
    communities: 8,
    loyalty: 0.7,
    stars: stars.bookCrossing,
    variance,
  },
  'amazon-office-products': {
    users: 224_000,
    items: 87_000,
    ratings: 1_800_000,
    userActivity: { least: 5, spread: 1.4 },
    itemActivity: { least: 5, spread: 1.75 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.amazon,
    variance,
  },
  'amazon-toys': {
    users: 432_000,
    items: 162_000,
    ratings: 3_900_000,
    userActivity: { least: 5, spread: 1.4 },
    itemActivity: { least: 5, spread: 1.58 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.amazon,
    variance,
  },
  librarything: {
    users: 70_618,
    items: 385_251,
    ratings: 1_387_125,
    userActivity: { least: 1, spread: 2.1 },
    itemActivity: { least: 1, spread: 2.05 },
    communities: 20,
    loyalty: 0.85,
    stars: stars.halves,
    variance,
  },
} satisfies Record<string, Shape>;
