import { coreDurationWords } from '../../core/describer/abilities';
import { Describer } from '../../core/describer/describer';
import type { Terms } from '../language/abilities';
import { EVERYWHERE } from '../language/builders';
import type { Ability, Riftbound } from '../language/dialect';
import type { Stat } from '../language/phrases';
import { ACTION_WORDS, COST_WORDS } from './actions';
import { CHANGE_WORDS, KEYWORD_WORDS } from './changes';
import { resourceWords } from './costs';
import { OCCURRENCE_WORDS } from './occurrences';
import { patternWords } from './patterns';
import { AMOUNT_WORDS, CONDITION_WORDS, FILTER_WORDS, REF_WORDS } from './phrases';
import { REVISION_WORDS, RULE_WORDS } from './rules';

export type Say = Describer<Riftbound>;

const STAT_WORDS: Readonly<Record<Stat, string>> = {
  might: 'Might',
  energy: 'Energy cost',
  power: 'Power cost',
  mightBonus: 'Might Bonus',
  damage: 'marked damage',
  buffs: 'number of buffs',
  empowered: 'number of Empowered statuses',
  Assault: 'Assault',
  Shield: 'Shield',
};

function termWords(
  { keyword, dependent = [], timing, only, discount, controller, next, freshModes, outlastsTurn, anyPlayer }: Terms,
  say: Say,
): string[] {
  return [
    ...dependent,
    keyword,
    timing,
    only && `only if ${say.condition(only)}`,
    discount && `it costs ${resourceWords(discount, say)} less`,
    controller && `as ${say.ref(controller)} chooses`,
    next && `that card is the next ${say.noun(next)} that you play`,
    freshModes && 'no mode twice in a turn',
    outlastsTurn && 'it keeps that after this turn',
    anyPlayer && 'each player may use it on their own turn',
  ].flatMap((words) => words || []);
}

class RiftboundDescriber extends Describer<Riftbound> {
  /** That text about playing a card works wherever the card is goes without saying. */
  override ability(ability: Ability): string {
    return super.ability(ability.zones?.length === EVERYWHERE.length ? { ...ability, zones: undefined } : ability);
  }
}

export const say: Say = new RiftboundDescriber({
  refs: REF_WORDS,
  filters: FILTER_WORDS,
  amounts: AMOUNT_WORDS,
  conditions: CONDITION_WORDS,
  actions: ACTION_WORDS,
  durations: {
    ...coreDurationWords<Riftbound>(),
    thisCombat: () => 'this combat',
    untilPhase: ({ phase }) => `until your next ${phase} phase begins`,
    untilAnotherChosen: ({ among }, say) => `until this chooses another ${say.kindOf(among)}`,
  },
  revisions: REVISION_WORDS,
  rules: RULE_WORDS,
  changes: CHANGE_WORDS,
  occurrences: OCCURRENCE_WORDS,
  costs: COST_WORDS,
  keywords: KEYWORD_WORDS,
  stat: (stat) => STAT_WORDS[stat],
  terms: termWords,
  pattern: patternWords,
});
