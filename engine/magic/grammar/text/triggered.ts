import { SUBJECT, X } from '../../../core/language/builders';
import { rewrite } from '../../../core/language/tree';
import type { Ability, Action, Pattern, Triggered } from '../../language/dialect';
import { qualified, stateOf } from '../../language/patterns';
import type { Zone } from '../../language/phrases';
import { untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { hasX } from '../../mana';
import { condition } from '../conditions/conditions';
import { batchingOf, type Trigger, trigger } from '../events/triggers';
import { Linker } from '../linking/linker';
import { attempt, unreadable } from '../linking/unreadable';
import { substitute, uses } from '../mentions';
import { Body } from './body';
import { zonesOf } from './cues';
import type { Passage } from './paragraph';
import { parse } from './parsing';
import { unreadTrigger, zoned } from './unread';

/** Where the card must be for its own event to trigger it (113.6k). */
function zoneFor({ what, subject }: Pattern): Zone {
  if (subject?.kind === 'haunted') return 'exile';
  if (subject?.kind !== 'self') return 'battlefield';
  if (what.verb === 'cast') return 'stack';
  if (what.mark === 'plotted') return 'exile';
  if (what.how === 'cycling' || what.how === 'discard') return 'hand';
  if (what.how === 'mill') return 'graveyard';
  return (what.verb === 'arrive' ? what.to : what.verb === 'leave' ? what.from : undefined) ?? 'battlefield';
}

/** Every way to split at a comma so that the first part is understood. */
function splits<T>(text: string, parseHead: (head: string) => T | undefined): [T, string][] {
  return Array.from(text.matchAll(/, /g))
    .slice(0, 5)
    .flatMap(({ index }): [T, string][] => {
      const head = parseHead(text.slice(0, index));
      return head === undefined ? [] : [[head, text.slice(index + 2)]];
    });
}

function triggerFrame({ on, batched, state }: Trigger, linker: Linker): Omit<Triggered, 'effect'> {
  const linked = state && linker.link(state);
  const patterns = linked ? [stateOf(linked)] : linker.event(on);
  if (mentions(patterns, 'target')) unreadable();
  return {
    kind: 'triggered',
    on: patterns,
    ...(batched && batchingOf(on)),
    ...(linked && { terms: { state: linked } }),
  };
}

const isOwnCastOrEntering = ({ what, subject }: Pattern): boolean =>
  subject?.kind === 'self' && (what.verb === 'cast' || what.to === 'battlefield');

/** A trigger's X is what it has its controller pay, or else what was paid for its event (107.3). */
function withOwnX(effect: Action, [event, ...others]: readonly Pattern[]): Action {
  if (nodesOf(effect, 'pay').some(({ mana }) => hasX(mana)))
    return uses(nodesOf(effect, 'target'), X) && !mentions(effect, 'reflexive')
      ? unreadable()
      : rewrite(effect, (node) => (node.kind === 'pay' ? { ...node, setsX: true } : node));
  if (!event || others.length > 0) return unreadable();
  const { what, subject } = event;
  const isOwn =
    subject?.kind === 'self' && (what.verb === 'turnUp' || what.mark === 'monstrous' || what.how === 'cycling');
  const isOfSpell = what.verb === 'cast' && nodesOf(subject, 'manaCost').some(({ is }) => is === 'variable');
  return isOwn || isOfSpell
    ? substitute(effect, X, { kind: 'xOf', of: SUBJECT, ...(isOwn && { ability: true }) })
    : unreadable();
}

function understood(head: Trigger, text: string, { bullets, surroundings }: Passage, hasOwnX: boolean): Triggered {
  const linker = new Linker(surroundings);
  const frame = triggerFrame(head, linker);
  const [intervening] = text.startsWith('if ')
    ? splits(text.slice(3), (words) => parse(condition, words)).slice(-1)
    : [];
  if (text.startsWith('if ') && !intervening) unreadable();
  const test = intervening && linker.link(intervening[0]);
  const body = new Body(linker).add(intervening?.[1] ?? text, bullets);
  const ownZones = [...new Set(frame.on.map(zoneFor))];
  const effect =
    (body.wantsX || (!body.definesX && nodesOf(body.effect, 'pay').some(({ mana }) => hasX(mana)))) &&
    !(hasOwnX && frame.on.every(isOwnCastOrEntering))
      ? withOwnX(body.effect, frame.on)
      : body.effect;
  if (body.limit.terms || body.limit.while) unreadable();
  const movesItself = frame.on.some(
    ({ what, subject }) =>
      (what.verb === 'leave' || what.verb === 'arrive') && (subject?.kind === 'self' || subject?.kind === 'bearer'),
  );
  const zones = linker.zone && !movesItself ? [linker.zone] : ownZones.length > 0 ? ownZones : undefined;
  const on = frame.on.map((one) =>
    mentions(body.effect, 'onceEachTurn') ? qualified(one, { while: untrue({ kind: 'doneThisTurn' }) }) : one,
  );
  return zoned(zones, { ...frame, on, ...(test && { if: test }), effect, ...body.limit });
}

/** A trigger is worth having even with its body unread: until its event happens, it does nothing. */
export function readTriggered(passage: Passage, hasOwnX: boolean): Ability[] {
  const { text, whole, words, surroundings } = passage;
  const heads = splits(text, (head) => parse(trigger, head));
  const readings = heads.flatMap(([head, rest]) => attempt(() => understood(head, rest, passage, hasOwnX)) ?? []);
  if (readings.length === 1) return readings;
  const [only, ...others] = heads;
  // What follows the comma could be more of the event, as in "a Cat, a Dog, or a Rat".
  const isWhole =
    only &&
    others.length === 0 &&
    !/^(or|and|an?|\p{Lu}\S*,|\S+, (or|and)) |\b(and|or) (when|whenever|at the beginning)\b/u.test(only[1]);
  const frame = isWhole ? attempt(() => triggerFrame(only[0], new Linker(surroundings))) : undefined;
  if (!frame || /\. (When|Whenever|At) (?!you do|that|it |the beginning of (the|your) next)/.test(text))
    return unreadTrigger(whole, words);
  return [
    zoned(zonesOf(whole, frame.on.length > 0 ? frame.on.map(zoneFor) : ['battlefield']), {
      ...frame,
      effect: words,
    }),
  ];
}
