import { FOREVER, THIS_TURN } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { allow, cant, rule as ruleOf } from '../language/abilities';
import {
  addTypes,
  boost,
  type Change,
  type CopyException,
  copyOf,
  EVERY_CREATURE_TYPE,
  grant,
  LOSE_ALL,
  loseKeyword,
  setSize,
  setTypes,
  type TypeWords,
} from '../language/changes';
import type { Ability, Condition, Duration, Pattern } from '../language/dialect';
import { on } from '../language/patterns';
import { atLeast, CHOSEN, type ColorWord, each, is, not, permanents, times } from '../language/phrases';
import { COLORS } from '../printed';
import { BASIC_LAND_TYPES } from '../types';
import { amount, forEach, howMuch } from './amounts';
import { condition } from './conditions';
import { isSplit, objectEvent, patternsOf } from './events';
import { abilities, keywordName } from './keywords';
import { WHO } from './mentions';
import { plurals } from './nouns';
import { anyOf, objects } from './references';
import { bonus, cardType, colors, counters, mana, size, subtype, supertype } from './words';

/** What a continuous effect says of its subject: changes within the layers, and rules outside them. */
export interface Predicate {
  readonly changes: readonly Change[];
  readonly rules: readonly Ability[];
}

const changing = (...changes: readonly Change[]): Predicate => ({ changes, rules: [] });
const ruling = (...rules: readonly Ability[]): Predicate => ({ changes: [], rules });

export const colorWords: Phrase<readonly ColorWord[]> = rule(() =>
  oneOf<readonly ColorWord[]>(
    colors,
    lexicon<readonly ColorWord[]>({ colorless: [], 'all colors': COLORS, '(the chosen|that) color': [CHOSEN] }),
  ),
);

/** "Forest land", "Phyrexian Blinkmoth artifact creature". */
export const typeWords: Phrase<TypeWords> = rule(() =>
  phrase`${supertype.many()} ${subtype.many()} ${cardType.many()}`.as((supertypes, subtypes, types) =>
    supertypes.length + subtypes.length + types.length === 0
      ? undefined
      : {
          ...(supertypes.length > 0 && { supertypes }),
          ...(types.length > 0 && { types: types.map(({ word }) => word) }),
          ...(subtypes.length > 0 && { subtypes: subtypes.map(({ word }) => word) }),
        },
  ),
);

const sizing: Phrase<Change> = rule(() =>
  oneOf<Change>(
    phrase`base power and (base)? toughness ${size}`.as(([power, toughness]) => setSize(power, toughness)),
    phrase`(base)? power and (base)? toughness each equal to ${amount}`.as((value) => setSize(value, value)),
    phrase`base ${lexicon({ power: 'power', toughness: 'toughness' } as const)} ${number}`.as((stat, value) => ({
      kind: 'setSize',
      [stat]: value,
    })),
  ),
);

const features: Phrase<Change[]> = rule(() =>
  oneOf<Change[]>(
    sizing.map((change) => [change]),
    abilities.map((list) => [grant(...list)]),
    phrase`${sizing} (,|and|, and) ${abilities}`.as((change, list) => [change, grant(...list)]),
    phrase`${abilities} (,)? and ${sizing}`.as((list, change) => [grant(...list), change]),
    phrase`${phrase`${abilities} and`.as((list) => [grant(...list)]).or([])} all creature types`.as((granted) => [
      addTypes({ subtypes: [EVERY_CREATURE_TYPE] }),
      ...granted,
    ]),
  ),
);

type Keeps = 'types' | 'colors' | 'both' | 'nothing';
const keeps: Phrase<Keeps> = lexicon<Keeps>({
  'in addition to (its|their|his|her) other (creature|land)? types': 'types',
  'in addition to (its|their) other colors': 'colors',
  'in addition to (its|their) other (colors and types|types and colors)': 'both',
  "(that's|that are) still (a|an)? (land|lands|planeswalker|enchantment|artifact)": 'types',
});

