import { SELF } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import { nameKey } from '../../core/names';
import { breach } from '../../core/play/breach';
import { doubtWithin } from '../../core/play/doubts';
import { holds } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { changeZone } from '../../core/play/objects';
import { bind, originOf, playerScope, remember, scopeOf } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { refuseUntargeted, targetsOf } from '../../core/play/targets';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { has, keywordsOf, spellOut } from '../keywords/meaning';
import type { CastingCost, SpellChange } from '../language/abilities';
import { isInstantOrSorcery } from '../language/card';
import type { Action, Target } from '../language/dialect';
import { pay } from '../language/instructions';
import { creatures, not, OUT_OF_TURN, ofSubtype, ownedBy, ownerOf, sequence, target } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { hasX } from '../mana';
import { isSorceryTime } from '../play/conditions';
import { addedCounts } from '../play/entering';
import type { MagicEvent } from '../play/events';
import { moving, zoneOf } from '../play/events';
import { happen } from '../play/happening';
import { forbidden, keptCounters, permissions } from '../play/protection';
import { withChoices } from '../play/shorthand';
import type { Payment } from '../play/state';
import { FRESH, type Game, type GameObject, type Scope, type Subject } from '../play/state';
import { isActive } from '../play/teams';
import { doubtAbout } from '../play/unclear';
import { faceToPlay } from './faces';
import { announceChoices, inModes, push, targetWords } from './items';
import { checkAllowed, checkCouldBegin, checkTiming, doubtOthersHand } from './permission';
import { checkRequiredTargets } from './required-targets';
import { spliceOnto } from './splicing';
import type { Purchase } from './total-cost';
import { askNumber, lockIn, needsX, sourcesOf, timesPaid } from './total-cost';
import { castingCosts, onTerms, type Proposal, spendWay, statusAsCast, type Way, wayToPlay } from './ways';

export const isChanged = ({ status }: GameObject, change: SpellChange): boolean =>
  status.casting?.ways?.some(({ changes }) => changes === change) ?? false;

/** What a spell will do, as its text now reads and with the costs that were paid for it. */
export function effectOf({ object, traits }: Subject, scope: Scope): Action {
  const bearer = traits.subtypes.includes('Aura') ? keywordsOf(traits, 'enchant')[0]?.bearer : undefined;
  if (bearer) return { kind: 'choose', ref: target(bearer) };
  if (isChanged(object, 'mutates'))
    return { kind: 'choose', ref: target(creatures(not(ofSubtype('Human')), ownedBy(ownerOf(SELF)))) };
  const effect = sequence(
    ...traits.abilities
      .flatMap((had) => spellOut(had, traits))
      .flatMap(({ ability }) => (ability.kind === 'spell' && isInstantOrSorcery(traits) ? [ability.effect] : [])),
    ...(object.status.spliced ?? []),
  );
  return rewrite(effect, (node) => {
    const action = node as Action | Target;
    if (action.kind === 'target' && isChanged(object, 'each for target')) return { ...action.among, as: action.as };
    // A part that depends on an optional cost needs its targets only if that was paid (601.2c).
    const isSettled =
      action.kind === 'if' &&
      (action.so.kind === 'modal' ||
        (mentions(action.condition, 'wasCast') && !mentions(action.condition, 'bound', 'and', 'or')));
    if (!isSettled) return node;
    return (holds(action.condition, scope) ? action.so : action.otherwise) ?? sequence();
  });
}

