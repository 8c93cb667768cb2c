import { capitalised, counted, listOf, withArticle } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import type { Happening } from '../../core/play/game';
import { isPlayer } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { Manner } from '../language/patterns';
import type { Zone } from '../language/phrases';
import type { MagicEvent } from './events';
import type { Game, View } from './state';

/** Events in words, for the log. */

export function nameIn(view: View, handle: Handle, isFirstWord = false): string {
  if (isPlayer(handle)) return handle.id;
  const known = lastKnown(view, handle);
  const name =
    known?.traits.name ||
    (known?.object.status.faceDown ? 'a face-down card' : view.state.objects.get(handle.id)?.card.name) ||
    'an unnamed card';
  return isFirstWord ? capitalised(name) : name;
}

/** "A +1/+1 counter" or "2 +1/+1 counters", since "1 +1/+1" reads as a sum. */
export const countersWords = (amount: number, counter = ''): string =>
  amount === 1 ? withArticle(`${counter} counter`) : `${amount} ${counter} counters`;

const PLACES: Readonly<Record<Zone, string>> = {
  battlefield: 'onto the battlefield',
  graveyard: 'into the graveyard',
  hand: "into its owner's hand",
  library: "into its owner's library",
  exile: 'into exile',
  stack: 'on the stack',
  command: 'into the command zone',
  outside: 'outside the game',
};

const MANNERS: Partial<Record<Manner, readonly [string, Citation]>> = {
  destroy: ['destroyed', RULES.destroy],
  sacrifice: ['sacrificed', RULES.sacrifice],
  discard: ['discarded', RULES.discard],
  mill: ['milled', RULES.mill],
};

export function moveWords(
  { subject, from, to = 'graveyard', how, entry = {} }: MagicEvent,
  view: View,
): { kind: string; predicate: string; rules: Citation[] } {
  if (to === 'battlefield') {
    const counters = Object.entries(entry.counters ?? {}).map(([counter, count]) => countersWords(count, counter));
    const manner = [
      entry.copying &&
        entry.copying.name !== nameIn(view, subject) &&
        `as a copy of ${entry.copying.name || 'a face-down creature'}`,
      entry.tapped && 'tapped',
      entry.attacking && 'attacking',
      entry.attachedTo && `attached to ${view.state.objects.get(entry.attachedTo)?.card.name ?? entry.attachedTo}`,
      counters.length > 0 && `with ${listOf(counters)}`,
      `under ${entry.controller}'s control`,
    ];
    const rules = [
      ...(entry.copying ? [RULES.copiable] : []),
      ...(counters.length > 0 ? [RULES.countersOnEntry] : []),
      ...(from ? [] : [RULES.create]),
    ];
    return { kind: 'entered', predicate: `enters ${manner.filter(Boolean).join(', ')}`, rules };
  }
  const [manner, rule] = (how && MANNERS[how]) ?? [];
  const kind = from === 'battlefield' && to === 'graveyard' ? 'died' : to === 'exile' ? 'exiled' : 'moved';
  return {
    kind,
    predicate: `is ${manner ? `${manner} and ` : ''}put ${PLACES[to]}`,
    rules: rule ? [rule] : to === 'exile' ? [RULES.exile] : [],
  };
}

/** A clause about an event that has not happened yet. */
export function foretell(event: MagicEvent, game: Game): string {
  const { kind, amount = 0, counter, to = 'graveyard', how } = event;
  const subject = nameIn(game.view, event.subject, true);
  const object = nameIn(game.view, event.subject);
  const agent = event.agent ? nameIn(game.view, event.agent, true) : 'Something';
  const clauses: Partial<Record<MagicEvent['kind'], string>> = {
    move:
      to === 'battlefield'
        ? `${subject} would enter`
        : `${subject} would be ${how && MANNERS[how] ? `${MANNERS[how][0]} and ` : ''}put ${PLACES[to]}`,
    damage: `${agent} would deal ${amount} damage to ${object}`,
    prevent: `Damage to ${object} would be prevented`,
    addCounters: `${subject} would get ${countersWords(amount, counter)}`,
    removeCounters: `${subject} would lose ${countersWords(amount, counter)}`,
    gainLife: `${subject} would gain ${amount} life`,
    loseLife: `${subject} would lose ${amount} life`,
    addMana: `${agent} would produce ${amount} mana`,
    draw: `${subject} would draw a card`,
    drawCards: `${subject} would draw ${counted(amount, 'card')}`,
    create: `${subject} would create ${counted(amount, `${event.token?.name} token`)}`,
    step: `${subject} would begin their ${event.step} step`,
    turn: `${subject} would begin a turn`,
    cast: `${event.player} would cast ${object}`,
    activate: `${event.player} would activate an ability of ${object}`,
    counter: `${subject} would be countered`,
    perform: `${subject} would ${event.doing}`,
    copy: `${subject} would be copied`,
    attach: `${agent} would be attached to ${object}`,
    target: `${agent} would target ${object}`,
    attack: `${agent} would attack ${object}`,
    block: `${agent} would block ${object}`,
    blocks: `${agent} would block`,
    turnUp: `${subject} would be turned face up`,
    lose: `${subject} would lose the game`,
    win: `${subject} would win the game`,
  };
  return clauses[kind] ?? `${subject} would ${kind}`;
}

/** Logs the event. The text follows its subject's name. */
export type Tell = (
  kind: string,
  predicate: string,
  rules: readonly Citation[],
  change?: Pick<Happening, 'before' | 'after' | 'amount' | 'isCombatDamage'>,
) => void;
