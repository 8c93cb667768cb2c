import { coreRevisionWords } from '../../core/describer/abilities';
import type { Wording } from '../../core/describer/describer';
import { clause, counted, listOf, signed } from '../../core/describer/english';
import type { CostPart } from '../language/abilities';
import type { Riftbound } from '../language/dialect';
import { mannerWords } from './actions';
import { resourceWords } from './costs';
import { forbidWords } from './patterns';
import { where } from './phrases';

type Words = Wording<Riftbound>;

export const REVISION_WORDS: Words['revisions'] = {
  ...coreRevisionWords<Riftbound>(),
  entering: ({ exhausted, at }, say) =>
    ['it enters', exhausted !== undefined && (exhausted ? 'exhausted' : 'ready'), at && where(at, say)]
      .filter(Boolean)
      .join(' '),
  prevent: ({ amount, per }) =>
    amount === undefined ? 'prevent that damage' : `prevent ${amount} damage ${per ? `each ${per}` : 'in all'}`,
  redirected: ({ to }) => `it goes to ${to === 'deck' ? 'the bottom of the deck' : to} instead`,
  doubled: () => 'there is twice as much instead',
  joinedBy: ({ token }) => `a ${token.name} token is played with it`,
  otherToken: ({ token }) =>
    `a ${token.might === undefined ? '' : `${token.might} Might `}${token.name} token is played in its place`,
  plusExhaustedRunes: ({ amount }) => `${counted(amount, 'exhausted rune')} more comes with them`,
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
  forbid: forbidWords,
  cost: (rule, say) => {
    const { of, part, direction, either, minimum, timesIfWanted } = rule;
    const choice = timesIfWanted ? `, if you like, ${counted(timesIfWanted, 'time')} each turn` : '';
    const price = resourceWords(rule, say);
    const floor = minimum === undefined ? '' : `, to no less than ${minimum} Energy`;
    return `${part ? `${PART_WORDS[part]} ` : ''}${say.one(of)} costs ${either ? price.replace(' and ', ' or ') : price} ${direction}${floor}${choice}`;
  },
  additionalCost: ({ of, costs, optional, to, less }, say) =>
    `to play ${say.one(of)}, its player ${optional ? 'may' : 'must'} also ${listOf(costs.map((cost) => say.cost(cost)))}${to ? `, and then has to play it to ${say.one(to)}` : ''}${less ? `, which makes it cost ${resourceWords(less, say)} less` : ''}`,
  mayPlay: (rule, say) => `you may play ${say.one(rule.cards)} from your ${rule.from}${mannerWords(rule, say)}`,
  mayPlayTo: ({ cards, to, ambush, evenFacedown }, say) =>
    `${say.one(cards)} may be played to ${say.one(to)}${ambush ? ', as with Ambush' : ''}${evenFacedown ? ', even from facedown' : ''}`,
  mayMoveTo: ({ to }, say) => `a standard move may go to ${say.one(to)} from anywhere`,
  moveCost: (rule, say) =>
    clause(
      say.ref(rule.players),
      `pay ${resourceWords(rule, say)} ${rule.beyondFirst ? 'for each unit beyond the first that they move together' : 'whenever they move units'} to ${say.one(rule.to)}`,
    ),
  looksBeforeRevealing: () => 'before you reveal cards from a deck, look at its top card, which you may recycle',
  hideCost: (resources, say) => `you may pay ${resourceWords(resources, say)} to hide a card`,
  bonusDamage: ({ on, amount }, say) => `when ${say.pattern(on)}, add Bonus Damage of ${say.amount(amount)}`,
  unpreventable: ({ on }, say) => `when ${say.pattern(on)}, it can't be prevented`,
  addsMore: (rule, say) => `${say.one(rule.of)} adds ${resourceWords(rule, say)} more`,
  anyDamageKills: ({ units }, say) => `any amount of your damage is lethal to ${say.one(units)}`,
  noCombatDamage: ({ units }, say) => clause(say.ref(units), 'deal no combat damage'),
  ignore: ({ keyword, players, for: what }, say) => clause(say.ref(players), `ignore ${keyword} for ${say.one(what)}`),
  triggerTimes: ({ which, of, at, times }, say) =>
    `the ${which} effects of ${say.ref(of)}${at ? ` ${where(at, say)}` : ''} ${times === 'never' ? 'do not trigger' : 'trigger one more time'}`,
  scoresAlike: () => 'the conquer effects and hold effects of this each trigger on both',
  limit: ({ what, to }) =>
    `${what === 'facedown' ? 'this battlefield' : 'this'} can have ${to === null ? 'any number of' : `up to ${to}`} ${{ buffs: 'buffs', empowered: 'Empowered statuses', facedown: 'facedown cards' }[what]}`,
  raiseVictoryScore: ({ by }) => `the Victory Score is ${counted(by, 'point')} higher`,
  anyNumberInDeck: () => 'a deck may hold any number of these',
};
