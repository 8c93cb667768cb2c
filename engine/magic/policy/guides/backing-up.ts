import { fix, type Guide, headJudge, type Part } from '../../../core/guide';

/** IPG 1.3 and 1.4, which several remedies call on. */

export const RANDOM_PART = 'the random part of the library, keeping in place any cards whose position is known';

export const FULL_BACK_UP: Guide = [
  headJudge('Only the head judge, or a team leader to whom they have passed it, allows a full back-up (IPG 1.4).'),
  fix('Undo every action since then, the latest first, and skip none.', 'head judge', 'back-up'),
  fix(
    'Where a card that must go back is unknown to either player, take one at random from those that it could be.',
    'chance',
  ),
  fix(
    'Shuffle away library cards that were seen and not drawn. Do not shuffle a returned card that only one player knew.',
  ),
];

export const BACKING_UP: readonly string[] = [
  'It is a last resort: leaving the game as it is must be much worse.',
  'Would the players make the same plays again, with what they now know?',
  'Were cards drawn, or can a library be shuffled? Then be very wary.',
];

export const simpleBackUp = (to: string): Part =>
  fix(
    `Undo the last action, or the one under way, ${to}. Nothing random may be part of it.`,
    'judge',
    'simple back-up',
  );
