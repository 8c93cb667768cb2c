import { withoutReminders } from '../../../core/reader/tokens';
import type { Face } from '../../language/card';
import { hasX } from '../../mana';
import type { MagicPrintedFace } from '../../printed';
import { A_SPELL, ANYTHING } from '../linking/natures';
import { normalised } from '../wording';
import { RESULTS } from './body';
import type { Paragraph, Read } from './paragraph';
import { readPermanent } from './permanent';
import { readCleaved, readSpell } from './spell';

/** Spree and tiered are each a way to say how many modes are chosen (702.172a, 702.183a). */
const asModal = (line: string): string =>
  line
    .replace(/^Spree$/, 'Choose one or more —')
    .replace(/^Tiered$/, 'Choose one —')
    .replace(/^\+ (?=\{)/, '• ');

/** Lines, with the modes of "choose one" kept under theirs. */
function paragraphsOf(face: MagicPrintedFace): Paragraph[] {
  const lines = withoutReminders(face.text)
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines.reduce<Paragraph[]>((paragraphs, line) => {
    const text = asModal(normalised(line, face));
    const last = paragraphs.at(-1);
    const isResult = RESULTS.test(text) && /[Rr]oll a d\d+/.test(last?.text ?? '');
    const isMode =
      text.startsWith('•') && /[Cc]hoose.*(—|\.)$/.test(last?.text ?? '') && !last?.text.startsWith('As ~ enters');
    if (!last || !(isResult || isMode))
      return paragraphs.concat({ text, bullets: [], words: { kind: 'unread', text: line } });
    return paragraphs.with(-1, {
      ...last,
      bullets: [...last.bullets, text.replace(/^•\s*/, '')],
      words: { kind: 'unread', text: `${last.words.text}\n${line}` },
    });
  }, []);
}

/** Each paragraph of a face, with the abilities that it stands for. */
export function readText(printed: MagicPrintedFace, values: Omit<Face, 'abilities'>): Read[] {
  const isSpell = values.types.includes('Instant') || values.types.includes('Sorcery');
  const self = isSpell ? A_SPELL : { ...ANYTHING, words: [...values.types, ...values.subtypes], isPermanent: true };
  const setting = { name: printed.name, self, hasX: hasX(values.manaCost), isOwn: true };
  const paragraphs = paragraphsOf(printed);
  if (isSpell && /^Cleave /m.test(printed.text)) return readCleaved(paragraphs, setting);
  return isSpell ? readSpell(paragraphs, setting) : readPermanent(paragraphs, values, setting);
}
