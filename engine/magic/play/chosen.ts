import { nameKey } from '../../core/names';
import { askValues, type Option } from '../../core/play/questions';
import { viewOf } from '../../core/play/scope';
import { turnOrder } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import type { Naming, WordKind } from '../language/actions';
import { COLORS, type Color } from '../printed';
import { BASIC_LAND_TYPES, SUBTYPES, subtypeNamed } from '../types';
import type { Scope } from './state';

export interface ChosenWords {
  readonly all: readonly string[];
  readonly color?: Color;
  readonly subtype?: string;
  readonly player?: string;
}

/** What was named in this resolution, or else for the source as it entered (607.2d). */
export function chosenWords(scope: Scope): ChosenWords {
  const view = viewOf(scope);
  const source = lastKnown(view, scope.via ?? scope.source)?.object;
  const all = [...Object.values(scope.memory.words), ...(source?.status.chosen ?? [])];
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

export function askWord(scope: Scope, words: readonly string[], what: string, open = false): string {
  const { game, controller: by } = scope;
  const source = scope.via ?? scope.source;
  const options = words.map((word): Option => ({ value: word, label: word }));
  const text = `Which ${what} does ${by} choose for ${game.nameOf(source)}?`;
  return askValues(game, { kind: 'name', by, source, text, options, open, rules: [RULES.resolutionChoice] })[0] ?? '';
}

export function askNaming({ word, except }: Naming, scope: Scope): string {
  if (typeof word !== 'string') return askWord(scope, word, 'word');
  return askWord(
    scope,
    wordsOfKind(word, scope).filter((one) => one !== except),
    word,
    word === 'card name',
  );
}
