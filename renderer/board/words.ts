import { capitalised, counted, listOf } from '../../engine/core/describer/english';
import type { Announcement } from '../../engine/core/scenario';
import { type Draft, firstPlayer, type Placed, type SetStep, type Step, turnPlayer } from '../../engine/entry/draft';
import { labelOf, type Roster, rosterOf } from '../../engine/entry/roster';
import { VOCABULARY } from '../../engine/entry/vocabulary';

/** A scenario in plain words, for the screen and for reports. */

/** `faceDown` as `face down`. */
export function spaced(field: string): string {
  return field.replace(/\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).trim();
}

const ZONE_NAMES: Readonly<Record<string, string>> = {
  facedown: 'Hidden',
  champion: 'Champion Zone',
  command: 'Command zone',
  legend: 'Legend Zone',
  gone: 'Ceased to exist',
};

export function zoneName(zone: string): string {
  return ZONE_NAMES[zone] ?? capitalised(zone);
}

/** What is marked on an object: its statuses, its part in combat, its damage and its counters. */
export function marksOf(state: Omit<Placed, 'id' | 'card'>, draft: Draft): string[] {
  const { statuses, combatRoles } = VOCABULARY[draft.game];
  return [
    ...statuses.filter(({ flag }) => state[flag]).map(({ word }) => word),
    ...combatRoles.filter(({ role }) => role === state.combat).map(({ word }) => word),
    ...(state.damage ? [`${state.damage} damage`] : []),
    ...Object.entries(state.counters ?? {})
      .filter(([, count]) => count > 0)
      .map(([kind, count]) => `${count} × ${kind}`),
  ];
}

