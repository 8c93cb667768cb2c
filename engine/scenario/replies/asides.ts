import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { isInPlay } from '../traits';
import { retriggering } from './deeds';
import { type Background, type Finding, inOrder, nearest, plain, together } from './finding';
import { withGrounds } from './grounds';
import { tooLate } from './idleness';
import { whyFailed } from './inaction';
import { whyRetyped } from './layered';
import { outflanked, unchosen, unprotected } from './protections';
import { type Entry, type Reason, told, tollOf } from './telling';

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
  const payment = log.findLast((entry) => {
    const { source, seq, offer } = entry;
    const aimed = log.find((one) => one.kind === 'played' && one.source === source && one.seq < seq);
    const isAtSpell = aimed?.objects.some(
      (id) => log.some((one) => one.kind === 'played' && one.source === id) && reason.text.includes(nameOf(id)),
    );
    return isAtSpell && offer?.isTaken && tollOf(entry);
  });
  return payment && plain(`${payment.offer?.by} pays for ${nameOf(payment.source ?? '')}, so nothing is countered.`);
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
    if (source in background.players || kind === 'sweep') return false;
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

/** A cost stays paid. */
function unrefunded({ reason }: Finding, { log, nameOf }: Background): Reason | undefined {
  const isPaid = ({ kind, source, seq }: Entry): boolean => {
    const next = log.find(
      (one) =>
        one.seq > seq &&
        ['resolved', 'countered'].includes(one.kind) &&
        (one.source === source || one.text.includes(nameOf(source ?? ''))),
    );
    return (
      kind === 'life' &&
      next?.kind === 'countered' &&
      !log.some((one) => one.seq < seq && one.kind === 'resolved' && one.source === source)
    );
  };
  return reason.entries?.some(isPaid)
    ? plain('That is a cost, and it stays paid though what it paid for is countered.')
    : undefined;
}

/** What made one spell or trigger do it several times over. */
function multiplied({ reason }: Finding, background: Background): Reason | undefined {
  const { log, objectOf } = background;
  const entries = reason.entries ?? [];
  const [first, ...copies] = log.filter(
    ({ kind, objects: [copy] }) => kind === 'copied' && entries.some(({ doer }) => doer && doer === copy),
  );
  const doubling = retriggering(entries, background).filter(({ text }) => /additional time/.test(text));
  if (!first) return /additional time/.test(reason.text) ? undefined : told(doubling, background);
  const { name } = objectOf(first.objects[0] ?? '');
  const isCountered = log.some(({ kind, objects: [id] }) => kind === 'countered' && id && objectOf(id).name === name);
  const times = ['once', 'twice'][copies.length] ?? `${copies.length + 1} times`;
  return {
    text: `${name} is copied ${times}${isCountered ? ', and countering one of them does not stop the rest' : ''}.`,
    rules: first.rules,
  };
}

/** An earlier instruction of the same spell that was stopped, or replaced. */
function despite({ reason }: Finding, background: Background): Reason | undefined {
  const deed = reason.entries?.find(({ doer, kind }) => doer && ['life', 'entered', 'drew'].includes(kind));
  const skipped = background.log.filter(
    (entry) =>
      deed &&
      entry.seq < deed.seq &&
      entry.doer === deed.doer &&
      (entry.objects[0] ?? '') in background.objects &&
      (entry.kind === 'stopped' || (entry.kind === 'replaced' && / would (die|be destroyed)/.test(entry.text))) &&
      !reason.entries?.some(({ seq }) => seq === entry.seq),
  );
  const story = told(skipped.slice(-1), background);
  return story && together(story, plain(`The rest of ${background.nameOf(deed?.doer ?? '')} still happens.`));
}

const uncounted = (about: string, { log }: Background): Reason | undefined =>
  log.some(({ kind, objects }) => kind === 'recalled' && objects.includes(about))
    ? plain('A recall is not a move.', RIFTBOUND.recall)
    : undefined;

const TOTALS = ['damageDealt', 'life', 'lifeLost'];

export function withAside(finding: Finding, field: string, about: string, background: Background): Finding {
  const { sentence, reason } = finding;
  const isDenial = /^Nobody| does not /.test(sentence);
  const isOfPlayer = about in background.players || field === 'draws';
  const isHarmed = ['', ...TOTALS].includes(field) && !/ (survives|stays|resolves|triggers?|no)\b/.test(sentence);
  const lead = isOfPlayer && !isDenial ? (multiplied(finding, background) ?? despite(finding, background)) : undefined;
  const aside =
    (isDenial || / is countered| counters \p{Lu}/u.test(reason.text)
      ? undefined
      : outlived(finding, about, background)) ??
    paidOff(finding, background) ??
    (isOfPlayer ? unrefunded(finding, background) : undefined) ??
    (/^(draws|tokens)/.test(field) && !isDenial
      ? cutShort(finding, field.replace('Created', ''), background)
      : undefined) ??
    (/^life|^loses|^wins/.test(field) ? tooLate(background, ({ text }) => /\bgains?\b.*life/.test(text)) : undefined) ??
    (TOTALS.includes(field) ? justMissed(finding, about, background) : undefined) ??
    (field === '' && /\btriggers? (only )?when .*\bmoves\b/.test(reason.text)
      ? uncounted(about, background)
      : undefined) ??
    (field === '' && !/ trigger/.test(sentence) ? unprotected(finding, about, background) : undefined) ??
    (isHarmed ? (unchosen(finding, about, background) ?? outflanked(finding, background)) : undefined) ??
    (/power|toughness/.test(field) && /number of/.test(reason.text)
      ? whyRetyped(Object.values(background.objects), reason.text, background)
      : undefined);
  return {
    ...finding,
    reason:
      together(inOrder(lead, isDenial || lead ? reason : withGrounds(reason, about, background)), aside) ?? reason,
  };
}
