import type { Ruleset } from '../core/play/ruleset';
import { timesTriggered } from './actions/abilities';
import { ACTIONS } from './actions/table';
import { RULES } from './citations';
import { say } from './describer/describer';
import type { Riftbound } from './language/dialect';
import { derive, explain } from './layers/evaluation';
import { commit } from './play/commit';
import { AMOUNTS, CONDITIONS } from './play/conditions';
import { FILTERS, statOf } from './play/filters';
import { foretell } from './play/foretelling';
import { functioning, keywordRules } from './play/keywords';
import { objection } from './play/objections';
import { OCCURRENCES } from './play/occurrences';
import { REFS } from './play/references';
import { nextReplacement } from './play/replacement';
import { extraReplacements, REVISIONS } from './play/revisions';
import { targetsTogether, untargetable } from './play/targeting';

export const rules: Ruleset<Riftbound> = {
  inPlay: 'board',
  deck: 'deck',
  cite: {
    cant: RULES.cantBeatsCan,
    only: RULES.only,
    impossible: RULES.asMuchAsYouCan,
    replacement: RULES.replacement,
    triggered: RULES.triggered,
    targets: RULES.targetRestrictions,
    modes: RULES.modes,
  },
  say,
  refs: REFS,
  filters: FILTERS,
  amounts: AMOUNTS,
  conditions: CONDITIONS,
  actions: ACTIONS,
  occurrences: OCCURRENCES,
  revisions: REVISIONS,
  derive,
  explain,
  stat: statOf,
  functioning,
  citeFor: keywordRules,
  objection,
  untargetable,
  targetsTogether,
  extraReplacements,
  nextReplacement,
  commit,
  foretell,
  // 383.2.c: only an ability about its own source's leaving is tested before the event.
  looksBack: ({ what, subject }) =>
    what.kind === 'changeZone' && subject?.kind === 'self' && (what.how === 'kill' || what.from === 'board'),
  timesTriggered,
};
