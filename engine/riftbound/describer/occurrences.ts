import { withArticle } from '../../core/describer/english';
import type { Handlers } from '../../core/language/dialect';
import type { Occurrence } from '../language/abilities';
import { PASSAGES } from '../language/passages';
import type { Say } from './describer';
import { where } from './phrases';

const COMPARED = { '<': 'under', '<=': 'at most', '=': 'exactly', '>=': 'at least', '>': 'over' } as const;
const HAS_DESTINATION: readonly Occurrence['kind'][] = ['finalize', 'played', 'move'];

/** The circumstances that any occurrence may ask for. */
export function circumstanceWords(occurrence: Occurrence, say: Say): string {
  const { kind, cause, chosen, friendly, at, size, during, through } = occurrence;
  const isPaid = kind === 'finalize' || kind === 'played';
  return [
    friendly && 'of their own',
    size && (isPaid ? `for ${COMPARED[size.is]} ${size.than} Energy` : `of ${COMPARED[size.is]} ${size.than}`),
    at && (HAS_DESTINATION.includes(kind) ? `to ${say.one(at)}` : where(at, say)),
    during && `in the ${during} phase`,
    (cause || chosen) && `through ${withArticle((cause ?? ['spell', 'ability']).join(' or '))}`,
    chosen && 'that chooses it',
    through && `because of ${say.ref(through)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function verb<O extends Occurrence>(
  words: string | ((occurrence: O, say: Say) => string),
): (occurrence: O, say: Say) => string {
  return (occurrence, say) =>
    `${typeof words === 'string' ? words : words(occurrence, say)} ${circumstanceWords(occurrence, say)}`.trim();
}

export const OCCURRENCE_WORDS: Handlers<Occurrence, [Say], string> = {
  changeZone: verb(({ how, from, notFrom, to }) =>
    [
      how ? PASSAGES[how].would : 'go',
      from && `from the ${from}`,
      notFrom && `from anywhere but the ${notFrom}`,
      to && `to the ${to}`,
    ]
      .filter(Boolean)
      .join(' '),
  ),
  finalize: verb(({ ability }) => (ability ? 'have an activated ability used' : 'be played')),
  played: verb(({ ability }) => (ability ? 'have an activated ability used' : 'be played')),
  enter: verb('enter'),
  makeToken: verb(({ type }) => `play a ${type ? `${type.toLowerCase()} ` : ''}token`),
  move: verb(({ from }, say) => `move${from ? ` from ${say.one(from)}` : ''}`),
  damage: verb(({ combat }) => `be dealt ${combat ? 'combat ' : ''}damage`),
  score: verb(({ how, with: unit, after }, say) =>
    [
      how === 'hold' ? 'be held' : how ? 'be conquered' : 'be scored',
      unit && `with ${say.one(unit)}`,
      after && (after === 'attack' ? 'after an attack' : 'from no controller'),
    ]
      .filter(Boolean)
      .join(' '),
  ),
  gainPoint: verb(({ how }) => `gain a point${how ? ` from ${how.map((one) => `${one}ing`).join(' or ')}` : ''}`),
  designate: verb(({ role }) => (role === 'attacker' ? 'attack' : 'defend')),
  engage: verb(({ role }) => (role === 'attacker' ? 'be attacked' : 'be defended')),
  phase: verb(({ phase }) => `begin the ${phase} phase`),
  reachMight: verb(({ might }) => `reach ${might} Might`),
  attach: verb(({ to }, say) => `be attached${to ? ` to ${say.one(to)}` : ''}`),
  ready: verb('be readied'),
  exhaust: verb('be exhausted'),
  stun: verb('be stunned'),
  buff: verb('be buffed'),
  spendBuff: verb('have a buff spent'),
  heal: verb('be healed'),
  recall: verb('be recalled'),
  empower: verb('be empowered'),
  disempower: verb('be disempowered'),
  detach: verb('be detached'),
  giveMight: verb('be given a change in Might'),
  choose: verb('be chosen'),
  draw: verb('draw a card'),
  drawCards: verb('draw one or more cards'),
  channel: verb('channel runes'),
  recycleRune: verb('recycle a rune'),
  gainXp: verb('gain XP'),
  payPower: verb('pay Power'),
  look: verb('be looked at'),
  reveal: verb('be revealed'),
  hide: verb('be hidden'),
  showdownBegins: verb('have a showdown begin'),
  combatBegins: verb('have a combat begin'),
  tie: verb('have a combat tied in an attack'),
  winCombat: verb('have a combat won'),
  unitWinsCombat: verb('win a combat'),
  unitLeavesCombat: verb('see a combat that it was in end'),
};
