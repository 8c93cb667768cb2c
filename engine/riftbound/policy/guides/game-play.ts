import {
  ask,
  circumstance,
  fix,
  type Guide,
  infraction,
  noInfraction,
  opponentToo,
  type Part,
  PLAY_ON,
  partialFix,
  say,
  weigh,
} from '../../../core/guide';
import { fullRewind, opponentChooses, rewind, SHUFFLE_IN, SIMPLE_REWIND } from './rewinding';

/** TR 702, of 2026-07-16. With several opponents, `{opponent}` is the next in turn order. */

const GENERAL = infraction('general-error');
const UNNOTICED = ask('unnoticed', 'Did {opponent} let it pass without calling a judge?', [
  opponentToo('failure-to-maintain-game-state'),
]);
const HELPED = weigh(
  'helped',
  'Did the mistake help {player}?',
  ['Look at the game as it stood: near Burn Out, for one, a missed draw helps.'],
  [circumstance('The mistake helped')],
);
const withinACycle = (also: string, so: Guide): Part =>
  ask('in time', `Has no more than one full round of turns passed${also}?`, so, [PLAY_ON]);

export const GAME_PLAY_REMEDIES: Readonly<Record<string, Guide>> = {
  'missed-trigger': [
    ask('shown', 'Is this a further error about a trigger, after the point at which it was first missed or shown?', [
      GENERAL,
    ]),
    ask(
      'passed',
      'Did play pass the point where it first needed a choice or visibly mattered, with no sign from {player}? An opponent’s hurrying on does not count.',
      [],
      [noInfraction('The trigger has not been missed, and resolves as usual.', 'TR 702.2')],
    ),
    say('That trigger was missed. It still counts as having triggered.'),
    ask(
      'too old',
      'Was it missed in an earlier turn?',
      [PLAY_ON],
      [opponentChooses('The trigger resolves now, or stays missed.', 'The trigger resolves now, or stays missed.')],
    ),
    weigh(
      'detrimental',
      'Was it mandatory, and did missing it help {player}?',
      ['A trigger that says “may” is never upgraded.'],
      [circumstance('It was mandatory')],
    ),
  ],
  'forgetting-to-score-a-point': [
    ask('from a card', 'Was the point to come from a card’s trigger, and not from conquering or holding?', [
      infraction('missed-trigger'),
    ]),
    say('A point was not marked. Both players keep track of the score.'),
    withinACycle(', and can the right score be worked out', [partialFix('Raise {player}’s score to the right total.')]),
    UNNOTICED,
  ],
  'forgetting-to-draw-cards': [
    say('A draw was missed.'),
    withinACycle(', and can the missed draws be worked out', [partialFix('{player} draws the missing cards.')]),
    HELPED,
    UNNOTICED,
  ],
  'looking-at-extra-cards': [
    ask(
      'joined',
      'Did the extra card touch the cards that were being looked at?',
      [],
      [infraction('looking-at-secret-information')],
    ),
    say('{player} looked at more cards than they should have.'),
    ask(
      'still looking',
      'Was it caught while they were looking at the cards?',
      [
        ask('moved on', 'Has one of the cards already joined another group, such as the hand?', [
          opponentChooses(
            'From that group, as many cards are picked to go back among those being looked at.',
            'From that group, as many cards go back among those being looked at.',
          ),
        ]),
        opponentChooses(
          `{opponent} looks at the cards, and picks the extra ones to be shuffled ${SHUFFLE_IN}.`,
          `The extra cards are taken, and shuffled ${SHUFFLE_IN}.`,
        ),
      ],
      [PLAY_ON],
    ),
  ],
  'channeling-too-many-runes': [
    say('{player} channeled more runes than were due.'),
    ask(
      'spent',
      'Have the extra runes been used to pay for anything?',
      [rewind([GENERAL]), fix('Shuffle any extra rune that is still out into the rune deck.')],
      [
        withinACycle('', [
          partialFix('Shuffle the extra runes into the rune deck. If they cannot be told apart, take them at random.'),
        ]),
      ],
    ),
    UNNOTICED,
  ],
  'channeling-too-few-runes': [
    say('{player} channeled fewer runes than were due.'),
    withinACycle('', [partialFix('{player} may channel the missing runes.')]),
    HELPED,
    UNNOTICED,
  ],
  'overpayment-for-cost': [
    ask('changed something', 'Did the extra payment change what happened?', [GENERAL]),
    say('{player} paid more than the cost.'),
    ask(
      'same turn',
      'Is it still the same turn?',
      [partialFix('The extra energy or power is floating in {player}’s pool.')],
      [PLAY_ON],
    ),
    HELPED,
    UNNOTICED,
  ],
  'mispayment-for-cost': [
    say('That cost was not paid correctly.'),
    ask(
      'simple',
      'Was the error the last action, or is it still under way?',
      [SIMPLE_REWIND],
      [
        ask(
          'recycled',
          'Were runes recycled that should not have been?',
          [fullRewind([PLAY_ON])],
          [ask('can pay', 'Can the right cost still be paid?', [partialFix('Correct the payment.')], [PLAY_ON])],
        ),
      ],
    ),
    UNNOTICED,
  ],
  'looking-at-secret-information': [
    ask('shown by another', 'Did {player} see it only through an opponent’s mistake?', [
      noInfraction('Nobody is penalised for an opponent’s error. Start again with that opponent.', 'TR 702.10.a'),
    ]),
    say('{player} saw a card that nobody may see.'),
    ask(
      'can shuffle',
      'Can the cards be shuffled back into where they came from?',
      [partialFix(`Shuffle them ${SHUFFLE_IN}.`)],
      [partialFix('Show them to every player, and go on.')],
    ),
  ],
  'looking-at-opponent-private-information': [
    ask('shown by another', 'Did {player} see it only through an opponent’s mistake?', [
      noInfraction('Nobody is penalised for an opponent’s error.', 'TR 702.11.a'),
    ]),
    say('{player} saw something that only {opponent} may see.'),
    opponentChooses(
      'The cards that were seen are shuffled back into where they came from, or play goes on as it is.',
      'The cards that were seen are shuffled back into where they came from, or play goes on as it is.',
    ),
  ],
  'drawing-extra-cards': [
    say('{player} drew more cards than were due. That is one error, and not also Looking at Extra Cards.'),
    ask(
      'joined',
      'Have the extra cards joined the hand?',
      [
        ask(
          'before the game',
          'Is it the opening hand, before any mulligan?',
          [partialFix(`Shuffle the extra cards ${SHUFFLE_IN}.`)],
          [
            opponentChooses(
              `{opponent} looks at the hand, and picks that many cards to be shuffled ${SHUFFLE_IN}.`,
              `That many cards are taken from the hand, and shuffled ${SHUFFLE_IN}.`,
            ),
            UNNOTICED,
          ],
        ),
      ],
      [partialFix(`Shuffle the extra cards ${SHUFFLE_IN}.`)],
    ),
  ],
  'facedown-card-error': [
    say('That card could not be put facedown.'),
    ask(
      'at once',
      'Did {player} catch it at once, before any other action?',
      [partialFix('Return the card to the zone that it came from.')],
      [
        ask(
          'zone grew',
          'Has the zone that it came from gained a card since?',
          [circumstance('The zone that it came from')],
          [
            ask(
              'has legal card',
              'Does that zone hold a card that could legally be facedown there?',
              [partialFix('Return the card, and put a legal one from that zone in its place.', 'chance')],
              [circumstance('No legal card')],
            ),
          ],
        ),
      ],
    ),
  ],
  'mulligan-procedure-error': [
    say('The mulligan was not taken correctly.'),
    ask(
      'before the game',
      'Is play yet to begin?',
      [
        ask(
          'too many',
          'Were more than 2 cards recycled and replaced?',
          [
            opponentChooses(
              '{opponent} looks at the hand, and may pick up to as many cards as were extra, to be recycled and replaced.',
              'As many cards as were extra are taken from the hand, to be recycled and replaced.',
            ),
          ],
          [fix('The rules give no remedy for this. Put the procedure right if you can.', 'judge')],
        ),
      ],
      [PLAY_ON],
    ),
  ],
  'forgetting-to-ready-during-the-awaken-phase': [
    say('Something was not readied at the start of the turn.'),
    ask(
      'same turn',
      'Is it still the same turn?',
      [partialFix('Ready all that should have been readied. Nothing triggers from it.')],
      [PLAY_ON],
    ),
    HELPED,
    UNNOTICED,
  ],
  'general-error': [say('A game rule was broken.'), rewind([PLAY_ON]), UNNOTICED],
  'failure-to-maintain-game-state': [
    ask('only a trigger', 'Was it only an opponent’s trigger that was not pointed out?', [
      noInfraction('Nobody need point out an opponent’s trigger.', 'TR 506'),
    ]),
    say('Both players look after the game, and the score too. Call a judge as soon as you see an error.'),
    fix('The game is put right under the opponent’s own error.'),
  ],
};
