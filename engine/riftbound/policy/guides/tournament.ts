import {
  ask,
  atLevel,
  circumstance,
  fix,
  type Guide,
  headJudge,
  INTENT,
  infraction,
  noInfraction,
  type Part,
  PLAY_ON,
  partialFix,
  say,
  weigh,
} from '../../../core/guide';
import { fullRewind } from './rewinding';

/** TR 703 and 704, of 2026-07-16, with October's later deadline for putting a deck right. */

const PROXY = fix('If the right cards cannot be had in time, a proxy may be issued.', 'head judge');
const RESTORE: Guide = [
  partialFix('Put the deck right, moving cards between it and the sideboard as needed.'),
  fix('Replace any sideboard card in hand with one of the main-deck cards that were wrongly left out.', 'chance'),
  fix('Shuffle the random part of the deck.'),
  PROXY,
];
const CANNOT_RESTORE: Guide = [
  circumstance('The deck cannot be put right'),
  fix('Put the deck right for the next game.'),
  PROXY,
];
const RESTORE_IF_EASY = ask(
  'easy',
  'Can the deck easily be put right? It cannot where one copy was played, and a surplus copy then drawn.',
  RESTORE,
  CANNOT_RESTORE,
);
const BY_ANOTHER = 'Did another player catch it, or ask for the check that found it?';
const CAUGHT_LATE: Guide = [circumstance('Someone else caught it once'), fix('Put the deck right for the next game.')];

const FETCH = partialFix('Move it to its zone, and shuffle the random part of the deck.');
const downgrade = (why: string, so: Guide, otherwise: Guide): Part =>
  weigh('downgrade', 'Do you downgrade it to a Warning?', [why], so, otherwise);
const fetchChampion = (...so: Guide): Part =>
  ask('champion in deck', 'Is a copy of it still in the Main Deck?', so, [
    downgrade(
      'The rules allow it where no copy is left to fetch.',
      [circumstance('No Chosen Champion'), fix('Play goes on with the Champion Zone empty.')],
      CANNOT_RESTORE,
    ),
  ]);

const MISSING_CHAMPION: Guide = [
  ask(
    'caught by another',
    BY_ANOTHER,
    [
      atLevel(['professional'], CAUGHT_LATE, [
        fetchChampion(
          downgrade(
            'The rules allow it at this level, whoever caught it and whenever.',
            [circumstance('Someone else caught a Chosen'), FETCH],
            CAUGHT_LATE,
          ),
        ),
      ]),
    ],
    [fetchChampion(FETCH)],
  ),
];

const DISQUALIFY: Guide = [
  headJudge('A disqualification goes to the head judge, and starts an investigation (TR 701.6.a).'),
  fix('They lose their match, and leave the competition and its standings. They keep only prizes already handed over.'),
];

const MAY_BE_HARSHER = fix('They stop at once. The head judge may give a harsher penalty.');

const RECEIVED: Guide = [
  weigh(
    'asked for',
    'Do you find that {player} asked for the advice?',
    ['The rules count that as Cheating, so investigate first.'],
    [infraction('cheating', 'cheated')],
  ),
  say('Advice from outside the match is not allowed.'),
  weigh(
    'malice',
    'Does the head judge find that it was given to harm {player}?',
    ['Who gave it, and what did they stand to gain?'],
    [circumstance('The head judge finds'), headJudge('That finding is the head judge’s (TR 703.9.a).')],
    [ask('refused', 'Did {player} refuse it by calling a judge?', [circumstance('The player refused')])],
  ),
  fix('Go through this again for whoever gave the advice.'),
];

