import {
  ask,
  circumstance,
  fix,
  type Guide,
  INTENT,
  infraction,
  noInfraction,
  PLAY_ON,
  partialFix,
  say,
  weigh,
} from '../../../core/guide';
import { RANDOM_PART } from './backing-up';

/** Judging at Regular, of 2020-09-25. It names no infractions, so its fixes go under the guide's nearest. */

const PERSISTED = ask('persisted', 'Has it gone on after reminders, and after you warned of a Game Loss?', [
  circumstance('It went on'),
]);
const AGREED = fix('If this does not suit, you may suggest another fix, which both players must accept.', 'judge');

const mistake = (...guide: Guide): Guide => [
  say('That is an easy mistake to make. Here is how we fix it.'),
  ...guide,
  AGREED,
  PERSISTED,
];
const unwanted = (sentence: string, ...guide: Guide): Guide => [
  say(sentence),
  ...guide,
  fix('Explain why it matters, and ask them to stop.'),
  ask('persisted', 'Has it gone on after you asked them to stop, and would a Game Loss make the point?', [
    circumstance('It went on'),
  ]),
];

const SERIOUS: Guide = [
  say('This is not tolerated at any event, and I have to remove you from this one.'),
  fix('Remove them from the event, and explain why. The organiser may also have them leave the venue.'),
  fix('Tell them that Wizards of the Coast will want their side, and report the disqualification.'),
];

const KNEW = weigh(
  'knew',
  'Did they do it on purpose while knowing that it was forbidden, or try to lure the opponent into it?',
  INTENT,
  [infraction('cheating', 'cheated')],
);

const IN_GAME: Guide = mistake(
  fix('Put right anything that is illegal as the game stands.'),
  ask(
    'hand',
    'Did the player forget to draw or to discard?',
    [partialFix('{player} does so now.', 'player')],
    [
      weigh(
        'back up',
        'Was it caught quickly, and is it easy to back up?',
        [
          'Leaving the game as it is usually disrupts least.',
          'Have many decisions been made, or hidden cards seen, since?',
        ],
        [
          fix(
            'Undo everything back to the error. Undo a draw with a random card from the hand, and do not shuffle.',
            'judge',
            'simple back-up',
          ),
        ],
        [PLAY_ON],
      ),
    ],
  ),
);

const EXTRA_CARDS: Guide = mistake(
  ask(
    'known cards',
    'Does every player know which the extra cards are?',
    [partialFix('Put them back where they belong.')],
    [
      partialFix(
        'Take that many cards from the hand at random, put them on top of the library, and do not shuffle.',
        'chance',
      ),
    ],
  ),
);

const DECK: Guide = mistake(
  partialFix('Take out the cards that should not be there, and put back those that should.'),
  fix('Bring a short deck up to size with basic lands.', 'player'),
  fix('Shuffle whatever was added into the library. If it came up during a draw, finish the draw afterwards.'),
);

export const REGULAR_REMEDIES: Readonly<Record<string, Guide>> = {
  'missed-trigger': mistake(
    ask(
      'passed',
      'Did play pass the point where it first needed a choice or visibly mattered, with no sign from {player}? An opponent’s hurrying on does not count.',
      [],
      [noInfraction('The trigger has not been missed, and resolves as usual.', 'JAR')],
    ),
    ask(
      'optional',
      'Does the ability say “may”?',
      [fix('Take it that {player} chose not to, and go on.')],
      [
        weigh(
          'disruptive',
          'Would it disrupt the game too much to add it now?',
          ['Have important decisions been made as though it had not happened?'],
          [PLAY_ON],
          [partialFix('Put the trigger on the stack.')],
        ),
      ],
    ),
  ),
  'looking-at-extra-cards': mistake(
    ask('library', 'Were the cards in a library?', [partialFix(`Shuffle them into ${RANDOM_PART}.`)], [PLAY_ON]),
  ),
  'hidden-card-error': [
    ask('too many', 'Are there too many cards in the hand?', EXTRA_CARDS, [
      ask(
        'library',
        'Did they see a card of a library that they should not have?',
        [infraction('looking-at-extra-cards')],
        IN_GAME,
      ),
    ]),
  ],
  'mulligan-procedure-error': [
    ask(
      'too many',
      'Are there too many cards in the hand?',
      mistake(
        partialFix(
          'Return the surplus to the deck, at random unless everyone knows which cards it is, and shuffle.',
          'chance',
        ),
        fix('{player} goes on deciding whether to mulligan, with the rest.', 'player'),
      ),
      IN_GAME,
    ),
  ],
  'game-rule-violation': IN_GAME,
  'failure-to-maintain-game-state': [
    say('If you see something illegal, please say so at once.'),
    fix('Remind both players to keep an eye on the game.'),
  ],
  tardiness: [
    ask(
      'ten minutes',
      'Was it more than 10 minutes?',
      [
        circumstance('More than 10'),
        say('Over 10 minutes have passed, so {player} loses the match.'),
        fix('If the round ends without them, drop them.'),
      ],
      unwanted('Please be at your table when the round starts.', KNEW),
    ),
  ],
  'outside-assistance': unwanted('Please neither ask for advice nor give it during a match or a draft.', KNEW),
  'slow-play': unwanted('Please play faster, so that the match can finish.', KNEW),
  'decklist-problem': DECK,
  'deck-problem': DECK,
  'limited-procedure-violation': mistake(fix('Use your common sense to keep the draft fair and moving.', 'judge')),
  'communication-policy-violation': IN_GAME,
  'marked-cards': mistake(fix('Have the marked cards or sleeves changed.', 'judge')),
  'insufficient-shuffling': unwanted(
    'Please shuffle more thoroughly.',
    KNEW,
    partialFix('Have the deck shuffled again.'),
  ),
  'unsporting-conduct-minor': [
    ask('after a game loss', 'Has it gone on even after a Game Loss?', [infraction('unsporting-conduct-major')]),
    ...unwanted('That is making others uncomfortable. Please stop.'),
  ],
  'unsporting-conduct-major': SERIOUS,
  'improperly-determining-a-winner': unwanted('Only the game itself may decide a result.', KNEW),
  'bribery-and-wagering': unwanted('Nothing may be offered for a result, and nobody may bet on the event.', KNEW),
  'aggressive-behavior': SERIOUS,
  'theft-of-tournament-material': SERIOUS,
  stalling: [
    weigh(
      'knew of the clock',
      'Did they play slowly on purpose, knowing it to be against the rules?',
      INTENT,
      SERIOUS,
      [infraction('slow-play')],
    ),
  ],
  cheating: [
    weigh(
      'cheated',
      'Having investigated, do you find that they knowingly broke a rule, let one be broken, or lied, to gain?',
      INTENT,
      SERIOUS,
      [noInfraction('Then it is an ordinary mistake. Start again from what happened.', 'JAR')],
    ),
  ],
};
