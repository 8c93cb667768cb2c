import { withArticle } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { doubtText } from '../../core/play/doubts';
import type { Option } from '../../core/play/options';
import { askValues, JUDGE } from '../../core/play/questions';
import { askPick } from '../../core/play/selection';
import { playerHandle, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import type { Naming, WordKind } from '../language/actions';
import { cardOf } from '../language/card';
import { COLORS } from '../printed';
import { BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES } from '../types';
import { fitsCard } from './filters';
import type { Scope } from './state';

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
    'land type': SUBTYPES.land,
    'planeswalker type': SUBTYPES.planeswalker,
    'card type': CARD_TYPES,
    number: Array.from({ length: 21 }, (_, n) => String(n)),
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

export function askNaming(
  { word, except, of, isDifferent }: Naming,
  scope: Scope,
  earlier: readonly string[] = [],
): string {
  if (typeof word !== 'string') return askWord(scope, word, 'word');
  const words = wordsOfKind(word, scope).filter(
    (one) => one !== except && !(isDifferent && earlier.map(nameKey).includes(one)),
  );
  // The shorthand gives players under `pick`, though `name` does as well.
  const isNamed = scope.game.transcript.step.options.choose?.name?.some((one) => words.includes(one));
  if ((word === 'player' || word === 'opponent') && !isNamed) {
    const text = `Which ${word} does ${scope.controller} choose for ${scope.game.nameOf(scope.via ?? scope.source)}?`;
    return askPick(scope, words.map(playerHandle), { by: scope.controller, text })[0]?.id ?? '';
  }
  if (word === 'number') return askWord(scope, words, word, (one) => /^\d{1,4}$/.test(one));
  if (word !== 'card name') return askWord(scope, words, word);
  // A name that the library does not know is taken on trust.
  const allows = (name: string): boolean => {
    const faces = scope.game.setting.catalogue.find(name)?.card.faces;
    if (!faces && scope.game.transcript.step.triedFor === 'may')
      doubtText(scope, `${name} is not in the library of cards.`);
    return !of || !faces || faces.some((face) => fitsCard(of, cardOf(face), false, scope));
  };
  return askWord(
    scope,
    words.filter(allows),
    of ? `name of ${withArticle(scope.game.rules.say.noun(of))}` : word,
    allows,
  );
}

export function askAmount(text: string, min: number, max: number, by: string, { game, source }: Scope): number {
  const options = Array.from({ length: Math.max(0, max - min + 1) }, (_, more) => String(min + more)).map((value) => ({
    value,
    label: value,
  }));
  return options.length > 0 ? Number(askValues(game, { kind: 'name', by, source, text, options })[0]) : 0;
}

export function askCount(about: string, most: number, { game, source }: Scope): number {
  const options = Array.from({ length: most + 1 }, (_, n) => ({ value: String(n), label: String(n) }));
  const text = `For ${game.nameOf(source)}, what is the number of ${about}?`;
  return Number(askValues(game, { kind: 'fact', by: JUDGE, source, text, options })[0]);
}
