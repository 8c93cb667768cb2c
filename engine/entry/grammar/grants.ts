import { listOf } from '../../core/describer/english';
import type { Step } from '../draft';
import { abilityList } from './abilities';
import type { Nouns } from './nouns';
import { anyOf, before, map, matching, maybe, type Phrase, sequence } from './phrase';

/** What an object has been given, with no card to show for it: `deathtouch`, `+2/+2`, `+1 might`. */
export interface Grant {
  readonly keywords?: readonly string[];
  readonly boost?: string;
}

export function boost({ draft }: Nouns): Phrase<Grant> {
  const size = map(matching(/^[+-]\d{1,3}\/[+-]\d{1,3}$/), ([boost]) => ({ boost }));
  const might = map(before(matching(/^([+-]\d{1,3})m?$/), maybe('might|m')), ([, digits]) => ({
    boost: `${digits} [M]`,
  }));
  return draft.game === 'magic' ? size : might;
}

export function grant(nouns: Nouns): Phrase<Grant> {
  const keywords = map(abilityList(nouns.draft.game, 'known'), (keywords) => ({ keywords }));
  const both = map(sequence(boost(nouns), maybe('and'), keywords), ([a, , b]) => ({ ...a, ...b }));
  return before(anyOf<Grant>(keywords, boost(nouns), both), maybe('until end of turn|this turn|until eot|eot|ueot'));
}

/** It lasts for the turn, which is as long as a call needs it. */
export function granting(id: string, { keywords = [], boost }: Grant, by: string, isMagic: boolean): Step {
  const named = listOf(keywords.map((one) => (isMagic ? one.toLowerCase() : `[${one}]`)));
  const instruction = isMagic
    ? `Target permanent ${[boost && `gets ${boost}`, named && `gains ${named}`].filter(Boolean).join(' and ')} until end of turn.`
    : `Give a unit ${[boost, named].filter(Boolean).join(' and ')} this turn.`;
  return { instruction, by, targets: [id] };
}
