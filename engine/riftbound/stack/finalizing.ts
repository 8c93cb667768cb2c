import { breach } from '../../core/play/breach';
import { doubtStanding, doubtWithin } from '../../core/play/doubts';
import { objectsOf } from '../../core/play/evaluate';
import { Interrupted, refuse } from '../../core/play/interruptions';
import { restrictionOn } from '../../core/play/restrictions';
import { bind, scopeOf } from '../../core/play/scope';
import type { Memory } from '../../core/play/state';
import { refuseUntargeted } from '../../core/play/targets';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { keywordValue } from '../keywords/meaning';
import { bound } from '../language/builders';
import { mentions, nodesOf } from '../language/searches';
import { hasReaction, removeItem, updateItem } from '../play/chain';
import { canPay, earmark, payAll } from '../play/costs';
import { proclaim, targetsIn } from '../play/events';
import { noteCounteredPlays } from '../play/grounds';
import { locationHandle, locationName } from '../play/locations';
import { addDeflect, applyCostChanges, Bill, basePrice, resourcesIn, settle } from '../play/price';
import type { Game, Item, Scope, Subject } from '../play/state';
import { confined } from '../play/targeting';
import { identify } from '../play/unnamed';
import { announceTargets, makeChoices } from './choices';
import { chooseExtras, type Extra, noteNumbers, showOff } from './extras';
import { checkTiming, type Speed } from './permission';
import { choosePlacement, recheckAmbush } from './placement';

/** Steps 2 to 6 of playing a card (355-359). */

export function isPermanentCard({ traits }: Subject): boolean {
  return !traits.types.includes('Spell');
}

/** Units, gear and abilities that add resources do not wait for anyone to pass (337.2). */
export function resolvesAtOnce(game: Game, item: Item): boolean {
  return item.kind === 'card'
    ? isPermanentCard(subjectOf(game.view, game.object(item.source.id)))
    : mentions(item.effect, 'add') && !mentions(item.effect, 'lasting');
}

/** A card that an effect played goes back where it was if it fails (358.5); a step that fails is refused. */
export function finalizeCard(game: Game, item: Item): void {
  const { state } = game;
  try {
    playCard(game, item);
  } catch (error) {
    const { was, announced, terms } = item.details;
    if (!(error instanceof Interrupted) || error.interruption.kind !== 'illegal' || !was) throw error;
    const { reason, rules } = error.interruption;
    const isHidden = was.zone === 'facedown' && !rules.includes(RULES.timingCheck);
    if (announced) refuse(reason, ...rules, ...(isHidden ? (terms?.rules ?? []) : []));
    game.state = state;
    removeItem(game, item);
    game.put({ ...was, incarnation: item.source.incarnation + 1 });
    if (was.zone === 'deck' && was.owner)
      game.updatePlayer(was.owner, { deck: [was.id, ...game.player(was.owner).deck] });
    const text = `${reason} ${was.card.name} is not played${was.token ? '' : ', and stays where it was'}.`;
    game.log({ kind: 'stopped', source: item.source, objects: [item.source], text, rules: [...rules, RULES.undone] });
  }
}

