import { perform } from '../../core/play/evaluate';
import { originOf, scopeOf } from '../../core/play/scope';
import { subjectOf } from '../../core/play/view';
import type { Action } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import { printedFace } from '../layers/traits';
import { addedCounts } from '../play/entering';
import type { Game, GameObject } from '../play/state';
import { answeredCounters, noteCounters } from '../play/unstated';
import type { MagicPlaced } from '../scenario';

/** A planeswalker, a battle, a Saga and a 0/0 are what their counters make them, whether or not any text reads those. */
export function restoreCounters(game: Game, object: GameObject, placed: MagicPlaced): void {
  const face = object.status.copying ?? printedFace(object);
  for (const counter of ['loyalty', 'defense'] as const) {
    const printed = face[counter] ?? undefined;
    if (
      printed === undefined ||
      (placed.counters?.[counter] ?? answeredCounters(object.id, game)[counter]) !== undefined
    )
      continue;
    noteCounters(object, counter, game);
    game.assume(`${face.name} has its printed ${counter}.`);
    game.updateStatus(object.id, { counters: addedCounts(object.status.counters, { [counter]: printed }) });
  }
  const { traits } = subjectOf(game.view, game.object(object.id));
  const isBare = face.toughness === 0 && traits.types.includes('Creature') && (traits.toughness ?? 0) <= 0;
  if (isBare || mentions(face, 'enterWith')) noteCounters(object, isBare ? '+1/+1' : enteringCounter(face), game);
  restoreChapters(game, object, placed);
}

const enteringCounter = (face: object): string | undefined => nodesOf(face, 'enterWith')[0]?.counter;

/** What its earlier chapters gave a Saga for good, it still has (714.2b). */
function restoreChapters(game: Game, object: GameObject, placed: MagicPlaced): void {
  const { name, abilities } = object.status.copying ?? printedFace(object);
  const chapters = abilities.flatMap((one) => (one.kind === 'triggered' && one.terms?.chapter ? [one] : []));
  if (chapters.length === 0) return;
  const numbers = chapters.map(({ terms }) => terms?.chapter ?? 0);
  noteCounters(object, 'lore', game, numbers.slice(0, -1));
  const { lore = 0 } = object.status.counters;
  if (lore === 0 && !placed.counters) game.assume(`${name} has no lore counters.`);
  const past = chapters.filter(({ terms }) => (terms?.chapter ?? 0) <= lore).flatMap(({ effect }) => partsOf(effect));
  const { log } = game.transcript;
  for (const part of past) {
    if (isForGood(part)) perform(part, scopeOf(game, originOf(game, subjectOf(game.view, game.object(object.id)))));
    else if (mentions(part, 'apply', 'lasting', 'unread'))
      game.assume(`No effect of ${name}'s earlier chapters on anything else still lasts.`);
  }
  game.transcript = { ...game.transcript, log };
}

const partsOf = (effect: Action): readonly Action[] => (effect.kind === 'sequence' ? effect.of : [effect]);

const isForGood = (action: Action): boolean =>
  action.kind === 'apply' && action.to.kind === 'self' && action.duration.kind === 'forever';
