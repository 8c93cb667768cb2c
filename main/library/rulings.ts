import { currentDocuments } from '../../engine/library/catalogue';
import { byRelevance, type OfficialRuling, type RuledCard } from '../../engine/library/relevance';
import type { GameName } from '../../engine/scenario/types';
import { openDocument } from './documents';
import { readManifest } from './manifest';
import { reopened } from './reopened';
import { openPool } from './shelves';

export interface RulingsWanted {
  readonly game: GameName;
  readonly cards: readonly string[];
  /** The question and its answer, in words. */
  readonly about: string;
}

const MOST_RULINGS = 30;

type Lookup = (name: string) => RuledCard | undefined;
const lookups = { magic: reopened<Lookup>(), riftbound: reopened<Lookup>() };

function magicLookup(folder: string): Lookup {
  const pool = openPool(folder, 'magic');
  return (name) => {
    const { card, rulings = [] } = pool.find(name) ?? {};
    const official = rulings.flatMap(({ text, date, official }) =>
      official ? { card: name, text, source: date } : [],
    );
    return (
      card && { name, text: card.faces.map(({ typeLine, text }) => `${typeLine} ${text}`).join(' '), rulings: official }
    );
  };
}

/** Riftbound's rulings are the passages of its FAQs that name a card. */
function riftboundLookup(folder: string): Lookup {
  const pool = openPool(folder, 'riftbound');
  const faqs = currentDocuments(readManifest(folder).sources).filter(
    ({ game, format }) => game === 'riftbound' && format === 'faq',
  );
  const passages = faqs.flatMap((faq) =>
    openDocument(folder, faq).sections.map(({ heading, text }) => ({
      source: faq.title,
      text: [heading, text].filter(Boolean).join(' ').replaceAll('’', "'"),
    })),
  );
  return (name) => {
    const card = pool.find(name)?.card;
    const rulings = passages.flatMap((passage) => (passage.text.includes(name) ? { card: name, ...passage } : []));
    return card && { name, text: `${card.text} ${card.effectText}`, rulings };
  };
}

export function officialRulings(folder: string, { game, cards, about }: RulingsWanted): OfficialRuling[] {
  const state = JSON.stringify([folder, readManifest(folder).sources.map(({ id }) => id)]);
  const lookUp = lookups[game](state, () => (game === 'magic' ? magicLookup(folder) : riftboundLookup(folder)));
  return byRelevance(
    cards.flatMap((name) => lookUp(name) ?? []),
    about,
  ).slice(0, MOST_RULINGS);
}
