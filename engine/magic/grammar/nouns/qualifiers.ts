import { OTHER, YOU } from '../../../core/language/builders';
import type { Comparator } from '../../../core/language/phrases';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, ordinal, phrase, series } from '../../../core/reader/phrases';
import type { Filter } from '../../language/dialect';
import { on } from '../../language/patterns';
import {
  all,
  any,
  CHOSEN,
  compare,
  controlledBy,
  controllerOf,
  creatures,
  each,
  having,
  IN_PLAY,
  inZone,
  is,
  jointly,
  marked,
  not,
  numberOf,
  OFF_BATTLEFIELD,
  ofColor,
  ofSubtype,
  ofType,
  ownedBy,
  plus,
  type Quality,
  related,
  SELECTED,
  statOf,
  status,
  such,
  TESTED,
  THEIRS,
  varietyOf,
  withCounter,
  withStat,
  YOURS,
  type Zone,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { BASIC_LAND_TYPES } from '../../types';
import { keywordName } from '../keywords';
import { isPronoun, nextIs, OWN_NAME, type Pronoun, placed, pronoun, saidOf, saying, toChoose } from '../mentions';
import { involvement } from '../recursion';
import { cardType, color, counters, fullName, mana, manaTypes, size, subtype } from '../words';
import { adjective, adjectiveChoice, worn } from './adjectives';
import { amount, extreme } from './amounts';
import { type Bound, chosenQuality, numericBound, stat } from './bounds';
import { plurals, singular, sortOf } from './nouns';
import { anyOf } from './parties';
import { place } from './places';
import { anyPlayer, player, playersOwn } from './players';
import { definite, objectsOwn } from './pronouns';

/** What follows a noun and narrows it. */

export const comparator: Phrase<Comparator> = lexicon({
  '(less|fewer) than': '<',
  'less than or equal to': '<=',
  'equal to or less than': '<=',
  'equal to': '=',
  'greater than or equal to': '>=',
  'equal to or greater than': '>=',
  'at least': '>=',
  '(greater|more) than': '>',
});

export const comparison: Phrase<Bound> = partOfSpeech(() =>
  oneOf(
    numericBound,
    phrase`${comparator} ${amount}`.as((is, than) => ({ is, than })),
    phrase`at least ${number} (greater|more) than ${amount}`.as((more, than) => ({ is: '>=', than: plus(than, more) })),
  ),
);

const took = (role: 'subject' | 'agent', pattern: ReturnType<typeof on>): Filter => ({
  kind: 'involved',
  role,
  pattern,
});

export const QUALITY: Phrase<Quality> = lexicon({
  '(a|at least one) color': 'color',
  '(a|at least one) creature type': 'creature type',
  'a card type': 'card type',
  'a permanent type': 'permanent type',
  'a land type': 'land type',
} as const);

export const DIFFERENT_CONTROLLERS: Filter = jointly(
  compare(numberOf(controllerOf(SELECTED)), '=', numberOf(SELECTED)),
);

/** "The second creature spell you cast this turn", "the first instant spell or the first sorcery spell cast this turn". */
export const nthSpell: Phrase<Filter> = partOfSpeech(() => {
  const sort = oneOf(
    cardType.map(({ word }) => ofType(word)),
    subtype.map(({ word }) => ofSubtype(word)),
    adjective,
  );
  const apart = lexicon({ 'other than ~': not(is({ kind: 'asSpell' })) }).or(all());
  return phrase`${oneOrMore(phrase`the ${ordinal} ${sort.or(all())} spell ${apart}`, 'or')} ${lexicon({ "(you|you've)": { player: YOU } }).or({})} cast this turn`.as(
    (list, by) =>
      any(
        ...list.map(
          ([n, ...filters]): Filter => ({ kind: 'nth', pattern: on('cast', { subject: each(...filters), ...by }), n }),
        ),
      ),
  );
});

/** Qualifiers with no noun inside them, so that what follows must belong to the outer noun. */
const closed: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    phrase`(that)? ${anyPlayer} ${nextIs(['controlled'])} (control|controls|controlled)`.as((who, isPast) =>
      isPast ? saying(controlledBy(who), { isPast }) : controlledBy(who),
    ),
    phrase`${anyPlayer} (own|owns)`.as(ownedBy),
    phrase`one of ${playersOwn} opponents controls`.as((of) =>
      isPronoun(of) ? controlledBy({ kind: 'opponentsOf', of }) : undefined,
    ),
    phrase`(in|from|total in) ${place}`.as((where) => where),
    phrase`(with|that has|that have) ${oneOrMore(keywordName, 'or')}`.as((names) => any(...names.map(having))),
    phrase`(with|that has) (a|an) ${keywordName} ability`.as(having),
    phrase`(without|that doesn't have|that don't have) ${oneOrMore(keywordName, 'or')}`.as((names) =>
      not(any(...names.map(having))),
    ),
    phrase`(each)? with ${oneOrMore(stat, 'or')} ${numericBound}`.as((stats, { is, than }) =>
      any(
        ...stats.map((one) =>
          withStat(stats[0] === 'base power' && one === 'toughness' ? 'base toughness' : one, is, than),
        ),
      ),
    ),
    phrase`(with|that has|that have) (a|an|one or more)? ${counters} on (it|them)`.as(withCounter),
    phrase`with total power and toughness ${numericBound}`.as(({ is, than }) =>
      withStat('total power and toughness', is, than),
    ),
    phrase`with total ${stat} ${numericBound}`.as((which, { is, than }) =>
      jointly(compare(statOf(which, SELECTED), is, than)),
    ),
    phrase`with ${numericBound} card types among them`.as(({ is, than }) =>
      jointly(compare({ kind: 'variety', what: 'card type', of: SELECTED }, is, than)),
    ),
    phrase`with mana cost ${oneOrMore(mana, 'or')}`.as((costs) =>
      any(...costs.map((is): Filter => ({ kind: 'manaCost', is }))),
    ),
    phrase`(with no|without a|without an|that doesn't have a) ${counters} on (it|them)`.as((kind) =>
      not(withCounter(kind)),
    ),
    phrase`named ${oneOf(fullName, lexicon({ '(~|@)': OWN_NAME }))}`.as((name) => ({ kind: 'named', name })),
    phrase`(that's|that are|that is) ${oneOf(adjectiveChoice, worn)}`.as((filter) => filter),
    lexicon<Filter>({
      "you don't control": not(YOURS),
      "you don't own": not(ownedBy(YOU)),
      "you control but don't own": all(YOURS, not(ownedBy(YOU))),
      'you both own and control': all(YOURS, ownedBy(YOU)),
      'on the battlefield': IN_PLAY,
      "(that aren't|that isn't|not) on the battlefield": any(...OFF_BATTLEFIELD.map(inZone)),
      'with (a counter|counters|one or more counters) on (it|them)': { kind: 'counters' },
      'with no counters on (it|them)': not({ kind: 'counters' }),
      'with a single target': status('with a single target'),
      'with (an odd mana value|odd mana values)': { kind: 'manaCost', is: 'odd' },
      'with (an even mana value|even mana values)': { kind: 'manaCost', is: 'even' },
      'with {x} in (its mana cost|their mana costs)': { kind: 'manaCost', is: 'variable' },
      'with no abilities': { kind: 'vanilla' },
      'that are instant cards , sorcery cards , and/or have an adventure': any(
        ofType('Instant'),
        ofType('Sorcery'),
        status('with an Adventure'),
      ),
      'that convoked (~|it)': took('subject', on('tap', { agent: { kind: 'asSpell' } })),
      'drawn this turn': all(marked('drawn'), status('new this turn')),
      'used to craft it': is({ kind: 'exiled' }),
      'with the same name': jointly(compare({ kind: 'inCommon', quality: 'name', of: SELECTED }, '>=', 1)),
      'exiled with (~|it)': all(inZone('exile'), is({ kind: 'exiled' })),
      "(that's|that are) one or more colors": withStat('number of colors', '>=', 1),
      'that (has|have) an adventure': status('with an Adventure'),

      'you own and control': all(YOURS, ownedBy(YOU)),
      'with (the chosen|that) name': { kind: 'chosenName' },
      'of (the chosen|that) color': ofColor(CHOSEN),
      'of (the chosen|that) (creature)? type': ofSubtype(CHOSEN),
      "that (aren't|isn't) of the chosen type": not(ofSubtype(CHOSEN)),
      'other than ~': OTHER,
      'that are enchanted or equipped': any(
        related('bearing', each(ofSubtype('Aura'))),
        related('bearing', each(ofSubtype('Equipment'))),
      ),
      'that entered this turn': status('new this turn'),

      'that (was|were) put there (from anywhere)? this turn': status('new this turn'),
      'that (was|were) put there from the battlefield this turn': took(
        'subject',
        on('arrive', {}, { from: 'battlefield' }),
      ),
      "(that's)? attacking you": related('attacking', YOU),
      "you didn't control": not(YOURS),
      'with a basic land type': any(...BASIC_LAND_TYPES.map(ofSubtype)),
      'controlled by the same opponent': all(THEIRS, jointly(compare(numberOf(controllerOf(SELECTED)), '<=', 1))),
      'controlled by the same player': jointly(compare(numberOf(controllerOf(SELECTED)), '<=', 1)),
      'controlled by different players': DIFFERENT_CONTROLLERS,

      'of the creature type of your choice': toChoose('creature type', ofSubtype(CHOSEN)),
      'of the color of your choice': toChoose('color', ofColor(CHOSEN)),
      "(that's)? attacking alone": all(
        status('attacking'),
        such(compare(numberOf(creatures(status('attacking'))), '=', 1)),
      ),
      'with (an aura|one or more auras) attached to it': related('bearing', each(ofSubtype('Aura'))),
      'with another aura attached to it': related('bearing', each(ofSubtype('Aura'), OTHER)),
      "that didn't enter this turn": not(status('new this turn')),
      'that (was|were) put there from (your|their|a) library this turn': took(
        'subject',
        on('arrive', {}, { from: 'library' }),
      ),
      'that you (cycled or discarded|discarded) this turn': took(
        'subject',
        on('arrive', { player: YOU }, { how: 'discard' }),
      ),
      'of the chosen (card|land|planeswalker) type': ofSubtype(CHOSEN),
    }),
    phrase`(that)? ${player} (don't|doesn't|didn't) control`.as((who) =>
      who.kind === 'you' ? undefined : not(controlledBy(who)),
    ),
    phrase`with ${numericBound} ${counters.or(null)} (counter|counters)? on (it|them)`.as(({ is, than }, counter) =>
      is === '>=' && than === 1
        ? undefined
        : such(compare({ kind: 'countersOn', ...(counter && { counter }), of: TESTED }, is, than)),
    ),
    phrase`with different ${lexicon({ names: 'name', powers: 'power', 'mana values': 'mana value' } as const)}`.as(
      (what) => jointly(compare(varietyOf(what, SELECTED), '=', numberOf(SELECTED))),
    ),
    phrase`that ${lexicon({ '(was|were)': true, "(wasn't|weren't)": false })} cast ${lexicon<{ from?: Zone }>({ "from its owner's hand": { from: 'hand' }, 'from a graveyard': { from: 'graveyard' }, 'from exile': { from: 'exile' } }).or({})}`.as(
      (isSo, origin) => (isSo ? { kind: 'wasCast', ...origin } : not({ kind: 'wasCast', ...origin })),
    ),
    phrase`that share ${QUALITY}`.as((quality) =>
      jointly(compare({ kind: 'inCommon', quality, of: SELECTED }, '>=', 1)),
    ),
    phrase`with base power and toughness ${size}`.as(([power, toughness]) =>
      all(withStat('base power', '=', power), withStat('base toughness', '=', toughness)),
    ),
    phrase`with ${stat} ${series(number, 'or')}`.as((which, values) =>
      any(...values.map((value) => withStat(which, '=', value))),
    ),
    phrase`(that's|that are) exactly ${number} colors`.as((count) => withStat('number of colors', '=', count)),
    phrase`that's both ${color} and ${color}`.as((...both) => all(...both.map(ofColor))),
    phrase`that is ${adjective} or could produce ${manaTypes}`.as((sort, types) =>
      any(sort, { kind: 'couldProduce', mana: types }),
    ),
    phrase`that's ${nthSpell}`.as((filter) => filter),
    phrase`that could produce ${manaTypes}`.as((types) => ({ kind: 'couldProduce', mana: types })),
    phrase`(not|that isn't|that aren't) named ${oneOf(fullName, lexicon({ '(~|@)': OWN_NAME }))}`.as((name) =>
      not({ kind: 'named', name }),
    ),
    phrase`(that isn't|that aren't|that's not) ${oneOf(adjectiveChoice, worn)}`.as(not),
    phrase`that ${involvement} this turn`.as((filter) => filter),
    phrase`dealt damage by ${definite} (this turn)?`.as((agent) => took('subject', on('damage', { agent }))),
    phrase`${lexicon({ with: true, without: false })} ${chosenQuality}`.as((isSo, filter) =>
      isSo ? filter : not(filter),
    ),
  ),
);

