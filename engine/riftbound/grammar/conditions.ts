import { OPPONENTS, SELF, THAT_MUCH, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, ordinal, phrase } from '../../core/reader/phrases';
import {
  all,
  and,
  any,
  at,
  BATTLEFIELDS,
  bound,
  compare,
  controlledBy,
  DID,
  dies,
  each,
  exists,
  GEAR,
  HERE,
  happened,
  matching,
  not,
  PAID,
  SPELL,
  state,
  statOf,
  tally,
  UNIT,
  unless,
  YOURS,
  zone,
} from '../language/builders';
import type { Condition, Filter, Pattern, Ref } from '../language/dialect';
import { partsOf } from '../language/inspection';
import { RUNE_DECK } from '../play/rune-pool';
import { amount, counting, followingTags, tagList, tagsAmong } from './amounts';
import { isOnlyRunes } from './inspection';
import { attribute, nominal, OTHER_THAN, playedFrom, quality, something } from './nouns';
import { battlefieldNoun, locative, place } from './places';
import { anyPlayer, whose } from './players';
import { doneThisWay, IT, mention, pronoun, THEM, THIS } from './pronouns';
import { anyOf, group } from './things';
import { comparedTo, energy, phase, power, type Quantity, quantity, times } from './words';

const AT_LEAST_ONE: Quantity = { is: '>=', than: 1 };

/** "two or more gear", "another Mech", "a battlefield". */
const quantified: Phrase<readonly [Quantity, Filter]> = partOfSpeech(() =>
  oneOf<readonly [Quantity, Filter]>(
    phrase`${quantity} ${nominal}`.as((howMany, { filter }) => (isOnlyRunes(filter) ? undefined : [howMany, filter])),
    phrase`${quantity} ${battlefieldNoun}`.as((howMany, filter) => [howMany, filter]),
    phrase`another ${nominal}`.as(({ filter }) => [AT_LEAST_ONE, all(OTHER_THAN, filter)]),
    something.map((filter) => [AT_LEAST_ONE, filter]),
  ),
);

function numbering([{ is: comparator, than }, filter]: readonly [Quantity, Filter], owner?: Ref): Condition {
  const isOwned = partsOf(filter).some(({ kind }) => kind === 'ownedBy');
  return compare(counting(owner && !isOwned ? all(controlledBy(owner), filter) : filter), comparator, than);
}

const possession: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${anyPlayer} (control|controls|have|has) ${oneOrMore(quantified, 'and')}`.as((player, wanted) => {
      // Several opponents' objects could not be counted together.
      if (player !== YOU && wanted.some(([{ is: comparator, than }]) => comparator !== '>=' || than !== 1))
        return undefined;
      return wanted.map((one) => numbering(one, player)).reduce(and);
    }),
    phrase`you (control|have) ${quantity} runes`.as(({ is: comparator, than }) =>
      compare(tally('runes'), comparator, than),
    ),
    phrase`you have ${quantity} XP`.as(({ is: comparator, than }) => compare(tally('xp'), comparator, than)),
    phrase`there (is|are|'s) ${quantified}`.as((wanted) => numbering(wanted)),
    phrase`(a|an) ${nominal} is alone ${locative}`.as(({ filter }, location) =>
      exists(filter, state('alone'), location),
    ),
    phrase`${group} have total Might ${quantity}`.as((filter, { is: comparator, than }) =>
      compare(statOf('might', each(filter)), comparator, than),
    ),
    phrase`${group} have ${oneOf<Quantity | null>(quantity, lexicon({ all: null }))} ${followingTags} among them — ${tagList}`.as(
      (filter, howMany, _, tags) => compare(tagsAmong(filter, tags), howMany?.is ?? '=', howMany?.than ?? tags.length),
    ),
    phrase`${whose} score is ${lexicon({ not: '<' }).or('>=' as const)} within ${number} points of the Victory Score`.as(
      (player, comparator, gap) =>
        compare(tally('points', player), comparator, { kind: 'sum', of: [{ kind: 'victoryScore' }, -gap] }),
    ),
    phrase`there are ${number} ${nominal}`.as((than, { filter }) => numbering([{ is: '>=', than }, filter])),
    lexicon({
      'you control fewer runes than an opponent': compare(tally('runes'), '<', tally('runes', OPPONENTS)),
      'your Rune Deck is empty': compare(tally('runes'), '>=', RUNE_DECK),
      'you control this battlefield': matching(pronoun('this battlefield'), YOURS),
    }),
  ),
);

const subjectIs = lexicon<Ref>({
  "(I'm|I am|I was)": SELF,
  "(it's|it is|it was) (already)?": IT,
  'this is': THIS,
});

const description: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${subjectIs} ${quality}`.as(matching),
    phrase`${subjectIs} not ${quality}`.as((ref, filter) => matching(ref, not(filter))),
    phrase`${subjectIs} ${quality} alone`.as((ref, filter) => matching(ref, filter, state('alone'))),
    phrase`${mention} (has|had|have) ${attribute}`.as(matching),
    phrase`at least one of them has ${attribute}`.as((filter) => ({ kind: 'some', ref: THEM, filter })),
    phrase`you revealed (a|an) ${nominal}`.as(({ filter }) => matching(pronoun('that card'), filter)),
    phrase`I'm at a battlefield with ${quantified}`.as(([howMany, filter]) =>
      and(matching(SELF, at(BATTLEFIELDS)), numbering([howMany, all(filter, at(HERE))])),
    ),
    phrase`I'm attacking with ${quantified}`.as(([howMany, filter]) =>
      and(matching(SELF, state('attacking')), numbering([howMany, all(filter, state('attacking'))])),
    ),
    phrase`${subjectIs} the only unit you control there`.as((ref) => matching(ref, YOURS, state('alone'))),
    phrase`you played ${mention} ${playedFrom}`.as(matching),
    phrase`${subjectIs} played ${playedFrom}`.as(matching),
    phrase`I'm Empowered ${times}`.as((least) => compare(statOf('empowered', SELF), '>=', least)),
    phrase`${amount} is ${comparedTo} ${amount}`.as(compare),
    lexicon({
      'I died alone': matching(SELF, state('alone')),
      "I didn't die alone": matching(SELF, not(state('alone'))),
    }),
  ),
);

