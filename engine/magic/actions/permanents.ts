import { SELF } from '../../core/language/builders';
import { amountOf, objectsOf, perform, resolve } from '../../core/play/evaluate';
import { bind } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import { isDoubleFaced, isInstantOrSorcery } from '../language/card';
import type { Ref } from '../language/dialect';
import { may, move, put } from '../language/instructions';
import { bound, DELAYED_AT, fitting, ofType, sequence, topOfLibrary } from '../language/phrases';
import { doorsOf } from '../layers/traits';
import { crewFor, crewPowerOf } from '../play/costs';
import { causedBy, type MagicEvent, unlocking } from '../play/events';
import { carryOut } from '../play/happening';
import { phaseOut } from '../play/phasing';
import { bandOf, removeFromCombat, updateCombat } from '../play/positions';
import { canBear } from '../play/protection';
import { isPermanent, take } from '../play/selection';
import type { Game, Scope, Subject } from '../play/state';
import { report, reportDoing } from '../play/triggering';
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
  | 'transform'
  | 'turnUp'
  | 'turnDown'
  | 'phaseOut'
  | 'phaseOutUntil'
  | 'unattach'
  | 'removeFromCombat'
  | 'heal'
  | 'becomeBlocked'
  | 'flipOver'
  | 'explore'
  | 'designate'
  | 'levelUp'
  | 'unlock'
  | 'attach';

export const PERMANENT_ACTIONS: ActionsOf<Kinds> = {
  tap,
  untap,
  tapSymbol: (_, scope) => tap({ what: SELF }, scope),
  untapSymbol: (_, scope) => untap({ what: SELF }, scope),
  crew: ({ amount, isSaddle }, scope) => {
    const crew = crewFor(isSaddle, scope);
    const needed = amountOf(amount, scope);
    const allows = (ids: readonly string[]): boolean =>
      crew.reduce((sum, one) => sum + (ids.includes(one.object.id) ? crewPowerOf(one, isSaddle, scope.game) : 0), 0) >=
      needed;
    const text = `Which creatures with total power ${needed} or more does ${scope.controller} tap for ${scope.game.nameOf(scope.source)}?`;
    const picked = askPick(
      scope,
      crew.map(({ object }) => handleOf(object)),
      {
        by: scope.controller,
        text,
        min: Math.min(needed, 1),
        max: crew.length,
        allows,
        constraint: `Their total power must be at least ${needed}.`,
      },
    );
    const isDone = carryOut(
      scope,
      picked.map((subject) => ({ ...causedBy(scope), kind: 'tap', subject })),
    );
    for (const member of picked) reportDoing(scope.game, isSaddle ? 'saddle' : 'crew', member, scope.source);
    return isDone;
  },
  transform: (action, scope) => {
    // An ability transforms its own permanent only if that has not transformed since it went on the stack, or was delayed (701.27f).
    const stackedAt =
      scope.memory.numbers[DELAYED_AT.name] ?? scope.game.state.stack.at(-1)?.id ?? Number.POSITIVE_INFINITY;
    const canTurn = ({ object, traits }: Subject): boolean =>
      isDoubleFaced(object.card) &&
      !object.card.faces.some(isInstantOrSorcery) &&
      !object.status.faceDown &&
      !has(traits, 'daybound') &&
      !has(traits, 'nightbound') &&
      (object.id !== scope.source.id || object.timestamp < stackedAt);
    return whereTrue('transform', canTurn)(action, scope);
  },
  turnUp: ({ what }, scope) => {
    const canTake = ({ object }: Subject): boolean =>
      object.status.faceDown && (object.zone === 'exile' || !isInstantOrSorcery(object.card.faces[0]));
    return carryOut(
      scope,
      take(what, scope, { canTake }).map((subject) => toObject('turnUp', subject, scope)),
    );
  },
  turnDown: eachPermanent(
    'is turned face down, unless it is double-faced',
    ({ object }, game) => {
      if (object.status.hasFaceDownComponent)
        game.doubt(
          game.nameOf(object),
          'Turning over a merged permanent with a face-down card in it is not worked out.',
        );
      if (!isDoubleFaced(object.card) && !object.status.faceDown)
        game.updateObject(object.id, { timestamp: game.tick(), status: { ...object.status, faceDown: true } });
    },
    RULES.faceDown,
  ),
  flipOver: eachPermanent(
    'flips, if it is a flip card',
    ({ object }, game) => {
      if (object.card.layout === 'flip') game.updateStatus(object.id, { face: 1 });
    },
    RULES.flipping,
  ),
  phaseOut: eachPermanent('phases out', phaseOut, RULES.phasing),
  phaseOutUntil: (action, scope) => {
    const { game, source } = scope;
    if (current(game.view, source) === undefined) return false;
    const hold = eachPermanent(
      `phases out until ${game.nameOf(source)} leaves the battlefield`,
      (subject) => phaseOut(subject, game, { phasesInAfter: source }),
      RULES.phasing,
      RULES.phasedOutUntil,
    );
    return hold(action, scope);
  },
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
      scope.game.log({
        kind: 'explored',
        objects: [explorer],
        text: `${scope.game.nameOf(explorer)} explores.`,
        rules: [RULES.explore],
      });
      perform(EXPLORE, { ...scope, controller, memory: bind(scope.memory, 'explorer', [explorer]) });
      return report(scope.game, [{ kind: 'explore', subject: explorer }]);
    }).length > 0,
  designate: ({ what, mark }, scope) =>
    carryOut(
      scope,
      objectsOf(what, scope).map((subject) => ({ ...toObject('designate', subject, scope), mark })),
    ),
  levelUp: ({ level }, scope) =>
    eachPermanent(`becomes level ${level}`, ({ object }, game) => {
      game.updateStatus(object.id, { level });
      report(game, [{ kind: 'levelUp', subject: handleOf(object), amount: level }]);
    })({ what: SELF }, scope),
  unlock: ({ door }, scope) =>
    eachPermanent(
      `has ${scope.game.object(scope.source.id).card.faces[door]?.name} unlocked`,
      ({ object }, game) => {
        game.updateStatus(object.id, { unlocked: [...doorsOf(object), door] });
        report(game, [{ ...unlocking(object, door), player: scope.controller }]);
      },
      RULES.unlocking,
    )({ what: SELF }, scope),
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
  becomeBlocked: eachPermanent(
    'becomes blocked, if it is attacking',
    ({ object }, game) => {
      const { attackers, blocked } = game.state.table.combat;
      if (!(object.id in attackers) || blocked.includes(object.id)) return;
      const band = bandOf(object.id, game.state.table.combat).filter((id) => !blocked.includes(id));
      updateCombat(game, { blocked: [...blocked, ...band] });
      report(
        game,
        band.map((id) => ({ kind: 'blocked', subject: handleOf(game.object(id)) })),
      );
    },
    RULES.blocking,
  ),
};
