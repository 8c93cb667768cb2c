import { signed } from '../../core/describer/english';
import { AFFECTED } from '../../core/language/builders';
import { dispatch, type Handlers } from '../../core/language/dialect';
import { addLasting } from '../../core/play/lasting';
import { changeZone } from '../../core/play/objects';
import { bind } from '../../core/play/scope';
import { handleOf, playerHandle, teamOf } from '../../core/play/state';
import { isTotalKnown } from '../../core/play/unstated';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { might } from '../language/builders';
import { limited } from '../layers/arithmetic';
import { putTokenOnChain } from './chain';
import type { EventOf, GameEvent } from './events';
import { locationName, relocate } from './locations';
import { changeRunes } from './rune-pool';
import type { Game, Status, View } from './state';
import { commitZoneChange, loosen } from './zones';

type Commit<E> = (event: E, game: Game, before: View) => readonly GameEvent[];

function record(event: GameEvent, game: Game, kind: string, words: string, ...rules: readonly Citation[]): GameEvent[] {
  const text = `${game.nameOf(event.subject)} ${words}.`;
  const size = (event.kind === 'damage' || event.kind === 'gainPoint') && { amount: event.amount };
  game.log({ kind, source: event.via ?? event.agent, objects: [event.subject], text, rules, ...size });
  return [event];
}

/** An event that changes one status of its subject. */
function marks(
  kind: string,
  words: string,
  rule: Citation,
  patch: (status: Status) => Partial<Status>,
): Commit<GameEvent> {
  return (event, game) => {
    game.updateStatus(event.subject.id, patch(game.object(event.subject.id).status));
    return record(event, game, kind, words, rule);
  };
}

/** An event that adds to one of a player's numbers. */
function adds(
  field: 'xp' | 'runes' | 'points',
  sign: 1 | -1,
  words: (n: number) => string,
  rule: Citation,
): Commit<GameEvent> {
  return (event, game) => {
    const { subject, amount = 0 } = event;
    const total = game.player(subject.id)[field] + sign * amount;
    for (const name of field === 'points' ? teamOf(game.state, subject.id) : [subject.id])
      game.updatePlayer(name, { [field]: total });
    if (field === 'runes') changeRunes(game, subject.id, event);
    const now = isTotalKnown(game, subject.id, field) ? `, and now has ${total}` : '';
    return record(event, game, field, `${words(amount)}${now}`, rule);
  };
}

const plural = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** Its work is done by whoever proposed it, once they see that it happened. */
const passes: Commit<GameEvent> = (event) => [event];

function giveMight(event: EventOf<'giveMight'>, game: Game, before: View): GameEvent[] {
  const { subject, amount = 0, duration, agent, player = game.state.turn, via } = event;
  const was = before.traitsOf(game.object(subject.id)).might;
  const by = limited({ ...event, by: amount }, was);
  const memory = bind(event.memory, 'affected', [subject]);
  const scope = { game, source: agent ?? playerHandle(player), controller: player, memory, via };
  addLasting(scope, { kind: 'continuous', affects: AFFECTED, changes: [might(by)] }, duration);
  const gets = [`gets ${signed(by)} Might`, game.rules.say.duration(duration)].filter(Boolean).join(' ');
  const words = by === amount ? gets : `${gets}: the limit is applied now, and the amount stays fixed`;
  const isLimited = event.minimum !== undefined || event.maximum !== undefined;
  return record({ ...event, amount: by }, game, 'effect', words, isLimited ? RULES.snapshot : RULES.arithmeticLayer);
}

function enter(event: EventOf<'enter'>, game: Game): GameEvent[] {
  const { id, incarnation, controller, status } = game.object(event.subject.id);
  const at = event.at ?? controller ?? game.state.turn;
  // It keeps its incarnation, so that the effect which played it can still speak of it.
  const fields = { zone: 'board', incarnation, controller, status: { ...status, at, exhausted: event.exhausted } };
  const object = changeZone(game, id, fields);
  const rules = event.exhausted && object.card.types.includes('Unit') ? [RULES.entersExhausted] : [];
  if (object.token) rules.push(RULES.tokens);
  const words = `enters ${locationName(game, at)} ${event.exhausted ? 'exhausted' : 'ready'}`;
  return record({ ...event, subject: handleOf(object), agent: undefined }, game, 'entered', words, ...rules);
}

