import { SELF } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../core/reader/phrases';
import type { Cost } from '../language/actions';
import { act, pay } from '../language/builders';
import { untargeted } from './things';
import { countedDeed, objectDeed } from './verbs';
import { resources } from './words';

const price: Phrase<Cost> = resources.map(({ energy, power, domains }) => pay(energy, power, domains));

/** A cost that is worded as an instruction. What it is paid with is never a target (355.10.c). */
export const costDeed: Phrase<Cost> = partOfSpeech(() =>
  oneOf<Cost>(
    phrase`(pay|pays) ${price}`.as((cost) => cost),
    phrase`pay any amount of ${lexicon({ Energy: 'energy', '[A]': 'power' })}`.as((resource) => ({
      kind: 'payAny',
      resource,
    })),
    objectDeed.map((deed) => (deed.verb === 'draw' || deed.verb === 'counter' ? undefined : untargeted(deed))),
    countedDeed.map((deed) => (['spendXp', 'burn', 'recycleRunes'].includes(deed.verb) ? deed : undefined)),
  ),
);

/** "Exhaust me and two units" is two costs, each of which has to be payable. */
function apart(cost: Cost): Cost[] {
  return cost.kind === 'act' && cost.on.kind === 'both' ? cost.on.of.map((on) => ({ ...cost, on })) : [cost];
}

export const costDeeds: Phrase<Cost[]> = partOfSpeech(() =>
  oneOrMore(costDeed, 'and').map((costs) => costs.flatMap(apart)),
);

const cost: Phrase<Cost> = partOfSpeech(() =>
  oneOf<Cost>(
    price,
    lexicon({ '[E]': act('exhaust', SELF) }),
    series(price, 'or').map((of) => ({ kind: 'payEither', of })),
    phrase`${price} or ${costDeed}`.as((...of) => ({ kind: 'payEither', of })),
    costDeed,
  ),
);

/** The costs before a colon, or after a keyword. */
export const costList: Phrase<Cost[]> = partOfSpeech(() =>
  phrase`${cost} ${phrase`, ${cost}`.as((one) => one).many()}`.as((first, rest) => [first, ...rest]),
);
