import type { Handle, Handlers } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { amountOf, compare, covers, holds, knownOf, resolve } from '../../core/play/evaluate';
import { coreFilters } from '../../core/play/phrases';
import { bind, viewOf } from '../../core/play/scope';
import { isSame } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { keywordValue } from '../keywords/meaning';
import type { Filter, Riftbound } from '../language/dialect';
import type { Stat, StateName } from '../language/phrases';
import { MIGHTY } from '../language/phrases';
import { doubtNamedTag, namedFor } from '../layers/naming';
import { bearsKeyword } from '../layers/traits';
import { hasReaction, itemOf, targetsOfItem } from './chain';
import { thisTurn } from './history';
import { isUnit, locationHandle, unitsAt } from './locations';
import type { GameObject, Scope, Subject, View } from './state';

export function statOf({ object, traits }: Subject, stat: Stat): number {
  if (stat === 'Assault' || stat === 'Shield') return keywordValue(traits, stat);
  if (stat === 'buffs' || stat === 'empowered') return object.status[stat];
  if (stat === 'damage') return object.damage;
  // 143.2.c: Might below zero is read as zero.
  return stat === 'might' ? Math.max(0, traits.might) : traits[stat];
}

function isAlone({ object, traits }: Subject, view: View): boolean {
  const company = unitsAt(view, object.status.at).filter((other) => other.object.id !== object.id);
  return !company.some((other) => other.traits.controller === traits.controller);
}

const STATE_TESTS: Readonly<Record<StateName, (subject: Subject, view: View) => boolean>> = {
  ready: ({ object }) => !object.status.exhausted,
  exhausted: ({ object }) => object.status.exhausted,
  buffed: ({ object }) => object.status.buffs > 0,
  stunned: ({ object }) => object.status.stunned,
  empowered: ({ object }) => object.status.empowered > 0,
  damaged: ({ object }) => object.damage > 0,
  mighty: (subject) => isUnit(subject) && subject.traits.might >= MIGHTY,
  attacking: ({ object }) => object.status.combat === 'attacker',
  defending: ({ object }) => object.status.combat === 'defender',
  'in combat': ({ object }) => object.status.combat !== null,
  'in a showdown': ({ object }, view) => view.state.table.showdown?.at === object.status.at,
  alone: isAlone,
  'one on one': (subject, view) => isAlone(subject, view) && unitsAt(view, subject.object.status.at).length === 2,
  equipped: ({ object }, view) =>
    [...view.state.objects.values()].some(
      (other) => other.attachedTo === object.id && view.traitsOf(other).tags.includes('Equipment'),
    ),
  attached: ({ object }) => object.attachedTo !== null,
  occupied: ({ object }, view) => unitsAt(view, object.id).length > 0,
  uncontrolled: ({ traits }) => traits.controller === null,
  open: ({ object, traits }, view) => traits.controller === null && unitsAt(view, object.id).length === 0,
};

const includes = (words: readonly string[], word: string): boolean =>
  words.some((one) => nameKey(one) === nameKey(word));

/** Whether it is still as the scenario placed it, with no step behind it. */
const wasPlacedSo = ({ id, incarnation }: Handle, { game }: Scope): boolean =>
  incarnation === 1 && game.state.objects.get(id)?.origin === 'placed';

/** A card that was placed in Banishment may be there because of a placed source, unless a step shows what that banished. */
function noteUnlinked({ card }: GameObject, sources: readonly Handle[], scope: Scope): void {
  const { game } = scope;
  const source = sources.find((one) => wasPlacedSo(one, scope));
  if (!source) return;
  const hasBanished = [...game.state.objects.values()].some(({ status }) => status.banishedWith?.id === source.id);
  if (hasBanished) game.assume(`${card.name} was not banished with ${game.object(source.id).card.name}.`);
  else game.doubt(card.name, 'It was already in Banishment, so what banished it is not known. Banish it in a step.');
}

export const FILTERS: Handlers<Filter, [Subject, Scope], boolean> = {
  ...coreFilters<Riftbound>(),
  stat: ({ stat, is, than }, subject, scope) => {
    const bound = amountOf(than, scope);
    return !Number.isNaN(bound) && compare(statOf(subject, stat), is, bound);
  },
  tag: ({ tag }, { object, traits }, scope) => {
    if (traits.tags.includes(tag) || includes(traits.tags, tag)) return true;
    doubtNamedTag(object, [tag], scope);
    return false;
  },
  supertype: ({ supertype }, { traits }) => traits.supertypes.includes(supertype),
  domain: ({ domain }, { traits }) => includes(traits.domains, domain),
  hasKeyword: ({ keyword }, subject, scope) => {
    if (keyword === 'Reaction') return hasReaction(subject, viewOf(scope));
    const { object, traits } = subject;
    // 722.1: inactive text still has its keywords. 811.5.a: a facedown card has none.
    const written =
      object.attachedTo === null ? traits.abilities.map(({ ability }) => ability) : traits.copyable.abilities;
    const has = keywordValue(traits, keyword) > 0 || written.some((ability) => bearsKeyword(ability, keyword));
    return has && object.zone !== 'facedown';
  },
  state: ({ state }, subject, scope) => STATE_TESTS[state](subject, viewOf(scope)),
  at: ({ location }, { object: { status } }, scope) =>
    status.at !== null && covers(location, locationHandle(viewOf(scope).state, status.at), scope),
  sameName: ({ as }, { traits }, scope) => knownOf(as, scope).some((other) => other.traits.name === traits.name),
  asNamed: ({ what }, { traits }, scope) => {
    const named = namedFor(scope);
    return !!named && includes(what === 'tag' ? traits.tags : [traits.name], named);
  },
  chooses: ({ ref }, { object }, scope) => {
    const { state } = viewOf(scope);
    const item = itemOf(state, object);
    // 359.3.e.9.a: a target that has left its zone no longer counts.
    const targets = item
      ? targetsOfItem(item).filter((one) => state.objects.get(one.id)?.incarnation === one.incarnation)
      : [];
    return targets.some((target) => covers(ref, target, scope));
  },
  playedFrom: ({ zone }, { object }) =>
    (object.status.play?.from ?? (object.zone === 'board' ? 'hand' : object.zone)) === zone,
  playedTo: ({ location }, { object: { status } }, scope) => {
    const to = status.play ? status.play.to : status.at;
    return !!to && covers(location, locationHandle(viewOf(scope).state, to), scope);
  },
  banishedWith: ({ ref }, { object }, scope) => {
    const { banishedWith } = object.status;
    const sources = resolve(ref, scope);
    if (object.zone === 'banishment' && wasPlacedSo(object, scope)) noteUnlinked(object, sources, scope);
    return sources.some((one) => banishedWith !== null && isSame(one, banishedWith));
  },
  chosenChampion: (_, { object, traits }, scope) => {
    if (!traits.supertypes.includes('Champion')) return false;
    const legends = subjectsIn(viewOf(scope), 'legend').filter(
      (one) => one.object.owner === object.owner && !one.object.status.addedBy,
    );
    if (legends.length > 0 && !legends.some((one) => one.traits.tags.some((tag) => traits.tags.includes(tag))))
      return false;
    scope.game.assume(`A champion that ${object.owner} takes for their Chosen Champion is that card.`);
    return true;
  },
  conqueredBy: ({ players }, { object }, scope) =>
    thisTurn({ what: { kind: 'score', how: 'conquer' }, player: players }, scope).some(({ at }) => at === object.id),
  where: ({ condition }, { object }, scope) =>
    holds(condition, { ...scope, memory: bind(scope.memory, 'candidate', [object]) }),
  together: () => true,
};
