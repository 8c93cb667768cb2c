import { AFFECTED, FOREVER, YOU } from '../../core/language/builders';
import { canonical, mentions, nodesOf } from '../../core/language/tree';
import { oneOf, Phrase, rule } from '../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../core/reader/phrases';
import { connive, endure } from '../keywords/actions';
import { allow, rule as ruleOf } from '../language/abilities';
import { act, apply, type Blow, doTo, lasting, later, unlessPaid } from '../language/actions';
import { type Copy, grant, setColors, setTypes } from '../language/changes';
import type { Action, Duration, Ref } from '../language/dialect';
import { keyword } from '../language/keywords';
import { type Occurrence, on } from '../language/patterns';
import { bound, CHOSEN, creatures, each, not, ofColor, ofType, sequence, untrue } from '../language/phrases';
import { amount, forEach, howMuch } from './amounts';
import { condition } from './conditions';
import { nextMoment, trigger } from './events';
import { keywordAbility } from './keywords';
import {
  EACH_OBJECT,
  EACH_PLAYER,
  isSeveralPlayers,
  placed,
  SAME,
  THAT_MANY,
  uses,
  WHO,
  withSubject,
} from './mentions';
import { nounAfterEach } from './nouns';
import { duration, joinChanges, type Timed, timedPredicate } from './predicates';
import { actor, objects, playersOwn, recipients, targets } from './references';
import { shield } from './replacements';
import { conjoined, gameRule } from './statics';
import { playerVerb } from './verbs';
import { numeral } from './words';

/** Instructions: a subject with its verbs, and the ways in which such clauses are joined. */

/** Only where the verb is in the third person, or only where it is not. */
function inflected<T>(isThird: boolean, inner: Phrase<T>): Phrase<T> {
  const none = oneOf<T>();
  return new Phrase(
    (token) => (/[^s]s$/.test(token?.text ?? '') === isThird ? inner : none).parse(token),
    inner.starts,
  );
}

const JOINT = phrase`(,|and|, and|, then|, and then|then)`;
const chained = <T>(item: Phrase<T>): Phrase<T[]> =>
  phrase`${item} ${phrase`${JOINT} ${item}`.as((_, one) => one).many()}`.as((first, rest) => [first, ...rest]);

const baseVerb = rule(() => inflected(false, playerVerb));
const thirdVerb = rule(() => inflected(true, playerVerb));

/** An instruction that does not say who acts is carried out by its controller, and so cannot be given to another. */
function doneBy(who: Ref, actions: readonly Action[]): Action | undefined {
  const isPersonal = (action: Action): boolean =>
    uses(action, WHO) ||
    !mentions(action, 'chosen', 'name', 'flip', 'roll', 'castNow', 'copySpell', 'either', 'create');
  if (who.kind !== 'you' && !actions.every(isPersonal)) return undefined;
  if (!isSeveralPlayers(who) && !(who.kind === 'target' && who.max !== 1))
    return withSubject(sequence(...actions), who);
  // Several players do each thing together, unless what one chooses is needed again.
  const isLinked =
    actions.some((action) => !('who' in action) || action.kind === 'search') ||
    uses(actions.slice(1), THAT_MANY) ||
    who.kind === 'target';
  if (isLinked)
    return { kind: 'forEach', of: who, as: EACH_PLAYER.name, action: withSubject(sequence(...actions), EACH_PLAYER) };
  return sequence(...actions.map((action) => ({ ...withSubject(action, AFFECTED), who })));
}

const blow: Phrase<Blow> = rule(() =>
  oneOf<Blow>(
    phrase`${howMuch} damage to ${recipients} ${forEach.or(1)}`.as((count, to, each) => ({
      amount: each === 1 ? count : { kind: 'product', of: [count, each] },
      to,
    })),
    phrase`damage equal to ${amount} to ${recipients}`.as((count, to) => ({ amount: count, to })),
    phrase`damage to ${recipients} equal to ${amount}`.as((to, count) => ({ amount: count, to })),
    phrase`${howMuch} damage divided as you choose among ${targets}`.as((count, to) => ({
      amount: count,
      to,
      divided: true,
    })),
    phrase`${howMuch} damage to itself`.as((count) => ({ amount: count, to: bound('dealer') })),
    phrase`damage to itself equal to ${amount}`.as((count) => ({ amount: count, to: bound('dealer') })),
    // The recipient is left out where the sentence replaces the one before.
    phrase`${howMuch} damage`.as((count) => ({ amount: count, to: SAME })),
  ),
);

const COLOR_CHOICE: Action = { kind: 'name', word: 'color' };

