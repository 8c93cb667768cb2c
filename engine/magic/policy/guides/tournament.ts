import {
  ask,
  circumstance,
  fix,
  type Guide,
  headJudge,
  infraction,
  noInfraction,
  opponentToo,
  PLAY_ON,
  partialFix,
  say,
  weigh,
} from '../../../core/guide';
import { BACKING_UP, FULL_BACK_UP, RANDOM_PART } from './backing-up';

/** IPG 3, of 2024-09-23. */

const BASICS = 'Plains, Islands, Swamps, Mountains or Forests';

const EXTEND: Guide = [
  say('{player} was not ready in time. The match gets that time back.'),
  fix('Extend the match by as long as {player} was late.'),
];

const TARDINESS: Guide = [
  ask(
    'excused',
    'Had a judge allowed the delay?',
    [
      ask(
        'overran',
        'Did it run past 10 minutes?',
        [
          circumstance('10 minutes late'),
          say('{player} took more than the 10 minutes allowed, and loses the match.'),
          fix('The match is lost.'),
        ],
        [
          fix('Extend the match by the time that it took.'),
          noInfraction('A delay that a judge allowed has 10 minutes.', 'IPG 3.1'),
        ],
      ),
    ],
    [
      ask(
        'in time',
        'Were they there by the round’s scheduled start, or within extra time that the organiser announced?',
        [noInfraction('Lateness counts only from then.', 'IPG 3.1')],
      ),
      ask(
        'unseated',
        'Were they missing from their seat, and not just late with a task?',
        [
          ask(
            'ten minutes',
            'Was it for 10 minutes or more?',
            [
              circumstance('10 minutes late'),
              say('{player} was 10 minutes late, and loses the match.'),
              fix('Drop them. To stay in, they must see the scorekeeper or the head judge during this round.'),
            ],
            [
              ask('one minute', 'Were they seated before 1 minute had passed?', [circumstance('Less than 1 minute')]),
              ...EXTEND,
            ],
          ),
        ],
        EXTEND,
      ),
    ],
  ),
];

const DECK_PROBLEM: Guide = [
  ask(
    'allowed extras',
    'Is it only that the box also holds this event’s promos, originals of proxies, or double-faced cards that have substitutes or show a back face, all sleeved differently?',
    [noInfraction('Those are no part of the sideboard. Any other playable card kept with it is.', 'IPG 3.5')],
  ),
  ask('cards lost', 'Are main-deck cards lost, with no identical ones to be had?', [infraction('decklist-problem')]),
  ask('sideboard short', 'Is the only fault that sideboard cards are missing?', [
    fix('Make a note of the missing cards.'),
    noInfraction('Missing sideboard cards carry no penalty.', 'IPG 3.5'),
  ]),
  say('The deck is not the one on the list, so we will put it right.'),
  ask(
    'short',
    'Found while presenting or in a deck check, is the sideboard too large, or the deck too small with no missing card in the opponent’s? Go by the list before sideboarding, and by the format after.',
    [circumstance('Presented or checked')],
  ),
  ask('played around', 'May {opponent} have made decisions because they saw a sideboard card?', [
    circumstance('The opponent may have'),
  ]),
  ask(
    'copies',
    'Are there more copies of a main-deck card than were registered or a companion allows, and has any left the random part of the library?',
    [circumstance('More copies')],
  ),
  ask(
    'companion',
    'Does the deck break its companion’s restriction, either after sideboarding or as registered with {player} keeping that list?',
    [
      ask(
        'can fit',
        'Can sideboard cards make it fit?',
        [
          fix('Find every card that breaks the restriction, and show the sideboard cards that meet it.'),
          partialFix('One of those is picked to replace each such card.', 'opponent'),
        ],
        [circumstance('The deck cannot be made')],
      ),
    ],
    [
      fix('Find the cards that are missing, and the wrong cards in any zone. Show them all to {opponent}.'),
      fix('If the game has begun, the fix is made now or when a player next gets priority.', 'opponent'),
      partialFix('A missing card is picked to replace each wrong one, those outside the library first.', 'opponent'),
      fix(
        `Shuffle any left over into ${RANDOM_PART}. A leftover wrong card in the library is just removed, and one elsewhere is swapped for a card from there.`,
      ),
      fix(
        'After game one, cards that go back from the sideboard are taken at random from its main-deck cards.',
        'chance',
      ),
    ],
  ),
  ask(
    'their deck',
    'Was a missing card in {opponent}’s deck? (If it was in an earlier opponent’s, give that player the penalty too.)',
    [opponentToo('deck-problem')],
  ),
];

