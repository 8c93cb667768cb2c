import { ACTOR, FOREVER, SELF, THIS_TURN, YOU } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { bound, choose, counted, each, give, is, NEXT, provided, reflexive, sequence } from '../language/builders';
import type { Ability, Action, Duration, Filter, Pattern, Ref } from '../language/dialect';
import { zonesNamed } from '../language/inspection';
import { mentions } from '../language/searches';
import { changing, duration, gifts, untilAnotherChosen } from './changes';
import { condition } from './conditions';
import { costDeed, costDeeds } from './costs';
import { bareEvent, type Happening } from './events';
import { hasPronoun } from './inspection';
import { nominal } from './nouns';
import { actor } from './players';
import { costManner, playing } from './playing';
import { costing, isSource, predicate, ruleAbility } from './predicates';
import { DOER, IT, mention, pronoun, pronounIn, THAT_PLAYER, THEM } from './pronouns';
import { replacement } from './recursion';
import { fact } from './statements';
import { group, selected, selection, things, untargeted } from './things';
import { gameAction } from './verbs';
import { fromScoring, optional, phase, resources, times } from './words';
import { wouldEvent } from './would';

/** Whole instructions: who does what, on what condition, and in what order (135.2.b). */

const lasting = (ability: Ability, lasts: Duration, uses?: number): Action => ({
  kind: 'lasting',
  ability,
  duration: lasts,
  uses,
});
const delayed = ({ on, if: so, batched }: Happening, effect: Action): Ability => ({
  kind: 'triggered',
  on,
  if: so,
  batched,
  effect,
});

/** A statement made true for a while. A change to objects takes those that are there now (479.4.b). */
function forAWhile(abilities: readonly Ability[], lasts: Duration): Action | undefined {
  if (abilities.some(({ kind }) => kind === 'keyword')) return undefined;
  const begin = (ability: Ability): Action =>
    ability.kind === 'continuous' && !ability.while
      ? give(ability.affects, ability.changes, lasts)
      : lasting({ ...ability, zones: undefined }, lasts);
  return sequence(...abilities.map(begin));
}

const next: Phrase<Filter> = partOfSpeech(() =>
  phrase`(the|your) next ${nominal} this turn`.as(({ filter }) => filter),
);
const awaiting = (ability: Ability, filter: Filter): Action =>
  lasting({ ...ability, terms: { next: filter } }, THIS_TURN);
export const END_OF_TURN: Happening = { on: [{ what: { kind: 'phase', phase: 'ending' } }] };

type LaterPoint = readonly [when: Happening, lasts: Duration, uses?: number];

const laterPoint: Phrase<LaterPoint> = partOfSpeech(() =>
  oneOf<LaterPoint>(
    lexicon({ 'at (the)? end of (this)? turn': [END_OF_TURN, THIS_TURN] }),
    phrase`at the start of your next ${phase}`.as((name) => [
      { on: [{ what: { kind: 'phase', phase: name }, subject: YOU }] },
      FOREVER,
    ]),
    phrase`the next time ${bareEvent} this turn`.as((happening) => [happening, THIS_TURN]),
    phrase`the next ${times} ${bareEvent} this turn`.as((uses, happening) => [happening, THIS_TURN, uses]),
  ),
);

/** Each unit has a Prevent Value of its own (438.3). */
function shielding(amount: number, units: Ref, lasts: Duration): Action {
  const shield = (subject: Ref): Action =>
    lasting(
      { kind: 'replacement', on: [{ what: { kind: 'damage' }, subject }], revision: { kind: 'prevent', amount } },
      lasts,
    );
  const isOne = units.kind === 'bound' && pronounIn(units) !== 'them';
  return isOne ? shield(units) : { kind: 'forEach', of: units, as: 'one', action: shield(bound('one')) };
}

const skipping = (on: readonly Pattern[]): Action =>
  lasting({ kind: 'replacement', on, revision: { kind: 'instead', action: sequence() } }, THIS_TURN, 1);

