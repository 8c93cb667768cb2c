import type { Handle, Handlers } from '../../core/language/dialect';
import { amountOf, fits, knownOf, playersOf, resolve } from '../../core/play/evaluate';
import { coreAmounts } from '../../core/play/phrases';
import { askValues, JUDGE } from '../../core/play/questions';
import { viewOf } from '../../core/play/scope';
import { isSame } from '../../core/play/state';
import { noteTotal, uncounted } from '../../core/play/unstated';
import { lastKnown, subjectsIn } from '../../core/play/view';
import type { Traits } from '../language/card';
import type { Amount, Magic } from '../language/dialect';
import type { MagicAmount, Variety } from '../language/phrases';
import { each, YOURS } from '../language/phrases';
import type { ManaType } from '../mana';
import { COLOR_SYMBOLS, devotionOf, makeTypes } from '../mana';
import { isBasicLandType } from '../types';
import { castsOf } from './commanders';
import { namesOf, statOf } from './filters';
import { revealed } from './hidden';
import type { Scope } from './state';
import { countersOf, lifeOf, speedOf } from './unstated';

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const YOUR_PERMANENTS = each(YOURS);

const VARIETIES: Readonly<Record<Variety, (traits: Traits) => readonly (string | number | null)[]>> = {
  'card type': ({ types }) => types,
  'basic land type': ({ subtypes }) => subtypes.filter(isBasicLandType),
  color: ({ colors }) => colors,
  name: namesOf,
  power: ({ power }) => [power],
  'mana value': ({ manaValue }) => [manaValue],
};

/** An entering permanent is judged as it would be on the battlefield, but does not count as being there (614.12). */
function isCounted({ id }: Handle, scope: Scope): boolean {
  return id !== viewOf(scope).state.table.underWay.entering;
}

export function askCount(about: string, most: number, { game, source }: Scope): number {
  const options = Array.from({ length: most + 1 }, (_, n) => ({ value: String(n), label: String(n) }));
  const text = `For ${game.nameOf(source)}, what is the number of ${about}?`;
  return Number(askValues(game, { kind: 'fact', by: JUDGE, source, text, options })[0]);
}

/** Where the step did not say how the spell was paid for, only the table knows. */
function manaSpent({ on: spell, what }: MagicAmount & { kind: 'manaSpent' }, scope: Scope): number {
  const spent = knownOf(spell, scope)[0]?.object.status.casting?.spent;
  const types = spent?.types;
  const count = (among: readonly ManaType[], type: ManaType): number => among.filter((one) => one === type).length;
  if (what === 'amount') return spent?.amount ?? askCount('mana spent to cast it', 20, scope);
  if (what === 'colors')
    return types
      ? new Set(types.filter((type) => type !== 'C')).size
      : askCount('colors of mana spent to cast it', 5, scope);
  if (typeof what === 'string')
    return types ? count(types, COLOR_SYMBOLS[what]) : askCount(`${what} mana spent to cast it`, 20, scope);
  if (!types) return askCount(`times that ${makeTypes(what)} was among the mana spent`, 1, scope);
  return Number(what.every((type) => count(types, type) >= count(what, type)));
}

export const AMOUNTS: Handlers<Exclude<Amount, number>, [Scope], number> = {
  ...coreAmounts<Magic>(),
  count: ({ of }, scope) =>
    resolve(of, scope).filter((handle) => of.kind !== 'each' || isCounted(handle, scope)).length + uncounted(of, scope),
  // A permanent's abilities can use the X that it was cast with (107.3m).
  remembered: ({ name }, scope) =>
    scope.memory.numbers[name] ??
    (name === 'x' ? lastKnown(viewOf(scope), scope.source)?.object.status.casting?.x : undefined) ??
    0,
  least: ({ stat, of }, scope) => {
    const values = knownOf(of, scope).map((subject) => statOf(subject, stat, scope));
    return values.length > 0 ? Math.min(...values) : 0;
  },
  countersOn: ({ counter, of }, scope) =>
    sum(
      resolve(of, scope).flatMap((handle) =>
        counter === undefined
          ? Object.values(countersOf(handle, scope))
          : (countersOf(handle, scope, counter)[counter] ?? 0),
      ),
    ),
  life: ({ of }, scope) => sum(playersOf(of, scope).map((name) => lifeOf(name, scope.game))),
  librarySize: ({ of }, scope) => {
    const players = playersOf(of, scope);
    for (const player of players) noteTotal(scope.game, player, 'deck');
    return sum(players.map((name) => scope.game.player(name).deck.length));
  },
  devotion: ({ colors }, scope) =>
    uncounted(YOUR_PERMANENTS, scope) +
    sum(
      subjectsIn(viewOf(scope), 'battlefield').map(({ object, traits }) =>
        traits.controller === scope.controller && isCounted(object, scope) ? devotionOf(traits.manaCost, colors) : 0,
      ),
    ),
  variety: ({ what, of }, scope) =>
    new Set(
      knownOf(of, scope)
        .filter(({ object }) => isCounted(object, scope))
        .flatMap((subject) => VARIETIES[what](revealed(subject, scope).traits)),
    ).size + uncounted(of, scope),
  sumThisTurn: ({ pattern }, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    return sum(viewOf(scope).state.history.map((event) => (fits(pattern, event, scope) ? (event.amount ?? 0) : 0)));
  },
  spellsBefore: (_, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    return Math.max(
      0,
      viewOf(scope)
        .state.history.filter(({ kind }) => kind === 'cast')
        .findIndex(({ subject }) => isSame(subject, scope.source)),
    );
  },
  startingLife: (_, { game, source }) => {
    const { usual } = game.setting.totals.life;
    if (game.state.table.format) return usual;
    if (game.state.players.length === 2) game.assume(`The starting life total was ${usual}.`);
    else game.doubt(game.nameOf(source), 'The starting life total of a multiplayer game is not known.');
    return usual;
  },
  commanderCasts: (_, { game, controller }) =>
    sum(
      Object.keys(game.state.table.commanders).map((id) =>
        game.object(id).owner === controller ? castsOf(id, game) : 0,
      ),
    ),
  speed: (_, { game, controller }) => speedOf(controller, game),
  timesPaid: ({ cost }, scope) => lastKnown(viewOf(scope), scope.source)?.object.status.casting?.paid[cost] ?? 0,
  manaSpent,
  half: ({ of, round }, scope) => (round === 'up' ? Math.ceil : Math.floor)(amountOf(of, scope) / 2),
};
