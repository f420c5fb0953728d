import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  conformanceChecks,
  evaluate,
  fit,
  InputError,
  neighbours,
  parallelEngine,
  sweep,
} from '../../../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sparsecf-forms-'));
const example = (name) => new URL(`../../../docs/examples/${name}.js`, import.meta.url);
const plugin = ['idf', 'trusted', 'coverage', 'time-decay', 'median'].map(example);
const ENGINES = {
  naive: 'naive',
  parallel: 'parallel',
  threads: parallelEngine({ threads: 2, fastPaths: { threadsFrom: 0 } }),
};

const YEAR = 365 * 86_400_000;
/** `a4+2` is a rating of 4 for item a, two years after the start. */
const rowsOf = (profiles) =>
  Object.entries(profiles).flatMap(([user, profile]) =>
    profile.split(' ').map(([item, rating, , years = 0]) => ({
      user,
      item,
      rating: Number(rating),
      time: new Date(Date.UTC(2020, 0) + years * YEAR),
    })),
  );

// Jaccard with Ann: Bob 2/4, Eve 2/4, Cy 2/5 and Dee 1/6.
const PROFILES = {
  ann: 'a4 b4 c4',
  bob: 'a4+2 b4+2 t1',
  cy: 'a4 b4+1 t5 z4',
  dee: 'c4 t3 x4 y4',
  eve: 'a4+1 b4+1 w4',
};
const rows = rowsOf(PROFILES);
const usual = { plugin, similarity: 'jaccard', basis: 'user' };

const WORKED = [
  // The parts of a setting; Ann's neighbours; at K = 1 her rating of t, and the place of y in her list.
  [{ selector: 'similarity' }, 'bob eve cy dee', 1, 4],
  // Item c is worth ln(5/2), and a and b together only 2 ln(5/4).
  [{ selector: 'idf' }, 'dee bob eve cy', 3, 3],
  [{ selector: 'trusted' }, 'cy bob eve dee', 5, 5],
  // Cy offers 2 · 2/5, then Eve 1 · 2/4, then Dee 2 · 1/6. Bob offers only t, which Cy has covered.
  [{ selector: 'coverage' }, 'cy eve dee', 5, 5],
  // Cy has (1 + 1/2) / 5, Eve (1/2 + 1/2) / 4, Dee 1/6, and Bob (1/4 + 1/4) / 4.
  [{ similarity: 'time-decay' }, 'cy eve dee bob', 5, 5],
];

describe.each(Object.keys(ENGINES))('on the engine %s', (name) => {
  const engine = ENGINES[name];
  /** The test rating is the scale's lowest, so the error tells the prediction. */
  async function predicted(options, train = rows) {
    const test = rowsOf({ ann: 't1' });
    const { results } = await sweep(train, { ...usual, formula: 'wa', engine, test, ...options });
    return results.map(({ mae }) => 1 + mae);
  }

  test.each(WORKED)('%o gives what was worked by hand', async (parts, order, rating, place) => {
    const listed = await neighbours(rows, { ...usual, ...parts, engine, user: 'ann' });
    expect(listed.map(({ id }) => id).join(' ')).toBe(order);
    expect(await predicted({ ...parts, k: 1 })).toEqual([rating]);
    const lists = { task: 'ranking', threshold: 1, test: rowsOf({ ann: 'y4' }), k: 1 };
    const { results } = await sweep(rows, { ...usual, ...parts, ...lists, engine });
    expect(results[0].lists[0].mrr).toBe(1 / place);
  });

  test('formulas of both forms give what was worked by hand, in one grid', async () => {
    // Bob's 1 weighs 1/2, Dee's 3 weighs 1/6, and Cy's 5 weighs 2/5. Dee is the fourth neighbour.
    expect(await predicted({ formula: ['median', 'wa'], k: [3, 4] })).toEqual(
      [1, 3, 25 / 9, 45 / 16].map((rating) => expect.closeTo(rating, 12)),
    );
  });

  test('damped gives what was worked by hand', async () => {
    // Every mean is 3, so every bias is 0. Bob's +1 weighs 1/3, and Cy's −1 weighs 1/4.
    const train = rowsOf({ ann: 'a4 b2', bob: 'a2 t4', cy: 'b4 t2 x3' });
    const formula = ['damped', 'damped:lambda=0', 'damped:lambda=2'];
    expect(await predicted({ formula, k: 'all' }, train)).toEqual(
      [3 + 1 / 19, 3 + 1 / 7, 3 + 1 / 31].map((rating) => expect.closeTo(rating, 12)),
    );
  });
});

