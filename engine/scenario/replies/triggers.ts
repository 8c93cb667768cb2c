import { capitalised } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { LogEntry } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { isInPlay, labelOf } from '../traits';
import type { Background, Finding } from './finding';
import { missed, plain, together } from './finding';
import { whyLayered } from './layered';
import { inThirdPerson } from './person';
import { sentenceLike } from './quoting';
import { about, type Entry, type Reason, type RunRecord, told } from './telling';
import { awaited, ordinally } from './untriggered';
import { whyThere } from './whereabouts';
import { namesOf } from './wording';

export function triggersOf(object: AnyObject, times: number, background: Background): Finding {
  const name = capitalised(labelOf(object, background));
  const sentence = `${name} ${times === 0 ? 'does not trigger' : `triggers ${['once', 'twice'][times - 1] ?? `${times} times`}`}.`;
  const differing = whyTriggersDiffer([object.id, object.card, object.name], times > 0, background);
  if (times > 0)
    return {
      sentence,
      reason:
        together(...causesOf(object.id, background, !/additional time/.test(differing?.text ?? '')), differing) ??
        plain(''),
    };
  const waits = background.triggersOf(object.id);
  const rule = background.game === 'magic' ? MAGIC.triggering : RIFTBOUND.triggered;
  const idle = plain(
    waits.length > 0
      ? awaited(object, 'It', background, background.textOf(object.card))
      : 'Nothing happens that its text triggers on.',
    rule,
  );
  const lost = waits.length === 0 ? whyLayered(object, 'abilities', background) : undefined;
  const countered = lastCountered(background);
  const isSpared = !isInPlay(object) || about(object.id, ['replaced', 'regenerated'], background).length > 0;
  const left = isSpared && /\bdies\b/.test(waits.join()) ? whyThere(object, background) : undefined;
  const undealt = /dealt damage/.test(waits.join())
    ? told(about(object.id, ['replaced', 'prevented'], background), background)
    : undefined;
  return {
    sentence,
    reason:
      differing ??
      lost ??
      (countered && together(idle, countered)) ??
      missed(object.id, 'trigger', background) ??
      together(idle, left ?? undealt) ??
      idle,
  };
}

function causesOf(id: string, background: Background, isCounted: boolean): Reason[] {
  return [...groupBy(background.triggered(id), ({ trigger }) => trigger?.when)].map(([when, entries]) => {
    const causes = [...new Set(entries.flatMap(({ objects }) => objects))].filter(
      (one) => one !== id && !(one in background.players),
    );
    const object = background.objectOf(id);
    const words = entries[0].text.replace(/^.+? triggers: /, '');
    const isConditional = /\bobject\b| while /.test(ordinally(when ?? '')) || /^[^,]+, if /.test(words);
    const own = isConditional && sentenceLike(object.card, words, ['triggered'], background);
    const atOnce = entries.some(({ objects }) => objects.length > 1) ? ', all at once' : '';
    // Two of its abilities may wait for one event.
    const events = Math.max(...Array.from(groupBy(entries, ({ text }) => text).values(), ({ length }) => length));
    const times =
      isCounted && events > 1 && events !== causes.length ? ` ${events === 2 ? 'twice' : `${events} times`}` : '';
    const itself = entries.some(({ objects }) => objects.includes(id)) ? ['itself'] : [];
    const happens =
      causes.length > 0
        ? `happens${times} with ${namesOf([...itself, ...causes.map(background.nameOf)])}${atOnce}`
        : `happens${times || (isCounted ? ' once' : '')}`;
    const rules = entries.flatMap((entry) => entry.rules);
    if (own) return plain(`It says “${own}” That ${happens}.`, ...rules);
    return plain(
      `It triggers when ${inThirdPerson(ordinally(when ?? ''), object.controller).replace(object.name, 'it')}, which ${happens}.${events < entries.length ? ' More than one of its abilities triggers on that.' : ''}`,
      ...rules,
    );
  });
}

/** What made an object's ability trigger more or less often than its event happened. */
function whyTriggersDiffer(labels: readonly string[], hasTriggered: boolean, record: RunRecord): Reason | undefined {
  const isAltered = ({ kind, text, retriggered }: Entry): boolean =>
    retriggered === undefined
      ? ['stopped', 'effect'].includes(kind) && /trigger/.test(text) && labels.some((label) => text.includes(label))
      : labels.includes(retriggered);
  const isUnmet = ({ kind, source }: LogEntry): boolean =>
    !hasTriggered && ['unmet', 'unseen', 'missed'].includes(kind) && labels.includes(source ?? '');
  return told(
    record.log.filter((entry) => isAltered(entry) || isUnmet(entry)),
    record,
  );
}

const lastCountered = (record: RunRecord): Reason | undefined =>
  told(record.log.filter(({ kind }) => kind === 'countered').slice(-1), record);
