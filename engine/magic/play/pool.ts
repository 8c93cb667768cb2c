import { listOf } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { unreadIn } from '../../core/language/tree';
import { activeRules } from '../../core/play/active';
import { doubtText } from '../../core/play/doubts';
import { covers, knownOf } from '../../core/play/evaluate';
import { askValues, type Question } from '../../core/play/questions';
import { originOf, playerScope, scopeOf } from '../../core/play/scope';
import { shorthandAnswer } from '../../core/play/shorthand';
import { playerHandle } from '../../core/play/state';
import { noteShortage } from '../../core/play/unstated';
import { RULES } from '../citations';
import type { Mana } from '../language/actions';
import type { Step } from '../language/patterns';
import { cardsIn } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { chosenWords } from '../layers/chosen';
import type { ManaType } from '../mana';
import { COLOR_SYMBOLS, MANA_TYPES, makeTypes, nameOfType } from '../mana';
import type { Color } from '../printed';
import { COLORS } from '../printed';
import { commanderColors } from './commanders';
import type { MagicEvent } from './events';
import { revealed } from './hidden';
import { isCombat } from './positions';
import type { Game, ManaInPool, Scope, Subject } from './state';

/** A player's mana pool (106.4). */

export const sizeOf = ({ options: [first = []] }: ManaInPool): number => first.length;
export const isUndecided = ({ options }: ManaInPool): boolean => options.length > 1;

/** Mana that is known is kept one to an entry, so that part of it can be spent. */
export function separated(mana: ManaInPool): ManaInPool[] {
  return isUndecided(mana) ? [mana] : (mana.options[0] ?? []).map((type) => ({ ...mana, options: [[type]] }));
}

/** In the order W, U, B, R, G, C. Mana whose type has not been said is written with each that it could be. */
export function makePool(pool: readonly ManaInPool[]): string {
  const symbols = pool.flatMap(({ options }) =>
    (options[0] ?? []).map((_, place) => MANA_TYPES.filter((type) => options.some((option) => option[place] === type))),
  );
  const placeOf = ([first = 'C']: readonly ManaType[]): number => MANA_TYPES.indexOf(first);
  return symbols
    .sort((a, b) => a.length - b.length || placeOf(a) - placeOf(b))
    .map((types) => `{${types.join('/')}}`)
    .join('');
}

export const optionWords = ({ options }: ManaInPool): string => listOf(options.map(makeTypes), 'or');

/** The words by which `choose.name` can mean some mana. */
export const aliasesOf = (types: readonly ManaType[]): string[] => [makeTypes(types), ...types.map(nameOfType)];

function questionOf({ options }: ManaInPool, by: string, source: Handle): Question {
  const offered = options.map((types) => ({
    value: makeTypes(types),
    label: makeTypes(types),
    aliases: aliasesOf(types),
  }));
  return { kind: 'name', by, source, text: `Which mana does ${by} add?`, options: offered, rules: [RULES.mana] };
}

const narrowed = (mana: ManaInPool, [value]: readonly string[] = []): ManaInPool =>
  value === undefined ? mana : { ...mana, options: mana.options.filter((types) => makeTypes(types) === value) };

/** Takes the step's word for which mana this is, if it gives one. */
export function asNamed(mana: ManaInPool, by: string, { game, source }: Scope): ManaInPool {
  const isOpen = isUndecided(mana) || game.transcript.step.triedFor === 'may';
  return isOpen ? narrowed(mana, shorthandAnswer(game, questionOf(mana, by, source))) : mana;
}

export function decided(mana: ManaInPool, by: string, { game, source }: Scope): ManaInPool {
  return narrowed(mana, askValues(game, questionOf(mana, by, source)));
}

export function addToPool(game: Game, player: string, mana: readonly ManaInPool[]): void {
  game.updatePlayer(player, { pool: [...game.player(player).pool, ...mana.flatMap(separated)] });
}

