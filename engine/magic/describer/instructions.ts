import { coreActionWords, coreDurationWords } from '../../core/describer/abilities';
import { capitalised } from '../../core/describer/english';
import type { CoreAction } from '../../core/language/abilities';
import { YOU } from '../../core/language/builders';
import { canonical } from '../../core/language/tree';
import type { Action, Magic, Ref } from '../language/dialect';
import { stepsOf } from '../language/instructions';
import { controllerOf } from '../language/phrases';
import { abilityWords } from './abilities';
import { asEnded, isPlural, joinWords, numberWord, type Say, sentences, stated, told, type Words } from './english';

/** How instructions are put together: in order, on a condition, by choice, or later. */

/** These take in whatever follows a comma, so a sentence must end after them. */
const REACHING: readonly string[] = [
  'if',
  'may',
  'forEach',
  'either',
  'upgrade',
  'lasting',
  'reflexive',
  'unlessPaid',
  'modal',
];

/** Inside another instruction, brackets show how far each one reaches. */
function inOrder(steps: readonly Action[], say: Say): string {
  const words = steps.map((step, index) =>
    REACHING.includes(step.kind) && index < steps.length - 1 ? `(${say.action(step)})` : say.action(step),
  );
  return words.join(', then ') || 'do nothing';
}

/** What follows "may" or "unless": the instruction without the player, where it is that player's own. */
function choice(who: Ref, action: Action, say: Say): string {
  const isOwn = (step: Action): boolean =>
    'who' in step &&
    step.who !== undefined &&
    (canonical(step.who) === canonical(who) || step.who.kind === 'bound' || step.who.kind === who.kind);
  const isBare = (step: Action): boolean =>
    isOwn(step) || (!('who' in step) && !['damage', 'apply', 'lasting', 'forEach', 'if'].includes(step.kind));
  const steps = stepsOf(action);
  return steps.every(isBare)
    ? inOrder(
        steps.map(
          (step): Action =>
            'who' in step ? { ...step, who: YOU } : step.kind === 'either' ? { ...step, by: YOU } : step,
        ),
        say,
      )
    : `have this happen: ${say.action(action)}`;
}

function delayed({ ability, duration, uses }: Action & { kind: 'lasting' }, say: Say): string {
  const times =
    uses === undefined ? undefined : uses === 1 ? 'the next time' : `the next ${numberWord(uses, say)} times`;
  const span = say.duration(duration);
  return joinWords(
    span && `${span},`,
    abilityWords(ability, say, { opening: times, isInner: true }),
    uses !== undefined && ability.kind === 'rule' && `(${numberWord(uses, say)} in all)`,
  );
}

type Kinds = CoreAction<Magic>['kind'] | 'unlessPaid' | 'upgrade' | 'reflexive';

export const INSTRUCTION_WORDS: Pick<Words<'actions'>, Kinds> = {
  ...coreActionWords<Magic>(),
  sequence: ({ of }, say) => inOrder(of, say),
  if: ({ condition, so, otherwise }, say) =>
    so.kind === 'reflexive' && condition.kind === 'did'
      ? say.action(so).replace(/^then/, 'when that is done')
      : `if ${say.condition(condition)}, ${say.action(so)}${otherwise ? `; otherwise ${say.action(otherwise)}` : ''}`,
  may: ({ by = YOU, action }, say) => `${say.ref(by)} may ${choice(by, action, say)}`,
  either: ({ by = YOU, of }, say) =>
    by.kind === 'you'
      ? `either ${of.map((action) => say.action(action)).join(', or ')}`
      : `${stated(by, say, 'choose')}: either ${of.map((action) => say.action(action)).join(', or ')}`,
  forEach: ({ of, action }, say) => `for ${isPlural(of) ? 'each of ' : ''}${say.ref(of)}, ${say.action(action)}`,
  choose: ({ ref }, say) => told(ref.kind === 'chosen' ? (ref.by ?? YOU) : YOU, `choose ${say.ref(ref)}`, say),
  modal: ({ min, max, modes: all, copies = 1, once }, say) => {
    const modes = all.filter((_, place) => place % copies === 0);
    const terms =
      copies > 1 ? ' (repeats allowed)' : once ? ` (each only once${once === 'ever' ? '' : ' a turn'})` : '';
    const [least, most] = [min, max].map((count) => numberWord(count, say));
    const numbered = modes.map((mode, index) => `(${index + 1}) ${capitalised(sentences(mode, say))}`);
    return `choose ${min === max ? most : min === 0 ? `up to ${most}` : `${least} to ${most}`}${terms}: ${numbered.reduce((text, mode) => `${asEnded(text)} ${mode}`)}`;
  },
  lasting: delayed,
  unlessPaid: ({ who, cost, action, ifPaid, isForAll }, say) =>
    `${say.action(action)} unless ${stated(who, say, choice(who, cost, say).replace(/^either /, '')).replace(/^each/, isForAll ? 'any' : 'each')}${ifPaid ? `, in which case ${say.action(ifPaid)}` : ''}`,
  upgrade: ({ usual, condition, instead }, say) =>
    `${say.action(usual)}; but if ${say.condition(condition)}, instead ${say.action(instead)}`,
  reflexive: ({ ability }, say) =>
    `then, as a new triggered ability, ${ability.kind === 'triggered' ? joinWords(ability.if && `if ${say.condition(ability.if)},`, say.action(ability.effect)) : say.ability(ability)}`,
};

export const DURATION_WORDS: Words<'durations'> = {
  ...coreDurationWords<Magic>(),
  thisTurn: () => 'until end of turn',
  endOfCombat: () => 'until end of combat',
  yourNextEndStep: () => 'until your next end step',
  yourNextTurn: () => 'until your next turn',
  endOfYourNextTurn: () => 'until the end of your next turn',
  nextUntap: ({ of }, say) => `through the next untap step of ${say.ref(controllerOf(of))}`,
  yourNextUpkeep: () => 'until your next upkeep',
};
