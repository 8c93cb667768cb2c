import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Action, Amount, Filter, Ref } from '../../language/dialect';
import { AMOUNT_DONE, inZone, ownedBy, those, type Zone } from '../../language/phrases';
import { pronoun, type Sense } from '../mentions';
import { counters } from '../words';
import { noun } from './nouns';

/** What an earlier instruction did: "destroyed this way". */

type Outcome = Pick<Sense, 'to' | 'counter'> & {
  readonly isYours?: boolean;
  readonly from: Action['kind'][];
  readonly origin?: Zone;
};

export const DIED: Outcome = { from: ['destroy'], to: 'graveyard' };

/** The kinds of instruction that "… this way" can mean, and where that must have left an object. */
export const doneBy: Phrase<Outcome> = phrase`${lexicon<Outcome>({
  destroyed: { from: ['destroy'] },
  sacrificed: { from: ['sacrifice'] },
  discarded: { from: ['discard'] },
  returned: { from: ['move'] },
  exiled: { from: ['move'], to: 'exile' },
  'exiled from their hand': { from: ['move'], to: 'exile', origin: 'hand' },
  '(put onto|returned to) the battlefield': { from: ['move'], to: 'battlefield' },
  "(put into|returned to) (their|its owner's) hand": { from: ['move'], to: 'hand' },
  '(put into|returned to) your hand': { from: ['move'], to: 'hand', isYours: true },
  'put into (your graveyard|their graveyard|a graveyard|graveyards)': {
    from: ['destroy', 'mill', 'sacrifice', 'move'],
    to: 'graveyard',
  },
  tapped: { from: ['tap'] },
  untapped: { from: ['untap'] },
  countered: { from: ['counter'] },
  milled: { from: ['mill'] },
  revealed: { from: ['reveal'] },
  'dealt damage': { from: ['damage'] },
})} this way`.as((how) => how);

/** Those of a sort that the last instruction, which must be of this kind, acted on. */
export const doneThus = (sort: Filter, { from, to, counter, origin, isYours }: Outcome): Ref =>
  those(
    pronoun({ of: 'object', part: 'done', from, to, counter }),
    sort,
    ...(origin ? [inZone(origin)] : []),
    ...(isYours ? [ownedBy(YOU)] : []),
    ...(to ? [{ kind: 'nowIn', zone: to } as const] : []),
  );

/** "A creature destroyed this way". */
export const doneTo: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    phrase`${noun} (that was|that were)? ${doneBy}`.as(({ filter }, how) => doneThus(filter, how)),
    phrase`${noun} that died this way`.as(({ filter }) => doneThus(filter, DIED)),
    phrase`${noun} that had (a|an)? ${oneOf<Pick<Sense, 'counter'>>(
      counters.map((counter) => ({ counter })),
      lexicon({ '(counter|counters)': {} }),
    )} put on (it|them) this way`.as(({ filter }, kind) => doneThus(filter, { from: ['addCounters'], ...kind })),
  ),
);

export const amountDoneBy = (...from: readonly Action['kind'][]): Amount => ({ ...AMOUNT_DONE, from }) as Amount;
