import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Pattern } from '../../language/dialect';
import { beginning, qualified, type Step } from '../../language/patterns';
import { compare, timesThisTurn } from '../../language/phrases';
import { isSeveralPlayers } from '../mentions';
import { anyPlayer, playersOwn } from '../nouns/players';

/** Moments of a turn: "the beginning of your upkeep", "at end of combat". */

const stepName = lexicon<Step>({
  '(upkeep|upkeeps)': 'upkeep',
  'draw step': 'draw',
  'end step': 'end',
  'first main (phase|phases)': 'first main',
  'postcombat main (phase|phases)': 'second main',
  combat: 'beginning of combat',
  'cleanup step': 'cleanup',
});

/** "The beginning of your upkeep". */
export const moment: Phrase<Pattern> = partOfSpeech(() =>
  oneOf<Pattern>(
    phrase`the beginning of (each of)? ${playersOwn} ${stepName}`.as((whose, step) => beginning(step, whose)),
    phrase`the beginning of (each|the) ${stepName}`.as((step) => beginning(step)),
    phrase`the beginning of the ${stepName} of ${anyPlayer}`.as((step, whose) => beginning(step, whose)),
    phrase`the beginning of combat on ${playersOwn} turn`.as((whose) => beginning('beginning of combat', whose)),
    lexicon<Pattern>({
      // A third main phase is a postcombat one too, but is not the second (505.1b).
      'the beginning of your second main phase': qualified(beginning('second main', YOU), {
        while: compare(timesThisTurn(beginning('second main', YOU)), '<=', 1),
      }),
      '(the)? end of combat': beginning('end of combat'),
      'end of combat on your turn': beginning('end of combat', YOU),
    }),
  ),
);

export const nextMoment: Phrase<Pattern> = partOfSpeech(() =>
  oneOf<Pattern>(
    phrase`at the beginning of the next (turn's)? ${stepName}`.as((step) => beginning(step)),
    phrase`at the beginning of ${playersOwn} next ${stepName}`.as((whose, step) =>
      isSeveralPlayers(whose) ? undefined : beginning(step, whose),
    ),
    lexicon<Pattern>({
      'at (the)? end of combat': beginning('end of combat'),
      "at the beginning of that turn's end step": qualified(beginning('end', YOU), { while: { kind: 'thatTurn' } }),
    }),
    phrase`at the beginning of ${lexicon({ the: false, your: true })} first ${lexicon<Step>({ upkeep: 'upkeep', 'main phase of the game': 'first main' })}`.as(
      (isYours, step) => beginning(step, isYours ? YOU : undefined),
    ),
  ),
);
