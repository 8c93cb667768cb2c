import { listOf } from '../../core/describer/english';
import type { QuotedCost, TranscriptEntry } from '../../core/play/transcript';
import { isInPlay } from '../traits';
import type { AnyStep } from '../types';
import { type Background, plain } from './finding';
import type { Reason } from './telling';
import { tallied } from './wording';

/** Why a play or an activation costs what it does. */

/** With no change to the cost, what might have been thought to make one. */
function idleChanges(name: string, { objects, textOf }: Background): string[] {
  const own = textOf(name).flatMap((one) =>
    /\b(I|this spell) costs? .*\bless\b/i.test(one) ? `It says “${one}” That takes nothing off here.` : [],
  );
  const others = Object.values(objects).flatMap((object) =>
    textOf(object.card).flatMap((one) => {
      if (/\bignore.*Deflect/.test(one)) return `${object.name} says “${one}”`;
      const isChange = /\bcosts? .*\b(less|more)\b(?! than)/.test(one) && isInPlay(object);
      return isChange ? `${object.name} says “${one}” That does not apply to it.` : [];
    }),
  );
  return [...own, ...others];
}

function idleDeflects(name: string, step: AnyStep, who: string, { objects, textOf, nameOf }: Background): string[] {
  const text = textOf(name).join('\n');
  const isForTrigger = (id: string): boolean =>
    /^When you play (me|this)\b/m.test(text) && 'targets' in step && step.targets?.includes(id) === true;
  return Object.values(objects).flatMap(({ id, keywords, controller, zone }) => {
    if (zone !== 'board' || !keywords.some((one) => one.startsWith('Deflect')) || !/\bunits?\b/.test(text)) return [];
    const deflect = `The Deflect of ${nameOf(id)}`;
    if (controller === who) return `${deflect} adds nothing for its own controller.`;
    return isForTrigger(id)
      ? `${deflect} is paid apart from that, when the trigger chooses it.`
      : `${deflect} adds nothing unless ${who} chooses it.`;
  });
}

export function whyThatPrice(
  price: QuotedCost,
  step: AnyStep,
  who: string,
  log: readonly TranscriptEntry[],
  background: Background,
): Reason {
  const [start, ...working] = price.working;
  const name = 'play' in step ? background.nameOf(step.play) : '';
  const floors = working.filter((one) => / stopping at |^at least /.test(one));
  const changes = working.filter((one) => !floors.includes(one));
  // A card that changes its own cost says when it does.
  const own =
    changes.some((change) => change.endsWith(` for ${name}`)) &&
    background
      .textOf(name)
      .flatMap((text) => text.split('\n'))
      .find((text) => /\bcosts?\b.* (less|more)|\bcost is reduced|^Affinity|^Undaunted/.test(text));
  const parts = changes.map((change) => (own ? change.replace(` for ${name}`, ' for its own ability') : change));
  const idle =
    working.length > 0 ? [] : [...idleChanges(name, background), ...idleDeflects(name, step, who, background)];
  const remarks = [
    ...log.filter(({ kind }) => kind === 'effect').slice(0, 1),
    ...log.filter(({ kind }) => kind === 'allowed'),
  ];
  const sentences = [
    changes.length > 0
      ? `It starts at ${start}, with ${listOf(tallied(parts))}.`
      : `It starts at ${start}${floors.length > 0 ? '' : ', and nothing raises or lowers that'}.`,
    ...floors.map(
      (one) =>
        `${one.replace(' stopping at ', ' cannot lower it below ').replace(/^(at least .+?) for (.+)/, '$2 then makes that $1')}.`,
    ),
    ...(own ? [`It says “${own}”`] : []),
    ...idle.slice(0, 1),
    ...remarks.map(({ text }) => text),
  ];
  return plain(sentences.join(' '), ...price.rules);
}
