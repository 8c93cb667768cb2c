import { AFFECTED, FOREVER, OPPONENTS, PLAYERS, THIS_TURN, YOU } from '../../../core/language/builders';
import type { Node } from '../../../core/language/dialect';
import { canonical, rewrite } from '../../../core/language/tree';
import { oneOf, Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { asLongAs } from '../../language/abilities';
import type { WordKind } from '../../language/actions';
import type { Action, Amount, Condition, Duration, Filter, Ref } from '../../language/dialect';
import { lasting, later, move, provided, repeatedly, stepsOf, unlessPaid } from '../../language/instructions';
import { beginning, casts } from '../../language/patterns';
import { chosen, each, ofType, onePer, sequence, those, times, untrue, withStat } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { CARD_TYPES } from '../../types';
import { condition } from '../conditions/conditions';
import { patternsOf } from '../events/happenings';
import { nextMoment } from '../events/moments';
import { playerEvent } from '../events/players';
import { batchingOf, trigger } from '../events/triggers';
import {
  EACH_OBJECT,
  EACH_PLAYER,
  isPronoun,
  isSeveralPlayers,
  placed,
  pronounsIn,
  saidOf,
  saying,
  speaksOf,
  startingWith,
  WHO,
} from '../mentions';
import { forEach } from '../nouns/counts';
import { nounAfterEach, singular } from '../nouns/nouns';
import { among, pile } from '../nouns/objects';
import { actor, playersWho } from '../nouns/players';
import { definite } from '../nouns/pronouns';
import { DIFFERENT_CONTROLLERS } from '../nouns/qualifiers';
import { doneTo } from '../nouns/this-way';
import { duration } from '../predicates/predicates';
import { destination } from '../verbs/destinations';
import { playerVerb } from '../verbs/players';
import { type Clause, clause, doneBy } from './clauses';

/** The ways in which clauses are joined, and what can go before or after them. */

/** What a condition asks of a spell that is yet to be cast: "if it's a creature spell", "if that spell's mana value is 3". */
function sortOfSpell(test: Condition): Filter | undefined {
  if (test.kind === 'matches') return saidOf(test.filter).isSpell ? test.filter : undefined;
  if (test.kind !== 'compare' || typeof test.amount === 'number' || test.amount.kind !== 'statOf') return undefined;
  const { of, stat } = test.amount;
  return isPronoun(of) && of.sense.noun === 'spell' ? withStat(stat, test.is, test.than) : undefined;
}

/** A condition after leave to play a card is tested as it is played, and of the spell that it would be (601.3e). */
function onCondition(action: Action, test: Condition): Action {
  const sort = sortOfSpell(test);
  if (sort && action.kind === 'may' && action.action.kind === 'castNow' && !action.action.only)
    return { ...action, action: { ...action.action, only: sort } };
  if (
    action.kind === 'lasting' &&
    action.ability.kind === 'rule' &&
    action.ability.rule.kind === 'allow' &&
    action.ability.rule.permission === 'play'
  ) {
    const { ability } = action;
    const { rule } = action.ability;
    if (sort) return { ...action, ability: { ...ability, rule: { ...rule, to: those(rule.to, sort) } } };
    if (pronounsIn(test).length === 0) return { ...action, ability: asLongAs(test, ability) };
  }
  return saying(provided(test, action), { isTrailing: true });
}

/** A clause with what can trail it: a condition, a way out, or a later time. */
const qualifiedClause: Phrase<Clause & { trailed?: boolean }> = partOfSpeech(() =>
  oneOf<Clause & { trailed?: boolean }>(
    startingBare(clause),
    phrase`${clause} ${lexicon({ if: true, unless: false })} ${condition}`.as(({ action }, isSo, test) => ({
      action: onCondition(action, isSo ? test : untrue(test)),
      trailed: true,
    })),
    phrase`${clause} unless ${actor} ${oneOf(
      playerVerb,
      series(playerVerb, 'or').map((of): Action => ({ kind: 'either', by: WHO, of })),
    )}`.as(({ action }, who, cost) => {
      if (isPronoun(who) && 'who' in action && action.who && isSeveralPlayers(action.who)) {
        const own = doneBy(AFFECTED, [cost]);
        return own && { action: unlessPaid({ ...action, who: AFFECTED }, own, action.who), trailed: true };
      }
      const paying = doneBy(who, [cost]);
      return paying && !isSeveralPlayers(who) ? { action: unlessPaid(action, paying, who), trailed: true } : undefined;
    }),
    phrase`${clause} unless ${lexicon({ '(any|a) player': PLAYERS, '(an opponent|any opponent)': OPPONENTS })} ${playerVerb}`.as(
      ({ action }, who, cost) => {
        const own = doneBy(AFFECTED, [cost]);
        return own && { action: { kind: 'unlessPaid', who, cost: own, action, isForAll: true }, trailed: true };
      },
    ),
    phrase`${clause} ${nextMoment} ${lexicon({ if: true, unless: false })} ${condition}`.as(
      ({ action }, moment, isSo, test) =>
        mentions(action, 'target')
          ? undefined
          : { action: later(moment, provided(isSo ? test : untrue(test), action)), trailed: true },
    ),
    // A target here is chosen now, and not when the delayed trigger fires.
    phrase`${clause} ${nextMoment}`.as(({ action }, moment) =>
      mentions(action, 'target') ? undefined : { action: later(moment, action), trailed: true },
    ),
  ),
);

/** Marks a bare command, which an earlier "may" or "they" would have taken in. */
function startingBare(whole: Phrase<Clause>): Phrase<Clause> {
  return new Phrase((token) => {
    const isBare = token !== undefined && playerVerb.starts()?.has(token.text) === true && token.text !== 'prevent';
    return whole.map((one): Clause => (isBare ? { ...one, role: 'command' } : one)).parse(token);
  }, whole.starts);
}

/** A word "of your choice" is chosen before anything else is done, unless a target depends on it. */
function withChoicesFirst(action: Action): Action {
  const words = new Set<WordKind>();
  const plain = rewrite(action, (node) => {
    const { toChoose, ...rest } = node as Node & { toChoose?: WordKind };
    if (toChoose) words.add(toChoose);
    return rest;
  });
  return words.size === 0 || mentions(nodesOf(action, 'target'), 'color', 'subtype')
    ? action
    : sequence(...[...words].map((word): Action => ({ kind: 'name', word })), plain);
}

/** "For each opponent, destroy up to one target creature that player controls" has one word "target", for them all. */
function onePerPlayer(players: Ref, action: Action): Action | undefined {
  const [first, ...others] = nodesOf(action, 'target');
  const isTheirs = (tree: unknown): number => pronounsIn(tree).filter(({ sense }) => sense.of === 'player').length;
  if (
    !first ||
    others.some((one) => canonical(one) !== canonical(first)) ||
    first.min !== 0 ||
    first.max !== 1 ||
    first.among.kind !== 'each'
  )
    return undefined;
  if (
    isTheirs(first) !== 1 ||
    isTheirs(action) !== 1 + others.length ||
    action.kind === 'sequence' ||
    action.kind === 'may'
  )
    return undefined;
  const among = each(
    rewrite(first.among.filter, (node) => (isPronoun(node) && node.sense.of === 'player' ? players : node)),
    DIFFERENT_CONTROLLERS,
    { kind: 'sameController' },
  );
  return rewrite(action, (node) => (node.kind === 'target' ? { ...node, among, max: null } : node));
}

/** Counters and tokens "for each" of something come all at once, and anything else once for each. */
function scaled(count: Amount, action: Action): Action | undefined {
  if (mentions(action, 'target') || (pronounsIn(count).length > 0 && action.kind === 'sequence')) return undefined;
  return (action.kind === 'addCounters' && action.to.kind !== 'chosen') ||
    action.kind === 'create' ||
    action.kind === 'gainLife' ||
    action.kind === 'loseLife'
    ? { ...action, amount: times(action.amount, count) }
    : repeatedly(action, count);
}

export const instructions: Phrase<Action> = partOfSpeech(() =>
  phrase`${qualifiedClause} ${phrase`${lexicon({ '(,|and|, and)': false, '(, then|, and then|then)': true })} ${qualifiedClause}`.many()}`.as(
    (first, rest) => {
      const all = [first, ...rest.map(([, one]) => one)];
      const isMisjoined = rest.some(([isThen, one], index) => {
        const previous = all[index];
        // What follows a copy's exception is a further exception.
        const isException =
          nodesOf(previous, 'copy').some(({ except }) => except.length > 0) && !isThen && one.action.kind === 'apply';
        // What follows "unless you pay and" may be more of the payment.
        if (
          isException ||
          (previous?.action.kind === 'unlessPaid' &&
            !isThen &&
            (one.role === 'command' || one.action.kind === 'repeatProcess'))
        )
          return true;
        // After "and", nothing says how far back a trailing condition reaches.
        return (previous?.role === 'open' && one.role === 'command') || (one.trailed && !isThen && !previous?.trailed);
      });
      return isMisjoined ? undefined : withChoicesFirst(sequence(...all.map(({ action }) => action)));
    },
  ),
);

/** A duration at the start of a sentence is for every effect in it that has none of its own. */
function during(span: Duration, action: Action): Action | undefined {
  const timed = (one: Action): Action =>
    one.kind === 'sequence'
      ? { ...one, of: one.of.map(timed) }
      : one.kind === 'may'
        ? { ...one, action: timed(one.action) }
        : 'duration' in one && one.duration.kind === 'forever'
          ? { ...one, duration: span }
          : one;
  const result = timed(action);
  return canonical(result) === canonical(action) ||
    stepsOf(action).some((step) => step.kind === 'may' && mentions(step, 'castNow'))
    ? undefined
    : result;
}

const ofEachType: Phrase<Ref> = partOfSpeech(() =>
  placed(
    phrase`a card of that type from among ${pile}`.as(
      (of): Ref => chosen(among(of)(onePer(CARD_TYPES.map(ofType))), 0, null),
    ),
  ),
);

/** All that a sentence can tell players to do. */
export const command: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    instructions,
    phrase`${duration} , ${instructions}`.as(during),
    phrase`${nextMoment} , ${instructions}`.as((moment, action) => later(moment, action)),
    phrase`for ${placed(
      oneOf(
        phrase`each ${nounAfterEach}`.as((filter) => each(filter)),
        phrase`each ${oneOf(playersWho, doneTo)}`.as((ref) => ref),
        phrase`${definite}`.as((ref) =>
          isPronoun(ref) && ref.sense.plural && !ref.sense.part ? those(ref) : undefined,
        ),
        lexicon<Ref>({ 'each opponent': { kind: 'opponents' }, 'each player': { kind: 'players' } }),
      ),
    )} , ${instructions}`.as((of, action) =>
      mentions(action, 'target')
        ? of.kind === 'opponents' || of.kind === 'players'
          ? onePerPlayer({ kind: of.kind }, action)
          : undefined
        : { kind: 'forEach', of, as: (isSeveralPlayers(of) ? EACH_PLAYER : EACH_OBJECT).name, action },
    ),
    phrase`${trigger} ${duration} , ${instructions}`.as(({ on: patterns, batched, state }, span, effect) =>
      state
        ? undefined
        : lasting({ kind: 'triggered', on: patterns, effect, ...(batched && batchingOf(patterns)) }, span),
    ),
    phrase`when you (next cast a|next cast an|cast your next) ${singular} this turn , ${instructions}`.as(
      ({ filter }, effect) =>
        speaksOf(filter, 'stack') ? later(casts(YOU, each(filter)), effect, THIS_TURN) : undefined,
    ),
    phrase`${duration} , ${trigger} , ${instructions}`.as((span, { on: patterns, batched, state }, effect) =>
      state
        ? undefined
        : lasting({ kind: 'triggered', on: patterns, effect, ...(batched && batchingOf(patterns)) }, span),
    ),
    phrase`for each card type , you may ${oneOf(
      phrase`put ${ofEachType} ${destination}`.as((what, { to, ...arrival }) => move(what, to, arrival)),
      phrase`exile ${ofEachType}`.as((what) => move(what, 'exile')),
    )}`.as((action) => action),

    phrase`${forEach} , ${instructions}`.as((count, action) => {
      if (typeof count !== 'object' || count.kind === 'count') return undefined;
      // "For each color among …, add one mana of that color."
      const isOfColors =
        count.kind === 'variety' &&
        count.what === 'color' &&
        action.kind === 'addMana' &&
        action.mana === 'the chosen color';
      return isOfColors ? { ...action, mana: { colorsOf: count.of, isEach: true } } : scaled(count, action);
    }),
    phrase`${startingWith(['when'], trigger)} , ${instructions}`.as(({ on: patterns, state, batched }, effect) =>
      state || batched || mentions(patterns, 'each')
        ? undefined
        : { kind: 'lasting', ability: { kind: 'triggered', on: patterns, effect }, duration: FOREVER, uses: 1 },
    ),
    phrase`when you next ${oneOrMore(playerEvent, 'or')} this turn , ${instructions}`.as((list, effect) =>
      list.some(({ least }) => least) || (list.length === 1 && list[0]?.patterns[0]?.what.verb === 'cast')
        ? undefined
        : {
            kind: 'lasting',
            ability: {
              kind: 'triggered',
              on: patternsOf(YOU, list),
              effect,
              ...(list.some(({ batched }) => batched) && { batched: true }),
            },
            duration: THIS_TURN,
            uses: 1,
          },
    ),
    phrase`at the beginning of your next main phase ${lexicon<Duration>({ 'this turn': THIS_TURN }).or(FOREVER)} , ${instructions}`.as(
      (span, effect) => ({
        kind: 'lasting',
        ability: { kind: 'triggered', on: [beginning('first main', YOU), beginning('second main', YOU)], effect },
        duration: span,
        uses: 1,
      }),
    ),
  ),
);
