import type { CardSource } from '../../core/cards/source';
import { asSentence } from '../../core/describer/english';
import { SAY } from '../describer/describer';
import { readCard } from '../grammar/card';
import { normalised } from '../grammar/wording';
import type { Magic } from '../language/dialect';
import { withFace, withLandAbilities } from '../layers/traits';
import type { MagicPrintedFace } from '../printed';
import { activatedAbilities } from '../stack/activating';
import { parseTypeLine } from '../typed';
import { BUILT_INS } from './built-ins';

/** What is printed on a face, outside its text, that the engine does not work out. */
function gapsOf({ typeLine, power, toughness, loyalty }: MagicPrintedFace): string[] {
  const { types, subtypes } = parseTypeLine(typeLine);
  const isOddType = types.length === 0 || (types.includes('Battle') && !subtypes.includes('Siege'));
  const oddSizes = [power, toughness, loyalty].filter((size) => size !== null && !/^[\d*+-]+$/.test(size));
  return [
    ...(isOddType ? [`Cards of the type "${typeLine}" are not worked out.`] : []),
    ...oddSizes.map((size) => `A printed size of ${size} is not worked out.`),
  ];
}

export const CARD_SOURCE: CardSource<Magic> = {
  builtIns: BUILT_INS,
  read: readCard,
  wording: ({ faces }) => faces.map((face) => normalised(face.text, face)).join('\n'),
  mapText: ({ faces: [front, ...others], ...rest }, change) => ({
    ...rest,
    faces: [{ ...front, text: change(front.text) }, ...others.map((face) => ({ ...face, text: change(face.text) }))],
  }),
  gaps: ({ faces }) => faces.flatMap(gapsOf),
  abilitiesOf: ({ faces }) => faces.flatMap(({ abilities }) => abilities),
  facts: ({ faces: [face] }) => {
    const traits = withLandAbilities(withFace({ controller: null, barred: [], copiable: face }, face));
    const abilities = activatedAbilities(traits).map(({ ability }) => asSentence(SAY.ability(ability)));
    return { typeLine: [...face.supertypes, ...face.types, ...face.subtypes].join(' '), abilities };
  },
};
