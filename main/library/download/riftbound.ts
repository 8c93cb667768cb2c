import { z } from 'zod';
import { parseJson, parseRows } from '../../../engine/library/card-files';
import { parseOpenRiftRules } from '../../../engine/library/riftbound/openrift';
import { fetchJson, type Part } from './part';

const OPENRIFT = 'https://openrift.app/api/v1';
const anyObject = z.looseObject({});
const catalogue = z.object({ cards: anyObject, printings: anyObject });
const riftcodexPage = z.object({ items: z.array(z.unknown()).min(1), pages: z.int().max(100) });
const versionList = z.object({
  versions: z.array(z.object({ kind: z.string(), version: z.string(), documentVersion: z.string().nullish() })),
});

const riftcodex: Part = {
  title: 'Cards',
  service: 'Riftcodex',
  format: 'riftcodex',
  async fetch({ client }) {
    const items: unknown[] = [];
    for (let page = 1, pages = 1; page <= pages; page++) {
      const reply = await fetchJson(client, `https://api.riftcodex.com/cards?page=${page}&size=100`, riftcodexPage);
      items.push(...reply.items);
      pages = reply.pages;
    }
    return parseRows(items);
  },
};

export const RIFTBOUND_PARTS: readonly Part[] = [
  {
    title: 'Cards and errata',
    service: 'OpenRift',
    format: 'openrift',
    fetch: async ({ client }) => parseJson(await fetchJson(client, `${OPENRIFT}/catalog?langs=EN`, catalogue)),
    fallback: riftcodex,
  },
  {
    title: 'Core Rules',
    service: 'OpenRift',
    format: 'rules',
    async fetch({ client }) {
      const rules = await fetchJson(client, `${OPENRIFT}/rules?kind=core&language=en`, anyObject);
      const { versions } = await fetchJson(client, `${OPENRIFT}/rules/versions`, versionList);
      const edition = versions.find(({ kind, version }) => kind === 'core' && version === rules.version);
      return parseOpenRiftRules(rules, edition?.documentVersion ?? undefined);
    },
  },
  {
    title: 'Tournament Rules',
    service: 'OpenRift',
    format: 'tournament',
    fetch: async ({ client }) =>
      parseOpenRiftRules(await fetchJson(client, `${OPENRIFT}/rules?kind=tournament&language=en`, anyObject)),
  },
];
