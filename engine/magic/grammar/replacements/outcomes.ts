import { SELF, THAT_MUCH, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import { afterwards, CANCEL, instead, PREVENT, setAmount, several } from '../../language/abilities';
import type { Action, Amount, Revision } from '../../language/dialect';
import type { Verb } from '../../language/patterns';
import { plus, times } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { pronounsIn } from '../mentions';
import { amount, factor, rounding } from '../nouns/amounts';
import { recipients } from '../nouns/objects';
import { instructions } from '../recursion';
import { destination } from '../verbs/destinations';
import { counters, numeral } from '../words';
import { tokensInstead } from './tokens';

/** What happens in place of an event. */

const scaled: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    phrase`${factor} that (many|much)?`.as((by) => times(by, THAT_MUCH)),
    phrase`that (many|much) ${lexicon({ plus: 1, minus: -1 })} ${numeral}`.as((sign, by) =>
      plus(THAT_MUCH, times(sign, by)),
    ),
  ),
);

/** "Twice that much life", "that much life plus 1", "half that damage, rounded up". */
function resized(thing: Phrase<unknown>): Phrase<Amount> {
  return oneOf<Amount>(
    phrase`${scaled} ${thing}`.map(([value]) => value),
    phrase`that (many|much) ${thing} ${lexicon({ plus: 1, minus: -1 })} ${numeral}`.as((_, sign, by) =>
      plus(THAT_MUCH, times(sign, by)),
    ),
    phrase`half that (many|much)? ${thing} ${rounding} (,)?`.as((_, round) =>
      round === 'exact' ? undefined : { kind: 'half', of: THAT_MUCH, round },
    ),
  );
}

/** Words that name a party to the event again. `~` and "you" must be what it was said to be. */
type Again = 'self' | 'you' | 'any';
const SAME_RECIPIENT = lexicon<Again>({
  'to (that permanent or player|that player or permanent|that creature or player)': 'any',
  'to (that player|that creature|that permanent|it)': 'any',
  'to ~': 'self',
  'to you': 'you',
}).or<Again>('any');
const THOSE_COUNTERS = partOfSpeech(() =>
  oneOf<unknown>(counters, phrase`(of those counters|of each of those kinds of counters)`),
);
const ON_IT = lexicon<Again>({
  'on (it|that creature|that permanent|that permanent or player)': 'any',
  'on ~': 'self',
});

export interface Outcome {
  readonly revision: Revision;
  /** The events that the wording can be about. */
  readonly verbs?: readonly Verb[];
  readonly subject?: Again;
  readonly agent?: Again;
}

const about = (revision: Revision, ...verbs: readonly Verb[]): Outcome => ({ revision, verbs });
const said = (subject: Again, one: Outcome): Outcome => ({ ...one, subject });
const MOVED = lexicon<Again>({ '(it|that card|that creature|that spell|them|that permanent)': 'any', '~': 'self' });
const DEALER = lexicon<Again>({ '(it|that source|that creature)': 'any', '~': 'self' });
const PLAYER = lexicon<Again>({ you: 'you', '(that player|they)': 'any' });

const REGENERATE = about({ kind: 'regenerated' }, 'leave');
const SHUFFLE_IN: Revision = { kind: 'divert', to: 'library', position: 'shuffled' };

