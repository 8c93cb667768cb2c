import { type ReadCard, readingOf } from '../../core/cards/source';
import type { SentenceReading } from '../../core/result';
import { sayFor } from '../describer/describer';
import type { Card, Face } from '../language/card';
import type { Magic } from '../language/dialect';
import type { MagicPrinted, MagicPrintedFace } from '../printed';
import { printedValues } from '../typed';
import { readText } from './text/face';

/** Reads a whole card: each of its faces, and how they belong together. */

function readFace(printed: MagicPrintedFace): { face: Face; sentences: SentenceReading[] } {
  const values = printedValues(printed);
  const reads = readText(printed, values);
  const face = { ...values, abilities: reads.flatMap(({ abilities }) => abilities) };
  const say = sayFor(face);
  return { face, sentences: reads.map(({ text, abilities, shown }) => readingOf(text, shown ?? abilities, say)) };
}

const LAYOUTS: Readonly<Record<string, Card['layout']>> = {
  transform: 'transform',
  modal_dfc: 'modal',
  split: 'split',
  aftermath: 'split',
  adventure: 'adventure',
  flip: 'flip',
};

export function readCard({ name, layout, faces: [first, ...others] }: MagicPrinted): ReadCard<Magic> {
  const [front, backs] = [readFace(first), others.map(readFace)];
  const card: Card = {
    name,
    layout: backs.length > 0 ? (LAYOUTS[layout] ?? (layout === 'saga' ? 'transform' : 'normal')) : 'normal',
    faces: [
      layout === 'prepare' ? { ...front.face, prepareSpell: backs[0]?.face } : front.face,
      // A flipped card keeps its cost and its colors (710.1c).
      ...backs.map(({ face }) =>
        layout === 'flip' ? { ...face, manaCost: front.face.manaCost, colors: front.face.colors } : face,
      ),
    ],
  };
  return { card, sentences: [front, ...backs].flatMap(({ sentences }) => sentences) };
}
