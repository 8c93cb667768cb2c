import type { Ask } from '../../core/ask';
import { capitalised, counted, listOf } from '../../core/describer/english';
import { isMap } from '../../core/fields';
import { groupBy } from '../../core/groups';
import type { NearMiss, TranscriptEntry } from '../../core/play/transcript';
import type { Citation, Reply } from '../../core/result';
import type { Answered } from '../../core/timing/asking';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { BoardState } from '../result';
import type { AnyObject } from '../traits';
import { isInPlay, labelOf, predicateOf } from '../traits';
import type { AnyStep, GameName } from '../types';
import type { Reason, RunRecord } from './reasons';
import {
  hasMoved,
  lastCountered,
  lastFailure,
  wasThreatened,
  whyChanged,
  whyLayered,
  whyThere,
  whyTriggersDiffer,
} from './reasons';
import { deedOf, questionOf, spaced } from './wording';

/** Words the answer to each question: a sentence that a judge can say, the deciding reason, and its rules. */

const MOST_RULES = 3;
/** True of nearly everything, so they are cited only where no rule is nearer. */
const GENERAL =
  /^(603\.2|405\.5|608\.2|601\.2|614\.1|122\.1|120\.4|101\.2|613\.1\w|613\.11|611\.2c|611\.3|603\.3|701\.26|106\.4)$/;

/** What a reply can draw on. */
export interface Background extends RunRecord {
  readonly game: GameName;
  readonly start: BoardState;
  readonly turn: string;
  readonly nearMisses: readonly NearMiss[];
  /** Any object, even one that the result leaves out. */
  objectOf(id: string): AnyObject;
  /** Each time that one of its abilities triggered. */
  triggered(id: string): readonly TranscriptEntry[];
  /** What its triggered abilities wait for, in words. */
  triggersOf(id: string): readonly string[];
  /** The name of what a step's word means. */
  nameOf(word: string): string;
}

interface Answer {
  readonly sentence: string;
  readonly reason: Reason;
}

const numbers = (citations: readonly Citation[] = []): string[] => citations.map(({ number }) => number);
const plain = (text: string, ...rules: readonly Citation[]): Reason => ({ text, rules: numbers(rules) });

function missed(id: string, kind: NearMiss['kind'], { nearMisses }: Background): Reason | undefined {
  const miss = nearMisses
    .filter((one) => one.about === id && one.kind === kind)
    .sort((a, b) => a.distance - b.distance)[0];
  return miss && plain(miss.text, ...miss.rules);
}

function joined(...reasons: readonly (Reason | undefined)[]): Reason | undefined {
  const given = reasons.filter((reason) => reason !== undefined);
  return given.length > 0
    ? { text: given.map(({ text }) => text).join(' '), rules: given.flatMap(({ rules }) => rules) }
    : undefined;
}

/** Damage that was not enough. */
function endured(object: AnyObject, background: Background): Reason | undefined {
  const { damage, might, toughness } = object;
  const size = might ?? toughness;
  if (damage === 0 || typeof size !== 'number' || damage >= size) return undefined;
  const own =
    might === undefined
      ? plain(`Its ${damage} damage is less than its toughness of ${size}.`, MAGIC.lethalDamage)
      : plain(`Its ${damage} damage is less than its ${size} Might.`, RIFTBOUND.lethalDamage);
  return joined(own, whyLayered(object, might === undefined ? 'toughness' : 'might', background));
}

export function fateOf(object: AnyObject, background: Background): Answer {
  const { id } = object;
  const name = capitalised(labelOf(object, background));
  const before = background.start.objects[id];
  const met = (kind: string): boolean =>
    background.log.some((entry) => entry.kind === kind && entry.objects.includes(id));
  const where = predicateOf('zone', object, background);
  const hasStayed = before?.zone === object.zone && !met('entered');
  const sentence =
    hasStayed && isInPlay(object)
      ? `${name} ${wasThreatened(id, background) && (met('damaged') || !met('mistargeted')) ? 'survives, and ' : ''}stays ${where?.replace(/^is /, '')}.`
      : before && isInPlay(before) && isInPlay(object)
        ? `${name} ${met('died') ? 'dies' : 'leaves'}, and comes back.`
        : met('countered') && !isInPlay(object)
          ? `${name} is countered, and ${where}.`
          : `${name} ${met('died') && !isInPlay(object) ? 'dies, and ' : ''}${hasStayed ? where?.replace(/^is /, 'stays ') : where}.`;
  const recorded = whyThere(object, background);
  const reason = hasMoved(id, background)
    ? joined(recorded, met('replaced') || !met('died') ? undefined : missed(id, 'replacement', background))
    : (recorded ?? endured(object, background) ?? lastFailure(background));
  return { sentence, reason: reason ?? plain('Nothing that happens is aimed at it, and nothing moves it.') };
}

