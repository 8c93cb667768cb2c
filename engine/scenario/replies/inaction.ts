import type { LogEntry } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { type AnyObject, isInPlay } from '../traits';
import { type Background, nearest, plain, together } from './finding';
import { whyBlocked } from './harm';
import { nearestOf, whyHindered, whySilenced } from './idleness';
import { whyLayered } from './layered';
import { abridged } from './quoting';
import { about, FAILURES, HINDRANCES, MOVES, type Reason, type RunRecord, told, turnedDown } from './telling';
import { SIZE, sentencesOf, TOPICS } from './topics';
import { whyUntriggered } from './untriggered';
import { bearsOnFate, whyThere } from './whereabouts';

/** Why something did not come about, where the log has no entry about the thing itself. */

/** A spell or ability that could have done it, and came to nothing. Of an object, one that was aimed elsewhere could not. */
export function whyFailed(id: string, topic: string, background: Background): Reason | undefined {
  const { log, objects } = background;
  const isElsewhere = (source: string | null): boolean => {
    const aimed = log.filter((one) => ['played', 'activated'].includes(one.kind) && one.source === source);
    const targets = aimed
      .flatMap((one) => one.objects)
      .filter((target) => objects[target] && isOfPlay(target, background));
    return id in objects && source !== id && targets.length > 0 && !targets.includes(id);
  };
  const couldHave = ({ kind, source, objects: [other], text }: LogEntry): boolean => {
    if (kind === 'ignored' && / cannot carry out /.test(text))
      return TOPICS[topic]?.test(text.replace(/.* cannot carry out /, '')) ?? false;
    if (kind === 'stopped' || kind === 'nothing')
      return id in objects
        ? other === id || (text.split(', but ')[0] ?? '').includes(objects[id]?.name ?? id)
        : (TOPICS[topic]?.test(text) ?? true) || /trigger|enter/.test(text);
    const failed = kind === 'countered' ? (other ?? source) : source;
    return (
      kind === 'fizzled' ||
      (kind === 'removed' && source === id && topic !== 'fate') ||
      (!isElsewhere(failed) &&
        (!objects[failed ?? ''] || !TOPICS[topic] || sentencesOf(failed, topic, background).length > 0))
    );
  };
  const failures = log
    .filter((entry) => FAILURES.includes(entry.kind) && couldHave(entry) && (topic !== 'fate' || bearsOnFate(entry)))
    .slice(-2);
  const slipped = log.filter(
    ({ kind, source }) =>
      kind === 'mistargeted' &&
      failures.some((one) => ['fizzled', 'ignored'].includes(one.kind) && one.source === source),
  );
  // A spell that has lost one target still resolves, without what needed both.
  const halved = log.filter(
    ({ kind, source }) =>
      kind === 'mistargeted' &&
      topic === 'damageDealt' &&
      sentencesOf(source, topic, background).length > 0 &&
      !isElsewhere(source),
  );
  return told([...(failures.length > 0 ? slipped : halved).slice(-1), ...failures], background);
}

const isOfPlay = (id: string, { start }: Background): boolean => start.objects[id] !== undefined;

/** An offer that would have done it, and was turned down. */
function whyDeclined(topic: string, background: Background): Reason | undefined {
  return background.log
    .flatMap((entry) => (TOPICS[topic]?.test(entry.offer?.deed ?? '') && turnedDown(entry, background)) || [])
    .at(-1);
}

/** A card that speaks of the topic, and whose text was cut short, silenced or found no case that it fits. */
export function whyIdle(topic: string, background: Background, about?: AnyObject): Reason | undefined {
  const cards = Object.values(background.objects).filter(({ id }) => sentencesOf(id, topic, background).length > 0);
  const unapplied = (card: AnyObject): Reason | undefined => {
    const [standing] = background
      .readingOf(card.card)
      .filter(
        ({ kinds, text }) =>
          kinds.includes('continuous') && TOPICS[topic] === SIZE && SIZE.test(text) && !text.includes('\n'),
      );
    const isOfItself = /^(?!.*\b(other|creatures|units)\b)/i.test(standing?.text ?? '');
    return about && standing && (isInPlay(card) || card.zone === 'legend') && (card === about) === isOfItself
      ? plain(`${card.name} says “${standing.text}” That does not apply to it now.`)
      : undefined;
  };
  const ways = [whyHindered, whySilenced, (card: AnyObject) => nearestOf(card, 'replacement', background), unapplied];
  for (const way of ways)
    for (const card of cards.toReversed()) {
      const reason = way(card, background);
      if (reason) return reason;
    }
  return undefined;
}

/** Magic: there was an attack, and something came between it and its damage. */
function whyUnfought(background: Background): Reason | undefined {
  const { log } = background;
  const attacked = log.findLast(({ kind }) => kind === 'attacked');
  const since = log.filter(({ seq }) => attacked && seq > attacked.seq);
  const resolved = since.findLast(({ kind }) => kind === 'resolved');
  return resolved && !since.some(({ kind }) => kind === 'damaged')
    ? plain(`${background.nameOf(resolved.source ?? '')} resolves after the attack, and no combat damage is dealt.`)
    : undefined;
}

