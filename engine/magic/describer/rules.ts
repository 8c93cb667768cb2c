import { coreRuleWords } from '../../core/describer/abilities';
import { listOf, withArticle } from '../../core/describer/english';
import type { Permission } from '../language/abilities';
import type { Magic, Rule } from '../language/dialect';
import { chosen } from '../language/phrases';
import { makeMana, makeTypes } from '../mana';
import { playTermsWords } from './actions';
import { abilityList, signedWords } from './changes';
import { joinWords, possessed, quantity, type Say, stated, type Words } from './english';
import { originWords } from './filters';

/** Effects on players and on the rules of the game. */

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  flash: 'may be cast as though it had flash',
  'attack with defender': 'may attack despite defender',
  'extra land': 'may play an additional land',
  'extra block': 'may block an additional creature',
  'block any number': 'may block any number of creatures',
  'any hand size': 'have no maximum hand size',
  'stay tapped': 'may be left tapped in the untap step',
  'untap every turn': "untap in each other player's untap step",
  'target despite hexproof': 'may be targeted by you despite hexproof',
  'stay despite protection': 'stay attached despite the protection that it gives',
  'assign toughness': 'assign combat damage by toughness',
  'assign no damage': 'assign no combat damage',
  'assign as unblocked': 'may assign combat damage as though unblocked',
  play: 'may be played',

  'ignore the legend rule': 'ignore the legend rule',
  'activate as though with haste': 'may use abilities as though with haste',
  'activate loyalty abilities any time': 'may use loyalty abilities whenever an instant could be cast',
  'spend any mana': 'may spend mana as though it were of any color',
  'see top card': 'may look at the top card of their library',
  'show top card': 'play with the top card of their library revealed',
  'show first draw': 'reveal the first card drawn in the turn',
  'show hand': 'play with their hand revealed',
  'pay otherwise': 'may be cast',
  look: 'may be looked at',
  exert: 'may be exerted as it attacks',
  'equip any time': 'may activate equip abilities whenever an instant could be cast',
  'be targeted despite hexproof': 'may be targeted despite hexproof',
  'spend any mana on its abilities': 'may have its abilities paid for with mana of any color',
  'spend any type of mana': 'may spend mana as though it were of any type',
  'boast twice': 'may boast twice each turn',
  'keep its counters': 'keep its counters in any zone but a hand or library',
  'activate loyalty abilities twice': 'may use loyalty abilities twice each turn',
};

const PREGAME = {
  'opening hand': 'it may begin the game on the battlefield',
  commander: 'it has a rule for being a commander',
  copies: 'a deck can have any number of it',
  companion: 'it can be a companion, on a condition about the starting deck',
};

const triggersWords = (
  { pattern, of, keyword }: Rule & { kind: 'additionalTrigger' | 'noTrigger' },
  say: Say,
): string => joinWords(pattern && `when ${say.pattern(pattern)},`, keyword, 'abilities', of && `of ${say.ref(of)}`);

