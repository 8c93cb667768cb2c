import { z } from 'zod';
import { Refusal } from '../../../engine/library/refusal';
import { fetchFile, fetchJson, type Part } from './part';

const WIZARDS = 'Wizards of the Coast';
const RULES_PAGE = 'https://magic.wizards.com/en/rules';
const RULES_LINK = /https:\/\/media\.wizards\.com\/[\w/]+\/MagicCompRules[%\w ]*\.txt/;

const bulkFile = z.object({
  jsonl_download_uri: z.url({ protocol: /^https$/, hostname: /\.scryfall\.(io|com)$/ }),
  updated_at: z.string().regex(/^\d{4}-\d\d-\d\d/),
});

function scryfall(title: string, type: string, format: Part['format']): Part {
  return {
    title,
    service: 'Scryfall',
    format,
    async fetch({ client, alreadyHas }) {
      const file = await fetchJson(client, `https://api.scryfall.com/bulk-data/${type}`, bulkFile);
      const date = file.updated_at.slice(0, 10);
      // Scryfall asks that a file be fetched at most once a day.
      const copy = alreadyHas((source) => source.format === format && source.date === date);
      const { source, skipped } = copy ?? (await fetchFile(client, file.jsonl_download_uri));
      return { source: { ...source, date }, skipped };
    },
  };
}

/** Wizards documents no index of its policy, so these are the addresses of the editions known today. */
function policy(title: string, format: Part['format'], path: string): Part {
  return {
    title,
    service: WIZARDS,
    format,
    fetch: ({ client }) => fetchFile(client, `https://media.wizards.com/${path}`),
  };
}

export const MAGIC_PARTS: readonly Part[] = [
  scryfall('Cards', 'oracle-cards', 'scryfall'),
  scryfall('Rulings', 'rulings', 'scryfall-rulings'),
  {
    title: 'Comprehensive Rules',
    service: WIZARDS,
    format: 'rules',
    async fetch({ client }) {
      const [link] = RULES_LINK.exec((await client.get(RULES_PAGE)).toString()) ?? [];
      if (!link)
        throw new Refusal(`${RULES_PAGE} has no link to the rules as text. Save them from there, and import the file.`);
      return fetchFile(client, link);
    },
  },
  policy('Tournament Rules', 'tournament', 'ContentResources/WPN/MTG_MTR_2026_Feb27_EN.pdf'),
  policy('Infraction Procedure Guide', 'infractions', 'ContentResources/WPN/MTG_IPG_2024Sep23_EN.pdf'),
  policy('Judging at Regular', 'regular', '2022/wpn/marketing_materials/wpn/mtg_jar_25sep20_en.pdf'),
];