/** It left and came back, and so is not the object that it was. */
export function whyRenewed({ id, name }: AnyObject, background: Background): Reason | undefined {
  const entries = about(id, ['entered'], background);
  const before = background.start.objects[id];
  if (entries.length <= (before && isInPlay(before) ? 0 : 1)) return undefined;
  const rule = background.game === 'magic' ? MAGIC.newObject : RIFTBOUND.newObject;
  const back = entries.at(-1)?.seq ?? 0;
  const [fate] = background.log.flatMap(({ kind, seq, source, text }) => {
    const isWaiting =
      (kind === 'triggered' &&
        source === id &&
        background.log.some((one) => one.kind === 'resolved' && one.source === id && one.seq > back)) ||
      (kind === 'effect' && / leaves an effect: /.test(text) && text.includes(name));
    return (
      (seq < back && isWaiting && /(?:,| controller) (sacrifice|exile|kill)s? (?:it|this|\p{Lu})/u.exec(text)?.[1]) ||
      []
    );
  });
  return plain(
    `It comes back as a new object, ${fate ? `so the trigger that was to ${fate} it cannot find it` : 'with no memory of what it was'}.`,
    rule,
  );
}

/** What resolved and acts on many things, without this one being among them. */
export function whyPassedOver(id: string, topic: string, background: Background): Reason | undefined {
  const sweeps = background.log.flatMap(({ kind, source }) => {
    const isSpared = !background.log.some(
      (one) => one.source === source && one.objects.includes(id) && one.kind !== 'entered' && one.kind !== 'played',
    );
    if (kind !== 'resolved' || !isSpared) return [];
    const miss = nearest(
      background.nearMisses.filter(
        (one) =>
          one.kind === 'sweep' &&
          one.about === id &&
          [one.source, background.nameOf(one.source)].includes(source ?? ''),
      ),
      background,
    );
    return sentencesOf(source, topic, background).flatMap((text) =>
      /(?<!for )\b(each|all)\b(?! (opponent|player|equal|other\.))/i.test(text)
        ? `${background.nameOf(source ?? '')} says “${abridged(text, TOPICS[topic] ?? /./)}” ${miss ? `But ${miss.text}.` : 'That does not apply to it.'}`
        : [],
    );
  });
  const sweep = sweeps.at(-1);
  return sweep === undefined ? undefined : plain(sweep);
}

/** It lay in a hand or a pile from which an effect took, or would have taken, something else. */
function whyLeftThere({ zone }: AnyObject, background: Background): Reason | undefined {
  const sources = background.log.flatMap(({ kind, source }) => (kind === 'resolved' && source ? source : []));
  const quotes = sources.flatMap((source) => {
    const text = background.textOf(background.objects[source]?.card ?? source).join(' ');
    const isOfZone = text.includes(zone) && /\b(choose|discard|exile|return|put)/i.test(text) && text.length < 230;
    return isOfZone ? plain(`${background.nameOf(source)} says “${text}” That does not take this card.`) : [];
  });
  return quotes.at(-1);
}

/** Its player gave up something else. */
function whyAnother(id: string, background: Background): Reason | undefined {
  const { log, objects } = background;
  const given = log.filter(
    ({ kind, text, source, objects: [other = ''] }) =>
      kind === 'died' &&
      /sacrificed/.test(text) &&
      source !== other &&
      objects[other]?.controller === objects[id]?.controller,
  );
  const reason = told(given.slice(-1), background);
  return reason && together(reason, plain('This one is not chosen.'));
}

/** A trigger of its own that would have taken it away. */
function whyOwnFateUntriggered({ id, name, card }: AnyObject, background: Background): Reason | undefined {
  const terms = background
    .textOf(card)
    .find((text) => /^When(ever)? [^,]+, (sacrifice|kill) (it|me|this \w+)\.$/.test(text.replace(name, 'it')));
  return terms && background.triggered(id).length === 0 && !/ enters,|you play me,/.test(terms)
    ? plain(`It says “${terms}” That does not come about.`)
    : undefined;
}

/** An effect that changed it for a time. */
export function whyEnded(id: string, background: Background): Reason | undefined {
  const applying = (background.derivations[id] ?? []).map(({ source }) => source);
  const sources = about(id, ['effect', 'control'], background).flatMap(({ source }) =>
    source ? background.nameOf(source) : [],
  );
  const ended = [...new Set(sources)].filter((source) => !applying.includes(source));
  const last = about(id, ['effect', 'control'], background).findLast(
    ({ source }) => source && ended.includes(background.nameOf(source)),
  );
  if (last) return together(told([last], background), plain('That has ended.'));
  const before = background.asOf(0).derivations[id]?.slice(1) ?? [];
  const gone = Object.values(background.objects).find(
    (other) =>
      other.id !== id &&
      !isInPlay(other) &&
      !applying.includes(other.name) &&
      before.some(({ source, applied }) => applied && source === other.name),
  );
  return gone && together(whyThere(gone, background), plain(`Its effect ends as it leaves.`));
}

