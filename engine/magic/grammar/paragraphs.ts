import type { Unread } from '../../core/language/abilities';
import { SELF, X } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import { sentencesOf } from '../../core/reader/tokens';
import { afterwards, asLongAs, several, workingIn } from '../language/abilities';
import type { Ability, Activated, Pattern, Triggered } from '../language/dialect';
import { attacks, stateOf } from '../language/patterns';
import {
  and,
  any,
  each,
  happened,
  IN_PLAY,
  OFF_BATTLEFIELD,
  partsOf,
  untrue,
  ZONES,
  type Zone,
} from '../language/phrases';
import { Body, parse, usesX } from './body';
import { condition } from './conditions';
import { activationCost } from './costs';
import { type Trigger, trigger } from './events';
import { keywordLine } from './keywords';
import { Linker, type Surroundings, Unreadable, unreadable } from './linking';
import { substitute } from './mentions';
import { keepingTypes } from './predicates';
import { staticAbility } from './statics';
import { unreadStatic, unreadTrigger, zonesOf } from './unread';
import { withoutLabel } from './wording';

/** A paragraph of rules text, with the modes that are listed under it. */
export interface Paragraph {
  readonly text: string;
  readonly bullets: readonly string[];
  /** As it is printed, for whatever is not understood. */
  readonly words: Unread;
}

export interface Setting {
  readonly name: string;
  readonly hasX: boolean;
  readonly isOwn: boolean;
}

export function attempt<T>(work: () => T): T | undefined {
  try {
    const result = work();
    // A placeholder that is left over was not settled. The card's own name is for the paragraph around a quotation to settle.
    return /"name":"\?(?!namesake)/.test(JSON.stringify(result)) ? undefined : result;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Reads each quotation on its own, and leaves a mark in its place. */
export function withoutQuotes(
  { text, bullets, words }: Paragraph,
  setting: Setting,
): { text: string; bullets: string[]; surroundings: Surroundings } {
  const quotes: Ability[][] = [];
  const marked = (line: string): string =>
    line.replace(/"([^"]+)"/g, (_, inner: string, at: number) => {
      const quotation = inner.replace(/(^| )'(.+)'(?=$|[ .,])/, '$1"$2"').replace(/,$/, '');
      quotes.push(readParagraph({ text: quotation, bullets: [], words }, { ...setting, hasX: false, isOwn: false }));
      const endsSentence = /\.'?$/.test(inner) && !/^ \p{Ll}/u.test(line.slice(at + inner.length + 2));
      return `§${quotes.length - 1}${endsSentence ? '.' : inner.endsWith(',') ? ',' : ''}`;
    });
  return {
    text: marked(text),
    bullets: bullets.map(marked),
    surroundings: { name: setting.name, isOwn: setting.isOwn, quotes },
  };
}

const zoned = <T extends Ability>(zones: readonly Zone[] | undefined, ability: T): T =>
  zones && !(zones.length === 1 && zones[0] === 'battlefield') ? workingIn(zones, ability) : ability;

function readActivated(
  cost: string,
  text: string,
  bullets: readonly string[],
  surroundings: Surroundings,
  _hasX: boolean,
): Activated {
  const linker = new Linker(surroundings);
  const costs = linker.link(parse(activationCost, cost) ?? unreadable());
  const body = new Body(linker).add(text, bullets);
  if (body.wantsX && !/\bX\b/.test(cost)) unreadable();
  const isDiscarded = costs.some((one) => one.kind === 'discard' && one.what.kind === 'self');
  const leavesFirst = costs.some((one) => one.kind === 'sacrifice' && one.what.kind === 'self');
  const zone = isDiscarded ? 'hand' : leavesFirst ? undefined : linker.zone;
  return zoned(zone && [zone], { kind: 'activated', costs, effect: body.effect, ...body.limit });
}

/** Where the card must be for its own event to trigger it (113.6k). */
function zoneFor({ what, subject }: Pattern): Zone {
  if (subject?.kind !== 'self') return 'battlefield';
  if (what.verb === 'cast') return 'stack';
  if (what.how === 'cycling' || what.how === 'discard') return 'hand';
  return (what.verb === 'arrive' ? what.to : what.verb === 'leave' ? what.from : undefined) ?? 'battlefield';
}

/** Every way to split at a comma so that the first part is understood. */
function splits<T>(text: string, parseHead: (head: string) => T | undefined): [T, string][] {
  return Array.from(text.matchAll(/, /g))
    .slice(0, 5)
    .flatMap(({ index }): [T, string][] => {
      const head = parseHead(text.slice(0, index));
      return head === undefined ? [] : [[head, text.slice(index + 2)]];
    });
}

function triggerFrame({ on, batched, state }: Trigger, linker: Linker): Omit<Triggered, 'effect'> {
  const linked = linker.link({ on, state });
  if (mentions(linked, 'target')) unreadable();
  linker.after(linked.on, batched ?? false);
  return {
    kind: 'triggered',
    on: linked.state ? [stateOf(linked.state)] : linked.on,
    ...(batched && { batched }),
    ...(linked.state && { terms: { state: linked.state } }),
  };
}

