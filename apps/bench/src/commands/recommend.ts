import {
  formatRecommendation,
  InputError,
  type ListOptions,
  type Model,
  printable,
  type Recommendation,
  recommendationsAsCsv,
  type Titles,
} from '@sparsecf/api';
import type { Arguments, CommandModule } from 'yargs';
import { examples } from '../examples.ts';
import { single, valueFlags } from '../flags/flag.ts';
import { modelOf, titleFlags, titlesOf, withModelArgument } from '../flags/model.ts';
import { asJson, inBatches, prepareRows, rowFlags } from '../rows.ts';

const listFlags = {
  ...valueFlags('For whom', { user: 'One user', basket: 'Someone new who wants these items' }),
  all: { type: 'boolean', group: 'For whom:', describe: 'Every user, as CSV' },
  ...valueFlags('Lists', {
    top: 'How many items (default: 10)',
    allow: 'List only these items',
    deny: 'Never list these items',
  }),
} as const;

const idsIn = (flag: unknown) =>
  flag === undefined ? undefined : ([flag].flat() as string[]).flatMap((list) => list.split(','));

function listsFrom(model: Model, flags: Arguments): Iterable<Recommendation> {
  const top = single('top', flags.top);
  if (top !== undefined && !/^0*[1-9]\d*$/.test(top)) {
    throw new InputError(`--top ${JSON.stringify(top)}: expected a whole number from 1`);
  }
  const options: ListOptions = {
    top: top ? Number(top) : undefined,
    allow: idsIn(flags.allow),
    deny: idsIn(flags.deny),
  };
  if (flags.all) return model.recommendAll(options);
  const basket = idsIn(flags.basket);
  const list = model.recommend(
    basket ? { basket } : (single('user', flags.user) as string),
    options,
  );
  for (const id of list.unknown ?? []) {
    console.error(`the ${basket ? 'item' : 'user'} "${printable(id)}" is unknown to the model`);
  }
  return [list];
}

function* withTitles(lists: Iterable<Recommendation>, titles: Titles) {
  for (const list of lists) {
    yield { ...list, items: list.items.map((one) => ({ ...one, title: titles.get(one.item) })) };
  }
}

export const recommendCommand: CommandModule = {
  command: 'recommend <model>',
  describe: 'List the best items that a user has not rated',
  builder: (yargs) =>
    withModelArgument(yargs)
      .options({ ...listFlags, ...titleFlags, ...rowFlags })
      .example(
        examples({
          'recommend shop.model --user 1 --top 5': "One user's list",
          'recommend shop.model --basket 20,31': 'For a visitor',
          'recommend shop.model --all --out lists.csv': 'For everyone',
        }),
      ),
  async handler(flags) {
    if (
      [flags.user, flags.basket, flags.all || undefined].filter((one) => one !== undefined)
        .length !== 1
    ) {
      throw new InputError('give one of --user, --basket and --all');
    }
    const { isJson, write } = await prepareRows(flags);
    const titles = await titlesOf(flags);
    const lists = listsFrom(await modelOf(flags), flags);
    if (isJson) await write(asJson(inBatches(titles ? withTitles(lists, titles) : lists)));
    else if (flags.all || flags.out) await write(recommendationsAsCsv(inBatches(lists), titles));
    else await write([...lists].map((list) => `${formatRecommendation(list, titles)}\n`));
  },
};