/** Instructions that leave an effect behind. */
const leaving: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${fact} ${duration}`.as(forAWhile),
    phrase`${fact} ${untilAnotherChosen}`.as((abilities, lasts) =>
      abilities.every((one) => one.kind === 'continuous' && !one.while) ? forAWhile(abilities, lasts) : undefined,
    ),
    phrase`${selection} ${oneOrMore(predicate, 'and')} ${duration}`.as((one, said, lasts) => {
      const effect = forAWhile(
        said.map((make) => make(IT)),
        lasts,
      );
      return effect && one.kind === 'target' && one.max === 1 ? sequence(choose(one), effect) : undefined;
    }),
    phrase`prevent the next ${digits} damage ${oneOf(
      phrase`that would be dealt to ${things}`.as((units) => units),
      phrase`${things} would take`.as((units) => units),
    )} ${duration}`.as(shielding),
    phrase`skip the next time ${wouldEvent} this turn`.as(skipping),
    phrase`(skip|skips) (your|their) next point ${fromScoring} this turn`.as((how) =>
      skipping([{ what: { kind: 'gainPoint', how }, subject: DOER }]),
    ),
    // Looking changes nothing in play, so doing it now stands for the whole turn.
    phrase`can look at ${group} this turn`.as((filter) => ({ kind: 'look', cards: each(filter), reveal: false })),
    fact.map((abilities) => {
      const isChange = abilities.every(
        (one) => one.kind === 'continuous' && one.affects.kind === 'bound' && !isSource(one.affects),
      );
      return isChange ? forAWhile(abilities, FOREVER) : undefined;
    }),
    phrase`${nominal} this turn ${predicate}`.as(({ filter, plural }, said) =>
      plural ? lasting(said(each(filter)), THIS_TURN) : undefined,
    ),
    phrase`${next} ${predicate}`.as((filter, said) => awaiting(said(NEXT), filter)),
    phrase`give ${next} ${gifts}`.as((filter, changes) =>
      awaiting({ kind: 'continuous', affects: NEXT, changes }, filter),
    ),
  ),
);

const simple: Phrase<Action> = partOfSpeech(() => oneOf(gameAction, changing, playing, leaving));

const clause: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    simple,
    phrase`${simple} if ${condition}`.as((so, test): Action => ({ kind: 'if', so, condition: test })),
    phrase`${simple} or ${simple}`.as((one, other) => ({ kind: 'either', of: [one, other] })),
    phrase`${simple} unless ${actor} ${oneOf(
      costDeed,
      phrase`has you draw ${digits}`.as((cards) => counted('draw', cards)),
    )}`.as((action, who, cost) => unlessPaid(action, who, cost)),
    phrase`do this ${times}: ${simple}`.as((count, action) => ({
      kind: 'repeat',
      times: count,
      action: reflexive(action),
    })),
  ),
);

/** The instruction comes first in the text, so that its target is known to whoever may pay. */
function unlessPaid(action: Action, who: Ref, cost: Action): Action {
  return { kind: 'unlessPaid', action, by: who, cost };
}

const joint = lexicon({ '(,|, then|, and|and|and then|then|, and then)': true });

/** Hands some instructions to other players, whose selections are then no targets (355.10.e). */
function doneBy(who: Ref, action: Action, isCompelled: boolean): Action {
  const isYou = who.kind === 'you';
  const doer = isYou ? YOU : ACTOR;
  const own = isYou && !isCompelled ? action : untargeted(action, isYou ? undefined : DOER);
  const done = rewrite(own, (node) =>
    pronounIn(node) === 'doer' || (!isYou && pronounIn(node) === 'that player') ? doer : node,
  );
  if (isYou) return done;
  return { kind: 'forEach', of: who, as: 'player', action: done };
}

const paying: Phrase<Action> = partOfSpeech(() =>
  phrase`${costDeeds} to ${chain}`.as((costs, effect) => ({ kind: 'payTo', by: DOER, costs, effect })),
);

const optionally: Phrase<Action> = partOfSpeech(() =>
  phrase`may ${oneOf(
    chain,
    paying,
    costDeeds.map((costs) => (costs.some(({ kind }) => kind === 'pay') ? sequence(...costs) : undefined)),
  )}`.as((action) => ({ kind: 'may', by: DOER, action })),
);

/** In "draw 1 and recycle the other", the card is drawn from among those that were looked at. */
function fromThoseSeen(action: Action): Action {
  if (action.kind !== 'counted' || action.verb !== 'draw') return action;
  return { kind: 'act', by: action.by, verb: 'draw', on: selected(is(pronoun('seen')), action.amount) };
}

/** Instructions with one doer. An "if" reaches to the end of the sentence (135.2.b.5.b). */
const deeds: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    clause,
    phrase`${clause} ${joint} ${oneOf(deeds, conditional)}`.as((first, _, rest) =>
      first.kind === 'if' ? undefined : sequence(hasPronoun(rest, 'rest') ? fromThoseSeen(first) : first, rest),
    ),
    phrase`(then)? do this: ${instruction}`.as(reflexive),
  ),
);

const withSubject: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${actor} ${optional('must')} ${deeds} ${phrase`${joint} ${withSubject}`.as((_, more) => [more]).or([])}`.as(
      (who, must, action, more) => sequence(doneBy(who, action, must), ...more),
    ),
    phrase`${actor} ${optionally}`.as((who, action) => doneBy(who, action, false)),
  ),
);

