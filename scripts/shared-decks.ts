import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../engine/core/groups';
import { nameKey } from '../engine/core/names';
import { parseJson } from '../engine/library/card-files';
import { openRiftCatalogue } from '../engine/library/testing/cards';
import { openShelves } from '../main/library/shelves';
import { stageFiles } from '../main/library/staging';
import { commit } from '../main/library/store';

/** The shared tournament decks as text lists, and a library that knows what is legal. */

export interface SharedDeck {
  readonly text: string;
  /** Its cards that the shared lists do not allow in its format. */
  readonly forbidden: readonly string[];
}

const DATA = '../shared/data';

function json<Value>(path: string): Value {
  const bytes = readFileSync(`${DATA}/${path}`);
  return JSON.parse((path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
}

const frontKey = (name: string): string => nameKey(name.split(' // ')[0] ?? name);

function magicLegalities(): (name: string) => Record<string, string> | undefined {
  const legal = new Map(
    Object.entries(json<Record<string, string[]>>('magic/legalities.json.gz')).map(([name, formats]) => [
      nameKey(name),
      formats,
    ]),
  );
  const lists = Object.entries(
    json<{ formats: Record<string, Record<string, string[]>> }>('magic/banned.json').formats,
  );
  const words: Record<string, string> = { banned: 'banned', restricted: 'restricted', bannedCommander: 'restricted' };
  const limits = groupBy(
    lists.flatMap(([format, kinds]) =>
      Object.entries(kinds).flatMap(([kind, names]) =>
        words[kind]
          ? names.map((name) => ({ name, format: format.replace(/^Duel.*/, 'duel').toLowerCase(), word: words[kind] }))
          : [],
      ),
    ),
    ({ name }) => frontKey(name),
  );
  return (name) => {
    const formats = legal.get(nameKey(name)) ?? legal.get(frontKey(name));
    const limited = (limits.get(frontKey(name)) ?? []).map(({ format, word }) => [format, word]);
    return formats || limited.length > 0
      ? Object.fromEntries([...(formats ?? []).map((format) => [format, 'legal']), ...limited])
      : undefined;
  };
}

function riftboundBans(): Map<string, string> {
  const { standard } = json<{ standard: Record<string, string[]> }>('riftbound/ban-list-2026-11-23.json');
  return new Map(
    Object.entries(standard).flatMap(([date, names]) => names.map((name) => [nameKey(name), date] as const)),
  );
}

/** The shared card files have no legality, so it is put in as Scryfall and OpenRift give it. */
export async function libraryWithBans(library: string): Promise<void> {
  const [legalitiesOf, bans] = [magicLegalities(), riftboundBans()];
  const magic = json<{ name: string }[]>('magic/oracle-cards.json.gz').map((card) => ({
    ...card,
    legalities: legalitiesOf(card.name),
  }));
  const galleries = [
    'riftbound/cards-gallery-flat-2026-07-20.json',
    'riftbound/cards-radiance-transcribed-2026-10-25.json',
  ];
  const cards = galleries.flatMap((file) =>
    [parseJson(json(file)).source].flatMap((source) => (source.holds === 'riftbound' ? source.cards : [])),
  );
  const catalogue = openRiftCatalogue(
    ...cards.map((card) => {
      const bannedAt = bans.get(nameKey(card.name));
      const fields = {
        ...card,
        superTypes: card.supertypes,
        bans: bannedAt ? [{ formatName: 'Standard', bannedAt }] : [],
      };
      return [card.name, card.text, fields, { shortCode: card.codes?.[0] }] as const;
    }),
  );
  const made = [magic, catalogue].map((content, at) => ({
    name: `${at}.json`,
    bytes: new TextEncoder().encode(JSON.stringify(content)).buffer,
  }));
  commit(library, await stageFiles(library, [...galleries.map((file) => `${DATA}/${file}`), ...made]));
}

/** By format, as Magic Online writes them. */
export function magicDecks(): Map<string, SharedDeck[]> {
  const legalitiesOf = magicLegalities();
  const decks = json<{ format: string; main: Record<string, number>; side: Record<string, number> }[]>(
    'magic/decks.json.gz',
  ).map(({ format: written, main, side }) => {
    const format = written.replace('-commander', '');
    const isForbidden = (name: string): boolean => {
      const stated = legalitiesOf(name);
      return !!stated && stated[format] !== 'legal' && !(stated[format] === 'restricted' && !(name in side));
    };
    const text = [main, side]
      .map((part) =>
        Object.entries(part)
          .map(([name, count]) => `${count} ${name}`)
          .join('\r\n'),
      )
      .join('\r\n\r\n');
    return { format, text, forbidden: Object.keys({ ...main, ...side }).filter(isForbidden) };
  });
  return groupBy(decks, ({ format }) => format);
}

const HEADINGS: Readonly<Record<string, string>> = {
  L: 'Legend',
  C: 'Champion',
  B: 'Battlefields',
  R: 'Runes',
  X: 'Sideboard',
  N: 'Additional legends',
};

/** By card code, under the usual headings. */
export function riftboundDecks(library: string): SharedDeck[] {
  const [bans, { riftbound }] = [riftboundBans(), openShelves(library)];
  const lists = readFileSync(`${DATA}/riftbound/decklists-2026-11-25.txt`, 'utf8').match(/^\d+=.*/gm) ?? [];
  return lists.map((list) => {
    const cards = Array.from(list.matchAll(/ ([A-Z])(\d+)(\S+)/g), ([, part = '', count, code = '']) => ({
      heading: HEADINGS[part] ?? 'MainDeck',
      count,
      code,
    }));
    const parts = Array.from(
      groupBy(cards, ({ heading }) => heading),
      ([heading, lines]) =>
        [`${heading}:`, ...lines.map(({ count, code }) => `${count} ${code.toUpperCase()}`)].join('\n'),
    );
    const names = cards.map(({ code }) => riftbound.find(code.replace(/[a-z]$/, ''))?.name ?? code);
    return { text: parts.join('\n\n'), forbidden: names.filter((name) => bans.has(nameKey(name))) };
  });
}
