import { listOf } from '../../core/describer/english';
import type { Answered } from '../../core/timing/asking';
import type { AnyStep } from '../types';
import { type Background, type Finding, plain } from './finding';
import { hasLostAbilities, whyLayered } from './layered';
import { whyAllowed } from './permissions';
import { whyThatPrice } from './prices';
import { whyRefused } from './refusals';
import { deedOf } from './wording';

/** Replies to "may they?" and "what does it cost?". */

/** Its abilities are counted as they now are, so the one that is allowed may not be the one that was meant. */
function withOtherAbilities(step: AnyStep, who: string, background: Background): Finding | undefined {
  const source = 'activate' in step ? background.objects[step.activate] : undefined;
  const reason = source && hasLostAbilities(source.id, background) && whyLayered(source, 'abilities', background, true);
  if (!reason || source.abilities.length === 0) return undefined;
  const left = listOf(
    source.abilities.map((one) => `“${one.replace(/\.$/, '')}”`),
    'or',
  );
  return {
    sentence: `${background.nameOf(source.id)} has lost its own abilities. ${who} may activate it only for ${left}.`,
    reason,
  };
}

export function ofStep(
  { ask, value, refusal, price, log = [] }: Answered,
  who: string,
  background: Background,
): Finding {
  const step = ('may' in ask ? ask.may : 'cost' in ask && ask.cost) as AnyStep;
  const deed = deedOf(step, background.nameOf, background.game === 'magic');
  const refused = refusal && whyRefused(refusal, step, who, background);
  if (price)
    return { sentence: `It costs ${price.words} to ${deed}.`, reason: whyThatPrice(price, step, who, log, background) };
  if ('cost' in ask) {
    const isLand = background.game === 'magic' && 'play' in step;
    const free = plain(isLand ? 'A land is not cast, and has no mana cost to pay.' : 'It is not paid for.');
    return { sentence: `There is no cost to ${deed}.`, reason: refused ?? free };
  }
  if (!value)
    return { sentence: `No, ${who} may not ${deed}.`, reason: refused ?? plain('The rules do not allow it.') };
  return (
    withOtherAbilities(step, who, background) ?? {
      sentence: `Yes, ${who} may ${deed}.`,
      reason: whyAllowed(step, who, log, background),
    }
  );
}
