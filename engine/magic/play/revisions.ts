import { SUBJECT, YOU } from '../../core/language/builders';
import { dispatch, type Handlers } from '../../core/language/dialect';
import { coreRevisions } from '../../core/play/actions';
import { activeAbilities } from '../../core/play/active';
import { doubtText } from '../../core/play/doubts';
import { amountOf, perform, playersOf, resolve } from '../../core/play/evaluate';
import { updateLasting } from '../../core/play/lasting';
import { naming } from '../../core/play/naming';
import { ask, askMay } from '../../core/play/questions';
import { restrictionOn } from '../../core/play/restrictions';
import { remember } from '../../core/play/scope';
import { isSame } from '../../core/play/state';
import { RULES } from '../citations';
import type { Magic, Ref, Revision } from '../language/dialect';
import { doTo } from '../language/instructions';
import { COUNTERS_AT_FIRST, PREVENTED, sequence } from '../language/phrases';
import { mentions } from '../language/searches';
import { copiedFace, fix, withExceptions } from '../layers/fixing';
import { canCarryOut, payCost } from './costs';
import { addedCounts, asItWouldBe, withEntry } from './entering';
import type { MagicEvent } from './events';
import { askNaming } from './naming';
import { canBeDamaged } from './selection';
import type { Game, Scope } from './state';
import { tokenCard } from './tokens';
import { lifeOf } from './unstated';

export function isUnpreventable(event: MagicEvent, game: Game): boolean {
  return event.unpreventable === true || restrictionOn({ ...event, kind: 'prevent' }, game) !== undefined;
}

const withAmount = (event: MagicEvent, amount: number): MagicEvent[] => (amount > 0 ? [{ ...event, amount }] : []);

/** Counters and tokens that a replacement has a hand in come from an effect, even as a cost (614.16). */
const asEffect = (event: MagicEvent): MagicEvent =>
  event.kind === 'addCounters' || event.kind === 'create' ? { ...event, byEffect: true } : event;

/** Prevents up to `most`, and keeps how much that was for whatever the effect goes on to do (615.5). */
function prevent(most: number, event: MagicEvent, scope: Scope): MagicEvent[] {
  const { game, source } = scope;
  const { amount = 0 } = event;
  const isBlocked = isUnpreventable(event, game);
  const prevented = isBlocked ? 0 : Math.min(most, amount);
  scope.memory = remember(remember(scope.memory, 'amount', Math.min(most, amount)), PREVENTED.name, prevented);
  const text = isBlocked
    ? "That damage can't be prevented, so all of it stands."
    : `${prevented} of the ${amount} damage is prevented.`;
  game.log({
    kind: 'prevented',
    source,
    objects: [event.subject],
    text,
    rules: [isBlocked ? RULES.unpreventable : RULES.prevention],
  });
  return withAmount(event, amount - prevented);
}

/** Moves up to `most` of the damage, if there is something to take it (614.9), and keeps how much that was. */
function redirectSome(most: number, to: Ref, event: MagicEvent, scope: Scope): MagicEvent[] {
  const { game, source } = scope;
  const { amount = 0 } = event;
  const subject = resolve(to, scope).find((handle) => canBeDamaged(handle, game));
  const moved = subject ? Math.min(most, amount) : 0;
  scope.memory = remember(scope.memory, 'amount', moved);
  if (!subject)
    game.log({
      kind: 'stopped',
      source,
      text: 'There is nothing to redirect the damage to.',
      rules: [RULES.redirection],
    });
  return [...withAmount(event, amount - moved), ...(subject ? withAmount({ ...event, subject }, moved) : [])];
}

const revise = (revision: Revision | undefined, event: MagicEvent, scope: Scope): readonly MagicEvent[] =>
  revision ? dispatch(REVISIONS, revision, event, scope) : [event];
/** Counters that it can't get are not on offer (614.17b). */
function isPossible(revision: Revision, within: MagicEvent, game: Game): boolean {
  return (
    revision.kind !== 'enterWith' ||
    !restrictionOn({ kind: 'addCounters', subject: within.subject, counter: revision.counter, amount: 1, within }, game)
  );
}

const counterEffects = (game: Game): number =>
  activeAbilities(game, 'replacement').filter(({ ability }) =>
    ability.on.some(({ what }) => what.verb === 'addCounters'),
  ).length;

