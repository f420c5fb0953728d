import { describe, expect, test } from 'vitest';
import { evaluate, fit, loadModel } from '../../../dist/index.js';

const day = (number: number) => new Date(Date.UTC(2024, 0, number));
const itemsOf = ({ items }) => items.map(({ item }) => item);
const reasonsOf = ({ items }) =>
  Object.fromEntries(items.map((one) => [one.item, one.reason.text]));

/** Too few customers to learn from, so the priors decide. It ends on day 360, and its horizon is 30 days. */
const ROWS = [
  ...['ann', 'bob', 'cy', 'dee'].map((user) => ({ user, item: 'sledge', time: day(1) })),
  ...[300, 330, 350].map((number) => ({ user: 'ann', item: 'milk', time: day(number) })),
  { user: 'ann', item: 'tea', time: day(350) },
  { user: 'bob', item: 'tea', time: day(200) },
  { user: 'bob', item: 'cup', time: day(200) },
  ...['eve', 'flo', 'gus'].map((user) => ({ user, item: 'fan', time: day(360) })),
  { user: 'cy', item: 'fan', event: 'view', time: day(359) },
  ...['fan', 'battery'].map((item) => ({ user: null, order: 'order-77', item, time: day(355) })),
  { user: 'dee', item: 'cup', quantity: -1, time: day(9) },
];
const model = await fit(ROWS);
const copy = () => loadModel(model.toBytes());

test('repeats come only when asked for, the usual one first, and never from the basket', () => {
  expect(itemsOf(model.recommend('ann')).sort()).toEqual(['battery', 'cup', 'fan']);
  expect(itemsOf(model.recommend('ann', { repeats: 'only' }))).toEqual(['milk', 'tea', 'sledge']);
  const mixed = model.recommend(
    { user: 'ann', basket: ['milk'] },
    { repeats: true, deny: ['sledge'] },
  );
  expect(itemsOf(mixed).sort()).toEqual(['battery', 'cup', 'fan', 'tea']);
  expect(mixed.items.find(({ item }) => item === 'tea').source).toBe('history');
});

test('a shorter or filtered list is a part of the whole one', () => {
  const whole = model.recommend('ann', { repeats: true, top: Infinity }).items;
  expect(model.recommend('ann', { repeats: true, top: 2 }).items).toEqual(whole.slice(0, 2));
  const filter = (item: string) => item !== whole[0].item;
  expect(model.recommend('ann', { repeats: true, filter }).items).toEqual(whole.slice(1));
});

test('a filter that leaves no voted item does not lift best sellers above own items', async () => {
  const shop = await fit([...ROWS, { user: 'zed', item: 'lone', time: day(360) }]);
  const whole = shop.recommend('ann', { repeats: true, top: Infinity }).items;
  const allow = ['milk', 'tea', 'sledge', 'lone'];
  const { items } = shop.recommend('ann', { repeats: true, allow });
  expect(items).toEqual(whole.filter(({ item }) => allow.includes(item)));
});

test('a stranger gets what sells now, and the time of an event moves "now"', async () => {
  expect(itemsOf(model.popular('nobody')).slice(0, 2).sort()).toEqual(['fan', 'sledge']);
  expect(itemsOf(model.recommend('nobody')).at(-1)).toBe('sledge');
  expect(itemsOf(model.recommend('nobody'))[0]).toBe('fan');
  const live = await copy();
  live.rate('hal', 'sledge', { time: '2025-12-01' });
  expect(itemsOf(live.recommend('nobody'))[0]).toBe('sledge');
});

test("a guest's order says what goes together, but is no customer", () => {
  const [list] = model.recommendAllItems({ top: 1, reasons: true });
  expect(list).toMatchObject({
    basket: ['battery'],
    items: [{ reason: { text: 'it goes with battery' } }],
  });
  expect(list.items).toEqual(
    model.recommend({ basket: ['battery'] }, { top: 1, reasons: true }).items,
  );
  expect(itemsOf(list)).toEqual(['fan']);
  expect([model.summary().users, model.hasUser(' order-77')]).toEqual([7, false]);
  const shown = [
    model.users(),
    [...model.recommendAll({ reasons: true })],
    model.similarUsers('eve'),
  ];
  expect(JSON.stringify(shown)).not.toContain('order-77');
});

test('a view hides no item and undoes no purchase, and a purchase then hides it', async () => {
  const live = await copy();
  expect(reasonsOf(live.recommend('cy', { reasons: true })).fan).toBe('you looked at it');
  expect(itemsOf(live.popular('cy'))).toContain('fan');
  live.rate('cy', 'fan');
  live.rate('cy', 'fan', { event: 'view', time: day(400) });
  expect(itemsOf(live.recommend('cy'))).not.toContain('fan');
});

test("a cart's links count for more than a view's", async () => {
  const pairs = ['a x', 'b y'].flatMap((pair) =>
    pair.split(' ').map((item) => ({ user: pair, item })),
  );
  const firstFor = async (ofA: string, ofB: string) => {
    const events = [
      { user: 'ann', item: 'a', event: ofA },
      { user: 'ann', item: 'b', event: ofB },
    ];
    return itemsOf((await fit([...pairs, ...events])).recommend('ann', { allow: ['x', 'y'] }))[0];
  };
  expect([await firstFor('cart', 'view'), await firstFor('view', 'cart')]).toEqual(['x', 'y']);
});