function triggersOf(object: AnyObject, times: number, background: Background): Answer {
  const name = capitalised(labelOf(object, background));
  const sentence = `${name} ${times === 0 ? 'does not trigger' : `triggers ${['once', 'twice'][times - 1] ?? `${times} times`}`}.`;
  const differing = whyTriggersDiffer([object.id, object.card], times > 0, background);
  if (times > 0) return { sentence, reason: joined(...causesOf(object.id, background), differing) ?? plain('') };
  const waits = background.triggersOf(object.id);
  const rule = background.game === 'magic' ? MAGIC.triggering : RIFTBOUND.triggered;
  const idle = plain(
    waits.length > 0
      ? `It triggers only when ${listOf(waits, 'or')}, and it never sees that happen.`
      : 'Nothing happens that its text triggers on.',
    rule,
  );
  const lost = waits.length === 0 ? whyLayered(object, 'abilities', background) : undefined;
  const countered = lastCountered(background);
  return {
    sentence,
    reason:
      differing ?? lost ?? (countered && joined(idle, countered)) ?? missed(object.id, 'trigger', background) ?? idle,
  };
}

function causesOf(id: string, background: Background): Reason[] {
  return [...groupBy(background.triggered(id), ({ trigger }) => trigger?.when)].map(([when, entries]) => {
    const causes = [...new Set(entries.flatMap(({ objects }) => objects))].filter(
      (one) => one !== id && !(one in background.players),
    );
    const together = entries.some(({ objects }) => objects.length > 1) ? ', all at once' : '';
    const times =
      entries.length > 1 && entries.length !== causes.length
        ? ` ${entries.length === 2 ? 'twice' : `${entries.length} times`}`
        : '';
    const happens =
      causes.length > 0
        ? `happens${times} with ${listOf(causes.map(background.nameOf))}${together}`
        : `happens${times || ' once'}`;
    return plain(`It triggers when ${when}, which ${happens}.`, ...entries.flatMap(({ rules }) => rules));
  });
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return listOf(value.map(String)) || 'none';
  if (isMap(value)) return listOf(Object.entries(value).map(([kind, count]) => `${count} ${kind}`)) || 'none';
  return value === null || value === '' ? 'none' : String(value);
}

function ofPlayer(player: string, field: string, value: unknown, background: Background): Answer {
  const words: Readonly<Partial<Record<string, string>>> = {
    life: `is at ${value} life`,
    points: `has ${counted(Number(value), 'point')}`,
    xp: `has ${value} XP`,
    runes: `has ${counted(Number(value), 'rune')}`,
    readyRunes: `can have ${counted(Number(value), 'rune')} ready`,
    hand: `has ${counted(Number(value), 'card')} in hand`,
    deck: `has ${counted(Number(value), 'card')} left to draw`,
    mana: value ? `has ${value} in their mana pool` : 'has no mana',
    damageDealt: `is dealt ${value || 'no'} damage`,
  };
  const sentence = words[field] ? `${player} ${words[field]}.` : `${player}'s ${spaced(field)}: ${shown(value)}.`;
  const reason =
    whyChanged(player, field, background) ?? lastFailure(background) ?? missed(player, 'replacement', background);
  return { sentence, reason: reason ?? plain('Nothing that happens changes it.') };
}

function ofObject(object: AnyObject, field: string, value: unknown, background: Background): Answer {
  const name = capitalised(labelOf(object, background));
  if (field === 'zone') return fateOf(object, background);
  if (field === 'manaValue') {
    const x = object.zone === 'stack' ? ', with any X as it was chosen' : ', with any X as 0';
    return {
      sentence: `${name} has mana value ${value}.`,
      reason: plain(`That is the amount of mana in its mana cost${x}, whatever was paid for it.`, MAGIC.manaValue),
    };
  }
  const isListed = field === 'abilities' && object.abilities.length > 0;
  const predicate =
    field === 'damageDealt'
      ? `is dealt ${value || 'no'} damage`
      : isListed
        ? `has ${listOf(object.abilities.map((one) => `“${one}”`))}`
        : predicateOf(field, object, background);
  const sentence = predicate
    ? `${name} ${predicate}.`
    : typeof value === 'boolean'
      ? `${name} is ${value ? '' : 'not '}${spaced(field)}.`
      : `${name}'s ${spaced(field)}: ${shown(value)}.`;
  const isPrinted = [
    'name',
    'power',
    'toughness',
    'might',
    'types',
    'subtypes',
    'supertypes',
    'colors',
    'keywords',
    'abilities',
    'tags',
    'domains',
    'energy',
  ].includes(field);
  const layered = whyLayered(object, field, background);
  const isUnaltered = background.log.every(
    ({ kind, objects }) => !objects.includes(object.id) || ['played', 'entered', 'triggered'].includes(kind),
  );
  const reason =
    layered ??
    (isUnaltered && ['counters', 'tapped', 'exhausted'].includes(field)
      ? missed(object.id, 'replacement', background)
      : undefined) ??
    (isPrinted && !hasMoved(object.id, background) && !wasThreatened(object.id, background)
      ? undefined
      : whyChanged(object.id, field, background)) ??
    (wasThreatened(object.id, background) ? whyLayered(object, 'types', background) : undefined) ??
    lastFailure(background);
  return {
    sentence,
    reason:
      reason ?? plain(isPrinted ? 'That is as printed, and no effect changes it.' : 'Nothing that happens changes it.'),
  };
}