export const REVISIONS: Handlers<Revision, [MagicEvent, Scope], readonly MagicEvent[]> = {
  ...coreRevisions<Magic>(),
  // What a replacement goes on to do happens even where nothing is left of the event.
  several: ({ of }, event, scope) =>
    of.reduce<readonly MagicEvent[]>(
      (events, revision) => {
        if (revision.kind !== 'afterwards') return events.flatMap((one) => revise(revision, one, scope));
        revise(revision, event, scope);
        return events;
      },
      [event],
    ),
  afterwards: ({ action }, event, { game, source, controller, memory, via, applied = [] }) => {
    game.updatePart('underWay', {
      aftermath: [...game.state.table.underWay.aftermath, { action, source, controller, memory, via, applied }],
    });
    return [event];
  },
  cancel: () => [],
  regenerated: (_, event, scope) => {
    scope.game.log({
      kind: 'regenerated',
      objects: [event.subject],
      text: `${scope.game.nameOf(event.subject)} regenerates.`,
      rules: [RULES.regenerate],
    });
    perform(sequence(doTo('heal', SUBJECT), doTo('tap', SUBJECT), doTo('removeFromCombat', SUBJECT)), scope);
    return [];
  },
  setAmount: ({ amount }, event, scope) => withAmount(asEffect(event), amountOf(amount, scope)),
  produce: ({ mana }, event) => [
    { ...event, amount: mana.length, mana: { ...event.mana, options: [mana], isOneChoice: true } },
  ],
  floor: ({ life }, event, { game }) => withAmount(event, lifeOf(event.subject.id, game) - life),
  prevent: ({ amount }, event, scope) =>
    prevent(amount === undefined ? Number.POSITIVE_INFINITY : amountOf(amount, scope), event, scope),
  absorb: (revision, event, scope) => {
    const { left, redirect } = revision;
    const rest = redirect ? redirectSome(left, redirect, event, scope) : prevent(left, event, scope);
    const remaining = left - (scope.memory.numbers[redirect ? 'amount' : PREVENTED.name] ?? 0);
    const shield = scope.game.state.lasting.find(({ timestamp }) => timestamp === scope.lasting);
    if (shield?.ability.kind === 'replacement') {
      updateLasting(
        scope.game,
        shield.timestamp,
        remaining > 0 ? { ability: { ...shield.ability, revision: { ...revision, left: remaining } } } : { uses: 0 },
      );
    }
    scope.game.log({
      kind: 'prevented',
      source: scope.source,
      text: `The shield has ${remaining} left.`,
      rules: [RULES.preventionShield],
    });
    if (revision.afterwards) revise({ kind: 'afterwards', action: revision.afterwards }, event, scope);
    return rest;
  },
  redirect: ({ to }, event, scope) => redirectSome(Number.POSITIVE_INFINITY, to, event, scope),
  divert: ({ to, position, counters }, event, scope) => {
    const exileCounters = counters && { [counters.counter]: amountOf(counters.amount, scope) };
    return [
      {
        ...event,
        to,
        entry: {
          position,
          exileCounters,
          exiledBy: scope.source,
          controller: scope.game.object(event.subject.id).owner ?? undefined,
        },
      },
    ];
  },
  enterTapped: (_, event) => [withEntry(event, { tapped: true })],
  enterAttacking: (_, event) => [withEntry(event, { attacking: true })],
  enterMarked: ({ mark }, event) => [withEntry(event, { marks: [...(event.entry?.marks ?? []), mark] })],
  enterUntapped: (_, event) => [withEntry(event, { tapped: false })],
  tokens: ({ amount, of, plus }, event, scope) => [
    ...(plus ? [event] : []),
    ...of.flatMap((token) =>
      withAmount(
        withEntry({ ...asEffect(event), token: tokenCard(token, scope) }, { face: 0 }),
        amountOf(amount, scope),
      ),
    ),
  ],
  enterTransformed: (_, event, { game }) => [
    game.object(event.subject.id).card.layout === 'transform' ? withEntry(event, { face: 1 }) : event,
  ],
  enterUnder: ({ to }, event, scope) => [withEntry(event, { controller: playersOf(to, scope)[0] })],
  enterWith: ({ counter, amount }, event, scope) => {
    const count = amountOf(amount, scope);
    if ((scope.memory.numbers[COUNTERS_AT_FIRST.name] ?? count) !== count)
      doubtText(
        scope,
        'The number of counters has changed since the effect began, and which one holds is not worked out.',
      );
    return [withEntry(event, { counters: addedCounts(event.entry?.counters, { [counter]: count }) })];
  },
  enterNaming: ({ naming }, event, scope) => [
    withEntry(event, { chosen: [...(event.entry?.chosen ?? []), askNaming(naming, scope, event.entry?.chosen)] }),
  ],
  enterBeing: ({ changes }, event, scope) => {
    // What it becomes as it enters can be copied, if that gives it a size (613.2a).
    if (mentions(changes, 'setSize') && isSame(scope.source, event.subject)) {
      const { copiable } = asItWouldBe(event, scope.game).traits;
      return [withEntry(event, { copying: withExceptions(copiable, changes, scope) })];
    }
    const being = { label: scope.game.nameOf(scope.source), changes: changes.flatMap((change) => fix(change, scope)) };
    return [withEntry(event, { being: [...(event.entry?.being ?? []), being] })];
  },
  enterAs: ({ copy }, event, scope) => {
    const copying = copiedFace(copy, scope, asItWouldBe(event, scope.game).traits.copiable);
    if (!copying) return [event];
    const extras = copy.except.flatMap((one) =>
      one.kind === 'extraCounters' && (!one.ifType || copying.types.includes(one.ifType))
        ? [{ [one.counter]: amountOf(one.amount, scope) }]
        : [],
    );
    return [withEntry(event, { copying, copyCounters: addedCounts(...extras) })];
  },
  offer: ({ cost, so, otherwise, by = YOU, isForced }, event, scope) => {
    const [player = scope.controller] = playersOf(by, scope);
    const say = naming(scope);
    const isOpen = cost ? canCarryOut(cost, scope) : so !== undefined && isPossible(so, event, scope.game);
    const words = cost ? say.action(cost) : so ? say.revision(so) : '';
    const isTaken = isOpen && (isForced || askMay(scope, player, words));
    const before = counterEffects(scope.game);
    if (isTaken && cost) payCost(cost, scope);
    if (mentions(so, 'enterWith') && counterEffects(scope.game) < before)
      doubtText(scope, 'Whether what it gives up as it enters still changes its counters is not worked out.');
    return revise(isTaken ? so : otherwise, event, scope);
  },
  oneOf: ({ of: all }, event, scope) => {
    const { game, controller: by, source } = scope;
    const of = all.filter((revision) => isPossible(revision, event, game));
    const options = of.map((revision) => ({
      value: String(all.indexOf(revision) + 1),
      label: game.rules.say.revision(revision),
    }));
    const [index = 0] = ask(game, {
      kind: 'mode',
      by,
      source,
      text: `What does ${by} choose for ${game.nameOf(source)}?`,
      options,
    });
    return revise(of[index], event, scope);
  },
};
