import type { CardSource } from '../../core/cards/source';
import { asSentence } from '../../core/describer/english';
import { memoised } from '../../core/memoised';
import { say } from '../describer/describer';
import { readCard } from '../grammar/card';
import { normalised } from '../grammar/notation';
import type { Riftbound } from '../language/dialect';
import { BUILT_INS } from './index';

export const cards: CardSource<Riftbound> = {
  builtIns: BUILT_INS,
  read: readCard,
  // Printings write a card's own Power as its domain's symbol, and errata as [C].
  wording: memoised(({ name, text, effectText }) =>
    normalised(`${text}\n${effectText}`, name).replace(/\[[RGBOPY]\]/g, '[C]'),
  ),
  mapText: (printed, change) => ({ ...printed, text: change(printed.text), effectText: change(printed.effectText) }),
  gaps: ({ doubts = [] }) => doubts,
  abilitiesOf: ({ abilities, effectText }) => [...abilities, ...effectText],
  facts: ({ supertypes, types, tags, abilities }) => ({
    typeLine: [...supertypes, ...types, ...tags].join(' '),
    abilities: abilities.flatMap((ability) => (ability.kind === 'activated' ? [asSentence(say.ability(ability))] : [])),
  }),
};
