import { coreRevisionWords, coreRuleWords } from '../../core/describer/abilities';
import type { Wording } from '../../core/describer/describer';
import { clause, counted, listOf, signed } from '../../core/describer/english';
import type { Handlers } from '../../core/language/dialect';
import type { CostPart, Occurrence } from '../language/abilities';
import type { Riftbound } from '../language/dialect';
import { PASSAGES } from '../play/zones';
import { mannerWords } from './actions';
import { resourceWords } from './costs';
import type { Say } from './describer';
import { where } from './phrases';

type Words = Wording<Riftbound>;

const COMPARED = { '<': 'under', '<=': 'at most', '=': 'exactly', '>=': 'at least', '>': 'over' } as const;

/** A verb phrase, followed by the circumstances that any occurrence may ask for. */
function verb<O extends Occurrence>(
  words: string | ((occurrence: O, say: Say) => string),
  preposition?: string,
): (occurrence: O, say: Say) => string {
  return (occurrence, say) => {
    const { cause, chosen, at, size, during } = occurrence;
    return [
      typeof words === 'string' ? words : words(occurrence, say),
      size && `(${COMPARED[size.is]} ${size.than})`,
      at && (preposition ? `${preposition} ${say.one(at)}` : where(at, say)),
      during && `in the ${during} phase`,
      cause && `through a ${cause.join(' or ')}`,
      chosen && 'that targets it',
    ]
      .filter(Boolean)
      .join(' ');
  };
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
  finalize: verb(({ ability }) => (ability ? 'have an activated ability finalized' : 'be finalized'), 'to'),
  played: verb(({ ability }) => (ability ? 'have an activated ability used' : 'be played'), 'to'),
  enter: verb('enter'),
  makeToken: verb(({ type }) => `play a ${type ? `${type.toLowerCase()} ` : ''}token`),
  move: verb(({ from }, say) => `move${from ? ` from ${say.one(from)}` : ''}`, 'to'),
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
  giveMight: verb('be given Might'),
  choose: verb('be targeted'),
  draw: verb('draw a card'),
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

export const REVISION_WORDS: Words['revisions'] = {
  ...coreRevisionWords<Riftbound>(),
  entering: ({ exhausted, at }, say) =>
    ['it enters', exhausted !== undefined && (exhausted ? 'exhausted' : 'ready'), at && where(at, say)]
      .filter(Boolean)
      .join(' '),
  prevent: ({ amount }) => (amount === undefined ? 'prevent that damage' : `prevent ${amount} damage in all`),
  redirected: ({ to }) => `it goes to ${to === 'deck' ? 'the bottom of the deck' : to} instead`,
  doubled: () => 'double that',
  adjusted: ({ by }) => `change the amount by ${signed(by)}`,
  capped: ({ at }) => `make the amount at most ${at}`,
  andThen: ({ action }, say) => `once that has happened, ${say.action(action)}`,
};

const PART_WORDS: Readonly<Record<CostPart, string>> = {
  optional: 'an optional additional cost of',
  Repeat: 'a Repeat cost of',
  Empower: 'the Empower cost of',
  ability: 'an activated ability of',
};

export const RULE_WORDS: Words['rules'] = {
  ...coreRuleWords<Riftbound>(),
  cost: (rule, say) => {
    const { of, part, direction, either, minimum } = rule;
    const price = resourceWords(rule, say);
    const floor = minimum === undefined ? '' : `, to no less than ${minimum} Energy`;
    return `${part ? `${PART_WORDS[part]} ` : ''}${say.one(of)} costs ${either ? price.replace(' and ', ' or ') : price} ${direction}${floor}`;
  },
  additionalCost: ({ of, costs, optional, to }, say) =>
    `to play ${say.one(of)}, its player ${optional ? 'may' : 'must'} also ${listOf(costs.map((cost) => say.cost(cost)))}${to ? `, and then has to play it to ${say.one(to)}` : ''}`,
  mayPlay: (rule, say) => `you may play ${say.one(rule.cards)} from your ${rule.from}${mannerWords(rule, say)}`,
  mayPlayTo: ({ cards, to, ambush }, say) =>
    `${say.one(cards)} may be played to ${say.one(to)}${ambush ? ', as with Ambush' : ''}`,
  mayMoveTo: ({ to }, say) => `a standard move may go to ${say.one(to)} from anywhere`,
  groupMoveCost: ({ players, to, power }, say) =>
    clause(say.ref(players), `pay ${power} Power for each unit beyond the first in a standard move to ${say.one(to)}`),
  hideCost: (resources, say) => `you may pay ${resourceWords(resources, say)} to hide a card`,
  bonusDamage: ({ on, amount }, say) => `there is ${say.amount(amount)} Bonus Damage when ${say.pattern(on)}`,
  anyDamageKills: ({ units }, say) => `any amount of your damage is lethal to ${say.one(units)}`,
  noCombatDamage: ({ units }, say) => clause(say.ref(units), 'deal no combat damage'),
  ignore: ({ keyword, players, for: what }, say) => clause(say.ref(players), `ignore ${keyword} for ${say.one(what)}`),
  triggerTimes: ({ which, of, at, times }, say) =>
    `the ${which} effects of ${say.ref(of)}${at ? ` ${where(at, say)}` : ''} ${times === 'never' ? 'do not trigger' : 'trigger one more time'}`,
  limit: ({ what, to }) =>
    `this can have ${to === null ? 'any number of' : `up to ${to}`} ${{ buffs: 'buffs', empowered: 'Empowered statuses', facedown: 'facedown cards' }[what]}`,
  raiseVictoryScore: ({ by }) => `the Victory Score is ${counted(by, 'point')} higher`,
  anyNumberInDeck: () => 'a deck may hold any number of these',
};
