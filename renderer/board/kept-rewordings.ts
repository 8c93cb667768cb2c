import { nameKey } from '../../engine/core/names';
import type { Rewording } from '../../engine/core/scenario';
import type { Draft } from '../../engine/entry/draft';
import { exceptSentence, withRewording } from '../../engine/entry/edit';
import { rosterOf } from '../../engine/entry/roster';

/** Rewordings that the judge keeps for a card. They are copied into each scenario, so a ruling records them. */

const storageKey = ({ game }: Draft): string => `rewordings.${game}`;

function keptFor(draft: Draft): Rewording[] {
  return JSON.parse(localStorage.getItem(storageKey(draft)) ?? '[]');
}

export function isKept(draft: Draft, sentence: Pick<Rewording, 'card' | 'text'>): boolean {
  const kept = keptFor(draft);
  return exceptSentence(kept, sentence).length < kept.length;
}

export function setKept(draft: Draft, rewording: Rewording, keeps: boolean): void {
  const others = exceptSentence(keptFor(draft), rewording);
  localStorage.setItem(storageKey(draft), JSON.stringify(keeps ? [...others, rewording] : others));
}

/** Adds the kept rewordings of the cards that an edit has just brought in. */
export function withKeptRewordings(before: Draft, after: Draft): Draft {
  const has = (draft: Draft, card: string): boolean =>
    rosterOf(draft).some((member) => nameKey(member.card) === nameKey(card));
  return keptFor(after)
    .filter(({ card }) => has(after, card) && !has(before, card))
    .reduce(withRewording, after);
}