export function playLand(
  game: Game,
  object: GameObject,
  by: string,
  step: Proposal,
  face: number,
  isByEffect = false,
): void {
  const { name } = object.card.faces[face] ?? object.card;
  const scope = playerScope(game, by);
  const event = { ...moving(object, 'battlefield', scope, 'play', { controller: by, face }), byEffect: false };
  doubtAbout(event, game);
  if (!isByEffect) {
    spendWay(wayToPlay(object, face, by, step, game), game);
    checkTiming(true, by, `${name} cannot be played`, game, RULES.specialAction);
  } else if (!isActive(game.state, by)) refuse(`${by} cannot play a land in another player's turn.`, RULES.landPlay);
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

/** An effect is having the card played, whatever the time. */
export type ByEffect = Omit<Action & { kind: 'castNow' }, 'kind' | 'what'> & {
  /** The faces that fit what it allows. */
  readonly faces?: readonly number[];
};

const wayOf = ({ terms = {}, transformed }: ByEffect): CastingCost => ({
  ...onTerms(terms),
  name: 'effect',
  ...(transformed && { face: 'back' }),
});

/** 601.2a. */
function putOnStack(card: GameObject, face: number, way: CastingCost, by: string, game: Game): GameObject {
  const casting = {
    by,
    from: zoneOf(card) ?? 'hand',
    x: 0,
    paid: {
      ...(way.name !== 'usual' && { [way.terms?.paidAs ?? way.name]: 1 }),
      ...(!isSorceryTime(game.state, by) && { [OUT_OF_TURN]: 1 }),
    },
    ways: [way],
  };
  const status = {
    ...FRESH,
    ...statusAsCast(card, face, way),
    exiledBy: card.status.exiledBy,
    counters: keptCounters(card, game),
    casting,
  };
  return changeZone(game, card.id, { zone: 'stack', controller: by, status });
}

/** Announces the further costs and X, and gives all that is to be paid (601.2b). */
function announceCosts(
  spell: Subject,
  way: CastingCost,
  step: Proposal,
  scope: Scope,
): Pick<Purchase, 'costs' | 'ways'> {
  const { game } = scope;
  const { object, traits } = spell;
  const spliceCosts = spliceOnto(spell, nameKey(step.using ?? '') === 'splice', scope);
  const extras = castingCosts(object, game).flatMap((cost) =>
    Array<CastingCost>(timesPaid(cost, object, step, scope)).fill(cost),
  );
  // A typed card may simply have had its cost left out.
  if (way.role !== 'alternative' && traits.manaCost.length === 0 && has(traits, 'suspend'))
    breach(game, `${traits.name} has no mana cost to pay.`, RULES.unpayable);
  const costs = [
    ...(way.role === 'alternative' ? [] : [pay(traits.manaCost)]),
    ...[way, ...extras].flatMap((one) => one.costs),
    ...spliceCosts,
  ];
  if (step.x && hasX(traits.manaCost) && !needsX(costs))
    breach(game, `${traits.name} is cast without paying its mana cost, so X must be 0.`, RULES.freeX);
  const x = needsX(costs) ? (step.x ?? askNumber(scope, 'X')) : 0;
  const ways = [...new Set([way, ...extras])];
  const { from = 'hand', paid } = object.status.casting ?? {};
  game.updateStatus(object.id, {
    casting: {
      by: scope.controller,
      from,
      x,
      ways,
      paid: addedCounts(paid, ...extras.map(({ name }) => ({ [name]: 1 }))),
    },
  });
  scope.memory = remember(scope.memory, 'x', x);
  return { costs, ways };
}

/** 601.2c-d. */
function announceEffect({ object, traits }: Subject, effect: Action, step: Proposal, scope: Scope): void {
  const { game } = scope;
  if (isChanged(object, 'every mode'))
    scope.memory = { ...scope.memory, modes: nodesOf(effect, 'modal')[0]?.modes.map((_, index) => index) ?? [] };
  // Targets given for a permanent that has none are for the ability that triggers as it enters.
  const areForLater =
    step.targets !== undefined &&
    targetsOf(effect, [0]).length === 0 &&
    mentions([traits.copiable, traits.abilities.flatMap((had) => spellOut(had, traits))], 'triggered');
  if (areForLater) withChoices(game, { pick: step.targets });
  if (!announceChoices(effect, scope, areForLater ? {} : step) && game.transcript.step.triedFor !== 'cost') {
    refuseUntargeted(effect, scope, `${game.nameOf(object)} has no legal target.`, RULES.targeting);
  }
}

/** What the chosen modes add: their own costs, and escalate's (700.2h, 702.120a). */
function costsOfModes({ object }: Subject, effect: Action, { game, memory: { modes } }: Scope): Action[] {
  const further = castingCosts(object, game).filter(({ role }) => role === 'for each further mode');
  return [...nodesOf(inModes(effect, modes), 'modeCost'), ...modes.slice(1).flatMap(() => further)].flatMap(
    ({ costs }) => costs,
  );
}

/** Everything up to the total cost (601.2a-f). */
export function proposeSpell(game: Game, card: GameObject, by: string, step: Proposal, byEffect?: ByEffect): Payment {
  const before = game.view;
  const from = zoneOf(card) ?? 'hand';
  const face = faceToPlay(card, by, step, game, byEffect?.faces);
  doubtOthersHand(card, by, game);
  forbidden({ kind: 'cast', subject: handleOf(card), player: by, from }, game);
  const { grant, ...way }: Way = byEffect ? wayOf(byEffect) : wayToPlay(card, face, by, step, game);
  spendWay({ ...way, grant }, game);
  const spell = handleOf(putOnStack(card, face, way, by, game));
  const look = (): Subject => subjectOf(game.view, game.object(spell.id));
  const scope = scopeOf(game, originOf(game, look()));
  scope.memory = bind(scope.memory, 'item', [spell]);
  const { traits } = look();
  const name = game.nameOf(spell);
  const { costs, ways = [] } = announceCosts(look(), way, step, scope);

  const event: MagicEvent = { kind: 'cast', subject: spell, player: by, from, amount: 1 };
  const effect = effectOf(look(), scope);
  doubtWithin(scope, [inModes(effect, []), costs]);
  checkAllowed(event, game, RULES.permission);
  checkCouldBegin(event, before, game);
  const isFast =
    ways.some(({ timing }) => timing === 'instant') ||
    traits.types.includes('Instant') ||
    has(traits, 'flash') ||
    permissions('flash', spell, game) > 0;
  if (!byEffect) checkTiming(way.timing === 'sorcery' || !isFast, by, `${name} cannot be cast`, game);
  announceEffect(look(), effect, step, scope);
  checkRequiredTargets(effect, scope);

  const item = push(scope, 'card', effect, spell);
  const manner = ways.flatMap((one) =>
    ['usual', 'effect', 'additional', 'permission'].includes(one.name) ? [] : ` with ${one.name}`,
  );
  const text = `${by} casts ${name}${manner.join('')}${targetWords(item, game)}.`;
  const rules = [RULES.casting, ...(from === 'command' ? [RULES.commanderTax] : [])];
  game.log({ kind: 'played', source: spell, objects: item.details.targets, text, rules });
  const leaving: MagicEvent = { kind: 'leave', subject: handleOf(card), from, to: 'stack', amount: 1 };
  return lockIn(
    {
      costs: [...costs, ...costsOfModes(look(), effect, scope)],
      ways,
      event,
      outcome: { item: item.id },
      leaving,
      before,
      sources: sourcesOf(step, game),
    },
    scope,
  );
}
