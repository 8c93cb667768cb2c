import { FATES } from '../../core/ask';
import { capitalised } from '../../core/describer/english';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { isInPlay, isSpentSpell, labelOf, predicateOf } from '../traits';
import { whyChanged } from './changes';
import type { Background, Finding } from './finding';
import { inOrder, missed, nearest, plain, together } from './finding';
import { whyAssigned, whyOutlived, whyThatMuch, whyUnhurt } from './harm';
import { whyPassedOver, whyRenewed, whyUntouched } from './inaction';
import { hasLostAbilities, whyLayered, whyRetyped } from './layered';
import { whyResolved } from './resolution';
import { about, MOVES, type Reason, told } from './telling';
import { whyTokens } from './tokens';
import { sentencesOf } from './topics';
import { hasMoved, wasThreatened, whyThere } from './whereabouts';

/** Damage that was not enough. */
function endured(object: AnyObject, background: Background): Reason | undefined {
  const { might, toughness } = object;
  // Damage is healed as a combat ends.
  const blows = background.log.filter(({ kind, objects }) => kind === 'damaged' && objects.includes(object.id));
  const damage =
    object.damage ||
    (blows.every(({ step }) => step === blows[0]?.step) ? blows.reduce((sum, { amount = 0 }) => sum + amount, 0) : 0);
  const size = might ?? toughness;
  if (damage === 0 || typeof size !== 'number' || damage >= size) return undefined;
  const own =
    might === undefined
      ? plain(`Its ${damage} damage is less than its toughness of ${size}.`, MAGIC.lethalDamage)
      : plain(`Its ${damage} damage is less than its ${size} Might.`, RIFTBOUND.lethalDamage);
  const shared = whyAssigned(object.id, background);
  return together(
    /Tank|Backline/.test(shared?.text ?? '') ? shared : undefined,
    whyPassedOver(object.id, 'damageDealt', background),
    whyThatMuch(blows, background),
    own,
    whyLayered(object, might === undefined ? 'toughness' : 'might', background),
  );
}

/** What made it small enough to die, where nothing was done to it. */
function shrunk(object: AnyObject, background: Background): Reason | undefined {
  const { id, card } = object;
  const died = about(id, ['died'], background).find(({ rules }) => rules.some((rule) => /^704\.5[fg]$/.test(rule)));
  if (!died || about(id, ['effect', 'counters', 'damaged'], background).some(({ seq }) => seq < died.seq))
    return undefined;
  if (died.step === 0) return whyLayered(object, 'toughness', background.asOf(0));
  const { power, toughness, counters = {} }: Partial<AnyObject> = background.start.objects[id] ?? {};
  const cause = background.log.findLast(
    ({ seq, kind }) => seq < died.seq && ['resolved', 'played'].includes(kind),
  )?.source;
  if (about(id, ['entered'], background).length > 0 && Object.keys(counters).length > 0)
    return plain('It comes back as a new object, without the counters that it had.', MAGIC.newObject);
  const curse = sentencesOf(cause ?? null, 'toughness', background).find((text) => /\bgets? [-−]/.test(text));
  const then = background.asOf(died.seq);
  const worked =
    then.objects[id] && hasLostAbilities(id, then) && whyLayered(then.objects[id], 'abilities', then, true);
  const own = background
    .textOf(card)
    .find((text) =>
      /toughness[^.]* equal to|gets? [+-].*\b(for each|where X|as long as)|as long as.* gets? \+/i.test(text),
    );
  return together(
    own ? plain(`It says “${own}”`) : undefined,
    worked || undefined,
    !worked && cause && typeof toughness === 'number'
      ? plain(
          `It was ${power}/${toughness} before ${background.nameOf(cause)}${curse ? `, which says “${curse}”` : '.'}`,
        )
      : undefined,
  );
}

/** Damage that it already had became lethal as something that made it larger left. */
function deserted({ id }: AnyObject, background: Background): Reason | undefined {
  const death = about(id, ['lethal', 'died'], background).find(
    ({ kind, rules }) => kind === 'lethal' || rules.includes('704.5g'),
  );
  const before: AnyObject | undefined = background.start.objects[id];
  if (!death || !before?.damage || about(id, ['effect', 'counters', 'damaged'], background).length > 0)
    return undefined;
  const gone = background.log.filter(
    ({ kind, seq, objects: [other = ''] }) =>
      MOVES.includes(kind) &&
      seq < death.seq &&
      other !== id &&
      isInPlay(background.start.objects[other] ?? { ...before, zone: '' }),
  );
  const size = whyLayered(before, before.might === undefined ? 'toughness' : 'might', background.asOf(0));
  return size && gone.length > 0 ? together(size, told(gone.slice(-1), background), plain('So that ends.')) : undefined;
}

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
  const denial = isUnanswered ? `does not ${fate === 'dies' ? 'die' : 'come back'}: it ` : '';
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
        isInPlay(object) && wasCast ? whyLayered(object, 'types', background) : undefined,
      )
    : (recorded ??
      endured(object, background) ??
      (isInPlay(object) ? whyOutlived(id, background) : undefined) ??
      whyTooSoon(id, background) ??
      unhurt(id, background) ??
      whyUnmet(object, background) ??
      (met('recalled') ? whyChanged(id, 'at', background) : undefined) ??
      whyUntouched(object, 'fate', background) ??
      (hasLostAbilities(id, background)
        ? together(whyLayered(object, 'abilities', background), plain('Nothing takes it away.'))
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
