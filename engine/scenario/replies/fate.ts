import { FATES } from '../../core/ask';
import { capitalised } from '../../core/describer/english';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { isInPlay, isSpentSpell, labelOf, predicateOf } from '../traits';
import { whyChanged } from './changes';
import type { Background, Finding } from './finding';
import { inOrder, missed, nearest, plain, together } from './finding';
import { whyOutlived, whyUnhurt } from './harm';
import { whyRenewed, whyUntouched } from './inaction';
import { hasLostAbilities, whyLayered, whyRetyped } from './layered';
import { LONGEST_QUOTE } from './quoting';
import { whyResolved } from './resolution';
import { about, type Reason, told } from './telling';
import { whyTokens } from './tokens';
import { deserted, endured, shrunk } from './toughness';
import { hasMoved, wasThreatened, whyThere } from './whereabouts';

/** Replies to "what happens to it?". */

/** What waits to counter spells, and let this one by. */
function whyUncountered(id: string, background: Background): Reason | undefined {
  const { nearMisses, objects, textOf } = background;
  const misses = nearMisses.filter(
    ({ kind, source, text }) =>
      kind === 'trigger' &&
      text.includes(objects[id]?.name ?? id) &&
      textOf(objects[source]?.card ?? '').some((one) => /\bcounter (it|that)\b/.test(one)),
  );
  return wasThreatened(id, background) ? undefined : nearest(misses, background);
}

/** The game ended with a spell still aimed at it. */
function whyTooSoon(id: string, { log, nameOf }: Background): Reason | undefined {
  const end = log.findLast(({ kind }) => kind === 'lost' || kind === 'won');
  const spell = log.findLast(({ kind, objects }) => kind === 'played' && objects.includes(id))?.source;
  const isDone = log.some(
    ({ kind, source, objects }) =>
      (['resolved', 'fizzled'].includes(kind) && source === spell) ||
      (kind === 'countered' && objects.includes(spell ?? '')),
  );
  return end && spell && !isDone
    ? { text: `${end.text} That is before ${nameOf(spell)} can resolve.`, rules: end.rules }
    : undefined;
}

/** A condition on what was aimed at it, with anything that made it fail that. */
function whyUnmet(object: AnyObject, background: Background): Reason | undefined {
  const reason = missed(object.id, 'condition', background);
  return (
    reason && together(reason, /\bit is not\.$/.test(reason.text) ? whyRetyped([object], '', background) : undefined)
  );
}

/** Its own trigger would have brought it back, and did not go off. */
function whyNotBack({ id, card }: AnyObject, said: Reason | undefined, background: Background): Reason | undefined {
  const terms = background.textOf(card).find((text) => /^(When|At the)[^.]*, return\b|^(Undying|Persist)$/.test(text));
  const hasTriggered = background.triggered(id).some(({ text }) => /\b(return|put)\b/.test(text));
  if (!terms || hasTriggered || / says “| triggers only | abilities| resolve\./.test(said?.text ?? ''))
    return undefined;
  const isOnDeath = /\bdies\b|^(Undying|Persist)$/.test(terms);
  if (isOnDeath && about(id, ['died'], background).length > 0) return undefined;
  return plain(
    isOnDeath
      ? 'It does not die, so nothing triggers to return it.'
      : `${background.nameOf(id)} says “${terms}” That does not trigger while it is there.`,
  );
}

/** What was aimed at it and resolved, and is no threat to it yet. */
function whySpared(id: string, { log, objects, readingOf, nameOf }: Background): Reason | undefined {
  const left = log.findLast(
    ({ kind, text, source }) =>
      kind === 'effect' &&
      / leaves an effect: .*\b(when|at the)\b.*\b(kill|destroy|sacrifice|exile|banish)/.test(text) &&
      log.some(
        (one) => ['played', 'activated'].includes(one.kind) && one.source === source && one.objects.includes(id),
      ),
  );
  const terms = readingOf(objects[left?.source ?? '']?.card ?? '')
    .flatMap(({ kinds, text }) => (kinds.includes('keyword') ? [] : text))
    .join(' ')
    .replaceAll('\n', ' ');
  return left && terms && terms.length <= LONGEST_QUOTE
    ? plain(`${nameOf(left.source ?? '')} says “${terms}” What it waits for has not happened yet.`)
    : undefined;
}

