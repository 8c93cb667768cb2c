import { assign, setup } from 'xstate';
import { turnOrder } from '../../core/play/state';
import { attempt, type Play, type TimingEvent, takeAnswer, takeStep, task, willPass } from '../../core/timing/context';
import { declareAttackers } from '../combat/attackers';
import { declareBlockers } from '../combat/blockers';
import { dealCombatDamage } from '../combat/damage';
import { continueCombat, planAttack } from '../combat/plan';
import type { Magic } from '../language/dialect';
import { STEPS, type Step } from '../language/patterns';
import type { Game } from '../play/state';
import type { MagicStep } from '../scenario';
import { proposeAbility } from '../stack/activating';
import { stackTriggers } from '../stack/items';
import { activateManaAbilities, withAssistance } from '../stack/mana-abilities';
import { payTotal } from '../stack/paying';
import { resolveTop } from '../stack/resolving';
import { completeChoices } from './placing';
import { checkStateBasedActions } from './state-based';
import { concede, damage, endTurn, enter, goTo, instruct, kill, leave, play, set, suppose } from './steps';
import { nextStep, passPriority } from './turn';
import { advanceSagas, cleanupStep, drawStep, untapStep } from './turn-based';

/** A `set` step may hold `damage`, so it comes first. */
export const VERBS = [
  'set',
  'play',
  'effect',
  'instruction',
  'activate',
  'resolve',
  'enter',
  'leave',
  'kill',
  'damage',
  'attack',
  'combat',
  'endTurn',
  'goTo',
  'concede',
] as const;

type Context = { readonly context: Play<Magic> };
type Event = TimingEvent<Magic, (typeof VERBS)[number]>;

function propose(game: Game, step: MagicStep): void {
  const payment =
    'play' in step
      ? play(game, step)
      : 'effect' in step
        ? suppose(game, step)
        : 'activate' in step
          ? proposeAbility(game, step)
          : undefined;
  game.updatePart('underWay', { payment: payment && withAssistance(payment, game) });
}

function useSources(game: Game): void {
  const { payment } = game.state.table.underWay;
  if (payment) activateManaAbilities(payment, game);
}

function pay(game: Game): void {
  const { payment } = game.state.table.underWay;
  game.updatePart('underWay', { payment: undefined });
  if (payment) payTotal(payment, game);
}

function intervene(game: Game, step: MagicStep): void {
  if ('set' in step) set(game, step);
  else if ('enter' in step) enter(game, step);
  else if ('leave' in step) leave(game, step);
  else if ('kill' in step) kill(game, step);
  else if ('damage' in step) damage(game, step);
  else if ('instruction' in step) instruct(game, step);
  else if ('concede' in step) concede(game, step);
}

function setCourse(game: Game, step: MagicStep): void {
  if ('attack' in step) planAttack(game, step);
  else if ('combat' in step) continueCombat(game, step);
  else if ('endTurn' in step) endTurn(game);
  else if ('goTo' in step) goTo(game, step);
}

const work = (stage: string, run: (game: Game, step: MagicStep) => void) =>
  assign<Play<Magic>, Event, undefined, Event, never>(({ context }) =>
    attempt(context, stage, (game) => run(game, context.step ?? { resolve: 'all' })),
  );

const inStep =
  (...steps: readonly Step[]) =>
  ({ context }: Context): boolean =>
    !context.state.table.progress.skipped && steps.includes(context.state.table.progress.step);

/** Players pass to let the stack resolve, or to reach the step that they are heading for. */
function wantsToPass({ context }: Context): boolean {
  const { stack, table } = context.state;
  if (stack.length === 0) return table.progress.heading !== null;
  // A held combat stops where the step says, whatever triggers on the way there.
  const isBeforeBlocks =
    table.underWay.plan !== undefined && STEPS.indexOf(table.progress.step) < STEPS.indexOf('declare blockers');
  const isUnderWay =
    table.progress.heading !== null &&
    (isBeforeBlocks || table.progress.heading.isGoTo || table.progress.heading.step === 'first-strike damage');
  return willPass(context) || Boolean(isUnderWay);
}

const CHECK = { target: 'checkingStateBasedActions' } as const;
const taking = <const Target extends string>(target: Target) => ({ actions: 'takeStep', target }) as const;

