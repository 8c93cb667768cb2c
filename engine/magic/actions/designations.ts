import { PLAYERS, SELF } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { locate, perform } from '../../core/play/evaluate';
import { bind } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { keywordRule } from '../keywords/meaning';
import { when } from '../language/abilities';
import { grant } from '../language/changes';
import type { Ref } from '../language/dialect';
import { apply, FOR_FREE, may, move } from '../language/instructions';
import { combatDamage } from '../language/patterns';
import { atLeast, bound, COPIES, chosen, creatures, YOURS } from '../language/phrases';
import { openAttraction, rollToVisit } from '../play/attractions';
import { giveRing, pair } from '../play/designations';
import { venture } from '../play/dungeons';
import { forPlayers, isCreature, take } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import { reportDoing } from '../play/triggering';
import type { ActionsOf } from './table';

/** The instructions that give a player or an object a standing of its own: a place in a dungeon, a Ring-bearer, a pair. */

function tempt(player: string, scope: Scope): void {
  const { game, source } = scope;
  giveRing(game, player, (game.player(player).temptations ?? 0) + 1);
  const [bearer] = take(chosen(creatures(YOURS)), { ...scope, controller: player });
  for (const { object, traits } of bearer ? subjectsIn(game.view, 'battlefield') : []) {
    const marks = object.status.marks.filter((mark) => mark !== 'Ring-bearer');
    if (traits.controller === player)
      game.updateStatus(object.id, { marks: object.id === bearer?.object.id ? [...marks, 'Ring-bearer'] : marks });
  }
  const text = `The Ring tempts ${player}${bearer ? `, whose Ring-bearer is ${game.nameOf(bearer.object)}` : ''}.`;
  game.log({ kind: 'effect', source, objects: bearer ? [bearer.object] : [], text, rules: [RULES.ring] });
  reportDoing(game, 'be tempted by the Ring', playerHandle(player), bearer?.object);
}

/** Exiles the source's card for the sake of a creature, and gives both. */
function exileFor(what: Ref, scope: Scope): readonly [card: Handle, creature: Handle] | undefined {
  const [creature] = take(what, scope, { canTake: isCreature });
  const card = creature && perform(move(SELF, 'exile'), scope) ? locate(scope.source, scope)?.object : undefined;
  return creature && card?.zone === 'exile' ? [handleOf(card), handleOf(creature.object)] : undefined;
}

export const DESIGNATING: ActionsOf<
  'openAttraction' | 'rollToVisit' | 'venture' | 'tempt' | 'pair' | 'haunt' | 'encode'
> = {
  venture: ({ who, dungeon }, scope) => forPlayers(who, scope, (player) => venture(player, dungeon, scope)).length > 0,
  openAttraction: ({ who }, scope) => forPlayers(who, scope, (player) => openAttraction(player, scope)).includes(true),
  rollToVisit: ({ who }, scope) => forPlayers(who, scope, (player) => rollToVisit(player, scope)).length > 0,
  tempt: ({ who }, scope) => forPlayers(who, scope, (player) => tempt(player, scope)).length > 0,
  pair: ({ what }, scope) => {
    const { game, source, controller } = scope;
    const canTake = (one: Subject): boolean =>
      isCreature(one) && one.traits.controller === controller && !one.object.status.pairedWith;
    const [other] = take(SELF, scope, { canTake }).flatMap(() => take(what, scope, { canTake }));
    if (!other) return false;
    pair(game, source, other.object);
    game.log({
      kind: 'changed',
      source,
      objects: [other.object],
      text: `${game.nameOf(source)} is paired with ${game.nameOf(other.object)}.`,
      rules: [keywordRule('soulbond')],
    });
    return true;
  },
  haunt: ({ what }, scope) => {
    const [card, haunting] = exileFor(what, scope) ?? [];
    if (card) scope.game.updateStatus(card.id, { haunting });
    return card !== undefined;
  },
  encode: ({ what }, scope) => {
    const [card, creature] = exileFor(what, scope) ?? [];
    if (!card || !creature) return false;
    const encoded: Ref = { kind: 'card', ...card };
    const replay = when(
      combatDamage(SELF, PLAYERS),
      may({ kind: 'copySpell', what: encoded, amount: 1 }, { kind: 'castNow', what: COPIES, terms: FOR_FREE }),
    );
    scope.memory = bind(scope.memory, 'these', [creature]);
    return perform(apply(bound('these'), { kind: 'asLongAs', condition: atLeast(1, encoded) }, grant(replay)), scope);
  },
};