/** Instructions in a row. A subject lasts until the next, and a "may" to the end of the sentence. */
export const chain: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    deeds,
    withSubject,
    phrase`${deeds} ${joint} ${withSubject}`.as((first, _, rest) =>
      mentions(first, 'if', 'reflexive') ? undefined : sequence(first, rest),
    ),
  ),
);

const conditional: Phrase<Action> = partOfSpeech(() =>
  phrase`if ${condition}, ${unconditional}`.as((test, so) => provided(test, so)),
);

const killedByThis = (subject: Ref, effect: Action): Action =>
  lasting(
    { kind: 'triggered', on: [{ what: { kind: 'changeZone', how: 'kill', through: SELF }, subject }], effect },
    THIS_TURN,
  );

/** The modes are on the lines that follow. Until they are filled in, a minimum of 0 marks "not yet chosen". */
const modes: Phrase<Action> = oneOf<Action>(
  phrase`choose ${number} —`.as((count) => ({ kind: 'modal', min: count, max: count, modes: [] })),
  lexicon<Action>({
    "choose one (that hasn't been chosen this turn|you've not chosen this turn|you haven't already chosen) —": {
      kind: 'modal',
      min: 0,
      max: 1,
      modes: [],
    },
  }),
);

/** What a whole sentence can be, short of beginning with "if". */
export const unconditional: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    chain,
    paying,
    phrase`this turn, ${chain}`.as((action) => rewrite(action, (node) => (node.kind === 'forever' ? THIS_TURN : node))),
    phrase`${chain} ${laterPoint}`.as((effect, [when, lasts, uses = 1]) => lasting(delayed(when, effect), lasts, uses)),
    phrase`${laterPoint}, ${chain}`.as(([when, lasts, uses = 1], effect) =>
      lasting(delayed(when, effect), lasts, uses),
    ),
    phrase`when ${bareEvent} this turn, ${chain}`.as((when, effect) => lasting(delayed(when, effect), THIS_TURN)),
    phrase`reduce the cost of ${next} by ${resources} ${phrase`and give it ${gifts}`.as((changes) => [changes]).or([])}`.as(
      (filter, { energy, power }, given) =>
        sequence(
          awaiting(costing(NEXT, { direction: 'less', energy, power }), filter),
          ...given.map((changes) =>
            lasting(
              { kind: 'continuous', affects: NEXT, changes, terms: { next: filter, outlastsTurn: true } },
              THIS_TURN,
            ),
          ),
        ),
    ),
    phrase`when they hold, ${chain}`.as((effect) =>
      lasting(delayed({ on: [{ what: { kind: 'score', how: 'hold' }, player: THAT_PLAYER }] }, effect), FOREVER, 1),
    ),
    phrase`when you burn (a|an) ${nominal} this way, ${chain}`.as(({ filter }, effect) =>
      provided({ kind: 'matches', ref: pronoun('burned'), filter }, effect),
    ),
    phrase`if this kills ${mention}, (do this:)? ${clause}`.as(killedByThis),
    phrase`for each ${nominal} this kills, (do this:)? ${clause}`.as(({ filter }, effect) =>
      killedByThis(each(filter), effect),
    ),
    phrase`for each ${nominal}, ${chain}`.as(({ filter }, action) => ({
      kind: 'forEach',
      of: each(filter),
      as: 'one',
      action,
    })),
    phrase`for each buff spent, ${chain}`.as((action) => ({
      kind: 'repeat',
      times: { kind: 'count', of: THEM },
      action,
    })),
    phrase`you may play (a|an) ${nominal} this turn ${costManner}`.as(({ filter }, manner) =>
      zonesNamed(filter).includes('hand')
        ? lasting(
            { kind: 'rule', rule: { kind: 'mayPlay', cards: each(filter), from: 'hand', ...manner } },
            THIS_TURN,
            1,
          )
        : undefined,
    ),
    replacement.map(({ ability, lasts, uses }) => lasts && lasting(ability, lasts, uses)),
    phrase`${duration}, you may play (that card|it)`.as((lasts) =>
      lasting(ruleAbility({ kind: 'mayPlay', cards: pronoun('just banished'), from: 'banishment' }), lasts),
    ),
    modes,
    phrase`${clause}, then ${modes}`.as((first, modal) =>
      first.kind === 'choose' ? sequence(first, modal) : undefined,
    ),
  ),
);

export const instruction: Phrase<Action> = partOfSpeech(() => oneOf(unconditional, conditional));
