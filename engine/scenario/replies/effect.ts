import { capitalised, counted, listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { doingsOf } from '../../core/timing/doings';
import { RULES as MAGIC } from '../../magic/citations';
import { inPlural } from '../predicates';
import { type AnyObject, isInPlay, labelOf } from '../traits';
import { type Background, type Finding, plain, together } from './finding';
import { isFrom, nearestOf, whyHindered, whySilenced } from './idleness';
import { hasLostAbilities, whyLayered } from './layered';
import { repeated } from './phrasing';
import { bare, type Entry, type Reason, tollOf, turnedDown } from './telling';
import { triggersOf } from './triggers';
import { whyThere } from './whereabouts';

/** Replies to "what does it do?". */

const MOST_CLAUSES = 5;
/** Abilities that the log does not credit with all that they do. */
const STANDING = ['keyword', 'restriction', 'continuous'];

/** An entry that only follows from the one before it. */
function isSequel(
  { kind, objects: [id], text, seq, source }: Entry,
  doings: readonly Entry[],
  { log }: Background,
): boolean {
  const follows = (earlier: string): boolean =>
    doings.some((one) => one.kind === earlier && one.seq < seq && one.objects[0] === id);
  if (kind === 'life') return / loses /.test(text) && follows('damaged') && log[seq - 2]?.kind === 'damaged';
  if (kind === 'moved') return follows('countered') && /graveyard/.test(text);
  const uses = ['triggered', 'replaced', 'stopped'];
  return (
    / leaves an effect: /.test(text) &&
    log.some((one) => uses.includes(one.kind) && one.seq > seq && one.source === source)
  );
}

/** Like entries as one clause: `A draws 3 cards`, `X and Y are destroyed`. */
function clausesOf(doings: readonly Entry[], name: string, background: Background): string[] {
  const parts = doings
    .filter((entry) => !isSequel(entry, doings, background))
    .map((entry) => {
      const text = bare(entry, background).replace(` by ${name}.`, '.');
      const object = background.objects[entry.objects[0] ?? ''];
      const subject = object && !text.includes('. ') && text.startsWith(`${object.name} `) ? object : undefined;
      return { entry, subject, words: subject ? text.slice(subject.name.length + 1) : text };
    });
  return Array.from(groupBy(parts, ({ words }) => words).values(), (alike) => {
    const [{ entry, subject, words }] = alike;
    const subjects = [...new Set(alike.flatMap((one) => one.subject ?? []))];
    if (entry.kind === 'entered' && subject?.token) {
      const tokens = subjects.map((one) => `${one.name.replace(/ Token$/, '')} token`);
      const kinds = Array.from(
        groupBy(tokens, (one) => one),
        ([kind, { length }]) => counted(length, kind),
      );
      return `${subject.owner} gets ${listOf(kinds)}.`;
    }
    if (subjects.length > 1)
      return `${listOf(subjects.map(({ id }) => background.nameOf(id)))} each ${inPlural(repeated(words, Math.floor(alike.length / subjects.length)))}`.replace(
        ' each are ',
        ' are each ',
      );
    return repeated(subject ? `${subject.name} ${words}` : words, alike.length);
  });
}

/** What its static abilities change in the layers, now or as it left. */
function layeredBy(object: AnyObject, background: Background): Reason | undefined {
  const changes = Object.entries(background.derivations).flatMap(([id, lines]) => {
    const own = lines.filter(({ layer, source }) => layer !== 'printed' && source === object.card);
    const other = background.objects[id];
    const fields = new Set(
      own.flatMap(({ changes }) =>
        changes.map(({ trait }) => trait.replace('toughness', 'power').replace('keywords', 'abilities')),
      ),
    );
    return other && own.length > 0
      ? [...fields].flatMap((field) => whyLayered(other, field, background, true, object.card) ?? [])
      : [];
  });
  return together(...new Map(changes.map((one) => [one.text, one])).values());
}

const whyCutShort = (object: AnyObject, background: Background): Reason | undefined =>
  whyHindered(object, background) ??
  background.log.flatMap((entry) => (isFrom(object, entry) && turnedDown(entry, background)) || []).at(-1);

function quoted({ card }: AnyObject, kinds: readonly string[], background: Background): Reason | undefined {
  const texts = background
    .readingOf(card)
    .flatMap((one) =>
      one.kinds.some((kind) => kinds.includes(kind)) ? one.text.replace(/(?<=\w)\n/g, '. ').replaceAll('\n', ' ') : [],
    );
  return texts.length > 0
    ? plain(`It says “${texts.map((text) => text.replace(/(?<![.”"])$/, '.')).join(' ')}”`)
    : undefined;
}

/** It did something, and this is why, with anything that kept it from doing more. */
function whyActed(object: AnyObject, doings: readonly Entry[], background: Background): Reason | undefined {
  const { length } = background.triggered(object.id);
  const hasResolved = background.log.some((entry) => entry.kind === 'resolved' && isFrom(object, entry));
  const cause =
    length > 0 && hasResolved
      ? triggersOf(object, length, background).reason
      : (quoted(
          object,
          doings.some(({ doer }) => doer === object.id) && hasResolved
            ? ['spell', 'activated']
            : ['replacement', 'restriction', 'continuous'],
          background,
        ) ??
        quoted(object, ['activated', 'keyword', 'triggered', 'spell', 'restriction'], background) ??
        plain(
          object.abilities.length > 0
            ? `It has ${listOf(object.abilities.map((one) => `“${one}”`))}.`
            : 'That comes of an ability that it had at the time.',
        ));
  const hurt = doings.flatMap(({ kind, objects }) => (kind === 'damaged' || kind === 'effect' ? objects : []));
  const deaths = background.log.filter(
    (entry) =>
      entry.kind === 'died' &&
      entry.step === doings.at(-1)?.step &&
      entry.seq > (doings[0]?.seq ?? 0) &&
      !entry.doer &&
      entry.objects.some((id) => hurt.includes(id)),
  );
  const dead = deaths.flatMap(({ objects }) => objects.map(background.nameOf));
  return together(
    whyCutShort(object, background),
    cause,
    dead.length > 0
      ? {
          text: `${listOf(dead)} then ${dead.length > 1 ? 'die' : 'dies'}.`,
          rules: deaths.flatMap(({ rules }) => rules),
        }
      : undefined,
    { text: '', rules: doings.flatMap(({ rules }) => rules) },
  );
}

const always = ({ game }: Background): Reason =>
  plain(
    'That applies the whole time that it is in play, with no trigger to respond to.',
    ...(game === 'magic' ? [MAGIC.staticEffect] : []),
  );

function idle(object: AnyObject, name: string, background: Background): Finding {
  const { log, stack, start } = background;
  const nothing = (reason: Reason): Finding => ({
    sentence: `${object.types.some((type) => /Unit|Creature/.test(type)) && wasInPlay ? `The text of ${name}` : name} does nothing here.`,
    reason,
  });
  if (stack.includes(object.name) && !background.winner)
    return { sentence: `${name} has done nothing yet.`, reason: plain('It is still waiting to resolve.') };
  const hindered = whyCutShort(object, background) ?? whySilenced(object, background);
  const before = start.objects[object.id];
  const wasInPlay =
    isInPlay(object) ||
    (before !== undefined && isInPlay(before)) ||
    log.some(({ kind, objects }) => kind === 'entered' && objects.includes(object.id));
  const standing = wasInPlay && !hasLostAbilities(object.id, background) && quoted(object, STANDING, background);
  const resolved = log.findLast(
    (entry) => entry.kind === 'resolved' && isFrom(object, entry) && (!wasInPlay || entry.text.startsWith('The ')),
  );
  const waits = background.triggersOf(object.id).length > 0 && background.triggered(object.id).length === 0;
  const missed = nearestOf(object, 'replacement', background);
  const reason =
    hindered ??
    (resolved &&
      together(
        plain(
          log.some((one) => one.offer?.isTaken && tollOf(one) && one.seq > resolved.seq && isFrom(object, one))
            ? 'It resolves, and the payment that it asks for is made.'
            : 'It resolves, and finds nothing to act on.',
        ),
        quoted(object, ['spell', 'triggered', 'activated'], background),
      )) ??
    missed ??
    (!wasInPlay && log.some((entry) => entry.kind === 'played' && isFrom(object, entry))
      ? whyThere(object, background)
      : undefined) ??
    (waits
      ? together(
          triggersOf(object, 0, background).reason,
          isInPlay(object) || !/dies|leaves/.test(background.triggersOf(object.id).join())
            ? undefined
            : whyThere(object, background),
        )
      : undefined);
  // What a keyword or a rule-changing ability does is not all on record, so it is never said to do nothing.
  const isRuling = quoted(object, ['restriction', 'continuous'], background) !== undefined;
  if (standing && (!reason || (isRuling && !hindered && !resolved && !missed)))
    return { sentence: standing.text.replace(/^It/, () => name), reason: always(background) };
  if (reason && waits && !resolved && !missed) return { sentence: `${name} does not trigger.`, reason };
  if (reason && standing)
    return {
      sentence:
        hindered || resolved
          ? `The ability of ${name} does nothing here.`
          : `The effect of ${name} does not apply here.`,
      reason,
    };
  const isUnhurt =
    background.textOf(object.card).some((text) => /\bprevent\b/i.test(text)) &&
    !log.some(({ kind, text }) => kind === 'damaged' || / would (deal|be dealt) /.test(text));
  if (object.abilities.length === 0 && !reason && background.textOf(object.card).length === 0)
    return nothing(plain('It has no abilities.'));
  return nothing(
    reason ??
      together(
        quoted(object, ['replacement', 'activated', 'spell', 'triggered', ...STANDING], background),
        plain(
          isUnhurt
            ? 'No damage would be dealt, so there is nothing to prevent.'
            : 'Nothing that happens calls on that.',
        ),
      ) ??
      plain(''),
  );
}

export function effectOf(object: AnyObject, background: Background): Finding {
  const name = capitalised(labelOf(object, background));
  const doings = doingsOf(object.id, object.card, background.log);
  // A replacement tells what is done in place of the event.
  const own = doings.filter(
    ({ kind, doer }) =>
      kind === 'replaced' ||
      doer !== object.id ||
      !doings.some((one) => one.kind === 'replaced' && one.step === doings[0]?.step) ||
      background.log.some((entry) => entry.kind === 'resolved' && isFrom(object, entry)),
  );
  const clauses = clausesOf(own, object.name, background);
  const layered = doings.some(({ kind }) => kind === 'effect') ? undefined : layeredBy(object, background);
  if (clauses.length === 0 && !layered) return idle(object, name, background);
  const said = clauses.length > MOST_CLAUSES ? [...clauses.slice(0, MOST_CLAUSES), 'The log has the rest.'] : clauses;
  const [first = '', ...rest] = said;
  const lead =
    !first || first.includes(object.name)
      ? first
      : `Because of ${name}, ${first.replace(/^(The|That|An|A(?= \p{Ll}+ card))\b/u, (word) => word.toLowerCase())}`;
  const sentence = [lead, ...rest, layered?.text].filter(Boolean).join(' ');
  const reason = together(whyActed(object, doings, background), layered && { ...layered, text: '' }) ?? plain('');
  // A ban is told by its own words, which leaves nothing more to quote.
  const isTold = reason.text.startsWith('It says “') && sentence.includes(reason.text.slice('It '.length));
  return { sentence, reason: isTold && isInPlay(object) ? { ...reason, text: always(background).text } : reason };
}
