import { AGENT, FOREVER, YOU } from '../../core/language/builders';
import { amountOf, playersOf } from '../../core/play/evaluate';
import { addLasting } from '../../core/play/lasting';
import { addObject } from '../../core/play/objects';
import { askValues, JUDGE } from '../../core/play/questions';
import { playerScope, remember } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle, turnOrder } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { when } from '../language/abilities';
import { act } from '../language/actions';
import { BLANK_FACE, cardOf } from '../language/card';
import type { Ability, Amount, Ref } from '../language/dialect';
import { beginning, combatDamage } from '../language/patterns';
import { AMOUNT_DONE, controllerOf, creatures } from '../language/phrases';
import { chosenWords } from '../layers/chosen';
import { setDaytime } from '../play/daytime';
import { causedBy, type MagicEvent } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { shuffle } from '../play/hidden';
import { askNaming } from '../play/naming';
import { forbidden } from '../play/protection';
import { forPlayers } from '../play/selection';
import { FRESH, type Scope } from '../play/state';
import { withinLimit } from '../play/unclear';
import { countersOf, lifeOf } from '../play/unstated';
import type { ActionsOf } from './table';

const toPlayer = (kind: MagicEvent['kind'], player: string, scope: Scope, amount?: number): MagicEvent => ({
  ...causedBy(scope),
  kind,
  subject: playerHandle(player),
  amount,
});

const lifeEvents =
  (kind: 'gainLife' | 'loseLife') =>
  ({ who, amount }: { readonly who: Ref; readonly amount: Amount }, scope: Scope): boolean =>
    carryOut(
      scope,
      forPlayers(who, scope, (player) => toPlayer(kind, player, scope, amountOf(amount, scope))),
    );

/** Setting a life total is gaining or losing the difference (119.5). */
function lifeChange(player: string, total: number, scope: Scope): MagicEvent {
  const difference = total - lifeOf(player, scope.game);
  return {
    ...toPlayer(difference > 0 ? 'gainLife' : 'loseLife', player, scope, Math.abs(difference)),
    cause: { text: 'to reach the new total', rules: [RULES.setLife] },
  };
}

function note(scope: Scope, kind: string, text: string, ...rules: readonly (typeof RULES)[keyof typeof RULES][]): true {
  scope.game.log({ kind, source: scope.source, text, rules });
  return true;
}

function askFact(scope: Scope, text: string, values: readonly string[], rule: typeof RULES.coin): string {
  const options = values.map((value) => ({ value, label: value }));
  return (
    askValues(scope.game, { kind: 'fact', by: JUDGE, source: scope.source, text, options, rules: [rule] })[0] ?? ''
  );
}

/** 725.2. */
const MONARCH_ABILITIES: readonly Ability[] = [
  when(beginning('end', YOU), act('draw', 1)),
  when(combatDamage(creatures(), YOU), { kind: 'becomeMonarch', who: controllerOf(AGENT) }),
];

type Kinds =
  | 'draw'
  | 'gainLife'
  | 'loseLife'
  | 'payLife'
  | 'setLife'
  | 'exchangeLife'
  | 'shuffle'
  | 'win'
  | 'loseGame'
  | 'extraTurn'
  | 'extraCombat'
  | 'becomeMonarch'
  | 'proliferate'
  | 'addMana'
  | 'pay'
  | 'name'
  | 'emblem'
  | 'dayOrNight'
  | 'flip'
  | 'roll';

