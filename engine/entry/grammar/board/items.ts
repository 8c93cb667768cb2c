import { isType, says } from '../../names/hints';
import { type Grant, grant } from '../grants';
import type { NamedCard, State } from '../meaning';
import type { Nouns } from '../nouns';
import { copies } from '../numbers';
import {
  after,
  anyOf,
  before,
  branch,
  clauses,
  costing,
  keyword,
  map,
  matching,
  maybe,
  merged,
  only,
  type Phrase,
  sequence,
  series,
  shared,
} from '../phrase';
import { hiddenCard } from '../stand-in';
import { combatRoles, placement, statuses } from './states';

/** A card with all that a line says of it: `2 tapped bears with flying`. */

interface Extras {
  readonly count?: number;
  readonly grants?: readonly Grant[];
  /** The cards that are attached to it. */
  readonly bearing?: readonly NamedCard[];
}

export interface Item extends State, Extras {
  readonly card: NamedCard;
}

/** `and 1 in base`: more of the card that was named last, in another state. */
export function moreOf(nouns: Nouns): Phrase<State & Extras> {
  const count = anyOf(
    before(copies, maybe('more')),
    map(keyword('another|the other'), () => 1),
  );
  const state = only(clauses<State>(placement(nouns)), (state) => Object.keys(state).some((key) => key !== 'counters'));
  return map(sequence(count, state), ([count, state]) => ({ count, ...state }));
}

export function item(nouns: Nouns): Phrase<Item> {
  const { draft, cards, card } = nouns;
  const counted = costing(
    0.05,
    map(copies, (count) => ({ count })),
  );
  const article = costing(
    0.1,
    map(keyword('a|an|another|the|their|its|other|own|their own|lone|single|undamaged'), () => ({})),
  );
  const role =
    draft.game === 'magic'
      ? map(keyword('commander|commander is|general'), () => ({ commander: true }))
      : map(keyword('legend|legend is'), (): State => ({ zone: 'legend' }));
  const hidden =
    draft.game === 'riftbound' ? [map(keyword('hidden|facedown'), (): State => ({ zone: 'facedown' }))] : [];
  const lead = clauses<State & Extras>(counted, article, statuses(draft), combatRoles(draft), role, ...hidden);
  // `a temporary sprite` says what the card says.
  const withKeyword = branch(sequence(matching(/^\p{L}{4,}$/u), card), ([[word], value]) =>
    new RegExp(`(^|, |\\[)${word}($|, |\\])`, 'im').test(cards.hintsOf(value).text) ? [{ value, cost: 0.2 }] : [],
  );
  const legend = cards.card((one) => isType(one, 'legend'));
  const namedTwice = branch(sequence(legend, keyword('legend'), legend), ([one, , value]) =>
    one.name === value.name ? [{ value }] : [],
  );
  const [hideable, facedown] = [cards.card((one) => says(one, 'hidden')), keyword('hidden|facedown|face down')];
  const namedHidden = map(
    anyOf(before(hideable, facedown), after(facedown, hideable)),
    (card): NamedCard => ({ ...card, state: { zone: 'facedown' } }),
  );
  const attachment = after(
    maybe('a|an'),
    anyOf(
      cards.card((one) => isType(one, 'aura|equipment') || (isType(one, 'gear') && !one.domains)),
      ...(draft.game === 'riftbound' ? [hiddenCard, namedHidden] : []),
    ),
  );
  const bearing = after(
    keyword('with|w|equipped with|enchanted with|enchanted by|wearing|holding|carrying'),
    before(series(attachment), maybe('attached|equipped|on it|on')),
  );
  const rest = clauses<State & Extras>(
    placement(nouns),
    (words, at) => costing(/x/i.test(words[at]?.text ?? '') ? 0 : 1, counted)(words, at),
    costing(
      0.2,
      map(after(maybe('with|w|and|has'), grant(nouns)), (one) => ({ grants: [one] })),
    ),
    costing(
      0.35,
      map(bearing, (bearing) => ({ bearing })),
    ),
  );
  return shared(
    map(sequence(lead, anyOf(card, withKeyword, namedTwice), rest), ([first, card, last]) => ({
      ...merged(first, last),
      card,
    })),
  );
}
