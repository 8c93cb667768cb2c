import { clause } from '../../core/describer/english';
import type { Forbid } from '../../core/language/abilities';
import { dispatch } from '../../core/language/dialect';
import type { Occurrence } from '../language/abilities';
import type { Pattern, Riftbound } from '../language/dialect';
import type { Say } from './describer';
import { circumstanceWords, OCCURRENCE_WORDS } from './occurrences';
import { where } from './phrases';

/** Events in the active voice, where a player or a unit is the one who acts. */

const TRANSITIVE: Partial<Record<Occurrence['kind'], string>> = {
  finalize: 'play',
  played: 'play',
  choose: 'choose',
  ready: 'ready',
  exhaust: 'exhaust',
  stun: 'stun',
  buff: 'buff',
  empower: 'empower',
  move: 'move',
  hide: 'hide',
  attach: 'attach',
  spendBuff: 'spend a buff from',
  damage: 'deal damage to',
};

function verbFor(what: Occurrence): string | undefined {
  if ('ability' in what && what.ability) return 'use an activated ability of';
  if (what.kind === 'giveMight') return 'give a change in Might to';
  return what.kind === 'changeZone' ? what.how : TRANSITIVE[what.kind];
}

const join = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function patternWords({ what, subject, agent, player }: Pattern, modal: string, say: Say): string | undefined {
  const who = player && say.one(player);
  const here = what.at && where(what.at, say);
  switch (what.kind) {
    case 'score': {
      const unit = what.with && say.one(what.with);
      const after =
        what.after && (what.after === 'attack' ? 'after an attack' : 'a battlefield that nobody controlled');
      return clause(
        who ?? unit ?? 'a player',
        join(modal, what.how ?? 'score', after, here, who && unit && `with ${unit}`),
      );
    }
    case 'phase':
      return join(
        subject?.kind === 'you' ? 'your' : `${subject ? say.one(subject) : 'a player'}'s`,
        what.phase,
        'phase',
        modal,
        modal ? 'begin' : 'begins',
      );
    case 'engage':
      return clause(who ?? 'a player', join(modal, what.role === 'attacker' ? 'attack' : 'defend', here));
    case 'winCombat':
      return who && clause(who, join(modal, 'win a combat', here));
    case 'drawCards':
    case 'recycleRune':
    case 'gainXp':
    case 'draw':
      return who && clause(who, join(modal, dispatch(OCCURRENCE_WORDS, what, say)));
    case 'showdownBegins':
    case 'combatBegins':
      return join(what.kind === 'combatBegins' ? 'a combat begins' : 'a showdown begins', here);
    case 'tie':
      return join('a combat that', clause(who ?? 'a player', 'attack in'), modal, 'end in a tie');
    case 'unitLeavesCombat':
      return subject && `a combat that ${say.one(subject)} was in ends`;
    default: {
      const verb = verbFor(what);
      if (!who || !verb || agent) return undefined;
      const bearer = what.kind === 'attach' && what.to && `to ${say.one(what.to)}`;
      const origin = what.kind === 'move' && what.from && `from ${say.one(what.from)}`;
      return clause(
        who,
        join(modal, verb, subject ? say.one(subject) : 'anything', bearer, origin, circumstanceWords(what, say)),
      );
    }
  }
}

/** "Can't", or "can … only". */
export function forbidWords({ pattern, except }: Forbid<Riftbound>, say: Say): string {
  if (!except) return say.pattern(pattern, "can't");
  const only = except.what.at ? `to ${say.one(except.what.at)}` : `where ${say.pattern(except)}`;
  return `${say.pattern(pattern, 'can')} only ${only}`;
}
