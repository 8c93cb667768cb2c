import type { Handle } from '../../core/language/dialect';
import { canonical } from '../../core/language/tree';
import { perform } from '../../core/play/evaluate';
import { occur, replaceAll } from '../../core/play/events';
import { naming } from '../../core/play/naming';
import { bind, playerScope, remember, scopeOf } from '../../core/play/scope';
import { isPlayer, playerHandle, teamOf } from '../../core/play/state';
import { RULES } from '../citations';
import type { Magic } from '../language/dialect';
import { DONE, PREVENTED, usesName } from '../language/phrases';
import { noticeControl } from './control';
import { resultsOf, totalsOf } from './damage';
import { isEntering, settleEntry, whileArriving } from './entering';
import type { MagicEvent } from './events';
import { identify } from './hidden';
import { leaveGame } from './leaving';
import { foretell } from './narration';
import { phaseInReleased } from './phasing';
import { spendShields } from './replacing';
import { type Aftermath, type Game, PHASED_OUT, type Scope } from './state';
import { inTimestampOrder } from './timestamps';
import { noticeStates, report, reportDoing } from './triggering';
import { doubtAbout } from './unclear';

/**
 * Proposes simultaneous events, and sees them through: replacements, the events themselves, the results
 * of damage, and whatever a replacement left to do afterwards. Returns what happened.
 */
export function happen(scope: Scope, proposed: readonly MagicEvent[]): readonly MagicEvent[] {
  const { game, applied = [] } = scope;
  const events = proposed.filter((event) => canHappen(event, scope));
  if (events.length === 0) return [];
  for (const event of events) {
    if (event.kind === 'turnUp' || (isEntering(event) && !event.entry?.faceDown)) identify(game, event.subject.id);
    doubtAbout(event, game);
  }
  const earlier = game.state.table.underWay.aftermath.length;
  const revised = whileArriving(events, game, () =>
    replaceAll<Magic>(
      events.map((event) => ({ event, applied })),
      game,
    ).flatMap(({ event }) => settleEntry(event, game)),
  );
  if (events.some(({ kind }) => kind === 'damage')) spendShields(game);
  const before = game.view;
  const happened = occur(scope, inTimestampOrder(revised, game));
  for (const event of happened) doubtAbout(event, game);
  if (Object.keys(game.state.table.combat.attackers).length > 0) noticeControl(game);
  for (const owner of shufflersIn(happened, game)) reportDoing(game, 'shuffle', playerHandle(owner));
  const damage = happened.filter(({ kind }) => kind === 'damage');
  report(game, totalsOf(damage, before, game));
  // Life is gained first, so that an effect which watches a life total sees the event whole (120.4d).
  const { gains, others } = resultsOf(damage, before, game);
  happen(scope, gains);
  finishReplacements(scope, earlier);
  happen(scope, others);
  seeOut(game, happened);
  returnExiled(game);
  if (happened.some(({ from }) => from === 'battlefield')) phaseInReleased(game);
  // What is done as a permanent enters is one event with its entering, with no state in between.
  if (!(scope.replacing && isEntering(scope.replacing))) noticeStates(game);
  return happened;
}

function shufflersIn(happened: readonly MagicEvent[], game: Game): ReadonlySet<string> {
  return new Set(
    happened.flatMap(
      ({ kind, to, entry, subject }) =>
        (kind === 'arrive' && to === 'library' && entry?.position === 'shuffled' && game.object(subject.id).owner) ||
        [],
    ),
  );
}

