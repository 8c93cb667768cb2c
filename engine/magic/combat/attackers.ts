import { listOf } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { doubtText } from '../../core/play/doubts';
import { fits } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { objectNamed, objectOrPlayerNamed } from '../../core/play/objects';
import type { Objection } from '../../core/play/ruleset';
import { playerScope } from '../../core/play/scope';
import { handleOf, isPlayer, isSame, playerHandle } from '../../core/play/state';
import { current, subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import { STEPS } from '../language/patterns';
import type { MagicEvent } from '../play/events';
import { happen, report } from '../play/happening';
import { forbidden, permissions } from '../play/protection';
import { isCreature } from '../play/selection';
import type { Combat } from '../play/state';
import { type Game, NO_COMBAT, type Subject } from '../play/state';
import type { AttackStep, CombatStep } from '../scenario';
import { isSick } from '../timing/activating';
import { defenders, defendingPlayer, updateCombat, withCombat } from './positions';

function sharesOf(game: Game, assign: Readonly<Record<string, number>> = {}): Record<string, number> {
  return Object.fromEntries(
    Object.entries(assign).map(([word, share]) => [objectOrPlayerNamed(game, word, 'assign').id, share]),
  );
}

/** Notes what the players will do in combat, and has them pass until it is over or the blockers are in. */
export function planAttack(game: Game, step: AttackStep): void {
  const { step: now, timed, extraCombats } = game.state.table;
  if (STEPS.indexOf(now) >= STEPS.indexOf('declare attackers')) {
    const isDue = now === 'second main' && extraCombats > 0;
    const isUndeclared = now === 'declare attackers' && Object.keys(game.state.table.combat.attackers).length === 0;
    if (timed && !isDue && !isUndeclared) refuse('Attackers can no longer be declared this turn.', RULES.attacking);
    if (!timed && !isDue) game.assume('The turn had a combat phase for each attack.');
    if (!isDue) game.updateTable({ step: isUndeclared ? 'beginning of combat' : 'first main', combat: NO_COMBAT });
  }
  const idOf =
    (field: string) =>
    (word: string): string =>
      objectNamed(game, word, field).id;
  const pairs = [
    ...Object.entries(step.block ?? {}),
    ...Object.entries(step.alsoBlock ?? {}).flatMap(([blocker, more]) => more.map((one) => [blocker, one] as const)),
  ];
  const plan = {
    attack: [...new Set(step.attack.map((word) => objectNamed(game, word, 'attack')))].map(handleOf),
    at: Object.fromEntries(
      Object.entries(step.at ?? {}).map(([attacker, word]) => [
        idOf('at')(attacker),
        objectOrPlayerNamed(game, word, 'at'),
      ]),
    ),
    // A blocker may be a token that a trigger has yet to make.
    blocks: pairs.map(([blocker, attacker]) => ({ blocker, attacker })),
    assign: step.assign ?? {},
  };
  const stop = step.hold && plan.attack.length > 0 ? 'declare blockers' : 'second main';
  game.updateTable({ plan, heading: { step: stop, turnNumber: game.state.turnNumber } });
}

export function finishCombat(game: Game, step: CombatStep): void {
  const { step: now, plan } = game.state.table;
  if (!/combat|declare|damage/.test(now)) refuse('There is no combat to finish.', RULES.combatDamage);
  const assign = { ...plan?.assign, ...sharesOf(game, step.assign) };
  game.updateTable({
    plan: { attack: [], at: {}, blocks: [], ...plan, assign },
    heading: { step: 'second main', turnNumber: game.state.turnNumber },
  });
}

const attackEvent = (agent: Handle, subject: Handle, game: Game): MagicEvent => ({
  kind: 'attack',
  agent: handleOf(agent),
  subject,
  player: game.state.turn,
  amount: 1,
});

/** 508.1a, 508.1c. It is tested with the creature among the attackers, since some restrictions count them. */
function objectionTo(subject: Subject, defender: Handle, game: Game): Objection | undefined {
  const { object, traits } = subject;
  const { turn } = game.state;
  const cannot = (why: string, ...rules: Objection['rules']): Objection => ({
    reason: `${game.nameOf(object)} cannot attack: ${why}.`,
    rules: [RULES.attacking, ...rules],
  });
  const restriction = forbidden(attackEvent(object, defender, game), game);
  if (!isCreature(subject)) return cannot('it is not a creature on the battlefield');
  if (traits.controller !== turn) return cannot(`it is ${turn}'s turn, and ${turn} does not control it`);
  if (object.status.tapped) return cannot('it is tapped');
  if (isSick(subject)) return cannot(`${turn} has not controlled it since the turn began`, RULES.summoningSickness);
  if (has(traits, 'defender') && permissions('attack with defender', object, game) === 0)
    return cannot('it has defender', RULES.defender);
  return restriction && { ...restriction, rules: [...restriction.rules, RULES.attackRestrictions, RULES.ruleEffects] };
}

export function taxesOn(event: MagicEvent, game: Game): { mana: string; source: Handle }[] {
  return activeRules(game, 'tax').flatMap(({ rule, scope }) =>
    fits(rule.pattern, event, scope) ? [{ mana: rule.mana, source: scope.source }] : [],
  );
}

export function payTaxes(events: readonly MagicEvent[], game: Game): void {
  for (const event of events) {
    for (const { mana, source } of taxesOn(event, game)) {
      game.assume('Mana costs were paid.');
      game.log({
        kind: 'paid',
        source,
        text: `${event.player} pays ${mana} for ${game.nameOf(source)}.`,
        rules: [RULES.ruleEffects],
      });
    }
  }
}

type Attackers = Combat['attackers'];

function isLegal(attackers: Attackers, game: Game): boolean {
  return withCombat(game, { attackers }, (trial) =>
    Object.entries(attackers).every(
      ([id, defender]) => !objectionTo(subjectOf(trial.view, trial.object(id)), defender, trial),
    ),
  );
}

/**
 * No other legal attack may meet more requirements, but nobody has to pay to meet one (508.1d). A creature
 * that is left out is tried with the attackers, with one more companion, and in the place of each attacker.
 */
function checkRequirements(attackers: Attackers, game: Game): void {
  const idle = subjectsIn(game.view, 'battlefield').filter(
    (subject) =>
      isCreature(subject) && subject.traits.controller === game.state.turn && !(subject.object.id in attackers),
  );
  if (idle.length === 0) return;
  for (const { rule, scope } of activeRules(game, 'unclear'))
    if (/if able/.test(rule.words.text)) doubtText(scope, rule.words.text);
  const requirements = activeRules(game, 'must');
  if (requirements.length === 0) return;
  const met = (tried: Attackers): typeof requirements =>
    Object.entries(tried).flatMap(([id, defender]) =>
      requirements.filter(({ rule, scope }) => fits(rule.pattern, attackEvent(game.object(id), defender, game), scope)),
    );
  const freeAttacks = ({ object }: Subject): Attackers[] =>
    defenders(game).flatMap((defender) =>
      taxesOn(attackEvent(object, defender, game), game).length === 0 ? [{ [object.id]: defender }] : [],
    );
  const standingDown = Object.keys(attackers).map((id) =>
    Object.fromEntries(Object.entries(attackers).filter(([other]) => other !== id)),
  );
  const bases = [
    attackers,
    ...idle.flatMap(freeAttacks).map((companion) => ({ ...attackers, ...companion })),
    ...standingDown,
  ];
  const achieved = met(attackers).length;
  for (const subject of idle) {
    const own = freeAttacks(subject).filter((attack) => met(attack).length > 0);
    const [requirement] = own.flatMap(met);
    const better = own.flatMap((attack) => bases.map((base) => ({ ...base, ...attack })));
    if (!requirement || !better.some((tried) => met(tried).length > achieved && isLegal(tried, game))) continue;
    const reason = `${subject.traits.name} must attack if able, because of ${game.nameOf(requirement.scope.source)}.`;
    if (game.state.table.plan || game.state.table.timed) refuse(reason, RULES.attackRequirements);
    game.assume(`${reason} Its attack was left out.`);
  }
}

export function declareAttackers(game: Game): void {
  const { plan } = game.state.table;
  const player = defendingPlayer(game);
  const declared = (plan?.attack ?? []).map((handle) => {
    const subject =
      current(game.view, handle) ??
      refuse(`${game.nameOf(handle)} has left the battlefield, and cannot attack.`, RULES.attacking);
    const defender = plan?.at[handle.id] ?? playerHandle(player);
    const side = isPlayer(defender) ? defender.id : current(game.view, defender)?.traits.controller;
    if (side && side !== player && side !== game.state.turn)
      game.doubt(side, `An attack on anyone but the next player, ${player}, is not worked out.`);
    if (!defenders(game).some((one) => isSame(one, defender)))
      refuse(
        `${game.nameOf(defender)} is neither ${player} nor a planeswalker that ${player} controls.`,
        RULES.attacking,
      );
    return { subject, defender };
  });
  const attackers = Object.fromEntries(declared.map(({ subject, defender }) => [subject.object.id, defender]));
  if (declared.length > 0) updateCombat(game, { attackers });
  for (const { subject, defender } of declared) {
    const objection = objectionTo(subject, defender, game);
    if (objection) refuse(objection.reason, ...objection.rules);
  }
  checkRequirements(attackers, game);
  if (declared.length === 0) return;
  const events = declared.map(({ subject, defender }) => attackEvent(subject.object, defender, game));
  const words = declared.map(
    ({ subject, defender }) => `${game.nameOf(subject.object)} attacks ${game.nameOf(defender)}`,
  );
  game.log({
    kind: 'attacked',
    objects: declared.map(({ subject }) => subject.object),
    text: `${listOf(words)}.`,
    rules: [RULES.attacking],
  });
  payTaxes(events, game);
  const tapping = declared.filter(({ subject }) => !has(subject.traits, 'vigilance'));
  happen(
    playerScope(game),
    tapping.map(({ subject }) => ({ kind: 'tap', subject: handleOf(subject.object), how: 'combat' })),
  );
  report(game, events);
}