/** 205.1a, 205.1b: "artifact creature" keeps the old card types, though not the old creature types. */
function retyping(words: TypeWords, isAdded: boolean): Change[] {
  const { types = [], subtypes = [], supertypes } = words;
  if (isAdded || (types.length === 0 && subtypes.length === 0)) return [addTypes(words)];
  if (!types.includes('Artifact') || !types.includes('Creature')) return [setTypes(words)];
  return [
    addTypes({ types, ...(supertypes && { supertypes }) }),
    ...(subtypes.length > 0 ? [setTypes({ subtypes })] : []),
  ];
}

const typeChoice: Phrase<TypeWords> = rule(() =>
  oneOf<TypeWords>(
    typeWords,
    phrase`${typeWords} and ${typeWords}`.as((a, b) =>
      a.types && b.types
        ? { types: [...a.types, ...b.types], subtypes: [...(a.subtypes ?? []), ...(b.subtypes ?? [])] }
        : undefined,
    ),
    lexicon<TypeWords>({
      '(the chosen|that) (creature)? type': { subtypes: [CHOSEN] },
      'every basic land type': { subtypes: BASIC_LAND_TYPES },
    }),
  ),
);

/** What follows "is" or "becomes". */
export const identity: Phrase<Change[]> = rule(() =>
  phrase`(a|an)? ${lexicon({ legendary: true }).or(false)} ${size.or(null)} ${colorWords.or(null)} ${typeChoice.or(null)} ${phrase`with ${features}`.as((list) => list).or([])} ${keeps.or<Keeps>('nothing')}`.as(
    (isLegendary, base, hues, words, extras, kept) => {
      if ((!base && !hues && !words) || (isLegendary && !base && !hues) || (!words && extras.length > 0))
        return undefined;
      const types =
        words &&
        retyping(isLegendary ? { ...words, supertypes: ['Legendary'] } : words, kept === 'types' || kept === 'both');
      const recolor: Change[] = hues
        ? [{ kind: kept === 'colors' || kept === 'both' ? 'addColors' : 'setColors', colors: hues }]
        : [];
      return [...(types ?? []), ...recolor, ...(base ? [setSize(...base)] : []), ...extras];
    },
  ),
);

const exception: Phrase<CopyException[]> = rule(() =>
  oneOf<CopyException[]>(
    phrase`(it's|it is|they're|the token is) ${identity}`.as((changes) => changes),
    phrase`(it|they|the token) (has|have|gains) ${abilities}`.as((list) => [grant(...list)]),
    phrase`it enters with ${howMuch} additional ${counters} on it ${phrase`if it's a ${cardType}`.as(({ word }) => ({ ifType: word })).or({})}`.as(
      (count, counter, proviso) => [{ kind: 'extraCounters', counter, amount: count, ...proviso }],
    ),
    lexicon<CopyException[]>({
      "(it isn't|it's not|they're not|the token isn't|the token is not) legendary (if that permanent is legendary|if that creature is legendary)?":
        [{ kind: 'removeTypes', supertypes: ['Legendary'] }],
      '(it has|it gains) this ability': [{ kind: 'keepAbility' }],
      "it doesn't copy that creature's color": [{ kind: 'keepColor' }],
      '(its|his|her) name is (still)? ~': [{ kind: 'keepName' }],
      'it has no mana cost': [{ kind: 'noManaCost' }],
    }),
  ),
);

export const exceptions: Phrase<CopyException[]> = rule(() =>
  phrase`, except ${oneOrMore(exception, 'and')}`.as((lists) => lists.flat()).or([]),
);

const IS = lexicon({ "(is|are|'s|becomes|become)": true });
const LOSSES = lexicon<readonly Change[]>({
  'all (other)? abilities': [LOSE_ALL],
  'all abilities except mana abilities': [{ kind: 'loseAll', exceptMana: true }],
  'all creature types': [{ kind: 'clearSubtypes', set: 'creature' }],
  'all land types and abilities': [{ kind: 'clearSubtypes', set: 'land' }, LOSE_ALL],
  'all landwalk abilities': [loseKeyword('landwalk')],
});

/** Losing a keyword loses every variant of it, unless one is named (702.11e). */
const losing = (lost: Ability): Change =>
  lost.kind === 'keyword' && Object.keys(lost.keyword).length === 1
    ? loseKeyword(lost.keyword.kind)
    : { kind: 'lose', abilities: [lost] };

