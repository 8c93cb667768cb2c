import { AFFECTED, FOREVER, OPPONENTS, PLAYERS, SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import type { ObjectVerb, WordKind } from '../../language/actions';
import { boost, type Change } from '../../language/changes';
import type { Action, Amount, Duration, Ref } from '../../language/dialect';
import { act, apply, attach, destroy, doTo, put } from '../../language/instructions';
import { on } from '../../language/patterns';
import { AMOUNT_DONE, bound, chosen, countersOn, lifeOf, sequence, statOf, times } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { damageSort } from '../events/parts';
import {
  isPlaced,
  isPronoun,
  isSeveralPlayers,
  ofThoseCounters,
  placed,
  saidOf,
  speaksOf,
  startingWith,
  WHO,
} from '../mentions';
import { amount, howMuch, howOften } from '../nouns/amounts';
import { forEach } from '../nouns/counts';
import { group, objects } from '../nouns/objects';
import { recipients } from '../nouns/parties';
import { AN_OPPONENT } from '../nouns/picks';
import { actor, playersOwn, playersWho } from '../nouns/players';
import { definite, objectsOwn } from '../nouns/pronouns';
import { targets } from '../nouns/targets';
import { exceptions } from '../predicates/identity';
import { duration } from '../predicates/predicates';
import { damageRoles } from '../replacements/damage';
import { naming } from '../replacements/entering';
import { counterKind, counters, numeral } from '../words';

/** What a player does to a permanent or a spell where it is. */

const SIMPLE = lexicon<ObjectVerb>({
  '(tap|taps)': 'tap',
  '(untap|untaps)': 'untap',
  regenerate: 'regenerate',
  '(transform|convert)': 'transform',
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

const NEW_TARGETS = lexicon({
  '(,)? and (you)? may choose (new targets|a new target) for (the|that) (copy|copies)': { newTargets: true },
}).or({});

const anyCounters: Phrase<{ counter?: string }> = partOfSpeech(() =>
  oneOf<{ counter?: string }>(
    counters.map((counter) => ({ counter })),
    lexicon({ '(counter|counters)': {} }),
  ),
);

const counterPlacing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${oneOrMore(phrase`${oneOf(howMuch, lexicon({ another: 1 }))} (additional)? ${counters}`, 'and')} on ${objects} ${forEach.or(1)}`.as(
      (list, to, each) =>
        sequence(...list.map(([count, kind]) => put(each === 1 ? count : times(count, each), kind, to))),
    ),
    phrase`(a number of)? ${counters} on ${objects} equal to ${amount}`.as((kind, to, count) => put(count, kind, to)),
    phrase`a number of ${counters} equal to ${amount} on ${objects}`.as((kind, count, to) => put(count, kind, to)),
  ),
);

export const handling: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${SIMPLE} ${objects}`.as(doTo),
    phrase`(destroy|destroys) ${objects}`.as(destroy),
    phrase`destroy ${objects} and it can't be regenerated`.as((what) => ({
      kind: 'destroy',
      what,
      noRegeneration: true,
    })),
    phrase`remove (those counters|them all|all of them) (from it)?`.as(() =>
      ofThoseCounters({ kind: 'removeCounters', from: SELF }),
    ),
    phrase`put those counters on ${objects}`.as((to) => ofThoseCounters({ kind: 'addLikeCounters', like: SELF, to })),
    phrase`tap or untap ${objects}`.as((what) => ({ kind: 'either', of: [doTo('tap', what), doTo('untap', what)] })),
    phrase`turn ${objects} face ${lexicon({ up: 'turnUp', down: 'turnDown' } as const)}`.as((what, kind) =>
      doTo(kind, what),
    ),
    phrase`remove ${objects} from combat`.as((what) => doTo('removeFromCombat', what)),
    phrase`counter ${objects}`.as((what) => ({ kind: 'counter', what })),
    phrase`(copy|copies) ${objects} ${howOften} ${exceptions} ${NEW_TARGETS}`.as((what, count, except, targeting) =>
      speaksOf(what, 'battlefield') || except.some(({ kind }) => /^(keep|no|extra)/.test(kind))
        ? undefined
        : {
            kind: 'copySpell',
            who: WHO,
            what,
            amount: count,
            ...(except.length > 0 && { except: except as Change[] }),
            ...targeting,
          },
    ),
    phrase`move ${oneOf<{ amount?: Amount; isAll?: boolean; least?: number }>(
      howMuch.map((count) => ({ amount: count })),
      lexicon({ 'any number of': {}, 'one or more': { least: 1 }, all: { isAll: true } }),
    )} ${anyCounters} from ${objects} onto ${objects}`.as((many, kind, from, to) =>
      to.kind === 'each' || (to.kind === 'target' && to.max !== 1)
        ? undefined
        : { kind: 'moveCounters', ...many, ...kind, from, to },
    ),
    phrase`put ${objectsOwn} counters on ${objects}`.as((like, to) => ({ kind: 'addLikeCounters', like, to })),
    phrase`double the number of each kind of counter ${oneOf(
      phrase`on ${objects}`.as((to) => to),
      lexicon<Ref>({ 'you have': YOU }),
    )}`.as((to) => ({ kind: 'addLikeCounters', like: AFFECTED, to })),
    phrase`double ${playersOwn} life total`.as((who) =>
      isSeveralPlayers(who) ? undefined : act('setLife', times(2, lifeOf(who)), who),
    ),
    phrase`(remove|removing) ${howMuch} ${anyCounters} from among ${group}`.as((count, kind, from) => ({
      kind: 'removeCounters',
      ...kind,
      amount: count,
      from,
      isAmong: true,
    })),
    phrase`remove ${oneOf<[number, Amount | null]>(
      phrase`up to ${numeral}`.as((most) => [0, most]),
      lexicon<[number, null]>({ 'one or more': [1, null] }),
    )} ${anyCounters} from ${oneOf(definite, targets)}`.as(([min, most], kind, from) => {
      const held: Amount = { kind: 'countersOn', ...kind, of: from };
      return sequence(
        { kind: 'chooseAmount', who: WHO, min, max: most ?? held },
        { kind: 'removeCounters', ...kind, amount: AMOUNT_DONE, from },
      );
    }),
    phrase`put your choice of ${series(
      phrase`(a|an)? ${counterKind} (counter)?`.as((kind) => kind),
      'or',
    )} on ${objects}`.as((kinds, to) => ({ kind: 'either', of: kinds.map((kind) => put(1, kind, to)) })),
    phrase`put ${series(
      phrase`(a|an) ${counters}`.as((kind) => kind),
      'or',
    )} on ${objects}`.as((kinds, to) => ({ kind: 'either', of: kinds.map((kind) => put(1, kind, to)) })),
    phrase`(separate|separates) ${objects} into ${lexicon<{ isOneFaceDown?: boolean }>({ 'two piles': {}, 'a face - down pile and a face - up pile': { isOneFaceDown: true } })}`.as(
      (what, piles) => ({
        kind: 'separate',
        who: WHO,
        what,
        ...piles,
      }),
    ),
    phrase`(choose|chooses) (one of those piles|a pile|one of the piles)`.as(() => ({
      kind: 'choose',
      ref: { kind: 'pile', is: 'chosen', by: WHO },
    })),
    phrase`choose ${placed(lexicon<Ref>({ 'an opponent': AN_OPPONENT, 'a player': chosen(PLAYERS), 'an opponent at random': { kind: 'atRandom', among: OPPONENTS, count: 1 }, 'a player at random': { kind: 'atRandom', among: PLAYERS, count: 1 } }))}`.as(
      (ref) => ({ kind: 'choose', ref }),
    ),
    phrase`choose ${placed(phrase`(a|an) ${playersWho}`.as((ref): Ref => chosen(ref)))}`.as((ref) => ({
      kind: 'choose',
      ref,
    })),
    phrase`change (the|a) target of ${targets} ${lexicon<{ to: Ref }>({ 'to ~': { to: SELF } }).or({})}`.as(
      (what, to) => ({ kind: 'retarget', what, ...to }),
    ),
    phrase`choose new targets for ${oneOf(
      targets,
      definite.map((ref) => (isPronoun(ref) ? ref : undefined)),
    )}`.as((what) => ({ kind: 'retarget', what, any: true })),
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
    phrase`(remove|removes|removing) ${oneOf<Amount | null>(howMuch, lexicon({ all: null }))} ${anyCounters} from ${objects}`.as(
      (count, kind, from) => ({ kind: 'removeCounters', ...kind, ...(count !== null && { amount: count }), from }),
    ),
    phrase`remove any number of ${anyCounters} from ${definite}`.as((kind, from) => ({
      kind: 'removeCounters',
      ...kind,
      from,
      anyNumber: true,
    })),
    phrase`double the number of ${counters} on ${objects}`.as((kind, to) =>
      put(countersOn(bound('affected'), kind), kind, to),
    ),
    phrase`${lexicon({ double: 1, triple: 2 })} ${objectsOwn} ${lexicon({ power: false, 'power and toughness': true })} ${lastingFor}`.as(
      (more, of, isBoth, span) =>
        apply(
          of,
          span,
          boost(times(more, statOf('power', AFFECTED)), isBoth ? times(more, statOf('toughness', AFFECTED)) : 0),
        ),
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
        : ref.kind === 'target' || ref.kind === 'both' || ref.kind === 'atRandom'
          ? { kind: 'choose', ref }
          : undefined,
    ),
    phrase`choose ${naming}`.as((action) =>
      action.word === 'opponent' ||
      action.word === 'player' ||
      (typeof action.word !== 'string' && action.word.some((word) => /^\p{Lu}/u.test(word)))
        ? undefined
        : action,
    ),
    phrase`switch the power and toughness of ${objects} ${duration}`.as((of, span) =>
      apply(of, span, { kind: 'switch' }),
    ),
    phrase`destroy ${startingWith(['all'], group)} or ${startingWith(['all'], group)}`.as((...options) => ({
      kind: 'either',
      of: options.map(destroy),
    })),
    phrase`${SIMPLE} and ${SIMPLE} ${oneOf(definite, targets)}`.as((first, second, what) =>
      sequence(doTo(first, what), doTo(second, what)),
    ),
    phrase`put up to ${numeral} ${counters} on ${oneOf(definite, targets)}`.as((max, kind, to) =>
      sequence({ kind: 'chooseAmount', who: WHO, min: 0, max }, put(AMOUNT_DONE, kind, to)),
    ),
  ),
);
