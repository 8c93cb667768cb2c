import { battlefieldsOf } from '../draft';
import type { Edit } from '../edit';
import { isFighter, isType } from '../names/hints';
import { NameIndex } from '../names/name-index';
import type { Situation } from '../situation';
import type { Scene } from './meaning';
import { type CardNames, name } from './names';
import { after, anyOf, branch, keyword, lexicon, many, maybe, type Phrase, sequence, shared } from './phrase';
import type { Players } from './players';

/** Riftbound's locations, and both games' zones. */

const ZONES = {
  magic: {
    'graveyard|gy|yard|grave|bin|graveyards|yards|gys': 'graveyard',
    hand: 'hand',
    'exile|exiled': 'exile',
    'library|deck|top of library|top of deck|top': 'library',
    'command zone|cz|command': 'command',
    'sideboard|sb|outside the game': 'outside',
  },
  riftbound: {
    'trash|gy|graveyard|discard pile': 'trash',
    hand: 'hand',
    'banishment|banished|exile': 'banishment',
    'deck|top of deck|top': 'deck',
    'legend zone': 'legend',
    'hidden|facedown|face down|hiding': 'facedown',
    'champion zone|cz|chosen champion|champion': 'champion',
  },
} as const;

export type Zone = {
  [Game in keyof typeof ZONES]: (typeof ZONES)[Game][keyof (typeof ZONES)[Game]];
}[keyof typeof ZONES];

export interface Places {
  readonly zone: Phrase<Zone>;
  readonly battlefield: Phrase<string>;
  /** `base` or a battlefield. */
  readonly location: Phrase<string>;
}

const ORDINALS = ['first', 'second', 'third', 'fourth'];
export const NEW_BATTLEFIELD = 1.5;

/** Where the fight is, or else where units stand, or else the first. */
export function likeliestBattlefields({ draft, roster }: Situation): string[] {
  const ids = battlefieldsOf(draft).map(({ id }) => id);
  const moved =
    draft.steps?.flatMap((step) => ('move' in step && ids.includes(step.to) ? step.to : [])).slice(-1) ?? [];
  const fought = ids.filter((id) => roster.some(({ at, marks }) => at === id && marks.includes('attacker')));
  const occupied = ids.filter((id) => roster.some(({ at, isBattlefield }) => at === id && !isBattlefield));
  const named = battlefieldsOf(draft).flatMap(({ id, card }) => (card ? id : []));
  return [fought, moved, occupied, named].find(({ length }) => length > 0) ?? ids.slice(0, 1);
}

/** A Riftbound unit that is in its base only because no line has said where it is. */
export function isUnplaced(id: string, { draft: { board = [], steps = [] }, roster }: Situation): boolean {
  return (
    board.some((one) => one.id === id && !one.at && !one.zone) &&
    (roster.find((one) => one.id === id)?.at ?? 'base') === 'base' &&
    !steps.some((step) => 'move' in step && step.move.includes(id))
  );
}

/** What was done at a battlefield, and needs control of it, says who controls one of which nothing else is known. */
export function claiming(id: string, controller: string, { draft, roster, isAsked }: Scene): Edit[] {
  const isUnknown =
    battlefieldsOf(draft).some((one) => one.id === id && !one.controller) &&
    !roster.some(({ at, isBattlefield }) => at === id && !isBattlefield);
  return isUnknown && !isAsked && !draft.steps?.length
    ? [{ kind: 'battlefield', battlefield: { id, controller } }]
    : [];
}

