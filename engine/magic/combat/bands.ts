import { groupBy } from '../../core/groups';
import { matches } from '../../core/play/evaluate';
import { originOf, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf } from '../../core/play/state';
import { has, keywordRule, keywordsOf } from '../keywords/meaning';
import { all } from '../language/phrases';
import { bandOf, updateCombat } from '../play/positions';
import type { Block, Game, Subject } from '../play/state';

const hasBanding = ({ traits }: Subject): boolean => has(traits, 'banding');

/** For each "bands with other" of this creature that takes in the creature itself, those of `others` that it also does. */
function fellowsOf(one: Subject, others: readonly Subject[], game: Game): Subject[][] {
  const scope = scopeOf(game, originOf(game, one));
  return keywordsOf(one.traits, 'bands with other').flatMap(({ quality = all() }) =>
    matches(quality, one, scope) ? [others.filter((other) => other !== one && matches(quality, other, scope))] : [],
  );
}

/** 702.22c. */
function canBand(band: readonly Subject[], game: Game): boolean {
  return (
    band.filter((one) => !hasBanding(one)).length <= 1 ||
    band.some((one) => fellowsOf(one, band, game).some(({ length }) => length === band.length - 1))
  );
}

/** Of the creatures that one fighter may damage, the one whose controller divides that damage instead (702.22j-k). */
export const bandLeaderAmong = (creatures: readonly Subject[], game: Game): Subject | undefined =>
  creatures.find((one) => hasBanding(one) || fellowsOf(one, creatures, game).some(({ length }) => length > 0));

/** Asks which attackers band together (702.22c-d). */
export function declareBands(attackers: readonly Subject[], game: Game): void {
  const leader = bandLeaderAmong(attackers, game);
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
      allows: (ids) => canBand([leader, ...others.filter(({ object }) => ids.includes(object.id))], game),
      constraint:
        'At most one of them can be without banding, unless they are all of a kind that one of them bands with.',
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