/** What an object does. */
const objectVerb: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`(deal|deals) ${oneOrMore(blow, 'and')}`.as((blows) => ({ kind: 'damage', source: WHO, blows })),
    phrase`(fight|fights) ${objects}`.as((other) => ({ kind: 'fight', what: WHO, with: other })),
    phrase`(endures|endure) ${numeral}`.as((count) => endure(count, WHO)),
    phrase`(gains|gain) protection from the color of your choice ${duration}`.as((span) =>
      sequence(COLOR_CHOICE, apply(WHO, span, grant(keyword('protection', { quality: ofColor(CHOSEN) })))),
    ),
    phrase`(becomes|become) the ${lexicon({ color: 'color', 'creature type': 'creature type', 'basic land type': 'basic land type' } as const)} of your choice ${duration}`.as(
      (word, span) =>
        sequence(
          { kind: 'name', word },
          apply(WHO, span, word === 'color' ? setColors(CHOSEN) : setTypes({ subtypes: [CHOSEN] })),
        ),
    ),
    phrase`(gains|gain) your choice of ${series(keywordAbility, 'or')} ${duration}`.as((lists, span) => ({
      kind: 'either',
      of: lists.map((list) => apply(WHO, span, grant(...list))),
    })),
    lexicon<Action>({
      '(explores|explore)': doTo('explore', WHO),
      '(connives|connive)': connive(WHO),
      '(phases|phase) out': doTo('phaseOut', WHO),
      'fight each other': { kind: 'fight', what: WHO, with: bound('nothing') },
    }),
  ),
);

const isTimed = (item: Timed | Action): item is Timed => !('kind' in item);

/** Neighbouring predicates make one effect, and a duration at their end covers them all. */
function effectsOf(items: readonly (Timed | Action)[]): Action[] | undefined {
  const actions: Action[] = [];
  let run: Timed[] = [];
  for (const [index, item] of items.entries()) {
    if (!isTimed(item)) {
      actions.push(item);
      continue;
    }
    run.push(item);
    const next = items[index + 1];
    if (next && isTimed(next) && item.duration === null) continue;
    const span = item.duration ?? FOREVER;
    const changes = joinChanges(run.flatMap((one) => one.changes));
    // "It can't be regenerated" with no duration is a remark on the sentence before.
    const isRemark =
      item.duration === null && nodesOf<Occurrence>(item, 'event').some(({ verb }) => verb === 'regenerate');
    if (!changes || isRemark || (next && !isTimed(next) && item.duration === null)) return undefined;
    actions.push(
      ...(changes.length > 0 ? [apply(WHO, span, ...changes)] : []),
      ...run.flatMap(({ rules }) => rules.map((ability) => lasting(ability, span))),
    );
    run = [];
  }
  return actions;
}

const objectClause: Phrase<Action> = rule(() =>
  phrase`${objects} (each|also)? ${conjoined(oneOf<Timed | Action>(timedPredicate, objectVerb))}`.as(
    (subject, items) => {
      const actions = effectsOf(items);
      return actions && !(subject.kind === 'chosen' && actions.length > 1)
        ? withSubject(sequence(...actions), subject)
        : undefined;
    },
  ),
);

const PLAY = lexicon({ play: false, cast: true });
const FREE = lexicon({ 'without paying (its|their) mana (cost|costs)': 'play free' } as const).or('play' as const);
const WHILE_EXILED = lexicon<Duration>({ 'for as long as (it remains|they remain) exiled': FOREVER });

function permit(isCast: boolean, what: Ref, permission: 'play' | 'play free', span: Duration): Action | undefined {
  const to: Ref = isCast ? { kind: 'those', of: what, filter: not(ofType('Land')) } : what;
  return what.kind === 'chosen' || what.kind === 'each' ? undefined : lasting(allow(permission, to), span);
}

interface Clause {
  readonly action: Action;
  /** It is a bare command, or it would take a bare command after it as part of itself. */
  readonly role?: 'command' | 'open';
}

const plain = (action: Action | undefined): Clause | undefined => action && { action };
const optional = (by: Ref, action: Action): Action => ({ kind: 'may', ...(by.kind !== 'you' && { by }), action });
const inner = (who: Ref): Ref => (isSeveralPlayers(who) ? AFFECTED : who);