export function placesIn(situation: Situation, { possessor, player }: Players, cards: CardNames): Places {
  const { draft, roster } = situation;
  const zone = shared(lexicon<Zone>(ZONES[draft.game]));
  if (draft.game !== 'riftbound') return { zone, battlefield: anyOf(), location: anyOf() };
  const battlefields = roster.filter(({ isBattlefield }) => isBattlefield);
  const numbered = battlefields.map(({ id }, index) => {
    const [n, nth] = [index + 1, ORDINALS[index]];
    const nouns = ['battlefield', 'bf'];
    return keyword(
      id,
      `bf${n}`,
      `b${n}`,
      `battlefield${n}`,
      ...nouns.flatMap((noun) => [`${noun} ${n}`, `${nth} ${noun}`, `${id} ${noun}`]),
    );
  });
  const known = new NameIndex(battlefields.flatMap(({ id, card }) => (id === card ? [] : [[card, id] as const])));
  const likeliest = likeliestBattlefields(situation);
  const some = branch(
    keyword(
      'battlefield|a battlefield|one battlefield|one bf|that bf|bf|a bf|that battlefield|one of two bfs|one of two battlefields|one of the two battlefields|one of the two bfs|one of the battlefields|there|here|fight|that fight',
    ),
    () => likeliest.map((value) => ({ value, cost: 0.1 })),
  );
  // What was placed last, with no place said, is there too.
  const [beside] = (draft.board ?? [])
    .slice(-1)
    .filter(
      ({ id }) =>
        isUnplaced(id, situation) &&
        isFighter(cards.hintsOf({ name: roster.find((one) => one.id === id)?.card ?? '' })),
    );
  const same = branch(keyword('same battlefield|same bf'), () =>
    likeliest.map((value) => ({ value, cost: 0.1, notes: beside ? [{ beside: { id: beside.id, at: value } }] : [] })),
  );
  const other = branch(keyword('other battlefield|other bf|another battlefield|another bf|other one|other'), () =>
    battlefields.flatMap(({ id }) => (likeliest.includes(id) ? [] : { value: id })),
  );
  // In `at a bf`, `a` is an article.
  const whose: typeof possessor = (words, at) => (/^a$/i.test(words[at]?.text ?? '') ? [] : possessor(words, at));
  const theirs = branch(sequence(whose, keyword('bf|battlefield')), ([controller]) => {
    const held = battlefields.filter((one) => one.controller === controller);
    const free = battlefields.filter(({ id, controller }) => !controller && likeliest.includes(id));
    return held.length > 0
      ? held.map(({ id }) => ({ value: id }))
      : free.map(({ id }) => ({ value: id, cost: 0.2, notes: [{ battlefield: { id, controller } }] }));
  });
  const owner: typeof possessor = (words, at) => (/'s$/.test(words[at]?.text ?? '') ? possessor(words, at) : []);
  const owned = branch(sequence(owner, anyOf<string>(...numbered)), ([controller, id]) =>
    (battlefields.find((one) => one.id === id)?.controller ?? controller) === controller
      ? [{ value: id, cost: 0.3, notes: [{ battlefield: { id, controller } }] }]
      : [],
  );
  const controlled = branch(
    sequence(anyOf<string>(...numbered, some), maybe('that|which'), player, keyword('controls|holds')),
    ([id, , controller]) =>
      (battlefields.find((one) => one.id === id)?.controller ?? controller) === controller
        ? [{ value: id, notes: [{ battlefield: { id, controller } }] }]
        : [],
  );
  const blanks = battlefieldsOf(draft).filter(({ card }) => !card);
  const blank = blanks.find(({ id }) => likeliest.includes(id)) ?? blanks[0];
  const fresh = branch(
    cards.card((card) => isType(card, 'battlefield')),
    ({ name: card }) =>
      blank && !battlefields.some((one) => one.card === card)
        ? [{ value: blank.id, cost: NEW_BATTLEFIELD, notes: [{ battlefield: { id: blank.id, card } }] }]
        : [],
  );
  const byCard = name(
    (text) => known.find(text).map(({ value, cost }) => ({ value, cost: cost / 4 })),
    (id) => battlefields.find((one) => one.id === id)?.card ?? id,
  );
  const empty = keyword('empty|open|uncontrolled|unoccupied|an empty|an open|an uncontrolled');
  const battlefield = shared(
    branch(
      sequence(
        maybe('the'),
        many(empty),
        anyOf(...numbered, byCard, some, same, other, theirs, owned, controlled, fresh),
      ),
      // To have entered it, with nothing on it, is to have said that it is empty.
      ([, [isEmpty], id]) => [{ value: id, notes: isEmpty && !draft.battlefields ? [{ battlefield: { id } }] : [] }],
    ),
  );
  const base = after(anyOf<unknown>(maybe('the|its|their'), possessor), keyword('base|home'));
  return { zone, battlefield, location: shared(anyOf(battlefield, base)) };
}
