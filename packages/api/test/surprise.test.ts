// The outside check that always runs. `surprise/make.py` wrote the synthetic ratings and the figures.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sweep } from '../../../dist/index.js';

const pathOf = (name) => fileURLToPath(new URL(`surprise/${name}`, import.meta.url));
const [{ baseline }, ...lines] = readFileSync(pathOf('figures.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 10)]),
  );

test.each(['naive', 'parallel'])("the %s engine gives Surprise's figures", async (engine) => {
  expect(lines).toHaveLength(48);
  const axes = Object.keys(lines[0].setting).map((axis) => [
    axis,
    [...new Set(lines.map(({ setting }) => setting[axis]))],
  ]);
  const options = { ...Object.fromEntries(axes), engine, test: pathOf('test.csv') };
  const { results, baselines } = await sweep(pathOf('train.csv'), options);
  for (const { setting, ...figures } of lines) {
    expect.soft(results).toContainEqual(expect.objectContaining({ setting, ...near(figures) }));
  }
  expect(baselines[0]).toMatchObject({ name: 'bias', ...near(baseline) });
});
