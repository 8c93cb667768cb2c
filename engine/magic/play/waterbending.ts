import { counted } from '../../core/describer/english';
import { YOU } from '../../core/language/builders';
import { resolve } from '../../core/play/evaluate';
import { RULES } from '../citations';
import type { Action, Filter } from '../language/dialect';
import { doTo, performing } from '../language/instructions';
import { any, bound, CREATURE, chosen, not, ofType, permanents, status, YOURS } from '../language/phrases';
import { type ManaCost, manaValue } from '../mana';
import { choose } from './selection';
import type { Scope } from './state';
/** What a player does for a waterbend cost beside paying mana, and how much mana that saves (701.67). It taps only what the step picks. */
export function waterbending(
  mana: ManaCost,
  scope: Scope,
  ...limits: readonly Filter[]
): { readonly saved: number; readonly action: Action } {
  const { game } = scope;
  const among = permanents(any(ofType('Artifact'), CREATURE), YOURS, not(status('tapped')), ...limits);
  const candidates = resolve(among, scope);
  const isPicked = candidates.some(({ id }) => game.transcript.step.options.choose?.pick?.includes(id));
  const tapped = isPicked ? choose({ ...chosen(among, 0, manaValue(mana)), as: 'waterbend' }, scope) : [];
  if (candidates.length > 0 && !isPicked)
    game.assume(`Nothing was tapped to waterbend for ${game.nameOf(scope.source)}.`);
  if (tapped.length > 0)
    game.log({
      kind: 'paid',
      source: scope.source,
      objects: tapped,
      text: `${scope.controller} waterbends, tapping ${counted(tapped.length, 'permanent')} in place of mana.`,
      rules: [RULES.waterbend],
    });
  return {
    saved: tapped.length,
    action: performing('waterbend', YOU, ...(tapped.length > 0 ? [doTo('tap', bound('waterbend'))] : [])),
  };
}
