import { unreadIn } from '../../engine/core/language/tree';
import { sentencesOf } from '../../engine/core/reader/tokens';
import { readCard } from '../../engine/riftbound/grammar/card';
import { unreadAbilities } from '../../engine/riftbound/grammar/unread';
import { worksIn } from '../../engine/riftbound/keywords/meaning';
import type { Ability } from '../../engine/riftbound/language/dialect';
import type { RiftboundPrinted } from '../../engine/riftbound/printed';
import { ALWAYS, type Line, type Touch } from './touch';

const ZONES = ['board', 'legend', 'stack', 'hand', 'champion', 'deck', 'trash', 'banishment', 'facedown'];

/** Each read line of a card, with what it touches and what it would be taken to touch if it were unread. */
export function riftboundLines(printed: RiftboundPrinted): Line[] {
  const isSpell = printed.types.includes('Spell');
  const possible = ZONES.filter((zone) => !isSpell || (zone !== 'board' && zone !== 'legend'));
  return readCard({ ...printed, effectText: '' }).sentences.flatMap(({ text }) => {
    const { abilities } = readCard({ ...printed, text, effectText: '' }).card;
    if (unreadIn(abilities).length > 0) return [];
    const touchesOf = (ability: Ability): Touch[] =>
      possible
        .filter((zone) => worksIn(ability, zone) && (zone === 'stack' || !isOfOwnPlay(ability)))
        .flatMap((zone) => eventsOf(ability).map((event) => ({ zone, event, isOwn: false })));
    const guessed = unreadAbilities(sentencesOf(text), printed.name, isSpell);
    return { card: printed.name, text, real: abilities.flatMap(touchesOf), guessed: guessed.flatMap(touchesOf) };
  });
}

/** What a card says of its own cost or entry works in every zone, but decides nothing until it is on the chain. */
const isOfOwnPlay = (ability: Ability): boolean =>
  ['hand', 'deck', 'trash', 'stack'].every((zone) => worksIn(ability, zone));

function eventsOf(ability: Ability): string[] {
  switch (ability.kind) {
    case 'keyword':
    case 'continuous':
    case 'rule':
    case 'unread':
      return [ALWAYS];
    case 'replacement':
    case 'triggered':
      return ability.on.map(({ what }) => what.kind);
    case 'activated':
      return ['use'];
    case 'spell':
      return ['resolve'];
  }
}
