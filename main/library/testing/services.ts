import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { openRiftCatalogue, riftcodexCard, scryfallCard, scryfallRuling } from '../../../engine/library/testing/cards';
import { comprehensiveRules, policyGuide } from '../../../engine/library/testing/documents';
import { pdfOf } from './pdf';

export type Reply = string | Buffer | ((response: ServerResponse) => void);

/** A local stand-in for every service that Download uses, serving invented cards and rules. */
export interface Services {
  readonly mirror: string;
  /** By address without its `https://`. A test may replace any. */
  readonly replies: Map<string, Reply>;
  readonly requests: { address: string; headers: IncomingHttpHeaders; at: number }[];
  close(): Promise<void>;
}

export const CATALOGUE = 'openrift.app/api/v1/catalog?langs=EN';
export const ORACLE_CARDS = 'data.scryfall.io/oracle-cards/cards.jsonl.gz';

const json = (value: unknown): string => JSON.stringify(value);
export const jsonLines = (...rows: unknown[]): Buffer => gzipSync(rows.map(json).join('\n'));

function rulebook(kind: string, rules: Readonly<Record<string, string>>): string {
  const rows = Object.entries(rules).map(([ruleNumber, content], sortOrder) => ({ ruleNumber, sortOrder, content }));
  return json({ kind, language: 'en', version: '2026-10-09', rules: rows });
}

function usualReplies(): Record<string, Reply> {
  const bulk = (address: string): string =>
    json({ jsonl_download_uri: `https://${address}`, updated_at: '2026-12-01T09:00:00+00:00' });
  const rulesFile = 'media.wizards.com/2026/downloads/MagicCompRules 20260417.txt';
  return {
    [CATALOGUE]: json(
      openRiftCatalogue(
        ['Harbour Bell', 'Give a unit +3 :rb_might: this turn.', { types: ['spell'], might: null }],
        ['Sleepy Gull', '[Tank] _(Hit me first.)_'],
        [
          'Keeper’s Hook',
          '[Equip :rb_energy_1: :rb_rune_calm:] _(Hand it over.)_\nWhen you play this, give a unit −1 :rb_might: this turn.',
          { types: ['gear'], tags: ['Equipment'], might: null, mightBonus: 2 },
        ],
      ),
    ),
    'openrift.app/api/v1/rules?kind=core&language=en': rulebook('core', {
      '479.': 'Sample Layers',
      '479.4.': 'In this **sample**, sums come last. See rule 479.4.a.',
      '479.4.a.': 'Sample sums are done on the quay.',
    }),
    'openrift.app/api/v1/rules?kind=tournament&language=en': rulebook('tournament', {
      '101.': 'Keepers arrive early.',
    }),
    'openrift.app/api/v1/rules/versions': json({
      versions: [{ kind: 'core', version: '2026-10-09', documentVersion: '1.5' }],
    }),
    'api.riftcodex.com/cards?page=1&size=100': json({ items: [riftcodexCard('Sleepy Gull')], pages: 2 }),
    'api.riftcodex.com/cards?page=2&size=100': json({ items: [riftcodexCard('Dock Cat')], pages: 2 }),
    'api.scryfall.com/bulk-data/oracle-cards': bulk(ORACLE_CARDS),
    'api.scryfall.com/bulk-data/rulings': bulk('data.scryfall.io/rulings/rulings.jsonl.gz'),
    [ORACLE_CARDS]: jsonLines(scryfallCard('Quayside Tern'), scryfallCard('Mudflat Heron')),
    'data.scryfall.io/rulings/rulings.jsonl.gz': jsonLines(scryfallRuling('Quayside Tern', 'It may land on a mast.')),
    'magic.wizards.com/en/rules': `<!doctype html><a href="https://${rulesFile}">TXT</a>`,
    [encodeURI(rulesFile)]: comprehensiveRules(),
    'media.wizards.com/ContentResources/WPN/MTG_MTR_2026_Feb27_EN.pdf': pdfOf(
      policyGuide('MAGIC: THE GATHERING TOURNAMENT RULES'),
    ),
    'media.wizards.com/ContentResources/WPN/MTG_IPG_2024Sep23_EN.pdf': pdfOf(
      policyGuide('MAGIC INFRACTION PROCEDURE GUIDE'),
    ),
    'media.wizards.com/2022/wpn/marketing_materials/wpn/mtg_jar_25sep20_en.pdf': pdfOf(
      'Judging at Regular\nBe kind to gulls.',
    ),
  };
}

export async function startServices(): Promise<Services> {
  const replies = new Map(Object.entries(usualReplies()));
  const requests: Services['requests'] = [];
  const server = createServer(({ url = '', headers }, response) => {
    const address = url.slice(1);
    requests.push({ address, headers, at: Date.now() });
    const reply = replies.get(address);
    if (typeof reply === 'function') reply(response);
    else response.writeHead(reply === undefined ? 404 : 200).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    mirror: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    replies,
    requests,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
