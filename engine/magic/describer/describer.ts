import { Describer, type Wording } from '../../core/describer/describer';
import { memoised } from '../../core/memoised';
import type { Face } from '../language/card';
import type { Ability, Magic } from '../language/dialect';
import { KEYWORDS } from '../language/keywords';
import { nodesOf } from '../language/searches';
import { makeMana } from '../mana';
import { abilityWords, termWords } from './abilities';
import { ACTION_WORDS } from './actions';
import { AMOUNT_WORDS } from './amounts';
import { CHANGE_WORDS, keywordWords } from './changes';
import { CONDITION_WORDS } from './conditions';
import type { Say, Words } from './english';
import { FILTER_WORDS } from './filters';
import { DURATION_WORDS } from './instructions';
import { labelled, nounOf, type Setting } from './labels';
import { occurrenceWords, patternWords } from './patterns';
import { PLAIN_SETTING, REF_WORDS } from './refs';
import { REVISION_WORDS } from './revisions';
import { RULE_WORDS } from './rules';

const keywordNames = Object.values(KEYWORDS).flatMap((shape) => Object.keys(shape));

const WORDING: Wording<Magic> = {
  refs: REF_WORDS,
  filters: FILTER_WORDS,
  amounts: AMOUNT_WORDS,
  conditions: CONDITION_WORDS,
  actions: ACTION_WORDS,
  durations: DURATION_WORDS,
  revisions: REVISION_WORDS,
  rules: RULE_WORDS,
  changes: CHANGE_WORDS,
  occurrences: { event: occurrenceWords },
  costs: {
    ...ACTION_WORDS,
    pay: (cost, say) =>
      cost.amount === undefined && !cost.costOf && !cost.isWaterbend ? makeMana(cost.mana) : say.action(cost),
  },
  keywords: Object.fromEntries(keywordNames.map((name) => [name, keywordWords])) as Record<
    string,
    typeof keywordWords
  > as Words<'keywords'>,
  pattern: patternWords,
  stat: (stat) => stat,
  terms: termWords,
};

/** Knows what the card calls itself, and words each name in an ability by what it stands for. */
class MagicDescriber extends Describer<Magic> {
  constructor(private readonly setting: Setting) {
    super(WORDING);
  }

  /** The working words an ability again for each object and layer that it touches. */
  private readonly worded = memoised((ability: Ability) => this.word(ability));

  override ability(ability: Ability): string {
    return this.worded(ability);
  }

  private word(ability: Ability): string {
    const [zone] = ability.zones ?? [];
    const isOwnSpell = ability.kind === 'spell' || zone === 'stack';
    const self = isOwnSpell
      ? 'this spell'
      : zone && ability.zones?.join() !== 'battlefield'
        ? 'this card'
        : this.setting.self;
    return abilityWords(labelled(ability, { ...this.setting, self }), this);
  }
}

export const SAY: Say = new MagicDescriber(PLAIN_SETTING);

/** For one face's own text, where its type line says what "this" is and what it can be attached to. */
export function sayFor({ types, subtypes, abilities }: Face): Say {
  const [enchanted] = nodesOf(abilities, 'enchant').flatMap(({ bearer }) => bearer ?? []);
  const bearer = subtypes.includes('Equipment')
    ? 'the equipped creature'
    : enchanted
      ? `the enchanted ${nounOf(enchanted)}`
      : PLAIN_SETTING.bearer;
  const self =
    subtypes.find((word) => ['Aura', 'Equipment', 'Saga', 'Vehicle'].includes(word)) ?? types.at(-1)?.toLowerCase();
  return new MagicDescriber({ self: `this ${self ?? 'permanent'}`, bearer });
}
