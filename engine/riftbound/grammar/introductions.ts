import { ACTOR, MADE, SUBJECT } from '../../core/language/builders';
import type { Change } from '../language/abilities';
import { bound, controllerOf, EQUIPPED, each, ORIGIN, PLACE, SEEN, state } from '../language/builders';
import type { Ability, Action, Amount, Condition, Filter, Kind, Pattern, Ref } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import type { Antecedent } from './antecedents';

/** What an event or an instruction brings up, for later words to refer to. */

export type Part = Ref | Filter | Condition | Exclude<Amount, number> | Action | Change | Ability;

export const isPlayers = (ref: Ref | undefined): boolean => ref?.kind === 'players' || ref?.kind === 'opponents';

/** A trigger or replacement can speak of its event's subject, player and place. */
export function introducedByEvent({ what, subject, player }: Pattern, isBatched?: boolean): Antecedent[] {
  const found: Antecedent[] = [];
  if (isPlayers(player)) found.push({ ref: ACTOR, role: 'player' });
  if (isPlayers(subject)) found.push({ ref: SUBJECT, role: 'player' });
  if (subject?.kind === 'each' || subject?.kind === 'bound') {
    found.push({ ref: SUBJECT, role: 'object', words: subject, plural: isBatched, formerly: subject });
    if (nodesOf(subject, 'controlledBy').some(({ players }) => players.kind === 'players'))
      found.push({ ref: controllerOf(SUBJECT), role: 'player' });
    if (what.kind === 'changeZone' && what.how === 'return')
      found.push({ ref: { kind: 'ownerOf', of: SUBJECT }, role: 'player' });
  }
  if (what.kind === 'attach' && subject?.kind === 'self')
    found.push({ ref: EQUIPPED, role: 'object', words: each(state('equipped')) });
  if (what.kind === 'move' && what.from && !what.at) found.push({ ref: ORIGIN, role: 'place' });
  else if (what.at || what.kind === 'score') found.push({ ref: PLACE, role: 'place' });
  return found;
}

/** What a linked phrase makes, shows or counts. */
export function introducedBy(node: Part): Antecedent[] {
  const role = 'object';
  switch (node.kind) {
    case 'act':
      if (node.on.kind === 'topCards') return [{ ref: SEEN, role, plural: node.on.count !== 1, takenBy: node.verb }];
      return node.on.kind === 'each' && isStillSo(node) ? [{ ref: node.on, role, plural: true, words: node.on }] : [];
    case 'counted':
      return node.verb === 'burn' ? [{ ref: SEEN, role, plural: node.amount !== 1, takenBy: 'burn' }] : [];
    case 'playToken':
      return [{ ref: MADE, role, plural: node.count !== 1, isNew: true }];
    case 'play':
      return [{ ref: MADE, role, isNew: true, formerly: nameOf(node.cards) }];
    case 'look': {
      const { cards } = node;
      const isOne = cards.kind === 'topCards' && cards.count === 1 && cards.of.kind !== 'opponents';
      const zone = cards.kind === 'topCards' ? 'deck' : 'hand';
      return cards.kind === 'chosen' ? [] : [{ ref: SEEN, role, plural: !isOne, zone }];
    }
    case 'revealUntil':
      return [
        { ref: SEEN, role, plural: true, zone: 'deck' },
        { ref: MADE, role },
      ];
    case 'move':
      return [{ ref: node.to.kind === 'baseOf' ? ORIGIN : nameOf(node.to), role: 'place' }];
    case 'some':
      return node.ref.kind === 'bound' && node.ref.name === 'shown'
        ? [{ ref: node.ref, role, words: node.filter }]
        : [];
    case 'count':
      return node.of.kind === 'each' ? [{ ref: node.of, role, plural: true, isInPassing: true }] : [];
    default:
      return [];
  }
}

/** How later words refer to a selection. */
export function nameOf(ref: Ref): Ref {
  return 'as' in ref && ref.as ? bound(ref.as) : ref;
}

/** Whether the words for everything that an action was done to still pick out the same objects afterwards. */
function isStillSo({ verb, on }: Kind<Action, 'act'>): boolean {
  return (
    ['ready', 'exhaust', 'stun', 'buff', 'heal'].includes(verb) &&
    !mentions(on, 'state', 'stat', 'hasKeyword', 'where', 'target')
  );
}
