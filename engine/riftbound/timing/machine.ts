import { type AnyStateMachine, assign, setup } from 'xstate';
import {
  attempt,
  gameOf,
  type Play,
  type TimingEvent,
  takeAnswer,
  takeStep,
  task,
  willPass,
} from '../../core/timing/context';
import { afterCombatDeaths, dealCombatDamage, determineResult, endCombat, takeBattlefield } from '../combat/damage';
import {
  beginCombat,
  beginShowdown,
  closeShowdown,
  isCombatStaged,
  refuseClosing,
  stagedBattlefields,
} from '../combat/showdown';
import type { Riftbound } from '../language/dialect';
import { pendingItem } from '../play/chain';
import type { CombatStage, Game, TurnStage } from '../play/state';
import { announceActivation, announceEffect, announcePlay } from '../stack/announcing';
import { finalizeNext, givePriority, immediateItem, resolveImmediate, resolveNewest } from '../stack/resolving';
import { putTriggersOnChain } from '../stack/triggering';
import { cleanUp, isOpenState } from './cleanup';
import { hide, passFocus, standardMove } from './discretionary';
import {
  agreeToClose,
  agreeToEndTurn,
  supposeDamage,
  supposeEntering,
  supposeInstruction,
  supposeKill,
  supposeLeaving,
  supposeSet,
} from './suppositions';
import {
  awaken,
  beginBeginning,
  beginEnding,
  beginMain,
  channelRunes,
  drawForTurn,
  expire,
  goTo,
  hasLeftovers,
  hold,
} from './turn';

/** `set` comes before `damage`, since a `set` step may have a `damage` field. */
export const VERBS = [
  'set',
  'play',
  'activate',
  'effect',
  'instruction',
  'resolve',
  'enter',
  'leave',
  'kill',
  'damage',
  'move',
  'hide',
  'combat',
  'endTurn',
  'goTo',
  'passFocus',
] as const;
type Verb = (typeof VERBS)[number];
type StepWith<V extends Verb> = Extract<Riftbound['step'], Record<V, unknown>>;

interface Context extends Play<Riftbound> {
  /** The last cleanup changed something, so another follows (322). */
  readonly unsettled?: boolean;
}
type Event = TimingEvent<Riftbound, Verb>;
type Work = ReturnType<typeof assign<Context, Event, undefined, Event, never>>;

const work = (stage: string, doWork: (game: Game) => void): Work =>
  assign(({ context }) => attempt(context, stage, doWork));
const stepWork = <V extends Verb>(verb: V, doWork: (game: Game, step: StepWith<V>) => void): Work =>
  assign(({ context }) => attempt(context, verb, (game) => doWork(game, context.step as StepWith<V>)));

const THEN_CLEANUP = { target: '#cleanup' } as const;
const stepTo = <const Target extends string>(target: Target): { actions: 'takeStep'; target: Target } => ({
  actions: 'takeStep',
  target,
});
const afterCombat = <const Target extends string>(params: CombatStage, target: Target) =>
  ({ guard: { type: 'combatIsAt', params }, target }) as const;
const afterTurn = <const Target extends string>(params: TurnStage, target: Target) =>
  ({ guard: { type: 'turnMovesOnFrom', params }, target }) as const;