export const TOURNAMENT_REMEDIES: Readonly<Record<string, Guide>> = {
  'slow-play': [
    say('Please pick up the pace, so that the match can finish in time.'),
    fix('Watch the pace of the match. No turns are added.'),
  ],
  'decklist-error': [
    say('The list must be legal and match the deck, so we will change it.'),
    ask(
      'list illegal',
      'Is the list itself illegal?',
      [fix('Make the fewest edits that give a legal list, and then build the deck to it.', 'player')],
      [fix('Change the list to match the deck that was presented.')],
    ),
    PROXY,
  ],
  'deck-presentation-error': [
    say('The deck is not as it should be for this game.'),
    ask(
      'deck box',
      'Is the fault only unregistered cards in the deck box?',
      [
        ask('allowed extras', 'Are they only tokens, promos from this event, or damaged cards that have proxies?', [
          noInfraction('Those may be kept with the deck.', 'TR 703.4.a.5'),
        ]),
        circumstance('Unregistered cards'),
        fix('Take them out of the box.'),
      ],
      [
        ask(
          'before the game',
          'Is the first player’s turn yet to start?',
          [ask('restorable', 'Can the deck be put right?', RESTORE, CANNOT_RESTORE)],
          [
            ask('champion', 'Is it that the Chosen Champion was left in the Main Deck?', MISSING_CHAMPION, [
              ask('caught by another', BY_ANOTHER, CAUGHT_LATE, [RESTORE_IF_EASY]),
            ]),
          ],
        ),
      ],
    ),
  ],
  'communication-violation': [
    say('That information was not right, or not clear.'),
    fix('Give the right information.'),
    ask('acted on', 'Was any decision made on the wrong information?', [
      ask(
        'simple',
        'Was that decision the last action, or is it still under way?',
        [fix('Rewind to before the decision. Whoever made it decides again.', 'judge', 'simple back-up')],
        [fullRewind([PLAY_ON])],
      ),
    ]),
  ],
  'marked-cards': [
    say('Some of these cards can be told apart from the back, and must be changed.'),
    fix('Look at sleeved cards in their sleeves. Whether they are marked is settled by the head judge.'),
    fix('Have the sleeves removed, or the sleeves or cards replaced, now or before the next round.', 'judge'),
    PROXY,
  ],
  'insufficient-randomization': [
    say('The deck must be shuffled until it is random. Dealing into piles only counts it.'),
    partialFix('Have {player} shuffle again, or shuffle the deck yourself.', 'judge'),
  ],
  'late-to-match': [
    ask('excused', 'Had a judge allowed the delay, of up to 10 minutes?', [
      fix('Extend the match by the time that it took.'),
      noInfraction('A judge may allow a delay in place of a penalty.', 'TR 703.8.e'),
    ]),
    say('{player} was not at the table when the round began.'),
    ask(
      'ten minutes',
      'Was it more than 10 minutes?',
      [
        ask(
          'never came',
          'Did they never arrive?',
          [
            circumstance('Never arrived'),
            fix('Drop them. They stay in only by checking in with a judge ahead of the next match.'),
          ],
          [circumstance('More than 10'), fix('The match is lost.')],
        ),
      ],
      [
        ask('two minutes', 'Was it more than 2 minutes?', [circumstance('More than 2')]),
        fix('Extend the match by the time that it lost.'),
      ],
    ),
  ],
  'outside-assistance': [
    ask('allowed help', 'Was it only a teammate’s advice in a team format, or physical help that a judge allowed?', [
      noInfraction('That is not outside assistance.', 'TR 703.9.e'),
    ]),
    ask(
      'gave it',
      'Was {player} the one who gave the advice?',
      [
        say('Advice to a match is not allowed.'),
        headJudge(
          'The rules do not say how severe a giver’s penalty is, so check it with the head judge (TR 703.9.c).',
        ),
        fix(
          'A giver who plays in the event gets this penalty, even where the receiver is excused. One who did it knowingly or maliciously may be barred from the venue.',
        ),
      ],
      RECEIVED,
    ),
  ],
  'improperly-determining-a-winner': [
    say('Only Riftbound, in this format and with your registered decks, may decide a result.'),
    fix('Each player who offered or accepted it gets the penalty.'),
  ],
  'unsporting-minor': [say('That is not respectful of the people here. Please stop.'), MAY_BE_HARSHER],
  'unsporting-major': [
    say('That is not tolerated, and ends your tournament.'),
    ...DISQUALIFY,
    fix('They may also be ejected from the venue.', 'head judge'),
  ],
  'angle-shooting': [
    weigh(
      'on purpose',
      'Did they use the letter of the rules against their spirit on purpose, to gain?',
      INTENT.slice(1),
      [],
      [noInfraction('Without intent it is not Angle Shooting. Start again from what happened.', 'TR 704.4')],
    ),
    say('The rules are not to be used as a trap. Please stop.'),
    MAY_BE_HARSHER,
  ],
  bribery: [
    ask('prize split', 'Was it only an agreement about this tournament’s prizes?', [
      ask('untied', 'Is it a share of prizes still to be awarded, tied to no result, play or drop?', [
        noInfraction('Such a share is not bribery.', 'TR 704.5.b'),
      ]),
      ask(
        'even split',
        'In single elimination, did everyone left agree, with the organiser’s leave, to equal shares of cash, credit or sealed product?',
        [noInfraction('Such a split is not bribery.', 'TR 704.5.c')],
      ),
      ask(
        'final',
        'In the final, with the organiser’s leave, did they settle the winner and the prizes, with one player dropping?',
        [noInfraction('Such an agreement is not bribery.', 'TR 704.5.d')],
      ),
    ]),
    say('Nothing from outside the game may be offered for a result or a play.'),
    fix(
      'Each person who made, entertained or accepted the offer gets the penalty. One who only received it must tell a judge.',
    ),
  ],
  wagering: [say('Nobody may bet on any part of the tournament.'), ...DISQUALIFY],
  theft: [say('Taking what belongs to someone else ends your tournament.'), ...DISQUALIFY],
  cheating: [
    weigh(
      'cheated',
      'Having investigated, does the head judge find that they broke a rule knowingly or with malice to gain, exploited a remedy, asked for advice, lied to an official, or hid a teammate’s error?',
      INTENT,
      [],
      [noInfraction('Errors are taken to be unintended. Start again from what happened.', 'TR 701.1.a')],
    ),
    say('Cheating ends your tournament.'),
    ...DISQUALIFY,
  ],
};
