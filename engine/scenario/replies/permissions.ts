import { groupBy } from '../../core/groups';
import type { TranscriptEntry } from '../../core/play/transcript';
import { type AnyObject, isInPlay } from '../traits';
import type { AnyStep } from '../types';
import { type Background, plain } from './finding';
import { whyLayered } from './layered';
import { ofItsPlayer, whyMeasured } from './measures';
import { repeated } from './phrasing';
import { about, type Reason, told } from './telling';

/** Why a step may be taken: first what was in doubt, and last its timing. */

type Trial = readonly TranscriptEntry[];

/** The words of a restriction that a player might think bears on each kind of step. */
const RESTRICTED: Readonly<Record<string, RegExp>> = {
  play: /can't (be )?(cast|play)|can cast .* only/,
  activate: /can't (be )?(cast|activate)|can cast .* only/,
  attack: /can't attack/,
  block: /can't (block|be blocked)/,
  move: /can't move/,
};

/** What is in play and forbids something of the kind, though not this. */
function idleRestriction(step: AnyStep, trial: Trial, background: Background): string[] {
  const { objects, readingOf, nameOf } = background;
  const words = Object.entries(RESTRICTED).flatMap(([kind, words]) => (kind in step ? words : []));
  const [defender] = Object.values('attack' in step ? (step.at ?? {}) : {}).filter((id) => id in objects);
  const why = (text: string): string => {
    if (/attack you(?! or)/.test(text) && defender) return `, as ${nameOf(defender)} is attacked and not a player`;
    return 'activate' in step && !/activate/.test(text) ? ', as an ability is not cast' : '';
  };
  return Object.values(objects)
    .filter(
      (object) => isInPlay(object) && !trial.some(({ kind, text }) => kind === 'paid' && text.includes(object.name)),
    )
    .flatMap(({ name, card }) =>
      readingOf(card).flatMap(({ text, kinds }) =>
        !kinds.includes('triggered') && words.some((one) => one.test(text))
          ? `${name} says “${text}” That does not stop this${why(text)}.`
          : [],
      ),
    )
    .slice(0, 1);
}

function reaching(step: AnyStep, { objects, nameOf }: Background): string[] {
  const keywordsOf = (id: string): readonly string[] => objects[id]?.keywords ?? [];
  return Object.entries('block' in step ? (step.block ?? {}) : {}).flatMap(([blocker, attackers]) => {
    const flier = [attackers].flat().find((id) => keywordsOf(id).includes('Flying'));
    const answer = keywordsOf(blocker).find((one) => one === 'Reach' || one === 'Flying');
    return flier && answer ? `${nameOf(flier)} has flying, and ${nameOf(blocker)} has ${answer.toLowerCase()}.` : [];
  });
}

/** What might have kept this object's ability from being activated. */
function activating(source: AnyObject, trial: Trial, background: Background): string[] {
  const { id, name, card, abilities, types, keywords, counters: { loyalty = 0 } = {} } = source;
  const terms = background.textOf(card).filter((one) => abilities.length === 1 && /\bonly (if|while|when)\b/.test(one));
  const isNew =
    source.enteredThisTurn &&
    isInPlay(source) &&
    types.includes('Creature') &&
    !keywords.includes('Haste') &&
    !trial.some(({ kind }) => kind === 'tapped' || kind === 'untapped');
  const [spent] = trial.flatMap(
    ({ kind, text, objects }) =>
      (kind === 'counters' && objects[0] === id && /loses (\w+) loyalty/.exec(text)?.[1]) || [],
  );
  const raised = told(
    about(id, ['replaced'], background).filter(({ text }) => /loyalty/.test(text)),
    background,
  );
  return [
    ...terms.map((one) => `${name} says “${one}” That condition is met.`),
    ...(isNew ? ['Its cost has no {T} or {Q}, so it can be used on the turn that it arrives.'] : []),
    ...(spent && raised ? [raised.text] : []),
    ...(spent ? [`It has ${loyalty} loyalty, and the cost takes ${spent.replace(/^a$/, '1')}.`] : []),
  ];
}

