import { SELF } from '../../core/language/builders';
import { canonical, rewrite } from '../../core/language/tree';
import { meaningsOf, oneOf, type Phrase, wordWhere } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import { sequence } from '../language/builders';
import type { Ability, Action, Pattern } from '../language/dialect';
import { type Dependence, dependences, dependingOn, frame } from './abilities';
import { bareEvent, intransitive } from './events';
import { prepared } from './notation';
import { wouldEvent } from './would';

/** What can still be known of text that the grammar cannot read: its frame, and the zones where it could work. */

const anyWord = wordWhere(() => true);
const anything: Phrase<unknown> = anyWord.many();

const continuation: Phrase<unknown> = phrase`${oneOf<unknown>(
  lexicon({
    '(if you do|if they do|if it|then|otherwise|do|for each)': true,
    '(it|its|they|that|those)': true,
    '(use|spend this|this ability)': true,
  }),
  phrase`you may ${anyWord} (it|them)`,
)} ${anything}`.map(() => true);

/** Whether a sentence is plainly more of the instruction before it, and not a passive of its own. */
export function goesOn(sentence: string): boolean {
  return meaningsOf(continuation, sentence).length > 0;
}

/** The dependent keywords that a sentence begins with. */
export function dependencesBefore(sentence: string): Dependence[] {
  const prefixes = meaningsOf(
    phrase`${dependences} ${anything}`.map(([needs]) => needs),
    sentence,
  );
  return prefixes.toSorted((a, b) => b.length - a.length)[0] ?? [];
}

/** The zones, beside the usual ones, that the words give any reason to think of (366.1, 385.2). */
function zonesSuggested(text: string): string[] {
  const isAboutItself = /\b(me|I|I'm|my|this)\b/i.test(text);
  const hints = {
    trash: /trash|discard|burn|Flow/i,
    hand: /\bhand\b|\bcosts?\b/i,
    champion: /champion|\bcosts?\b/i,
    deck: /\bdeck\b|reveal/i,
    banishment: /banish/i,
    facedown: /face ?down|hidden/i,
  };
  return Object.entries(hints).flatMap(([zone, hint]) => (isAboutItself && hint.test(text) ? [zone] : []));
}

/** An event that is understood but for words after it, or for a few adjectives in its subject. */
const looseEvent: Phrase<readonly Pattern[]> = oneOf(
  // A noun could change the verb's sense, as in "enter a combat", so the rest has to begin as a circumstance does.
  phrase`(when|whenever) ${bareEvent} (in|on|at|with|without|while|during|from|for) ${anything}`.map(([{ on }]) => on),
  phrase`(when|whenever) (a|an|another) ${anyWord} ${anyWord.or(true)} (unit|gear) ${intransitive}`.as(
    (_, __, what) => [{ what, subject: SELF }],
  ),
);

/** Every event of the kinds that a trigger's verb speaks of. The words that are left can only narrow them. */
function eventsSuggested(sentence: string): Pattern[] {
  const [clause = '', next = ''] = sentence.split(', ');
  if (
    /\b(or|and|not|no|would|when .* when)\b|n't/.test(clause) ||
    !next ||
    /, (or|and) (when|at|I)\b|^[^,]*, (\w+, )*or /.test(sentence)
  )
    return [];
  return meaningsOf(looseEvent, clause)
    .flat()
    .flatMap(({ what, subject }): Pattern[] => {
      const plain = rewrite(what, (node) => ({
        ...node,
        at: undefined,
        from: undefined,
        with: undefined,
        to: undefined,
        after: undefined,
      }));
      // An ability about its own source's leaving is looked at before the event, and so needs its own pattern.
      const own =
        subject && what.kind === 'changeZone'
          ? [{ what: { kind: 'changeZone', from: 'board' }, subject: SELF } as const]
          : [];
      return [
        { what: plain },
        ...own,
        ...(plain.kind === 'played' ? [{ what: { ...plain, ability: !plain.ability } }] : []),
      ];
    });
}

/** Words about nothing but how the card itself is played have done their work by the time that it is on the board. */
const isAboutOwnPlay = (sentence: string): boolean =>
  /^((i|this) (costs?|enters?) |as an additional cost to play (me|this), |play (me|this) only )/i.test(sentence) &&
  !/\b(and|then|until)\b/.test(sentence);

export function unreadAbilities(sentences: readonly string[], name: string, isSpell: boolean): Ability[] {
  const text = sentences.join(' ');
  const body: Action = sequence(...sentences.map((sentence): Action => ({ kind: 'unread', text: sentence })));
  const framed = phrase`${dependences} ${frame} ${anything}`.map(([needs, make]) =>
    make(body).map((ability) => dependingOn(needs, ability)),
  );
  const first = prepared(sentences[0] ?? '', name);
  const elsewhere = zonesSuggested(text);
  // The shortest frame leaves out any "if", and so errs towards triggering.
  const [frames] = meaningsOf(framed, first).toSorted((a, b) => canonical(a).length - canonical(b).length);
  const zones = [...(isSpell ? [] : ['board', 'legend']), ...elsewhere];
  // What follows a comma can be more of the event, as in "played, discarded, or killed".
  const isWhole = !/^[^,]*, (\w+, )*or /.test(first);
  if (frames && isWhole && !isSpell)
    return frames.map((ability) => (elsewhere.length > 0 ? { ...ability, zones } : ability));
  const events = isSpell ? [] : eventsSuggested(first);
  if (events.length > 0) return [{ kind: 'triggered', on: events, effect: body, batched: true, zones }];
  // After ", or" there could be more events than the frame shows.
  const [on] =
    isSpell || /, or /.test(first)
      ? []
      : meaningsOf(
          phrase`if ${wouldEvent}, ${anything}`.map(([events]) => events),
          first,
        );
  if (on) return [{ kind: 'replacement', on, revision: { kind: 'instead', action: body }, zones }];
  if (!isSpell && /^[^"]*:/.test(first) && !/^(when|at|the|if|while|as)\b/i.test(first))
    return [{ kind: 'activated', costs: [], effect: body, zones }];
  const anywhere = [...(sentences.length === 1 && isAboutOwnPlay(first) ? elsewhere : zones), 'stack'];
  return sentences.map((sentence) => ({ kind: 'unread', text: sentence, zones: anywhere }));
}
