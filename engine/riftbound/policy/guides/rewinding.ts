import { ask, atLevel, fix, type Guide, headJudge, type Part, partialFix, weigh } from '../../../core/guide';

/** TR 701.4 and 701.5, which several remedies call on. */

export const SHUFFLE_IN = 'into the random part of the deck, keeping in place any cards whose position is known';

export const SIMPLE_REWIND: Part = fix(
  'Rewind to before that action began. {player} may then do it differently, or not at all.',
  'judge',
  'simple back-up',
);

const FULL_REWIND: Guide = [
  headJudge('Only the head judge, or at high levels an appeals judge, allows more than a simple rewind (TR 701.5.c).'),
  fix('Undo every action since the error, the latest first, and skip none.', 'head judge', 'back-up'),
  fix('Where a card that must go back is not public, take one at random from those that it could be.', 'chance'),
  fix(`Shuffle a card that was seen, and neither drawn nor channeled, ${SHUFFLE_IN}.`),
];

export const fullRewind = (otherwise: Guide): Part =>
  weigh(
    'back up',
    'Can the game be rewound to the error?',
    [
      'Leaving the game as it is must be much worse than rewinding.',
      'What have the players learned or decided since?',
      'At Casual, you may rewind even if the player who erred gains information.',
    ],
    FULL_REWIND,
    otherwise,
  );

export const rewind = (otherwise: Guide): Part =>
  ask('simple', 'Was the error the last action, or is it still under way?', [SIMPLE_REWIND], [fullRewind(otherwise)]);

/** At Casual, a rewind is preferred, and failing that chance chooses in the opponent's place (TR 702.1.c). */
export const opponentChooses = (text: string, atRandom: string): Part =>
  atLevel(['casual'], [rewind([partialFix(atRandom, 'chance')])], [partialFix(text, 'opponent')]);
