import type { NearMiss } from '../../core/play/transcript';
import { type AnyObject, isInPlay } from '../traits';
import { type Background, nearest, plain, together } from './finding';
import { hasLostAbilities, whyLayered } from './layered';
import { sentenceLike } from './quoting';
import { type Entry, FAILURES, HINDRANCES, type Reason, told } from './telling';

/** Why one card's text came to nothing, or to less than it says. */

export const isFrom = ({ id, card }: AnyObject, { source }: Entry): boolean => source === id || source === card;

/** What came between its text and all or part of its result. */
function hindrancesTo(object: AnyObject, { log }: Background): Entry[] {
  const resolved = log.find((entry) => entry.kind === 'resolved' && isFrom(object, entry));
  return log.filter((entry) => {
    const { kind, doer, objects, text } = entry;
    // The condition of one ability says nothing of another that did resolve.
    if (
      kind === 'unmet' &&
      / would only if /.test(text) &&
      log.some((one) => one.doer === object.id && one.kind !== 'entered')
    )
      return false;
    if (kind === 'countered')
      return (
        doer !== object.id &&
        (objects.includes(object.id) || isFrom(object, entry) || text.includes(`of ${object.name} is countered`))
      );
    if (kind === 'stopped' || kind === 'replaced' || kind === 'prevented' || kind === 'regenerated')
      return !isFrom(object, entry) && (doer === object.id || (!resolved && entry.retriggered === object.id));
    return (
      [...FAILURES, ...HINDRANCES].includes(kind) &&
      kind !== 'survived' &&
      (isFrom(object, entry) || doer === object.id)
    );
  });
}

export const nearestOf = ({ id }: AnyObject, kind: NearMiss['kind'], background: Background): Reason | undefined =>
  nearest(
    background.nearMisses.filter((one) => one.source === id && one.kind === kind),
    background,
  );

/** What it dealt damage to, and did not kill. */
function outlasted(own: readonly Entry[], { objects, nameOf }: Background): Reason | undefined {
  const blow = own.findLast(({ kind }) => kind === 'damaged');
  const victim: AnyObject | undefined = objects[blow?.objects[0] ?? ''];
  const size = typeof victim?.might === 'number' ? `${victim.might} Might` : `toughness ${victim?.toughness}`;
  return victim && isInPlay(victim) && (victim.might ?? victim.toughness)
    ? plain(`${nameOf(victim.id)} has ${size}, and survives the ${blow?.amount} damage.`)
    : undefined;
}

/** A delayed trigger that it made, and that never went off. */
function whyUnfired(object: AnyObject, background: Background): Reason | undefined {
  const own = background.log.filter((entry) => isFrom(object, entry));
  const left = own.findLast(({ text }) => / leaves an effect: .*\bwhen /.test(text));
  const hasFired = own.some(({ kind, seq }) => kind === 'triggered' && left && seq > left.seq);
  const terms =
    left &&
    !hasFired &&
    sentenceLike(object.card, left.text, ['spell', 'triggered', 'activated'], background, /\b(if|when)\b/i);
  const instead = background.log.filter(
    ({ kind, seq, text }) => kind === 'replaced' && left && seq > left.seq && / would die/.test(text),
  );
  return terms
    ? together(
        plain(`${object.name} says “${terms}” That does not come about.`),
        told(instead.slice(-1), background) ?? outlasted(own, background),
      )
    : undefined;
}

export const whyHindered = (object: AnyObject, background: Background): Reason | undefined =>
  tooLate(background, (trigger) => isFrom(object, trigger)) ??
  told(hindrancesTo(object, background), background) ??
  nearestOf(object, 'condition', background) ??
  whyUnfired(object, background);

export function whySilenced(object: AnyObject, background: Background): Reason | undefined {
  const loss = hasLostAbilities(object.id, background) ? whyLayered(object, 'abilities', background, true) : undefined;
  return loss && !/abilities|lose/.test(loss.text) ? together(loss, plain('So it loses its printed abilities.')) : loss;
}

/** A trigger that came too late. */
export function tooLate(
  { log, nameOf, winner }: Background,
  isWanted: (trigger: Entry) => boolean,
): Reason | undefined {
  const end = winner ? log.findLast(({ kind }) => kind === 'lost') : undefined;
  const waiting = log.findLast(
    (trigger) =>
      end &&
      trigger.kind === 'triggered' &&
      isWanted(trigger) &&
      !log.some(
        (one) => one.seq > trigger.seq && one.seq < end.seq && one.kind === 'resolved' && one.source === trigger.source,
      ),
  );
  return (
    waiting &&
    together(
      plain(`${nameOf(waiting.source ?? '')} has triggered, but ${end?.objects[0]} loses before that can resolve.`),
      end && { ...end, text: '' },
    )
  );
}
