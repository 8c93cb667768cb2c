import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { fits } from '../../core/play/evaluate';
import { isPlayer, isSame, playerHandle } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { has, keywordsOf } from '../keywords/meaning';
import type { KeywordName } from '../language/keywords';
import type { MagicEvent } from './events';
import type { Game, View } from './state';

/** Whether the source has the keyword, or deals this damage as though it did. */
export function isDealtWith(keyword: KeywordName, event: MagicEvent, view: View, game: Game): boolean {
  const source = event.agent && lastKnown(view, event.agent);
  return (
    (source !== undefined && has(source.traits, keyword)) ||
    activeRules(game, 'asThough', view).some(
      ({ rule, scope }) => rule.keyword === keyword && fits(rule.pattern, event, scope),
    )
  );
}

/** 120.3. */
export function resultsOf(
  damage: readonly MagicEvent[],
  view: View,
  game: Game,
): { gains: MagicEvent[]; others: MagicEvent[] } {
  const gains = new Map<string, MagicEvent>();
  const results = damage.flatMap((event): MagicEvent[] => {
    const { subject, agent, amount = 0, how } = event;
    const source = agent && lastKnown(view, agent);
    const player = source?.traits.controller ?? source?.object.owner ?? undefined;
    const deals = (name: KeywordName): boolean => isDealtWith(name, event, view, game);
    const base = { subject, agent, player, amount, how: 'damage', byEffect: false } as const;
    if (agent && player && deals('lifelink')) {
      const cause = { text: 'from lifelink', rules: [RULES.lifelink] };
      gains.set(agent.id, {
        ...base,
        kind: 'gainLife',
        subject: playerHandle(player),
        amount: amount + (gains.get(agent.id)?.amount ?? 0),
        cause,
      });
    }
    const infect = {
      text: deals('infect') ? 'from infect' : 'from wither',
      rules: [deals('infect') ? RULES.infect : RULES.wither],
    };
    if (isPlayer(subject)) {
      const toxic =
        how === 'combat' && source
          ? keywordsOf(source.traits, 'toxic').reduce((sum, { n = 0 }) => sum + Number(n), 0)
          : 0;
      const poison: MagicEvent = { ...base, kind: 'addCounters', counter: 'poison', cause: infect };
      return [
        deals('infect') ? poison : { ...base, kind: 'loseLife' },
        { ...poison, amount: toxic, cause: { text: 'from toxic', rules: [RULES.toxic] } },
      ];
    }
    const { types = [] } = current(view, subject)?.traits ?? {};
    const withers = types.includes('Creature') && (deals('infect') || deals('wither'));
    return [
      ...(withers ? [{ ...base, kind: 'addCounters', counter: '-1/-1', cause: infect } as const] : []),
      ...(types.includes('Planeswalker') ? [{ ...base, kind: 'removeCounters', counter: 'loyalty' } as const] : []),
      ...(types.includes('Battle') ? [{ ...base, kind: 'removeCounters', counter: 'defense' } as const] : []),
    ];
  });
  return {
    gains: [...gains.values()],
    others: [...results.filter((event) => !isLoss(event)), ...summed(results.filter(isLoss))],
  };
}

const isLoss = ({ kind }: MagicEvent): boolean => kind === 'loseLife';

/** One event for each subject, with the sum of the amounts. */
function summed(events: readonly MagicEvent[]): MagicEvent[] {
  const totals = new Map<string, MagicEvent>();
  for (const event of events) {
    totals.set(event.subject.id, {
      ...event,
      amount: (event.amount ?? 0) + (totals.get(event.subject.id)?.amount ?? 0),
    });
  }
  return [...totals.values()];
}

/** How much of some simultaneous damage to one permanent was more than it took (120.10). `view` is from before it. */
export function excessOf(recipient: Handle, damage: readonly MagicEvent[], view: View, game: Game): number {
  const subject = current(view, recipient);
  if (!subject) return 0;
  const { object, traits } = subject;
  const own = damage.filter((event) => isSame(event.subject, recipient));
  const total = own.reduce((sum, { amount = 0 }) => sum + amount, 0);
  const lethal = own.some((event) => isDealtWith('deathtouch', event, view, game)) ? [1] : [];
  return (
    total -
    Math.min(
      total,
      ...(traits.types.includes('Creature') ? [Math.max(0, (traits.toughness ?? 0) - object.damage), ...lethal] : []),
      ...(traits.types.includes('Planeswalker') ? [object.status.counters.loyalty ?? 0] : []),
      ...(traits.types.includes('Battle') ? [object.status.counters.defense ?? 0] : []),
    )
  );
}

export function totalsOf(damage: readonly MagicEvent[], view: View, game: Game): MagicEvent[] {
  return [
    ...summed(
      damage.flatMap((event): MagicEvent[] => (event.agent ? [{ ...event, kind: 'deals', subject: event.agent }] : [])),
    ),
    ...summed(
      damage.map((event) => ({ ...event, kind: 'dealt', isExcess: excessOf(event.subject, damage, view, game) > 0 })),
    ),
  ];
}
