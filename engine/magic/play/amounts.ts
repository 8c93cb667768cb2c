import { AFFECTED, SELF, YOU } from '../../core/language/builders';
import type { Handle, Handlers } from '../../core/language/dialect';
import { canonical } from '../../core/language/tree';
import { nameKey } from '../../core/names';
import { doubtText } from '../../core/play/doubts';
import { amountOf, covers, fits, knownOf, matches, playersOf, resolve } from '../../core/play/evaluate';
import { coreAmounts } from '../../core/play/phrases';
import { bind, viewOf } from '../../core/play/scope';
import { handleKey, isSame } from '../../core/play/state';
import { noteTotal, uncounted } from '../../core/play/unstated';
import { lastKnown, subjectsIn } from '../../core/play/view';
import type { Traits } from '../language/card';
import type { Amount, Condition, Magic, Ref } from '../language/dialect';
import { on } from '../language/patterns';
import type { MagicAmount, Variety } from '../language/phrases';
import { CHOSEN, each, partsOf, timesThisTurn, YOURS } from '../language/phrases';
import { chosenWords } from '../layers/chosen';
import { isUnknown } from '../layers/traits';
import type { ManaType } from '../mana';
import { COLOR_SYMBOLS, devotionOf, makeTypes } from '../mana';
import { isBasicLandType } from '../types';
import { castsOf } from './commanders';
import type { MagicEvent } from './events';
import { lastAttachedTo, namesOf, QUALITIES, statOf, timesPaidFor } from './filters';
import { revealed } from './hidden';
import { askCount } from './naming';
import type { GameObject, Scope } from './state';
import { countersOf, fromBefore, lifeOf, speedOf } from './unstated';

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const YOUR_PERMANENTS = each(YOURS);

const VARIETIES: Readonly<
  Record<Variety, (traits: Traits, object: GameObject) => readonly (string | number | null)[]>