const SMALL_SET = 'synthetic:ciao:factor=0.1';

test('damped runs from baseline-centered to the bias baseline, on either basis', async () => {
  const formula = ['baseline-centered', 'damped:lambda=0', 'damped:lambda=1e15'];
  for (const basis of ['user', 'item']) {
    const options = { similarity: 'cosine', basis, formula, k: 20, folds: 2 };
    const { results, baselines } = await sweep(SMALL_SET, options);
    expect(results[1].maeAll).toBeCloseTo(results[0].maeAll, 9);
    expect(results[2].maeAll).toBeCloseTo(baselines.find(({ name }) => name === 'bias').mae, 9);
  }
});

describe('what a component sees', () => {
  /** The training of each fold, as `look` reads it. */
  async function seen(data, needs, look, options) {
    const views = [];
    function measure(training) {
      views.push(look(training));
      return { fromCounts: () => 1 };
    }
    const plugin = { name: 'spy', needs, measure };
    await sweep(data, { plugin, similarity: 'spy', k: 1, ...options });
    return views;
  }
  const yearsIn = ({ usersById, itemCount, userId, itemId, timeOf }) =>
    [...usersById]
      .flatMap((user) => Array.from({ length: itemCount }, (_, item) => [user, item]))
      .filter(([user, item]) => !Number.isNaN(timeOf(user, item)))
      .map(([u, i]) => `${userId(u)} ${itemId(i)} ${(timeOf(u, i) - Date.UTC(2020, 0)) / YEAR}`);
  const WAYS = ['naive', 'parallel'].flatMap((engine) =>
    ['rating', 'ranking'].flatMap((task) =>
      ['user', 'item'].map((basis) => ({ engine, task, basis })),
    ),
  );

  test.each(WAYS)('the raters and times of training rows alone: %o', async (way) => {
    function look(training) {
      const { itemCount, ratersOf, userId, itemId } = training;
      const rated = Array.from({ length: itemCount }, (_, item) =>
        Array.from(ratersOf(item).users, (user) => `${userId(user)} ${itemId(item)}`),
      );
      return { rated: rated.flat().sort(), timed: yearsIn(training).sort() };
    }
    const all = rows.map(({ user, item, time }) => {
      const pair = way.basis === 'user' ? `${user} ${item}` : `${item} ${user}`;
      return `${pair} ${(time - Date.UTC(2020, 0)) / YEAR}`;
    });
    const views = await seen(rows, ['ids', 'times'], look, { ...way, folds: 2 });
    for (const { rated, timed } of views) {
      expect(timed.map((text) => text.slice(0, -2))).toEqual(rated);
    }
    // Each row trains one of the two folds.
    expect([...views[0].timed, ...views.at(-1).timed].sort()).toEqual(all.sort());
  });

  test('a purchase that is repeated after the cut has its time from before', async () => {
    const events = rowsOf({ ann: 'a1 a1+1 b1+2 a1+9', bob: 'a1 b1+1 c1+9' });
    const options = { implicit: true, basis: 'user', split: 'temporal', testShare: 2 / 7 };
    const [view] = await seen(events, ['ids', 'times'], yearsIn, options);
    expect(view).toEqual(['ann a 1', 'ann b 2', 'bob a 0', 'bob b 1']);
  });

  test('a study carries ids and times only on request, and no time of a test row', async () => {
    async function studyWith(plugin) {
      const studies = [];
      function open(given, registry) {
        studies.push(given);
        return ENGINES.threads.open(given, registry);
      }
      const engine = { name: 'spy', open };
      await sweep(rows, { plugin, engine, similarity: 'jaccard', split: 'hide-latest', k: 1 });
      return studies[0];
    }
    expect(Object.keys(await studyWith(example('idf')))).not.toContain('ids');
    expect(Object.keys(await studyWith(example('trusted')))).not.toContain('times');
    const { times, folds } = await studyWith(example('time-decay'));
    expect([...times.keys()].filter((row) => Number.isNaN(times[row]))).toEqual([
      ...folds[0].testRows,
    ]);
  });
});

