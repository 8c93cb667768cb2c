import type { ReadCard } from '../../core/cards/source';
import type { Ability, Riftbound } from '../language/dialect';
import type { RiftboundPrinted } from '../printed';

export function readCard(printed: RiftboundPrinted): ReadCard<Riftbound> {
  const { name, types, supertypes, tags, domains, text, effectText } = printed;
  const unread = (words: string): Ability[] =>
    words ? [{ kind: 'unread', text: words, zones: ['board', 'stack', 'legend'] }] : [];
  const numbers = {
    energy: printed.energy ?? 0,
    power: printed.power ?? 0,
    might: printed.might ?? 0,
    mightBonus: printed.mightBonus ?? 0,
  };
  const card = {
    name,
    types,
    supertypes,
    tags,
    domains,
    ...numbers,
    abilities: unread(text),
    effectText: unread(effectText),
  };
  return {
    card,
    sentences: [text, effectText].filter(Boolean).map((words) => ({ text: words, reading: null, kinds: [] })),
  };
}