export function placedText(object: Placed, draft: Draft, roster: Roster = rosterOf(draft)): string {
  const {
    card,
    controller = firstPlayer(draft),
    owner,
    zone,
    at,
    attachedTo,
    named,
    chosen = named ? [named] : [],
  } = object;
  const details = [
    zone &&
      zone !== VOCABULARY[draft.game].zones[0] &&
      (zone === 'facedown' ? 'hidden' : `in ${ZONE_NAMES[zone] ?? zone}`),
    at && `at ${labelOf(roster, at)}`,
    attachedTo && `attached to ${labelOf(roster, attachedTo)}`,
    object.exiledBy && `exiled by ${labelOf(roster, object.exiledBy)}`,
    object.commander && 'commander',
    object.casts && `cast ${counted(object.casts, 'time')} before`,
    object.goadedBy && `goaded by ${listOf(object.goadedBy)}`,
    object.attacking && `at ${labelOf(roster, object.attacking)}`,
    object.level && `level ${object.level}`,
    object.faceDownBy && `by ${object.faceDownBy}`,
    ...marksOf(object, draft),
    chosen.length > 0 && `chose ${listOf(chosen.map((each) => labelOf(roster, each)))}`,
    owner && owner !== controller && `owned by ${owner}`,
  ].filter(Boolean);
  return `${controller}’s ${card}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

export function stepText(step: Step, draft: Draft, roster: Roster = rosterOf(draft)): string {
  const vocabulary = VOCABULARY[draft.game];
  const name = (id: string): string => labelOf(roster, id);
  const names = (ids: readonly string[]): string => listOf(ids.map(name));
  const index = draft.steps?.indexOf(step) ?? -1;
  const by = ('by' in step && step.by) || turnPlayer(draft, index < 0 ? undefined : index);
  const details = ({ targets = [], to, x, mode, pay }: Announcement & { pay?: readonly string[] }): string =>
    [
      targets.length > 0 ? ` on ${names(targets)}` : '',
      to ? ` to ${name(to)}` : '',
      x === undefined ? '' : `, X = ${x}`,
      mode === undefined ? '' : `, mode ${listOf([mode].flat().map(String))}`,
      pay === undefined ? '' : `, paying with ${names(pay) || 'the pool'}`,
    ].join('');
  const assigned = (assign: Readonly<Record<string, number>> = {}): string =>
    Object.entries(assign)
      .map(([id, amount]) => `; ${amount} damage to ${name(id)}`)
      .join('');

  const blocksIn = ({
    block = {},
    alsoBlock,
  }: Pick<Extract<Step, { attack: unknown }>, 'block' | 'alsoBlock'>): string[] =>
    Object.entries(block).map(
      ([blocker, attacker]) => `${name(blocker)} blocks ${names([attacker, ...(alsoBlock?.[blocker] ?? [])])}`,
    );

  if ('set' in step) return `${name(step.set)}: ${changesOf(step, draft, roster).join(', ') || 'no change'}`;
  if ('play' in step)
    return `${by} plays ${name(step.play)}${'using' in step && step.using ? ` using ${step.using}` : ''}${details(step)}`;
  if ('hide' in step) return `${by} hides ${name(step.hide)} at ${name(step.to)}`;
  if ('activate' in step) {
    return `${by} activates ${name(step.activate)}${step.ability ? ` (ability ${step.ability})` : ''}${details(step)}`;
  }
  if ('effect' in step) return `${by}’s effect “${step.effect}”${details(step)}`;
  if ('instruction' in step)
    return `${by}: ${instructionText(step.instruction, (step.targets ?? step.choose?.pick ?? []).map(name))}`;
  if ('goTo' in step)
    return `On to ${turnPlayer(draft, index < 0 ? undefined : index + 1)}’s ${step.goTo} ${/main|beginning$|ending/.test(step.goTo) ? 'phase' : 'step'}`;
  if ('concede' in step) return `${step.concede} concedes`;
  if ('passFocus' in step) return `${step.passFocus} passes focus`;
  if ('resolve' in step) {
    if (step.resolve === 'all') return `The whole ${vocabulary.stack.toLowerCase()} resolves`;
    return step.resolve === 1 ? 'The top item resolves' : `The top ${step.resolve} items resolve`;
  }
  if ('enter' in step) return `${placedText(step.enter, draft, roster)} enters`;
  if ('leave' in step) return `${name(step.leave)} returns to its owner’s hand`;
  if ('kill' in step)
    return `${names(step.kill)} ${step.kill.length > 1 ? 'are' : 'is'} ${vocabulary.kill.toLowerCase()}ed`;
  if ('damage' in step)
    return `${step.damage} damage to ${name(step.to)}${step.from ? ` from ${name(step.from)}` : ''}`;
  if ('move' in step) return `${names(step.move)} ${step.move.length > 1 ? 'move' : 'moves'} to ${name(step.to)}`;
  if ('attack' in step) {
    const blocks = blocksIn(step).map((words) => `; ${words}`);
    const attackers = step.attack.map((id) => (step.at?.[id] ? `${name(id)} (at ${name(step.at[id])})` : name(id)));
    return `${by} attacks with ${listOf(attackers)}${blocks.join('')}${assigned(step.assign)}`;
  }
  if ('combat' in step) {
    if (step.combat !== true) return `Combat at ${name(step.combat)}${assigned(step.assign)}`;
    const dealt =
      step.hold === 'first strike' ? ['First-strike damage is dealt'] : step.hold ? [] : ['Combat damage is dealt'];
    return `${[...blocksIn(step), ...dealt].join('; ') || 'Nothing blocks'}${assigned(step.assign)}`;
  }
  return 'The turn ends';
}

/** With the objects' names where its words have "target permanent" or "a unit". */
function instructionText(instruction: string, names: readonly string[]): string {
  const places = /(another )?target \w+( from a graveyard)?|\ba unit\b/gi;
  const count = instruction.match(places)?.length ?? 0;
  const left = [...names];
  const filled = instruction
    .replace(/\.$/, '')
    .replace(places, (words) => (count === 1 ? listOf(left.splice(0)) : left.shift()) || words);
  return left.length > 0 ? `${filled} (${listOf(left)})` : filled;
}

function changesOf(step: SetStep, draft: Draft, roster: Roster): string[] {
  const cleared = VOCABULARY[draft.game].statuses.filter(({ flag }) => step[flag] === false);
  const emptied = Object.entries(step.counters ?? {}).filter(([, count]) => count === 0);
  return [
    ...marksOf(step, draft),
    ...cleared.map(({ word }) => `no longer ${word}`),
    ...emptied.map(([kind]) => `no ${kind} counters`),
    ...(step.damage === 0 ? ['no damage'] : []),
    ...(step.attachedTo === undefined
      ? []
      : [step.attachedTo ? `attached to ${labelOf(roster, step.attachedTo)}` : 'unattached']),
  ];
}
