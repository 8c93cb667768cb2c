import {
  ask,
  circumstance,
  fix,
  type Guide,
  infraction,
  noInfraction,
  opponentToo,
  PLAY_ON,
  partialFix,
  say,
  weigh,
} from '../../../core/guide';
import { BACKING_UP, FULL_BACK_UP, RANDOM_PART, simpleBackUp } from './backing-up';

/** IPG 2, of 2024-09-23. */

const UNNOTICED = 'Did play go on past the point where {opponent} should have noticed?';
const FAILURE = opponentToo('failure-to-maintain-game-state');

const UNDO_FIRST = fix(
  'If the action that showed the miss is under way or just done, and would change the trigger’s effect, you may undo that one action first.',
  'judge',
);

const MISSED_TRIGGER: Guide = [
  ask('no impact', 'Would the trigger have changed nothing at all?', [
    noInfraction('A trigger with no impact need not be shown.', 'IPG 2.1'),
  ]),
  ask('shown', 'Was it announced in time, and only then carried out wrongly or not at all?', [
    infraction('game-rule-violation'),
  ]),
  ask(
    'passed',
    'Did play pass the point where it first needed a choice or visibly mattered, with no sign from {player}? An opponent’s hurrying on does not count.',
    [],
    [noInfraction('The trigger has not been missed, and resolves as usual.', 'IPG 2.1')],
  ),
  say('That trigger was missed. It is for its controller to remember, and an opponent need not point it out.'),
  ask(
    'aura',
    'Is it an Aura’s trigger on entering, which visibly changes only the enchanted permanent?',
    [partialFix('Resolve the trigger now.'), UNDO_FIRST],
    [
      ask(
        'undoes',
        'Is it a delayed trigger that undoes a zone change, or removes a token, made by the same effect?',
        [
          partialFix(
            'Resolve the trigger, either when a player next gets priority or as the next phase starts.',
            'opponent',
          ),
          UNDO_FIRST,
        ],
        [
          ask(
            'too old',
            'Was it missed earlier than this phase of the previous turn?',
            [PLAY_ON],
            [
              ask(
                'expired',
                'Would its effect have ended by now?',
                [PLAY_ON],
                [
                  partialFix('The trigger goes on the stack, or stays missed.', 'opponent'),
                  fix(
                    'If it goes on, put it where it belongs or else at the bottom. Its choices are limited to what was legal when it should have triggered.',
                  ),
                  UNDO_FIRST,
                ],
              ),
            ],
          ),
        ],
      ),
    ],
  ),
  weigh(
    'detrimental',
    'Is it usually bad for {player}, and do they own the card that it comes from?',
    [
      'Judge the ability in general, and not on this board.',
      'Unless it is, or you suspect intent, do not step in uncalled.',
      'One that treats both players alike depends on whom it would have affected.',
    ],
    [circumstance('It is usually bad')],
  ),
];

const REVEALS =
  '{player} shows {opponent} the smallest set of cards that holds the error, leaving out any already known.';

const HIDDEN_CARD_ERROR: Guide = [
  ask('sanctioned', 'Did {opponent} agree to the action, or control the effect that made it illegal?', [
    infraction('game-rule-violation'),
  ]),
  ask('public cause', 'Did it follow from an error that both could see, such as a spell cast with the wrong mana?', [
    infraction('game-rule-violation'),
  ]),
  say('This cannot be put right from what both of you can see, so {opponent} gets the choice that offsets it.'),
  ask(
    'morph',
    'With the game still going, is it a face-down permanent that lacks the morph or disguise that it was cast with?',
    [
      ask(
        'swap',
        'Did {player} report it before anything would reveal it, with a fitting card in hand and no unknown card added to that hand since?',
        [partialFix('{player} may swap it for a card in hand that has the ability.', 'player')],
        [circumstance('A card was cast face down')],
      ),
    ],
    [
      ask(
        'set gone',
        'Has the hand or set of cards that held the error ceased to exist, even if the last action were undone?',
        [PLAY_ON],
        [
          fix('If a card has just left that set for a known place, you may first undo that one action.', 'judge'),
          fix(REVEALS),
          ask(
            'unrevealed',
            'Was a card not revealed that should have been?',
            [
              partialFix('That many unknown cards are picked, and count as the ones that were revealed.', 'opponent'),
              fix(
                'They go back to the set that they were taken from, and {player} does the action again. If that would disrupt too much, they stay in hand.',
              ),
            ],
            [
              ask(
                'too early',
                'Were the cards due, but taken before something else that had to be done first?',
                [
                  partialFix(
                    'That many unknown cards are picked and put aside, to come back at the point when they were due.',
                    'opponent',
                  ),
                ],
                [
                  partialFix('Unknown cards are picked until the set is of the right size.', 'opponent'),
                  fix(
                    `They go where they belong. Into a library, shuffle them into ${RANDOM_PART}; but if {player} knew the cards before moving them, put that many back where they were.`,
                  ),
                ],
              ),
            ],
          ),
        ],
      ),
    ],
  ),
  ask('unnoticed', UNNOTICED, [FAILURE]),
];

