import type { Handle } from '../../core/language/dialect';
import { covers } from '../../core/play/evaluate';
import { Interrupted, refuse } from '../../core/play/interruptions';
import { RULES } from '../citations';
import { cardOf, isDoubleFaced } from '../language/card';
import { each } from '../language/phrases';
import { isUnknown } from '../layers/traits';
import { fitsCard } from '../play/filters';
import type { Scope, Subject } from '../play/state';
import { type ByEffect, playLand, proposeSpell } from './casting';
import { payTotal } from './paying';

/** Playing a card in the middle of a resolution (608.2g). */

const isLand = ({ object }: Subject): boolean =>
  object.card.faces[0].types.includes('Land') && object.card.layout !== 'adventure';

/** Gives the spell, or nothing for a land. */
export function playByEffect(card: Subject, how: ByEffect, scope: Scope): Handle[] {
  const { game, controller } = scope;
  if (isLand(card)) {
    playLand(game, card.object, controller, {}, 0, true);
    return [];
  }
  const payment = proposeSpell(game, card.object, controller, {}, { ...how, faces: facesFitting(card, how, scope) });
  const { subject } = payment.event;
  if (how.only && !covers(each(how.only), subject, scope))
    refuse(`${game.nameOf(subject)} is not a spell that this lets ${controller} cast.`, RULES.permission);
  payTotal(payment, game);
  return [subject];
}

function facesFitting({ object }: Subject, { only }: ByEffect, scope: Scope): number[] {
  const { faces, layout } = object.card;
  const castable = ['split', 'modal', 'adventure'].includes(layout) ? faces : faces.slice(0, 1);
  return castable.flatMap((face, place) => (!only || fitsCard(only, cardOf(face), false, scope) ? place : []));
}

/** Whether an effect could have this card played now. It is tried on a draft, as far as its first question. */
export function canPlay(card: Subject, how: ByEffect, scope: Scope): boolean {
  const { game } = scope;
  const { object } = card;
  if (isUnknown(object)) return true;
  if (
    (isLand(card) && !how.orLand) ||
    ['battlefield', 'stack', 'gone'].includes(object.zone) ||
    facesFitting(card, how, scope).length === 0
  )
    return false;
  if (how.transformed && !isDoubleFaced(object.card)) return false;
  try {
    playByEffect(card, how, { ...scope, game: game.draft() });
    return true;
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    const { interruption } = error;
    if (interruption.kind !== 'illegal') return true;
    game.log({ kind: 'stopped', source: object, text: interruption.reason, rules: interruption.rules });
    return false;
  }
}