/** "first or second turn": whether a player is taking one of those. */
export const numberedTurns: Phrase<(player: Ref) => Condition> = phrase`${oneOrMore(ordinal, 'or')} (turn|turns)`.as(
  (turns) => (players) =>
    and({ kind: 'turnOf', players }, { kind: 'or', of: turns.map((n) => compare(tally('turns', players), '=', n)) }),
);

const moment: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${whose} turn`.as((players) => ({ kind: 'turnOf', players })),
    phrase`your ${numberedTurns}`.as((isTurn) => isTurn(YOU)),
    phrase`${whose} ${phase}`.as((players, name) => and({ kind: 'turnOf', players }, { kind: 'during', phase: name })),
    lexicon({
      '(a showdown|showdowns)': { kind: 'showdown' },
      'showdowns here': { kind: 'showdown', at: HERE },
      combat: { kind: 'showdown', combat: true },
    }),
  ),
);

/** "on your turn", "during a showdown". */
export const during: Phrase<Condition> = partOfSpeech(() => phrase`(on|during) ${moment}`.as((when) => when));

const byYou = (what: Pattern['what'], subject?: Ref): Pattern => ({ what, subject, player: YOU });

/** Things that have happened, without the words "this turn". */
const pastEvent: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`you've played ${oneOrMore(anyOf, 'and')}`.as((cards) =>
      cards.map((card) => happened(byYou({ kind: 'finalize' }, card))).reduce(and),
    ),
    phrase`you've played ${anyOf} to ${place}`.as((card, to) => happened(byYou({ kind: 'finalize', at: to }, card))),
    phrase`an opponent has played ${anyOf}`.as((subject) =>
      happened({ what: { kind: 'finalize' }, subject, player: OPPONENTS }),
    ),
    phrase`you've discarded ${anyOf}`.as((card) => happened(byYou({ kind: 'changeZone', how: 'discard' }, card))),
    phrase`you've chosen ${anyOf}`.as((subject) => happened(byYou({ kind: 'choose' }, subject))),
    phrase`${anyOf} (has)? died`.as((subject) => happened(dies(subject))),
    phrase`${anyOf} died during your ${phase}`.as((subject, name) =>
      and(
        { kind: 'turnOf', players: YOU },
        happened({ what: { kind: 'changeZone', how: 'kill', during: name }, subject }),
      ),
    ),
    phrase`I have moved ${times.or(1)}`.as((least) => happened({ what: { kind: 'move' }, subject: SELF }, least)),
    phrase`you've spent ${energy} or more to play a spell`.as((than) =>
      happened(byYou({ kind: 'finalize', size: { is: '>=', than } }, each(SPELL))),
    ),
    phrase`you've spent at least ${power}`.as((least) =>
      compare({ kind: 'totalThisTurn', pattern: { what: { kind: 'payPower' }, subject: YOU } }, '>=', least),
    ),
    lexicon({
      "you've (gained|scored) a point": happened({ what: { kind: 'gainPoint' }, subject: YOU }),
      "you've gained XP": happened({ what: { kind: 'gainXp' }, subject: YOU }),
      "I haven't been dealt damage": unless(happened({ what: { kind: 'damage' }, subject: SELF })),
      "I didn't conquer": unless(happened({ what: { kind: 'score', how: 'conquer', with: SELF } })),
    }),
  ),
);

const chooser = lexicon({ spells: SPELL, 'unit abilities': UNIT, 'gear abilities': GEAR });

const singleCondition: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    possession,
    description,
    phrase`it's ${moment}`.as((when) => when),
    phrase`it's not ${moment}`.as(unless),
    phrase`you've chosen ${group} ${times} this turn with ${oneOrMore(chooser, 'or')}`.as((filter, least, sources) =>
      happened({ ...byYou({ kind: 'choose' }, each(filter, zone('board'))), agent: each(any(...sources)) }, least),
    ),
    phrase`${pastEvent} this turn`.as((fact) => fact),
    phrase`you spent ${energy} or more`.as((least) => compare(THAT_MUCH, '>=', least)),
    phrase`you assigned ${quantity} excess damage (to enemy units)?`.as(({ is: comparator, than }) =>
      compare({ kind: 'excessDamage' }, comparator, than),
    ),
    phrase`you choose ${anyOf}`.as((ref) => matching(SELF, { kind: 'chooses', ref })),
    phrase`you couldn't channel ${number} (rune|runes) this way`.map(() => unless(doneThisWay('channel'))),
    phrase`you showed off (a|an)? ${nominal.or(undefined)}`.as((noun) => ({
      kind: 'some',
      ref: bound('shown'),
      filter: noun?.filter ?? all(),
    })),
    lexicon({
      '(you|they) do': DID,
      "(you|they) (don't|can't)": unless(DID),
      'it was buffed this way': doneThisWay('buff'),
      'you paid (additional|the additional|my additional|the) cost': PAID,
    }),
  ),
);

export const condition: Phrase<Condition> = partOfSpeech(() =>
  oneOf(singleCondition, phrase`${singleCondition} and ${singleCondition}`.as(and)),
);