export const PLAYER_ACTIONS: ActionsOf<Kinds> = {
  draw: ({ who, amount }, scope) => {
    const drawn = forPlayers(who, scope, (player) =>
      Array.from({ length: withinLimit(amountOf(amount, scope), 'draws', scope) }, () =>
        happen(scope, [toPlayer('draw', player, scope, 1)]),
      ),
    ).flat(2);
    scope.memory = remember(scope.memory, AMOUNT_DONE.name, drawn.length);
    // Choosing to draw counts as done even where the draw is replaced (118.11).
    return true;
  },
  gainLife: lifeEvents('gainLife'),
  loseLife: lifeEvents('loseLife'),
  payLife: (action, scope) => lifeEvents('loseLife')(action, scope) || amountOf(action.amount, scope) === 0,
  setLife: ({ who, amount }, scope) =>
    carryOut(
      scope,
      forPlayers(who, scope, (player) => lifeChange(player, amountOf(amount, scope), scope)),
    ),
  exchangeLife: (action, scope) => {
    const [a, b] = [...playersOf(action.what, scope), ...playersOf(action.with, scope)];
    if (a === undefined || b === undefined) return false;
    const events = [lifeChange(a, lifeOf(b, scope.game), scope), lifeChange(b, lifeOf(a, scope.game), scope)];
    if (!events.some((event) => forbidden(event, scope.game))) return carryOut(scope, events);
    return !note(scope, 'stopped', 'One of the life totals cannot change, so neither does.', RULES.exchange);
  },
  shuffle: ({ who }, scope) =>
    forPlayers(who, scope, (player) => {
      shuffle(scope.game, player);
      return note(scope, 'shuffled', `${player} shuffles their library.`, RULES.shuffle);
    }).length > 0,
  win: ({ who }, scope) =>
    carryOut(
      scope,
      forPlayers(who, scope, (player) => toPlayer('win', player, scope)),
    ),
  loseGame: ({ who }, scope) =>
    carryOut(
      scope,
      forPlayers(who, scope, (player) => toPlayer('lose', player, scope)),
    ),
  extraTurn: ({ who }, scope) =>
    forPlayers(who, scope, (player) => {
      scope.game.updatePart('progress', { extraTurns: [player, ...scope.game.state.table.progress.extraTurns] });
      return note(scope, 'effect', `${player} will take an extra turn after this one.`);
    }).length > 0,
  extraCombat: (_, scope) => {
    scope.game.updatePart('progress', { extraCombats: scope.game.state.table.progress.extraCombats + 1 });
    return note(scope, 'effect', 'This turn has an additional combat phase.');
  },
  becomeMonarch: ({ who }, scope) =>
    forPlayers(who, scope, (monarch) => {
      const { game } = scope;
      game.updatePart('designations', { monarch });
      game.update({ lasting: game.state.lasting.filter(({ ability }) => !MONARCH_ABILITIES.includes(ability)) });
      for (const ability of MONARCH_ABILITIES) addLasting(playerScope(game, monarch), ability, FOREVER);
      return note(scope, 'effect', `${monarch} becomes the monarch.`, RULES.monarch);
    }).length > 0,
  proliferate: ({ who }, scope) =>
    forPlayers(who, scope, (by) => {
      const { game } = scope;
      const everything = [
        ...subjectsIn(game.view, 'battlefield').map(({ object }) => handleOf(object)),
        ...turnOrder(game.state).map(playerHandle),
      ];
      const holders = everything.filter((handle) => Object.keys(countersOf(handle, scope)).length > 0);
      const picked = askPick(scope, holders, {
        by,
        text: `Which permanents and players does ${by} choose to proliferate?`,
        min: 0,
        max: holders.length,
        rules: [RULES.proliferate],
      });
      return happen(
        scope,
        picked.flatMap((subject) =>
          Object.keys(countersOf(subject, scope)).map(
            (counter): MagicEvent => ({ ...causedBy(scope), kind: 'addCounters', subject, counter, amount: 1 }),
          ),
        ),
      );
    }).length > 0,
  // No pool is kept, since mana counts as paid. So the colour that a player picks can change nothing.
  addMana: ({ who, mana, amount, onlyFor }, scope) =>
    forPlayers(who, scope, (player) => {
      const count = Math.max(0, amountOf(amount, scope));
      const kind = mana === 'the chosen color' ? (chosenWords(scope).color ?? mana) : mana;
      const what =
        typeof kind === 'string'
          ? `${count} mana of ${kind}`
          : kind.map((symbols) => (count === 1 ? symbols : `${count} × ${symbols}`)).join(' or ');
      return note(
        scope,
        'mana',
        `${player} adds ${what}${onlyFor ? `, to be spent only on ${scope.game.rules.say.kindOf(onlyFor, true)}` : ''}.`,
        RULES.mana,
      );
    }).length > 0,
  pay: ({ who, mana, amount = 1 }, scope) =>
    forPlayers(who, scope, (player) => {
      scope.game.assume('Mana costs were paid.');
      const times = amountOf(amount, scope);
      return note(
        scope,
        'paid',
        `${player} pays ${mana.replaceAll('{X}', `{${amountOf({ kind: 'remembered', name: 'x' }, scope)}}`)}${times === 1 ? '' : ` ${times} times`}.`,
      );
    }).length > 0,
  name: (naming, scope) => {
    scope.memory = {
      ...scope.memory,
      words: { ...scope.memory.words, [String(naming.word)]: askNaming(naming, scope) },
    };
    return true;
  },
  emblem: ({ who, abilities }, scope) =>
    forPlayers(who, scope, (owner) => {
      const card = cardOf({ ...BLANK_FACE, name: `${scope.game.nameOf(scope.source)} emblem`, abilities });
      addObject(scope.game, { card, origin: 'hidden', owner, zone: 'command', status: FRESH });
      return note(scope, 'effect', `${owner} gets an emblem.`, RULES.emblem);
    }).length > 0,
  dayOrNight: ({ becomes }, scope) => setDaytime(scope.game, becomes),
  flip: (_, scope) =>
    askFact(scope, `Does ${scope.controller} win or lose the coin flip?`, ['win', 'lose'], RULES.coin) === 'win',
  roll: ({ sides }, scope) => {
    const result = askFact(
      scope,
      `What does ${scope.controller} roll on the d${sides}?`,
      Array.from({ length: sides }, (_, index) => String(index + 1)),
      RULES.die,
    );
    scope.memory = remember(scope.memory, AMOUNT_DONE.name, Number(result));
    return true;
  },
};