function ofStep({ ask, value, refusal, price, log = [] }: Answered, who: string, background: Background): Answer {
  const deed = deedOf(
    ('may' in ask ? ask.may : 'cost' in ask && ask.cost) as AnyStep,
    background.nameOf,
    background.game === 'magic',
  );
  const refused = refusal && plain(refusal.reason, ...refusal.rules);
  if ('cost' in ask) {
    if (!price)
      return { sentence: `There is no mana or rune cost to ${deed}.`, reason: refused ?? plain('It is not paid for.') };
    const [start, ...changes] = price.working;
    const remarks = log.filter(({ kind }) => kind === 'effect').slice(0, 1);
    const text =
      changes.length > 0
        ? `It starts at ${start}, with ${listOf(changes)}.`
        : `It starts at ${start}, and nothing changes that.`;
    return {
      sentence: `It costs ${price.words} to ${deed}.`,
      reason: plain([text, ...remarks.map((one) => one.text)].join(' '), ...price.rules),
    };
  }
  if (!value || !('may' in ask))
    return { sentence: `No, ${who} may not ${deed}.`, reason: refused ?? plain('The rules do not allow it.') };
  const allowed = [
    ...new Map(log.filter(({ kind }) => kind === 'allowed').map((entry) => [entry.text, entry])).values(),
  ];
  const paid =
    'pay' in ask.may && ask.may.pay
      ? log.filter(({ kind }) => kind === 'mana' || kind === 'paid')
      : log.filter(({ text }) => /, recycling/.test(text));
  const telling = [
    ...allowed.filter(({ text }) => paid.length === 0 || /lets|says only/.test(text)).slice(-3),
    ...paid.slice(-3),
  ];
  const text = telling.map((entry) => entry.text).join(' ') || 'Nothing forbids it, and its timing is right.';
  const done = log.filter(({ kind }) =>
    ['played', 'activated', 'attacked', 'blocked', 'standardMove', 'hid'].includes(kind),
  );
  return {
    sentence: `Yes, ${who} may ${deed}.`,
    reason: plain(
      text,
      ...[...telling.filter(({ text }) => /lets/.test(text)), ...telling.toReversed(), ...done].flatMap(
        ({ rules }) => rules,
      ),
    ),
  };
}

/** Who takes a step: whoever it names, or else the controller of what acts. */
function takerOf(step: AnyStep, background: Background): string {
  const [blocker] = 'block' in step ? Object.keys(step.block ?? {}) : [];
  const actor =
    blocker ??
    ('move' in step ? step.move[0] : background.game === 'riftbound' && 'play' in step ? step.play : undefined);
  return ('by' in step && step.by) || background.objects[actor ?? '']?.controller || background.turn;
}

export function replyTo(finding: Answered, background: Background): Reply {
  const { value, about = '', field = '' } = finding;
  const ask = finding.ask as Ask<AnyStep>;
  const who = 'may' in ask ? takerOf(ask.may, background) : '';
  const { sentence, reason } =
    'may' in ask || 'cost' in ask
      ? ofStep(finding, who, background)
      : 'fate' in ask
        ? fateOf(background.objectOf(about), background)
        : 'triggers' in ask
          ? triggersOf(background.objectOf(about), Number(value), background)
          : about in background.players
            ? ofPlayer(about, field, value, background)
            : ofObject(background.objectOf(about), field, value, background);
  const question = questionOf(
    'what' in ask ? { ...ask, what: field } : ask,
    background.nameOf,
    who,
    background.game === 'magic',
  );
  return { question, value, sentence, because: reason.text, rules: decidingRules(reason) };
}

export function decidingRules({ rules }: Reason): string[] {
  return [...new Set(rules)].sort((a, b) => Number(GENERAL.test(a)) - Number(GENERAL.test(b))).slice(0, MOST_RULES);
}