function mobility(step: AnyStep, background: Background): string[] {
  const { objects, nameOf } = background;
  const pieces: Readonly<Record<string, AnyObject>> = objects;
  const isBetween = (id: string): boolean =>
    (pieces[id]?.at ?? 'base') !== 'base' && 'to' in step && step.to !== undefined && step.to !== 'base';
  if ('play' in step)
    return step.targets?.some(isBetween) && background.textOf(nameOf(step.play)).some((one) => /^Move\b/.test(one))
      ? ['A move by a spell is no standard move, so it needs no Ganking.']
      : [];
  return ('move' in step ? step.move : []).flatMap((id) => {
    const readyings = about(id, ['replaced', 'readied'], background).filter(({ text }) => /\bread(y|ied)\b/.test(text));
    const object = objects[id];
    const ganks = isBetween(id) && object?.keywords.includes('Ganking');
    return [
      told(readyings.slice(-1), background)?.text,
      ganks && object && whyLayered(object, 'keywords', background, true)?.text,
      ganks && `${nameOf(id)} has Ganking, so it can go from one battlefield to another.`,
    ].flatMap((one) => one || []);
  });
}

/** A card that may be played where others may not. */
function placing(step: AnyStep, trial: Trial, background: Background): string[] {
  const leave = trial.find(({ kind, text }) => kind === 'effect' && / lets .* be played to /.test(text));
  const name = 'play' in step ? background.nameOf(step.play) : '';
  const own = background.textOf(name).find((one) => /\bplay me to\b|\bI can be played to\b/.test(one));
  return leave ? [own && leave.text.startsWith('An effect') ? `${name} says “${own}”` : leave.text] : [];
}

const FROM_ELSEWHERE = / with (flashback|escape|jump-start|retrace|disturb|harmonize|mayhem|foretell|plot|warped)\b/;

/** The keyword by which a card is cast from a graveyard or from exile. */
function fromElsewhere(step: AnyStep, trial: Trial, { objects }: Background): string[] {
  const zone = 'play' in step ? objects[step.play]?.zone : undefined;
  const keyword = FROM_ELSEWHERE.exec(trial.find(({ kind }) => kind === 'played')?.text ?? '')?.[1];
  if (!keyword || (zone !== 'graveyard' && zone !== 'exile') || trial.some(isLeave)) return [];
  const how = keyword === 'warped' ? 'as it was warped' : `with ${keyword}`;
  return [`It can be cast from ${zone === 'exile' ? zone : `the ${zone}`} ${how}.`];
}

/** Ward is often taken for a bar to targeting. */
const warded = (grounds: Trial, who: string, { objects, nameOf }: Background): string[] =>
  grounds
    .flatMap((entry) => (entry.target ? entry.objects : []))
    .filter((id) => objects[id]?.controller !== who && objects[id]?.keywords.some((one) => one.startsWith('Ward')))
    .map((id) => `The ward of ${nameOf(id)} does not forbid that, but counters it unless ${who} pays.`);

/** Which source makes the mana, and what gave it that ability, is the point of asking how it is paid for. */
function paying(step: AnyStep, trial: Trial, background: Background): TranscriptEntry[] {
  const paid = trial.filter(({ kind, text }) =>
    'pay' in step && step.pay
      ? kind === 'mana' || kind === 'paid'
      : /, recycling/.test(text) || (kind === 'paid' && ('attack' in step || 'block' in step || 'move' in step)),
  );
  return Array.from(groupBy(paid, ({ source, text }) => source + text).values(), ([entry, ...again]) => {
    const source = entry.kind === 'mana' ? background.objects[entry.source ?? ''] : undefined;
    const granted = source && whyLayered(source, 'abilities', background, true)?.text;
    const text = source
      ? entry.text.replace(/\.$/, ` with ${background.nameOf(source.id)}.`)
      : entry.text.replace(/ \(\d+ \w+ more for (.+?)(, \d+ \w+ more for \1)+\)/, ', because of $1');
    return { ...entry, text: [granted, repeated(text, again.length + 1)].filter(Boolean).join(' ') };
  }).slice(-3);
}