export const RULE_WORDS: Words<'rules'> = {
  ...coreRuleWords<Magic>(),
  casting: ({ name, role, costs, from, afterwards, xMana, timing }, say) => {
    if (xMana) return `X is paid only with {${xMana}}`;
    const price = costs.map((cost) => say.action(cost)).join(', ') || 'nothing more';
    const roles = {
      required: 'you must also',
      optional: 'you may also',
      repeatable: 'you may, any number of times,',
      alternative: 'you may, in place of its mana cost,',
      payment: 'you may pay mana if you',
      'for each further mode': 'you must, for each mode after the first,',
    };
    return joinWords(
      `to cast this spell${from ? ` ${originWords(from)}` : ''},`,
      roles[role],
      price,
      name !== 'additional' && name !== role && `(${name})`,
      afterwards && `and it then goes into ${afterwards}`,
      timing && `and cast it when you could cast ${withArticle(timing)}`,
    );
  },
  asThough: ({ keyword, pattern }, say) => `when ${say.pattern(pattern)}, that is as though its source had ${keyword}`,
  must: ({ pattern }, say) =>
    pattern.what.verb === 'target' && pattern.player && pattern.subject
      ? `${say.ref(pattern.player)}, in casting or activating, must target ${say.ref(chosen(pattern.subject))} if able`
      : `${say.pattern(pattern, 'must')} if able`,
  tax: ({ pattern, mana, amount, cost }, say) =>
    cost
      ? `${say.pattern(pattern, "can't")} unless this is paid each time: ${say.cost(cost)}`
      : `${say.pattern(pattern, "can't")} unless ${makeMana(mana)}${amount === undefined ? '' : `, multiplied by ${say.amount(amount)},`} is paid each time`,
  blockers: ({ attacker, min, max }, say) =>
    `${say.one(attacker)} can't be blocked by ${min ? `fewer than ${quantity(min, 'creature', say)}` : `more than ${quantity(max ?? 0, 'creature', say).replace(/^a /, 'one ')}`}`,
  minimumCost: ({ pattern, amount }, say) => `when ${say.pattern(pattern)}, it costs at least ${amount} mana`,
  costs: ({ pattern, mana, amount, less, least }, say) =>
    `${pattern.subject?.kind === 'self' && pattern.what.verb === 'cast' ? 'this spell' : `when ${say.pattern(pattern)}, it`} costs ${makeMana(mana)} ${less ? 'less' : 'more'}${amount === 1 ? '' : `, multiplied by ${say.amount(amount)}`}${least ? `, but no less than ${least} mana` : ''}`,
  allow: ({ permission, to, by, terms }, say) =>
    `${stated(to, say, PERMISSIONS[permission].replaceAll('their', to.kind === 'you' ? 'your' : 'their'))}${by ? ` by ${say.ref(by)}` : ''}${playTermsWords(terms, say)}`,
  playerKeyword: ({ who, keyword }, say) =>
    stated(who, say, `have ${abilityList([{ kind: 'keyword', keyword }], say)}`),
  additionalTrigger: (rule, say) => `${triggersWords(rule, say)} trigger an additional time`,
  noTrigger: (rule, say) => `${triggersWords(rule, say)} do not trigger`,
  extraCost: ({ pattern, costs }, say) =>
    `when ${say.pattern(pattern)}, that also costs: ${listOf(costs.map((cost) => say.cost(cost)))}`,
  crewPower: ({ of, saddles, more }, say) =>
    stated(
      of,
      say,
      `crew${saddles ? ' and can saddle' : ''} ${more === undefined ? 'by toughness' : `with ${more} more power`}`,
    ),
  handSize: ({ who, is, amount }, say) =>
    `${possessed(who, 'maximum hand size', say)} is ${is === 'set' ? say.amount(amount) : `changed by ${signedWords(amount, say)}`}`,
  untapLimit: ({ who, sort, most }, say) =>
    stated(
      who,
      say,
      `untap at most ${quantity(most, say.noun(sort), say).replace(/^an? /, 'one ')} in each untap step`,
    ),
  keepMana: ({ who, only, becomes }, say) =>
    stated(
      who,
      say,
      joinWords('keep unspent', only && makeTypes([only]), 'mana', becomes && `as ${makeTypes([becomes])}`),
    ),
  pregame: ({ about, most }) =>
    `${most ? `a deck can have up to ${most} of it` : PREGAME[about]}, which is settled before the game starts`,
  unclear: ({ words }, say) => say.action(words),
  searchControl: ({ who, action }, say) =>
    `you decide for ${say.ref(who)} as they search their library, and then ${say.action(action)}`,
  noLandwalk: ({ quality }, say) =>
    `creatures can be blocked despite ${quality ? say.keyword({ kind: 'landwalk', quality }).toLowerCase() : 'landwalk'}`,
};
