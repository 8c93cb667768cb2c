import { nameKey } from '../../core/names';
import { viewOf } from '../../core/play/scope';
import { isSame } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import type { Lasting, Scope, State, Subject } from '../play/state';
import { COLORS, type Color } from '../printed';
import { CARD_TYPES, subtypeNamed } from '../types';
import { printedFace } from './traits';

export interface ChosenWords {
  readonly all: readonly string[];
  readonly color?: Color;
  readonly subtype?: string;
  readonly player?: string;
}

/** No choice was made for the abilities that a permanent has copied since it entered (607.5a). */
function hasBecomeCopy({ object, traits }: Subject, { lasting }: State): boolean {
  if (object.status.chosen.length === 0) return false;
  const isCopyEffect = ({ ability, memory }: Lasting): boolean =>
    ability.kind === 'continuous' &&
    ability.changes.some(({ kind }) => kind === 'values') &&
    (memory.bound.these ?? []).some((handle) => isSame(handle, object));
  return traits.copiable.name !== (object.status.copying ?? printedFace(object)).name || lasting.some(isCopyEffect);
}

/** What was named in this resolution, or else for the source as it entered (607.2d). */
export function chosenWords(scope: Scope): ChosenWords {
  const view = viewOf(scope);
  const source = lastKnown(view, scope.via ?? scope.source);
  const asItEntered = source && !hasBecomeCopy(source, view.state) ? source.object.status.chosen : [];
  const all = [...Object.values(scope.memory.words), ...asItEntered];
  return {
    all,
    color: COLORS.find((color) => all.some((word) => nameKey(word) === color)),
    subtype: all
      .map((word) => subtypeNamed(word) ?? CARD_TYPES.find((type) => nameKey(type) === nameKey(word)))
      .find(Boolean),
    player: view.state.players.find(({ name }) => all.includes(name))?.name,
  };
}
