import { groupBy } from '../core/groups';
import type { Held } from '../core/play/active';
import { notingSpared } from '../core/play/near-misses';
import type { Ruleset } from '../core/play/ruleset';
import { teamOf, turnOrder } from '../core/play/state';
import { lastKnown } from '../core/play/view';
import { ACTIONS } from './actions/table';
import { RULES } from './citations';
import { SAY } from './describer/describer';
import { SIEGE } from './keywords/inherent';
import { isKeyword, keywordRule, rulesBehind, spellOut } from './keywords/meaning';
import type { Filter, Magic } from './language/dialect';
import { all, jointly, partsOf } from './language/phrases';
import { nodesOf } from './language/searches';
import { worksIn } from './layers/effects';
import { applyLayers } from './layers/loop';
import { explainLayers } from './layers/working';
import { AMOUNTS } from './play/amounts';
import { commit } from './play/commit';
import { CONDITIONS, occurs } from './play/conditions';
import { outlook } from './play/entering';
import { FILTERS, statOf } from './play/filters';
import { MISSED_TRIGGERS } from './play/missed';
import { foretell } from './play/narration';
import { allowDespiteGuards, objection, untargetable } from './play/protection';
import { REFS } from './play/refs';
import { counterRules, extraReplacements, nextReplacement } from './play/replacing';
import { REVISIONS } from './play/revisions';
import { unmetJointly } from './play/selection';
import type { Subject } from './play/state';
import { isActive } from './play/teams';
import { looksBack, recall, timesTriggered } from './play/triggering';

/** Continuous effects are the layers' business, and activated abilities wait to be used. */
function functioning({ object, traits }: Subject): Held<Magic>[] {
  const intrinsic = traits.subtypes.includes('Siege') ? [{ key: 'siege', ability: SIEGE }] : [];
  if (traits.abilities.length + intrinsic.length === 0) return [];
  return [...traits.abilities, ...intrinsic]
    .flatMap((had) => spellOut(had, traits))
    .filter(
      ({ ability }) =>
        ['rule', 'replacement', 'triggered', 'unread'].includes(ability.kind) && worksIn(ability.zones, object.zone),
    );
}

/** These pick out what is in a combat, is attached to something, or has been spoken of. */
function isParticular(filter: Filter): boolean {
  if (filter.kind === 'status') return ['attacking', 'blocking', 'blocked', 'unblocked'].includes(filter.status);
  return ['is', 'related', 'involved', 'attachedTo'].includes(filter.kind);
}

function distinctions({ object: { status }, traits }: Subject): unknown {
  const { power, toughness, subtypes, colors, abilities } = traits;
  return [power, toughness, subtypes, colors, abilities.length, status.tapped, status.counters, status.chosen];
}

export const RULESET: Ruleset<Magic> = {
  inPlay: 'battlefield',
  deck: 'library',
  piles: ['graveyard', 'exile'],
  isEnteredInFull: (ref) => partsOf(ref.kind === 'each' ? ref.filter : all()).some(isParticular),
  cite: {
    cant: RULES.cantWins,
    only: RULES.cantWins,
    impossible: RULES.impossible,
    replacement: RULES.replacement,
    triggered: RULES.triggering,
    targets: RULES.targeting,
    modes: RULES.modes,
    leaving: RULES.leavingGame,
    triggerCondition: RULES.interveningIf,
    choices: RULES.resolutionChoice,
  },
  say: SAY,
  refs: REFS,
  filters: FILTERS,
  amounts: AMOUNTS,
  conditions: CONDITIONS,
  actions: notingSpared<Magic>(ACTIONS),
  occurrences: { event: occurs },
  revisions: REVISIONS,
  derive: applyLayers,
  explain: explainLayers,
  stat: statOf,
  distinctions,
  functioning,
  objection,
  untargetable,
  allowDespiteGuards,
  targetsTogether: ({ among }, targets, scope) => {
    const unmet = unmetJointly(among, targets, scope);
    const reason = unmet && `The targets of ${scope.game.nameOf(scope.source)} must be ${SAY.quality(jointly(unmet))}.`;
    return reason ? { reason, rules: [RULES.targeting] } : undefined;
  },
  citeFor: (ability) => [
    ...rulesBehind(ability),
    ...counterRules(ability),
    ...nodesOf('if' in ability && ability.if, 'wasCast').flatMap(({ paying = '' }) =>
      isKeyword(paying) ? keywordRule(paying) : [],
    ),
    ...(ability.terms?.state ? [RULES.stateTrigger] : []),
    ...(ability.kind === 'triggered' && ability.on.some(looksBack) ? [RULES.lookingBack] : []),
    ...(ability.kind === 'triggered' && ability.if ? [RULES.interveningIf] : []),
  ],
  outlook,
  extraReplacements,
  nextReplacement,
  commit,
  recall,
  ...MISSED_TRIGGERS,
  foretell,
  isAbout: ({ verb }, { kind }) => verb === kind,
  looksBack,
  timesTriggered,
  sides: (state) => [...groupBy(turnOrder(state), (name) => teamOf(state, name)[0]).values()],
  giversOf: (object, view) => lastKnown(view, object)?.traits.abilities.flatMap(({ giver }) => giver ?? []) ?? [],
  sourceOfAbility: ({ id }, state) => state.objects.get(id)?.status.standsFor?.source,
  deciderFor: (player, state) => (isActive(state, player) ? state.table.progress.controlledBy : undefined),
};
