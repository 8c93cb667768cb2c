import { withArticle } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { askValues, type Option } from '../../core/play/questions';
import { viewOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { isSame, playerHandle, turnOrder } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import type { Naming, WordKind } from '../language/actions';
import { cardOf } from '../language/card';
import { printedFace } from '../layers/traits';
import { COLORS, type Color } from '../printed';
import { BASIC_LAND_TYPES, SUBTYPES, subtypeNamed } from '../types';
import { fitsCard } from './filters';
import type { Lasting, Scope, State, Subject } from './state';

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
    subtype: all.map(subtypeNamed).find(Boolean),
    player: view.state.players.find(({ name }) => all.includes(name))?.name,
  };
}

export function wordsOfKind(kind: WordKind, scope: Scope): readonly string[] {
  const players = turnOrder(scope.game.state);
  const words: Record<WordKind, readonly string[]> = {
    color: COLORS,
    'creature type': SUBTYPES.creature,
    'basic land type': BASIC_LAND_TYPES,
    'card name': [
      ...new Set(
        [...scope.game.state.objects.values()]
          .filter(({ origin, token }) => origin !== 'hidden' && !token)
          .map(({ card }) => card.faces[0].name),
      ),
    ],
    opponent: players.filter((name) => name !== scope.controller),
    player: players,
  };
  return words[kind];
}

/** With `allowsOther`, the answer may be a word that is not listed. */
export function askWord(
  scope: Scope,
  words: readonly string[],
  what: string,
  allowsOther?: (word: string) => boolean,
): string {
  const { game, controller: by } = scope;
  const source = scope.via ?? scope.source;
  const options = words.map((word): Option => ({ value: word, label: word }));
  const open = allowsOther && {
    open: true,
    constraint: `It must be the ${what}.`,
    allows: (values: readonly string[]) => values.every(allowsOther),
  };
  const text = `Which ${what} does ${by} choose for ${game.nameOf(source)}?`;
  return (
    askValues(game, { kind: 'name', by, source, text, options, ...open, rules: [RULES.resolutionChoice] })[0] ?? ''
  );
}

export function askNaming({ word, except, of }: Naming, scope: Scope): string {
  if (typeof word !== 'string') return askWord(scope, word, 'word');
  const words = wordsOfKind(word, scope).filter((one) => one !== except);
  // The shorthand gives players under `pick`, though `name` does as well.
  const isNamed = scope.game.transcript.step.options.choose?.name?.some((one) => words.includes(one));
  if ((word === 'player' || word === 'opponent') && !isNamed) {
    const text = `Which ${word} does ${scope.controller} choose for ${scope.game.nameOf(scope.via ?? scope.source)}?`;
    return askPick(scope, words.map(playerHandle), { by: scope.controller, text })[0]?.id ?? '';
  }
  if (word !== 'card name') return askWord(scope, words, word);
  // A name that the library does not know is taken on trust.
  const allows = (name: string): boolean => {
    const faces = scope.game.setting.catalogue.find(name)?.card.faces;
    return !of || !faces || faces.some((face) => fitsCard(of, cardOf(face), false, scope));
  };
  return askWord(
    scope,
    words.filter(allows),
    of ? `name of ${withArticle(scope.game.rules.say.noun(of))}` : word,
    allows,
  );
}
