import type { Handle } from '../../core/language/dialect';
import { playersOf } from '../../core/play/evaluate';
import { changeZone } from '../../core/play/objects';
import { handleOf, isSame } from '../../core/play/state';
import { RULES } from '../citations';
import type { Act, Verb, ZoneVerb } from '../language/actions';
import type { How } from '../language/passages';
import { PASSAGES } from '../language/passages';
import { mentions } from '../language/searches';
import { itemOf, removeItem } from './chain';
import type { EventOf, GameEvent } from './events';
import type { Scope } from './state';
import { BLANK_STATUS, type Game, type GameObject, type View } from './state';
import { isUnnamed } from './unnamed';

export type ZoneEvent = EventOf<'changeZone'>;
const ZONE_NAMES: Readonly<Record<string, string>> = {
  hand: "its owner's hand",
  trash: "its owner's trash",
  deck: "the bottom of its owner's deck",
  banishment: 'Banishment',
  champion: "its owner's Champion Zone",
};

export function zoneEvent(object: GameObject, how: How, to: string = PASSAGES[how].to): ZoneEvent {
  return { kind: 'changeZone', subject: handleOf(object), how, from: object.zone, to };
}

export function commitZoneChange(event: ZoneEvent, game: Game, before: View): GameEvent[] {
  const { how, from, to, subject } = event;
  const object = game.object(subject.id);
  const { logged, does, rules } = PASSAGES[how];
  const name = game.nameOf(subject);
  const item = itemOf(game.state, object);
  if (item) removeItem(game, item);
  if (item && item.kind !== 'card') {
    game.log({
      kind: logged,
      source: event.agent,
      objects: [item.source],
      text: `The ability of ${name} ${does}.`,
      rules,
    });
    return [];
  }

  const ceases = object.token || (to === 'deck' && object.card.types.includes('Rune'));
  const status = {
    ...BLANK_STATUS,
    shuffled: how === 'recycle',
    banishedWith: to === 'banishment' ? banisher(event) : null,
    lastSeen: from === 'board' ? before : null,
  };
  const depth = how === 'putOnTop' || object.owner === null ? 0 : game.player(object.owner).deck.length;
  const moved = changeZone(game, object.id, { zone: ceases ? 'gone' : to, status }, before, depth);
  for (const attached of game.state.objects.values()) {
    if (attached.attachedTo === object.id) loosen(game, attached.id);
  }
  if (from === 'board') removeLegendsOf(object, game);
  if (isUnnamed(object) && to === 'trash')
    game.assume('An unnamed card in a trash has no name, type or text that matters.');

  const goes = to !== PASSAGES[how].to || how === 'resolve' ? `, and goes to ${ZONE_NAMES[to]}` : '';
  const text = object.token ? `${name} ${does} and, being a token, stops existing.` : `${name} ${does}${goes}.`;
  game.log({
    kind: logged,
    source: event.via ?? event.agent,
    objects: [subject],
    text,
    rules: object.token ? [...rules, RULES.tokenCeases] : rules,
    before: from,
    after: moved.zone,
  });
  // What leaves the board is remembered as it was there; any other card is known by where it went.
  return [from === 'board' ? event : { ...event, subject: handleOf(moved) }];
}

function removeLegendsOf(object: GameObject, game: Game): void {
  if (!mentions(object.card.abilities, 'addLegend')) return;
  for (const legend of [...game.state.objects.values()].filter(({ zone }) => zone === 'legend')) {
    const { addedBy } = legend.status;
    if (!addedBy && !object.status.play && legend.controller === object.controller)
      game.doubt(object.card.name, 'It was already on the board, so which legend it added is not known.');
    if (!addedBy || !isSame(addedBy, object)) continue;
    game.log({
      kind: 'expired',
      source: object,
      objects: [legend],
      text: `${legend.card.name} leaves the Legend Zone.`,
    });
    changeZone(game, legend.id, { zone: 'gone', status: BLANK_STATUS });
  }
}

function banisher({ via, agent }: ZoneEvent): Handle | null {
  return via ?? agent ?? null;
}

/** Detaches a card where it is (436.4), which renews its rules text (482.2). */
export function loosen(game: Game, id: string): void {
  game.updateObject(id, { attachedTo: null });
  game.updateStatus(id, { attachedAt: game.tick() });
}

export function changesZone(verb: Verb): verb is ZoneVerb {
  return verb in PASSAGES;
}

export function eventFor({ verb, to, by }: Act, object: GameObject, scope: Scope): GameEvent {
  const [player = scope.controller] = by ? playersOf(by, scope) : [];
  return { ...(changesZone(verb) ? zoneEvent(object, verb, to) : { kind: verb, subject: handleOf(object) }), player };
}
