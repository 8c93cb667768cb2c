import { nameKey } from '../../core/names';
import { breach } from '../../core/play/breach';
import { addObject } from '../../core/play/objects';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { cardOf, type Face } from '../language/card';
import { FRESH, type Game, type GameObject, type Status } from '../play/state';
import type { CastStep } from '../scenario';

/** Casting the spell that a prepared permanent holds (722.3c). */

const isCalled = (face: Face | undefined, word: string | undefined): boolean =>
  face !== undefined && word !== undefined && nameKey(face.name) === nameKey(word);

/** Where a step names a prepare spell, or the permanent that has one: the copy to cast. The permanent is then unprepared. */
export function prepareSpellFor({ play, as }: CastStep, by: string, game: Game): GameObject | undefined {
  const meant = subjectsIn(game.view, 'battlefield').filter(
    ({ object, traits: { copiable } }) =>
      copiable.prepareSpell && (object.id === play || isCalled(copiable.prepareSpell, play)),
  );
  const ready = meant.find(
    ({ object, traits }) => traits.controller === by && object.status.marks.includes('prepared'),
  );
  // A real card may share the spell's name.
  const card = game.state.objects.has(play) ? undefined : game.setting.catalogue.find(play)?.card;
  const printed = card?.faces[0].prepareSpell;
  const spell =
    (ready ?? (card ? undefined : meant[0]))?.traits.copiable.prepareSpell ??
    (isCalled(printed, play) ? printed : undefined);
  if (!spell) return undefined;
  if (!ready) breach(game, `${by} controls no prepared permanent with ${spell.name}.`, RULES.prepared);
  else {
    const { id, status } = ready.object;
    game.updateStatus(id, { marks: status.marks.filter((mark) => mark !== 'prepared') });
    const text = `${ready.traits.name} is unprepared, as ${by} casts a copy of its spell.`;
    game.log({ kind: 'changed', objects: [ready.object], text, rules: [RULES.prepared] });
  }
  const status: Status = { ...FRESH, marks: ['prepare spell'] };
  const origin = as === undefined ? 'unnamed' : 'placed';
  return addObject(game, { id: as, card: cardOf(spell), origin, owner: by, zone: 'exile', token: true, status });
}
