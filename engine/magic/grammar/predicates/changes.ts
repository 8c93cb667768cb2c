import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import {
  addTypes,
  boost,
  type Change,
  copyOf,
  EVERY_CREATURE_TYPE,
  LOSE_ALL,
  loseKeyword,
} from '../../language/changes';
import type { Ability } from '../../language/dialect';
import { times } from '../../language/phrases';
import { BASIC_LAND_TYPES } from '../../types';
import { abilities, keywordName } from '../keywords';
import { forEach } from '../nouns/counts';
import { objects } from '../nouns/objects';
import { bonus, properName, subtype } from '../words';
import { exceptions, features, identity, typeWords } from './identity';
import { changing, type Predicate } from './parts';

/** What an object gets, has, loses or is, within the layers. */

export const IS: Phrase<true> = lexicon({ "(is|are|'s|becomes|become)": true });
const LOSSES = lexicon<readonly Change[]>({
  'all (other)? abilities': [LOSE_ALL],
  'all abilities except mana abilities': [{ kind: 'loseAll', exceptMana: true }],
  'all creature types': [{ kind: 'clearSubtypes', set: 'creature' }],
  'all land types and abilities': [{ kind: 'clearSubtypes', set: 'land' }, LOSE_ALL],
  'all bands with other abilities': [loseKeyword('bands with other')],

  'all landwalk abilities': [loseKeyword('landwalk')],
});

/** Losing a keyword loses every variant of it, unless one is named (702.11e). */
const losing = (lost: Ability): Change =>
  lost.kind === 'keyword' && Object.keys(lost.keyword).length === 1
    ? loseKeyword(lost.keyword.kind)
    : { kind: 'lose', abilities: [lost] };

export const change: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    phrase`(gets|get) (an additional)? ${bonus} ${forEach.or(1)}`.as(([power, toughness], count) =>
      changing(count === 1 ? boost(power, toughness) : boost(times(power, count), times(toughness, count))),
    ),
    phrase`(has|have|gains|gain) ${features}`.as((changes) => changing(...changes)),
    phrase`(loses|lose) ${abilities}`.as((list) =>
      list.every(({ kind }) => kind === 'keyword') ? changing(...list.map(losing)) : undefined,
    ),
    phrase`(loses|lose) ${LOSSES}`.as((changes) => changing(...changes)),
    phrase`(loses|lose) ${keywordName} and ${LOSSES}`.as((name, changes) => changing(loseKeyword(name), ...changes)),
    phrase`can't have (or gain)? ${oneOrMore(keywordName, 'or')}`.as((names) =>
      changing(...names.map((name): Change => ({ kind: 'cantHave', keyword: name }))),
    ),
    phrase`${IS} also (a|an) ${series(subtype, 'and')}`.as((_, list) =>
      changing(addTypes({ subtypes: list.map(({ word }) => word) })),
    ),
    phrase`${IS} ${identity} named ${properName}`.as((_, changes, name) =>
      changing(...changes, { kind: 'rename', name }),
    ),
    phrase`(has|have) all activated abilities of ${objects}`.as((from) => changing({ kind: 'borrow', from })),
    phrase`${IS} ${identity}`.as((_, changes) => changing(...changes)),
    phrase`${IS} (a copy|copies) of ${objects} ${exceptions}`.as((_, of, except) => changing(copyOf(of, ...except))),
    phrase`(isn't|aren't|is no longer|are no longer) (a|an)? ${typeWords}`.as((words) =>
      changing({ kind: 'removeTypes', ...words }),
    ),
    lexicon<Predicate>({
      '(has|have) no abilities': changing(LOSE_ALL),
      '(gain|gains) all basic land types': changing(addTypes({ subtypes: BASIC_LAND_TYPES })),
      '(is|are) (every creature type|all creature types)': changing(addTypes({ subtypes: [EVERY_CREATURE_TYPE] })),
      '(loses|lose) all other card types': changing({ kind: 'setTypes' }),
      '(loses|lose) all other (card types and abilities|abilities and card types|abilities , card types , and creature types)':
        changing({ kind: 'setTypes' }, LOSE_ALL),
    }),
  ),
);

/** Joins the changes of one sentence. "Loses all other card types" turns the types that it adds into its only ones. */
export function joinChanges(said: readonly Change[]): Change[] | undefined {
  // What the effect grants is not among the abilities that it takes away.
  const isLoss = ({ kind }: Change): boolean => kind === 'loseAll';
  const first = said.findIndex((one) => isLoss(one) || one.kind === 'grant');
  const changes = said.filter((one) => !isLoss(one)).toSpliced(first, 0, ...said.filter(isLoss));
  const isMarker = (one: Change): boolean => one.kind === 'setTypes' && Object.keys(one).length === 1;
  if (!changes.some(isMarker)) return [...changes];
  const rest = changes.filter((one) => !isMarker(one));
  return rest.some((one) => 'types' in one)
    ? rest.map((one) => (one.kind === 'addTypes' && one.types ? { ...one, kind: 'setTypes' } : one))
    : undefined;
}

/** "It's still a land": the types of the sentence before are added, and replace nothing. */
export function keepingTypes(changes: readonly Change[]): Change[] {
  return changes.map((one) => (one.kind === 'setTypes' ? { ...one, kind: 'addTypes' } : one));
}
