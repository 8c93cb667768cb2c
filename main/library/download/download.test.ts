import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { scryfallCard } from '../../../engine/library/testing/cards';
import { readManifest } from '../manifest';
import { openPool, openShelves } from '../shelves';
import { commit } from '../store';
import { scratchLibrary } from '../testing/scratch';
import { CATALOGUE, jsonLines, ORACLE_CARDS, type Services, startServices } from '../testing/services';
import { stageDownload } from '.';

let services: Services;
beforeEach(async () => {
  services = await startServices();
});
afterEach(() => services.close());

async function download(folder, game, options) {
  const staged = await stageDownload(folder, game, { fetch, mirror: services.mirror, ...options });
  commit(folder, staged);
  return staged.report;
}

const requestsFor = (start) => services.requests.filter(({ address }) => address.startsWith(start));
const tooMany = (seconds) => (response) => response.writeHead(429, { 'Retry-After': seconds }).end();

function publishNewerCards(reply) {
  const listing = 'api.scryfall.com/bulk-data/oracle-cards';
  services.replies
    .set(listing, services.replies.get(listing).replace('2026-12-01', '2026-12-08'))
    .set(ORACLE_CARDS, reply);
}

test('Magic gets cards, rulings, rules and policy, and names itself to each service', async () => {
  const { folder } = scratchLibrary();
  expect((await download(folder, 'magic')).refused).toEqual([]);
  const formats = readManifest(folder).sources.map(({ format }) => format);
  expect(formats.sort()).toEqual(['infractions', 'regular', 'rules', 'scryfall', 'scryfall-rulings', 'tournament']);
  expect(openPool(folder, 'magic').find('Quayside Tern').rulings).toMatchObject([{ text: 'It may land on a mast.' }]);
  for (const { headers } of services.requests) {
    expect(headers).toMatchObject({
      'user-agent': expect.stringMatching(/^Floorjudge\/\d/),
      accept: expect.stringContaining('json'),
    });
  }
});

test('Riftbound gets cards and both rulebooks from OpenRift alone', async () => {
  const { folder } = scratchLibrary();
  const { sources } = await download(folder, 'riftbound');
  expect(sources.map(({ title }) => title)).toEqual([
    'OpenRift',
    'Riftbound Core Rules 1.5',
    'Riftbound Tournament Rules 2026-10-09',
  ]);
  expect(requestsFor('api.riftcodex.com')).toEqual([]);
});

test("Scryfall's file is fetched only when it has changed, and then replaces the last", async () => {
  const { folder } = scratchLibrary();
  await download(folder, 'magic');
  await download(folder, 'magic');
  expect(requestsFor(ORACLE_CARDS)).toHaveLength(1);
  publishNewerCards(jsonLines(scryfallCard('Quayside Tern'), scryfallCard('Saltmarsh Heron')));
  expect((await download(folder, 'magic')).pools).toMatchObject([{ added: 1, removed: 1 }]);
});

test('a much shorter list takes no cards away', async () => {
  const { folder } = scratchLibrary();
  await download(folder, 'magic');
  publishNewerCards(jsonLines(scryfallCard('Auk')));
  expect((await download(folder, 'magic')).pools).toMatchObject([{ removed: 0, total: 3 }]);
});

test('where OpenRift fails, cards come from every page of Riftcodex, at its pace', async () => {
  const { folder } = scratchLibrary();
  services.replies.delete(CATALOGUE);
  expect((await download(folder, 'riftbound')).refused).toMatchObject([{ why: expect.stringContaining('404') }]);
  expect([...openShelves(folder).riftbound.names()].sort()).toEqual(['Dock Cat', 'Sleepy Gull']);
  const [first, second] = requestsFor('api.riftcodex.com');
  expect(second.at - first.at).toBeGreaterThanOrEqual(590);
});

test('a 429 is waited out once', async () => {
  const catalogue = services.replies.get(CATALOGUE);
  services.replies.set(CATALOGUE, (response) =>
    requestsFor(CATALOGUE).length === 1 ? tooMany(1)(response) : response.end(catalogue),
  );
  expect((await download(scratchLibrary().folder, 'riftbound')).refused).toEqual([]);
  const [first, second] = requestsFor(CATALOGUE);
  expect(second.at - first.at).toBeGreaterThanOrEqual(990);
});

test('a service that keeps answering 429 is asked nothing more', async () => {
  services.replies.set(CATALOGUE, tooMany(0));
  await download(scratchLibrary().folder, 'riftbound');
  expect(requestsFor('openrift.app').map(({ address }) => address)).toEqual([CATALOGUE, CATALOGUE]);
});

describe('a failed download leaves the old library whole, and says what happened', () => {
  const cut = (response) =>
    response.writeHead(200, { 'Content-Length': 9999 }).write('{"obj', () => response.destroy());
  const renamed = { object: 'card', title: 'Auk', layout: 'normal' };
  test.each([
    ['a 429', tooMany(3600), 'too many requests (429)'],
    ['a cut connection', cut, 'was cut'],
    ['a server error', (response) => response.writeHead(503).end('<html>Down</html>'), 'error (503'],
    ['an error page sent as a success', '<html>Sign in to the hall network</html>', 'web page instead'],
    ['an error in plain words', 'Service unavailable', 'something else'],
    ['an empty reply', '', 'empty reply'],
    ['an empty list', '[]', 'empty list'],
    ['a changed shape', jsonLines(renamed, renamed), 'not in the expected shape'],
    ['silence', () => {}, 'stopped answering', { silenceMs: 3000 }],
  ])('%s', async (_, reply, cause, options) => {
    const { folder } = scratchLibrary();
    await download(folder, 'magic');
    const before = readManifest(folder);
    publishNewerCards(reply);
    const { refused } = await download(folder, 'magic', options);
    expect(refused).toEqual([{ name: 'Cards from Scryfall', why: expect.stringContaining(cause) }]);
    expect(
      readManifest(folder)
        .sources.map(({ id }) => id)
        .sort(),
    ).toEqual(before.sources.map(({ id }) => id).sort());
    expect(openShelves(folder).magic.names()).toEqual(['Quayside Tern', 'Mudflat Heron']);
  });
});