> = {
  'creature type': QUALITIES['creature type'],
  'permanent type': QUALITIES['permanent type'],
  'kind of counter': (_, { status }) => Object.keys(status.counters),
  'card type': ({ types }) => types,
  'type of any kind': ({ supertypes, types, subtypes }) => [...supertypes, ...types, ...subtypes],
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

/** Where the step did not say how the spell was paid for, only the table knows. */
function manaSpent({ on: spell, what }: MagicAmount & { kind: 'manaSpent' }, scope: Scope): number {
  const [{ object } = {}] = knownOf(spell, scope);
  if (object && !object.status.casting && object.incarnation > 1) return 0;
  const spent = object?.status.casting?.spent;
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

/** The most sorts that can each be given an object that fits them, with no object used twice. */
function mostMatched([fitting, ...rest]: readonly (readonly string[])[], used: readonly string[] = []): number {
  if (!fitting) return 0;
  // One sort need never try more objects than there are sorts to take them from it.
  const free = fitting.filter((id) => !used.includes(id)).slice(0, rest.length + 1);
  return Math.max(mostMatched(rest, used), ...free.map((id) => 1 + mostMatched(rest, [...used, id])));
}

/** Under which an item remembers an amount from when it was announced. */
export const announcedKey = (words: Amount | Condition): string => `announced ${canonical(words)}`;

export function asAnnounced(words: Amount | Condition, now: () => number, scope: Scope): number {
  const known = scope.memory.numbers[announcedKey(words)];
  if (known === undefined && scope.memory.bound.item) doubtText(scope, 'How things stood as it was cast is not known.');
  return known ?? now();
}

export const activationsKey = ({ source }: Scope): string => `${handleKey(source)}/activations`;

/** The party to such an event that is counted, and not how often it took part. */
const COUNTED_ONCE: Readonly<Record<string, 'agent' | 'subject'>> = {
  attack: 'agent',
  damage: 'agent',
  visit: 'agent',
  crew: 'subject',
  saddle: 'subject',
};

const shared = coreAmounts<Magic>();

export const AMOUNTS: Handlers<Exclude<Amount, number>, [Scope], number> = {
  ...shared,
  count: ({ of }, scope) => {
    const left = (of.kind === 'each' ? partsOf(of.filter) : []).flatMap((part) =>
      part.kind === 'attachedTo' ? lastAttachedTo(part.ref, scope) : [],
    );
    const handles = left.length > 0 ? left.filter((one) => covers(of, one, scope)) : resolve(of, scope);
    return handles.filter((handle) => of.kind !== 'each' || isCounted(handle, scope)).length + uncounted(of, scope);
  },
  // A permanent's abilities can use the X that it was cast with (107.3m).
  remembered: ({ name }, scope) =>
    scope.memory.numbers[name] ??
    (name === 'x' ? lastKnown(viewOf(scope), scope.source)?.object.status.casting?.x : undefined) ??
    0,
  // "Three creatures attacked" counts each once, however many combats there were.
  timesThisTurn: (amount, scope) => {
    const { pattern } = amount;
    // A team's step is reported for each of its players, and is still one step.
    if (pattern.what.verb === 'step' && !pattern.subject) {
      const subject: Ref = { kind: 'player', name: viewOf(scope).state.turn };
      return shared.timesThisTurn({ ...amount, pattern: { ...pattern, subject } }, scope);
    }
    const times = shared.timesThisTurn(amount, scope);
    const role = COUNTED_ONCE[pattern.what.doing ?? pattern.what.verb];
    if (times < 2 || !role || pattern[role]?.kind !== 'each') return times;
    return new Set(
      viewOf(scope).state.history.flatMap((event) =>
        event[role] && fits(pattern, event, scope) ? handleKey(event[role]) : [],
      ),
    ).size;
  },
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
        traits.controller === scope.controller && isCounted(object, scope)
          ? devotionOf(
              traits.manaCost,
              colors.flatMap((one) => (one === CHOSEN ? (chosenWords(scope).color ?? []) : one)),
            )
          : 0,
      ),
    ),
  variety: ({ what, of }, scope) =>
    new Set(
      knownOf(of, scope)
        .filter(({ object }) => isCounted(object, scope))
        .flatMap((subject) => VARIETIES[what](revealed(subject, scope).traits, subject.object)),
    ).size + uncounted(of, scope),
  sumThisTurn: ({ pattern, stat }, scope) => {
    const isUnnamed = ({ kind, subject }: MagicEvent): boolean =>
      kind === 'cast' && isUnknown(scope.game.object(subject.id));
    if (pattern.what.verb === 'expend' && scope.game.state.history.some(isUnnamed))
      doubtText(scope, 'The mana spent on the unnamed spells of this turn is not known.');
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    const { history } = viewOf(scope).state;
    const since = stat ? history.findLastIndex(({ step }) => step === 'beginning of combat') : 0;
    return sum(
      history
        .slice(Math.max(0, since))
        .filter((event) => fits(pattern, event, scope))
        .flatMap(({ amount = 0, agent, parties = [] }) =>
          stat
            ? parties.filter(({ object }) => object.id === agent?.id).map((one) => statOf(one, stat, scope))
            : amount,
        ),
    );
  },
  timesThisCombat: ({ pattern }, scope) => {
    const { history, table } = viewOf(scope).state;
    const since = history.findLastIndex(({ step }) => step === 'beginning of combat');
    const seen = history.slice(Math.max(0, since));
    if (Object.keys(table.combat.attackers).length > 0 && !seen.some(({ kind }) => kind === 'attack'))
      doubtText(scope, 'The board starts in combat, so which creatures were declared as attackers is not known.');
    return seen.filter((event) => fits(pattern, event, scope)).length;
  },
  spellsBefore: ({ of = SELF, pattern = on('cast') }, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    const [spell] = resolve(of, scope);
    const { history } = viewOf(scope).state;
    const place = history.findIndex(({ kind, subject }) => kind === 'cast' && spell && isSame(subject, spell));
    return history.slice(0, Math.max(0, place)).filter((event) => fits(pattern, event, scope)).length;
  },
  startingLife: (_, { game, source }) => {
    const { usual } = game.setting.totals.life;
    if (game.state.table.format) return usual;
    if (game.state.players.length === 2) game.assume(`The starting life total was ${usual}.`);
    else
      game.doubt(
        game.state.objects.get(source.id)?.card.name ?? source.id,
        'The starting life total of a multiplayer game is not known.',
      );
    return usual;
  },
  commanderCasts: (_, { game, controller }) =>
    sum(
      Object.keys(game.state.table.commanders).map((id) =>
        game.object(id).owner === controller ? castsOf(id, game) : 0,
      ),
    ),
  speed: (_, { game, controller }) => speedOf(controller, game),
  timesPaid: ({ cost }, scope) =>
    timesPaidFor(cost, lastKnown(viewOf(scope), scope.source)?.object.status.casting ?? { paid: {} }),
  manaSpent,
  half: ({ of, round }, scope) => ({ up: Math.ceil, down: Math.floor, exact: Number })[round](amountOf(of, scope) / 2),
  amongPlayers: ({ is, among, amount }, scope) => {
    const values = resolve(among, scope).map((player) =>
      amountOf(amount, { ...scope, memory: bind(scope.memory, AFFECTED.name, [player]) }),
    );
    return values.length > 0 ? (is === 'greatest' ? Math.max : Math.min)(...values) : 0;
  },
  greater: ({ of }, scope) => Math.max(...of.map((one) => amountOf(one, scope))),
  oneOfEach: ({ of, sorts }, scope) => {
    const subjects = knownOf(of, scope).filter(({ object }) => isCounted(object, scope));
    const most = mostMatched(
      sorts.map((sort) => subjects.flatMap((one) => (matches(sort, one, scope) ? one.object.id : []))),
    );
    return Math.min(sorts.length, most + uncounted(of, scope));
  },
  inCommon: ({ quality, of }, scope) => {
    const [first = [], ...rest] = knownOf(of, scope).map((one) => QUALITIES[quality](revealed(one, scope).traits));
    return rest.length === 0 ? 1 : first.filter((word) => rest.every((words) => words.includes(word))).length;
  },
  manaSymbols: ({ color, of }, scope) =>
    sum(knownOf(of, scope).map((one) => devotionOf(revealed(one, scope).traits.manaCost, [color]))) +
    uncounted(of, scope),
  xOf: ({ of, ability }, scope) =>
    sum(knownOf(of, scope).map(({ object: { status } }) => (ability ? status.lastX : status.casting?.x) ?? 0)),
  asAnnounced: ({ amount }, scope) => asAnnounced(amount, () => amountOf(amount, scope), scope),
  chosenColors: ({ of }, scope) => {
    const words = chosenWords(scope).all.map(nameKey);
    return knownOf(of, scope).flatMap(({ traits }) => traits.colors.filter((color) => words.includes(color))).length;
  },
  chosenNumber: (_, scope) => Number(chosenWords(scope).all.find((word) => /^\d+$/.test(word)) ?? 0),
  activations: (_, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    return scope.game.state.used[activationsKey(scope)] ?? 0;
  },
  mutations: (_, scope) => lastKnown(viewOf(scope), scope.source)?.object.status.mutations ?? 0,
  temptations: (_, { game, controller }) => {
    const { temptations = 0, areTemptationsStated } = game.player(controller);
    const question = `Beyond what was entered, how many times had the Ring tempted ${controller}?`;
    return (
      temptations +
      (areTemptationsStated
        ? 0
        : fromBefore(
            game,
            `${controller}: temptations`,
            question,
            `The Ring had tempted ${controller} no more often than was entered.`,
            [1, 2, 3],
          ))
    );
  },
  spellsThisGame: (_, scope) => {
    const { game, controller } = scope;
    const seen =
      (game.player(controller).spellsEarlier ?? 0) + amountOf(timesThisTurn(on('cast', { player: YOU })), scope);
    const question = `How many spells had ${controller} cast in turns before the first step?`;
    return seen > 0 || game.state.turnNumber === 1
      ? seen
      : fromBefore(game, `${controller}: spells`, question, `${controller} had cast no spell in an earlier turn.`);
  },
};
