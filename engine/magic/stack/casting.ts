import type { Handle } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import { breach } from '../../core/play/breach';
import { doubtWithin } from '../../core/play/doubts';
import { holds } from '../../core/play/evaluate';
import { Game as Draft } from '../../core/play/game';
import { Interrupted, refuse } from '../../core/play/interruptions';
import { changeZone } from '../../core/play/objects';
import { bind, originOf, playerScope, remember, scopeOf } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { targetsOf } from '../../core/play/targets';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { has, keywordsOf } from '../keywords/meaning';
import type { CastingCost } from '../language/abilities';
import { grant } from '../language/changes';
import type { Action, Target } from '../language/dialect';
import { FACE_DOWN_KEYWORDS, keyword } from '../language/keywords';
import { sequence, target, ZONES } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { addedCounts } from '../play/entering';
import type { MagicEvent } from '../play/events';
import { moving } from '../play/events';
import { happen } from '../play/happening';
import { forbidden, permissions } from '../play/protection';
import { withChoices } from '../play/shorthand';
import { FRESH, type Game, type GameObject, type Scope, type Subject } from '../play/state';
import { report } from '../play/triggering';
import { doubtAbout } from '../play/unclear';
import { announceChoices, announceTargets, inModes, push, targetWords } from './items';
import { askNumber, needsX, payTotal, timesPaid } from './paying';
import { checkAllowed, checkTiming } from './permission';
import { castingCosts, faceToPlay, type Proposal, wayToPlay } from './ways';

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

export function playLand(game: Game, object: GameObject, by: string, step: Proposal, face: number): void {
  const { name } = object.card.faces[face] ?? object.card;
  const scope = playerScope(game, by);
  const event = { ...moving(object, 'battlefield', scope, 'play', { controller: by, face }), byEffect: false };
  doubtAbout(event, game);
  wayToPlay(object, face, by, step, game);
  checkTiming(true, by, `${name} cannot be played`, game, RULES.specialAction);
  const played = game.state.history.filter(
    ({ kind, how, player }) => kind === 'arrive' && how === 'play' && player === by,
  ).length;
  if (played > permissions('extra land', playerHandle(by), game))
    breach(game, `${by} has no land play left this turn.`, RULES.landPlay);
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

/** 601.2. With `mana`, an effect is having it cast for that cost, whatever the time. */
export function castSpell(game: Game, card: GameObject, by: string, step: Proposal, mana?: string): Handle {
  const before = game.view;
  const from = ZONES.find((zone) => zone === card.zone) ?? 'hand';
  const chosenFace = faceToPlay(card, by, step, game);
  forbidden({ kind: 'cast', subject: handleOf(card), player: by, from }, game);
  const way: CastingCost =
    mana === undefined
      ? wayToPlay(card, chosenFace, by, step, game)
      : { kind: 'casting', name: 'effect', role: 'alternative', costs: [{ kind: 'pay', who: { kind: 'you' }, mana }] };
  const paid: Record<string, number> = way.name === 'usual' ? {} : { [way.name]: 1 };
  const face = way.name === 'disturb' ? 1 : chosenFace;
  const status = {
    ...FRESH,
    face,
    faceDown: FACE_DOWN_KEYWORDS.includes(way.name),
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
  // A typed card may simply have had its cost left out.
  if (way.role !== 'alternative' && traits.manaCost === '' && has(traits, 'suspend'))
    breach(game, `${name} has no mana cost to pay.`, RULES.unpayable);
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
  doubtWithin(scope, [inModes(effect, []), costs]);
  checkAllowed(event, game, RULES.permission);
  const isFast =
    way.name !== 'plot' &&
    (traits.types.includes('Instant') || has(traits, 'flash') || permissions('flash', spell, game) > 0);
  if (mana === undefined) checkTiming(!isFast, by, `${name} cannot be cast`, game);
  if (allPaid.entwine)
    scope.memory = {
      ...scope.memory,
      modes: nodesOf(effect, 'modal')[0]?.modes.map((_, index) => index) ?? [],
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

/** Whether an effect could have this card cast now. It is tried on a draft, as far as its first question (608.2g). */
export function canCast({ object, traits }: Subject, mana: string, { game, controller }: Scope): boolean {
  if (
    traits.types.includes('Land') ||
    object.zone === 'battlefield' ||
    object.zone === 'stack' ||
    object.zone === 'gone'
  )
    return false;
  try {
    castSpell(new Draft(game.setting, game.state, game.transcript), object, controller, {}, mana);
    return true;
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    const { interruption } = error;
    if (interruption.kind !== 'illegal') return true;
    game.log({ kind: 'stopped', source: object, text: interruption.reason, rules: interruption.rules });
    return false;
  }
}
