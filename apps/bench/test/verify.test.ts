import { expect, test } from 'vitest';
import { refusalOf, setEngine, workspace } from './workspace.ts';

const { sparsecf } = workspace({
  'ties.mjs': setEngine.replace('a.other - b.other', 'b.other - a.other'),
});

test('a wrong engine ends with status 1 and a few ratings that show it', () => {
  const { status, stdout } = sparsecf('verify ties.mjs');
  expect(status).toBe(1);
  expect(stdout).toMatch(/sets FAILS.*--scope raters.*tested in fold.*--k 1.*expected.*actual/s);
  expect(stdout.match(/^ {2}\w+ +\w+ +-?\d/gm).length).toBeLessThanOrEqual(6);
});

test.each([['verify absent.mjs', 'absent.mjs does not exist']])('%s is refused', (line, cause) => {
  expect(refusalOf(sparsecf(line))).toContain(cause);
});
