import { listOf } from '../../core/describer/english';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { type AnyObject, isInPlay } from '../traits';
import { type Background, type Finding, nearest, plain, together } from './finding';
import { tooLate } from './idleness';
import { whyFailed } from './inaction';
import { whyRetyped } from './layered';
import { formulaOf, sentenceLike } from './quoting';
import type { Entry, Reason } from './telling';
import { remarksOn } from './trait';

/** What a player might think changes an answer, and does not. It is often the very thing that they disagree about. */

/** The triggers that the reason rests on: those of the cards that it names, or of the object that it is about. */
function decidingTriggers({ reason }: Finding, about: string, { log, objects }: Background): Entry[] {
  const isNamed = (source: string): boolean =>
    source === about
      ? /own ability|^It triggers| says “/.test(reason.text)
      : reason.entries?.some(({ doer }) => doer === source) ||
        ((!reason.entries?.length || /own ability/.test(reason.text)) &&
          reason.text.includes(objects[source]?.name ?? source));
  return log.filter(
    ({ kind, source, seq }) =>
      kind === 'triggered' &&
      source !== null &&
      isNamed(source) &&
      log.some((one) => one.seq > seq && one.doer === source),
  );
}

/** A trigger outlives the spell that set it off, and its own source. */
function outlived(finding: Finding, about: string, background: Background): Reason | undefined {
  const { log, nameOf, game } = background;
  const rule = game === 'magic' ? MAGIC.triggering : RIFTBOUND.triggered;
  for (const { source, objects, seq } of decidingTriggers(finding, about, background)) {
    const later = log.filter((one) => one.seq > seq);
    const countered = later.find(
      (one) =>
        one.kind === 'countered' &&
        objects.includes(one.objects[0] ?? '') &&
        !one.text.includes('ability') &&
        one.doer !== source,
    );
    if (countered)
      return plain(`${nameOf(countered.objects[0] ?? '')} is countered, but that does not undo the trigger.`, rule);
    const done = later.findLast((one) => one.doer === source);
    const gone = later.find(
      (one) =>
        ['died', 'exiled', 'returned', 'banished'].includes(one.kind) &&
        one.objects[0] === source &&
        one.doer !== source,
    );
    if (
      gone &&
      done &&
      gone.seq < done.seq &&
      !isInPlay(background.objectOf(source ?? '')) &&
      source !== about &&
      !log.some((one) => one.seq < seq && one.kind === 'died' && one.objects[0] === source)
    )
      return plain(`${nameOf(source ?? '')} has left by then, but its trigger still resolves.`, rule);
  }
  return undefined;
}

/** A counterspell that was paid off. */
function paidOff({ reason }: Finding, { log, nameOf }: Background): Reason | undefined {
  const payment = log.findLast(({ kind, source, text, seq }) => {
    const aimed = log.find((one) => one.kind === 'played' && one.source === source && one.seq < seq);
    const isAtSpell = aimed?.objects.some(
      (id) => log.some((one) => one.kind === 'played' && one.source === id) && reason.text.includes(nameOf(id)),
    );
    return kind === 'chose' && isAtSpell && /\bpays? .* Yes\.$/.test(text);
  });
  const [, card, player] = /^(.+) offers: .* Does (.+) take it/.exec(payment?.text ?? '') ?? [];
  return card ? plain(`${player} pays for ${card}, so nothing is countered.`) : undefined;
}

/** A spell that would have added to the count, and was countered. */
function cutShort({ reason }: Finding, topic: string, background: Background): Reason | undefined {
  const failure = whyFailed('', topic, background);
  return failure?.entries?.every(({ kind, text }) => kind === 'countered' && !reason.text.includes(text))
    ? failure
    : undefined;
}

/** Another card that would have added to the damage, or stopped it, and just missed. */
function justMissed({ reason }: Finding, about: string, background: Background): Reason | undefined {
  const misses = background.nearMisses.filter(({ source, kind, distance, about: whom }) => {
    if (source in background.players) return false;
    const { name, card } = background.objectOf(source);
    const isOfDamage = background.textOf(card).some((text) => /damage|\bdeal/i.test(text));
    const hasActed = background.log.some(({ doer }) => doer === source) && kind === 'trigger';
    return (
      distance === 1 &&
      isOfDamage &&
      !hasActed &&
      !reason.text.includes(name) &&
      (kind === 'trigger' ? about in background.players : whom === about)
    );
  });
  return nearest(misses, background);
}