export function whyUntouched(object: AnyObject, topic: string, background: Background): Reason | undefined {
  const { id, might } = object;
  const phased = about(id, ['changed'], background).filter(({ text }) => / phases /.test(text));
  const isWeak =
    topic === 'fate' &&
    typeof might === 'number' &&
    (might <= 0 || about(id, ['effect'], background).some(({ text }) => /[-−]\d/.test(text)));
  return (
    (isWeak
      ? plain('It has no damage, and a unit does not die of low Might alone.', RIFTBOUND.lethalDamage)
      : undefined) ??
    (phased.length > 0
      ? together(
          told(phased, background),
          plain('Phasing is not a change of zone, and nothing affects it while it is phased out.'),
        )
      : undefined) ??
    whyFailed(id, topic, background) ??
    told(
      background.log.filter(({ retriggered }) => retriggered === id && topic === 'fate'),
      background,
    ) ??
    whyDeclined(topic, background) ??
    (topic === 'fate' && about(id, ['stacked'], background).length > 0 ? whyTooLate(topic, background) : undefined) ??
    whyPassedOver(id, topic, background) ??
    (topic === 'fate'
      ? isInPlay(object)
        ? (whyOwnFateUntriggered(object, background) ?? whyAnother(id, background))
        : whyLeftThere(object, background)
      : (whyIdle(topic, background, object) ?? whyUntriggered(topic, background)))
  );
}

export function whyPlayerUntouched(player: string, topic: string, background: Background): Reason | undefined {
  const isOfCombat =
    ['life', 'lifeLost', 'damageDealt', 'monarch', 'initiative'].includes(topic) && player !== background.turn;
  const idle = background.log.findLast(
    ({ kind, source, text }) =>
      kind === 'activated' &&
      topic === 'mana' &&
      / mana ability /.test(text) &&
      sentencesOf(source, topic, background).length > 0,
  );
  return (
    whyFailed(player, topic, background) ??
    whyDeclined(topic, background) ??
    (isOfCombat ? (whyBlocked(background) ?? whyUnfought(background)) : undefined) ??
    (idle &&
      plain(
        `${background.nameOf(idle.source ?? '')} says “${sentencesOf(idle.source, topic, background)[0]}” That comes to none.`,
      )) ??
    whyUntriggered(topic, background) ??
    whyIdle(topic, background) ??
    whyNoLifelink(topic, background) ??
    whyTooLate(topic, background)
  );
}

/** What would be exiled until a permanent leaves is not exiled once that has left. */
function whyTooLate(topic: string, background: Background): Reason | undefined {
  const { log, objects } = background;
  const late = log.flatMap(({ kind, source, seq }) => {
    const terms = sentencesOf(source, topic, background).find((text) => /\bexile\b.* until .* leaves\b/.test(text));
    const hasLeft = about(source ?? '', ['died', 'exiled', 'moved'], background).some((one) => one.seq < seq);
    const isSpent = log.some((one) => one.kind === 'exiled' && one.doer === source);
    return kind === 'resolved' && terms && hasLeft && !isSpent
      ? plain(
          `${objects[source ?? '']?.name} says “${terms}” It has left before that resolves, so nothing is exiled.`,
          MAGIC.untilLeaves,
        )
      : [];
  });
  return late.at(-1);
}

function whyNoLifelink(topic: string, background: Background): Reason | undefined {
  const [fallen] = Object.values(background.start.objects).filter(
    ({ id, keywords }) =>
      topic === 'lifeGained' &&
      keywords.includes('Lifelink') &&
      !background.log.some(({ kind, source }) => kind === 'damaged' && source === id),
  );
  return (
    fallen &&
    together(
      plain(`${fallen.name} deals no damage, so its lifelink gains nothing.`),
      whyThere(background.objectOf(fallen.id), background),
    )
  );
}

/** Where no record is nearer: what last turned events from their course, or else the last thing of note. */
export function whyNothing(record: RunRecord): Reason | undefined {
  const turned = record.log.filter(({ kind }) => [...FAILURES, ...HINDRANCES].includes(kind));
  const silenced = Object.values(record.objects).flatMap((object) =>
    record.derivations[object.id]?.some(
      ({ layer, changes }) =>
        layer !== 'printed' &&
        changes.some(({ trait, before, after }) => trait === 'abilities' && (before?.length ?? 0) > after.length),
    )
      ? (whyLayered(object, 'abilities', record, true) ?? [])
      : [],
  );
  const notable = record.log.filter(
    ({ kind, step }) => step > 0 && MOVES.includes(kind) && !['drew', 'moved', 'trashed', 'tidied'].includes(kind),
  );
  // An ability that was stopped outright needs no word on the conditions of its others.
  const isStopped = (source: string | null): boolean =>
    turned.some(({ kind, retriggered }) => kind === 'stopped' && retriggered === source);
  return (
    told(turned.filter(({ kind, source }) => kind !== 'unmet' || !isStopped(source)).slice(-2), record) ??
    silenced[0] ??
    told(notable.slice(-1), record)
  );
}
