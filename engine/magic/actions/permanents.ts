import { AFFECTED, SELF } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { amountOf, objectsOf, perform, resolve } from '../../core/play/evaluate';
import { askValues } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isPlayer } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { removeFromCombat } from '../combat/positions';
import { has } from '../keywords/meaning';
import { may, move, put } from '../language/actions';
import type { Amount, Ref } from '../language/dialect';
import { bound, fitting, ofType, sequence, topOfLibrary } from '../language/phrases';
import { causedBy, type MagicEvent } from '../play/events';
import { carryOut, happen, report } from '../play/happening';
import { countersOf } from '../play/phrases';
import { canBear } from '../play/protection';
import { canBeDamaged, isCreature, isPermanent, present, take } from '../play/selection';
import { type Game, PHASED_OUT, type Scope, type Subject } from '../play/state';
import { CREW, countOf, powerOf } from './costs';
import type { ActionsOf } from './table';

const toObject = (kind: MagicEvent['kind'], { object }: Subject, scope: Scope): MagicEvent => ({
  ...causedBy(scope),
  kind,
  subject: handleOf(object),
});

const whereTrue =
  (kind: MagicEvent['kind'], canTake: (subject: Subject) => boolean) =>
  ({ what }: { readonly what: Ref }, scope: Scope): boolean =>
    carryOut(
      scope,
      take(what, scope, { canTake: (subject) => isPermanent(subject) && canTake(subject) }).map((subject) =>
        toObject(kind, subject, scope),
      ),
    );

const tap = whereTrue('tap', ({ object }) => !object.status.tapped);
const untap = whereTrue('untap', ({ object }) => object.status.tapped);

/** Changes each permanent directly, where the change is no event that anything watches for. */
const eachPermanent =
  (predicate: string, change: (subject: Subject, game: Game) => void, ...rules: readonly (typeof RULES.tap)[]) =>
  ({ what }: { readonly what: Ref }, scope: Scope): boolean => {
    const { game, source } = scope;
    const subjects = take(what, scope, { canTake: isPermanent });
    for (const subject of subjects) {
      game.log({
        kind: 'changed',
        source,
        objects: [subject.object],
        text: `${game.nameOf(subject.object)} ${predicate}.`,
        rules,
      });
      change(subject, game);
    }
    return subjects.length > 0;
  };

/** An amount for one recipient: its announced share, or the whole worked out with it as the affected one. */
function amountFor(recipient: Handle, amount: Amount, isDivided: boolean | undefined, scope: Scope): number {
  if (isDivided) return scope.memory.numbers[`share of ${recipient.id}`] ?? 0;
  return amountOf(
    amount,
    typeof amount === 'number' ? scope : { ...scope, memory: bind(scope.memory, AFFECTED.name, [recipient]) },
  );
}

export function phaseOut(
  { object, traits }: Subject,
  game: Game,
  phasesInFor = traits.controller ?? game.state.turn,
): void {
  removeFromCombat(game, object.id);
  game.updateObject(object.id, { zone: PHASED_OUT, status: { ...object.status, phasesInFor } });
  for (const other of game.state.objects.values()) {
    if (other.attachedTo === object.id && other.zone === 'battlefield')
      phaseOut({ object: other, traits }, game, phasesInFor);
  }
}

function kindsToRemove(holder: Handle, count: number, scope: Scope): readonly string[] {
  const counters = countersOf(holder, scope);
  const options = Object.keys(counters).map((value) => ({ value, label: `${value} counter` }));
  const min = Math.min(count, countOf(counters, undefined));
  const allows = (kinds: readonly string[]): boolean =>
    kinds.every((kind) => kinds.filter((one) => one === kind).length <= (counters[kind] ?? 0));
  const text = `Which counters does ${scope.controller} remove from ${scope.game.nameOf(holder)}?`;
  return askValues(scope.game, {
    kind: 'divide',
    by: scope.controller,
    source: scope.source,
    text,
    options,
    min,
    allows,
  });
}

