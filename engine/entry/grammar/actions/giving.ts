import { counted } from '../../../core/describer/english';
import { type Step, turnPlayer } from '../../draft';
import { counters } from '../board/states';
import { grant, granting } from '../grants';
import type { Meaning } from '../meaning';
import type { Nouns } from '../nouns';
import { anyOf, keyword, map, optional, type Phrase, sequence, verb } from '../phrase';
import { sided } from './sides';

/** `bears gets +2/+2`, `a gives poro shield 2`, `a puts 2 +1/+1 counters on bears`. */
export function giving(nouns: Nouns): Phrase<Meaning> {
  const { actor, object, draft } = nouns;
  const isMagic = draft.game === 'magic';
  const given =
    (id: string, step: (by: string) => Step, player?: string): Meaning =>
    (scene) =>
      sided([step(player ?? scene.member(id)?.controller ?? turnPlayer(draft))], [id], player, false, scene);
  const counting =
    (id: string, added: Record<string, number>) =>
    (by: string): Step => {
      const [[kind, count] = ['', 0]] = Object.entries(added);
      return { instruction: `Put ${counted(count, `${kind} counter`)} on target permanent.`, by, targets: [id] };
    };
  const named: Phrase<Record<string, number>> = (words, at) =>
    isMagic ? counters(words, at).filter(({ spelt }) => spelt.some((word) => /^(counter|ctr)/.test(word))) : [];
  return anyOf(
    map(sequence(object, anyOf(verb('get|gain'), keyword('has')), grant(nouns)), ([id, , one]) =>
      given(id, (by) => granting(id, one, by, isMagic)),
    ),
    map(sequence(actor, verb('give|pump'), object, grant(nouns)), ([player, , id, one]) =>
      given(id, (by) => granting(id, one, by, isMagic), player),
    ),
    map(sequence(actor, optional(verb('put|add')), named, keyword('on|to|onto'), object), ([player, , added, , id]) =>
      given(id, counting(id, added), player),
    ),
    map(sequence(object, verb('get'), named), ([id, , added]) => given(id, counting(id, added))),
  );
}
