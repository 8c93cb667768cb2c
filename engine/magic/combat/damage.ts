import { listOf } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { breach } from '../../core/play/breach';
import { refuse } from '../../core/play/interruptions';
import { objectOrPlayerNamed } from '../../core/play/objects';
import { optionFor } from '../../core/play/options';
import { askMay, askValues, JUDGE } from '../../core/play/questions';
import { originOf, playerScope, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import { defendingPlayers, playerAttackedBy, updateCombat } from '../play/positions';
import { permissions } from '../play/protection';
import { canBeDamaged } from '../play/selection';
import type { Game, Subject } from '../play/state';
import { bandLeaderAmong } from './bands';

const subjectNamed = (id: string, game: Game): Subject => subjectOf(game.view, game.object(id));

function fighters(game: Game): Subject[] {
  const { attackers, blockers } = game.state.table.combat;
  return [...Object.keys(attackers), ...blockers].map((id) => subjectNamed(id, game));
}

export function fightersWithFirstStrike(game: Game): Subject[] {
  return fighters(game).filter(({ traits }) => has(traits, 'first strike') || has(traits, 'double strike'));
}

function strengthOf({ object, traits }: Subject, game: Game): number {
  if (permissions('assign no damage', object, game) > 0) return 0;
  return Math.max(0, (permissions('assign toughness', object, game) > 0 ? traits.toughness : traits.power) ?? 0);
}

/** The creatures among which this one divides its damage, and the player or planeswalker that it can reach. */
function recipientsOf(fighter: Subject, game: Game): { creatures: Subject[]; beyond?: Handle } {
  const { id } = fighter.object;
  const { attackers, blocks, blocked } = game.state.table.combat;
  const defender = attackers[id];
  if (!defender)
    return {
      creatures: blocks.filter(({ blocker }) => blocker === id).map(({ attacker }) => subjectNamed(attacker, game)),
    };
  const beyond = canBeDamaged(defender, game) ? defender : undefined;
  const scope = scopeOf(game, originOf(game, fighter));
  const slipsBy = (): boolean =>
    permissions('assign as unblocked', fighter.object, game) > 0 &&
    askMay(scope, scope.controller, "assign its damage as though it weren't blocked");
  if (!blocked.includes(id) || slipsBy()) return { creatures: [], beyond };
  const creatures = blocks.filter(({ attacker }) => attacker === id).map(({ blocker }) => subjectNamed(blocker, game));
  return { creatures, beyond: has(fighter.traits, 'trample') ? beyond : undefined };
}

/** The step's `assign`, as this creature's division: what it leaves out goes to the one recipient that it does not name. */
function statedDivision(
  recipients: readonly Handle[],
  beyond: Handle | undefined,
  total: number,
  game: Game,
): string[] | undefined {
  const stated = new Map(
    Object.entries(game.state.table.underWay.plan?.assign ?? {}).map(([word, share]) => [
      objectOrPlayerNamed(game, word, 'assign').id,
      share,
    ]),
  );
  if (!recipients.some(({ id }) => stated.has(id))) return undefined;
  const isShared =
    Object.keys(game.state.table.combat.attackers).length > 1 &&
    recipients.some((one) => one !== beyond && stated.has(one.id));
  // What the player is dealt may be the sum from several attackers, so there it is the remainder that counts.
  if (beyond && isShared) stated.delete(beyond.id);
  const named = recipients.flatMap(({ id }) => Array<string>(stated.get(id) ?? 0).fill(id));
  const [open, ...others] = recipients.filter(({ id }) => !stated.has(id));
  const taker = others.length === 0 ? open : isShared ? beyond : undefined;
  return taker ? [...named, ...Array<string>(Math.max(0, total - named.length)).fill(taker.id)] : named;
}

/** 510.1c, 510.1d, 702.19b. `earlier` is the damage already assigned in this step. */
function assign(fighter: Subject, earlier: readonly MagicEvent[], game: Game): MagicEvent[] {
  const total = strengthOf(fighter, game);
  if (total === 0) return [];
  const { creatures, beyond } = recipientsOf(fighter, game);
  const recipients = [...creatures.map(({ object }) => handleOf(object)), ...(beyond ? [beyond] : [])];
  const agent = handleOf(fighter.object);
  const player = fighter.traits.controller ?? game.state.turn;
  const by = bandLeaderAmong(creatures, game)?.traits.controller ?? player;
  const blow = (subject: Handle, amount: number): MagicEvent => ({
    kind: 'damage',
    how: 'combat',
    agent,
    subject,
    player,
    amount,
    byEffect: false,
  });
  if (recipients.length < 2) return recipients.map((subject) => blow(subject, total));

  const lethalTo = ({ object, traits }: Subject): number => {
    const assigned = earlier
      .filter(({ subject }) => subject.id === object.id)
      .reduce((sum, { amount = 0 }) => sum + amount, 0);
    return Math.min(
      (traits.toughness ?? 0) - object.damage - assigned,
      has(fighter.traits, 'deathtouch') ? 1 : Number.POSITIVE_INFINITY,
    );
  };
  const shareOf = (ids: readonly string[], id: string): number => ids.filter((one) => one === id).length;
  const allows = (ids: readonly string[]): boolean =>
    !beyond || !ids.includes(beyond.id) || creatures.every((one) => shareOf(ids, one.object.id) >= lethalTo(one));
  const rules = [
    RULES.dividingDamage,
    ...(beyond ? [RULES.trample] : []),
    ...(beyond && has(fighter.traits, 'deathtouch') ? [RULES.deathtouch] : []),
  ];
  const name = game.nameOf(agent);
  const stated = statedDivision(recipients, beyond, total, game);
  const isLegal = stated?.length === total && allows(stated);
  // A double striker's division may have been meant for its first blow alone.
  if (stated && !isLegal && !game.state.table.combat.struckFirst.includes(agent.id)) {
    refuse(
      stated.length === total
        ? `${name} must assign lethal damage to each blocker before any goes past them.`
        : `${name} must assign exactly ${total} damage.`,
      ...rules,
    );
  }
  const least = beyond && listOf(creatures.map((one) => `${Math.max(0, lethalTo(one))} to ${game.nameOf(one.object)}`));
  const text = `How does ${by} divide the ${total} combat damage of ${name}?${least ? ` At least ${least} must come before any goes past.` : ''}`;
  const ids = isLegal
    ? stated
    : askValues(game, {
        kind: 'divide',
        by,
        source: agent,
        text,
        options: recipients.map((one) => optionFor(game, one)),
        min: total,
        allows,
        constraint: 'Each blocker must be assigned lethal damage before any goes past them.',
        rules,
      });
  const shares = recipients.map((subject) => blow(subject, shareOf(ids, subject.id)));
  game.log({
    kind: 'assigned',
    source: agent,
    text: `${name} assigns ${shares.map(({ subject, amount }) => `${amount} to ${game.nameOf(subject)}`).join(', ')}.`,
    rules,
  });
  return shares;
}

/** Damage that is stated for a defending player needs an attacker that can reach them (510.1c). */
function checkReach(strikers: readonly Subject[], player: string, game: Game): void {
  const { combat } = game.state.table;
  const { plan } = game.state.table.underWay;
  const isStated = Object.entries(plan?.assign ?? {}).some(
    ([word, share]) => share > 0 && objectOrPlayerNamed(game, word, 'assign').id === player,
  );
  const attacksThem = ({ object }: Subject): boolean =>
    object.id in combat.attackers && playerAttackedBy(game.view, object) === player;
  const attackers = fighters(game).filter(attacksThem);
  const isHeld = ({ object, traits }: Subject): boolean =>
    combat.blocked.includes(object.id) &&
    !has(traits, 'trample') &&
    permissions('assign as unblocked', object, game) === 0;
  const striker = strikers.find(attacksThem);
  if (isStated && striker && combat.struckFirst.length === 0 && attackers.every(isHeld))
    breach(
      game,
      `${game.nameOf(striker.object)} is blocked and has no trample, so it cannot assign damage to ${player}.`,
      RULES.dividingDamage,
    );
}

/** A board that starts in combat may not say which attacker a blocker is blocking. */
function completeBlocks(game: Game): void {
  const { attackers, blockers, blocks, blocked } = game.state.table.combat;
  if (blocked.length > 0 || game.state.history.some(({ kind }) => kind === 'blocks')) return;
  const handles = Object.keys(attackers).map((id) => handleOf(game.object(id)));
  const found = blockers.flatMap((blocker) => {
    const source = handleOf(game.object(blocker));
    const picked = askPick({ ...playerScope(game), source }, handles, {
      by: JUDGE,
      text: `Which attacker is ${game.nameOf(source)} blocking?`,
    });
    return picked.map(({ id }) => ({ blocker, attacker: id }));
  });
  if (found.length > 0)
    updateCombat(game, { blocks: [...blocks, ...found], blocked: found.map(({ attacker }) => attacker) });
}

/** 510. */
export function dealCombatDamage(game: Game): void {
  completeBlocks(game);
  const { step } = game.state.table.progress;
  const { combat } = game.state.table;
  const isFirst = step === 'first-strike damage';
  const strikers = isFirst
    ? fightersWithFirstStrike(game)
    : fighters(game).filter(
        ({ object, traits }) => !combat.struckFirst.includes(object.id) || has(traits, 'double strike'),
      );
  const events: MagicEvent[] = [];
  for (const fighter of strikers) events.push(...assign(fighter, events, game));
  for (const player of defendingPlayers(game.state)) checkReach(strikers, player, game);
  if (isFirst) updateCombat(game, { struckFirst: strikers.map(({ object }) => object.id) });
  const text = isFirst
    ? 'Creatures with first strike or double strike deal combat damage.'
    : 'Combat damage is dealt, all at once.';
  game.log({
    kind: 'combat',
    text,
    rules: [RULES.assigningDamage, RULES.combatDamage, ...(isFirst ? [RULES.firstStrikeStep] : [])],
  });
  happen(playerScope(game), events);
}