const change: Phrase<Predicate> = rule(() =>
  oneOf<Predicate>(
    phrase`(gets|get) (an additional)? ${bonus} ${forEach.or(1)}`.as(([power, toughness], count) =>
      changing(count === 1 ? boost(power, toughness) : boost(times(power, count), times(toughness, count))),
    ),
    phrase`(has|have|gains|gain) ${features}`.as((changes) => changing(...changes)),
    phrase`(loses|lose) ${abilities}`.as((list) =>
      list.every(({ kind }) => kind === 'keyword') ? changing(...list.map(losing)) : undefined,
    ),
    phrase`(loses|lose) ${LOSSES}`.as((changes) => changing(...changes)),
    phrase`can't have or gain ${keywordName}`.as((name) => changing({ kind: 'cantHave', keyword: name })),
    phrase`(has|have) all activated abilities of ${objects}`.as((from) => changing({ kind: 'borrow', from })),
    phrase`${IS} ${identity}`.as((_, changes) => changing(...changes)),
    phrase`${IS} (a copy|copies) of ${objects} ${exceptions}`.as((_, of, except) => changing(copyOf(of, ...except))),
    phrase`(isn't|aren't|is no longer|are no longer) (a|an)? ${typeWords}`.as((words) =>
      changing({ kind: 'removeTypes', ...words }),
    ),
    lexicon<Predicate>({
      '(has|have) no abilities': changing(LOSE_ALL),
      '(is|are) every creature type': changing(addTypes({ subtypes: [EVERY_CREATURE_TYPE] })),
      '(loses|lose) all other card types': changing({ kind: 'setTypes' }),
      '(loses|lose) all other (card types and abilities|abilities and card types|abilities , card types , and creature types)':
        changing({ kind: 'setTypes' }, LOSE_ALL),
    }),
  ),
);

/** "Can't block" and "can't be blocked" are about each block. */
export function forbidding(patterns: readonly Pattern[]): Ability[] {
  return patterns.map(({ what, ...roles }) =>
    cant({
      what: (what.verb === 'blocks' || what.verb === 'blocked') && !what.while ? { ...what, verb: 'block' } : what,
      ...roles,
    }),
  );
}

const BLOCKERS = (limits: { min?: number; max?: number }): Predicate =>
  ruling(ruleOf({ kind: 'blockers', attacker: WHO, ...limits }));
const must = (...patterns: readonly Pattern[]): Predicate =>
  ruling(...patterns.map((pattern) => ruleOf({ kind: 'must', pattern })));
const ATTACK = on('attack', { agent: WHO });
const BLOCK = on('blocks', { agent: WHO });

const restriction: Phrase<Predicate> = rule(() =>
  oneOf<Predicate>(
    phrase`can't ${oneOrMore(objectEvent, 'or')}`.as((list) =>
      isSplit(list) ? undefined : ruling(...forbidding(patternsOf(WHO, list))),
    ),
    phrase`can't be blocked except by ${anyOf}`.as((allowed) =>
      ruling(
        cant(on('block', { subject: WHO, agent: each(not(allowed.kind === 'each' ? allowed.filter : is(allowed))) })),
      ),
    ),
    phrase`can block only ${plurals}`.as(({ filter }) =>
      ruling(cant(on('block', { agent: WHO, subject: each(not(filter)) }))),
    ),
    phrase`can't be blocked except by ${number} or more creatures`.as((min) => BLOCKERS({ min })),
    phrase`can't ${oneOrMore(objectEvent, 'or')} unless (their controller|its controller|you) (pays|pay) ${mana} ${lexicon({ "for each (of those creatures|creature they control that's attacking you)": true }).or(false)}`.map(
      ([list, symbols]) =>
        symbols.includes('X')
          ? undefined
          : ruling(...patternsOf(WHO, list).map((pattern) => ruleOf({ kind: 'tax', pattern, mana: symbols }))),
    ),
    lexicon<Predicate>({
      "can't be blocked by more than one creature": BLOCKERS({ max: 1 }),
      '(attacks|attack) each (combat|turn) if able': must(ATTACK),
      '(blocks|block) each (combat|turn) if able': must(BLOCK),
      'attacks or blocks each combat if able': must(ATTACK, BLOCK),
      'must be blocked (each combat)? if able': must(on('blocked', { subject: WHO })),
      "(doesn't|don't) untap during (your|its controller's|their controllers') untap (step|steps)": ruling(
        cant(on('untap', { subject: WHO }, { how: 'turn' })),
      ),
      "can attack as though (it|they) didn't have defender": ruling(allow('attack with defender', WHO)),
      'can block an additional creature (each combat)?': ruling(allow('extra block', WHO)),
      'can block any number of creatures': ruling(allow('block any number', WHO)),
      '(assigns|assign) combat damage equal to (its|their) toughness rather than (its|their) power': ruling(
        allow('assign toughness', WHO),
      ),
      'assigns no combat damage': ruling(allow('assign no damage', WHO)),
      "(its|their) activated abilities can't be activated": ruling(cant(on('activate', { subject: WHO }))),
      "(its|their) activated abilities can't be activated unless they're mana abilities": ruling(
        cant(on('activate', { subject: WHO }, { notHow: 'mana' })),
      ),
    }),
  ),
);

