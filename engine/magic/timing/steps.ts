import { listOf } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { cardFrom, cardNamed } from '../../core/play/cards';
import { occur } from '../../core/play/events';
import { followInstruction } from '../../core/play/instruction';
import { refuse, reject, within } from '../../core/play/interruptions';
import { addObject, findObject, objectNamed, objectOrPlayerNamed, playerNamed } from '../../core/play/objects';
import { playerScope } from '../../core/play/scope';
import { placedFieldsOf } from '../../core/play/setup';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import type {
  DamageStep,
  EffectStep,
  EnterStep,
  GoToStep,
  InstructionStep,
  KillStep,
  LeaveStep,
} from '../../core/scenario';
import { RULES } from '../citations';
import type { MagicEvent } from '../play/events';
import { moving } from '../play/events';
import { happen, seeOut } from '../play/happening';
import { canBeDamaged } from '../play/selection';
import { withChoices } from '../play/shorthand';
import type { Payment } from '../play/state';
import { FRESH, type Game, type GameObject } from '../play/state';
import type { CastStep, ConcedeStep, MagicPlaced, SetStep } from '../scenario';
import { STOPS } from '../scenario';
import { playLand, proposeSpell } from '../stack/casting';
import { prepareSpellFor } from '../stack/prepared';
import { castingCosts, faceToPlay } from '../stack/ways';
import { typedCard } from '../typed';
import { checkTwoFaces, countersNamed, isTransformed, noteCommander, placeObject } from './placing';
import { stepNamed } from './step-names';

/** What the steps of a scenario do, apart from activating and combat. */

/** A land is played at once. A spell has yet to be paid for. */
export function play(game: Game, step: CastStep): Payment | undefined {
  const by = playerNamed(game, step.by, 'by');
  const known =
    prepareSpellFor(step, by, game) ??
    game.state.objects.get(step.play) ??
    (game.setting.catalogue.find(step.play) ? undefined : findObject(game, step.play));
  const origin = step.as === undefined ? 'unnamed' : 'placed';
  const card =
    known ??
    addObject(game, {
      id: step.as,
      card: cardNamed(game, step.play, 'play'),
      origin,
      owner: by,
      zone: 'hand',
      status: FRESH,
    });
  game.update({ priority: by, passes: 0 });
  const isModal = card.card.layout === 'modal' || card.card.layout === 'adventure';
  const face = isModal ? faceToPlay(card, by, step, game) : 0;
  const isFaceDown = castingCosts(card, game).some(
    (way) => way.face === 'down' && nameKey(way.name) === nameKey(step.using ?? ''),
  );
  if (isFaceDown || !card.card.faces[face]?.types.includes('Land')) return proposeSpell(game, card, by, step);
  playLand(game, card, by, step, face);
  return undefined;
}

export function suppose(game: Game, step: EffectStep): Payment {
  const by = playerNamed(game, step.by, 'by');
  const card = cardFrom(
    game,
    typedCard('The effect', { type: 'Instant', text: step.effect, ...(step.x !== undefined && { cost: '{X}' }) }),
  );
  game.update({ priority: by, passes: 0 });
  return proposeSpell(
    game,
    addObject(game, {
      id: step.as,
      card,
      origin: step.as === undefined ? 'unnamed' : 'placed',
      owner: by,
      zone: 'hand',
      status: FRESH,
    }),
    by,
    step,
  );
}

export function instruct(game: Game, step: InstructionStep): void {
  followInstruction(game, step, typedCard('The effect', { type: 'Instant', text: step.instruction }), FRESH);
}

export function enter(game: Game, { enter: placed }: EnterStep<MagicPlaced>): void {
  within(['enter'], () => {
    if ((placed.zone ?? 'battlefield') !== 'battlefield') return placeObject(game, placed);
    const { controller, damage, ...fields } = placedFieldsOf(game, placed);
    const object =
      game.state.objects.get(placed.id) ??
      addObject(game, { ...fields, zone: fields.token ? 'gone' : 'hand', status: FRESH });
    if (object.zone === 'battlefield') reject(`"${placed.id}" is already on the battlefield.`, 'id');
    noteCommander(game, placed);
    const { tapped = false, faceDown = false, attachedTo, combat } = placed;

    const bearer = attachedTo ? objectOrPlayerNamed(game, attachedTo, 'attachedTo').id : undefined;
    const { loyalty, ...counters } = countersNamed(placed.counters);
    const entry = {
      controller: controller ?? undefined,
      tapped,
      faceDown,
      face: Number(isTransformed(object.card, placed)),
      counters,
      loyalty,
      attachedTo: bearer,
      attacking: combat === 'attacker',
    };
    if (placed.chosen?.length) withChoices(game, { name: placed.chosen, pick: placed.chosen, accept: [object.id] });
    happen(playerScope(game, entry.controller), [
      moving(object, 'battlefield', playerScope(game, entry.controller), undefined, entry),
    ]);
    if (damage > 0 && game.object(object.id).zone === 'battlefield') game.updateObject(object.id, { damage });
    return undefined;
  });
}

