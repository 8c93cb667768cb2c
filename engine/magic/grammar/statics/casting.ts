import { SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { castingCost } from '../../keywords/parts';
import { allow, asLongAs, cant, replace, ruleEffect, workingIn } from '../../language/abilities';
import type { Ability, Amount } from '../../language/dialect';
import { pay } from '../../language/instructions';
import { on } from '../../language/patterns';
import { and, chosen, compare, each, happened, THEIRS, untrue, ZONES } from '../../language/phrases';
import { COLOR_SYMBOLS } from '../../mana';
import { condition } from '../conditions/conditions';
import { earlyTurns, period } from '../conditions/periods';
import { amount } from '../nouns/amounts';
import { singular } from '../nouns/nouns';
import { anyOf } from '../recursion';
import { costs } from '../verbs/costs';
import { color, mana } from '../words';

/** How the card itself is cast, and what it does before the game. */

/** How the card itself is cast. */
export const casting: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`as an additional cost to cast ~ , ${costs}`.as((list) => [castingCost('additional', 'required', list)]),
    phrase`as an additional cost to cast ~ , you may ${costs}`.as((list) => [
      castingCost('additional', 'optional', list),
    ]),
    phrase`you may ${costs} rather than pay ~'s mana cost`.as((list) => [
      castingCost('alternative', 'alternative', list),
    ]),
    phrase`you may cast ~ from ${oneOrMore(
      phrase`(from)? ${lexicon({ 'your graveyard': 'graveyard', exile: 'exile' } as const)}`.as((zone) => zone),
      'or',
    )}`.as((zones) => (zones.length > 1 ? [workingIn(zones, allow('play', SELF))] : undefined)),
    phrase`as an additional cost to cast ~ , you may ${costs} . ~ costs ${mana} less to cast for each ${singular} (exiled|sacrificed|discarded|tapped) this way`.map(
      ([[cost, ...others], symbols]) => {
        if (!cost || others.length > 0 || !('what' in cost) || cost.what.kind !== 'chosen' || cost.what.max !== null)
          return undefined;
        const amount: Amount = { kind: 'timesPaid', cost: 'additional' };
        return [
          castingCost('additional', 'repeatable', [{ ...cost, what: chosen(cost.what.among) }]),
          ruleEffect({ kind: 'costs', pattern: on('cast', { subject: SELF }), mana: symbols, amount, less: true }),
        ];
      },
    ),
    phrase`cast ~ ${oneOrMore(
      phrase`only ${oneOf(
        period,
        phrase`if ${condition}`.as((test) => test),
      )}`.as((test) => test),
      'and',
    )}`.as((tests) => [asLongAs(untrue(and(...tests)), cant(on('cast', { subject: SELF })))]),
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
        ruleEffect({ kind: 'pregame', about: 'opening hand' }),
      ],
      "(~ can be your commander|friends forever|choose a background|doctor's companion|partner — friends forever|partner — character select|partner — survivors|partner — father & son)":
        [ruleEffect({ kind: 'pregame', about: 'commander' })],
      'a deck can have any number of cards named (~|@)': [
        workingIn(ZONES, ruleEffect({ kind: 'pregame', about: 'copies' })),
      ],
    }),
    phrase`a deck can have up to ${number} cards named (~|@)`.as((most) => [
      workingIn(ZONES, ruleEffect({ kind: 'pregame', about: 'copies', most })),
    ]),
    phrase`rather than pay ~'s mana cost , you may ${costs}`.as((list) => [
      castingCost('alternative', 'alternative', list),
    ]),
    phrase`you may cast ~ as though it had flash if you pay ${mana} more to cast it`.as((symbols) => [
      castingCost('additional', 'optional', [pay(symbols)], { timing: 'instant' }),
    ]),
    phrase`you can't cast ~ during ${earlyTurns}`.as((test) => [cant(on('cast', { subject: SELF }, { while: test }))]),
    phrase`spend only ${color} mana on x`.as((one) => [
      castingCost('additional', 'required', [], { xMana: COLOR_SYMBOLS[one] }),
    ]),
    phrase`you can't choose ${anyOf} as ~'s target as you cast it`.as((subject) => [
      workingIn(
        ['stack'],
        cant(on('target', { agent: SELF, subject }, { while: untrue(happened(on('cast', { subject: SELF }))) })),
      ),
    ]),
    phrase`you may pay ${mana} to cast ~`.as((symbols) => [castingCost('alternative', 'alternative', [pay(symbols)])]),
    phrase`x can't be 0`.as(() => [
      cant(on('cast', { subject: SELF }, { while: compare({ kind: 'xOf', of: SELF }, '=', 0) })),
    ]),
    phrase`x can't be greater than ${amount}`.as((most) => [
      cant(on('cast', { subject: SELF }, { while: compare({ kind: 'xOf', of: SELF }, '>', most) })),
    ]),
  ),
);
