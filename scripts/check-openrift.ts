import { readFileSync } from 'node:fs';
import { Catalogue } from '../engine/core/cards/catalogue';
import { canonical } from '../engine/core/language/tree';
import { parseJson } from '../engine/library/card-files';
import { riftboundPool } from '../engine/library/riftbound/pool';
import type { RiftboundSource } from '../engine/library/source';
import { inOpenRiftMarkup, openRiftCatalogue } from '../engine/library/testing/cards';
import { cards } from '../engine/riftbound/cards/source';
import { say } from '../engine/riftbound/describer/describer';
import type { Riftbound } from '../engine/riftbound/language/dialect';
import type { RiftboundPrinted } from '../engine/riftbound/printed';

/** Download prefers OpenRift, so every card has to mean in its markup what it means in the gallery's. */

const DATA = '../shared/data';

function sourceOf(file: unknown): RiftboundSource {
  const { source } = parseJson(file);
  if (source.holds !== 'riftbound') throw new Error(`${source.title} holds no Riftbound cards.`);
  return source;
}

function asOpenRift(pool: readonly RiftboundPrinted[]): unknown {
  const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
  return openRiftCatalogue(
    ...pool.map(({ name, beforeErrata, ...card }) => {
      const printed = beforeErrata ?? card;
      const errata = beforeErrata && {
        correctedRulesText: inOpenRiftMarkup(card.text),
        correctedEffectText: inOpenRiftMarkup(card.effectText),
      };
      const fields = {
        ...card,
        types: lower(card.types),
        superTypes: lower(card.supertypes),
        domains: lower(card.domains),
        tags: card.tags.map(inOpenRiftMarkup),
        errata,
      };
      const effect = { printedEffectText: inOpenRiftMarkup(printed.effectText) };
      return [inOpenRiftMarkup(name), inOpenRiftMarkup(printed.text), fields, effect] as const;
    }),
  );
}

function understood(pool: readonly RiftboundPrinted[]): Map<string, { meaning: string; isRead: boolean }> {
  const byName = new Map(pool.map((card) => [card.name, card]));
  const catalogue = new Catalogue<Riftbound>(cards, say, { find: (name) => byName.get(name), names: () => [] });
  return new Map(
    pool.map(({ name }) => {
      const entry = catalogue.find(name);
      const isRead = entry?.caveats.length === 0 && entry.sentences.every(({ reading }) => reading);
      return [name, { meaning: canonical(entry?.card), isRead }];
    }),
  );
}

const sources = readFileSync(`${DATA}/library.txt`, 'utf8')
  .split('\n')
  .filter((file) => file.startsWith('riftbound/'))
  .map((file) => sourceOf(JSON.parse(readFileSync(`${DATA}/${file}`, 'utf8'))));
const poolOf = (all: readonly RiftboundSource[]): RiftboundPrinted[] => riftboundPool(all).map(({ card }) => card);
const pool = poolOf(sources.toReversed());
const [gallery, openRift] = [understood(pool), understood(poolOf([sourceOf(asOpenRift(pool))]))];

const differing = [...gallery].filter(([name, card]) => canonical(card) !== canonical(openRift.get(name)));
for (const [name] of differing) console.log(`${name}: is understood differently in OpenRift's markup`);
const read = (all: typeof gallery): number => [...all.values()].filter(({ isRead }) => isRead).length;
console.log(
  `${gallery.size} cards: ${read(gallery)} read from the gallery, ${read(openRift)} in OpenRift's markup, ${differing.length} differ`,
);
if (differing.length > 0) process.exitCode = 1;
