import { AFFECTED } from '../../core/language/builders';
import { canonical, rewrite, walk } from '../../core/language/tree';
import { memoised } from '../../core/memoised';
import { doubtText } from '../../core/play/doubts';
import { amountOf, knownOf, playersOf } from '../../core/play/evaluate';
import { viewOf } from '../../core/play/scope';
import { lastKnown } from '../../core/play/view';
import { spellOut } from '../keywords/meaning';
import type { Face } from '../language/card';
import type { Change, Copy, CopyException } from '../language/changes';
import type { Ability, Amount } from '../language/dialect';
import { CHOSEN } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import type { Scope } from '../play/state';
import { type Aspect, whyNotDefining, writes } from './aspects';
import { applyChanges, replaceWord } from './changes';
import { chosenWords } from './chosen';
import { withFace } from './traits';

/** Works out what a change does just now: its numbers, its player, its chosen word and what it copies. */

/** Whether the change does the same whatever the board. */
export const isConstant: (change: Change) => boolean = memoised((change) => {
  if (change.kind === 'values') return true;
  const sizes = 'power' in change || 'toughness' in change ? [change.power, change.toughness] : [];
  return (
    !['copy', 'fullText', 'borrow', 'control'].includes(change.kind) &&
    !namesChosen(change) &&
    sizes.every((size) => typeof size !== 'object')
  );
});

function namesChosen(tree: unknown): boolean {
  const words: unknown[] = [];
  walk(tree, (node) => void words.push(...Object.values({ ...node, kind: null }).flat()));
  return words.includes(CHOSEN);
}

/** Puts the source's chosen colour and type in place of the words that stand for them. */
export function withChosenWords<T>(tree: T, scope: Scope): T {
  if (!namesChosen(tree)) return tree;
  const { color, subtype } = chosenWords(scope);
  return rewrite(tree, (node) => {
    const word = 'color' in node || 'colors' in node ? color : subtype;
    const named = word === undefined ? node : replaceWord(node, CHOSEN, word);
    // A token has both, and its colours were dealt with first.
    return subtype !== undefined && 'subtypes' in named ? replaceWord(named, CHOSEN, subtype) : named;
  });
}

export function fix(change: Change, scope: Scope, affected?: Face): Change[] {
  if (isConstant(change)) return [change];
  const number = (amount: Amount | undefined): number | undefined =>
    amount === undefined ? undefined : amountOf(amount, scope);
  switch (change.kind) {
    case 'copy': {
      const face = copiedFace(change, scope, affected);
      return face ? [{ kind: 'values', face }] : [];
    }
    case 'fullText':
      return knownOf(change.of, scope).map(({ traits: { copiable } }) => ({
        kind: 'values',
        textOnly: true,
        face: { ...copiable, abilities: [...copiable.abilities, ...change.plus] },
      }));
    case 'control':
      return playersOf(change.to, scope)
        .slice(0, 1)
        .map((name) => ({ kind: 'control', to: { kind: 'player', name } }));
    case 'borrow': {
      const had = knownOf(change.from, scope).flatMap(({ traits }) =>
        traits.abilities.flatMap((one) => spellOut(one, traits)),
      );
      return [
        {
          kind: 'grant',
          abilities: had
            .map(({ ability }) => ability)
            .filter(({ kind, terms }) => kind === 'activated' && !terms?.special),
        },
      ];
    }
    case 'boost': {
      const [power, toughness] = [bonusOf(change.power, scope), bonusOf(change.toughness, scope)];
      const isCut = power === 0 && amountOf(change.power, scope) !== 0;
      return [{ kind: 'boost', power, toughness, ...(isCut && { isCut }) }];
    }
    case 'defineSize':
    case 'setSize':
      return [{ kind: change.kind, power: number(change.power), toughness: number(change.toughness) }];
    default: {
      const named = withChosenWords(change, scope);
      return namesChosen(named) && named.kind !== 'grant' ? [] : [named];
    }
  }
}

/** In "+X" and "-X" a negative X counts as 0, but doubling keeps a negative size (107.1b). */
function bonusOf(amount: Amount, scope: Scope): number {
  const value = amountOf(amount, scope);
  if (typeof amount === 'number') return value;
  const isDoubling = nodesOf(amount, 'statOf').some(({ of }) => canonical(of) === canonical(AFFECTED));
  const isMinus = amount.kind === 'product' && amount.of.some((factor) => typeof factor === 'number' && factor < 0);
  return isDoubling ? value : isMinus ? Math.min(0, value) : Math.max(0, value);
}

/** The copiable values that a copy effect gives, exceptions and all (707.2, 707.9). `own` is the copier's. */
export function copiedFace({ of, except }: Copy, scope: Scope, own?: Face): Face | undefined {
  const [original] = knownOf(of, scope);
  if (original?.traits.subtypes.includes('Room')) doubtText(scope, 'The doors of a copy of a Room are not worked out.');
  if (original?.object.card.layout === 'flip') doubtText(scope, 'A copy of a flip card is not worked out.');
  return original && withExceptions(original.traits.copiable, except, scope, own);
}

export function withExceptions(face: Face, except: readonly CopyException[], scope: Scope, own?: Face): Face {
  return except.reduce(
    (changed, exception) => withException(changed, exception, scope, own),
    face.ownValue === undefined ? face : { ...face, ownValue: undefined },
  );
}

function withException(face: Face, exception: CopyException, scope: Scope, own: Face = face): Face {
  switch (exception.kind) {
    case 'extraCounters':
      return face;
    case 'keepName':
      return { ...face, name: own.name };
    case 'noManaCost':
      return { ...face, manaCost: [] };
    case 'keepColor':
      return { ...undefining(face, 'color'), colors: own.colors };
    case 'keepAbility':
      return { ...face, abilities: [...face.abilities, ...copyingAbilities(scope)] };
    default: {
      const sets = ['setColors', 'setSize', 'setTypes'].includes(exception.kind);
      const base = sets ? writes(exception).reduce(undefining, face) : face;
      const start = withFace({ controller: null, barred: [], copiable: base }, base);
      const {
        controller,
        barred,
        copiable,
        manaValue,
        abilities,
        base: _,
        ...values
      } = applyChanges(fix(exception, scope), start, { key: '', timestamp: 0 });
      return { ...values, abilities: abilities.map(({ ability }) => ability) };
    }
  }
}

/** "It has this ability": the one that is making the copy. */
function copyingAbilities(scope: Scope): Ability[] {
  const { traits } = lastKnown(viewOf(scope), scope.source) ?? {};
  const resolving = scope.game.state.stack.at(-1)?.details.ability;
  if (resolving && mentions(resolving, 'keepAbility')) return [resolving];
  return (traits?.abilities ?? [])
    .map(({ ability }) => ability)
    .filter((ability) => mentions(ability, 'keepAbility'))
    .slice(0, 1);
}

/** A copy that is given its own value does not take the ability that would define one (707.9d). */
function undefining(face: Face, aspect: Aspect): Face {
  const defines = (ability: Ability): boolean =>
    ability.kind === 'keyword'
      ? ability.keyword.kind === (aspect === 'color' ? 'devoid' : aspect === 'types' ? 'changeling' : undefined)
      : ability.kind === 'continuous' &&
        whyNotDefining(ability).length === 0 &&
        ability.changes.some((change) => writes(change).includes(aspect));
  return { ...face, abilities: face.abilities.filter((ability) => !defines(ability)) };
}
