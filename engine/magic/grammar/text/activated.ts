import { SELF } from '../../../core/language/builders';
import type { Ability, Activated } from '../../language/dialect';
import { stepsOf } from '../../language/instructions';
import { attacks } from '../../language/patterns';
import { AMOUNT_DONE, and, fitting, happened, status, usesName, YOUR_TURN } from '../../language/phrases';
import { nodesOf } from '../../language/searches';
import { Linker } from '../linking/linker';
import { attempt, unreadable } from '../linking/unreadable';
import { activationCost } from '../verbs/costs';
import { Body } from './body';
import { zonesOf } from './cues';
import type { Passage } from './paragraph';
import { parse } from './parsing';
import { zoned } from './unread';

/** Keywords that stand before an activated ability and limit it (702.57, 702.142, 702.177, 702.193). */
const LIMITED: Readonly<Record<string, (ability: Activated) => Activated>> = {
  Exhaust: (ability) => ({ ...ability, terms: { ...ability.terms, once: true, how: 'exhaust' } }),
  'Power-up': (ability) => ({
    ...ability,
    terms: {
      ...ability.terms,
      once: true,
      how: 'power-up',
      discount: { amount: 1, if: fitting(SELF, status('new this turn')) },
    },
  }),
  Forecast: (ability) => ({ ...ability, perTurn: 1, while: and(YOUR_TURN, { kind: 'during', steps: ['upkeep'] }) }),
  Boast: (ability) => ({
    ...ability,
    perTurn: 1,
    terms: { ...ability.terms, how: 'boast' },
    while: and(happened(attacks(SELF)), ...(ability.while ? [ability.while] : [])),
  }),
};

function understood(cost: string, text: string, { bullets, surroundings }: Passage): Activated {
  const linker = new Linker(surroundings);
  const costs = linker.link(parse(activationCost, cost) ?? unreadable());
  const body = new Body(linker).add(text, bullets);
  if (body.wantsX && !/\bX\b/.test(cost)) unreadable();
  // Targets are checked before a cost is paid, and so before it has come to any amount.
  const [first] = stepsOf(body.effect);
  if (usesName(nodesOf(first, 'target'), AMOUNT_DONE.name)) unreadable();
  const isDiscarded = costs.some((one) => one.kind === 'discard' && one.what.kind === 'self');
  const leavesFirst = costs.some((one) => one.kind === 'sacrifice' && one.what.kind === 'self');
  const zone = isDiscarded ? 'hand' : leavesFirst ? undefined : linker.zone;
  return zoned(zone && [zone], { kind: 'activated', costs, effect: body.effect, ...body.limit });
}

/** An ability that is not understood does nothing until someone activates it. */
export function readActivated(passage: Passage): Ability {
  const [, label = '', cost = '', effect = ''] =
    /^(?:(Exhaust|Boast|Power-up|Forecast) — )?(.*?): (.*)$/.exec(passage.text) ?? [];
  const ability = attempt(() => understood(cost, effect, passage));
  if (ability) return LIMITED[label]?.(ability) ?? ability;
  return zoned(zonesOf(passage.whole, ['battlefield']), { kind: 'activated', costs: [], effect: passage.words });
}