test('a checkpoint is not resumed when only an id or a time differs', async () => {
  const checkpoint = join(folder, 'checkpoint');
  const options = { ...usual, similarity: 'time-decay', selector: 'trusted', k: 1, checkpoint };
  const { cy, ...others } = PROFILES;
  const variants = [PROFILES, PROFILES, { ...others, cz: cy }, { ...PROFILES, ann: 'a4+1 b4 c4' }];
  const journals = [];
  for (const profiles of variants) {
    await sweep(rowsOf(profiles), { ...options, test: rowsOf({ ann: 't1' }) });
    journals.push(readdirSync(checkpoint).length);
  }
  expect(journals).toEqual([1, 1, 2, 3]);
});

/** It reads all that a pair has, to no purpose. */
const odd = {
  name: 'odd',
  needs: ['ids'],
  select: ({ userId, itemId }) => ({
    admits: ({ other }) => !userId(other).endsWith('3'),
    priority: ({ items, x, y }) => (itemId(items[0]).endsWith('1') ? x[0] : y.at(-1) / 2),
  }),
};

describe('a fitted model', () => {
  test.each(WORKED.slice(0, -1))(
    'with %o answers as the sweep',
    async (parts, _, rating, place) => {
      const rater = await fit(rows, { ...usual, ...parts, formula: 'wa', k: 1 });
      expect(rater.predict('ann', 't').rating).toBe(rating);
      const lister = await fit(rows, { ...usual, ...parts, task: 'ranking', threshold: 1, k: 1 });
      expect(lister.recommend('ann').items[place - 1].item).toBe('y');
    },
  );

  test.each(['user', 'item'])('scores what the sweep does, on the %s basis', async (basis) => {
    for (const scope of ['global', 'raters']) {
      const parts = {
        selector: 'odd',
        formula: 'damped',
        similarity: 'cosine',
        basis,
        scope,
        k: 3,
      };
      const options = { ...parts, plugin: odd, split: 'holdout' };
      const [model, { results }] = [
        await evaluate(SMALL_SET, options),
        await sweep(SMALL_SET, options),
      ];
      expect(model.mae).toBeCloseTo(results[0].maeAll, 12);
    }
  });

  const contributionsIn = ({ base, unclipped, neighbours }) => ({
    base,
    unclipped,
    ...Object.fromEntries(neighbours.map(({ id, contribution }) => [id, contribution])),
  });

  test('explains a formula by its own contributions', async () => {
    const train = rowsOf({ ann: 'a4 b2', bob: 'a2 t4', cy: 'b4 t2 x3' });
    const model = await fit(train, { similarity: 'jaccard', formula: 'damped' });
    expect(contributionsIn(model.explain('ann', 't'))).toEqual({
      base: expect.closeTo(3, 12),
      unclipped: expect.closeTo(3 + 1 / 19, 12),
      bob: expect.closeTo(4 / 19, 12),
      cy: expect.closeTo(-3 / 19, 12),
    });
  });

  test('explains any other formula vote by vote', async () => {
    const model = await fit(rows, { ...usual, formula: 'median' });
    // Bob's vote gives 1, Cy's leaves it there, and Dee's makes it 3.
    const { base, bob, ...rest } = contributionsIn(model.explain('ann', 't'));
    expect(base + bob).toBeCloseTo(1, 12);
    expect(rest).toEqual({
      unclipped: expect.closeTo(3),
      cy: expect.closeTo(0),
      dee: expect.closeTo(2),
    });
  });

  test('falls back on the baseline where a formula gives NaN', async () => {
    const plugin = { name: 'never', estimator: () => ({ fromVotes: () => Number.NaN }) };
    const model = await fit(rows, { plugin, formula: 'never' });
    expect(model.explain('ann', 't')).toMatchObject({ source: 'baseline', neighbours: [] });
  });

  test('is refused with a component that needs times', async () => {
    await expect(fit(rows, { plugin, similarity: 'time-decay' })).rejects.toThrow(
      'time-decay needs times, which a model does not give to plug-ins',
    );
  });
});