function playCard(game: Game, item: Item): void {
  const { source, controller: player, details } = item;
  const scope = scopeOf(game, item);
  const card = subjectOf(game.view, game.object(source.id));
  const { play } = card.object.status;
  const { name } = card.traits;
  const hiddenAt = play?.hiddenAt;
  const effect = hiddenAt ? confined(item.effect) : item.effect;
  scope.memory = bind(scope.memory, 'affected', [source]);
  if (hiddenAt) scope.memory = bind(scope.memory, 'hidden at', [locationHandle(game.state, hiddenAt)]);
  doubtStanding(game);
  doubtWithin(scope, [effect, card.traits.keywords]);

  const isAmbusher = keywordValue(card.traits, 'Ambush') > 0;
  if (!isAmbusher) checkCardTiming(card, item, false, game);
  const banned = isPermanentCard(card) ? undefined : restrictionOn({ kind: 'finalize', subject: source, player }, game);
  if (banned) breach(game, banned.reason, ...banned.rules);

  showOff(card, scope);
  const extras = chooseExtras(card, scope);
  const isFree = details.terms?.ignoring === 'everything';
  const owed = isFree ? [] : [...(details.terms?.costs ?? []), ...extras.flatMap(({ costs }) => costs)];
  if (!canPay(owed, scope)) breach(game, `${player} cannot pay for ${name}.`, RULES.unpayableCost);
  const costs = earmark(
    owed.filter(({ kind }) => kind !== 'pay'),
    scope,
    details.announced?.targets,
  );
  if (nodesOf(card.traits.copyable.abilities, 'bound').some(({ name }) => name === 'additional cost'))
    noteNumbers(
      'additional cost',
      objectsOf(bound('cost 1'), scope).map((one) => identify(scope, one)),
      scope,
    );
  const gives = (what: Extra['gives']): number => extras.filter((extra) => extra.gives === what).length;
  const record = play && {
    ...play,
    paid: gives('paid') > 0,
    accelerated: gives('Accelerate') > 0,
    memory: scope.memory,
  };
  game.updateStatus(source.id, { play: record });

  const required = extras.flatMap(({ requires }) => (requires ? [requires] : []));
  const location = isPermanentCard(card) ? choosePlacement(card, item, required, scope) : undefined;

  if (record && location) game.updateStatus(source.id, { play: { ...record, to: location } });
  const freshModes = card.traits.copyable.abilities.some(({ kind, terms }) => kind === 'spell' && terms?.freshModes);
  const repeats = makeChoices(effect, scope, {
    executions: 1 + gives('Repeat'),
    announced: details.announced,
    freshModes,
  });
  if (!repeats && game.transcript.step.triedFor !== 'cost') {
    refuseUntargeted(
      effect,
      scope,
      `${name} has no valid choice for one of its targets or destinations.`,
      RULES.targetsNeeded,
    );
  }
  const memories = [scope.memory, ...(repeats ?? [])];
  updateItem(game, item.id, { effect, memory: scope.memory }, { repeats, location });

  logPlay(scope, memories, location, item);
  noteCounteredPlays(card, scope);
  const bill = isFree ? new Bill({ energy: 0, power: 0 }) : totalCost(card, item, extras, memories, scope);
  settle(bill, scope);
  payAll(costs, scope);
  if (isAmbusher && location) checkCardTiming(card, item, recheckAmbush(card, item, location, required, scope), game);
  updateItem(game, item.id, { memory: scope.memory }, { pending: false, energySpent: bill.price.energy });
  proclaim(scope, [{ kind: 'finalize', subject: source, at: location, amount: bill.price.energy }]);
  announceTargets(scope, memories);
}

function checkCardTiming(card: Subject, item: Item, ambushes: boolean, game: Game): void {
  const { traits } = card;
  if (!item.details.announced || item.details.terms?.anyTime) return;
  const isReaction = ambushes || hasReaction(card, game.view);
  const speed: Speed = isReaction ? 'Reaction' : keywordValue(traits, 'Action') > 0 ? 'Action' : undefined;
  checkTiming(game, traits.name, item.controller, speed, game.state.stack[0]?.id !== item.id);
}

function logPlay(
  { game, source, controller }: Scope,
  memories: readonly Memory[],
  at: string | undefined,
  item: Item,
): void {
  const targets = memories.flatMap(targetsIn);
  const choosing = targets.length > 0 ? `, choosing ${targets.map((one) => game.nameOf(one)).join(', ')}` : '';
  const text = `${controller} plays ${game.nameOf(source)}${at ? ` to ${locationName(game, at)}` : ''}${choosing}.`;
  const rules = [...(item.details.terms?.rules ?? []), item.details.announced ? RULES.playing : RULES.playedByEffect];
  game.log({ kind: 'played', source, objects: targets, text, rules, doer: at ? undefined : item.details.playedBy });
}

function totalCost(
  card: Subject,
  { details }: Item,
  extras: readonly Extra[],
  memories: readonly Memory[],
  scope: Scope,
): Bill {
  const bill = new Bill(basePrice(card, details.terms));
  if (details.terms?.ignoring || details.terms?.for) bill.rules.push(RULES.baseCost);
  for (const { name, costs, parts, rule } of extras) {
    const part = new Bill(resourcesIn(costs, scope));
    const { x = part.price.power } = scope.memory.numbers;
    if (x !== part.price.power && costs.some((cost) => cost.kind === 'pay' && mentions(cost.power, 'count')))
      refuse(
        `These choices for ${card.traits.name} take ${part.price.power} Power, and not ${x}.`,
        RULES.additionalCost,
      );
    applyCostChanges(part, scope, parts);
    bill.add(part.price, name);
    bill.notes.push(...part.notes);
    bill.rules.push(rule);
  }
  addDeflect(bill, memories.flatMap(targetsIn), scope);
  applyCostChanges(bill, scope, [undefined]);
  for (const { less, scope: own } of extras) if (less) bill.reduce(less, scope.game.nameOf(own.source));
  bill.reduce({ energy: details.terms?.less ?? 0, power: 0 }, 'the effect that plays it');
  return bill;
}