function readTriggered(
  head: Trigger,
  text: string,
  bullets: readonly string[],
  surroundings: Surroundings,
  hasX: boolean,
): Triggered {
  const linker = new Linker(surroundings);
  const frame = triggerFrame(head, linker);
  const [intervening] = text.startsWith('if ')
    ? splits(text.slice(3), (words) => parse(condition, words)).slice(-1)
    : [];
  if (text.startsWith('if ') && !intervening) unreadable();
  const test = intervening && linker.link(intervening[0]);
  const body = new Body(linker).add(intervening?.[1] ?? text, bullets);
  const ownZones = [...new Set(frame.on.map(zoneFor))];
  const isCastOrEntering = frame.on.every(
    ({ what, subject }) => subject?.kind === 'self' && (what.verb === 'cast' || what.to === 'battlefield'),
  );
  if ((body.wantsX && !(hasX && isCastOrEntering)) || body.limit.terms || body.limit.while) unreadable();
  const movesItself = frame.on.some(
    ({ what, subject }) =>
      (what.verb === 'leave' || what.verb === 'arrive') && (subject?.kind === 'self' || subject?.kind === 'bearer'),
  );
  const zones = linker.zone && !movesItself ? [linker.zone] : ownZones.length > 0 ? ownZones : undefined;
  return zoned(zones, { ...frame, ...(test && { if: test }), effect: body.effect, ...body.limit });
}

/** A trigger is worth having even with its body unread: until its event happens, it does nothing. */
function triggered(
  paragraph: Paragraph,
  text: string,
  bullets: readonly string[],
  surroundings: Surroundings,
  hasX: boolean,
): Ability[] {
  const heads = splits(text, (head) => parse(trigger, head));
  const readings = heads.flatMap(
    ([head, rest]) => attempt(() => readTriggered(head, rest, bullets, surroundings, hasX)) ?? [],
  );
  if (readings.length === 1) return readings;
  const [only, ...others] = heads;
  // What follows the comma could be more of the event, as in "a Cat, a Dog, or a Rat".
  const isWhole =
    only &&
    others.length === 0 &&
    !/^(or|and|an?|\p{Lu}\S*,|\S+, (or|and)) |\b(and|or) (when|whenever|at the beginning)\b/u.test(only[1]);
  const frame = isWhole ? attempt(() => triggerFrame(only[0], new Linker(surroundings))) : undefined;
  if (!frame || /\. (When|Whenever|At) (?!you do|that|it |the beginning of (the|your) next)/.test(text))
    return unreadTrigger(paragraph.text, paragraph.words);
  return [
    zoned(zonesOf(paragraph.text, frame.on.length > 0 ? frame.on.map(zoneFor) : ['battlefield']), {
      ...frame,
      effect: paragraph.words,
    }),
  ];
}

const isAboutItself = ({ subject, what }: Pattern, ...verbs: readonly string[]): boolean =>
  subject?.kind === 'self' && verbs.includes(what.verb);

/** Where a static ability works, if its words say so (113.6). */
function placeStatic(ability: Ability, said: Zone | undefined): Ability {
  if (ability.zones) return ability;
  if (
    ability.kind === 'replacement' &&
    ability.on.some((one) => isAboutItself(one, 'arrive') && one.what.to === 'graveyard')
  )
    return workingIn(ZONES, ability);
  if (ability.kind === 'rule') {
    const { rule } = ability;
    const isOfSpell =
      ('pattern' in rule && isAboutItself(rule.pattern, 'cast', 'counter')) ||
      (rule.kind === 'allow' && rule.permission === 'flash' && rule.to.kind === 'self');
    if (isOfSpell) return workingIn(['stack'], ability);
  }
  const test = ability.while;
  const isOffBattlefield =
    test?.kind === 'compare' &&
    test.is === '<' &&
    JSON.stringify(test.amount) === JSON.stringify({ kind: 'count', of: each(IN_PLAY, { kind: 'is', ref: SELF }) });
  return isOffBattlefield ? workingIn(OFF_BATTLEFIELD, ability) : zoned(said && [said], ability);
}

/** What a static ability can be trusted with: it has no targets, and the layers can ask nobody anything. */
function isStatic(ability: Ability): boolean {
  const own =
    ability.kind === 'continuous'
      ? [ability.affects, ability.while, ability.changes.filter(({ kind }) => kind !== 'grant' && kind !== 'fullText')]
      : ability;
  if (ability.kind === 'continuous')
    return (
      !mentions(own, 'chosen', 'asked', 'lastTurn') &&
      !mentions(ability.affects, 'target') &&
      !mentions(ability.while, 'target') &&
      !JSON.stringify(own).includes('"top","zone":"library"')
    );
  return (
    ability.kind === 'keyword' ||
    !mentions(
      ability.kind === 'replacement'
        ? ability.on
        : ability.kind === 'rule' && ability.rule.kind === 'casting'
          ? []
          : ability,
      'target',
      'chosen',
    )
  );
}