const EXPLORER = bound('explorer');
const REVEALED = bound('done');
const EXPLORE = sequence(
  { kind: 'reveal', who: { kind: 'you' }, what: topOfLibrary(1) },
  { kind: 'choose', ref: { kind: 'those', of: REVEALED, filter: { kind: 'all', of: [] }, as: 'revealed' } },
  {
    kind: 'if',
    condition: fitting(bound('revealed'), ofType('Land')),
    so: move(bound('revealed'), 'hand'),
    otherwise: sequence(put(1, '+1/+1', EXPLORER), may(move(bound('revealed'), 'graveyard'))),
  },
);

type Kinds =
  | 'tap'
  | 'untap'
  | 'tapSymbol'
  | 'untapSymbol'
  | 'crew'
  | 'loyalty'
  | 'transform'
  | 'turnUp'
  | 'turnDown'
  | 'phaseOut'
  | 'unattach'
  | 'removeFromCombat'
  | 'heal'
  | 'explore'
  | 'designate'
  | 'levelUp'
  | 'attach'
  | 'damage'
  | 'fight'
  | 'addCounters'
  | 'removeCounters';

export const PERMANENT_ACTIONS: ActionsOf<Kinds> = {
  tap,
  untap,
  tapSymbol: (_, scope) => tap({ what: SELF }, scope),
  untapSymbol: (_, scope) => untap({ what: SELF }, scope),
  crew: ({ amount }, scope) => {
    const crew = take(CREW, scope);
    const needed = amountOf(amount, scope);
    const allows = (ids: readonly string[]): boolean =>
      powerOf(crew.filter(({ object }) => ids.includes(object.id))) >= needed;
    const text = `Which creatures with total power ${needed} or more does ${scope.controller} tap for ${scope.game.nameOf(scope.source)}?`;
    const picked = askPick(
      scope,
      crew.map(({ object }) => handleOf(object)),
      { by: scope.controller, text, min: Math.min(needed, 1), max: crew.length, allows },
    );
    return carryOut(
      scope,
      picked.map((subject) => ({ ...causedBy(scope), kind: 'tap', subject })),
    );
  },
  loyalty: ({ amount }, scope) => {
    const change = amountOf(amount, scope);
    happen(scope, [
      {
        ...causedBy(scope),
        kind: change > 0 ? 'addCounters' : 'removeCounters',
        subject: scope.source,
        counter: 'loyalty',
        amount: Math.abs(change),
      },
    ]);
    return true;
  },
  transform: (action, scope) => {
    // An ability transforms its own permanent only if that has not transformed since it went on the stack (701.27f).
    const stackedAt = scope.game.state.stack.at(-1)?.id ?? Number.POSITIVE_INFINITY;
    const canTurn = ({ object, traits }: Subject): boolean =>
      ['transform', 'modal'].includes(object.card.layout) &&
      !object.status.faceDown &&
      !has(traits, 'daybound') &&
      !has(traits, 'nightbound') &&
      (object.id !== scope.source.id || object.timestamp < stackedAt);
    return whereTrue('transform', canTurn)(action, scope);
  },
  turnUp: whereTrue('turnUp', ({ object }) => object.status.faceDown),
  turnDown: eachPermanent(
    'is turned face down, unless it is double-faced',
    ({ object }, game) => {
      if (object.card.faces.length === 1 && !object.status.faceDown)
        game.updateObject(object.id, { timestamp: game.tick(), status: { ...object.status, faceDown: true } });
    },
    RULES.faceDown,
  ),
  phaseOut: eachPermanent('phases out', phaseOut, RULES.phasing),
  unattach: eachPermanent(
    'becomes unattached',
    ({ object }, game) => game.updateObject(object.id, { attachedTo: null }),
    RULES.attach,
  ),
  removeFromCombat: eachPermanent(
    'is out of combat',
    ({ object }, game) => removeFromCombat(game, object.id),
    RULES.removedFromCombat,
  ),
  heal: eachPermanent('has all damage removed from it', ({ object }, game) =>
    game.updateObject(object.id, { damage: 0 }),
  ),
  explore: ({ what }, scope) =>
    resolve(what, scope).map((explorer) => {
      const controller = lastKnown(scope.game.view, explorer)?.traits.controller ?? scope.controller;
      perform(EXPLORE, { ...scope, controller, memory: bind(scope.memory, 'explorer', [explorer]) });
      return report(scope.game, [{ kind: 'explore', subject: explorer }]);
    }).length > 0,
  designate: ({ what, mark }, scope) =>
    carryOut(
      scope,
      objectsOf(what, scope).map((subject) => ({ ...toObject('designate', subject, scope), mark })),
    ),
  levelUp: ({ level }, scope) =>
    eachPermanent(`becomes level ${level}`, ({ object }, game) => game.updateStatus(object.id, { level }))(
      { what: SELF },
      scope,
    ),
  attach: (action, scope) => {
    const attachments = take(action.what, scope, { canTake: isPermanent });
    const [bearer] = resolve(action.with, scope);
    const movable = attachments.filter(
      (one) => bearer && one.object.attachedTo !== bearer.id && canBear(bearer, one, scope.game),
    );
    return (
      bearer !== undefined &&
      carryOut(
        scope,
        movable.map(({ object }) => ({ kind: 'attach', subject: bearer, agent: handleOf(object) })),
      )
    );
  },
  damage: ({ source, blows, unpreventable }, scope) => {
    const events = resolve(source, scope).flatMap((agent) => {
      const each = { ...scope, memory: bind(scope.memory, 'dealer', [agent]) };
      const player = lastKnown(scope.game.view, agent)?.traits.controller ?? scope.controller;
      return blows.flatMap(({ amount, to, divided }) => {
        const recipients = resolve(to, each).filter((handle) => canBeDamaged(handle, scope.game));
        scope.memory = each.memory;
        return recipients.map(
          (subject): MagicEvent => ({
            kind: 'damage',
            subject,
            agent,
            player,
            amount: amountFor(subject, amount, divided, each),
            unpreventable,
            byEffect: true,
          }),
        );
      });
    });
    return carryOut(scope, events);
  },
  fight: (action, scope) => {
    const [a, b] = [...present(action.what, scope), ...present(action.with, scope)];
    if (!a || !b || !isCreature(a) || !isCreature(b)) return false;
    const blow = (from: Subject, to: Subject): MagicEvent => ({
      kind: 'damage',
      agent: handleOf(from.object),
      subject: handleOf(to.object),
      player: from.traits.controller ?? undefined,
      amount: from.traits.power ?? 0,
      cause: { text: 'in a fight', rules: [RULES.fight] },
    });
    carryOut(scope, [blow(a, b), blow(b, a)]);
    return true;
  },
  addCounters: ({ counter, amount, to, divided }, scope) => {
    const takers = resolve(to, scope).filter((handle) => isPlayer(handle) || current(scope.game.view, handle));
    return carryOut(
      scope,
      takers.map((subject) => ({
        ...causedBy(scope),
        kind: 'addCounters',
        subject,
        counter,
        amount: amountFor(subject, amount, divided, scope),
      })),
    );
  },
  removeCounters: ({ counter, amount, from }, scope) => {
    const needed = amount === undefined ? Number.POSITIVE_INFINITY : amountOf(amount, scope);
    const canTake = ({ object }: Subject): boolean => countOf(object.status.counters, counter) > 0;
    const holders =
      from.kind === 'chosen'
        ? take(from, scope, { canTake }).map(({ object }) => handleOf(object))
        : resolve(from, scope);
    const events = holders
      .filter((handle) => isPlayer(handle) || current(scope.game.view, handle))
      .flatMap((subject) => {
        const base = { ...causedBy(scope), kind: 'removeCounters', subject } as const;
        if (counter !== undefined)
          return [{ ...base, counter, amount: Math.min(needed, countersOf(subject, scope)[counter] ?? 0) }];
        return kindsToRemove(subject, needed, scope).map((kind) => ({ ...base, counter: kind, amount: 1 }));
      });
    return carryOut(scope, events);
  },
};