export const predicate: Phrase<Predicate> = rule(() => oneOf(change, restriction));

/** "For as long as ~ remains tapped" is over when it leaves, however it last was. */
function whilePresent(test: Condition): Condition {
  return rewrite(test, (node) => {
    const part = node as Condition;
    return part.kind === 'matches' ? atLeast(1, permanents(is(part.ref), part.filter)) : node;
  });
}

export const duration: Phrase<Duration> = rule(() =>
  oneOf<Duration>(
    lexicon<Duration>({
      '(until end of turn|this turn|until the end of turn)': THIS_TURN,
      '(until end of combat|this combat)': { kind: 'endOfCombat' },
      'until your next turn': { kind: 'yourNextTurn' },
      'until the end of your next turn': { kind: 'endOfYourNextTurn' },
      'for the rest of the game': FOREVER,
    }),
    phrase`for as long as ${condition}`.as((test) => ({ kind: 'asLongAs', condition: whilePresent(test) })),
  ),
);

export interface Timed extends Predicate {
  readonly duration: Duration | null;
}

const timed = (what: Predicate, span: Duration): Timed => ({ ...what, duration: span });
const NEXT_UNTAP: Duration = { kind: 'nextUntap', of: WHO };

/** A predicate with its duration, which some wordings put in the middle. */
export const timedPredicate: Phrase<Timed> = rule(() =>
  oneOf<Timed>(
    phrase`${predicate} ${duration.or(null)}`.as((what, span) => ({ ...what, duration: span })),
    phrase`(gets|get) (an additional)? ${bonus} ${duration} ${forEach}`.as(([power, toughness], span, count) =>
      timed(changing(boost(times(power, count), times(toughness, count))), span),
    ),
    phrase`${IS} a copy of ${objects} ${duration} ${exceptions}`.as((_, of, span, except) =>
      except.length > 0 ? timed(changing(copyOf(of, ...except)), span) : undefined,
    ),
    phrase`can't be blocked this turn except by ${plurals}`.as(({ filter }) =>
      timed(ruling(cant(on('block', { subject: WHO, agent: each(not(filter)) }))), THIS_TURN),
    ),
    phrase`(blocks|block) ${anyOf} ${duration} if able`.as((subject, span) =>
      timed(must(on('block', { agent: WHO, subject })), span),
    ),
    phrase`${lexicon({ '(attacks|attack)': ATTACK, '(blocks|block)': BLOCK, 'must be blocked': on('blocked', { subject: WHO }) })} ${duration} if able`.as(
      (pattern, span) => timed(must(pattern), span),
    ),
    lexicon<Timed>({
      "can attack this turn as though (it|they) didn't have defender": timed(
        ruling(allow('attack with defender', WHO)),
        THIS_TURN,
      ),
      "(doesn't|don't) untap during (your|its controller's|their controller's|their controllers') next untap (step|steps)":
        timed(ruling(cant(on('untap', { subject: WHO }, { how: 'turn' }))), NEXT_UNTAP),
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