const ELSEWHERE =
  /^The same is true for (\w+ )?spells you control and \w+ cards you own that aren't on the battlefield\.$/;

function extended(abilities: readonly Ability[], sentence: string, linker: Linker): Ability[] | undefined {
  const last = abilities.at(-1);
  const before = abilities.slice(0, -1);
  if (
    last?.kind === 'continuous' &&
    /^(It's|They're) still (a land|lands|an artifact|an enchantment)\.$/.test(sentence)
  )
    return [...before, { ...last, changes: keepingTypes(last.changes) }];
  if (last?.kind === 'continuous' && last.affects.kind === 'each' && ELSEWHERE.test(sentence)) {
    const everywhere = any(...ZONES.map((zone) => ({ kind: 'zone', zone }) as const));
    return [
      ...before,
      { ...last, affects: each(everywhere, ...partsOf(last.affects.filter).filter(({ kind }) => kind !== 'zone')) },
    ];
  }
  const otherwise = sentence.startsWith('Otherwise, ')
    ? parse(staticAbility, sentence.slice('Otherwise, '.length))
    : undefined;
  const test = last?.while;
  if (otherwise?.x === null && test)
    return [...abilities, ...linker.link(otherwise.abilities).map((ability) => asLongAs(untrue(test), ability))];
  if (last?.kind !== 'replacement' || !mentions(last.revision, 'prevent')) return undefined;
  linker.after(last.on, false);
  return [...before, { ...last, revision: several(last.revision, afterwards(new Body(linker).add(sentence).effect)) }];
}

export function readStatic(text: string, linker: Linker, hasX: boolean): Ability[] {
  const whole = parse(staticAbility, text);
  const sentences = whole ? [text] : sentencesOf(text.replace(/§(\d+)\. /g, '§$1 . '));
  const abilities = sentences.reduce<Ability[]>((earlier, sentence) => {
    const found = parse(staticAbility, sentence);
    if (!found) return extended(earlier, sentence, linker) ?? unreadable();
    // A later sentence that leans on a condition in the first cannot be taken by itself.
    if (earlier.some((one) => one.while) && !found.abilities.every((one) => one.while)) unreadable();
    const linked = linker.link(found.x === null ? found.abilities : substitute(found.abilities, X, found.x));
    return earlier.concat(linked.map((ability) => placeStatic(ability, linker.zone)));
  }, []);
  const needsX = (ability: Ability): boolean =>
    usesX(ability.kind === 'continuous' ? ability.changes.filter(({ kind }) => kind !== 'grant') : ability);
  const mayUseX = (ability: Ability): boolean =>
    (ability.kind === 'replacement' && hasX) || (ability.kind === 'rule' && ability.rule.kind === 'casting');
  return abilities.every((ability) => isStatic(ability) && (!needsX(ability) || mayUseX(ability)))
    ? abilities
    : unreadable();
}

const LIMITED: Readonly<Record<string, (ability: Activated) => Activated>> = {
  Exhaust: (ability) => ({ ...ability, terms: { ...ability.terms, once: true } }),
  Boast: (ability) => ({
    ...ability,
    perTurn: 1,
    while: and(happened(attacks(SELF)), ...(ability.while ? [ability.while] : [])),
  }),
};

export const isTriggered = (text: string): boolean => /^(When|Whenever|At) /.test(text);
export const costEnd = (text: string): number =>
  isTriggered(text) ? -1 : (/^[^.:]*?: /.exec(text)?.[0].length ?? 1) - 2;

/** One paragraph of a permanent's text, or a quoted ability. Whatever is not understood comes back as unread. */
export function readParagraph(paragraph: Paragraph, setting: Setting): Ability[] {
  const { words } = paragraph;
  const labelled = withoutLabel(paragraph.text);
  const { text, bullets, surroundings } = withoutQuotes({ ...paragraph, text: labelled }, setting);
  if (isTriggered(text)) return triggered({ ...paragraph, text: labelled }, text, bullets, surroundings, setting.hasX);
  const colon = costEnd(text);
  if (colon > 0) {
    const [, label = '', cost = ''] = /^(?:(Exhaust|Boast) — )?(.*)$/.exec(text.slice(0, colon)) ?? [];
    const ability = attempt(() => readActivated(cost, text.slice(colon + 2), bullets, surroundings, setting.hasX));
    return [
      ability
        ? (LIMITED[label]?.(ability) ?? ability)
        : zoned(zonesOf(labelled, ['battlefield']), { kind: 'activated', costs: [], effect: words }),
    ];
  }
  const keywords = bullets.length === 0 ? parse(keywordLine, text) : undefined;
  const abilities =
    bullets.length > 0
      ? undefined
      : attempt(() =>
          keywords ? new Linker(surroundings).link(keywords) : readStatic(text, new Linker(surroundings), setting.hasX),
        );
  return abilities ?? unreadStatic(labelled, words);
}