/** 500.5. `step` is the one that comes next. */
export function emptyPools(game: Game, step: Step): void {
  for (const { name, pool } of game.state.players) {
    if (pool.length === 0) continue;
    const keepers = activeRules(game, 'keepMana').flatMap(({ rule, scope }) =>
      covers(rule.who, playerHandle(name), scope) ? rule : [],
    );
    const isKept = ({ terms, options }: ManaInPool): boolean =>
      (terms?.until === 'end of combat' && isCombat(step)) ||
      (terms?.until === 'end of turn' && step !== 'untap') ||
      keepers.some(
        ({ only, becomes }) => !becomes && options.some((types) => types.every((type) => (only ?? type) === type)),
      );
    const lost = pool.filter((mana) => !isKept(mana));
    if (lost.length === 0) continue;
    const type = keepers.find(({ becomes }) => becomes)?.becomes;
    const changed = type
      ? lost.flatMap((mana) => separated({ ...mana, options: [Array<ManaType>(sizeOf(mana)).fill(type)] }))
      : [];
    game.updatePlayer(name, { pool: [...pool.filter(isKept), ...changed] });
    const text = type
      ? `Any of ${makePool(lost)} that ${name} has not spent becomes ${makeTypes([type])}.`
      : `${name} loses any of ${makePool(lost)} that is unspent, as the step ends.`;
    game.log({ kind: 'mana', objects: [playerHandle(name)], text, rules: [RULES.poolEmpties] });
  }
}

/** Bound, to its source, by a mana ability that has {T} in its cost. */
export const TAPPED_FOR_MANA = 'tapped for mana';

/** 106.7. Permanents that only wait on each other produce nothing. */
export function producibleBy(subject: Subject, { game, view }: Scope, asking: readonly string[] = []): ManaType[] {
  const { object, traits } = subject;
  if (asking.includes(object.id)) return [];
  const scope = scopeOf(game, originOf(game, subject), view);
  for (const text of unreadIn(traits.abilities)) if (/\badds?\b/i.test(text)) doubtText(scope, text);
  const own = traits.abilities.flatMap(({ ability }) =>
    ability.kind === 'activated' || ability.kind === 'triggered' ? ability.effect : [],
  );
  if (
    nodesOf(own, 'upgrade').some((one) => mentions(one, 'addMana')) ||
    own.some((one) => mentions(one, 'name') && mentions(one, 'addMana'))
  )
    doubtText(scope, 'Which mana it could produce just now is not worked out.');
  return nodesOf(own, 'addMana').flatMap(({ mana }) => manaOptions(mana, scope, [...asking, object.id]).flat());
}

/** The sets of mana that some words let a player choose from. */
export function manaOptions(mana: Mana, scope: Scope, asking: readonly string[] = []): ManaType[][] {
  if (typeof mana !== 'string' && 'combining' in mana) return mana.combining.map((type) => [type]);
  if (typeof mana !== 'string' && 'producedBy' in mana) {
    const types = knownOf(mana.producedBy, scope).flatMap((one) => producibleBy(one, scope, asking));
    if (types.length === 0) noteShortage(mana.producedBy, scope, true);
    return MANA_TYPES.filter((type) => types.includes(type) && !(mana.onlyColors && type === 'C')).map((type) => [
      type,
    ]);
  }
  const each = (colors: readonly Color[]): ManaType[][] => colors.map((color) => [COLOR_SYMBOLS[color]]);
  if (typeof mana !== 'string' && 'colorsOf' in mana) {
    const sources = knownOf(mana.colorsOf, scope).map((one) => revealed(one, scope));
    if (sources.length === 0) noteShortage(mana.colorsOf.kind === 'exiled' ? cardsIn('exile') : mana.colorsOf, scope);
    const options = each(COLORS.filter((color) => sources.some(({ traits }) => traits.colors.includes(color))));
    return mana.isEach && options.length > 0 ? [options.flat()] : options;
  }
  if (typeof mana !== 'string') return mana.map((types) => [...types]);
  if (mana === 'the chosen color') return each([chosenWords(scope).color ?? []].flat());
  if (mana === 'color identity') return each(commanderColors(scope));
  if (mana !== 'the type produced') return each(COLORS);
  const produced = scope.game.state.history.findLast(({ kind, how }) => kind === 'addMana' && how === 'mana')?.mana;
  if (produced && isUndecided(produced)) doubtText(scope, 'Which types of mana were produced is not known.');
  return [...new Set(produced?.options.flat())].map((type) => [type]);
}

/** The mana of an event that has happened. A step may name each that is chosen apart. */
export function manaOf({ mana, amount = 0, subject, agent = subject }: MagicEvent, game: Game): ManaInPool[] {
  if (!mana) return [];
  const { isOneChoice, ...share } = mana;
  const shares = Array.from({ length: amount / sizeOf(share) }, () => share);
  if (isOneChoice) return [{ ...share, options: share.options.map((types) => shares.flatMap(() => types)) }];
  return shares.map((one) => asNamed(one, subject.id, { ...playerScope(game), source: agent }));
}
