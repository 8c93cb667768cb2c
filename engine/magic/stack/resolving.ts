import { canonical } from '../../core/language/tree';
import { doubtWithin } from '../../core/play/doubts';
import { holds, perform } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { remember, scopeOf } from '../../core/play/scope';
import { handleKey, handleOf, turnOrder } from '../../core/play/state';
import { recheckTargets } from '../../core/play/targets';
import { current } from '../../core/play/view';
import { countResolved } from '../../core/timing/context';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import { hasAdventure } from '../language/card';
import { grant } from '../language/changes';
import type { Zone } from '../language/phrases';
import { RESOLUTIONS, targeted, usesName } from '../language/phrases';
import { ascend } from '../play/designations';
import { type MagicEvent, moving } from '../play/events';
import { happen } from '../play/happening';
import { mutate } from '../play/merging';
import { present } from '../play/selection';
import type { Game, Item, Scope, Status, Subject } from '../play/state';
import { PERMANENT_TYPES } from '../types';
import { effectOf, isChanged } from './casting';
import { dismiss, inModes } from './items';

/** Resolves the top of the stack (608). */
export function resolveTop(game: Game): void {
  const item = game.state.stack.at(-1);
  if (!item) return;
  countResolved(game);
  const spell = item.kind === 'card' ? current(game.view, item.source) : undefined;
  const scope = scopeOf(game, { ...item, controller: spell?.traits.controller ?? item.controller });
  if (spell) resolveSpell(spell, scope);
  else resolveAbility(item, scope);
  game.update({ priority: turnOrder(game.state)[0] ?? null, passes: 0 });
}

function say(scope: Scope, kind: string, text: string, ...rules: readonly (typeof RULES.resolving)[]): void {
  scope.game.log({ kind, source: scope.via ?? scope.source, text, rules });
}

/** Says whether any target is still legal, or there never was one (608.2b). */
function hasTargetsLeft(effect: Item['effect'], scope: Scope): boolean {
  const { chosen, legal } = recheckTargets(effect, scope, RULES.illegalTargets);
  return chosen === 0 || legal > 0;
}

function countResolution(effect: Item['effect'], scope: Scope): void {
  const { game, source } = scope;
  const key = `${handleKey(source)}/${canonical(effect)}`;
  const times = (game.state.used[key] ?? 0) + 1;
  game.assume('Nothing happened earlier this turn beyond what was entered.');
  game.update({ used: { ...game.state.used, [key]: times } });
  scope.memory = remember(scope.memory, RESOLUTIONS.name, times);
}

/** What waits for a discarded card finds it where madness has left it (400.7k). */
function shareFollowed({ game, source }: Scope): void {
  const card = game.object(source.id);
  if (card.zone !== 'graveyard') return;
  const following = (item: Item): Item =>
    item.memory.followed.some(({ id }) => id === card.id)
      ? { ...item, memory: { ...item.memory, followed: [...item.memory.followed, handleOf(card)] } }
      : item;
  game.update({ stack: game.state.stack.map(following) });
}

function resolveAbility({ effect, details: { ability, handle } }: Item, scope: Scope): void {
  const { game } = scope;
  const name = `The ability of ${game.nameOf(scope.via ?? scope.source)}`;
  const condition = ability?.kind === 'triggered' ? ability.if : undefined;
  if (condition && !holds(condition, scope)) {
    say(
      scope,
      'removed',
      `${name} does nothing, since it is no longer true that ${naming(scope).condition(condition)}.`,
      RULES.interveningIf,
    );
  } else if (hasTargetsLeft(effect, scope)) {
    say(
      scope,
      'resolved',
      `${name} resolves.`,
      RULES.stackOrder,
      RULES.resolving,
      ...(condition ? [RULES.interveningIf] : []),
    );
    if (usesName(effect, RESOLUTIONS.name)) countResolution(effect, scope);
    perform(effect, scope);
    if (ability?.terms?.keyword === 'madness') shareFollowed(scope);
  } else {
    say(scope, 'fizzled', `${name} has no legal target left, so it does nothing.`, RULES.illegalTargets);
  }
  dismiss(game, handle);
}

type Destination = Pick<MagicEvent, 'entry' | 'cause'> & { readonly to: Zone };

const SPENT: Destination = { to: 'graveyard' };
const ADVENTURE: Destination = {
  to: 'exile',
  entry: { marks: ['on an adventure'] },
  cause: { text: 'as an Adventure', rules: [RULES.adventure] },
};
const OMEN: Destination = {
  to: 'library',
  entry: { position: 'shuffled' },
  cause: { text: 'shuffled in as an Omen', rules: [RULES.omen] },
};

/** A keyword that the spell was given, and whose cost was paid, stays with the permanent (400.7b). */
function givenAsCast({ object, traits }: Subject): Status['being'] {
  const kept = traits.abilities.flatMap(({ ability, granted }) =>
    granted !== undefined && ability.kind === 'keyword' && object.status.casting?.paid[ability.keyword.kind]
      ? ability
      : [],
  );
  return kept.length > 0 ? [{ label: 'How it was cast', changes: [grant(...kept)] }] : undefined;
}

function resolveSpell(spell: Subject, scope: Scope): void {
  const { game, controller } = scope;
  const { object, traits } = spell;
  const name = game.nameOf(object);
  const effect = effectOf(spell, scope);
  doubtWithin(scope, inModes(effect, scope.memory.modes));
  const isOnTarget = hasTargetsLeft(effect, scope);
  const isPermanent = traits.types.some((type) => PERMANENT_TYPES.includes(type));
  const isMutating = isChanged(object, 'mutates');
  const resolves = isOnTarget || isMutating || object.status.bestowed === true;
  if (!resolves)
    say(scope, 'fizzled', `${name} has no legal target left, so it does not resolve.`, RULES.illegalTargets);
  else
    say(scope, 'resolved', `${name} resolves.`, RULES.stackOrder, isPermanent ? RULES.permanentSpell : RULES.resolving);

  const [host] = isMutating && isOnTarget ? present(targeted(), scope) : [];
  if (host) mutate(spell, host, scope);
  else if (resolves && isPermanent) {
    const { face, faceDown, casting, bestowed, copying } = object.status;
    const attachedTo = scope.memory.bound['target 1']?.[0]?.id;
    const entry = {
      controller: object.controller ?? controller,
      face,
      faceDown,
      casting,
      copying,
      bestowed: bestowed && isOnTarget,
      attachedTo,
      being: givenAsCast(spell),
    };
    happen(scope, [{ ...moving(object, 'battlefield', scope, 'resolve', entry), agent: undefined }]);
  } else if (resolves) {
    if (has(traits, 'ascend')) ascend(game, controller);
    perform(effect, scope);
  }
  if (!current(game.view, object)) return;
  const isInset = resolves && object.card.layout === 'adventure' && object.status.face === 1;
  const { to, entry, cause } = isInset ? (hasAdventure(object.card) ? ADVENTURE : OMEN) : SPENT;
  const leaving = moving(object, to, scope, resolves ? 'resolve' : undefined, entry);
  happen(scope, [{ ...leaving, cause, agent: undefined, byEffect: false }]);
  if (isInset && game.object(object.id).zone === 'exile') game.updateStatus(object.id, { adventurer: controller });
}
