import type { Background } from './finding';
import { abridged, formulaOf, sentenceLike } from './quoting';
import type { Entry, Reason } from './telling';
import { DEEDS } from './topics';

/** Puts the words of the card that did it before a reason that has room for them. */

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

export function withGrounds(reason: Reason, about: string, background: Background): Reason {
  const deeds = (reason.entries ?? []).filter(
    ({ doer, kind }) =>
      doer &&
      (doer !== about || ['entered', 'readied', 'untapped', 'buffed'].includes(kind)) &&
      !(doer in background.players),
  );
  const deed = deeds.findLast(({ kind }) => kind !== 'stopped');
  const isSimple =
    reason.text.length <= SHORT && !/“|time in exile| when | but |, as \S+ does not pay /.test(reason.text);
  if (!deed?.doer || !isSimple || deeds.some(({ doer }) => doer !== deed.doer)) return reason;
  const card = background.objectOf(deed.doer).name;
  const words = triggerBehind(deed, background)?.text.replace(/^.+? triggers: /, '');
  const topic = DEEDS[deed.kind];
  const sentence =
    words &&
    sentenceLike(card, words, ['triggered', 'spell'], background, /\b(when|whenever|at the|first time)\b| — /i);
  const resolving = background.log.findLast(({ kind, seq }) => kind === 'resolved' && seq < deed.seq);
  const isUpgraded = background.log.some(
    ({ kind, doer, objects }) => kind === 'replaced' && doer === deed.doer && objects.length === 0,
  );
  const quote = sentence
    ? `“${abridged(sentence, topic ?? /./)}”`
    : !words &&
      topic &&
      !resolving?.text.startsWith('The ability') &&
      formulaOf(card, isUpgraded ? /\binstead\b/ : topic, background);
  if (!quote) return reason;
  const [before = '', ...rest] = reason.text.split(`Because of ${card}, `);
  const since = rest.join('');
  return { ...reason, text: since ? `${before}${card} says ${quote} So ${since}` : `${card} says ${quote} ${before}` };
}
