import type { DeckFinding, DeckLine } from '../../engine/core/decks';
import { groupBy } from '../../engine/core/groups';
import { PART_WORDS } from '../../engine/decks/formats';
import type { Pile } from '../../engine/decks/types';
import { deckTerms } from '../../engine/floor/round/decklists';
import { useBook } from '../records';
import { useAsk } from '../use-ask';

export interface LaidOut {
  readonly piles: readonly Pile[];
  readonly findings: readonly DeckFinding[];
}

/** A list as it is laid out, with its faults. Without the library's help, it is in the order in which it came. */
export function useList(cards: readonly DeckLine[] | undefined): LaidOut {
  const terms = deckTerms(useBook());
  const laidOut = useAsk('decks.layOut', terms && cards ? { terms, cards } : null);
  const checked = useAsk('decks.check', terms && cards ? { terms, lists: JSON.stringify([cards]) } : null);
  const asItCame = Array.from(
    groupBy(cards ?? [], ({ part }) => part),
    ([part, lines]) => ({ title: PART_WORDS[part], cards: lines }),
  );
  return {
    piles: laidOut.isPending ? [] : (laidOut.reply ?? asItCame),
    findings: (!checked.isPending && checked.reply?.findings[0]) || [],
  };
}
