import { expect, test } from 'vitest';

const ORDER = [
  'language',
  'describer',
  'keywords',
  'layers',
  'play',
  'stack',
  'actions',
  'combat',
  'timing',
  'grammar',
  'cards',
];
const SOURCES = import.meta.glob(['./{magic,riftbound}/*/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('a game’s folder imports values only from the folders before it', () => {
  const upward = Object.entries(SOURCES).flatMap(([path, source]) => {
    const [, game, folder] = path.split('/');
    const imported = Array.from(source.matchAll(/^import (?!type )[^;]*? from '(\.[^']*)'/gm), ([, to]) =>
      new URL(to, `file:///${path}`).pathname.split('/'),
    );
    const later = imported.filter(
      ([, inGame, to]) => inGame === game && ORDER.includes(folder) && ORDER.indexOf(to) > ORDER.indexOf(folder),
    );
    return later.map((parts) => `${path} imports ${parts.join('/')}`);
  });
  expect(upward).toEqual([]);
});

test('both games have every folder', () => {
  for (const game of ['magic', 'riftbound'])
    expect(
      ORDER.filter((folder) => !Object.keys(SOURCES).some((path) => path.startsWith(`./${game}/${folder}/`))),
    ).toEqual([]);
});
