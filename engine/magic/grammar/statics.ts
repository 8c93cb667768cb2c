import { ACTOR, OPPONENTS, SELF, SUBJECT, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { castingCost } from '../keywords/casting';
import {
  allow,
  asLongAs,
  cant,
  continuous,
  type Permission,
  replace,
  rule as ruleOf,
  workingIn,
} from '../language/abilities';
import { pay } from '../language/actions';
import { defineSize, YOU_CONTROL } from '../language/changes';
import type { Ability, Amount, Condition, Pattern, Ref } from '../language/dialect';
import { dies, enters, on, qualified } from '../language/patterns';
import {
  all,
  any,
  compare,
  count,
  each,
  inZone,
  is,
  not,
  ofType,
  ownedBy,
  partsOf,
  permanents,
  plus,
  status,
  THEIRS,
  TOKEN,
  timesThisTurn,
  topOfLibrary,
  untrue,
} from '../language/phrases';
import { amount, forEach } from './amounts';
import { condition, period } from './conditions';
import { costs } from './costs';
import { damageSort, patternsOf, playerEvent } from './events';
import { keywordAbility } from './keywords';
import { isPlaced, isPronoun, quoted, speaksOf, WHO, withSubject } from './mentions';
import { noun, plurals, singular, sortOf } from './nouns';
import { joinChanges, type Predicate, predicate } from './predicates';
import { qualifiers } from './qualifiers';
import { anyOf, anyPlayer, definite, objects, objectsOwn } from './references';
import { shield } from './replacements';
import { counterKind, mana } from './words';

/** Static abilities, and the rules that a spell can set up for a while. */

export const conjoined = <T>(item: Phrase<T>): Phrase<T[]> =>
  phrase`${item} ${phrase`(,|and|, and|, and it|, and they|and it) (also)? ${item}`.as((one) => one).many()}`.as(
    (first, rest) => [first, ...rest],
  );

function abilitiesOf(subject: Ref, predicates: readonly Predicate[]): Ability[] | undefined {
  const changes = joinChanges(predicates.flatMap((one) => one.changes));
  return (
    changes && [
      ...(changes.length > 0 ? [continuous(subject, ...changes)] : []),
      ...withSubject(
        predicates.flatMap(({ rules }) => rules),
        subject,
      ),
    ]
  );
}

const spellsOf = (ref: Ref): Ref | undefined => (ref.kind === 'self' || speaksOf(ref, 'stack') ? ref : undefined);
const DIRECTION = lexicon({ less: true, more: false });

const priced: Phrase<Pattern> = rule(() =>
  oneOf<Pattern>(
    anyOf.map((ref) => spellsOf(ref) && on('cast', { subject: ref })),
    phrase`${oneOf(
      plurals.map(({ filter }) => filter),
      phrase`each ${singular}`.as(({ filter }) => filter),
    )} ${anyPlayer} (cast|casts) ${qualifiers}`.as(
      (filter, player, rest) => spellsOf(each(filter)) && on('cast', { subject: each(filter, ...rest), player }),
    ),
    phrase`the first ${singular} you cast each turn`.as(({ filter }) => {
      const pattern = on('cast', { subject: each(filter), player: YOU });
      return qualified(pattern, { while: compare(timesThisTurn(pattern), '=', 0) });
    }),
  ),
);

const limited = (pattern: Pattern, own: Pattern, most: number): Ability =>
  cant(qualified(pattern, { while: compare(timesThisTurn(own), '>=', most) }));

const PERMISSIONS = lexicon<Permission>({
  '(have|has) no maximum hand size': 'any hand size',
  'may play an additional land (on each of your turns|on each of their turns|during each of their turns)?':
    'extra land',
  'may spend mana as though it were mana of any color': 'spend any mana',
  'may look at the top card of your library any time': 'see top card',
  '(play|plays) with the top card of (your|their) (library|libraries) revealed': 'show top card',
  '(play|plays) with (your|their) (hand|hands) revealed': 'show hand',
});

const PLAYABLE = rule(() =>
  oneOf(
    phrase`play lands`.as(() => ofType('Land')),
    phrase`cast ${plurals}`.as((one) =>
      spellsOf(each(one.filter)) ? all(sortOf(one), not(ofType('Land'))) : undefined,
    ),
  ),
);

const ofPlayers: Phrase<Ability[]> = rule(() =>
  oneOf<Ability[]>(
    phrase`can't ${oneOrMore(playerEvent, 'or')}`.as((list) =>
      list.some(({ least }) => least) ? undefined : patternsOf(WHO, list).map(cant),
    ),
    phrase`can't cast more than ${number} ${noun} each turn`.as((most, { filter }) => [
      limited(
        on('cast', { player: WHO, subject: each(filter) }),
        on('cast', { player: ACTOR, subject: each(filter) }),
        most,
      ),
    ]),
    phrase`can't draw more than ${number} (card|cards) each turn`.as((most) => [
      limited(on('draw', { subject: WHO }), on('draw', { subject: SUBJECT }), most),
    ]),
    phrase`can cast spells only any time they could cast a sorcery`.as(() => [
      cant(on('cast', { player: WHO }, { while: untrue({ kind: 'sorceryTime', of: ACTOR }) })),
    ]),
    phrase`(have|has|gain|gains) ${keywordAbility}`.as((list) => {
      const rules = list.flatMap((one) =>
        one.kind === 'keyword' && ['hexproof', 'shroud', 'protection'].includes(one.keyword.kind)
          ? [ruleOf({ kind: 'playerKeyword', who: WHO, keyword: one.keyword })]
          : [],
      );
      return rules.length === list.length ? rules : undefined;
    }),
    phrase`may cast ${anyOf} as though (it|they) had flash`.as((ref) =>
      ref.kind === 'self'
        ? [allow('flash', ref)]
        : ref.kind === 'each' && spellsOf(ref)
          ? [allow('flash', each(ref.filter, { kind: 'controlledBy', players: WHO }))]
          : undefined,
    ),
    phrase`may ${oneOrMore(PLAYABLE, 'and')} from ${lexicon({ 'your graveyard': all(inZone('graveyard'), ownedBy(YOU)), 'the top of your library': all(inZone('library'), is(topOfLibrary(1))) })}`.as(
      (sorts, where) => [allow('play', each(where, any(...sorts)))],
    ),
    PERMISSIONS.map((permission) => [allow(permission, WHO)]),
  ),
);

const triggeringEvents: Phrase<Pattern[]> = rule(() =>
  phrase`${anyOf} ${oneOrMore(lexicon({ entering: enters(WHO), dying: dies(WHO), attacking: on('attack', { agent: WHO }) }), 'or')}`.as(
    (subject, patterns) => withSubject(patterns, subject),
  ),
);

/** Rules that are not said of one object. */
export const gameRule: Phrase<Ability[]> = rule(() =>
  oneOf<Ability[]>(
    phrase`${anyPlayer} ${ofPlayers}`.as((who, rules) => withSubject(rules, who)),
    phrase`${priced} (cost|costs) ${mana} ${DIRECTION} to cast ${forEach.or(1)}`.as((pattern, symbols, less, times) => [
      ruleOf({
        kind: 'costs',
        pattern,
        less,
        ...(symbols === '{X}'
          ? { mana: '{1}', amount: { kind: 'remembered', name: 'x' } }
          : { mana: symbols, amount: times }),
      }),
    ]),
    phrase`${lexicon({ equip: 'equip', cycling: 'cycling' } as const)} (abilities you activate|costs you pay) cost ${mana} ${DIRECTION} (to activate)?`.as(
      (how, symbols, less) => [
        ruleOf({ kind: 'costs', pattern: on('activate', { player: YOU }, { how }), mana: symbols, amount: 1, less }),
      ],
    ),
    phrase`activated abilities of ${anyOf} can't be activated ${lexicon({ "unless they're mana abilities": { notHow: 'mana' } } as const).or({})}`.as(
      (subject, except) => [cant(on('activate', { subject }, except))],
    ),
    phrase`${definite} 's activated abilities can't be activated`.as((subject) => [cant(on('activate', { subject }))]),

    phrase`${damageSort} that would be dealt by ${anyOf} can't be prevented`.as((sort, agent) => [
      cant(on('prevent', { agent }, sort)),
    ]),
    phrase`the legend rule doesn't apply ${phrase`to ${anyOf}`.as((ref) => ref).or(permanents())}`.as((to) => [
      allow('ignore the legend rule', to),
    ]),
    phrase`${damageSort} can't be prevented`.as((sort) => [cant(on('prevent', {}, sort))]),
    phrase`${counterKind.or(null)} counters can't be put on ${anyOf}`.as((counter, subject) => [
      cant(on('addCounters', { subject }, counter ? { counter } : {})),
    ]),
    phrase`all ${plurals} able to block ${oneOf(
      definite,
      objects.map((ref) => (ref.kind === 'target' ? ref : undefined)),
    )} ${phrase`(this turn)`.map(() => true).or(false)} do so`.as(({ filter }, subject, isTimed) =>
      isTimed ? undefined : [ruleOf({ kind: 'must', pattern: on('block', { agent: each(filter), subject }) })],
    ),
    phrase`${triggeringEvents} don't cause abilities to trigger`.as((patterns) =>
      patterns.map((pattern) => ruleOf({ kind: 'hush', pattern })),
    ),
    phrase`if ${triggeringEvents} causes a triggered ability of ${anyOf} to trigger , that ability triggers an additional time`.as(
      (patterns, of) => patterns.map((pattern) => ruleOf({ kind: 'encore', pattern, of })),
    ),
    phrase`${plurals} in graveyards and libraries can't enter`.as(({ filter }) =>
      (['graveyard', 'library'] as const).map((from) =>
        cant(qualified(enters(each({ kind: 'asItIs', filter })), { from })),
      ),
    ),
    phrase`no more than ${number} (creature|creatures) can ${lexicon({ attack: ['attack', 'attacking'], block: ['blocks', 'blocking'] } as const)} each combat`.as(
      (most, [verb, role]) => [cant(on(verb, {}, { while: compare(count(status(role)), '>', most) }))],
    ),
    lexicon<Ability[]>({
      "spells and abilities your opponents control can't cause you to sacrifice permanents": [
        cant(
          on('leave', { player: YOU, agent: each({ kind: 'controlledBy', players: OPPONENTS }) }, { how: 'sacrifice' }),
        ),
      ],
      "you don't lose the game for having 0 or less life": [cant(on('lose', { subject: YOU }, { how: 'no life' }))],
      "your life total can't change": [cant(on('gainLife', { subject: YOU })), cant(on('loseLife', { subject: YOU }))],
      'you may choose not to untap ~ during your untap step': [allow('stay tapped', SELF)],
      "you may have ~ assign its combat damage as though it weren't blocked": [allow('assign as unblocked', SELF)],
    }),
  ),
);

const definition: Phrase<Ability> = rule(() =>
  oneOf<Ability>(
    phrase`${objectsOwn} power and toughness are each equal to ${amount}`.as((subject, value) =>
      continuous(subject, defineSize(value, value)),
    ),
    phrase`${objectsOwn} ${lexicon({ power: 'power', toughness: 'toughness' } as const)} is equal to ${amount}`.as(
      (subject, stat, value) => continuous(subject, { kind: 'defineSize', [stat]: value }),
    ),
    phrase`${objectsOwn} power is equal to ${amount} and its toughness is equal to that number plus ${number}`.as(
      (subject, value, more) => continuous(subject, defineSize(value, plus(value, more))),
    ),
    phrase`you control ${objects}`.as((subject) => continuous(subject, YOU_CONTROL)),
    phrase`${definite} has the full text of ${objects} and has the text § ${digits}`.as((subject, of, index) =>
      continuous(subject, { kind: 'fullText', of, plus: [quoted(index)] }),
    ),
  ),
);

const subject: Phrase<Ref> = rule(() =>
  oneOf(
    objects,
    plurals.map(({ filter, located }) =>
      located || filter.kind === 'not' || partsOf(filter).some((part) => part.kind === 'not' && part.filter === TOKEN)
        ? undefined
        : each(filter),
    ),
  ),
);

const statement: Phrase<Ability[]> = rule(() =>
  oneOf<Ability[]>(
    phrase`${subject} (also|each)? ${conjoined(predicate)}`.as(abilitiesOf),
    gameRule,
    phrase`${gameRule} (,)? and ${gameRule}`.as((first, second) => [...first, ...second]),
    definition.map((ability) => [ability]),
    shield.map(({ ability, duration: span }) => (span ? undefined : [ability])),
  ),
);

const proviso: Phrase<Condition> = rule(() =>
  oneOf(
    phrase`as long as ${condition}`.as((test) => test),
    period,
  ),
);

/** In "each land gets +2/+2 as long as it's a creature", the condition narrows the subject. */
function whenever(test: Condition, list: readonly Ability[]): Ability[] {
  return list.map((ability) =>
    ability.kind === 'continuous' &&
    ability.affects.kind === 'each' &&
    test.kind === 'matches' &&
    isPronoun(test.ref) &&
    isPlaced(test.ref) &&
    isPlaced(ability.affects) &&
    test.ref.at > ability.affects.at
      ? { ...ability, affects: { ...ability.affects, filter: all(ability.affects.filter, test.filter) } }
      : asLongAs(test, ability),
  );
}

const isLive = (list: readonly Ability[]): boolean => list.every(({ kind }) => kind !== 'replacement');

/** How the card itself is cast. */
const casting: Phrase<Ability[]> = rule(() =>
  oneOf<Ability[]>(
    phrase`as an additional cost to cast ~ , ${costs}`.as((list) => [castingCost('additional', 'required', list)]),
    phrase`as an additional cost to cast ~ , you may ${costs}`.as((list) => [
      castingCost('additional', 'optional', list),
    ]),
    phrase`you may ${costs} rather than pay ~'s mana cost`.as((list) => [
      castingCost('alternative', 'alternative', list),
    ]),
    phrase`you may cast ~ from your graveyard`.as(() => [workingIn(['graveyard'], allow('play', SELF))]),
    phrase`cast ~ only ${oneOf(
      period,
      phrase`if ${condition}`.as((test) => test),
    )}`.as((test) => [asLongAs(untrue(test), cant(on('cast', { subject: SELF })))]),
    lexicon<Ability[]>({
      'if a spell or ability an opponent controls causes you to discard ~ , put it onto the battlefield instead of putting it into your graveyard':
        [
          workingIn(
            ['hand'],
            replace(on('leave', { subject: SELF, agent: each(THEIRS) }, { how: 'discard', byEffect: true }), {
              kind: 'divert',
              to: 'battlefield',
            }),
          ),
        ],
      'you may cast ~ without paying its mana cost': [castingCost('alternative', 'alternative', [pay('{0}')])],
      'if ~ is in your opening hand , you may begin the game with it on the battlefield': [
        ruleOf({ kind: 'pregame', about: 'opening hand' }),
      ],
      '(~ can be your commander|friends forever|choose a background)': [
        ruleOf({ kind: 'pregame', about: 'commander' }),
      ],
      'a deck can have any number of cards named (~|@)': [ruleOf({ kind: 'pregame', about: 'any number of copies' })],
    }),
  ),
);

export interface Static {
  readonly abilities: readonly Ability[];
  readonly x: Amount | null;
}

export const whereX: Phrase<Amount> = rule(() => phrase`, where x is ${amount}`.as((value) => value));

export const staticAbility: Phrase<Static> = rule(() => {
  const plain = oneOf(statement, casting);
  const qualifiedStatement = oneOf<Ability[]>(
    plain,
    phrase`${proviso} , ${plain}`.as(whenever),
    phrase`${plain} ${proviso}`.as((list, test) =>
      list.some(({ kind }) => kind === 'replacement' && test.kind === 'turnOf') ? undefined : whenever(test, list),
    ),
    phrase`${plain} ${lexicon({ if: true, unless: false })} ${condition}`.as((list, isSo, test) =>
      isLive(list) ? whenever(isSo ? test : untrue(test), list) : undefined,
    ),
    phrase`if ${condition} , ${plain}`.as((test, list) => (isLive(list) ? whenever(test, list) : undefined)),
  );
  return phrase`${qualifiedStatement} ${whereX.or(null)} (.)?`.as((abilities, x) => ({ abilities, x }));
});