export const TOURNAMENT_REMEDIES: Readonly<Record<string, Guide>> = {
  tardiness: TARDINESS,
  'outside-assistance': [
    ask(
      'allowed notes',
      'Was it only Oracle text, a brief mark on a card, or notes read between games that they had held since the match began?',
      [noInfraction('Those are allowed.', 'IPG 3.2')],
    ),
    say(
      'Once you have sat down, you may take no advice from outside the match, and read no earlier notes during a game.',
    ),
    ask('between games', 'Could the player have had that information between games?', [
      circumstance('The player could have had'),
    ]),
    fix('Stop the assistance. A spectator who is not in the tournament may be asked to leave.'),
  ],
  'slow-play': [
    say('Please pick up the pace, so that the match can finish in time.'),
    ask(
      'extra turns',
      'Is the match already in its additional turns?',
      [fix('Add no turns.')],
      [fix('If the match goes to time, it gets two more additional turns, after any extension.')],
    ),
  ],
  'decklist-problem': [
    ask('another’s', 'Did someone else make the error, in registering a sealed pool before the swap?', [
      fix('Correct the list as you see fit.', 'judge'),
      noInfraction('Another player’s error in registering a pool is not covered.', 'IPG 3.4'),
    ]),
    ask('unclear', 'Is the only fault an unclear or slightly wrong entry, or a count of basic lands in Limited?', [
      ask('legend', 'Is it the shortened name of a character who has only one card in the format?', [
        noInfraction('Such a name means that card.', 'IPG 3.4'),
      ]),
      weigh(
        'obvious',
        'Does the head judge find the meaning plain, and choose to waive the penalty?',
        ['Go by the list alone: if the deck must be looked at, it is not obvious.'],
        [headJudge('Only the head judge may waive it (IPG 3.4).'), noInfraction('The entry is obvious.', 'IPG 3.4')],
      ),
    ]),
    say('The list must be legal and match the deck, so we will change it.'),
    fix('Take out any illegal cards. For a companion, swap cards with the sideboard until the deck fits.', 'player'),
    fix('Change the list to match the deck. Where both have too many cards or copies, take some out.', 'player'),
    fix(
      `Bring a short deck up to size with ${BASICS}, and list them. The right cards may go back later, with no penalty.`,
      'player',
    ),
    fix(
      'If it was found outside a match, give the penalty as the next match starts, unless the deck itself is very likely illegal.',
    ),
  ],
  'deck-problem': DECK_PROBLEM,
  'limited-procedure-violation': [
    say('That was not the procedure for the draft. Please follow the calls exactly.'),
    fix('The guide has no set remedy. Follow anything that was announced for this draft.', 'judge'),
  ],
  'communication-policy-violation': [
    weigh(
      'acted on',
      'Did {opponent} act, or clearly choose not to, because of wrong information that breaks the communication rules?',
      [
        'Mere confusion is no infraction, nor is a misused shortcut, which has its default meaning.',
        'A board that is laid out misleadingly can count, with nothing said.',
      ],
      [],
      [fix('Have the information put right.'), noInfraction('Nobody acted on it.', 'IPG 3.7')],
    ),
    say('{opponent} acted on information that was wrong.'),
    weigh(
      'back up',
      'Should the game be backed up to the action that {opponent} took on it?',
      BACKING_UP,
      [fix('Go back to that action, and not to the wrong information.'), ...FULL_BACK_UP],
      [PLAY_ON],
    ),
  ],
  'marked-cards': [
    ask('sideboard only', 'Are the marks only on cards that have stayed in the sideboard?', [
      fix('Tell the player, so that they can change them.'),
      noInfraction('Only the deck’s cards count.', 'IPG 3.8'),
    ]),
    say('Some of these cards can be told apart in the library, and must be changed.'),
    weigh(
      'pattern',
      'Would noticing the pattern give a large advantage?',
      ['The head judge decides this.', 'Nearly all sleeves wear: look at which cards are marked.'],
      [circumstance('The head judge sees')],
    ),
    ask(
      'replaceable',
      'Can the cards or sleeves be replaced, or the marks hidden by sleeves?',
      [
        fix(
          'Replace them, or sleeve the deck. For a card that was marked in this tournament, the head judge may issue a proxy.',
          'player',
        ),
      ],
      [
        circumstance('Basic lands'),
        fix(`Replace them with ${BASICS}, and change the list. They may go back later, with no penalty.`, 'player'),
      ],
    ),
  ],
  'insufficient-shuffling': [
    say('The deck must be shuffled until nobody could know where any card is, and then presented.'),
    partialFix('Shuffle that part of the deck thoroughly.'),
  ],
};