/** Nothing happens to a phased-out permanent (702.26b), or to or under a player who has left the game (800.4b). */
function canHappen(event: MagicEvent, scope: Scope): boolean {
  const { game, source } = scope;
  const { kind, amount = 1, subject, entry, measure } = event;
  if (amount <= 0 && measure !== undefined && typeof measure !== 'number') {
    const text = `${foretell({ ...event, amount: 0 }, game)}, as ${naming(scope).amount(measure)} comes to that, so nothing happens.`;
    game.log({
      kind: 'nothing',
      source,
      objects: [subject],
      text,
      rules: [RULES.lastKnown, ...(kind === 'damage' ? [RULES.noDamage] : [])],
    });
  }
  const player = isPlayer(subject) && kind !== 'step' ? subject.id : isEntering(event) ? entry?.controller : undefined;
  return amount > 0 && game.state.objects.get(subject.id)?.zone !== PHASED_OUT && !(player && game.player(player).out);
}

/** Those who have just lost leave a game that goes on. */
export function seeOut(game: Game, happened: readonly MagicEvent[]): void {
  const losers = happened.flatMap(({ kind, subject }) => (kind === 'lose' ? teamOf(game.state, subject.id) : []));
  if (!game.state.table.lastCheck.over)
    for (const player of new Set(losers)) happen(playerScope(game), leaveGame(game, player));
}

/** As `happen`, for an instruction: it notes what was done "this way", and says whether anything was. */
export function carryOut(scope: Scope, events: readonly MagicEvent[]): boolean {
  const kinds = new Set<string>(events.map(({ kind }) => (kind === 'move' ? 'leave' : kind)));
  const done = happen(scope, events).filter(({ kind }) => kinds.has(kind));
  const total = done.reduce((sum, { amount = 1 }) => sum + amount, 0);
  scope.memory = remember(
    bind(
      scope.memory,
      DONE.name,
      done.map(({ subject }) => subject),
    ),
    DONE.name,
    total,
  );
  return done.length > 0;
}

/** One effect that met several simultaneous events follows them up once for their sum, or once for each object that it speaks of. */
function finishReplacements({ game, memory: { followed }, applied = [] }: Scope, from: number): void {
  const { aftermath } = game.state.table.underWay;
  if (aftermath.length === from) return;
  game.updatePart('underWay', { aftermath: aftermath.slice(0, from) });
  const distinct = new Map<string, Aftermath>();
  for (const one of aftermath.slice(from)) {
    const isOfSum = ['amount', PREVENTED.name].some((name) => usesName(one.action, name));
    const key = canonical([
      one.applied.at(-1),
      one.action,
      (!isOfSum || usesName(one.action, 'subject')) && one.memory.bound.subject,
      usesName(one.action, 'agent') && one.memory.bound.agent,
    ]);
    const numbers = { ...one.memory.numbers };
    for (const name of ['amount', PREVENTED.name])
      if (name in numbers) numbers[name] = (numbers[name] ?? 0) + (distinct.get(key)?.memory.numbers[name] ?? 0);
    distinct.set(key, { ...one, memory: { ...one.memory, numbers, followed: [...one.memory.followed, ...followed] } });
  }
  for (const one of distinct.values()) {
    // What follows a prevention is a fresh event, which the other effects on that damage can meet again (615.5).
    const isFresh = PREVENTED.name in one.memory.numbers;
    perform(one.action, {
      ...scopeOf(game, one),
      applied: isFresh ? [...applied, ...one.applied.slice(-1)] : one.applied,
    });
  }
}

export function returnExiled(game: Game): void {
  const isThere = ({ id, incarnation }: Handle): boolean => game.state.objects.get(id)?.incarnation === incarnation;
  const { exiledUntil } = game.state.table;
  const due = exiledUntil.filter(({ until, isDue }) => (isPlayer(until) ? isDue : !isThere(until)));
  if (due.length === 0) return;
  game.updateTable({ exiledUntil: exiledUntil.filter((one) => !due.includes(one)) });
  const cause = { text: 'now that its time in exile is over', rules: [RULES.untilLeaves] };
  const returning = due.filter(({ card }) => isThere(card) && !game.object(card.id).token);
  happen(
    playerScope(game),
    returning.map(({ card, to }) => ({
      kind: 'move',
      subject: card,
      from: 'exile',
      to,
      cause,
      entry: { controller: game.object(card.id).owner ?? undefined },
    })),
  );
}
