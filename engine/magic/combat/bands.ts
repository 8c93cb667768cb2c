import { groupBy } from '../../core/groups';
import { originOf, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf } from '../../core/play/state';
import { has, keywordRule } from '../keywords/meaning';
import { bandOf, updateCombat } from '../play/positions';
import type { Block, Game, Subject } from '../play/state';
/** Asks which attackers band together (702.22c-d). */
export function declareBands(attackers: readonly Subject[], game: Game): void {
  const bands = ({ traits }: Subject): boolean => has(traits, 'banding');
  const leader = attackers.find(bands);
  if (!leader || attackers.length < 2) return;
  const scope = scopeOf(game, originOf(game, leader));
  const { combat } = game.state.table;
  const others = attackers.filter(
    ({ object }) =>
      object !== leader.object && combat.attackers[object.id]?.id === combat.attackers[leader.object.id]?.id,
  );
  const picked = askPick(
    scope,
    others.map(({ object }) => handleOf(object)),
    {
      by: scope.controller,
      text: `Which attackers does ${scope.controller} put in a band with ${leader.traits.name}?`,
      min: 0,
      max: others.length,
      allows: (ids) => others.filter((one) => ids.includes(one.object.id) && !bands(one)).length <= 1,
      constraint: 'At most one of them can be without banding.',
      rules: [keywordRule('banding')],
    },
  );
  const band = [leader.object, ...picked].map(({ id }) => id);
  if (picked.length > 0) updateCombat(game, { bands: [...(combat.bands ?? []), band] });
  declareBands(
    attackers.filter(({ object }) => !band.includes(object.id)),
    game,
  );
}

/** What blocks one member of a band blocks them all (702.22h). */
export function withBands(blocks: readonly Block[], { state }: Game): Block[] {
  const all = blocks.flatMap(({ blocker, attacker }) =>
    bandOf(attacker, state.table.combat).map((id) => ({ blocker, attacker: id })),
  );
  return [...groupBy(all, ({ blocker, attacker }) => JSON.stringify([blocker, attacker])).values()].map(
    ([first]) => first,
  );
}
