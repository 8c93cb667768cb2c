import { THIS_TURN, YOU } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { oneOf, Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase, series } from '../../../core/reader/phrases';
import { lasting, later, unlessPaid } from '../../language/actions';
import type { Action, Duration, Ref } from '../../language/dialect';
import { casts } from '../../language/patterns';
import { each, sequence, untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { condition } from '../conditions/conditions';
import { nextMoment } from '../events/moments';
import { batchingOf, trigger } from '../events/triggers';
import { EACH_OBJECT, EACH_PLAYER, isSeveralPlayers, placed, speaksOf, WHO } from '../mentions';
import { doneTo } from '../nouns/amounts';
import { nounAfterEach, singular } from '../nouns/nouns';
import { actor, playersWho } from '../nouns/players';
import { duration } from '../predicates/predicates';
import { playerVerb } from '../verbs/players';
import { type Clause, clause, doneBy } from './clauses';

/** The ways in which clauses are joined, and what can go before or after them. */

/** A clause with what can trail it: a condition, a way out, or a later time. */
const qualifiedClause: Phrase<Clause & { trailed?: boolean }> = partOfSpeech(() =>
  oneOf<Clause & { trailed?: boolean }>(
    startingBare(clause),
    phrase`${clause} ${lexicon({ if: true, unless: false })} ${condition}`.as(({ action }, isSo, test) => ({
      action: { kind: 'if', condition: isSo ? test : untrue(test), so: action },
      trailed: true,
    })),
    phrase`${clause} unless ${actor} ${oneOf(
      playerVerb,
      series(playerVerb, 'or').map((of): Action => ({ kind: 'either', by: WHO, of })),
    )}`.as(({ action }, who, cost) => {
      const paying = doneBy(who, [cost]);
      return paying && !isSeveralPlayers(who) ? { action: unlessPaid(action, paying, who), trailed: true } : undefined;
    }),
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

export const instructions: Phrase<Action> = partOfSpeech(() =>
  phrase`${qualifiedClause} ${phrase`${lexicon({ '(,|and|, and)': false, '(, then|, and then|then)': true })} ${qualifiedClause}`.many()}`.as(
    (first, rest) => {
      const all = [first, ...rest.map(([, one]) => one)];
      const isMisjoined = rest.some(([isThen, one], index) => {
        const previous = all[index];
        // What follows a copy's exception is a further exception.
        const isException =
          nodesOf(previous, 'copy').some(({ except }) => except.length > 0) && !isThen && one.action.kind === 'apply';
        if (isException) return true;
        // After "and", nothing says how far back a trailing condition reaches.
        return (previous?.role === 'open' && one.role === 'command') || (one.trailed && !isThen && !previous?.trailed);
      });
      return isMisjoined ? undefined : sequence(...all.map(({ action }) => action));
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
  return canonical(result) === canonical(action) ? undefined : result;
}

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
        lexicon<Ref>({ 'each opponent': { kind: 'opponents' }, 'each player': { kind: 'players' } }),
      ),
    )} , ${instructions}`.as((of, action) =>
      mentions(action, 'target')
        ? undefined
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
  ),
);
