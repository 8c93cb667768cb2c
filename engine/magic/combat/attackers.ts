import { listOf } from '../../core/describer/english';
import { SELF } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { doubtText } from '../../core/play/doubts';
import { amountOf, fits, perform } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { askMay } from '../../core/play/questions';
import type { Objection } from '../../core/play/ruleset';
import { bindEvent, originOf, playerScope, scopeOf } from '../../core/play/scope';
import { handleOf, isSame } from '../../core/play/state';
import { current, subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { exert } from '../keywords/actions';
import { has, keywordsOf } from '../keywords/meaning';
import type { Action } from '../language/dialect';
import { chosen, creatures, not, status, YOURS } from '../language/phrases';
import type { ManaCost } from '../mana';
import { makeMana, repeated, totalCost } from '../mana';
import { payCost } from '../play/costs';
import { goadersOf } from '../play/designations';
import type { MagicEvent } from '../play/events';
import { causedBy } from '../play/events';
import { happen } from '../play/happening';
import { defenders, updateCombat, withCombat } from '../play/positions';
import { forbidden, permissions } from '../play/protection';
import { isCreature, isSick, take } from '../play/selection';
import type { Combat, Game, Subject } from '../play/state';
import { isActive } from '../play/teams';
import { report, reportDoing } from '../play/triggering';
import { declareBands } from './bands';
import { plannedDefender } from './plan';

const attackEvent = (agent: Handle, subject: Handle, game: Game): MagicEvent => ({
  kind: 'attack',
  agent: handleOf(agent),
  subject,
  player: game.view.traitsOf(game.object(agent.id)).controller ?? undefined,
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
  if (!isActive(game.state, traits.controller)) return cannot(`it is ${turn}'s turn, and ${turn} does not control it`);
  if (object.status.tapped) return cannot('it is tapped');
  if (isSick(subject))
    return cannot(`${traits.controller} has not controlled it since the turn began`, RULES.summoningSickness);
  if (has(traits, 'defender') && permissions('attack with defender', object, game) === 0)
    return cannot('it has defender', RULES.defender);
  return restriction && { ...restriction, rules: [...restriction.rules, RULES.attackRestrictions, RULES.ruleEffects] };
}

export function taxesOn(event: MagicEvent, game: Game): { mana: ManaCost; cost?: Action; source: Handle }[] {
  return activeRules(game, 'tax').flatMap(({ rule, scope }) =>
    fits(rule.pattern, event, scope)
      ? [
          {
            mana: totalCost(
              repeated(
                rule.mana,
                Math.max(0, amountOf(rule.amount ?? 1, { ...scope, memory: bindEvent(scope.memory, event) })),
              ),
            ),
            cost: rule.cost,
            source: scope.source,
          },
        ]
      : [],
  );
}

export function payTaxes(events: readonly MagicEvent[], game: Game): void {
  for (const event of events) {
    for (const { mana, cost, source } of taxesOn(event, game)) {
      if (cost) {
        payCost(cost, { ...playerScope(game, event.player), source });
        continue;
      }
      game.assume('Mana costs were paid.');
      game.log({
        kind: 'paid',
        source,
        text: `${event.player} pays ${makeMana(mana)} for ${game.nameOf(source)}.`,
        rules: [RULES.ruleEffects],
      });
    }
  }
}

type Attackers = Combat['attackers'];

function objectionToAll(attackers: Attackers, game: Game): Objection | undefined {
  return withCombat(game, { attackers }, (trial) =>
    Object.entries(attackers)
      .map(([id, defender]) => objectionTo(subjectOf(trial.view, trial.object(id)), defender, trial))
      .find(Boolean),
  );
}

/**
 * No other legal attack may meet more requirements, but nobody has to pay to meet one (508.1d). A creature
 * that is left out is tried with the attackers, with one more companion, and in the place of each attacker.
 * Each attacker is tried against the other defenders.
 */
function checkRequirements(attackers: Attackers, game: Game): void {
  const idle = subjectsIn(game.view, 'battlefield').filter(
    (subject) =>
      isCreature(subject) && isActive(game.state, subject.traits.controller) && !(subject.object.id in attackers),
  );
  for (const { rule, scope } of idle.length > 0 ? activeRules(game, 'unclear') : [])
    if (/if able/.test(rule.words.text)) doubtText(scope, rule.words.text);
  const requirements = activeRules(game, 'must').filter(({ rule }) => rule.pattern.what.verb !== 'target');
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
  for (const [id, defender] of Object.entries(attackers)) {
    const attacker = subjectOf(game.view, game.object(id));
    const own = met({ [id]: defender });
    const better = freeAttacks(attacker).filter(
      (attack) => met(attack).length > own.length && !objectionToAll({ ...attackers, ...attack }, game),
    );
    const unmet = better.flatMap(met).find((one) => !own.includes(one));
    if (!unmet) continue;
    const others = listOf(
      better.flatMap(Object.values).map((one) => game.nameOf(one)),
      'or',
    );
    const isGoaded = goadersOf(attacker.object, game.state).length > 0;
    const reason = `${attacker.traits.name} must attack ${others} instead, because ${isGoaded ? 'it is goaded' : `of ${game.nameOf(unmet.scope.source)}`}.`;
    breach(game, reason, RULES.attackRequirements, ...(isGoaded ? [RULES.goad] : []));
  }
  for (const subject of idle) {
    const own = freeAttacks(subject).filter((attack) => met(attack).length > 0);
    const [requirement] = own.flatMap(met);
    const better = own.flatMap((attack) => bases.map((base) => ({ ...base, ...attack })));
    if (!requirement || !better.some((tried) => met(tried).length > achieved && !objectionToAll(tried, game))) continue;
    const reason = `${subject.traits.name} must attack if able, because of ${game.nameOf(requirement.scope.source)}.`;
    if (game.state.table.underWay.plan || game.state.table.progress.timed)
      breach(game, reason, RULES.attackRequirements);
    game.assume(`${reason} Its attack was left out.`);
  }
}

/** Exerting and enlisting (508.1g). */
function payOptionalCosts(attacker: Subject, game: Game): void {
  const scope = { ...scopeOf(game, originOf(game, attacker)), isCost: true };
  if (permissions('exert', attacker.object, game) > 0 && askMay(scope, scope.controller, 'exert it')) {
    game.log({
      kind: 'paid',
      source: scope.source,
      text: `${scope.controller} exerts ${attacker.traits.name}.`,
      rules: [RULES.exerting],
    });
    perform(exert(SELF), scope);
    reportDoing(game, 'be exerted as it attacks', attacker.object);
  }
  for (const _ of keywordsOf(attacker.traits, 'enlist')) {
    const idle = chosen(creatures(YOURS, not(status('attacking')), not(status('tapped'))), 0, 1);
    for (const { object } of take(idle, scope, { canTake: (one) => !isSick(one) })) {
      happen(scope, [{ ...causedBy(scope), kind: 'tap', subject: handleOf(object) }]);
      reportDoing(game, 'enlist', attacker.object, object);
    }
  }
}

export function declareAttackers(game: Game): void {
  const { plan } = game.state.table.underWay;
  const declared = (plan?.attack ?? []).map((handle) => {
    const subject =
      current(game.view, handle) ??
      refuse(`${game.nameOf(handle)} has left the battlefield, and cannot attack.`, RULES.attacking);
    const defender = plannedDefender(game, handle);
    if (!defenders(game).some((one) => isSame(one, defender)))
      refuse(
        `${game.nameOf(defender)} is not an opponent of ${game.state.turn}, an opponent's planeswalker or a battle that an opponent protects.`,
        RULES.attacking,
      );
    return { subject, defender };
  });
  const attackers = Object.fromEntries(declared.map(({ subject, defender }) => [subject.object.id, defender]));
  const objection = declared.length > 0 ? objectionToAll(attackers, game) : undefined;
  if (objection) breach(game, objection.reason, ...objection.rules);
  checkRequirements(attackers, game);
  game.allow(
    () =>
      declared.length > 0
        ? 'Each attacker is untapped and able to attack, and no requirement is left unmet.'
        : 'Nothing has to attack, since nobody is made to pay a cost for it.',
    declared.length > 0 ? RULES.attacking : RULES.attackRequirements,
  );
  if (declared.length === 0) return;
  updateCombat(game, { attackers });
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
  for (const { subject } of declared) payOptionalCosts(subject, game);
  declareBands(
    declared.map(({ subject }) => subject),
    game,
  );
  report(game, events);
}