/** Handle outstanding tasks; then finalize, execute, pass, resolve (334). */
export const machine: AnyStateMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as Event },
  guards: {
    isStopped: ({ context }) => context.stopped !== undefined,
    isWon: ({ context }) => context.state.winner !== null,
    isUnsettled: ({ context }) => context.unsettled === true,
    hasTriggers: ({ context }) => context.state.triggers.length > 0,
    hasPendingItem: ({ context }) => pendingItem(context.state) !== undefined,
    hasImmediateItem: ({ context }) => immediateItem(gameOf(context)) !== undefined,
    hasChain: ({ context }) => context.state.stack.length > 0,
    // What triggers on the way to a phase resolves, whatever the step holds there.
    playersPass: ({ context }) => willPass(context) || context.state.table.goingTo?.hasBegun === false,
    isCombatStaged: ({ context }) => isCombatStaged(gameOf(context)),
    opensCombat: ({ context }) => isOpenState(context.state) && isCombatStaged(gameOf(context)),
    opensShowdown: ({ context: { state } }) =>
      isOpenState(state) && !state.table.showdown && stagedBattlefields(state).length > 0,
    closesNoShowdown: ({
      context: {
        state: { table },
      },
    }) => !!table.closing && table.closing.at !== table.showdown?.at,
    playersCloseShowdown: ({
      context: {
        state: { table },
      },
    }) => table.closing !== null || table.ending !== null || table.goingTo !== null,
    combatIsAt: ({ context }, stage: CombatStage) => context.state.table.showdown?.stage === stage,
    turnMovesOnFrom: (
      {
        context: {
          state: { table },
        },
      },
      stage: TurnStage,
    ) => (table.ending !== null || table.goingTo !== null) && table.stage === stage,
    expiresAgain: ({ context: { state } }) => state.table.stage === 'expiration' && hasLeftovers(state),
  },
  actions: {
    takeStep: assign(({ context, event }) => ('step' in event ? takeStep(context, event.step) : context)),
    takeAnswer: assign(({ context, event }) => ('answer' in event ? takeAnswer(context, event.answer) : context)),
    play: stepWork('play', announcePlay),
    activate: stepWork('activate', announceActivation),
    effect: stepWork('effect', announceEffect),
    instruction: stepWork('instruction', supposeInstruction),
    move: stepWork('move', standardMove),
    hide: stepWork('hide', hide),
    enter: stepWork('enter', supposeEntering),
    leave: stepWork('leave', supposeLeaving),
    kill: stepWork('kill', supposeKill),
    damage: stepWork('damage', supposeDamage),
    set: stepWork('set', supposeSet),
    combat: stepWork('combat', agreeToClose),
    endTurn: stepWork('endTurn', agreeToEndTurn),
    goTo: stepWork('goTo', goTo),
    passFocus: stepWork('passFocus', passFocus),
    cleanUp: assign(({ context }) => {
      const next = attempt(context, 'cleanup', cleanUp);
      return {
        ...next,
        unsettled: next.state.objects !== context.state.objects || next.state.players !== context.state.players,
      };
    }),
    putTriggersOnChain: work('triggering', putTriggersOnChain),
    finalize: work('finalizing', finalizeNext),
    resolveImmediate: work('resolving', resolveImmediate),
    resolveNewest: work('resolving', resolveNewest),
    givePriority: work('priority', givePriority),
    beginShowdown: work('showdown', beginShowdown),
    beginCombat: work('combat', beginCombat),
    closeShowdown: work('showdown', closeShowdown),
    refuseClosing: work('showdown', refuseClosing),
    // The Combat Cleanup follows with nothing in between (467.3).
    dealCombatDamage: work('combat damage', (game) => {
      dealCombatDamage(game);
      cleanUp(game, afterCombatDeaths);
    }),
    determineResult: work('combat result', determineResult),
    takeBattlefield: work('control', takeBattlefield),
    endCombat: work('end of combat', endCombat),
    beginEnding: work('ending', beginEnding),
    expire: work('expiration', expire),
    awaken: work('awaken', awaken),
    beginBeginning: work('beginning', beginBeginning),
    hold: work('scoring', hold),
    channelRunes: work('channel', channelRunes),
    drawForTurn: work('draw', drawForTurn),
    beginMain: work('main', beginMain),
  },
}).createMachine({
  id: 'riftbound',
  context: ({ input }) => input,
  initial: 'unstarted',
  states: {
    unstarted: { on: { start: '#cleanup' } },
    playing: {
      initial: 'cleanup',
      states: {
        history: { type: 'history', history: 'deep' },
        cleanup: {
          id: 'cleanup',
          ...task(
            'cleanUp',
            { guard: 'isWon', target: '#over' },
            // These are the last tasks of a cleanup, so they come before the next one (323.12).
            { guard: 'opensShowdown', target: 'showdown.begins' },
            { guard: 'opensCombat', target: 'showdown.combatBegins' },
            { guard: 'isUnsettled', target: 'cleanup', reenter: true },
            { guard: 'hasTriggers', target: 'chain.triggering' },
            { guard: 'hasPendingItem', target: 'chain.finalizing' },
            { guard: 'hasChain', target: 'window.closed' },
            afterCombat('closed', 'showdown.combatDamage'),
            afterCombat('damage', 'showdown.combatResult'),
            afterCombat('result', 'showdown.control'),
            afterCombat('control', 'showdown.combatEnds'),
            { guard: 'closesNoShowdown', target: 'showdown.noneToClose' },
            afterCombat('showdown', 'window.showdownOpen'),
            { target: 'window.neutralOpen' },
          ),
        },
        window: {
          initial: 'neutralOpen',
          on: {
            play: stepTo('step.play'),
            activate: stepTo('step.activate'),
            effect: stepTo('step.effect'),
            instruction: stepTo('step.instruction'),
            move: stepTo('step.move'),
            hide: stepTo('step.hide'),
            enter: stepTo('step.enter'),
            leave: stepTo('step.leave'),
            kill: stepTo('step.kill'),
            damage: stepTo('step.damage'),
            set: stepTo('step.set'),
            combat: stepTo('step.combat'),
            endTurn: stepTo('step.endTurn'),
            goTo: stepTo('step.goTo'),
            passFocus: stepTo('step.passFocus'),
            resolve: stepTo('cleanup'),
          },
          states: {
            closed: { ...task('givePriority'), on: { pass: { guard: 'playersPass', target: '#resolving' } } },
            showdownOpen: {
              ...task('givePriority'),
              on: { pass: { guard: 'playersCloseShowdown', target: '#showdownCloses' } },
            },
            neutralOpen: {
              ...task('givePriority'),
              on: {
                pass: [
                  afterTurn('main', '#turn.ending'),
                  afterTurn('ending', '#turn.expiration'),
                  { guard: 'expiresAgain', target: '#turn.expiration' },
                  afterTurn('expiration', '#turn.awaken'),
                  afterTurn('awaken', '#turn.beginning'),
                  afterTurn('beginning', '#turn.scoring'),
                  afterTurn('scoring', '#turn.channel'),
                  afterTurn('channel', '#turn.draw'),
                  afterTurn('draw', '#turn.main'),
                ],
              },
            },
          },
        },
        step: {
          initial: 'play',
          states: {
            play: task('play', { target: '#finalizing' }),
            activate: task('activate', { target: '#finalizing' }),
            effect: task('effect', { target: '#finalizing' }),
            instruction: task('instruction', THEN_CLEANUP),
            move: task('move', THEN_CLEANUP),
            hide: task('hide', THEN_CLEANUP),
            enter: task('enter', THEN_CLEANUP),
            leave: task('leave', THEN_CLEANUP),
            kill: task('kill', THEN_CLEANUP),
            damage: task('damage', THEN_CLEANUP),
            set: task('set', THEN_CLEANUP),
            combat: task('combat', THEN_CLEANUP),
            endTurn: task('endTurn', THEN_CLEANUP),
            goTo: task('goTo', THEN_CLEANUP),
            passFocus: task('passFocus', THEN_CLEANUP),
          },
        },
        chain: {
          initial: 'triggering',
          states: {
            triggering: task('putTriggersOnChain', { target: 'finalizing' }),
            finalizing: {
              id: 'finalizing',
              ...task('finalize', { guard: 'hasImmediateItem', target: 'resolvingAtOnce' }, THEN_CLEANUP),
            },
            resolvingAtOnce: task('resolveImmediate', THEN_CLEANUP),
            resolving: { id: 'resolving', ...task('resolveNewest', THEN_CLEANUP) },
          },
        },
        showdown: {
          initial: 'begins',
          states: {
            begins: task('beginShowdown', { guard: 'isCombatStaged', target: 'combatBegins' }, THEN_CLEANUP),
            combatBegins: task('beginCombat', THEN_CLEANUP),
            closes: { id: 'showdownCloses', ...task('closeShowdown', THEN_CLEANUP) },
            noneToClose: task('refuseClosing', THEN_CLEANUP),
            combatDamage: task('dealCombatDamage', THEN_CLEANUP),
            combatResult: task('determineResult', THEN_CLEANUP),
            control: task('takeBattlefield', THEN_CLEANUP),
            combatEnds: task('endCombat', THEN_CLEANUP),
          },
        },
        turn: {
          id: 'turn',
          initial: 'main',
          states: {
            ending: task('beginEnding', THEN_CLEANUP),
            expiration: task('expire', THEN_CLEANUP),
            awaken: task('awaken', THEN_CLEANUP),
            beginning: task('beginBeginning', THEN_CLEANUP),
            scoring: task('hold', THEN_CLEANUP),
            channel: task('channelRunes', THEN_CLEANUP),
            draw: task('drawForTurn', THEN_CLEANUP),
            main: task('beginMain', THEN_CLEANUP),
          },
        },
      },
    },
    stopped: { id: 'stopped', on: { answer: { actions: 'takeAnswer', target: 'playing.history' } } },
    over: { id: 'over' },
  },
});