describe('a mistake is one line that names the plug-in', () => {
  const selecting = (selection) => ({ select: () => selection });
  const estimating = (estimator) => ({ estimator: () => estimator });
  const boom = () => {
    throw new Error('boom');
  };
  test.each([
    ['selector', { select: () => () => 1 }, 'must give an object with one of priority, pick'],
    ['selector', selecting({ priority: () => undefined }), 'gave the priority undefined'],
    ['selector', selecting({ priority: () => 1, admits: () => 0 }), 'gave 0 from admits'],
    ['selector', selecting({ pick: () => 3 }), 'gave 3 from pick'],
    ['selector', selecting({ pick: (all) => [all[0], all[0]] }), 'must pick the very candidates'],
    ['selector', selecting({ pick: (all) => [all[0].other] }), 'must pick the very candidates'],
    [
      'selector',
      selecting({ pick: (all) => ({ [Symbol.iterator]: () => ({ next: boom, all }) }) }),
      'failed: boom',
    ],
    ['selector', selecting({ pick: (all) => all, admits: () => true }), 'gave admits beside pick'],
    [
      'selector',
      { select: ({ userId }) => userId(0) },
      "failed: it reads ids, so it must declare needs: ['ids']",
    ],
    ['similarity', { measure: ({ timeOf }) => timeOf(0, 0) }, 'failed: it reads times, so it must'],
    ['similarity', { measure: boom, needs: 'ids' }, 'has needs "ids"'],
    ['formula', estimating({}), 'must give an object with fromVotes'],
    ['formula', estimating({ fromVotes: () => undefined }), 'predicted undefined'],
    ['formula', estimating({ fromVotes: boom }), 'failed: boom'],
    ['formula', { centres: boom, spreads: [1] }, 'must have a function as spreads'],
    ['formula', { centres: () => [0] }, 'must give, for each user, a finite number from centres'],
    [
      'formula',
      { centres: ({ means }) => means, spreads: ({ means }) => means.map(() => 0) },
      'must give, for each user, a number above 0',
    ],
  ])('%s, case %#', async (kind, parts, cause) => {
    const options = { ...usual, plugin: { name: 'mine', ...parts }, [kind]: 'mine', k: 'all' };
    const error = await sweep(rows, { ...options, test: rowsOf({ ann: 't1' }) }).catch((e) => e);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(`the ${kind} mine ${cause}`);
    expect(error.message).not.toContain('\n');
  });

  test('on threads too', async () => {
    const plugin = join(folder, 'twice.mjs');
    writeFileSync(
      plugin,
      "export default { name: 'twice', select: () => ({ pick: (all) => [...all, ...all] }) };",
    );
    const options = { plugin, selector: 'twice', k: 'all', engine: ENGINES.threads };
    await expect(sweep(SMALL_SET, options)).rejects.toThrow(/^the selector twice must pick/);
  });

  test('as are times that the data lacks', async () => {
    const options = { plugin, similarity: 'time-decay' };
    const timeless = rows.map(({ time, ...row }) => row);
    await expect(sweep(timeless, options)).rejects.toThrow(
      'time-decay needs times, and none were read',
    );
  });
});

test("an engine is not given a form that it doesn't know", async () => {
  const engine = { name: 'old', fit: () => ({ predict: () => 3, neighbourCount: () => 0 }) };
  for (const parts of [{ selector: 'idf' }, { formula: 'median' }, { formula: 'damped' }]) {
    await expect(sweep(rows, { ...usual, ...parts, engine })).rejects.toThrow(
      `it has not opted in to ${Object.values(parts)}`,
    );
  }
});

test.each([
  { select: () => ({ priority: ({ other }) => other }) },
  { select: () => ({ pick: (all) => all.filter(({ other }) => other % 2) }) },
  { estimator: () => ({ fromVotes: ({ votes }) => votes[0].rating - votes[0].other / 100 }) },
])("the checks catch a form that depends on an engine's numbering, case %#", async (parts) => {
  const [first] = conformanceChecks({ name: 'mine', ...parts });
  expect(await first.run()).toHaveProperty('setting');
});

test('the checks give components ids and times, on which the engines agree', async () => {
  const { timeDecay } = await import(example('time-decay').href);
  for (const component of [odd, timeDecay]) {
    for (const task of ['rating', 'ranking']) {
      expect(await conformanceChecks(component, { task })[0].run()).toBeUndefined();
    }
  }
});