function permanentNamed(game: Game, word: string, field: string): GameObject {
  const object = objectNamed(game, word, field);
  if (object.zone !== 'battlefield') refuse(`${game.nameOf(object)} is not on the battlefield.`, RULES.newObject);
  return object;
}

export function leave(game: Game, step: LeaveStep): void {
  happen(playerScope(game), [moving(objectNamed(game, step.leave, 'leave'), 'hand', playerScope(game))]);
}

export function kill(game: Game, step: KillStep): void {
  const scope = playerScope(game);
  happen(
    scope,
    [...new Set(step.kill.map((word) => permanentNamed(game, word, 'kill')))].map((object) =>
      moving(object, 'graveyard', scope, 'destroy'),
    ),
  );
}

export function damage(game: Game, step: DamageStep): void {
  const subject = objectOrPlayerNamed(game, step.to, 'to');
  if (!canBeDamaged(subject, game))
    refuse(
      `${game.nameOf(subject)} is not a player, or a creature or planeswalker on the battlefield.`,
      RULES.damageResults,
    );
  const source = step.from === undefined ? undefined : subjectOf(game.view, objectNamed(game, step.from, 'from'));
  const player = source && (source.traits.controller ?? source.object.owner ?? undefined);
  if (!source) game.assume('Damage with no stated source came from a colorless source that nobody controls.');
  happen(playerScope(game), [
    { kind: 'damage', subject, agent: source && handleOf(source.object), player, amount: step.damage, byEffect: true },
  ]);
}

/** Tapping, turning and attaching are events like any other. The rest corrects the board. */
export function set(game: Game, step: SetStep): void {
  const object = objectNamed(game, step.set, 'set');
  const { id, status } = object;
  const subject = handleOf(object);
  const { damage: marked = object.damage, token = object.token, enteredThisTurn = object.enteredThisTurn } = step;
  const counters = step.counters ? countersNamed(step.counters) : status.counters;
  const renewed = Object.keys(counters).filter((kind) => (counters[kind] ?? 0) > (status.counters[kind] ?? 0));
  const countersAt = { ...status.countersAt, ...Object.fromEntries(renewed.map((kind) => [kind, game.tick()])) };
  game.updateObject(id, {
    damage: marked,
    token,
    enteredThisTurn,
    status: {
      ...status,
      counters,
      countersAt,
      areCountersUnstated: status.areCountersUnstated && !step.counters,
      sick: step.enteredThisTurn ?? status.sick,
    },
  });
  if (step.attachedTo === null) game.updateObject(id, { attachedTo: null });
  if (step.faceDown && !status.faceDown)
    game.updateObject(id, { timestamp: game.tick(), status: { ...game.object(id).status, faceDown: true } });
  game.log({ kind: 'set', objects: [subject], text: `The judge changes the state of ${game.nameOf(subject)}.` });

  const events: MagicEvent[] = [];
  if (step.tapped !== undefined && step.tapped !== status.tapped)
    events.push({ kind: step.tapped ? 'tap' : 'untap', subject });
  if (step.faceDown === false && status.faceDown)
    events.push({ kind: 'turnUp', subject, player: game.view.traitsOf(object).controller ?? undefined });
  if (step.transformed !== undefined && Number(step.transformed) !== status.face) {
    checkTwoFaces(object.card);
    events.push({ kind: 'transform', subject });
  }
  const bearer = step.attachedTo ? objectOrPlayerNamed(game, step.attachedTo, 'attachedTo') : undefined;
  if (bearer && bearer.id !== object.attachedTo) events.push({ kind: 'attach', subject: bearer, agent: subject });
  happen(playerScope(game), events);
}

export function endTurn(game: Game): void {
  game.updatePart('progress', { heading: { step: 'first main', turnNumber: game.state.turnNumber + 1 } });
}

export function goTo(game: Game, step: GoToStep): void {
  const target = stepNamed(step.goTo, 'goTo');
  if (!STOPS.includes(target))
    reject(`The game can be sent on to ${listOf(STOPS, 'or')}. An attack step says where combat stops.`, 'goTo');
  game.updatePart('progress', { heading: { step: target, turnNumber: game.state.turnNumber, isGoTo: true } });
}

/** Nothing can stop or replace it (104.3a). */
export function concede(game: Game, step: ConcedeStep): void {
  const player = playerNamed(game, step.concede, 'concede');
  if (game.player(player).out) refuse(`${player} has already left the game.`, RULES.conceding);
  const cause = { text: 'by conceding', rules: [RULES.conceding] };
  seeOut(game, occur(playerScope(game), [{ kind: 'lose', subject: playerHandle(player), cause }]));
}
