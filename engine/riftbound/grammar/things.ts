import { OPPONENTS } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../core/reader/phrases';
import {
  all,
  any,
  at,
  BATTLEFIELDS,
  both,
  controlledBy,
  each,
  is,
  ownedBy,
  target,
  type,
  YOURS,
  zone,
} from '../language/builders';
import type { Amount, Filter, Ref } from '../language/dialect';
import { partsOf, typesIn } from '../language/inspection';
import { hasPronoun } from './inspection';
import { nominal, OTHER_THAN, placed, something } from './nouns';
import { battlefieldNoun } from './places';
import { whose } from './players';
import { DOER, IT, mention, type Pronoun, pronoun, THEM } from './pronouns';

/** Whole noun phrases: what an instruction acts on, what a statement is about, what an event happens to. */

/** The source, where the text says that it is in the trash. Such an ability works there (385.2). */
const fromTrash: Phrase<Ref> = lexicon({ '(me|this) from your trash': each(is({ kind: 'thisCard' }), zone('trash')) });

/** Changes what a pronoun inside a filter stands for. */
function settle(filter: Filter, word: Pronoun, meaning: Filter): Filter {
  const settled = (part: Filter): Filter => {
    if ((part.kind !== 'at' && part.kind !== 'controlledBy') || !hasPronoun(part, word)) return part;
    return typesIn(part).includes('Battlefield') ? all(at(BATTLEFIELDS), meaning) : meaning;
  };
  return all(...partsOf(filter).map(settled));
}

function atOneBattlefield(filter: Filter, meaning: Filter): Filter {
  return settle(settle(filter, 'a battlefield', meaning), 'a single battlefield', meaning);
}

/** In a selection of several, "at a battlefield" and "the same" speak of the group (355.11). */
function asGroup(filter: Filter): Filter {
  const together: Filter = { kind: 'together', same: 'location' };
  const located = settle(atOneBattlefield(filter, all(at(BATTLEFIELDS), together)), 'same location', together);
  return settle(located, 'same controller', { kind: 'together', same: 'controller' });
}

export function selected(filter: Filter, min: Amount = 1, max: Amount | null = min): Ref {
  return target(each(placed(max === 1 ? filter : asGroup(filter))), 0, min, max);
}

/** A selection that is made on resolution, and is no target (355.10). */
export function untargeted<T>(tree: T, by?: Ref): T {
  return rewrite(tree, (node) => (node.kind === 'target' ? { ...node, kind: 'chosen', by } : node));
}

type Bounds = readonly [min: number, max: number | null];

const howMany: Phrase<Bounds> = partOfSpeech(() =>
  oneOf<Bounds>(
    number.map((count) => [count, count]),
    phrase`(each of)? up to ${number}`.as((most) => [0, most]),
    lexicon({ 'any number of': [0, null], 'one or both': [1, 2] }),
  ),
);

const singular: Phrase<Filter> = partOfSpeech(() => nominal.map(({ filter, plural }) => (plural ? undefined : filter)));
const plural: Phrase<Filter> = partOfSpeech(() =>
  nominal.map((noun) => (noun.plural === false ? undefined : noun.filter)),
);

/** "your units", "their gear". */
const owned: Phrase<Filter> = partOfSpeech(() =>
  phrase`${whose} ${plural}`.as((owner, filter) => all(controlledBy(owner), filter)),
);

/** "a unit", "another friendly unit": the filter alone. */
const aSingle: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    phrase`(a|an|any) ${singular}`.as((filter) => filter),
    phrase`another ${singular}`.as((filter) => all(OTHER_THAN, filter)),
    phrase`one of ${owned}`.as((filter) => filter),
    something,
  ),
);

export const selection: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    aSingle.map((filter) => selected(filter)),
    phrase`${aSingle} or ${aSingle}`.as((one, other) => selected(any(one, other))),
    phrase`${howMany} ${nominal}`.as(([min, max], { filter }) => selected(filter, min, max)),
    phrase`${howMany} (of)? ${owned}`.as(([min, max], filter) => (max === 1 ? undefined : selected(filter, min, max))),
    phrase`${howMany} of them`.as(([min, max]) => selected(is(THEM), min, max)),
    lexicon({ '(one|1)': selected(is(pronoun('seen'))) }),
    phrase`one of its ${plural}`.as((filter) =>
      untargeted(selected(all(filter, { kind: 'attachedTo', ref: pronoun('that Unit') }))),
    ),
    phrase`(a|an) ${battlefieldNoun}`.as((filter) => selected(filter)),
    lexicon({ 'your legend': untargeted(selected(all(YOURS, type('Legend')))) }),
  ),
);

/** Everything of a kind, as a filter. */
export const group: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    phrase`(all|all of)? ${oneOf(plural, owned)}`.as((filter) => filter),
    phrase`each ${singular}`.as((filter) => filter),
    phrase`each of ${owned}`.as((filter) => filter),
  ),
);

const wholeZone = lexicon({ hand: 'hand', trash: 'trash' });

/** "All units at a battlefield" targets the battlefield (355.10.b). */
const everything: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    group.map((filter) => each(placed(atOneBattlefield(filter, at(target(BATTLEFIELDS, 0)))))),
    phrase`${whose} ${oneOrMore(wholeZone, 'and')}`.as((owner, zones) => each(any(...zones.map(zone)), ownedBy(owner))),
  ),
);

export const deckOwner: Phrase<Ref> = lexicon({
  '(your|their)? (Main)? Deck': DOER,
  "each opponent's (Main)? Deck": OPPONENTS,
});

const topCards: Phrase<Ref> = partOfSpeech(() =>
  phrase`(the)? top ${number.or(1)} (card|cards) of ${deckOwner}`.as((count, of) => ({
    kind: 'topCards',
    count,
    of,
  })),
);

const thing: Phrase<Ref> = partOfSpeech(() => oneOf(mention, fromTrash, selection, everything, topCards));

/** In "a … and a … at the same battlefield", the two targets are a group, of which neither comes first (355.11). */
function paired(refs: readonly Ref[]): readonly Ref[] {
  const [one, other, ...more] = refs;
  if (one?.kind !== 'target' || other?.kind !== 'target' || more.length > 0) return refs;
  if (one.among.kind !== 'each' || other.among.kind !== 'each') return refs;
  const located = settle(other.among.filter, 'same location', { kind: 'together', same: 'location', with: IT });
  const shared = settle(located, 'same controller', { kind: 'together', same: 'controller', with: IT });
  const isAtBattlefield = hasPronoun(other, 'same location') && typesIn(other).includes('Battlefield');
  return [
    isAtBattlefield ? { ...one, among: each(one.among.filter, at(BATTLEFIELDS)) } : one,
    { ...other, among: each(shared) },
  ];
}

/** What an instruction acts on. */
export const things: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    thing,
    series(oneOf(mention, selection), 'and').map((refs) => both(...paired(refs))),
  ),
);

/** Any one of a kind, in whatever zone it is: the subject of an event. */
export const anyOf: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    mention,
    aSingle.map((filter) => each(filter)),
    phrase`one or more ${plural}`.as((filter) => ({ ...each(filter), several: true })),
  ),
);

/** What a standing statement is about. */
export const topic: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    mention,
    lexicon({ 'they (each)?': THEM }),
    phrase`${group} (each)?`.as((filter) => each(filter)),
  ),
);