/** What it had that seemed to protect it. */
function unprotected({ reason }: Finding, about: string, background: Background): Reason | undefined {
  const end = background.log.findLast(
    ({ kind, objects }) => ['died', 'exiled', 'returned', 'moved'].includes(kind) && objects[0] === about,
  );
  const then: AnyObject | undefined = end && background.asOf(end.seq).objects[about];
  if (!then || !isInPlay(then)) return undefined;
  if (/which is lethal/.test(reason.text) && !then.combat) return together(...remarksOn(then, 'might', background));
  const guards = then.keywords.filter(
    (one) =>
      /^(Protection|Hexproof|Shroud|Indestructible)/.test(one) &&
      !reason.text.toLowerCase().includes(one.toLowerCase()),
  );
  const [waiver] = Object.values(background.objects).flatMap(({ name, card }) =>
    background
      .textOf(card)
      .flatMap((text) => text.split('\n'))
      .flatMap((line) =>
        line.includes('as though') && guards.some((one) => line.includes(one.toLowerCase()))
          ? plain(`${name} says “${line}”`)
          : [],
      ),
  );
  if (waiver) return waiver;
  return guards.length > 0 ? plain(`Having ${listOf(guards).toLowerCase()} does not stop that.`) : undefined;
}

const uncounted = (about: string, { log }: Background): Reason | undefined =>
  log.some(({ kind, objects }) => kind === 'recalled' && objects.includes(about))
    ? plain('A recall is not a move.', RIFTBOUND.recall)
    : undefined;

/** A short reason can afford the words of the card that did it, where those hold a trigger or a condition. */
const SHORT = 110;

/** The trigger that was resolving as this entry was made, where the log leaves no doubt. */
function triggerBehind(deed: Entry, { log }: Background): Entry | undefined {
  const waiting: Entry[] = [];
  let resolving: Entry | undefined;
  for (const entry of log.filter(({ seq, source }) => seq < deed.seq && source === deed.doer)) {
    if (['triggered', 'activated', 'played'].includes(entry.kind)) waiting.push(entry);
    if (entry.kind !== 'resolved') continue;
    resolving = waiting.pop();
    // Of two that triggered together, either may be on top.
    const beneath = waiting.at(-1);
    if (beneath && beneath.timestamp === resolving?.timestamp && beneath.text !== resolving.text) return undefined;
  }
  return resolving?.kind === 'triggered' ? resolving : undefined;
}

function withGrounds(reason: Reason, about: string, background: Background): Reason {
  const deeds = (reason.entries ?? []).filter(
    ({ doer, kind }) =>
      doer &&
      (doer !== about || ['entered', 'readied', 'untapped', 'buffed'].includes(kind)) &&
      !(doer in background.players),
  );
  const deed = deeds.findLast(({ kind }) => kind !== 'stopped');
  const isSimple = reason.text.length <= SHORT && !/“| when | but |, as \S+ does not pay /.test(reason.text);
  if (!deed?.doer || !isSimple || deeds.some(({ doer }) => doer !== deed.doer)) return reason;
  const card = background.objectOf(deed.doer).name;
  const words = triggerBehind(deed, background)?.text.replace(/^.+? triggers: /, '');
  const sentence =
    words && sentenceLike(card, words, ['triggered', 'spell'], background, /\b(when|whenever|at the)\b| — /i);
  const quote = sentence
    ? `“${sentence}”`
    : !words &&
      !/^The ability/.test(
        background.log.findLast(({ kind, seq }) => kind === 'resolved' && seq < deed.seq)?.text ?? '',
      ) &&
      formulaOf(card, /\b(kill|destroy|exile|banish|return|counter|draw|deal|token)/i, background);
  if (!quote) return reason;
  const [before = '', ...rest] = reason.text.split(`Because of ${card}, `);
  const since = rest.join('');
  return { ...reason, text: since ? `${before}${card} says ${quote} So ${since}` : `${card} says ${quote} ${before}` };
}

const TOTALS = ['damageDealt', 'life', 'lifeLost'];

export function withAside(finding: Finding, field: string, about: string, background: Background): Finding {
  const { sentence, reason } = finding;
  const isDenial = /^Nobody| does not /.test(sentence);
  const aside =
    (isDenial || / is countered| counters \p{Lu}/u.test(reason.text)
      ? undefined
      : outlived(finding, about, background)) ??
    paidOff(finding, background) ??
    (/^(draws|tokens)/.test(field) && !isDenial
      ? cutShort(finding, field.replace('Created', ''), background)
      : undefined) ??
    (/^life|^loses|^wins/.test(field) ? tooLate(background, ({ text }) => /\bgains?\b.*life/.test(text)) : undefined) ??
    (TOTALS.includes(field) ? justMissed(finding, about, background) : undefined) ??
    (field === '' && /\btriggers? (only )?when .*\bmoves\b/.test(reason.text)
      ? uncounted(about, background)
      : undefined) ??
    (field === '' && !/ trigger/.test(sentence) ? unprotected(finding, about, background) : undefined) ??
    (/power|toughness/.test(field) && /number of/.test(reason.text)
      ? whyRetyped(Object.values(background.objects), reason.text, background)
      : undefined);
  return {
    ...finding,
    reason: together(isDenial ? reason : withGrounds(reason, about, background), aside) ?? reason,
  };
}
