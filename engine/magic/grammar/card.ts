import { type ReadCard, readingOf } from '../../core/cards/source';
import { withoutReminders } from '../../core/reader/tokens';
import type { SentenceReading } from '../../core/result';
import { printedValues } from '../cards/typed';
import { sayFor } from '../describer/describer';
import type { Card, Face } from '../language/card';
import type { Magic } from '../language/dialect';
import type { MagicPrinted, MagicPrintedFace } from '../printed';
import { A_SPELL, ANYTHING } from './linking/natures';
import type { Paragraph, Read } from './text/paragraph';
import { readPermanent } from './text/permanent';
import { readSpell } from './text/spell';
import { normalised } from './wording';

/** Reads a whole card: its faces, their paragraphs, and the layouts that tie paragraphs together. */

function paragraphsOf(face: MagicPrintedFace): Paragraph[] {
  const lines = withoutReminders(face.text)
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines.reduce<Paragraph[]>((paragraphs, line) => {
    const text = normalised(line, face);
    const last = paragraphs.at(-1);
    if (
      !text.startsWith('•') ||
      !last ||
      !/(—|\.)$/.test(last.text) ||
      !/[Cc]hoose/.test(last.text) ||
      /^As ~ enters/.test(last.text)
    )
      return paragraphs.concat({ text, bullets: [], words: { kind: 'unread', text: line } });
    return paragraphs.with(-1, {
      ...last,
      bullets: [...last.bullets, text.replace(/^•\s*/, '')],
      words: { kind: 'unread', text: `${last.words.text}\n${line}` },
    });
  }, []);
}

/** Each paragraph of a face, with the abilities that it stands for. */
export function readText(printed: MagicPrintedFace): Read[] {
  const values = printedValues(printed);
  const isSpell = values.types.includes('Instant') || values.types.includes('Sorcery');
  const self = isSpell ? A_SPELL : { ...ANYTHING, words: [...values.types, ...values.subtypes], isPermanent: true };
  const setting = { name: printed.name, self, hasX: values.manaCost.includes('X'), isOwn: true };
  const paragraphs = paragraphsOf(printed);
  return isSpell ? readSpell(paragraphs, setting) : readPermanent(paragraphs, values, setting);
}

function readFace(printed: MagicPrintedFace): { face: Face; sentences: SentenceReading[] } {
  const reads = readText(printed);
  const face = { ...printedValues(printed), abilities: reads.flatMap(({ abilities }) => abilities) };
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
    faces: [front.face, ...backs.map(({ face }) => face)],
  };
  return { card, sentences: [front, ...backs].flatMap(({ sentences }) => sentences) };
}
