import { opponentsOf, turnPlayer } from '../../draft';
import type { Meaning } from '../meaning';
import { type Nouns, OPPONENT, SELF } from '../nouns';
import { number } from '../numbers';
import { after, anyOf, costing, keyword, map, optional, type Phrase, sequence, verb } from '../phrase';
import { sided } from './sides';

/** Damage outside combat: `3 damage to poro`, `b takes 2`. */
export function damage({ actor, object, targets, draft }: Nouns): Phrase<Meaning> {
  const noun = keyword('damage|dmg');
  const from = optional(after(keyword('from|with'), object));
  const dealt =
    (damage: number, ids: readonly string[], from: string | undefined, player?: string): Meaning =>
    (scene) => {
      const by = player ?? scene.member(from ?? '')?.controller ?? turnPlayer(draft);
      const victims = ids.map((id) => (id === OPPONENT ? (opponentsOf(draft, by)[0] ?? id) : id === SELF ? by : id));
      if (draft.game === 'riftbound' && victims.some((id) => !scene.member(id))) return [];
      return sided(
        victims.map((to) => ({ damage, to, ...(from && { from }) })),
        victims,
        player ?? (from && by),
        true,
        scene,
      );
    };
  const deals = verb('deal|do');
  const to = after(keyword('to|on|at'), targets);
  return anyOf(
    map(sequence(actor, deals, number, optional(noun), to, from), ([by, , size, , ids, from]) =>
      dealt(size, ids, from, by),
    ),
    map(sequence(number, noun, to, from), ([size, , ids, from]) => dealt(size, ids, from)),
    map(sequence(object, deals, number, optional(noun), to), ([from, , size, , ids]) => dealt(size, ids, from)),
    map(
      sequence(
        targets,
        anyOf(keyword('takes|take|is dealt'), costing(0.5, keyword('took'))),
        number,
        optional(noun),
        from,
      ),
      ([ids, , size, , from]) => dealt(size, ids, from),
    ),
  );
}
