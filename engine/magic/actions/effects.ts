import { listOf } from '../../core/describer/english';
import { AFFECTED, THIS_TURN } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import { amountOf, locate, playersOf, resolve } from '../../core/play/evaluate';
import { addLasting } from '../../core/play/lasting';
import { bind, remember } from '../../core/play/scope';
import { BLANK_MEMORY, handleOf, isPlayer, type Memory } from '../../core/play/state';
import { lastKnown, subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { continuous, replace } from '../language/abilities';
import type { Change } from '../language/changes';
import type { Ability, Duration, Filter, Ref } from '../language/dialect';
import { destroyed } from '../language/patterns';
import { all, both, bound, COUNTERS_AT_FIRST, DELAYED_AT, DONE, each, is, usesName } from '../language/phrases';
import { givenBy, mentions } from '../language/searches';
import { layerOf } from '../layers/aspects';
import { staticEffects } from '../layers/effects';
import { fix, withChosenWords } from '../layers/fixing';
import { changesBetween, LAYER_RULES } from '../layers/working';
import { noticeControl } from '../play/control';
import { askWord, wordsOfKind } from '../play/naming';
import { isPermanent, present } from '../play/selection';
import type { Scope, Subject } from '../play/state';
import type { ActionsOf } from './table';

const LOCKED = bound('these');

/** An ability that an object can't have is never given, even once the prohibition ends (113.11). */
function withoutBarred(change: Change, { traits }: Subject): Change {
  if (change.kind !== 'grant' || traits.barred.length === 0) return change;
  return {
    ...change,
    abilities: change.abilities.filter((one) => one.kind !== 'keyword' || !traits.barred.includes(one.keyword.kind)),
  };
}

/** Starts a continuous effect, with its objects and its numbers fixed (611.2c, 611.2d). */
function begin(
  subjects: readonly Subject[],
  changesFor: (subject: Subject) => readonly Change[],
  duration: Duration,
  scope: Scope,
): boolean {
  const { game, source } = scope;
  const groups = new Map<string, { changes: readonly Change[]; members: Subject[] }>();
  for (const subject of subjects) {
    const changes = changesFor(subject).map((change) => withoutBarred(change, subject));
    const key = JSON.stringify(changes);
    groups.set(key, { changes, members: [...(groups.get(key)?.members ?? []), subject] });
  }
  const begun = [...groups.values()].filter(({ changes, members }) => {
    const memory = bind(
      duration.kind === 'asLongAs' ? scope.memory : BLANK_MEMORY,
      'these',
      members.map(({ object }) => object),
    );
    return addLasting({ ...scope, memory }, continuous(LOCKED, ...changes), duration);
  });
  if (begun.length < groups.size)
    game.log({
      kind: 'stopped',
      source,
      text: `The effect of ${game.nameOf(source)} is over before it begins.`,
      rules: [RULES.asLongAs],
    });
  for (const { changes, members } of begun) for (const member of members) logChange(member, changes, duration, scope);
  noticeControl(game);
  return begun.length > 0;
}

function logChange(
  { object, traits }: Subject,
  changes: readonly Change[],
  duration: Duration,
  { game, source }: Scope,
): void {
  const { say } = game.rules;
  const differences = changesBetween(traits, subjectOf(game.view, game.object(object.id)).traits, game);
  const shown = (side: 'before' | 'after'): string => differences.map((one) => `${one.trait} ${one[side]}`).join('; ');
  const text = `${game.nameOf(source)} makes ${traits.name || 'a face-down creature'} ${listOf(changes.map((change) => say.change(change)))} ${say.duration(duration)}`;
  const rules = [RULES.lockedIn, ...changes.flatMap((change) => LAYER_RULES[layerOf(change)])];
  game.log({
    kind: 'effect',
    source,
    objects: [object],
    text: `${text.trim()}.`,
    rules,
    ...(differences.length > 0 && { before: shown('before'), after: shown('after') }),
  });
}

/** "Its controller may play that card" is leave for whoever that is now (608.2h). */
function withPlayer(ability: Ability, scope: Scope): Ability {
  if (ability.kind !== 'rule' || ability.rule.kind !== 'allow' || ability.rule.by?.kind !== 'controllerOf')
    return ability;
  const by = both(...playersOf(ability.rule.by, scope).map((name): Ref => ({ kind: 'player', name })));
  return { ...ability, rule: { ...ability.rule, by } };
}

/** The numbers that a lasting effect must know from when it began. */
function withNumbers(ability: Ability, scope: Scope): Memory {
  const { game, memory } = scope;
  if (mentions(ability, 'transform')) return remember(memory, DELAYED_AT.name, game.state.clock + 1);
  const revision = ability.kind === 'replacement' ? ability.revision : undefined;
  return revision?.kind === 'enterWith' && mentions(revision.amount, 'count', 'countersOn')
    ? remember(memory, COUNTERS_AT_FIRST.name, amountOf(revision.amount, scope))
    : memory;
}

/** Choices are made as the effect begins, and from then on it speaks of the objects where this resolution has put them. */
function settled(ability: Ability, scope: Scope): { ability: Ability; scope: Scope } {
  if (ability.kind === 'triggered') return { ability, scope };
  const { on } = ability.kind === 'replacement' ? ability : { on: [] };
  // "A source of your choice" is chosen now, and its description is checked again when it deals damage (609.7b).
  const patterns = on.map((pattern) => {
    if (pattern.agent?.kind !== 'chosen') return pattern;
    const { among, as } = pattern.agent;
    resolve(
      {
        ...pattern.agent,
        among: { kind: 'those', of: { kind: 'sources' }, filter: among.kind === 'each' ? among.filter : all() },
      },
      scope,
    );
    return { ...pattern, agent: each(is(bound(as)), ...(among.kind === 'each' ? [among.filter] : [])) };
  });
  const named = withChosenWords(
    ability.kind === 'replacement' ? { ...ability, on: patterns } : withPlayer(ability, scope),
    scope,
  );
  // "With the same name as that creature" speaks of it as it last was (608.2h).
  const compared: [string, readonly Handle[]][] = [];
  const fixed = rewrite(named, (node) => {
    const filter = node as Filter;
    if (filter.kind !== 'shares' || filter.with.kind !== 'bound') return node;
    const name = `${filter.with.name} as it was`;
    compared.push([name, resolve(filter.with, scope)]);
    return { ...filter, with: bound(name) };
  });
  const now = (handle: Handle): Handle =>
    isPlayer(handle) ? handle : handleOf(locate(handle, scope)?.object ?? handle);
  const names = Object.entries(scope.memory.bound).map(([name, handles]) => [
    name,
    name.startsWith(DONE.name) && ability.kind === 'replacement' && mentions(ability.revision, 'enterWith')
      ? handles
      : handles.map(now),
  ]);
  return {
    ability: fixed,
    scope: {
      ...scope,
      source: now(scope.source),
      memory: { ...scope.memory, bound: Object.fromEntries([...names, ...compared]) },
    },
  };
}

export const EFFECT_ACTIONS: ActionsOf<
  'apply' | 'lasting' | 'continueEffects' | 'changeText' | 'exchangeControl' | 'regenerate' | 'shield'
> = {
  apply: ({ to, changes: said, duration }, scope) => {
    const changes = givenBy(said, scope.via ?? scope.source);
    const subjects = present(to, scope);
    const isAboutEach = (change: Change): boolean => change.kind === 'copy' || usesName(change, AFFECTED.name);
    const common = changes.map((change) => (isAboutEach(change) ? undefined : fix(change, scope)));
    const fixedFor = ({ object, traits }: Subject): Change[] =>
      changes.flatMap(
        (change, index) =>
          common[index] ??
          fix(change, { ...scope, memory: bind(scope.memory, AFFECTED.name, [object]) }, traits.copiable),
      );
    return begin(subjects, fixedFor, duration, scope);
  },
  lasting: ({ ability, duration, uses }, scope) => {
    const fixed = settled(ability, scope);
    return addLasting({ ...fixed.scope, memory: withNumbers(ability, fixed.scope) }, fixed.ability, duration, uses);
  },
  continueEffects: (_, { game, source, controller }) => {
    const subject = lastKnown(game.view, source);
    // It is the same effect, so it keeps its timestamp.
    const continuing = (subject ? staticEffects(subject.object, subject.traits) : []).map(
      ({ ability, timestamp, memory }) => ({ ability, timestamp, memory, source, controller, duration: THIS_TURN }),
    );
    game.update({ lasting: [...game.state.lasting, ...continuing] });
    return continuing.length > 0;
  },
  changeText: ({ what, words, except, duration }, scope) => {
    const subjects = present(what, scope);
    if (subjects.length === 0) return false;
    const from = askWord(
      scope,
      words.flatMap((kind) => wordsOfKind(kind, scope)),
      `${words.join(' or ')} to replace`,
    );
    const alike = words.map((kind) => wordsOfKind(kind, scope)).find((set) => set.includes(from)) ?? [];
    const to = askWord(
      scope,
      alike.filter((word) => word !== from && word !== except),
      'word to put in its place',
    );
    return begin(subjects, () => [{ kind: 'replaceWord', from, to }], duration, scope);
  },
  exchangeControl: (action, scope) => {
    const [a, b] = [...present(action.what, scope), ...present(action.with, scope)].filter(isPermanent);
    if (!a || !b || a.traits.controller === b.traits.controller) return false;
    const toOther = (subject: Subject): Change[] => [
      { kind: 'control', to: { kind: 'player', name: (subject === a ? b : a).traits.controller ?? '' } },
    ];
    return begin([a, b], toOther, { kind: 'forever' }, scope);
  },
  regenerate: ({ what }, scope) =>
    present(what, scope)
      .filter(isPermanent)
      .map(({ object }) =>
        addLasting(
          { ...scope, memory: bind(BLANK_MEMORY, 'these', [object]) },
          replace(destroyed(LOCKED), { kind: 'regenerated' }),
          THIS_TURN,
          1,
        ),
      )
      .includes(true),
  shield: ({ what, amount, pattern, redirect, afterwards }, scope) => {
    const left = amountOf(amount, scope);
    const { ability, scope: fixed } = settled(
      replace(
        { ...pattern, subject: LOCKED },
        { kind: 'absorb', left, ...(redirect && { redirect }), ...(afterwards && { afterwards }) },
      ),
      scope,
    );
    // "You and/or permanents you control" share one shield that redirects.
    if (redirect)
      return (
        left > 0 &&
        addLasting(
          fixed,
          {
            ...ability,
            ...(ability.kind === 'replacement' && { on: ability.on.map((one) => ({ ...one, subject: what })) }),
          },
          THIS_TURN,
        )
      );
    return (
      left > 0 &&
      resolve(what, scope)
        .map((handle) => addLasting({ ...fixed, memory: bind(fixed.memory, 'these', [handle]) }, ability, THIS_TURN))
        .includes(true)
    );
  },
};
