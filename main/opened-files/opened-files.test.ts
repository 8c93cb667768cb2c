import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { OpenedFiles } from './opened-files';

const { signal } = new AbortController();

test('a file on the command line waits until the renderer asks, and is given once', async () => {
  const files = new OpenedFiles();
  files.add(['floorjudge', '--log=x.fjpack', 'Cards.FJPACK'], '/stick');
  expect(files.take('fjpack')).toBeUndefined();
  await files.announce('fjpack', signal);
  expect([files.take('fjpack'), files.take('fjpack')]).toEqual([resolve('/stick/Cards.FJPACK'), undefined]);
});

test('a file that is opened later wakes the feature that waits for its extension', async () => {
  const files = new OpenedFiles();
  const announced = files.announce('fjevent', signal);
  files.add(['other.fjpack', 'day one.fjevent'], '/stick');
  await announced;
  expect(files.take('fjevent')).toBe(resolve('/stick/day one.fjevent'));
});
