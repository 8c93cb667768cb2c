import { AFFECTED, FOREVER, SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { apply, attach, destroy, doTo, type ObjectVerb, put, type WordKind } from '../../language/actions';
import { boost } from '../../language/changes';
import type { Action, Amount, Duration, Ref } from '../../language/dialect';
import { on } from '../../language/patterns';
import { bound, countersOn, sequence, statOf, times } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { damageSort } from '../events/parts';
import { isPlaced, placed, saidOf, speaksOf, WHO } from '../mentions';
import { amount, forEach, howMuch } from '../nouns/amounts';
import { group, objects, recipients } from '../nouns/objects';
import { actor } from '../nouns/players';
import { definite, objectsOwn } from '../nouns/pronouns';
import { targets } from '../nouns/targets';
import { identity } from '../predicates/identity';
import { duration } from '../predicates/predicates';
import { damageRoles } from '../replacements/damage';
import { naming } from '../replacements/entering';
import { counters, numeral } from '../words';

/** What a player does to a permanent or a spell where it is. */

const SIMPLE = lexicon<ObjectVerb>({
  '(tap|taps)': 'tap',
  '(untap|untaps)': 'untap',
  regenerate: 'regenerate',
  transform: 'transform',
  unattach: 'unattach',
  goad: 'goad',
});
const TEXT_WORDS = oneOrMore(
  phrase`one ${lexicon<WordKind>({ 'color word': 'color', 'basic land type': 'basic land type', 'creature type': 'creature type' })} with another`.as(
    (kind) => kind,
  ),
  'or',
);
/** "Each" makes a shield for every one (615.11), where "you and/or creatures" would share one. */
const isEach = (ref: Ref): boolean =>
  ref.kind === 'both' ? ref.of.some(isEach) : ref.kind === 'each' && isPlaced(ref) && saidOf(ref).each === true;
const lastingFor = partOfSpeech(() => duration.or<Duration>(FOREVER));

const counterPlacing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${oneOrMore(phrase`${howMuch} ${counters}`, 'and')} on ${objects} ${forEach.or(1)}`.as((list, to, each) =>
      sequence(...list.map(([count, kind]) => put(each === 1 ? count : times(count, each), kind, to))),
    ),
    phrase`(a number of)? ${counters} on ${objects} equal to ${amount}`.as((kind, to, count) => put(count, kind, to)),
    phrase`a number of ${counters} equal to ${amount} on ${objects}`.as((kind, count, to) => put(count, kind, to)),
  ),
);

export const handling: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${SIMPLE} ${objects}`.as(doTo),
    phrase`destroy ${objects}`.as(destroy),
    phrase`tap or untap ${objects}`.as((what) => ({ kind: 'either', of: [doTo('tap', what), doTo('untap', what)] })),
    phrase`turn ${objects} face ${lexicon({ up: 'turnUp', down: 'turnDown' } as const)}`.as((what, kind) =>
      doTo(kind, what),
    ),
    phrase`remove ${objects} from combat`.as((what) => doTo('removeFromCombat', what)),
    phrase`counter ${objects}`.as((what) => ({ kind: 'counter', what })),
    phrase`copy ${objects} ${lexicon({ twice: 2 }).or(1)} ${phrase`, except (that)? the copy is ${identity}`.as((except) => ({ except })).or({})}`.as(
      (what, count, changed) =>
        what.kind === 'target' && !speaksOf(what, 'stack')
          ? undefined
          : { kind: 'copySpell', what, amount: count, ...changed },
    ),
    phrase`change (the|a) target of ${targets} ${lexicon<{ to: Ref }>({ 'to ~': { to: SELF } }).or({})}`.as(
      (what, to) => ({ kind: 'retarget', what, ...to }),
    ),
    phrase`choose new targets for ${targets}`.as((what) => ({ kind: 'retarget', what, any: true })),
    phrase`the next ${numeral} ${damageSort} that would be dealt ${damageRoles} is dealt to ${recipients} instead`.as(
      (count, sort, { subject, span, test, ...roles }, redirect) =>
        subject && span?.kind === 'thisTurn' && !test
          ? { kind: 'shield', what: subject, amount: count, pattern: on('damage', roles, sort), redirect }
          : undefined,
    ),
    phrase`attach ${objects} to ${objects}`.as(attach),
    phrase`(put|puts) ${oneOrMore(counterPlacing, 'and')}`.as((list) => sequence(...list)),
    phrase`distribute ${howMuch} ${counters} among ${targets}`.as((count, counter, to) => ({
      kind: 'addCounters',
      counter,
      amount: count,
      to,
      divided: true,
    })),
    phrase`(remove|removes) ${oneOf<Amount | null>(howMuch, lexicon({ all: null }))} ${oneOf<string | null>(counters, lexicon({ '(counter|counters)': null }))} from ${objects}`.as(
      (count, counter, from) => ({
        kind: 'removeCounters',
        ...(counter && { counter }),
        ...(count !== null && { amount: count }),
        from,
      }),
    ),
    phrase`remove any number of ${counters} from ${definite}`.as((counter, from) => ({
      kind: 'removeCounters',
      counter,
      from,
      anyNumber: true,
    })),
    phrase`double the number of ${counters} on ${objects}`.as((kind, to) =>
      put(countersOn(bound('affected'), kind), kind, to),
    ),
    phrase`double ${objectsOwn} ${lexicon({ power: false, 'power and toughness': true })} ${duration}`.as(
      (of, isBoth, span) =>
        apply(of, span, boost(statOf('power', AFFECTED), isBoth ? statOf('toughness', AFFECTED) : 0)),
    ),
    phrase`double the ${lexicon({ power: false, 'power and toughness': true })} of ${objects} ${duration}`.as(
      (isBoth, of, span) =>
        apply(of, span, boost(statOf('power', AFFECTED), isBoth ? statOf('toughness', AFFECTED) : 0)),
    ),
    phrase`switch ${oneOf(
      objectsOwn,
      phrase`${placed(group)} 's`.as((ref) => ref),
    )} power and toughness ${duration}`.as((of, span) => apply(of, span, { kind: 'switch' })),
    phrase`(gain|gains) control of ${objects} ${lastingFor}`.as((what, span) =>
      apply(what, span, { kind: 'control', to: WHO }),
    ),
    phrase`exchange control of ${objects}`.as((what) => {
      const [first, second = bound('nothing'), ...more] = what.kind === 'both' ? what.of : [what];
      return first && more.length === 0 && (what.kind === 'both' || (what.kind === 'target' && what.min === 2))
        ? { kind: 'exchangeControl', what: first, with: second }
        : undefined;
    }),
    phrase`exchange life totals with ${actor}`.as((other) => ({ kind: 'exchangeLife', what: WHO, with: other })),
    phrase`change the text of ${objects} by replacing all instances of ${TEXT_WORDS} ${lastingFor}`.as(
      (what, words, span) => ({ kind: 'changeText', what, words, duration: span }),
    ),
    phrase`prevent the next ${numeral} ${damageSort} that would be dealt ${damageRoles}`.as(
      (count, sort, { subject, span, test, ...roles }) =>
        subject &&
        span?.kind === 'thisTurn' &&
        !test &&
        (subject.kind === 'target' || !mentions(subject, 'each', 'both'))
          ? { kind: 'shield', what: subject, amount: count, pattern: on('damage', roles, sort) }
          : undefined,
    ),
    phrase`prevent the next ${numeral} ${damageSort} that would be dealt to ${recipients} this turn`.as(
      (count, sort, what) =>
        !isEach(what) ? undefined : { kind: 'shield', what, amount: count, pattern: on('damage', {}, sort) },
    ),
    phrase`(choose|chooses) ${oneOf(
      objects,
      actor.map((ref) => (ref.kind === 'target' ? ref : undefined)),
    )}`.as((ref) =>
      ref.kind === 'chosen'
        ? { kind: 'choose', ref: { ...ref, by: WHO } }
        : ref.kind === 'target' || ref.kind === 'both'
          ? { kind: 'choose', ref }
          : undefined,
    ),
    phrase`choose ${naming}`.as((action) => (typeof action.word === 'string' ? action : undefined)),
  ),
);
