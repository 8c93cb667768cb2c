import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../engine/library/limits';
import { errataList, flatCard, scryfallCard, scryfallRuling } from '../../engine/library/testing/cards';
import { CORE_RULES, comprehensiveRules } from '../../engine/library/testing/documents';
import { MANIFEST_FILE, readManifest } from './manifest';
import { writePack } from './packs';
import { currentShelves, openPool, openShelves } from './shelves';
import { stageFiles, stageRemoval } from './staging';
import { commit, sweep } from './store';
import { pdfOf } from './testing/pdf';
import { scratchLibrary } from './testing/scratch';

const CARDS = [scryfallCard('Tern'), scryfallCard('Skua')];
const textOf = (folder, name) => openShelves(folder).magic.find(name)?.faces[0].text;

async function digestsOf(content) {
  const library = scratchLibrary();
  expect((await library.add(content)).refused).toEqual([]);
  return readManifest(library.folder).sources.map(({ id }) => id);
}

describe('a file is recognised by its content', () => {
  const lines = CARDS.map((card) => JSON.stringify(card));
  test.each([
    [
      'indented, with a byte-order mark and Windows line ends',
      `\ufeff${JSON.stringify(CARDS, null, 4).replaceAll('\n', '\r\n')}`,
    ],
    ['a list response', { object: 'list', data: CARDS }],
    ['JSON Lines with empty rows', `\n${lines.join('\r\n\r\n')}\n`],
    ['JSON Lines with bare carriage returns', lines.join('\r')],
    ['gzipped JSON Lines', gzipSync(lines.join('\n'))],
  ])('cards %s', async (_, content) => {
    expect(await digestsOf(content)).toEqual(await digestsOf(CARDS));
  });

  test('rules as a PDF', async () => {
    expect(await digestsOf(pdfOf(CORE_RULES))).toEqual(await digestsOf(CORE_RULES));
  });

  test('the saved gallery page', async () => {
    const items = [{ name: 'Gull', publicCode: 'RAD-001', cardType: { type: [{ label: 'Unit' }] } }];
    const data = { props: { pageProps: { page: { blades: [{ type: 'riftboundCardGallery', cards: { items } }] } } } };
    const page = `<!DOCTYPE html><body><script id="__NEXT_DATA__">${JSON.stringify(data)}</script></body>`;
    expect(await digestsOf(page)).toEqual(await digestsOf({ data: items }));
  });
});

function claiming(unpackedSize) {
  const file = gzipSync('x'.repeat(400_000), { level: 0 });
  file.writeUInt32LE(unpackedSize, file.length - 4);
  return file;
}

test.each([
  ['an empty file', '', 'It is empty.'],
  ['JSON cut short', JSON.stringify(CARDS).slice(0, -9), 'damaged or cut short'],
  ['a bad line of JSON Lines', `${JSON.stringify(CARDS[0])}\n{"name":`, 'Line 2'],
  ['gzip cut short', gzipSync(JSON.stringify(CARDS)).subarray(0, 40), 'damaged or cut short'],
  ['gzip that says it unpacks past the limit', claiming(LIMITS.file + 1), 'more than 300 MB'],
  ['JSON that nests past the limit', '['.repeat(1000), 'nests more than 200 deep'],
  ['JSON under a comment', `// saved today\n${JSON.stringify(CARDS)}`, 'before its JSON'],
  ['other JSON', { players: [] }, 'no format that Floorjudge knows'],
  ['a web page', '<html>Sign in</html>', 'web page'],
  ['UTF-16', Buffer.from(`\ufeff${CORE_RULES}`, 'utf16le'), 'UTF-8'],
  ['a broken PDF', '%PDF-1.4 and no more', 'cannot be opened'],
  ['a PDF without text', pdfOf(''), 'no text'],
  ['a newer pack', { floorjudgePack: 2 }, 'newer Floorjudge'],
  ['a document past the limit', 'word '.repeat(LIMITS.document / 4), 'larger than 10 MB'],
])('%s is refused with the cause, and nothing is written', async (_, content, cause) => {
  const library = scratchLibrary();
  expect((await library.add(content)).refused).toMatchObject([{ why: expect.stringContaining(cause) }]);
  expect(existsSync(library.folder)).toBe(false);
});

test('a file past the limit is refused by its size', async () => {
  const library = scratchLibrary();
  const file = library.file('');
  truncateSync(file, LIMITS.file + 1);
  expect((await stageFiles(library.folder, [file])).report.refused[0].why).toContain('larger than 300 MB');
});

test('the report says what was added, changed, skipped and refused', async () => {
  const library = scratchLibrary();
  await library.add(CARDS);
  const next = [
    scryfallCard('Tern', { oracle_text: 'Reach' }),
    scryfallCard('Auk'),
    scryfallCard('Kite', { layout: 'origami' }),
  ];
  expect(await library.add(next, '')).toMatchObject({
    sources: [{ status: 'added', skipped: [{ name: 'Kite' }] }],
    pools: [{ added: 1, changed: ['Tern'], removed: 0, total: 3 }],
    refused: [{ name: 'file-3' }],
  });
});

