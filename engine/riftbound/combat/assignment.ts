import { activeAbilities } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { replaceAll } from '../../core/play/events';
import { Game as Draft } from '../../core/play/game';
import { refuse } from '../../core/play/interruptions';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, turnOrder } from '../../core/play/state';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { keywordValue } from '../keywords/meaning';
import { isFrail } from '../play/lethal-damage';
import type { Game, Subject } from '../play/state';
import { combatDamageTo, FIRST, LAST, MIDDLE, nextInLine, type Ranked, ranked, rankFrom } from './order';

/** How one side's combat damage is shared out (467.2.c). */

interface Victim extends Ranked {
  /** The least that would be lethal once it is doubled or prevented; infinite where nothing on offer is. */
  readonly lethal: number;
}

export interface Assignment {
  readonly amounts: ReadonlyMap<Subject, number>;
  readonly excess: number;
}

/** Found by trying each amount against the replacement effects, on a draft (467.2.c.5). */
function lethalFor(unit: Subject, total: number, player: string, game: Game): number {
  const needed = isFrail(unit, [player], game) ? 1 : Math.max(1, unit.traits.might - unit.object.damage);
  const isAltered = activeAbilities(game, 'replacement').some(({ ability }) =>
    ability.on.some(({ what }) => what.kind === 'damage'),
  );
  if (!isAltered) return needed;
  for (let amount = 1; amount <= total; amount++) {
    const draft = new Draft(game.setting, game.state, game.transcript);
    const left = replaceAll([{ event: combatDamageTo(unit, amount, player), applied: [] }], draft);
    if (left.reduce((sum, { event }) => sum + (event.amount ?? 0), 0) >= needed) return amount;
  }
  return Number.POSITIVE_INFINITY;
}

export function assignDamage(
  game: Game,
  player: string,
  total: number,
  units: readonly Subject[],
  stated: ReadonlyMap<string, number>,
): Assignment {
  const victims = ranked(units, player, game).map((one) => ({
    ...one,
    lethal: lethalFor(one.unit, total, player, game),
  }));
  const isStated = units.some(({ object }) => stated.has(object.id));
  const amounts = isStated ? checked(victims, units, total, stated, player, game) : asked(victims, total, player, game);
  const excess = victims.reduce((sum, { unit, lethal }) => sum + Math.max(0, (amounts.get(unit) ?? 0) - lethal), 0);
  const shares = Array.from(amounts, ([{ traits }, amount]) => `${amount} to ${traits.name}`).join(', ');
  const rules = [
    RULES.lethalFirst,
    ...(victims.some(({ ranks }) => ranks[0] !== MIDDLE) ? [RULES.assignmentOrder] : []),
    ...(victims.some(({ ranks }) => ranks.includes(FIRST)) ? [RULES.tank] : []),
    ...(victims.some(({ ranks }) => ranks.includes(LAST)) ? [RULES.backline] : []),
    ...alterationRules(victims, total, game),
  ];
  const text = amounts.size > 0 ? `${player} assigns ${shares}.` : `${player} has no damage to assign.`;
  game.log({
    kind: 'assigned',
    objects: Array.from(amounts.keys(), ({ object }) => object),
    text,
    rules: amounts.size > 0 ? rules : [RULES.combatDamage],
  });
  return { amounts, excess };
}

/** The rules by which a unit needs other than the usual damage, or loses its place in the order. */
function alterationRules(victims: readonly Victim[], total: number, game: Game): Citation[] {
  return victims.flatMap(({ unit: { object, traits }, lethal, ranks }) => {
    const usual = Math.max(1, traits.might - object.damage);
    const isIgnored = ranks.includes(MIDDLE) && keywordValue(traits, 'Tank') + keywordValue(traits, 'Backline') > 0;
    const isAltered =
      lethal !== usual && Math.min(lethal, usual) <= total && !isFrail({ object, traits }, turnOrder(game.state), game);
    return [
      ...(isAltered ? [RULES.assignmentReplaced] : []),
      ...(isAltered && lethal > usual ? [RULES.preventedInCombat] : []),
      ...(isIgnored ? [RULES.ignoring] : []),
    ];
  });
}

function asked(victims: readonly Victim[], total: number, by: string, game: Game): Map<Subject, number> {
  const amounts = new Map<Subject, number>();
  let [waiting, left, reached] = [victims, total, FIRST];
  while (left > 0 && waiting.length > 0) {
    const line = nextInLine(waiting, reached);
    // Where there is lethal damage for all of them, their order is no choice at all.
    const isEnough = (all: readonly Victim[]): boolean => all.reduce((sum, { lethal }) => sum + lethal, 0) <= left;
    const isForced = isEnough(waiting) || (isEnough(line) && line.every(({ ranks }) => ranks.length === 1));
    const text = `Which unit does ${by} assign damage to next, with ${left} left?`;
    const handles = (isForced ? line.slice(0, 1) : line).map(({ unit }) => handleOf(unit.object));
    const [picked] = askPick(playerScope(game, by), handles, { by, text, rules: [RULES.lethalFirst] });
    const next = line.find(({ unit }) => unit.object.id === picked?.id);
    if (!next) break;
    waiting = waiting.filter((victim) => victim !== next);
    reached = rankFrom(next, reached);
    amounts.set(next.unit, waiting.length === 0 ? left : Math.min(left, next.lethal));
    left -= amounts.get(next.unit) ?? 0;
  }
  return amounts;
}

function checked(
  victims: readonly Victim[],
  units: readonly Subject[],
  total: number,
  stated: ReadonlyMap<string, number>,
  player: string,
  game: Game,
): Map<Subject, number> {
  const altered = alterationRules(victims, total, game);
  const share = (unit: Subject): number => stated.get(unit.object.id) ?? 0;
  const sum = units.reduce((all, unit) => all + share(unit), 0);
  if (sum !== total)
    refuse(`${player} has ${total} damage to assign, and assigns ${sum}.`, RULES.combatDamage, RULES.lethalFirst);
  const short = victims.filter(({ unit, lethal }) => share(unit) < lethal);
  const [begun, alsoBegun] = short.filter(({ unit }) => share(unit) > 0);
  if (begun && alsoBegun) {
    breach(
      game,
      `${begun.unit.traits.name} has to be assigned lethal damage before ${alsoBegun.unit.traits.name} is assigned any.`,
      RULES.lethalFirst,
      ...altered,
    );
  }
  const over = victims.find(({ unit, lethal }) => share(unit) > lethal);
  if (over && short[0]) {
    breach(
      game,
      `${over.unit.traits.name} is assigned more than lethal damage while ${short[0].unit.traits.name} has less.`,
      RULES.noExcess,
      ...altered,
    );
  }
  const reached = Math.max(
    FIRST,
    ...victims.filter((one) => !short.includes(one)).map(({ ranks }) => ranks[0] ?? FIRST),
  );
  // The unit that is left short is the last to be assigned any.
  const latest = begun ? rankFrom(begun, reached) : reached;
  const skipped = short.find(({ ranks }) => (ranks.at(-1) ?? LAST) < latest);
  if (skipped) {
    const keyword = skipped.ranks.includes(FIRST) ? RULES.tank : RULES.backline;
    breach(
      game,
      `${skipped.unit.traits.name} has to be assigned lethal damage first.`,
      RULES.assignmentOrder,
      keyword,
      ...altered,
    );
  }
  return new Map(units.flatMap((unit) => (share(unit) > 0 ? [[unit, share(unit)]] : [])));
}