function unhurt(id: string, background: Background): Reason | undefined {
  const reason = whyUnhurt(id, background);
  return reason && together(plain('It is dealt no damage.'), reason);
}

/** `whether` is one of `FATES`, or a zone. With `isOfZone`, the question is where it ends up. */
export function fateOf(object: AnyObject, background: Background, whether?: string, isOfZone = false): Finding {
  const { id, zone } = object;
  const before = background.start.objects[id];
  const met = (kind: string): boolean =>
    background.log.some(
      (entry) =>
        entry.kind === kind &&
        (['resolved', 'fizzled'].includes(kind) ? entry.source === id : entry.objects.includes(id)),
    );
  const where = predicateOf('zone', object, background) ?? '';
  const hasStayed = before?.zone === zone && !met('entered');
  const wasCast =
    !(before && isInPlay(before)) && background.log.some(({ kind, source }) => kind === 'played' && source === id);
  const isStopped =
    wasCast &&
    !isInPlay(object) &&
    (met('countered') ||
      background.log.some(
        ({ kind, source, text }) => kind === 'fizzled' && source === id && !text.startsWith('The ability'),
      ));
  const facts: Readonly<Record<(typeof FATES)[number], boolean>> = {
    dies: met('died'),
    survives: isInPlay(object) && !met('died'),
    resolves: wasCast && !isStopped && (met('resolved') || met('entered')),
    fizzles: isStopped && !met('countered'),
    countered: isStopped && met('countered'),
    returns: (isInPlay(object) && met('entered')) || (zone === 'hand' && met('died')),
  };
  const fate = FATES.find((one) => one === whether);
  const isOfSpell = fate === 'resolves' || fate === 'countered' || fate === 'fizzles';
  const predicate = (): string => {
    const then =
      isOfZone || object.card.includes(' // ') || !['graveyard', 'trash', 'gone'].includes(zone)
        ? `, and ${where}`
        : '';
    if (isStopped && met('countered')) return `is countered${then}`;
    if (isStopped) return fate === 'fizzles' ? 'has no legal target, and does nothing' : `does not resolve${then}`;
    if (isOfZone && (object.at || !hasStayed))
      return (isInPlay(object) && predicateOf('at', object, background)) || where;
    if (facts.resolves && (isOfSpell || isSpentSpell(object, background.log)))
      return fate || zone === 'graveyard' || zone === 'trash' ? 'resolves' : `resolves, and ${where}`;
    if (isInPlay(object) && (facts.dies || (before && isInPlay(before) && !hasStayed)))
      return `${facts.dies ? 'dies' : 'leaves'}, and comes back`;
    if (facts.dies) return ['graveyard', 'trash', 'gone'].includes(zone) ? 'dies' : `dies, and then ${where}`;
    if (zone === 'gone' && met('exiled')) return 'is exiled, and ceases to exist';
    if (facts.survives && met('recalled'))
      return `${fate || met('replaced') ? 'survives, and ' : ''}is recalled to base`;
    const wasAtRisk = wasThreatened(id, background) && (met('damaged') || !met('mistargeted'));
    if (
      !fate &&
      hasStayed &&
      object.at &&
      background.log.some(({ kind, text }) => kind === 'stopped' && text.startsWith(`${object.name} would move`))
    )
      return 'stays where it is';
    if (facts.survives && (fate === 'dies' || fate === 'survives' || (hasStayed && wasAtRisk))) return 'survives';
    return hasStayed ? where.replace(/^is /, 'stays ') : where;
  };
  // Where it ends up does not always answer what was asked.
  const isUnanswered =
    (fate === 'returns' && !facts.returns && !isStopped) ||
    (fate === 'dies' && !facts.dies && !facts.survives && !isStopped);
  const isKeptOut = about(object.id, ['stopped', 'replaced'], background).some(({ text }) =>
    /would (enter|be put onto)/.test(text),
  );
  const denial = isUnanswered ? `does not ${fate === 'dies' ? 'die' : isKeptOut ? 'enter' : 'come back'}: it ` : '';
  const sentence = `${capitalised(labelOf(object, background))} ${denial}${predicate()}.`;
  const isSo = whether === undefined ? undefined : fate ? facts[fate] : whether === zone;
  if (facts.resolves && (isOfSpell || isSpentSpell(object, background.log)))
    return { sentence, isSo, reason: whyUncountered(id, background) ?? whyResolved(id, background) };
  // Might that cannot fall any further is beside the point, since a unit does not die of that.
  const isAtLimit =
    facts.survives &&
    !met('damaged') &&
    typeof object.might === 'number' &&
    object.might <= 1 &&
    met('stopped') &&
    !met('replaced');
  const recorded = isAtLimit
    ? undefined
    : together(shrunk(object, background) ?? deserted(object, background), whyThere(object, background));
  const made =
    object.token &&
    !before &&
    facts.survives &&
    !wasThreatened(id, background) &&
    whyTokens(object.controller ?? '', background);
  if (made) return { sentence, isSo, reason: made };
  const reason = hasMoved(id, background)
    ? together(
        recorded,
        met('replaced') || !met('died') || wasCast ? undefined : missed(id, 'replacement', background),
        isInPlay(object) && !met('died') && !met('mistargeted') ? whyRenewed(object, background) : undefined,
        fate === 'returns' && !facts.returns ? whyNotBack(object, recorded, background) : undefined,
        isInPlay(object) && wasCast && (object.might ?? 1) <= 0 ? whyUntouched(object, 'fate', background) : undefined,
        isInPlay(object) && wasCast && background.derivations[id]?.some(({ layer }) => layer === '4')
          ? whyLayered(object, 'types', background)
          : undefined,
      )
    : (recorded ??
      endured(object, background) ??
      (isInPlay(object) ? whyOutlived(id, background) : undefined) ??
      whyTooSoon(id, background) ??
      unhurt(id, background) ??
      whyUnmet(object, background) ??
      whySpared(id, background) ??
      (met('recalled') ? whyChanged(id, 'at', background) : undefined) ??
      whyUntouched(object, 'fate', background) ??
      (hasLostAbilities(id, background)
        ? together(
            whyLayered(object, 'abilities', background),
            plain(
              typeof object.toughness === 'number'
                ? `It is then ${object.power}/${object.toughness}, and nothing takes it away.`
                : 'Nothing takes it away.',
            ),
          )
        : undefined));
  const beaten =
    met('recalled') && !fate && background.log.filter(({ kind, text }) => kind === 'combat' && /recalled/.test(text));
  if (beaten && beaten.length > 0)
    return { sentence, isSo, reason: together(reason, told(beaten, background)) ?? plain('') };
  return { sentence, isSo, reason: reason ?? unscathed(object, background) };
}

function unscathed(object: AnyObject, background: Background): Reason {
  const { game, derivations } = background;
  if (object.token && object.zone === 'gone')
    return plain(
      'A token that has left play ceases to exist, and cannot come back.',
      (game === 'magic' ? MAGIC : RIFTBOUND).tokenCeases,
    );
  const size = game === 'magic' ? 'toughness' : 'might';
  const isResized = derivations[object.id]?.slice(1).some(({ changes }) => changes.some(({ trait }) => trait === size));
  const resized = isResized ? whyLayered(object, size, background) : undefined;
  return inOrder(
    resized,
    plain(resized ? 'Nothing takes it away.' : 'Nothing that happens harms it or takes it away.'),
  );
}
