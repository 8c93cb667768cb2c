import { SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import { castingCost } from '../../keywords/parts';
import { allow, asLongAs, cant, replace, ruleEffect, workingIn } from '../../language/abilities';
import { pay } from '../../language/actions';
import type { Ability } from '../../language/dialect';
import { on } from '../../language/patterns';
import { each, THEIRS, untrue } from '../../language/phrases';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { costs } from '../verbs/costs';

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
        ruleEffect({ kind: 'pregame', about: 'opening hand' }),
      ],
      '(~ can be your commander|friends forever|choose a background)': [
        ruleEffect({ kind: 'pregame', about: 'commander' }),
      ],
      'a deck can have any number of cards named (~|@)': [
        ruleEffect({ kind: 'pregame', about: 'any number of copies' }),
      ],
    }),
  ),
);
