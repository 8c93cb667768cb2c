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

const TARDINESS: Guide = [
  ask(
    'ten minutes',
    'Was it 10 minutes or more?',
    [
      circumstance('10 minutes late'),
      say('{player} was 10 minutes late, and loses the match.'),
      fix(
        'If they were not in their seat, drop them unless they report to the head judge or the scorekeeper before the round ends.',
      ),
    ],
    [
      ask('excused', 'Had a judge allowed the delay, or was the previous round still within its scheduled time?', [
        fix('Extend the match by any time that it lost.'),
        noInfraction(
          'A delay that a judge allowed has 10 minutes, and a round that starts early is not late until its scheduled time.',
          'IPG 3.1',
        ),
      ]),
      ask('one minute', 'Were they seated before 1 minute had passed?', [circumstance('Less than 1 minute')]),
      say('{player} was not ready in time. The match gets that time back.'),
      fix('Extend the match by as long as {player} was late.'),
    ],
  ),
];

const DECK_PROBLEM: Guide = [
  ask('cards lost', 'Are main-deck cards lost, with no identical ones to be had?', [infraction('decklist-problem')]),
  ask('sideboard short', 'Is the only fault that sideboard cards are missing?', [
    fix('Make a note of the missing cards.'),
    noInfraction('Missing sideboard cards carry no penalty.', 'IPG 3.5'),
  ]),
  say('The deck is not the one on the list, so we will put it right.'),
  ask(
    'short',
    'Found while presenting or in a deck check, is the deck too small or the sideboard too large (by the list before sideboarding, by the format after), with no missing card in the opponent’s deck?',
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
    'Does the deck break its companion’s restriction?',
    [
      ask(
        'can fit',
        'Can sideboard cards make it fit?',
        [
          fix('Find every card that breaks the restriction, and show the sideboard cards that meet it.'),
          partialFix('One of those is picked to replace each such card.', 'opponent'),
        ],
        [circumstance('The deck cannot be made'), fix('The game ends.')],
      ),
    ],
    [
      fix('Find the cards that are missing, and the wrong cards in any zone. Show them all to {opponent}.'),
      fix('If the game has begun, the fix is made now or when a player next gets priority.', 'opponent'),
      partialFix('A missing card is picked to replace each wrong one, those outside the library first.', 'opponent'),
      fix(`Shuffle any left over into ${RANDOM_PART}. A wrong card with nothing to replace it is replaced from there.`),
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
    say('Advice and notes from outside the match are not allowed once you have sat down.'),
    ask('between games', 'Could the player have had that information between games?', [
      circumstance('The player could have had'),
    ]),
    fix('Stop the assistance. A spectator who is not in the tournament may be asked to leave.'),
  ],
  'slow-play': [
    say('I need you to play faster, so that the match can finish in time.'),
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
    weigh(
      'obvious',
      'Does the head judge find that what the list says is obvious and can mean only one thing?',
      [
        'Go by the list alone: if the deck must be looked at, it is not obvious.',
        'A shortened name of a legend will do where the format has only one card for that character.',
        'In Limited, an obvious slip in the count of basic lands may be let go.',
      ],
      [headJudge('Only the head judge may waive it (IPG 3.4).'), noInfraction('The entry is obvious.', 'IPG 3.4')],
    ),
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
      'Would noticing the pattern give a real advantage?',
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
