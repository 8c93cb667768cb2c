import { type ReadCard, readingOf } from '../../core/cards/source';
import { SELF, THAT_MUCH } from '../../core/language/builders';
import { withoutReminders } from '../../core/reader/tokens';
import type { SentenceReading } from '../../core/result';
import { printedValues } from '../cards/typed';
import { SAY } from '../describer/describer';
import { activated, asLongAs, asSorcery, continuous, rule, workingIn } from '../language/abilities';
import { pay } from '../language/actions';
import type { Card, Face } from '../language/card';
import { addTypes, type Change, grant, setSize } from '../language/changes';
import type { Ability, Action, Condition, Magic } from '../language/dialect';
import { on } from '../language/patterns';
import { and, compare, countersOn, plus, sequence, statOf, times, ZONES } from '../language/phrases';
import type { MagicPrinted, MagicPrintedFace } from '../printed';
import { Body, parse } from './body';
import { keywordLine } from './keywords';
import { Linker, unreadable } from './linking';
import {
  attempt,
  costEnd,
  isTriggered,
  type Paragraph,
  readParagraph,
  readStatic,
  type Setting,
  withoutQuotes,
} from './paragraphs';
import { normalised, withoutLabel } from './wording';

/** Reads a whole card: its faces, their paragraphs, and the layouts that tie paragraphs together. */

interface Read {
  readonly text: string;
  abilities: readonly Ability[];
  /** What to show as its reading, where its meaning went into the paragraph before. */
  readonly shown?: readonly Ability[];
}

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

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];
const LORE = countersOn(SELF, 'lore');

/** 714.2b. */
export function chapter(number: number, effect: Action): Ability {
  const isReached = and(compare(LORE, '>=', number), compare(plus(LORE, times(-1, THAT_MUCH)), '<', number));
  return {
    kind: 'triggered',
    on: [on('addCounters', { subject: SELF }, { counter: 'lore', while: isReached })],
    effect,
    terms: { chapter: number },
  };
}

function readChapters(numerals: string, paragraph: Paragraph, setting: Setting): Ability[] {
  const { text, bullets, surroundings } = withoutQuotes(paragraph, setting);
  const effect = attempt(() => {
    const body = new Body(new Linker(surroundings)).add(text, bullets);
    return body.wantsX || Object.keys(body.limit).length > 0 ? unreadable() : body.effect;
  });
  return numerals.split(', ').map((numeral) => chapter(NUMERALS.indexOf(numeral) + 1, effect ?? paragraph.words));
}

/** The paragraphs of an instant or sorcery are one set of instructions, and each can speak of those before it. */
function readSpell(paragraphs: readonly Paragraph[], setting: Setting): Read[] {
  const linker = new Linker({ ...setting, quotes: [] });
  const body = new Body(linker);
  const reads: Read[] = [];
  let hasX = setting.hasX;
  for (const paragraph of paragraphs) {
    const { words } = paragraph;
    const { text, bullets, surroundings } = withoutQuotes(
      { ...paragraph, text: withoutLabel(paragraph.text) },
      setting,
    );
    linker.surroundings = surroundings;
    const isOwnAbility =
      parse(keywordLine, text) !== undefined ||
      costEnd(text) > 0 ||
      (isTriggered(text) && !/^[^,]*(this turn|next)\b/.test(text)) ||
      !/[.—]$/.test(text);
    const standing = isOwnAbility
      ? readParagraph(paragraph, setting)
      : attempt(() => readStatic(text, /^As an additional cost/.test(text) ? linker : new Linker(surroundings), hasX));
    if (standing && (isOwnAbility || standing.every(({ zones }) => zones !== undefined))) {
      hasX ||= /^As an additional cost.*\bX\b/.test(text);
      reads.push({ text: words.text, abilities: standing });
      continue;
    }
    const earlier = [...body.steps];
    const isRead =
      attempt(() =>
        (body.add(text, bullets).wantsX && !hasX) || Object.keys(body.limit).length > 0 ? unreadable() : body.steps,
      ) !== undefined;
    if (!isRead) body.steps.splice(0, body.steps.length, ...earlier, words);
    // Cast from the wrong zone, an unread paragraph could be what allows it.
    const allowing = isRead
      ? []
      : [workingIn(ZONES, rule({ kind: 'unclear', on: [on('cast', { subject: SELF })], words }))];
    const added = body.steps.slice(earlier.length);
    const revised =
      earlier.length > 0 && body.steps[earlier.length - 1] !== earlier.at(-1)
        ? body.steps[earlier.length - 1]
        : undefined;
    const previous = reads.findLast(({ abilities }) => abilities[0]?.kind === 'spell');
    if (revised && previous)
      previous.abilities = previous.abilities.map((one) =>
        one.kind === 'spell' ? { ...one, effect: withLast(one.effect, earlier.at(-1), revised) } : one,
      );
    const own: Ability[] = added.length > 0 ? [{ kind: 'spell', effect: sequence(...added) }] : [];
    reads.push({
      text: words.text,
      abilities: [...own, ...allowing],
      ...(revised && { shown: [{ kind: 'spell', effect: sequence(revised, ...added) }] }),
    });
  }
  return reads;
}