test('a file that is known to be older does not displace newer wording', async () => {
  const library = scratchLibrary();
  await library.add([scryfallCard('Tern', { released_at: '2026-09-01' })]);
  await library.add([scryfallCard('Tern', { released_at: '2019-01-01', oracle_text: 'Old.' })]);
  expect(textOf(library.folder, 'Tern')).toBe('Flying');
});

test('a partial document does not displace the whole one, and another edition is kept beside it', async () => {
  const library = scratchLibrary();
  const whole = comprehensiveRules();
  const { sources } = await library.add(
    whole,
    whole.slice(0, whole.lastIndexOf('Glossary')),
    comprehensiveRules('May 1, 2026'),
    whole,
  );
  expect(sources.map(({ status }) => status)).toEqual(['added', 'outranked', 'added', 'unchanged']);
  expect(readManifest(library.folder).sources).toMatchObject([
    { version: '2026-05-01' },
    { version: '2026-04-17', partial: null },
  ]);
});

test('errata wait for their card, and removing them restores it', async () => {
  const { folder, add } = scratchLibrary();
  const text = () => currentShelves(folder).riftbound.find('gull')?.text;
  expect((await add(errataList(['Gull', 'draw 1.', 'draw 2.']))).pools[0].warnings).toEqual([
    expect.stringContaining('Gull'),
  ]);
  await add([flatCard('Gull')]);
  expect(text()).toBe('When I nap, draw 2.');
  commit(folder, stageRemoval(folder, readManifest(folder).sources.find(({ format }) => format === 'errata').id));
  expect(text()).toBe('When I nap, draw 1.');
});

test('a shelf finds a card by any face, and tells apart names that differ only in punctuation', async () => {
  const { folder, add } = scratchLibrary();
  const faces = [scryfallCard('Egg'), scryfallCard('Chick')];
  await add([
    scryfallCard('Sea Bird', { oracle_text: 'Reach' }),
    scryfallCard('Seabird'),
    scryfallCard('Hen // Egg', { layout: 'flip', card_faces: [scryfallCard('Hen'), scryfallCard('Egg')] }),
    scryfallCard('Egg // Chick', { layout: 'flip', card_faces: faces }),
  ]);
  expect([textOf(folder, 'Sea Bird'), textOf(folder, 'Seabird'), textOf(folder, 'seabird')]).toEqual([
    'Reach',
    'Flying',
    'Flying',
  ]);
  for (const face of ['EGG', 'chick']) expect(openShelves(folder).magic.find(face).name).toBe('Egg // Chick');
});

describe('an import is atomic', () => {
  test('one that is never committed changes nothing, and is swept away', async () => {
    const { folder, add, file } = scratchLibrary();
    await add(CARDS);
    const files = readdirSync(folder);
    await stageFiles(folder, [file([scryfallCard('Tern', { oracle_text: 'Reach' })])]);
    expect(textOf(folder, 'Tern')).toBe('Flying');
    sweep(folder);
    expect(readdirSync(folder)).toEqual(files);
  });

  test('of two at once, the second is refused', async () => {
    const { folder, add, file } = scratchLibrary();
    const slower = await stageFiles(folder, [file(CORE_RULES)]);
    await add(CARDS);
    expect(() => commit(folder, slower)).toThrow('at the same time');
    expect(textOf(folder, 'Tern')).toBe('Flying');
  });
});

test.each([
  ['{"format": 2}', 'newer Floorjudge'],
  ['{"format": 1, "sour', 'is damaged'],
])('a library whose manifest is %s is refused and left untouched', async (manifest, cause) => {
  const { folder, add } = scratchLibrary();
  await add(CARDS);
  writeFileSync(join(folder, MANIFEST_FILE), manifest);
  await expect(add(CORE_RULES)).rejects.toThrow(cause);
  expect(readFileSync(join(folder, MANIFEST_FILE), 'utf8')).toBe(manifest);
});

test('a pack carries the whole library', async () => {
  const [home, away] = [scratchLibrary(), scratchLibrary()];
  await home.add(
    CARDS,
    [scryfallRuling('Tern', 'It dives.')],
    [flatCard('Gull')],
    errataList(['Gull', '1', '2']),
    CORE_RULES,
  );
  const pack = home.file('');
  writePack(home.folder, pack);
  await away.add(readFileSync(pack));
  const contents = ({ folder }) => {
    const { sources, pools } = readManifest(folder);
    return { pools, sources: sources.toSorted((a, b) => a.id.localeCompare(b.id)) };
  };
  expect(contents(away)).toEqual(contents(home));
  expect(openPool(away.folder, 'magic').find('Tern').rulings).toMatchObject([{ text: 'It dives.' }]);
});

test.each(['{cards: []}', "[{'name': 'Gull'}]", '[1, 2', 'name: Gull', 'Not found'])(
  'a .json file that holds %s is refused, and not kept as a reference',
  async (text) => {
    const bytes = new TextEncoder().encode(text).buffer;
    const { report } = await stageFiles(scratchLibrary().folder, [{ name: 'cards.JSON', bytes }]);
    expect(report).toMatchObject({ sources: [], refused: [{ why: expect.stringContaining('JSON that is damaged') }] });
  },
);