const clause: Phrase<Clause> = rule(() =>
  oneOf<Clause>(
    phrase`(you)? ${baseVerb}`.as((action) => plain(withSubject(action, YOU))),
    phrase`${actor} ${chained(thirdVerb)}`.as((who, actions) => plain(doneBy(who, actions))),
    phrase`${actor} (each)? ${chained(baseVerb)}`.as((who, actions) => {
      const action = who.kind === 'you' ? undefined : doneBy(who, actions);
      return action && { action, role: 'open' };
    }),
    phrase`${actor} may ${oneOf(
      chained(baseVerb).map((list) => sequence(...list)),
      series(baseVerb, 'or').map((of): Action => ({ kind: 'either', by: WHO, of })),
      phrase`have ${oneOf(
        objectClause,
        phrase`${actor} ${baseVerb}`.as((who, action) => doneBy(who, [action])),
      )}`.as((action) => action),
    )}`.as((who, action) => {
      const own = doneBy(inner(who), [action]);
      return own && { action: optional(who, own), role: 'open' };
    }),
    series(baseVerb, 'or').map((of) => plain({ kind: 'either', of: withSubject(of, YOU) })),
    objectClause.map(plain),
    phrase`${gameRule} ${duration.or<Duration>(FOREVER)}`.as((rules, span) =>
      plain(sequence(...rules.map((ability) => lasting(ability, span)))),
    ),
    phrase`all creatures able to block ${objects} this turn do so`.as((subject) =>
      plain(lasting(ruleOf({ kind: 'must', pattern: on('block', { agent: creatures(), subject }) }))),
    ),
    // "It enters with …" comes too late for a permanent that the sentence before has already put there.
    shield.map(({ ability, duration: span, uses: times }) =>
      ability.on.some(({ what, subject }) => what.to === 'battlefield' && subject?.kind !== 'each')
        ? undefined
        : plain({ kind: 'lasting', ability, duration: span ?? FOREVER, ...(times && { uses: times }) }),
    ),
    phrase`you may ${PLAY} ${objects} ${oneOf(duration, WHILE_EXILED)} ${FREE}`.as((isCast, what, span, permission) =>
      plain(permit(isCast, what, permission, span)),
    ),
    phrase`${oneOf(duration, WHILE_EXILED)} , you may ${PLAY} ${objects} ${FREE}`.as((span, isCast, what, permission) =>
      plain(permit(isCast, what, permission, span)),
    ),
    phrase`${playersOwn} life total becomes ${amount}`.as((who, total) => plain(act('setLife', total, who))),
    lexicon<Clause>({
      'it becomes day': { action: { kind: 'dawn', becomes: 'day' } },
      'it becomes night': { action: { kind: 'dawn', becomes: 'night' } },
      'after this main phase , there is an additional combat phase followed by an additional main phase': {
        action: { kind: 'extraCombat' },
      },
    }),
  ),
);

/** A clause with what can trail it: a condition, a way out, or a later time. */
const qualifiedClause: Phrase<Clause & { trailed?: boolean }> = rule(() =>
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

export const instructions: Phrase<Action> = rule(() =>
  phrase`${qualifiedClause} ${phrase`${lexicon({ '(,|and|, and)': false, '(, then|, and then|then)': true })} ${qualifiedClause}`.many()}`.as(
    (first, rest) => {
      const all = [first, ...rest.map(([, one]) => one)];
      const isMisjoined = rest.some(([isThen, one], index) => {
        const previous = all[index];
        // What follows a copy's exception is a further exception.
        const isException =
          nodesOf<Copy>(previous, 'copy').some(({ except }) => except.length > 0) &&
          !isThen &&
          one.action.kind === 'apply';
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
export const command: Phrase<Action> = rule(() =>
  oneOf<Action>(
    instructions,
    phrase`${duration} , ${instructions}`.as(during),
    phrase`${nextMoment} , ${instructions}`.as((moment, action) => later(moment, action)),
    phrase`for ${placed(
      oneOf(
        phrase`each ${nounAfterEach}`.as((filter) => each(filter)),
        lexicon<Ref>({ 'each opponent': { kind: 'opponents' }, 'each player': { kind: 'players' } }),
      ),
    )} , ${instructions}`.as((of, action) =>
      mentions(action, 'target')
        ? undefined
        : { kind: 'forEach', of, as: (of.kind === 'each' ? EACH_OBJECT : EACH_PLAYER).name, action },
    ),
    phrase`${trigger} ${duration} , ${instructions}`.as(({ on: patterns, batched, state }, span, effect) =>
      state ? undefined : lasting({ kind: 'triggered', on: patterns, effect, ...(batched && { batched }) }, span),
    ),
    phrase`${duration} , ${trigger} , ${instructions}`.as((span, { on: patterns, batched, state }, effect) =>
      state ? undefined : lasting({ kind: 'triggered', on: patterns, effect, ...(batched && { batched }) }, span),
    ),
  ),
);
