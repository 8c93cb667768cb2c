import { OTHER, SELF, YOU } from '../../../core/language/builders';
import type { Comparator } from '../../../core/language/phrases';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter } from '../../language/dialect';
import { on } from '../../language/patterns';
import {
  all,
  any,
  CHOSEN,
  compare,
  controlledBy,
  each,
  having,
  IN_PLAY,
  inZone,
  is,
  jointly,
  not,
  OFF_BATTLEFIELD,
  ofColor,
  ofSubtype,
  ownedBy,
  related,
  SELECTED,
  statOf,
  status,
  withCounter,
  withStat,
  YOURS,
} from '../../language/phrases';
import { keywordName } from '../keywords';
import { OWN_NAME, type Pronoun, placed, pronoun } from '../mentions';
import { counters, mana, properName } from '../words';
import { adjectiveChoice, worn } from './adjectives';
import { amount, extreme } from './amounts';
import { type Bound, numericBound, stat } from './bounds';
import { plurals, singular, sortOf } from './nouns';
import { anyOf } from './objects';
import { place } from './places';
import { player } from './players';
import { definite } from './pronouns';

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
  ),
);

const took = (role: 'subject' | 'agent', pattern: ReturnType<typeof on>): Filter => ({
  kind: 'involved',
  role,
  pattern,
});

/** Qualifiers with no noun inside them, so that what follows must belong to the outer noun. */
const closed: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    phrase`${player} (control|controls)`.as(controlledBy),
    phrase`${player} (own|owns)`.as(ownedBy),
    phrase`(in|from) ${place}`.as((where) => where),
    phrase`with ${oneOrMore(keywordName, 'or')}`.as((names) => any(...names.map(having))),
    phrase`without ${oneOrMore(keywordName, 'or')}`.as((names) => not(any(...names.map(having)))),
    phrase`with ${oneOrMore(stat, 'or')} ${numericBound}`.as((stats, { is, than }) =>
      any(...stats.map((one) => withStat(one, is, than))),
    ),
    phrase`with (a|an|one or more)? ${counters} on (it|them)`.as(withCounter),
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
    phrase`(with no|without a|without an) ${counters} on (it|them)`.as((kind) => not(withCounter(kind))),
    phrase`named ${oneOf(properName, lexicon({ '(~|@)': OWN_NAME }))}`.as((name) => ({ kind: 'named', name })),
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
      'exiled with (~|it)': all(inZone('exile'), is({ kind: 'exiled' })),
      "(that's|that are) one or more colors": withStat('number of colors', '>=', 1),
      'that (has|have) an adventure': status('with an Adventure'),
      "that wasn't cast from its owner's hand": not({ kind: 'wasCast', from: 'hand' }),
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
      'that attacked this turn': took('agent', on('attack')),
      "that didn't attack this turn": not(took('agent', on('attack'))),
      'that blocked this turn': took('agent', on('blocks')),
      'that dealt damage this turn': took('agent', on('damage')),
      'that (was|were) dealt damage this turn': took('subject', on('damage')),
      'dealt damage by ~ (this turn)?': took('subject', on('damage', { agent: SELF })),
      'that (was|were) put there (from anywhere)? this turn': status('new this turn'),
      'that (was|were) put there from the battlefield this turn': took(
        'subject',
        on('arrive', {}, { from: 'battlefield' }),
      ),
      "(that's)? attacking you": related('attacking', YOU),
    }),
  ),
);

const QUALITY = lexicon({
  '(a|at least one) color': 'color',
  '(a|at least one) creature type': 'creature type',
  'a card type': 'card type',
} as const);

/** "With lesser power" leaves out "than it". */
const compared = (is: Comparator): Pronoun => pronoun({ of: 'object', compared: is });

const open: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    phrase`with ${stat} ${comparator} ${amount}`.as(withStat),
    phrase`with ${placed(lexicon({ greater: compared('>'), lesser: compared('<') }))} ${stat}`.as((it, which) =>
      withStat(which, it.sense.compared ?? '=', statOf(which, it)),
    ),
    phrase`with ${extreme}`.as((most) => withStat(most.stat, '=', most)),
    phrase`(that's)? attacking ${player}`.as((ref) => (ref.kind === 'you' ? undefined : related('attacking', ref))),
    phrase`that are ${plurals}`.as(sortOf),
    phrase`other than (a|an) ${singular}`.as((one) => not(sortOf(one))),
    phrase`other than ${plurals}`.as((one) => not(sortOf(one))),
    phrase`attached to ${anyOf}`.as((ref) => ({ kind: 'attachedTo', ref })),
    phrase`(that's)? blocking ${definite}`.as((ref) => related('blocking', ref)),
    phrase`blocked by ${definite}`.as((ref) => related('blockedBy', ref)),
    phrase`blocking or blocked by ${definite}`.as((ref) => any(related('blocking', ref), related('blockedBy', ref))),
    phrase`that (targets|target) ${anyOf}`.as((ref) => related('targeting', ref)),
    phrase`that targets only ${oneOf(
      definite,
      phrase`a single ${singular}`.as(({ filter }) => each(filter)),
    )}`.as((ref) => all(status('with only one thing targeted'), related('targeting', ref))),
    phrase`that (shares|share) ${QUALITY} with ${anyOf}`.as((quality, ref) => ({ kind: 'shares', quality, with: ref })),
    phrase`with the same name as ${definite}`.as((ref) => ({ kind: 'shares', quality: 'name', with: ref })),
    phrase`other than ${definite}`.as((ref) => (ref.kind === 'self' ? undefined : not(is(ref)))),
    phrase`(that's|that is) (a|an) ${singular}`.as(sortOf),
    phrase`(that isn't|that's not) (a|an) ${singular}`.as((one) => not(sortOf(one))),
  ),
);

export const qualifiers: Phrase<Filter[]> = partOfSpeech(() =>
  phrase`${closed.many()} ${open.or(null)} ${phrase`from ${place}`.as((where) => where).or(null)}`.as(
    (first, last, where) =>
      !last && where ? undefined : [...first, ...(last ? [last] : []), ...(where ? [where] : [])],
  ),
);
