import { coreRevisionWords } from '../../core/describer/abilities';
import { listOf } from '../../core/describer/english';
import { YOU } from '../../core/language/builders';
import type { Magic } from '../language/dialect';
import { makeTypes } from '../mana';
import { destination } from './actions';
import { changeList, copyWords } from './changes';
import { possessed, quantity, type Words } from './english';

/** What a replacement makes of an event. */

export const REVISION_WORDS: Words<'revisions'> = {
  ...coreRevisionWords<Magic>(),
  several: ({ of }, say) =>
    of
      .map((revision) => say.revision(revision))
      .reduce((text, next) => `${text}${next.startsWith('then') ? ',' : ' and'} ${next}`),
  instead: ({ action }, say) => `instead ${say.action(action)}`,
  cancel: () => 'that does not happen',
  regenerated: () => 'it regenerates',
  setAmount: ({ amount }, say) => `the amount is ${say.amount(amount)} instead`,
  prevent: ({ amount }, say) =>
    amount === undefined
      ? 'prevent that damage'
      : `prevent ${say.amount(amount).replace(/^that much minus/, 'all but')} of that damage`,
  absorb: ({ left, redirect, afterwards }, say) =>
    redirect
      ? `up to ${left} of that damage is dealt to ${say.ref(redirect)} instead`
      : `prevent up to ${left} of that damage${afterwards ? `, then ${say.action(afterwards)}` : ''}`,
  tokens: ({ amount, of, plus }, say) =>
    `${listOf(of.map((token) => say.action({ kind: 'create', who: { kind: 'you' }, amount, token })))} ${plus ? 'as well' : 'instead'}`,
  enterAttacking: () => 'it enters attacking',
  enterMarked: ({ mark }) => `it enters ${mark === 'paid tribute' ? 'with tribute paid' : mark}`,
  enterUntapped: () => 'it enters untapped',
  produce: ({ mana }) => `it produces ${makeTypes(mana)} instead`,
  floor: ({ life }) => `the life total stops at ${life}`,
  redirect: ({ to }, say) => `that damage is dealt to ${say.ref(to)} instead`,
  divert: (divert, say) => `it is put ${destination(divert.to, divert, say)} instead`,
  enterTapped: () => 'it enters tapped',
  enterTransformed: () => 'it enters transformed',
  enterUnder: ({ to }, say) => `it enters under ${possessed(to, 'control', say)}`,
  enterWith: ({ counter, amount }, say) => `it enters with ${quantity(amount, `${counter} counter`, say)}`,
  enterAs: ({ copy }, say) => `it enters as ${copyWords(copy, say)}`,
  enterBeing: ({ changes }, say) => `as it enters, ${changeList(changes, say)}`,
  enterNaming: ({ naming }, say) => say.action(naming),
  offer: ({ cost, so, otherwise, by = YOU, isForced }, say) =>
    [
      `${say.ref(by)} ${isForced ? 'must, if able,' : 'may'} ${cost ? say.action(cost) : 'choose so'}`,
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
