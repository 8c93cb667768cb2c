import { withArticle } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { doubtText } from '../../core/play/doubts';
import { amountOf, perform, playersOf, resolve } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { askValues, JUDGE } from '../../core/play/questions';
import { bind, remember } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle, teamOf, turnOrder } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { workingIn } from '../language/abilities';
import { BLANK_FACE, cardOf } from '../language/card';
import type { Amount, Ref } from '../language/dialect';
import { move, stepsOf } from '../language/instructions';
import type { Manner } from '../language/patterns';
import {
  AMOUNT_DONE,
  all,
  chosen,
  DRAWN,
  each,
  inZone,
  not,
  ownedBy,
  sequence,
  TO_DRAW,
  TOKEN,
  usesName,
} from '../language/phrases';
import { setDaytime } from '../play/daytime';
import { setSpeed } from '../play/designations';
import { rollDie } from '../play/dice';
import { causedBy, type MagicEvent } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { addUnknown, shuffle } from '../play/hidden';
import { askNaming } from '../play/naming';
import { forbidden } from '../play/protection';
import { forPlayers } from '../play/selection';
import { FRESH, type Scope } from '../play/state';
import { reportDoing } from '../play/triggering';
import { countersOf, lifeOf, speedOf } from '../play/unstated';
import { drawCards } from './drawing';
import type { ActionsOf } from './table';

const toPlayer = (kind: MagicEvent['kind'], player: string, scope: Scope, amount?: number): MagicEvent => ({
  ...causedBy(scope),
  kind,
  subject: playerHandle(player),
  amount,
});

const lifeEvents =
  (kind: 'gainLife' | 'loseLife', how?: Manner) =>
  ({ who, amount }: { readonly who: Ref; readonly amount: Amount }, scope: Scope): boolean =>
    carryOut(
      scope,
      forPlayers(who, scope, (player) => ({
        ...toPlayer(kind, player, scope, amountOf(amount, scope)),
        measure: amount,
        how,
      })),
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
  | 'proliferate'
  | 'name'
  | 'emblem'
  | 'fromOutside'
  | 'speedUp'
  | 'dayOrNight'
  | 'flip'
  | 'roll';

export const PLAYER_ACTIONS: ActionsOf<Kinds> = {
  draw: ({ who, amount }, scope) => {
    const { game } = scope;
    const start = game.transcript.log.length;
    const drawn = forPlayers(who, scope, (player) => {
      const cards = amountOf(amount, scope);
      scope.memory = remember(scope.memory, TO_DRAW.name, cards);
      return drawCards(toPlayer('draw', player, scope, cards), scope);
    }).flat();
    scope.memory = bind(
      remember(scope.memory, AMOUNT_DONE.name, drawn.length),
      DRAWN.name,
      drawn.flatMap(({ card }) => card ?? []),
    );
    const steps = stepsOf(game.state.stack.at(-1)?.effect ?? sequence());
    const isCounted = steps.some((step, place) => step.kind === 'draw' && usesName(steps[place + 1], AMOUNT_DONE.name));
    if (isCounted && game.transcript.log.slice(start).some(({ kind }) => kind === 'replaced'))
      doubtText(scope, 'Whether a replaced draw counts as drawn this way is not worked out.');
    // Choosing to draw counts as done even where the draw is replaced (118.11).
    return true;
  },
  gainLife: lifeEvents('gainLife'),
  loseLife: lifeEvents('loseLife'),
  payLife: (action, scope) => lifeEvents('loseLife', 'payment')(action, scope) || amountOf(action.amount, scope) === 0,
  setLife: ({ who, amount }, scope) => {
    const events = forPlayers(who, scope, (player) => lifeChange(player, amountOf(amount, scope), scope));
    const teams = [...groupBy(events, ({ subject }) => teamOf(scope.game.state, subject.id)[0]).values()];
    // A team chooses which one of its members is affected (810.9d).
    return carryOut(
      scope,
      teams.flatMap((team) => {
        const by = team[0].subject.id;
        const [picked] = askPick(
          scope,
          team.map(({ subject }) => subject),
          { by, text: `Whose life total is set for ${by}'s team?`, rules: [RULES.sharedLife] },
        );
        return team.filter(({ subject }) => subject === picked);
      }),
    );
  },
  exchangeLife: (action, scope) => {
    const [a, b] = [...playersOf(action.what, scope), ...playersOf(action.with, scope)];
    if (a === undefined || b === undefined || teamOf(scope.game.state, a).includes(b)) return false;
    const events = [lifeChange(a, lifeOf(b, scope.game), scope), lifeChange(b, lifeOf(a, scope.game), scope)];
    if (!events.some((event) => forbidden(event, scope.game))) return carryOut(scope, events);
    return !note(scope, 'stopped', 'One of the life totals cannot change, so neither does.', RULES.exchange);
  },
  shuffle: ({ who }, scope) =>
    forPlayers(who, scope, (player) => {
      shuffle(scope.game, player);
      reportDoing(scope.game, 'shuffle', playerHandle(player));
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
  name: (naming, scope) => {
    scope.memory = {
      ...scope.memory,
      words: { ...scope.memory.words, [String(naming.word)]: askNaming(naming, scope) },
    };
    return true;
  },
  emblem: ({ who, abilities }, scope) =>
    forPlayers(who, scope, (owner) => {
      const card = cardOf({
        ...BLANK_FACE,
        name: `${scope.game.nameOf(scope.source)} emblem`,
        abilities: abilities.map((one) => workingIn(['command'], one)),
      });
      addObject(scope.game, { card, origin: 'hidden', owner, zone: 'command', status: FRESH });
      return note(scope, 'effect', `${owner} gets an emblem.`, RULES.emblem);
    }).length > 0,
  fromOutside: ({ who, sort }, scope) =>
    forPlayers(who, scope, (player) => {
      if (scope.game.state.table.format === 'commander')
        return !note(scope, 'stopped', 'No card comes from outside a Commander game.', RULES.outsideCommander);
      const named = each(inZone('outside'), ownedBy({ kind: 'player', name: player }), sort);
      if (resolve(named, scope).length > 0)
        return perform(move(chosen(named), 'hand'), { ...scope, controller: player });
      addUnknown(scope.game, player, 'hand');
      const card = withArticle(scope.game.rules.say.noun(all(not(TOKEN), sort)));
      return note(scope, 'moved', `${player} puts ${card} from outside the game into their hand.`, RULES.outside);
    }).includes(true),
  speedUp: (_, scope) => {
    const { game, controller } = scope;
    setSpeed(game, controller, speedOf(controller, game) + 1);
    return note(scope, 'effect', `${controller}'s speed goes up by 1.`, RULES.speed);
  },
  dayOrNight: ({ becomes }, scope) => setDaytime(scope.game, becomes),
  flip: ({ isUncalled }, scope) => {
    if (isUncalled) {
      const side = askFact(scope, `How does ${scope.controller}'s coin come up?`, ['heads', 'tails'], RULES.coin);
      reportDoing(scope.game, 'flip a coin', playerHandle(scope.controller));
      return side === 'heads';
    }
    const isWon =
      askFact(scope, `Does ${scope.controller} win or lose the coin flip?`, ['win', 'lose'], RULES.coin) === 'win';
    for (const doing of ['flip a coin', isWon ? 'win a flip' : 'lose a flip'] as const)
      reportDoing(scope.game, doing, playerHandle(scope.controller));
    return isWon;
  },
  roll: ({ sides }, scope) => {
    const result = rollDie(sides, scope.controller, scope);
    scope.memory = remember(scope.memory, AMOUNT_DONE.name, result);
    return true;
  },
};