/** `Gust needs a target unit with Might at most 3, and the Might of X is 2`. */
function fitting(
  { text, source, objects: [id = '', another], target }: TranscriptEntry,
  background: Background,
): string {
  const wanted = target?.wanted.replace(/^(target|another target|other target) /, (words) =>
    words === 'target ' ? 'a target ' : 'another target ',
  );
  if (!target || another || !source || !/^(a|an|another) /.test(wanted ?? '')) return text;
  // An ability is gone by the end, and only the log has its name.
  if (!target.fact && background.nameOf(id) === id) return text;
  const needs = `${background.nameOf(source)} needs ${target.fact ? '' : 'only '}${wanted}`;
  const object = background.objects[id];
  const why = object && target.fact && whyMeasured(object, target.fact, background)?.text;
  return `${needs}, and ${target.fact ?? `${background.nameOf(id)} is one`}.${why ? ` ${why}` : ''}`;
}

const isLeave = ({ text }: TranscriptEntry): boolean => / lets | says only /.test(text);
const isTiming = ({ text }: TranscriptEntry): boolean => /can be (done|played) |main phase, and the stack/.test(text);

export function whyAllowed(step: AnyStep, who: string, trial: Trial, background: Background): Reason {
  // What a move or an attack sets off has targets too, which are not in question.
  const notes = trial.filter(
    ({ kind, target }) => kind === 'allowed' && (!target || 'play' in step || 'activate' in step),
  );
  const allowed = [...new Map(notes.map((one) => [one.text.replace(/(?<= says only .*), and .*/, ''), one])).values()];
  const paid = paying(step, trial, background);
  const grounds = allowed.filter((one) => !isTiming(one) && (paid.length === 0 || isLeave(one))).slice(-3);
  const source = 'activate' in step ? background.objects[step.activate] : undefined;
  const said = (entry: TranscriptEntry): string =>
    ofItsPlayer(fitting(entry, background), who, background, true).replace(
      'A standard move can be played',
      'move' in step && step.move.length === 1
        ? 'It is ready, and a standard move can be made'
        : 'They are ready, and a standard move can be made',
    );
  const isForMana = trial.some(({ text }) => / activates a mana ability /.test(text));
  const points = [
    ...reaching(step, background),
    ...(grounds.some(isLeave) ? [] : idleRestriction(step, trial, background)),
    ...placing(step, trial, background),
    ...mobility(step, background),
    ...fromElsewhere(step, trial, background),
    ...grounds.filter(isLeave).map(said),
    ...(source ? activating(source, trial, background) : []),
    ...grounds.filter((one) => !isLeave(one)).map(said),
    ...warded(grounds, who, background),
    ...paid.map(({ text }) => text),
  ];
  // That an instant can be cast with priority is no news beside anything else.
  const timing = allowed.filter(
    (one) => isTiming(one) && paid.length === 0 && (points.length === 0 || !/has priority/.test(one.text)),
  );
  const done = trial.filter(({ kind }) =>
    ['played', 'activated', 'attacked', 'blocked', 'standardMove', 'hid'].includes(kind),
  );
  return plain(
    [...points, ...timing.map(said)]
      .join(' ')
      .replace(/(?<=mana abilities\.” That does not stop this)\./, isForMana ? ', as it is a mana ability.' : '.') ||
      'Nothing forbids it, and its timing is right.',
    ...[
      ...grounds.filter(isLeave),
      ...paid.toReversed(),
      ...grounds.filter((one) => !isLeave(one)),
      ...allowed.filter(isTiming),
      ...done,
    ].flatMap(({ rules }) => rules),
  );
}