function draw(event: GameEvent, game: Game): GameEvent[] {
  const player = game.player(event.subject.id);
  const [top] = player.deck;
  if (top) changeZone(game, top, { zone: 'hand', status: { ...game.object(top).status, shuffled: false } });
  else game.updatePlayer(player.name, { deck: player.deck.slice(1), hand: player.hand + 1 });
  return record(event, game, 'drew', `draws ${top ? game.object(top).card.name : 'a card'}`, RULES.draw);
}

const COMMITS: Handlers<GameEvent, [Game, View], readonly GameEvent[]> = {
  changeZone: commitZoneChange,
  enter,
  draw,
  giveMight,
  makeToken: (event, game) => [{ ...event, subject: putTokenOnChain(event, game) }],
  move: (event, game) => {
    const to = event.at ?? event.from;
    relocate(game, event.subject.id, to);
    return record(
      event,
      game,
      'moved',
      `moves from ${locationName(game, event.from)} to ${locationName(game, to)}`,
      RULES.move,
    );
  },
  recall: (event, game) => {
    const base = game.view.traitsOf(game.object(event.subject.id)).controller ?? game.state.turn;
    relocate(game, event.subject.id, base);
    return record(event, game, 'recalled', `is recalled to ${base}'s base`, RULES.recall);
  },
  damage: (event, game) => {
    const { id, damage, status } = game.object(event.subject.id);
    const total = damage + (event.amount ?? 0);
    game.updateObject(id, { damage: total, status: { ...status, hits: [...status.hits, event] } });
    return record(
      event,
      game,
      'damaged',
      `is dealt ${event.amount} damage${damage > 0 ? `, making ${total}` : ''}`,
      RULES.deal,
    );
  },
  heal: (event, game) => {
    const { id, damage, status } = game.object(event.subject.id);
    game.updateObject(id, { damage: 0, status: { ...status, hits: [] } });
    return damage > 0 ? record(event, game, 'healed', 'is healed', RULES.heal) : [event];
  },
  attach: (event, game) => {
    const bearer = game.object(event.to.id);
    game.updateObject(event.subject.id, { attachedTo: bearer.id });
    game.updateStatus(event.subject.id, { attachedAt: game.tick(), at: bearer.status.at });
    return record(event, game, 'attached', `is attached to ${game.nameOf(bearer)}`, RULES.attach);
  },
  detach: (event, game, before) => {
    const isUnit = before.traitsOf(game.object(event.subject.id)).types.includes('Unit');
    loosen(game, event.subject.id);
    return record(
      event,
      game,
      'detached',
      isUnit ? 'is now a unit, and detaches' : 'is detached',
      isUnit ? RULES.unitsDetach : RULES.detach,
    );
  },
  ready: marks('readied', 'is readied', RULES.ready, () => ({ exhausted: false })),
  exhaust: marks('exhausted', 'is exhausted', RULES.exhaust, () => ({ exhausted: true })),
  stun: marks('stunned', 'is stunned', RULES.stun, () => ({ stunned: true })),
  buff: marks('buffed', 'is buffed', RULES.buff, ({ buffs }) => ({ buffs: buffs + 1 })),
  spendBuff: marks('spent', 'has a buff spent', RULES.buffSpent, ({ buffs }) => ({ buffs: buffs - 1 })),
  empower: marks('empowered', 'is empowered', RULES.empower, ({ empowered }) => ({ empowered: empowered + 1 })),
  disempower: marks('disempowered', 'is disempowered', RULES.disempower, ({ empowered }) => ({
    empowered: empowered - 1,
  })),
  channel: adds('runes', 1, (n) => `channels ${plural(n, 'rune')}`, RULES.channel),
  recycleRune: adds('runes', -1, (n) => `recycles ${plural(n, 'rune')}`, RULES.recycle),
  gainXp: adds('xp', 1, (n) => `gains ${n} XP`, RULES.xp),
  gainPoint: adds('points', 1, (n) => `gains ${plural(n, 'point')}`, RULES.point),
  look: passes,
  reveal: passes,
  score: passes,
  phase: passes,
  tie: passes,
  hide: passes,
  finalize: passes,
  played: passes,
  choose: passes,
  drawCards: passes,
  payPower: passes,
  reachMight: passes,
  designate: passes,
  engage: passes,
  showdownBegins: passes,
  combatBegins: passes,
  winCombat: passes,
  unitWinsCombat: passes,
  unitLeavesCombat: passes,
};

export function commit(event: GameEvent, game: Game, before: View): readonly GameEvent[] {
  return dispatch(COMMITS, event, game, before);
}
