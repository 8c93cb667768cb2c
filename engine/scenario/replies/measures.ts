import { RULES as MAGIC } from '../../magic/citations';
import type { AnyObject } from '../traits';
import { type Background, plain } from './finding';
import { whyLayered } from './layered';
import { inThirdPerson } from './person';
import { inOwnWords } from './quoting';
import type { Reason } from './telling';

/** Why an object has the number or the type by which it is, or is not, a legal target. */

/** A spell's cost is often mistaken for what was paid for it. */
function whyThatCost({ id, card, zone }: AnyObject, words: string, { log, textOf }: Background): Reason | undefined {
  const said = (wanted: string): string =>
    log.findLast(({ kind, source }) => kind === wanted && source === id)?.text ?? '';
  if (zone !== 'stack') return undefined;
  if (/(Energy|Power) cost of /.test(words))
    return / (less|more) for /.test(said('paid')) ? plain('That is its printed cost, whatever was paid.') : undefined;
  if (!/mana value (of .+ )?is /.test(words)) return undefined;
  if (textOf(card).some((text) => /\bX\b(?!.*where X)/.test(text)))
    return plain('On the stack, any X in its cost counts as what was chosen.', MAGIC.manaValue);
  return / with /.test(said('played')) ||
    textOf(card).some((text) => /^(Delve|Convoke|Affinity)|costs .* less/.test(text))
    ? plain('That comes from its mana cost, whatever was paid.', MAGIC.manaValue)
    : undefined;
}

/** `words` say how it measures up: `the Might of X is 4`, `X is not a creature`. */
export function whyMeasured(object: AnyObject, words: string, background: Background): Reason | undefined {
  const field = /\bMight of /.test(words)
    ? 'might'
    : /(power|toughness)( of .*)? is /.test(words)
      ? 'power'
      : /\bis not an? (creature|artifact|land|enchantment)/.test(words)
        ? 'types'
        : undefined;
  const isAltered = background.derivations[object.id]
    ?.slice(1)
    .some(({ changes }) => changes.some(({ trait }) => trait === field));
  return field && isAltered ? whyLayered(object, field, background, true) : whyThatCost(object, words, background);
}

/** A restriction's "you" is the controller of the card that has it, and any other is the player who takes the step. */
export const ofItsPlayer = (text: string, who: string, background: Background, isMet = false): string =>
  inThirdPerson(
    inOwnWords(text, background, isMet),
    Object.values(background.objects).find(
      ({ name }) => text.includes(`but ${name} forbids it`) || text.startsWith(`${name} says only`),
    )?.controller ?? (/ forbids it| says only/.test(text) ? undefined : who),
  )
    .replace(' at a battlefield at the ', ' at the ')
    .replace(' where this was hidden', ' where it was hidden');