/** What happens in place of the event, without the word "instead". */
const outcome: Phrase<Outcome> = partOfSpeech(() =>
  oneOf<Outcome>(
    phrase`${DEALER} deals ${resized(phrase`damage`)} ${SAME_RECIPIENT}`.as((agent, value, to) => ({
      ...said(to, about(setAmount(value), 'damage')),
      agent,
    })),
    phrase`(it|that source) deals ${oneOf<Amount>(
      phrase`${number} damage`.as((value) => value),
      phrase`damage equal to ${amount}`.as((value) => value),
    )} ${SAME_RECIPIENT}`.as((value, to) => said(to, about(setAmount(value), 'damage'))),
    phrase`(that damage is dealt|it is dealt|it's dealt|it deals that damage|that source deals that damage) to ${recipients}`.as(
      (to) => about({ kind: 'redirect', to }, 'damage'),
    ),
    phrase`${PLAYER} ${lexicon<Verb>({ '(gain|gains)': 'gainLife', '(lose|loses)': 'loseLife' })} ${resized(phrase`life`)}`.as(
      (who, verb, value) => said(who, about(setAmount(value), verb)),
    ),
    phrase`${resized(THOSE_COUNTERS)} are put ${ON_IT}`.as((value, to) =>
      said(to, about(setAmount(value), 'addCounters')),
    ),
    phrase`(it puts|put|they put) ${resized(THOSE_COUNTERS)} ${ON_IT}`.as((value, to) =>
      said(to, about(setAmount(value), 'addCounters')),
    ),
    phrase`${PLAYER} (draw|draws) ${resized(phrase`cards`)}`.as((who, value) =>
      said(who, about(setAmount(value), 'drawCards')),
    ),
    phrase`you get ${resized(oneOf(THOSE_COUNTERS, phrase`{e}`))}`.as((value) =>
      about(setAmount(value), 'addCounters'),
    ),
    phrase`(it creates|create|you create) ${resized(phrase`of those tokens`)}`.as((value) =>
      about(setAmount(value), 'create'),
    ),
    phrase`${resized(phrase`of those tokens`)} are created`.as((value) => about(setAmount(value), 'create')),
    tokensInstead.map((revision) => about(revision, 'create')),
    phrase`exile ${MOVED} ${phrase`with ${oneOf(number, lexicon({ '(a|an)': 1 }))} ${counters} on it`.as((amount, counter) => ({ counters: { counter, amount } })).or({})}`.as(
      (what, marks) => said(what, about({ kind: 'divert', to: 'exile', ...marks }, 'leave', 'arrive')),
    ),
    phrase`(put|return) ${MOVED} ${destination}`.as((what, { to, ...arrival }) =>
      to === 'battlefield' ? undefined : said(what, about({ kind: 'divert', to, ...arrival }, 'leave', 'arrive')),
    ),
    lexicon<Outcome>({
      "shuffle it into its owner's library": about(SHUFFLE_IN, 'leave', 'arrive'),
      "reveal ~ and shuffle it into its owner's library": said(
        'self',
        about(
          several({ kind: 'also', action: { kind: 'reveal', who: YOU, what: SELF } }, SHUFFLE_IN),
          'leave',
          'arrive',
        ),
      ),
      'it enters under your control': about({ kind: 'enterUnder', to: YOU }, 'arrive'),
      '(that player skips|skip|you skip) that draw': about(CANCEL, 'draw'),
      '(that player skips|skip|you skip) that turn': about(CANCEL, 'turn'),
      'skip that step': about(CANCEL, 'step'),
      'that player gains no life': about(CANCEL, 'gainLife'),
      'regenerate it': REGENERATE,
    }),
  ),
);

const prevention: Phrase<Revision> = partOfSpeech(() =>
  oneOf<Revision>(
    lexicon({ 'prevent that damage': PREVENT }),
    phrase`prevent ${numeral} of that damage`.as((value) => ({ kind: 'prevent', amount: value })),
    phrase`prevent all but ${number} of that damage`.as((kept) => ({
      kind: 'prevent',
      amount: plus(THAT_MUCH, -kept),
    })),
    phrase`prevent half that damage ${rounding}`.as((round) => ({
      kind: 'prevent',
      amount: { kind: 'half', of: THAT_MUCH, round },
    })),
  ),
);

const followed = (first: Revision, action: Action | null): Revision =>
  action ? several(first, afterwards(action)) : first;
const sequel = partOfSpeech(() => phrase`(and|, then) ${instructions}`.as((action) => action).or(null));

/** An instruction that only restates the event is read as a change to it, above, and never as a fresh event. */
function restates(action: Action): boolean {
  const first = (action.kind === 'sequence' && action.of.find(({ kind }) => kind !== 'reveal')) || action;
  const isScaled = mentions(first, 'product', 'sum', 'half');
  return (
    (['move', 'regenerate'].includes(first.kind) &&
      (mentions(first, 'self') || pronounsIn(first).length > 0) &&
      !('what' in first && first.what.kind === 'top')) ||
    (['damage', 'gainLife', 'loseLife', 'addCounters'].includes(first.kind) && isScaled) ||
    (first.kind === 'damage' && first.source.kind === 'bound')
  );
}

export const consequence: Phrase<Outcome & { optional?: boolean }> = partOfSpeech(() => {
  const body = oneOf<Outcome>(
    phrase`${outcome} ${sequel}`.as((one, action) => ({ ...one, revision: followed(one.revision, action) })),
    instructions.map((action) =>
      action.kind === 'may'
        ? undefined
        : { revision: instead(action), ...(restates(action) && { verbs: ['lose', 'draw'] }) },
    ),
  );
  return oneOf<Outcome & { optional?: boolean }>(
    lexicon({ 'regenerate it': REGENERATE }),
    phrase`${body} instead`.as((one) => one),
    phrase`instead ${body}`.as((one) => one),
    phrase`they put half that many ${THOSE_COUNTERS} ${ON_IT} instead ${rounding}`.as((_, __, round) =>
      about(setAmount({ kind: 'half', of: THAT_MUCH, round }), 'addCounters'),
    ),
    phrase`you may ${body} instead`.as((one) => ({ ...one, optional: true })),
    phrase`you may instead ${body}`.as((one) => ({ ...one, optional: true })),
    phrase`${outcome} instead of putting it anywhere else`.as((one) => one),
    phrase`${prevention} ${sequel}`.as((first, action) => about(followed(first, action), 'damage')),
  );
});
