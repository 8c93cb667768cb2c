import { notingSpared } from '../core/play/near-misses';
import type { Ruleset } from '../core/play/ruleset';
import { timesTriggered } from './actions/abilities';
import { ACTIONS } from './actions/table';
import { RULES } from './citations';
import { say } from './describer/describer';
import { functioning } from './keywords/meaning';
import type { Riftbound } from './language/dialect';
import { typesIn } from './language/inspection';
import { mentions } from './language/searches';
import { derive, explain } from './layers/evaluation';
import { commit } from './play/commit';
import { AMOUNTS, CONDITIONS } from './play/conditions';
import { FILTERS, statOf } from './play/filters';
import { foretell } from './play/foretelling';
import { abilityRules, looksBack } from './play/grounds';
import { MISSED_TRIGGERS } from './play/missed';
import { objection } from './play/objections';
import { OCCURRENCES } from './play/occurrences';
import { withPrices } from './play/quote';
import { REFS } from './play/references';
import { nextReplacement } from './play/replacement';
import { extraReplacements, REVISIONS } from './play/revisions';
import type { Subject } from './play/state';
import { targetsTogether, untargetable } from './play/targeting';

function distinctions({ object: { status }, traits: { might, tags, keywords, abilities } }: Subject): unknown {
  const { at, exhausted, stunned, buffs, empowered, combat, named } = status;
  return [might, tags, keywords, abilities.length, at, exhausted, stunned, buffs, empowered, combat, named];
}

export const rules: Ruleset<Riftbound> = {
  inPlay: 'board',
  deck: 'deck',
  piles: ['trash', 'banishment'],
  // A location is entered with all of its units, as a combat there takes for granted.
  isEnteredInFull: (ref) =>
    mentions(ref, 'at', 'bound', 'attachedTo', 'banishedWith') || typesIn(ref).includes('Battlefield'),
  cite: {
    cant: RULES.cantBeatsCan,
    only: RULES.only,
    impossible: RULES.asMuchAsYouCan,
    replacement: RULES.replacement,
    triggered: RULES.triggered,
    targets: RULES.targetRestrictions,
    modes: RULES.modes,
    triggerCondition: RULES.triggerCondition,
    choices: RULES.targetRestrictions,
  },
  say,
  refs: REFS,
  filters: FILTERS,
  amounts: AMOUNTS,
  conditions: CONDITIONS,
  actions: notingSpared<Riftbound>(ACTIONS),
  occurrences: OCCURRENCES,
  revisions: REVISIONS,
  derive,
  explain: (game) => withPrices(explain(game), game),
  stat: statOf,
  distinctions,
  functioning,
  citeFor: abilityRules,
  objection,
  untargetable,
  targetsTogether,
  extraReplacements,
  nextReplacement,
  commit,
  ...MISSED_TRIGGERS,
  foretell,
  isAbout: (what, { kind }) => what.kind === kind,
  looksBack,
  timesTriggered,
};
