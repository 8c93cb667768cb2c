import { listOf } from '../../core/describer/english';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { type AnyObject, isInPlay } from '../traits';
import { type Background, plain, together } from './finding';
import { whyBlocked } from './harm';
import { nearestOf } from './idleness';
import { whyLayered } from './layered';
import { inThirdPerson } from './person';
import { type Reason, told } from './telling';
import { sentencesOf, TOPICS } from './topics';
import { whyThere } from './whereabouts';

/** Why a trigger that would have done something did not go off. */

const TRIGGERED = /^[^:]*\b(when|whenever|at the|deathknell)\b/i;

const LONGEST_WAIT = 90;

/** The engine counts events to tell which is the first, and players just say so. */
export const ordinally = (when: string): string =>
  when.replace(/ while the number of times .+ this turn is (\d+)$/, (_, count) =>
    count === '1'
      ? ' for the first time this turn'
      : ` for the ${['second', 'third', 'fourth'][count - 2] ?? `${count}th`} time this turn`,
  );

/** What an object's trigger waits for. Where that is long or has a condition, the card's own words are clearer. */
export function awaited(
  object: AnyObject,
  subject: string,
  background: Background,
  sentences: readonly string[],
): string {
  const when = inThirdPerson(
    listOf(background.triggersOf(object.id).map(ordinally), 'or'),
    object.controller,
  ).replaceAll(object.name, 'it');
  const isLate = object.token && !background.start.objects[object.id];
  const own = sentences.findLast((text) => TRIGGERED.test(text));
  if (own?.startsWith('Legion') && background.log.some(({ kind, source }) => kind === 'played' && source === object.id))
    return `${subject} says “${own}” Legion needs another card to have been played earlier in the turn, and none was.`;
  // Its other abilities may wait for things that have nothing to do with this.
  const hasOthers = background.textOf(object.card).some((text) => TRIGGERED.test(text) && !sentences.includes(text));
  return own &&
    (hasOthers ||
      when.length > LONGEST_WAIT ||
      background.triggered(object.id).length > 0 ||
      /, if |you cast this|^(Empowered|Level \d+|Legion) —/.test(own))
    ? `${subject} says “${own}” That does not come about.`
    : `${subject} triggers only when ${when}, and that does not happen${isLate ? ' once it is there' : ''}.`;
}

/** A trigger that would have done it, and what became of its source instead. */
export function whyUntriggered(topic: string, background: Background): Reason | undefined {
  const isLive = (id: string, text: string): boolean => {
    const before = background.start.objects[id];
    // What was in play from the start entered before the call began.
    const isPast = before !== undefined && isInPlay(before) && /^when (you play me|[^,]* enters),/i.test(text);
    return !isPast && TRIGGERED.test(text);
  };
  const silent = Object.values(background.objects).findLast(
    ({ id, card }) =>
      !background.log.some(
        ({ kind, source, text }) =>
          kind === 'triggered' &&
          (source === id || source === card) &&
          (TOPICS[topic]?.test(text) || background.triggersOf(id).length < 2),
      ) && sentencesOf(id, topic, background).some((text) => isLive(id, text)),
  );
  if (!silent) return undefined;
  const waits = background.triggersOf(silent.id);
  const uncast = sentencesOf(silent.id, topic, background).find((text) => /^When you cast this/.test(text));
  if (
    waits.length === 0 &&
    uncast &&
    !background.log.some(({ kind, source }) => kind === 'played' && source === silent.id)
  )
    return plain(`${silent.name} says “${uncast}” It is not cast.`, MAGIC.triggering);
  if (waits.length === 0) return whyLayered(silent, 'abilities', background, true);
  const diverted = background.log.filter(
    ({ kind, text, objects: [id = ''] }) =>
      kind === 'replaced' &&
      !background.objects[id]?.types.some((type) => /Instant|Sorcery|Spell/.test(type)) &&
      waits.some((when) => /dies/.test(when)) &&
      /would .*(graveyard|die)/.test(text),
  );
  const rule = background.game === 'magic' ? MAGIC.triggering : RIFTBOUND.triggered;
  const miss = nearestOf(silent, 'trigger', background);
  // What was countered or refused may be the very event that it waited for.
  const stopped = background.log.filter(
    ({ kind, text }) =>
      (kind === 'countered' && waits.some((when) => /\b(play|cast)/.test(when))) ||
      (['stopped', 'nothing'].includes(kind) && / already\b/.test(text)),
  );
  const turned = [...stopped, ...diverted].slice(-1);
  if (miss && isInPlay(silent) && turned.length === 0) return miss;
  const isUnplayed = background.game === 'riftbound' && turned[0]?.kind === 'countered' && isInPlay(silent);
  return together(
    plain(awaited(silent, silent.name, background, sentencesOf(silent.id, topic, background)), rule),
    isInPlay(silent) ? (told(turned, background) ?? whyBlocked(background)) : whyThere(silent, background),
    isUnplayed
      ? plain('A countered spell does not count as played for a trigger.', RIFTBOUND.counteredCounts)
      : undefined,
  );
}