test('reasons name the own items that voted, and explain agrees', () => {
  const list = model.recommend('ann', { repeats: true, reasons: true });
  expect(reasonsOf(list)).toMatchObject({
    milk: 'you bought it before',
    cup: 'because you bought tea and sledge',
    battery: 'it goes with other items that suit you',
  });
  expect(reasonsOf(model.recommend('nobody', { reasons: true })).fan).toBe('trending');
  for (const { item, reason } of list.items) {
    expect(model.explain('ann', item)).toEqual({ user: 'ann', item, reason });
  }
  expect(model.explain('ann', 'sofa')).toMatchObject({
    unknown: 'item',
    reason: { kind: 'filler' },
  });
});

test('the latest purchase counts in a reason as it does in the vote', async () => {
  // Ten old items lead to `often`, so all their links count for little. Two of them lead to `next` too.
  const old = Array.from({ length: 10 }, (_, n) => `old${n}`);
  const pair = (user, ...items) => items.map((item, time) => ({ user, item, time }));
  const rows = [
    ...old.flatMap((item) => [1, 2, 3].flatMap((n) => pair(item + n, item, 'often'))),
    ...Array.from({ length: 20 }, (_, n) => pair(`fan${n}`, 'old0', 'old1', 'next')).flat(),
    ...pair('one', 'latest', 'next', 'a', 'b', 'c', 'd', 'e', 'f'),
    ...[...old, ...'ghijklmnopqr', 'latest'].map((item, time) => ({ user: 'ann', item, time })),
  ];
  const { reason } = (await fit(rows)).explain('ann', 'next');
  expect(reason.items[0]).toBe('latest');
});

test('where nobody votes, best sellers vie with own items', async () => {
  const own = Array.from({ length: 30 }, (_, item) => ({ user: 'ann', item, time: day(1) }));
  const others = ['bob', 'cy', 'dee'].map((user) => ({ user, item: 'hit', time: day(360) }));
  const { items } = (await fit([...own, ...others])).recommend('ann', { repeats: true });
  expect(items).toContainEqual(expect.objectContaining({ item: 'hit', source: 'popular' }));
  expect(items.filter(({ source }) => source === 'history')).toHaveLength(9);
});

describe('after changes', () => {
  const LATER = [
    { user: 'ann', item: 'milk', time: day(361) },
    { user: 'ann', item: 'milk', time: day(361) },
    { user: 'bob', item: 'tea', time: day(100) },
    { user: 'al', item: 'cup', event: 'Add to cart', time: day(361) },
    { user: 'al', item: 'tea', event: 'view', time: day(361) },
    { user: 'al', item: 'tea', event: 'remove', time: day(362) },
    { user: 'cy', item: 'fan', time: day(362) },
    { user: null, order: 78, item: 'cup', time: day(362) },
  ];
  const answersOf = (one, options = {}) => [
    ...one.recommendAll({ reasons: true, ...options }),
    one.recommend('nobody'),
  ];
  const changed = async () => {
    const live = await copy();
    answersOf(live, { repeats: true });
    for (const { user, item, ...occasion } of LATER) live.rate(user, item, occasion);
    return live;
  };

  test('own items are in the order of a refit, and a saved model answers alike', async () => {
    const [live, refit] = [await changed(), await fit([...ROWS, ...LATER])];
    expect(live.summary()).toEqual(refit.summary());
    const own = (one) => answersOf(one, { repeats: 'only' }).map(itemsOf);
    expect(own(live)).toEqual(own(refit));
    const reopened = await loadModel(live.toBytes());
    expect(answersOf(reopened, { repeats: true })).toEqual(answersOf(live, { repeats: true }));
  });

  test('a forgotten customer leaves no count and no time behind', async () => {
    const [live, plain] = [await copy(), await copy()];
    for (const number of [400, 500]) live.rate('zed', 'milk', { time: day(number) });
    answersOf(live, { repeats: true });
    live.forget('zed');
    for (const one of [live, plain]) one.rate('bob', 'milk');
    expect(live.toBytes()).toEqual(plain.toBytes());
    expect(answersOf(live, { repeats: true })).toEqual(answersOf(plain, { repeats: true }));
  });

  test.each([
    [{ time: 'yesterday' }, 'expected a Date'],
    [{ time: '2024-02-30' }, 'expected a Date'],
    [{ event: 'wish' }, 'choose from view, cart, remove, purchase'],
    [{ when: 1 }, 'no option "when"'],
  ])('%j is refused, and changes nothing', async (occasion, message) => {
    const live = await copy();
    expect(() => live.rate('ann', 'cup', occasion)).toThrow(message);
    expect(live.toBytes()).toEqual(model.toBytes());
  });
});

test('a model learns that what is bought once is not bought again, and that a cart is', async () => {
  // Each month, a customer buys milk, a gadget that they never buy again, and last month's cart.
  const rows = Array.from({ length: 40 * 12 }, (_, n) => {
    const [user, month] = [n % 40, Math.floor(n / 40)];
    const time = day(30 * month + 1 + (user % 28));
    const gift = (when: number) => `gift ${(7 * user + 13 * when) % 200}`;
    const bought = ['milk', `gadget ${(user + month) % 50}`, gift(month)];
    return [
      ...bought.map((item) => ({ user, item, time })),
      { user, item: gift(month + 1), event: 'cart', time },
    ];
  }).flat();
  const { segments } = await evaluate(rows);
  const [ofNew, ofRepeats, ofAll] = segments.map(({ methods }) =>
    methods.map(({ lists }) => lists[0]),
  );
  expect(ofNew[0].mrr).toBeGreaterThan(0.9);
  expect(ofRepeats[0].ndcg).toBe(1);
  expect(ofAll[0].ndcg).toBeGreaterThan(ofAll[1].ndcg + 0.2);
});
