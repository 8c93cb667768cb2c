/** Invented cards, in the shapes of the real card files. */

type Fields = Readonly<Record<string, unknown>>;

export function flatCard(name: string, fields: Fields = {}): Fields {
  const numbers = { energy: '2', power: null, might: '2', mightBonus: null };
  const text = { abilityHtml: '<p>When I nap, draw 1.</p>', effectHtml: null };
  return { name, code: 'OGN-001/298', type: 'Unit', domains: ['Calm'], tags: [], ...numbers, ...text, ...fields };
}

export function riftcodexCard(name: string, fields: Fields = {}): Fields {
  return {
    name,
    riftbound_id: 'ogn-001-298',
    attributes: { energy: 2, might: 2, power: null },
    classification: { type: 'Unit', supertype: null, domain: ['Calm'] },
    text: { rich: '<p>When I nap, draw 1.</p>', plain: 'When I nap, draw 1.' },
    tags: [],
    ...fields,
  };
}

export function errataList(...entries: (readonly [card: string, oldText: string, newText: string])[]): Fields {
  return {
    errata_documents: [{ slug: 'spring', label: 'Spring errata', announced_on: '2026-03-01' }],
    entries: entries.map(([card, before, after]) => ({
      official_name: card,
      document: 'spring',
      old_text: before,
      new_text: after,
    })),
  };
}

/** The gallery's plain text as OpenRift sets it: curled marks, italic reminders, and a keyword's cost in its brackets. */
export function inOpenRiftMarkup(text: string): string {
  const spaced = (symbols: string): string => symbols.trim().replaceAll('::rb_', ': :rb_');
  return text
    .replace(/(?<=\[(?:Equip|Repeat|Empower|Flow))\]((?: *:rb_\w+:)+)/g, (_, cost: string) => ` ${spaced(cost)}]`)
    .replace(/\([^()]*\)/g, '_$&_')
    .replace(/"([^"]*)"/g, '“$1”')
    .replaceAll("'", '’')
    .replace(/-(?=\d)/g, '−');
}

export function openRiftCatalogue(
  ...cards: (readonly [name: string, text: string, fields?: Fields, printing?: Fields])[]
): Fields {
  const card = {
    types: ['unit'],
    superTypes: [],
    domains: ['calm'],
    tags: [],
    energy: 2,
    power: null,
    might: 2,
    mightBonus: null,
    errata: null,
  };
  const printing = { shortCode: 'RAD-001', language: 'EN', printedEffectText: null };
  return {
    sets: [],
    cards: Object.fromEntries(cards.map(([name, , fields], at) => [`c${at}`, { name, ...card, ...fields }])),
    printings: Object.fromEntries(
      cards.map(([, text, , own], at) => [`p${at}`, { cardId: `c${at}`, ...printing, printedRulesText: text, ...own }]),
    ),
  };
}

export function scryfallCard(name: string, fields: Fields = {}): Fields {
  const face = {
    mana_cost: '{1}{U}',
    type_line: 'Creature — Bird',
    oracle_text: 'Flying',
    colors: ['U'],
    power: '1',
    toughness: '2',
  };
  return { object: 'card', oracle_id: `id of ${name}`, name, layout: 'normal', ...face, ...fields };
}

export function scryfallRuling(name: string, comment: string): Fields {
  return { object: 'ruling', oracle_id: `id of ${name}`, source: 'wotc', published_at: '2026-02-03', comment };
}