/** "With lesser power" leaves out "than it". */
const compared = (is: Comparator): Pronoun => pronoun({ of: 'object', compared: is });

const open: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    phrase`(each)? with ${oneOrMore(stat, 'or')} ${comparator} ${amount}`.as((stats, is, than) =>
      any(...stats.map((one) => withStat(one, is, than))),
    ),
    phrase`with ${placed(lexicon({ greater: compared('>'), lesser: compared('<'), 'equal or lesser': compared('<='), 'equal or greater': compared('>='), 'the same': compared('=') }))} ${oneOf(stat, lexicon({ 'total power and toughness': 'total power and toughness' } as const))}`.as(
      (it, which) => withStat(which, it.sense.compared ?? '=', statOf(which, it)),
    ),
    phrase`with ${extreme}`.as((most) => withStat(most.stat, '=', most)),
    phrase`(that's)? attacking ${player}`.as((ref) => (ref.kind === 'you' ? undefined : related('attacking', ref))),
    phrase`that are ${plurals}`.as(sortOf),
    phrase`other than (a|an) ${singular}`.as((one) => not(sortOf(one))),
    phrase`(other than|except for|, except for|that aren't) ${plurals}`.as((one) => not(sortOf(one))),
    phrase`(that's|that are)? attached to ${anyOf}`.as((ref) => ({ kind: 'attachedTo', ref })),
    phrase`(that's)? blocking ${oneOf(
      definite,
      anyOf.map((ref) => (ref.kind === 'target' ? ref : undefined)),
    )}`.as((ref) => related('blocking', ref)),
    phrase`blocked by ${definite}`.as((ref) => related('blockedBy', ref)),
    phrase`blocking or blocked by ${definite}`.as((ref) => any(related('blocking', ref), related('blockedBy', ref))),
    phrase`that (targets|target) (one or more)? ${anyOf}`.as((ref) => related('targeting', ref)),
    phrase`that targets only ${oneOf(
      definite,
      phrase`a single ${singular}`.as(({ filter }) => each(filter)),
    )}`.as((ref) => all(status('with only one thing targeted'), related('targeting', ref))),
    phrase`that (shares|share) ${QUALITY} with ${anyOf}`.as((quality, ref) => ({ kind: 'shares', quality, with: ref })),
    phrase`${lexicon({ '(with|that has)': true, "that doesn't have": false })} the same ${lexicon({ name: 'name', 'mana value': 'mana value' } as const)} as ${anyOf}`.as(
      (isSo, quality, ref) => {
        const filter: Filter = { kind: 'shares', quality, with: ref };
        // "Another" would be other than what is being tested.
        return ref.kind === 'each' && (!namesZone(ref.filter) || (mentions(ref, 'is') && !mentions(ref, 'exiled')))
          ? undefined
          : isSo
            ? filter
            : not(filter);
      },
    ),
    phrase`other than ${definite}`.as((ref) => (ref.kind === 'self' ? undefined : not(is(ref)))),
    phrase`(that's|that is) ${oneOrMore(phrase`(a|an) ${singular}`.as(sortOf), 'or')}`.as((sorts) => any(...sorts)),
    phrase`(that isn't|that's not) (a|an) ${singular}`.as((one) => not(sortOf(one))),
    phrase`that (doesn't|don't) share ${QUALITY} with ${anyOf}`.as((quality, ref) =>
      not({ kind: 'shares', quality, with: ref }),
    ),
    phrase`with ${objectsOwn} ${stat}`.as((of, which) => withStat(which, '=', statOf(which, of))),
    phrase`with ${lexicon({ greater: '>', lesser: '<' } as const)} ${stat} than ${definite}`.as((is, which, of) =>
      withStat(which, is, statOf(which, of)),
    ),
    phrase`(that's|that are) enchanted by ${anyOf}`.as((ref) => related('bearing', ref)),
    phrase`${definite} ('s|is) blocking`.as((ref) => related('blockedBy', ref)),
    phrase`dealt damage this turn by ${anyOf}`.as((agent) => took('subject', on('damage', { agent }))),
  ),
);

export const qualifiers: Phrase<Filter[]> = partOfSpeech(() =>
  phrase`${closed.many()} ${open.or(null)} ${phrase`from ${place}`.as((where) => where).or(null)}`.as(
    (first, last, where) =>
      // What "you controlled that dealt damage" may have gone, and a noun finds only what is there.
      (!last && where) || (first.some((one) => saidOf(one).isPast) && mentions(first, 'involved'))
        ? undefined
        : [...first, ...(last ? [last] : []), ...(where ? [where] : [])],
  ),
);