function withLast(effect: Action, old: Action | undefined, revised: Action): Action {
  const steps = effect.kind === 'sequence' ? effect.of : [effect];
  return sequence(...steps.slice(0, -(old?.kind === 'sequence' ? old.of.length : 1)), revised);
}

const within = (test: Condition, ...changes: readonly Change[]): Ability[] => [
  asLongAs(test, continuous(SELF, ...changes)),
];
const LEVEL = statOf('level', SELF);

/** A permanent's paragraphs. A level bar, a class level or a station symbol puts a condition on those under it (711, 716, 721). */
function readPermanent(paragraphs: readonly Paragraph[], face: Omit<Face, 'abilities'>, setting: Setting): Read[] {
  let section: Condition | undefined;
  const lastStation = paragraphs.findLast(({ text }) => /^\d+\+ \|/.test(text));
  const abilitiesOf = (paragraph: Paragraph): Ability[] => {
    const { text } = paragraph;
    const rest = (words: string): Paragraph => ({ ...paragraph, text: words });
    const [, low, high] = /^LEVEL (\d+)(?:-(\d+)|\+)$/.exec(text) ?? [];
    const [, cost, level] = /^((?:\{\w+\})+): Level (\d)$/.exec(text) ?? [];
    const [, power, toughness] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
    const [, numerals, verse] = /^([IV]+(?:, [IV]+)*) — (.+)$/.exec(text) ?? [];
    const [, charge, stationed] = /^(\d+)\+ \| (.+)$/.exec(text) ?? [];
    const [, anchor, anchored] = /^• (\p{Lu}\p{L}+) — (.+)$/u.exec(text) ?? [];
    if (numerals && verse && face.subtypes.includes('Saga'))
      return readChapters(numerals, rest(withoutLabel(verse)), setting);
    if (anchor && anchored)
      return within({ kind: 'chose', word: anchor }, grant(...readParagraph(rest(anchored), setting)));
    if (low) {
      const counters = countersOn(SELF, 'level');
      section = and(compare(counters, '>=', Number(low)), ...(high ? [compare(counters, '<=', Number(high))] : []));
      return within(section, grant());
    }
    if (cost && level) {
      section = compare(LEVEL, '>=', Number(level));
      return [
        asLongAs(
          compare(LEVEL, '=', Number(level) - 1),
          asSorcery(activated([pay(cost)], { kind: 'levelUp', level: Number(level) })),
        ),
      ];
    }
    if (section && power && toughness) return within(section, setSize(Number(power), Number(toughness)));
    if (charge) section = compare(countersOn(SELF, 'charge'), '>=', Number(charge));
    const own = readParagraph(stationed ? rest(stationed) : paragraph, setting);
    const isAnimated = paragraph === lastStation && face.power !== null && !face.types.includes('Creature');
    return section
      ? within(
          section,
          ...(isAnimated ? [addTypes({ types: ['Creature'] }), setSize(face.power ?? 0, face.toughness ?? 0)] : []),
          grant(...own),
        )
      : own;
  };
  return paragraphs.map((paragraph) => ({ text: paragraph.words.text, abilities: abilitiesOf(paragraph) }));
}

/** Each paragraph of a face, with the abilities that it stands for. */
export function readText(printed: MagicPrintedFace): Read[] {
  const values = printedValues(printed);
  const setting = { name: printed.name, hasX: values.manaCost.includes('X'), isOwn: true };
  const isSpell = values.types.includes('Instant') || values.types.includes('Sorcery');
  const paragraphs = paragraphsOf(printed);
  return isSpell ? readSpell(paragraphs, setting) : readPermanent(paragraphs, values, setting);
}

function readFace(printed: MagicPrintedFace): { face: Face; sentences: SentenceReading[] } {
  const reads = readText(printed);
  const sentences = reads.map(({ text, abilities, shown }) => readingOf(text, shown ?? abilities, SAY));
  return { face: { ...printedValues(printed), abilities: reads.flatMap(({ abilities }) => abilities) }, sentences };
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