const PARTIAL_FIXES: Guide = [
  ask('untap', 'Were permanents not untapped at the start of this same turn?', [partialFix('Untap them.')]),
  ask('choice', 'Was a choice missing or illegal, for a static ability that is still on the battlefield?', [
    partialFix('{player} makes a legal choice now.', 'player'),
  ]),
  ask('hand', 'Were cards not drawn, not discarded, or not put from the hand into another zone?', [
    partialFix('{player} does so now.', 'player'),
  ]),
  ask(
    'zone',
    'Is the error itself that a known object is in the wrong zone, from which it can be moved with little disruption?',
    [partialFix('Put it in the right zone.')],
  ),
  ask('damage order', 'Was no order of damage assignment declared?', [
    partialFix('The player whose choice it was declares the order now.', 'player'),
  ]),
];

const AFTER_A_PARTIAL_FIX = fix(
  'You may undo the last action first, if that makes it smoother. Only what would have triggered at the right time triggers now.',
);

const BACK_UP_OR_NOT: Guide = [
  weigh('back up', 'Is a full back-up better than leaving the game as it is?', BACKING_UP, FULL_BACK_UP, [PLAY_ON]),
];

const GAME_RULE_VIOLATION: Guide = [
  say('A game rule was broken. I will put it right as the policy says, whoever that helps.'),
  ask(
    'simple',
    'Does undoing only the last action, or the one under way, put it right?',
    [simpleBackUp('which was the error')],
    [
      ask(
        'partial',
        'Is the error nothing but one or more of these: a missed untap this turn, a choice for a static ability, a missed draw, discard or put-back, a known object in the wrong zone, or damage order?',
        [...PARTIAL_FIXES, AFTER_A_PARTIAL_FIX],
        BACK_UP_OR_NOT,
      ),
    ],
  ),
  ask('unnoticed', UNNOTICED, [
    ask(
      'both',
      'Was {opponent} responsible too, through an effect or an instruction of their own?',
      [opponentToo('game-rule-violation')],
      [FAILURE],
    ),
  ]),
];

export const GAME_PLAY_REMEDIES: Readonly<Record<string, Guide>> = {
  'missed-trigger': MISSED_TRIGGER,
  'looking-at-extra-cards': [
    say('{player} may have seen a card that should be hidden. It counts once, however many cards it was.'),
    ask(
      'library',
      'Were the cards in a library?',
      [partialFix(`Shuffle the cards that were unknown into ${RANDOM_PART}.`)],
      [PLAY_ON],
    ),
  ],
  'hidden-card-error': HIDDEN_CARD_ERROR,
  'mulligan-procedure-error': [
    ask('harmless', 'Was it a slip that gave no advantage, such as announcing a mulligan early?', [
      noInfraction('A slip in the process that gives no advantage is no infraction.', 'IPG 2.4'),
    ]),
    say('The mulligan was not taken correctly, so {player} takes one more.'),
    partialFix('{player} takes an additional mulligan.'),
  ],
  'game-rule-violation': GAME_RULE_VIOLATION,
  'failure-to-maintain-game-state': [
    ask('only a trigger', 'Was it only an opponent’s trigger that was not pointed out?', [
      noInfraction('Nobody need point out an opponent’s trigger.', 'IPG 2.6'),
    ]),
    say('Both players look after the game. Call a judge as soon as you see an error.'),
    fix('The game is put right under the opponent’s own infraction.'),
  ],
};
