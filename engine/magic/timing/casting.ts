import type { Modal } from '../../core/language/abilities';
import type { Handle } from '../../core/language/dialect';
import { mentions, nodesOf, rewrite } from '../../core/language/tree';
import { nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { doubtWithin } from '../../core/play/doubts';
import { amountOf, fits, holds } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { changeZone } from '../../core/play/objects';
import { askMay, askValues } from '../../core/play/questions';
import { bind, bindEvent, originOf, playerScope, remember, scopeOf } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { targetsOf } from '../../core/play/targets';
import { subjectOf } from '../../core/play/view';
import { canCarryOut, payCost } from '../actions/costs';
import { moving } from '../actions/moving';
import { RULES } from '../citations';
import { has, keywordsOf } from '../keywords/meaning';
import type { CastingCost } from '../language/abilities';
import { grant } from '../language/changes';
import type { Action, Magic, Target } from '../language/dialect';
import { keyword } from '../language/keywords';
import { sequence, target, ZONES } from '../language/phrases';
import { totalCost } from '../mana';
import { addedCounts } from '../play/entering';
import type { MagicEvent } from '../play/events';
import { happen, report } from '../play/happening';
import { isSorceryTime } from '../play/phrases';
import { forbidden, permissions } from '../play/protection';
import { FRESH, type Game, type GameObject, type Scope, type Subject } from '../play/state';
import { announceChoices, announceTargets, push, targetWords } from './stack';
import { castingCosts, faceToPlay, isAccepted, type Proposal, wayToPlay, withChoices } from './ways';

/** What a spell will do, as its text now reads and with the costs that were paid for it. */
export function effectOf({ object, traits }: Subject, scope: Scope): Action {
  const bearer = traits.subtypes.includes('Aura') ? keywordsOf(traits, 'enchant')[0]?.bearer : undefined;
  if (bearer) return { kind: 'choose', ref: target(bearer) };
  const effect = sequence(
    ...traits.abilities.flatMap(({ ability }) => (ability.kind === 'spell' ? [ability.effect] : [])),
  );
  return rewrite(effect, (node) => {
    const action = node as Action | Target;
    if (action.kind === 'target' && object.status.casting?.paid.overload) return { ...action.among, as: action.as };
    // A part that depends on an optional cost needs its targets only if that was paid (601.2c).
    const isSettled =
      action.kind === 'if' &&
      mentions(action.condition, 'wasCast') &&
      !mentions(action.condition, 'bound', 'and', 'or');
    if (!isSettled) return node;
    return (holds(action.condition, scope) ? action.so : action.otherwise) ?? sequence();
  });
}

export function askNumber(scope: Scope, what: string): number {
  const { game, controller: by, source } = scope;
  const text = `What does ${by} choose for ${what} of ${game.nameOf(source)}?`;
  const allows = ([value = '']: readonly string[]): boolean => /^\d{1,4}$/.test(value);
  return Number(
    askValues(game, { kind: 'name', by, source, text, options: [], open: true, allows, rules: [RULES.modes] })[0],
  );
}

export const needsX = (costs: readonly Action[]): boolean => /\{X\}|"name":"x"/.test(JSON.stringify(costs));

/** Works out the mana, logs it, and carries out the rest of the cost (601.2f-h). */
export function payTotal(costs: readonly Action[], event: MagicEvent, scope: Scope): void {
  const { game } = scope;
  const mana = costs.flatMap((cost) =>
    cost.kind === 'pay' ? Array<string>(Math.max(0, amountOf(cost.amount ?? 1, scope))).fill(cost.mana) : [],
  );
  const modifiers = activeRules(game, 'costs').flatMap(({ rule, scope: own }) => {
    if (!fits(rule.pattern, event, own)) return [];
    const count = Math.max(0, amountOf(rule.amount, { ...own, memory: bindEvent(own.memory, event) }));
    return count > 0 ? [{ less: rule.less, mana: rule.mana.repeat(count), name: game.nameOf(own.source) }] : [];
  });
  if (mana.length + modifiers.length > 0) {
    const side = (less: boolean): string[] => modifiers.filter((one) => one.less === less).map((one) => one.mana);
    const total = totalCost([...mana, ...side(false)], side(true), scope.memory.numbers.x ?? 0);
    const reasons = modifiers
      .map((one) => `${totalCost([one.mana], [], 0)} ${one.less ? 'less' : 'more'} for ${one.name}`)
      .join(', ');
    game.assume('Mana costs were paid.');
    game.log({
      kind: 'paid',
      source: scope.source,
      text: `${scope.controller} pays ${total}${reasons && ` (${reasons})`}.`,
      rules: reasons ? [RULES.totalCost] : [],
    });
  }
  payCost(sequence(...costs.filter(({ kind }) => kind !== 'pay')), scope);
}

export function checkTiming(isSlow: boolean, by: string, what: string, game: Game, rule = RULES.timing): void {
  const { stack, table } = game.state;
  if (isSlow && !isSorceryTime(game.state, by)) {
    const when = stack.length > 0 ? 'while something is on the stack' : `outside ${by}'s own main phase`;
    refuse(`${what} ${when}.`, rule);
  }
  if (!table.timed && stack.length === 0)
    game.assume('Each step on an empty stack happened at a moment when it was allowed.');
}

export function checkAllowed(event: MagicEvent, game: Game, rule: typeof RULES.casting): void {
  const objection = forbidden(event, game);
  if (!objection) return;
  const isOwnTiming =
    objection.source?.id === event.subject.id &&
    event.kind === 'cast' &&
    mentions(game.object(event.subject.id).card, 'during');
  if (isOwnTiming && !game.state.table.timed && game.state.stack.length === 0) return;
  refuse(objection.reason, ...objection.rules, rule);
}

export function playLand(game: Game, object: GameObject, by: string, step: Proposal, face: number): void {
  const { name } = object.card.faces[face] ?? object.card;
  wayToPlay(object, by, step, game);
  checkTiming(true, by, `${name} cannot be played`, game, RULES.specialAction);
  const played = game.state.history.filter(
    ({ kind, how, player }) => kind === 'arrive' && how === 'play' && player === by,
  ).length;
  if (game.state.table.timed && played > permissions('extra land', playerHandle(by), game))
    refuse(`${by} has no land play left this turn.`, RULES.landPlay);
  const scope = playerScope(game, by);
  const event = { ...moving(object, 'battlefield', scope, 'play', { controller: by, face }), byEffect: false };
  checkAllowed(event, game, RULES.landPlay);
  game.log({
    kind: 'played',
    source: object,
    objects: [object],
    text: `${by} plays ${name}.`,
    rules: [RULES.specialAction],
  });
  happen(scope, [event]);
}

/** How many times each optional cost is paid. A way of paying mana is used only where the step asks for it. */
function timesPaid(cost: CastingCost, spell: GameObject, { using = '' }: Proposal, scope: Scope): number {
  const { game, controller } = scope;
  const isNamed = nameKey(using) === nameKey(cost.name);
  if (cost.role === 'required') return cost.from ? 0 : 1;
  if (cost.role === 'alternative') return 0;
  if (cost.role === 'payment') {
    if (isNamed || isAccepted(spell, game)) return 1;
    game.assume(`${game.nameOf(spell)} was paid for without ${cost.name}.`);
    return 0;
  }
  const action = sequence(...cost.costs);
  const isTaken =
    isNamed ||
    (canCarryOut(action, scope) && askMay(scope, controller, `${game.rules.say.action(action)} for ${cost.name}`));
  return isTaken && cost.role === 'repeatable'
    ? askNumber(scope, `the number of ${cost.name} payments`)
    : Number(isTaken);
}

const FACE_DOWN_COSTS: readonly string[] = ['morph', 'megamorph', 'disguise'];

/** 601.2. With `mana`, an effect is having it cast for that cost, whatever the time. */
export function castSpell(game: Game, card: GameObject, by: string, step: Proposal, mana?: string): Handle {
  const before = game.view;
  const from = ZONES.find((zone) => zone === card.zone) ?? 'hand';
  const chosenFace = faceToPlay(card, by, step, game);
  forbidden({ kind: 'cast', subject: handleOf(card), player: by, from }, game);
  const way: CastingCost =
    mana === undefined
      ? wayToPlay(card, by, step, game)
      : { kind: 'casting', name: 'effect', role: 'alternative', costs: [{ kind: 'pay', who: { kind: 'you' }, mana }] };
  const paid: Record<string, number> = way.name === 'usual' ? {} : { [way.name]: 1 };
  const face = way.name === 'disturb' ? 1 : chosenFace;
  const status = {
    ...FRESH,
    face,
    faceDown: FACE_DOWN_COSTS.includes(way.name),
    bestowed: way.name === 'bestow',
    // The flashback that an effect gave it goes with it onto the stack (400.7g).
    being:
      way.name === 'flashback' && !mentions(card.card, 'flashback')
        ? [{ label: 'Flashback', changes: [grant(keyword('flashback'))] }]
        : [],
    casting: { from, x: 0, paid },
  };
  const spell = changeZone(game, card.id, { zone: 'stack', controller: by, status });
  const look = (): Subject => subjectOf(game.view, game.object(spell.id));
  const scope = scopeOf(game, originOf(game, look()));
  scope.memory = bind(scope.memory, 'item', [spell]);
  const { traits } = look();
  const name = game.nameOf(spell);

  const extras = castingCosts(spell, game)
    .map((cost) => ({ cost, count: timesPaid(cost, spell, step, scope) }))
    .filter(({ count }) => count > 0);
  const base =
    way.role === 'alternative' ? [] : [{ kind: 'pay', who: { kind: 'you' }, mana: traits.manaCost } as const];
  const costs = [
    ...base,
    ...way.costs,
    ...extras.flatMap(({ cost, count }) => Array.from({ length: count }, () => cost.costs).flat()),
  ];
  const x = needsX(costs) ? (step.x ?? askNumber(scope, 'X')) : 0;
  const allPaid = addedCounts(paid, ...extras.map(({ cost, count }) => ({ [cost.name]: count })));
  game.updateStatus(spell.id, { casting: { from, x, paid: allPaid } });
  scope.memory = remember(scope.memory, 'x', x);

  const event: MagicEvent = { kind: 'cast', subject: handleOf(spell), player: by, from, amount: 1 };
  const effect = effectOf(look(), scope);
  doubtWithin(scope, [effect, costs]);
  checkAllowed(event, game, RULES.permission);
  const isFast =
    way.name !== 'plot' &&
    (traits.types.includes('Instant') || has(traits, 'flash') || permissions('flash', spell, game) > 0);
  if (mana === undefined) checkTiming(!isFast, by, `${name} cannot be cast`, game);
  if (allPaid.entwine)
    scope.memory = {
      ...scope.memory,
      modes: nodesOf<Modal<Magic>>(effect, 'modal')[0]?.modes.map((_, index) => index) ?? [],
    };
  // Targets given for a permanent that has none are for the ability that triggers as it enters.
  const areForLater =
    step.targets !== undefined && targetsOf(effect, [0]).length === 0 && mentions(traits.copiable, 'triggered');
  if (areForLater) withChoices(game, { pick: step.targets });
  if (!announceChoices(effect, scope, areForLater ? {} : step)) refuse(`${name} has no legal target.`, RULES.targeting);

  const item = push(scope, 'card', effect, handleOf(spell));
  const manner = Object.keys(allPaid)
    .filter((cost) => cost !== 'effect' && cost !== 'additional')
    .map((cost) => ` with ${cost}`)
    .join('');
  game.log({
    kind: 'played',
    source: spell,
    objects: item.details.targets,
    text: `${by} casts ${name}${manner}${targetWords(item, game)}.`,
    rules: [RULES.casting],
  });
  payTotal(
    costs.filter((cost) => cost.kind !== 'pay' || cost.mana !== ''),
    event,
    scope,
  );
  game.update({ stack: game.state.stack.map((one) => (one === item ? { ...one, memory: scope.memory } : one)) });
  report(game, [{ kind: 'leave', subject: handleOf(card), from, to: 'stack', amount: 1 }], before);
  report(game, [event]);
  announceTargets(item, game);
  return handleOf(spell);
}