/** Magic's timing: who has priority, and what the game does between one priority and the next (117). */
export const machine = setup({
  types: { context: {} as Play<Magic>, input: {} as Play<Magic>, events: {} as Event },
  actions: {
    takeStep: assign(({ context, event }) => ('step' in event ? takeStep(context, event.step) : context)),
    takeAnswer: assign(({ context, event }) => (event.type === 'answer' ? takeAnswer(context, event.answer) : context)),
    completeChoices: work('completingTheBoard', completeChoices),
    checkStateBasedActions: work('checkingStateBasedActions', checkStateBasedActions),
    stackTriggers: work('stackingTriggers', stackTriggers),
    propose: work('castingOrActivating', propose),
    useSources: work('activatingManaAbilities', useSources),
    pay: work('paying', pay),
    intervene: work('intervening', intervene),
    setCourse: work('settingCourse', setCourse),
    passPriority: work('passing', passPriority),
    resolveTop: work('resolving', resolveTop),
    nextStep: work('beginningAStep', nextStep),
    untapStep: work('untapping', untapStep),
    drawStep: work('drawing', drawStep),
    advanceSagas: work('advancingSagas', advanceSagas),
    declareAttackers: work('declaringAttackers', declareAttackers),
    declareBlockers: work('declaringBlockers', declareBlockers),
    dealCombatDamage: work('dealingCombatDamage', dealCombatDamage),
    cleanupStep: work('cleaningUp', cleanupStep),
  },
  guards: {
    isStopped: ({ context }) => context.stopped !== undefined,
    isQuestion: ({ context }) => context.stopped?.by.kind === 'question',
    isOver: ({ context }) => context.state.table.lastCheck.over,
    isUnsettled: ({ context }) => context.state.table.lastCheck.unsettled,
    isUnpaid: ({ context }) => context.state.table.underWay.payment !== undefined,
    hasManaSources: ({ context }) => Boolean(context.state.table.underWay.payment?.sources?.length),
    triggersWait: ({ context }) => context.state.triggers.length > 0,
    isQuietCleanup: ({ context }) =>
      context.state.table.progress.step === 'cleanup' &&
      context.state.stack.length === 0 &&
      context.state.table.progress.heading !== null,
    wantsToPass,
    someoneHasNotPassed: ({ context }) => context.state.passes < turnOrder(context.state).length,
    stackHoldsSomething: ({ context }) => context.state.stack.length > 0,
    isSkipped: ({ context }) => context.state.table.progress.skipped && context.state.table.progress.heading !== null,
    isUntap: inStep('untap'),
    isDraw: inStep('draw'),
    isFirstMain: inStep('first main'),
    isDeclareAttackers: inStep('declare attackers'),
    isDeclareBlockers: inStep('declare blockers'),
    isCombatDamage: inStep('first-strike damage', 'combat damage'),
    isCleanup: inStep('cleanup'),
  },
}).createMachine({
  id: 'magic',
  context: ({ input }) => input,
  initial: 'ready',
  states: {
    ready: { on: { start: 'playing' } },
    playing: {
      initial: 'completingTheBoard',
      states: {
        history: { type: 'history', history: 'deep' },
        completingTheBoard: task('completeChoices', CHECK),
        checkingStateBasedActions: task(
          'checkStateBasedActions',
          { guard: 'isOver', target: '#over' },
          { guard: 'isUnsettled', ...CHECK, reenter: true },
          { guard: 'triggersWait', target: 'stackingTriggers' },
          { guard: 'isQuietCleanup', target: 'beginningAStep' },
          { target: 'priority' },
        ),
        stackingTriggers: task('stackTriggers', CHECK),
        priority: {
          on: {
            pass: { guard: 'wantsToPass', target: 'passing' },
            resolve: { actions: 'takeStep' },
            play: taking('castingOrActivating'),
            effect: taking('castingOrActivating'),
            activate: taking('castingOrActivating'),
            instruction: taking('intervening'),
            set: taking('intervening'),
            enter: taking('intervening'),
            leave: taking('intervening'),
            kill: taking('intervening'),
            damage: taking('intervening'),
            attack: taking('settingCourse'),
            combat: taking('settingCourse'),
            endTurn: taking('settingCourse'),
            goTo: taking('settingCourse'),
            concede: taking('intervening'),
          },
        },
        castingOrActivating: task(
          'propose',
          { guard: 'hasManaSources', target: 'activatingManaAbilities' },
          { guard: 'isUnpaid', target: 'paying' },
          CHECK,
        ),
        activatingManaAbilities: task('useSources', { target: 'paying' }),
        paying: task('pay', CHECK),
        intervening: task('intervene', CHECK),
        settingCourse: task('setCourse', { target: 'priority' }),
        passing: task(
          'passPriority',
          { guard: 'someoneHasNotPassed', target: 'priority' },
          { guard: 'stackHoldsSomething', target: 'resolving' },
          { target: 'beginningAStep' },
        ),
        resolving: task('resolveTop', CHECK),
        beginningAStep: task(
          'nextStep',
          { guard: 'isSkipped', target: 'beginningAStep', reenter: true },
          { guard: 'isUntap', target: 'untapping' },
          { guard: 'isDraw', target: 'drawing' },
          { guard: 'isFirstMain', target: 'advancingSagas' },
          { guard: 'isDeclareAttackers', target: 'declaringAttackers' },
          { guard: 'isDeclareBlockers', target: 'declaringBlockers' },
          { guard: 'isCombatDamage', target: 'dealingCombatDamage' },
          { guard: 'isCleanup', target: 'cleaningUp' },
          CHECK,
        ),
        // Nobody gets priority in the untap step (502.4).
        untapping: task('untapStep', { target: 'beginningAStep' }),
        drawing: task('drawStep', CHECK),
        advancingSagas: task('advanceSagas', CHECK),
        declaringAttackers: task('declareAttackers', CHECK),
        declaringBlockers: task('declareBlockers', CHECK),
        dealingCombatDamage: task('dealCombatDamage', CHECK),
        cleaningUp: task('cleanupStep', CHECK),
      },
    },
    stopped: {
      id: 'stopped',
      on: { answer: { guard: 'isQuestion', actions: 'takeAnswer', target: 'playing.history' } },
    },
    over: { id: 'over' },
  },
});
