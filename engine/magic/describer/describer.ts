import { coreRevisionWords, coreRuleWords } from '../../core/describer/abilities';
import { Describer, type Wording } from '../../core/describer/describer';
import { clause, listOf } from '../../core/describer/english';
import type { Permission } from '../language/abilities';
import type { Magic } from '../language/dialect';
import { KEYWORDS } from '../language/keywords';
import { ACTION_WORDS, DURATION_WORDS, destination, quantity } from './actions';
import { CHANGE_WORDS, copyWords, keywordWords } from './changes';
import { occurrenceWords, patternWords } from './patterns';
import { AMOUNT_WORDS, CONDITION_WORDS, FILTER_WORDS, REF_WORDS, type Words } from './phrases';

const REVISION_WORDS: Words<'revisions'> = {
  ...coreRevisionWords<Magic>(),
  cancel: () => 'that does not happen',
  regenerated: () => 'it regenerates',
  setAmount: ({ amount }, say) => `the amount becomes ${say.amount(amount)}`,
  prevent: ({ amount }, say) => `prevent ${amount === undefined ? 'all' : say.amount(amount)} of that damage`,
  absorb: ({ left, redirect }, say) =>
    redirect
      ? `up to ${left} of that damage is dealt to ${say.ref(redirect)} instead`
      : `prevent up to ${left} of that damage`,
  tokens: ({ amount, of, plus }, say) =>
    `${listOf(of.map((token) => say.action({ kind: 'create', who: { kind: 'you' }, amount, token })))} ${plus ? 'as well' : 'instead'}`,
  enterUntapped: () => 'it enters untapped',
  floor: ({ life }) => `the life total stops at ${life}`,
  redirect: ({ to }, say) => `it happens to ${say.ref(to)} instead`,
  divert: (divert, say) => `it is put ${destination(divert.to, divert, say)} instead`,
  enterTapped: () => 'it enters tapped',
  enterTransformed: () => 'it enters transformed',
  enterUnder: ({ to }, say) => `it enters under ${to.kind === 'you' ? 'your' : `${say.ref(to)}'s`} control`,
  enterWith: ({ counter, amount }, say) => `it enters with ${quantity(amount, `${counter} counter`, say)}`,
  enterAs: ({ copy }, say) => `it enters as ${copyWords(copy, say)}`,
  enterBeing: ({ changes }, say) => `it enters so as to ${listOf(changes.map((change) => say.change(change)))}`,
  enterNaming: ({ naming }, say) => say.action(naming),
  offer: ({ cost, so, otherwise }, say) =>
    [
      cost ? `you may ${say.action(cost)}` : 'you may choose so',
      so && `if you do, ${say.revision(so)}`,
      otherwise && `if you don't, ${say.revision(otherwise)}`,
    ]
      .filter(Boolean)
      .join('; '),
  oneOf: ({ of }, say) =>
    `as you choose, ${listOf(
      of.map((revision) => say.revision(revision)),
      'or',
    )}`,
  afterwards: ({ action }, say) => `then ${say.action(action)}`,
};

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  flash: 'may be cast as though it had flash',
  'attack with defender': 'may attack despite defender',
  'extra land': 'may play an additional land',
  'extra block': 'may block an additional creature',
  'block any number': 'may block any number of creatures',
  'any hand size': 'have no maximum hand size',
  'stay tapped': 'may be left tapped in the untap step',
  'untap every turn': "untap in each other player's untap step",
  'assign toughness': 'assign combat damage by toughness',
  'assign no damage': 'assign no combat damage',
  'assign as unblocked': 'may assign combat damage as though unblocked',
  play: 'may be played',
  'play free': 'may be played without paying its mana cost',
  'ignore the legend rule': 'ignore the legend rule',
  'target despite hexproof': 'may be targeted by you despite hexproof',
  'stay despite protection': 'stay attached despite the protection that it gives',
  'spend any mana': 'may spend mana as though it were of any color',
  'see top card': 'may look at the top card of their library',
  'show top card': 'play with the top card of their library revealed',
  'show hand': 'play with their hand revealed',
};

const RULE_WORDS: Words<'rules'> = {
  ...coreRuleWords<Magic>(),
  casting: ({ name, role, costs, from }, say) => {
    const price = costs.map((cost) => say.action(cost)).join(', ') || 'nothing more';
    const roles = {
      required: 'you must also',
      optional: 'you may also',
      repeatable: 'you may, any number of times,',
      alternative: 'you may, in place of its mana cost,',
      payment: 'you may pay mana if you',
    };
    return `to cast this${from ? ` from the ${from}` : ''}, ${roles[role]} ${price} (${name})`;
  },
  asThough: ({ keyword, pattern }, say) => `where ${say.pattern(pattern)}, that is as though its source had ${keyword}`,
  must: ({ pattern }, say) => `${say.pattern(pattern, 'must')} if able`,
  tax: ({ pattern, mana }, say) => `${say.pattern(pattern, "can't")} unless ${mana} is paid each time`,
  blockers: ({ attacker, min, max }, say) =>
    `${say.one(attacker)} can't be blocked by ${min ? `fewer than ${min}` : `more than ${max}`}`,
  costs: ({ pattern, mana, amount, less }, say) =>
    `where ${say.pattern(pattern)}, that costs ${mana} ${less ? 'less' : 'more'}${amount === 1 ? '' : ` times ${say.amount(amount)}`}`,
  allow: ({ permission, to, by }, say) =>
    `${clause(say.ref(to), PERMISSIONS[permission])}${by ? ` by ${say.ref(by)}` : ''}`,
  playerKeyword: ({ who, keyword }, say) => clause(say.ref(who), `have ${say.keyword(keyword).toLowerCase()}`),
  encore: ({ pattern, of }, say) =>
    `where ${say.pattern(pattern)}, abilities${of ? ` of ${say.ref(of)}` : ''} trigger an additional time`,
  hush: ({ pattern, of }, say) =>
    `where ${say.pattern(pattern)}, abilities${of ? ` of ${say.ref(of)}` : ''} do not trigger`,
  pregame: ({ about }) => `a rule for before the game starts (${about})`,
  unclear: ({ words }, say) => say.action(words),
};

const keywordNames = Object.values(KEYWORDS).flatMap((shape) => Object.keys(shape));

const WORDING: Wording<Magic> = {
  refs: REF_WORDS,
  filters: FILTER_WORDS,
  amounts: AMOUNT_WORDS,
  conditions: CONDITION_WORDS,
  actions: ACTION_WORDS,
  durations: DURATION_WORDS,
  revisions: REVISION_WORDS,
  rules: RULE_WORDS,
  changes: CHANGE_WORDS,
  occurrences: { event: occurrenceWords },
  costs: { ...ACTION_WORDS, pay: (cost, say) => (cost.amount === undefined ? cost.mana : say.action(cost)) },
  keywords: Object.fromEntries(keywordNames.map((name) => [name, keywordWords])) as Record<
    string,
    typeof keywordWords
  > as Words<'keywords'>,
  pattern: patternWords,
  stat: (stat) => stat,
  terms: ({ asSorcery, once, anyPlayer, special, chapter }) =>
    Object.entries({
      'only as a sorcery': asSorcery,
      'only once': once,
      'any player may activate it': anyPlayer,
      'a special action': special,
      [`chapter ${chapter}`]: chapter,
    }).flatMap(([words, is]) => (is ? [words] : [])),
};

export const SAY: Describer<Magic> = new Describer(WORDING);
