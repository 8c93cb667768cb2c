import { activeRules } from '../../core/play/active';
import type { Objection } from '../../core/play/ruleset';
import { isSame } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { Kind, Rule } from '../language/dialect';
import { limited } from '../layers/arithmetic';
import type { GameEvent } from './events';
import { isUnit, locationName } from './locations';
import type { Game, GameObject, Subject } from './state';

/** How many buffs or Empowered statuses an object can have, or how many facedown cards a battlefield. */
export function limitOn(game: Game, object: GameObject, what: Kind<Rule, 'limit'>['what']): number {
  const limits = activeRules(game, 'limit').filter(({ rule }) => rule.what === what);
  // Each effect at a battlefield allows additional facedown cards, so they add up.
  if (what === 'facedown')
    return limits.reduce(
      (sum, { rule, scope }) => sum + (game.object(scope.source.id).status.at === object.id ? (rule.to ?? 1) - 1 : 0),
      1,
    );
  const own = limits.filter(({ scope }) => isSame(scope.source, object));
  return Math.max(1, ...own.map(({ rule }) => rule.to ?? Number.POSITIVE_INFINITY));
}

/** Why the rules themselves leave an event with nothing to do. */
export function objection(event: GameEvent, game: Game): Objection | undefined {
  const subject = current(game.view, event.subject);
  const found = subject && obstacle(event, subject, game);
  if (!found) return undefined;
  const [words, ...rules] = found;
  return { reason: `${game.nameOf(event.subject)} ${words}.`, rules };
}

type Obstacle = readonly [string, ...Citation[]] | false | undefined;

function obstacle(event: GameEvent, subject: Subject, game: Game): Obstacle {
  const { object, traits } = subject;
  const { status, zone } = object;
  const isPermanent = zone === 'board' && status.at !== object.id;
  switch (event.kind) {
    case 'ready':
      return !status.exhausted && ['is ready already', RULES.ready];
    case 'exhaust':
      return status.exhausted && ['is exhausted already', RULES.exhaust];
    case 'stun':
      return status.stunned && ['is stunned already', RULES.stunnedAlready];
    case 'buff':
      return status.buffs >= limitOn(game, object, 'buffs') && ['has a buff already', RULES.buffedAlready];
    case 'spendBuff':
      return (
        (status.buffs === 0 || traits.controller !== event.player) && ['has no buff that can be spent', RULES.buffSpent]
      );
    case 'empower':
      return status.empowered >= limitOn(game, object, 'empowered') && ['is Empowered already', RULES.empower];
    case 'disempower':
      return status.empowered === 0 && ['is not Empowered', RULES.disempower];
    case 'detach':
      return object.attachedTo === null && ['is not attached to anything', RULES.detach];
    case 'attach':
      if (isUnit(subject)) return ['is a unit, and cannot be attached', RULES.unitsDetach];
      return object.attachedTo === event.to.id && ['is attached there already', RULES.attach];
    case 'damage':
      return !(zone === 'board' && isUnit(subject)) && ['is not a unit on the board, and takes no damage', RULES.deal];
    case 'move':
      if (object.attachedTo !== null) return ['is attached, and cannot be moved by itself', RULES.attach];
      return (
        status.at === event.at && [`is at ${locationName(game, event.from)} already, and does not move`, RULES.move]
      );
    case 'giveMight':
      return (
        limited({ ...event, by: event.amount ?? 0 }, traits.might) === 0 && [
          'is at the limit already, so its Might does not change',
          RULES.snapshot,
        ]
      );
    case 'changeZone':
      if (zone === 'legend' || status.at === object.id) return ['cannot leave its place', RULES.staysInPlace];
      return (
        event.how === 'kill' && !isPermanent && ['is not a permanent on the board, and cannot be killed', RULES.kill]
      );
    default:
      return undefined;
  }
}
