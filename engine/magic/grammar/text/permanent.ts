import { SELF, THAT_MUCH, YOU } from '../../../core/language/builders';
import { activated, asLongAs, asSorcery, continuous, when } from '../../language/abilities';
import type { Face } from '../../language/card';
import { addTypes, type Change, grant, setSize } from '../../language/changes';
import type { Ability, Action, Condition } from '../../language/dialect';
import { pay, thisTurn } from '../../language/instructions';
import { keyword } from '../../language/keywords';
import { beginning, on } from '../../language/patterns';
import {
  and,
  compare,
  countersOn,
  fitting,
  MAX_SPEED,
  marked,
  plus,
  statOf,
  targeted,
  times,
  untrue,
} from '../../language/phrases';
import { condition } from '../conditions/conditions';
import { Linker } from '../linking/linker';
import { attempt, unreadable } from '../linking/unreadable';
import { Body } from './body';
import { type Paragraph, passageOf, type Read, readParagraph, type Setting } from './paragraph';
import { parse } from './parsing';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];
const LORE = countersOn(SELF, 'lore');

/** 714.2b. */
function chapter(number: number, effect: Action): Ability {
  const isReached = and(compare(LORE, '>=', number), compare(plus(LORE, times(-1, THAT_MUCH)), '<', number));
  return {
    kind: 'triggered',
    on: [on('addCounters', { subject: SELF }, { counter: 'lore', while: isReached })],
    effect,
    terms: { chapter: number },
  };
}

function readChapters(numerals: string, paragraph: Paragraph, setting: Setting): Ability[] {
  const { text, bullets, surroundings } = passageOf(paragraph, setting);
  const effect = attempt(() => {
    const body = new Body(new Linker(surroundings)).add(text, bullets);
    return body.wantsX || Object.keys(body.limit).length > 0 ? unreadable() : body.effect;
  });
  return numerals.split(', ').map((numeral) => chapter(NUMERALS.indexOf(numeral) + 1, effect ?? paragraph.words));
}

const within = (test: Condition, ...changes: readonly Change[]): Ability[] => [
  asLongAs(test, continuous(SELF, ...changes)),
];
/** It works wherever the ability that it gives would (702.178b). */
function withMaxSpeed(ability: Ability): Ability[] {
  const isFastest = compare({ kind: 'speed' }, '>=', MAX_SPEED);
  return ability.zones ? [asLongAs(isFastest, ability)] : within(isFastest, grant(ability));
}

const IS_SOLVED = fitting(SELF, marked('solved'));

/** 719.3a. */
function solving({ text, words }: Paragraph, setting: Setting): Ability[] {
  const test = attempt(() => new Linker({ ...setting, quotes: [] }).link(parse(condition, text) ?? unreadable()));
  const effect: Action = test ? { kind: 'designate', what: SELF, mark: 'solved' } : words;
  return [{ ...when(beginning('end', YOU), effect), if: and(...(test ? [test] : []), untrue(IS_SOLVED)) }];
}

const LEVEL = statOf('level', SELF);

/** A permanent's paragraphs. A level bar, a class level or a station symbol puts a condition on those under it (711, 716, 721). */
export function readPermanent(
  paragraphs: readonly Paragraph[],
  face: Omit<Face, 'abilities'>,
  setting: Setting,
): Read[] {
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
      return readChapters(numerals, rest(verse.replace(/^\p{Lu}[\p{L}!]+ — /u, '')), setting);
    const [, visit] = /^Visit — (.+)$/.exec(text) ?? [];
    // 702.159a.
    if (visit) return readParagraph(rest(`Whenever you visit ~, ${visit}`), setting);
    const [, toSolve] = /^To solve — (.+)\.$/.exec(text) ?? [];
    const [, solved] = /^Solved — (.+)$/.exec(text) ?? [];
    const [, atMaxSpeed] = /^Max speed — (.+)$/.exec(text) ?? [];
    const backups = /^Backup \d(, backup \d)*$/.test(text) ? (text.match(/\d/g) ?? []) : [];
    const [, harnessed] = /^∞ — (.+)$/.exec(text) ?? [];
    if (harnessed) return within(fitting(SELF, marked('harnessed')), grant(...readParagraph(rest(harnessed), setting)));
    if (atMaxSpeed) return readParagraph(rest(atMaxSpeed), setting).flatMap(withMaxSpeed);
    if (backups.length > 0) {
      const below = paragraphs
        .slice(paragraphs.indexOf(paragraph) + 1)
        .flatMap((one) => readParagraph(one, { ...setting, isOwn: false }));
      return backups.map((n) => keyword('backup', { n: Number(n), effect: thisTurn(targeted(), grant(...below)) }));
    }
    if (toSolve) return solving(rest(toSolve), setting);
    if (solved) return within(IS_SOLVED, grant(...readParagraph(rest(solved), setting)));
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
