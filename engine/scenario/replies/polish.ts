import { listOf } from '../../core/describer/english';
import type { Check } from '../../core/play/transcript';
import type { Background } from './finding';
import { inThirdPerson } from './person';

/** The last pass over a reason, whose parts were each worded alone. */

/** `about` is the object that the reply's sentence names, which the reason can then call "it". */
export function polished(text: string, about: string | undefined, background: Background): string {
  const told = withChecks(quotedOnce(text), about, background);
  const names = about ? [background.nameOf(about), background.objectOf(about).name] : [];
  const brief = names.map((name) => withPronouns(told, name)).find((one) => one !== told) ?? told;
  // A battlefield that nobody named goes by its id in the engine's words.
  const placed = brief.replace(/(?<= at )(?:left|right)\b/g, background.nameOf);
  return numbered(unrepeated(placed), background);
}

const unrepeated = (text: string): string =>
  text
    .replace(/(Its own ability triggers [^.]+?, so )([^.]+\. )\1/, '$1$2It triggers again, so ')
    .replace(/(gets|enters with) (?:an?|(\d+)) (\S+ counters?)([^.]*\.) (?:\2|1) \3 makes? /, (all, _, count = 1) =>
      all.replace(new RegExp(`(?<=\\. )${count} \\S+ counters? makes? $`), 'That makes '),
    );

/** What the checks of a card's conditions found, where each can be matched to an "if" in the quote. */
function verdictOn(quote: string, own: readonly Check[]): string | undefined {
  const conditions = quote.match(/\bif\b/gi)?.length ?? 0;
  const numbers = listOf([...new Set(own.flatMap(({ fact = '' }) => (/ is -?\d+/.test(fact) ? fact : [])))]);
  const met = own.filter(({ isMet }) => isMet).length;
  if (own.length > conditions) return undefined;
  const isWhole = own.length === conditions && !/\bunless\b/.test(quote);
  if (isWhole && conditions === 1 && met === 0) return `That condition is not met${numbers && `: ${numbers}`}.`;
  if (isWhole && conditions === 2 && met === 2) return `Both conditions are met${numbers && `, and ${numbers}`}.`;
  return numbers ? `Here ${numbers}.` : undefined;
}

const CONDITIONAL =
  /(?<=^|\. |” )(\S[^“”]*?) says “([^”]*\b[Ii]f\b[^”]*)”(?! That (?:condition|does not|cost)| But| Here)/;

/** A quoted "if" leaves the players asking whether it was so. */
function withChecks(text: string, about: string | undefined, { checks, log, objectOf }: Background): string {
  return text.replace(CONDITIONAL, (all, who: string, quote: string) => {
    const own = checks.filter(({ source }) =>
      who.endsWith('It') ? source === about : who.endsWith(objectOf(source).name),
    );
    const [id, twin] = new Set(own.map(({ source }) => source));
    const times = log.filter(
      ({ kind, source, text }) => kind === 'resolved' && source === id && text.startsWith('The ability'),
    );
    const verdict = id && !twin && times.length < 2 && verdictOn(quote, own);
    return verdict ? `${all} ${inThirdPerson(verdict, objectOf(id).controller ?? objectOf(id).owner)}` : all;
  });
}

/** Two parts of a reason may each quote one sentence. */
const quotedOnce = (text: string): string =>
  text
    .replace(/(“[^”]+”)(.*?) says \1 That (?=takes|makes|gives)/, '$1$2 ')
    .replace(/^[^“”]{1,60} says (“[^”]+”) (?!That )(?=.*\1)/, '');

/** A scenario's own ids mean nothing to the players, so twins go by their order. */
export function numbered(text: string, { objects }: Background): string {
  return text
    .replace(/ \(([^()]+)\)/g, (whole, id: string) => {
      const twins = Object.values(objects).filter(({ card }) => card === objects[id]?.card);
      return twins.length > 1 ? ` ${twins.findIndex((one) => one.id === id) + 1}` : whole;
    })
    .replace(/!\.(?= |$)/g, '!');
}

/** Only where "it" can be nothing else: as the reason opens, or after a sentence that is about this object alone. */
function withPronouns(text: string, name: string): string {
  let isStillSubject = true;
  const sentences = text.split(/(?<=\.”?) (?=\p{Lu})/u).map((sentence) => {
    const lead = /^Because .+?, (?=\p{Lu})/u.exec(sentence)?.[0] ?? '';
    const isSubject =
      sentence.startsWith(`${name} `, lead.length) && !/^\d/.test(sentence.slice(lead.length + name.length + 1));
    const isPlain = isSubject && isStillSubject;
    isStillSubject = isSubject && !/, but /.test(sentence);
    return isPlain ? `${lead}${lead ? 'it' : 'It'}${sentence.slice(lead.length + name.length)}` : sentence;
  });
  return sentences.join(' ');
}
