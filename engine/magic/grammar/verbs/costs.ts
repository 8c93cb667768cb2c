import { OPPONENTS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import type { Action, Ref } from '../../language/dialect';
import { act, pay, stepsOf, TAP } from '../../language/instructions';
import { withSubject } from '../mentions';
import { AN_OPPONENT } from '../nouns/picks';
import { playerVerb } from '../recursion';
import { mana, signedAmount } from '../words';

const PAYABLE: ReadonlySet<Action['kind']> = new Set([
  'pay',
  'payLife',
  'sacrifice',
  'discard',
  'move',
  'tap',
  'untap',
  'removeCounters',
  'addCounters',
  'reveal',
  'mill',
  'lasting',
  'unattach',
  'perform',
  'either',
  'chooseAmount',
]);

const cost: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    mana.map((symbols) => pay(symbols)),
    lexicon<Action>({ '{t}': TAP, '{q}': { kind: 'untapSymbol' } }),
    playerVerb.map((action) =>
      stepsOf(action).every(({ kind }) => PAYABLE.has(kind)) &&
      (action.kind !== 'sequence' || stepsOf(action)[0]?.kind === 'chooseAmount')
        ? withSubject(action, YOU)
        : undefined,
    ),
    phrase`have ${lexicon<Ref>({ 'an opponent': AN_OPPONENT, '(each other player|each opponent)': OPPONENTS })} gain ${number} life`.as(
      (who, life) => act('gainLife', life, who),
    ),
  ),
);

const choice: Phrase<Action> = partOfSpeech(() =>
  oneOf(
    cost,
    phrase`${cost} or ${cost}`.as((...of): Action => ({ kind: 'either', of })),
  ),
);

export const costs: Phrase<Action[]> = partOfSpeech(() =>
  phrase`${choice} ${phrase`(,|and) ${choice}`.as((one) => one).many()}`.as((first, rest) => [first, ...rest]),
);

export const activationCost: Phrase<Action[]> = partOfSpeech(() =>
  oneOf<Action[]>(
    costs,
    oneOf(signedAmount, lexicon({ 0: 0 })).map((amount) => [{ kind: 'loyalty', amount }]),
  ),
);
