import { turnPlayer } from '../draft';
import { says } from '../names/hints';
import { newId } from '../roster';
import { placeAll } from './board/placed';
import { earlier } from './details';
import { defining, doing, type Meaning } from './meaning';
import type { Nouns } from './nouns';
import { after, anyOf, costing, keyword, map, maybe, optional, type Phrase, sequence, verb } from './phrase';
import { claiming, likeliestBattlefields } from './places';
import { HIDDEN_CARD } from './stand-in';

/** Riftbound's `a hides blade at bf1`. What was hidden on an earlier turn is part of the board. */
export function hidingLines({ actor, cards, card, battlefield, draft }: Nouns): Phrase<Meaning> {
  if (draft.game !== 'riftbound') return anyOf();
  const hidden = after(
    maybe('a|an'),
    anyOf(
      cards.card((one) => says(one, 'hidden')),
      costing(1.5, card),
      map(keyword('card|another card|second card|something'), () => HIDDEN_CARD),
    ),
  );
  const where = optional(after(maybe('at|in|on|to'), battlefield));
  return map(
    sequence(actor, verb('hide'), hidden, where, optional(earlier)),
    ([by = turnPlayer(draft), , card, to, when]) =>
      (scene) => {
        const held = scene.roster.find((one) => one.card === card.name && one.zone === 'hand' && one.controller === by);
        const step = held ? { hide: held.id } : { hide: card.name, as: newId(scene.roster, card.name) };
        return (to ? [to] : likeliestBattlefields(scene)).flatMap((at) =>
          when === 'last turn'
            ? placeAll([{ card, zone: 'facedown', at }], by, false, scene)
            : doing(...claiming(at, by, scene), { kind: 'step', step: { ...step, by, to: at }, ...defining(card) }),
        );
      },
  );
}
