import { SELF, SUBJECT, THIS_TURN, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, phrase } from '../../core/reader/phrases';
import type { DependentKeyword, Occurrence } from '../language/abilities';
import { and, compare, dies, EVERYWHERE, matching, state, tally } from '../language/builders';
import type { Ability, AbilityOf, Action, Condition, Revision } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import { condition, during, numberedTurns } from './conditions';
import { costDeeds, costList } from './costs';
import { forAnyPlayer, type Happening, intransitive, triggerConditions, turnPoint } from './events';
import { hasPronoun } from './inspection';
import { chain, END_OF_TURN, instruction, unconditional } from './instructions';
import { keywordLine } from './keywords';
import { actor } from './players';
import { tokenSpec } from './playing';
import { onlyWhile } from './predicates';
import type { Replacing } from './recursion';
import { statement } from './statements';
import { named, signed, times } from './words';
import { wouldEvent } from './would';

/** The frames of abilities: what sets one off, what it costs, and what it depends on. */

export interface Dependence {
  readonly keyword: DependentKeyword;
  readonly so: Condition;
}

const dependence: Phrase<Dependence> = oneOf<Dependence>(
  lexicon({
    Legion: { keyword: 'Legion', so: { kind: 'legion' } },
    Empowered: { keyword: 'Empowered', so: matching(SELF, state('empowered')) },
  }),
  phrase`Level ${digits}`.as((xp) => ({ keyword: 'Level', so: compare(tally('xp'), '>=', xp) })),
);

/** The dependent keywords at the start of a line (727). */
export const dependences: Phrase<Dependence[]> = phrase`${dependence} ([>]|—|[>>]|[>] [>>]|— [>>])`
  .as((one) => one)
  .many();

export function dependingOn(all: readonly Dependence[], ability: Ability): Ability {
  if (all.length === 0) return ability;
  // A keyword is always in force, so one that depends on another is a passive that gives it.
  const own: Ability =
    ability.kind === 'keyword' ? { kind: 'continuous', affects: SELF, changes: [{ kind: 'grant', ability }] } : ability;
  const conditional = all.reduce<Ability>((so, { so: test }) => onlyWhile(so, test), own);
  return { ...conditional, terms: { ...own.terms, dependent: all.map(({ keyword }) => keyword) } };
}

/** An ability that still lacks its effect. */
export type Frame = (effect: Action) => Ability[];

const speed = named(['Action', 'Reaction']);

const activation: Phrase<Frame> = partOfSpeech(() =>
  phrase`${phrase`${speed} [>]`.as((one) => one).or(undefined)} ${costList} : ${oneOf(
    phrase`${speed} —`.as((timing) => ({ timing, needs: [] as Dependence[] })),
    phrase`${phrase`${speed} ,`.as((one) => one).or(undefined)} ${dependence} —`.as((timing, one) => ({
      timing,
      needs: [one],
    })),
  ).or(undefined)}`.as((before, costs, after) => (effect) => {
    const timing = before ?? after?.timing;
    return [dependingOn(after?.needs ?? [], { kind: 'activated', costs, effect, terms: timing && { timing } })];
  }),
);

const perTurn: Phrase<number | undefined> = phrase`${times} each turn,`.as((count) => count).or(undefined);

interface Occasion extends Pick<AbilityOf<'triggered'>, 'perTurn' | 'terms' | 'while'> {
  readonly happenings: readonly Happening[];
}

const whenever: Phrase<Occasion> = partOfSpeech(() =>
  oneOf<Occasion>(
    phrase`${perTurn} ${triggerConditions},`.as((uses, happenings) => ({ happenings, perTurn: uses })),
    phrase`for each player, ${triggerConditions},`.as(([only, other]) => {
      const happening = only && !other && forAnyPlayer(only);
      return happening ? { happenings: [happening] } : undefined;
    }),
    phrase`while ${condition}, ${triggerConditions},`.as((so, happenings) => ({ happenings, while: so })),
    phrase`if ${condition} ${turnPoint},`.as((so, point) => ({ happenings: [{ ...point, if: so }] })),
    phrase`Deathknell ([>]|—)`.as(() => ({
      happenings: [{ on: [dies(SELF)] }],
      terms: { keyword: 'Deathknell' } as const,
    })),
  ),
);

/** An "if" straight after the trigger condition is part of it (383.2.a.1). */
const triggering: Phrase<Frame> = partOfSpeech(() =>
  phrase`${whenever} ${phrase`if ${condition},`.as((so) => so).or(undefined)}`.as(
    ({ happenings, ...rest }, so) =>
      (effect) =>
        happenings.map(({ on, if: own, batched }) => ({
          kind: 'triggered',
          on,
          if: so ? and(own, so) : own,
          batched,
          effect,
          ...rest,
        })),
  ),
);

export const frame: Phrase<Frame> = partOfSpeech(() => oneOf(activation, triggering));

type Outcome = Pick<AbilityOf<'replacement'>, 'revision' | 'optional' | 'if' | 'terms'>;

const companion: Phrase<Revision> = partOfSpeech(() =>
  oneOf<Revision>(
    lexicon({ 'an additional copy (of it)?': { kind: 'doubled' } }),
    phrase`(a|an) ${tokenSpec}`.as((token) => ({ kind: 'joinedBy', token })),
  ),
);

const outcome: Phrase<Outcome> = partOfSpeech(() =>
  oneOf<Outcome>(
    oneOf(phrase`instead ${chain}`, phrase`${chain} instead`).as((action) =>
      mentions(action, 'may') || (action.kind === 'playToken' && hasPronoun(action.to, 'there'))
        ? undefined
        : { revision: { kind: 'instead', action } },
    ),
    phrase`${actor} may ${costDeeds} to ${chain} instead`.as((who, costs, effect) => ({
      revision: { kind: 'instead', action: { kind: 'payTo', costs, effect } },
      optional: true,
      if: { kind: 'affords', costs },
      terms: who === YOU ? undefined : { controller: who },
    })),
    phrase`${lexicon({ 'you may': true }).or(undefined)} play that token and ${companion} instead`.as(
      (optional, revision) => ({ revision, optional }),
    ),
    phrase`you may ${chain} instead`.as((action) =>
      mentions(action, 'may', 'playToken', 'play')
        ? undefined
        : { revision: { kind: 'instead', action }, optional: true },
    ),
    phrase`${lexicon({ 'you may': true }).or(undefined)} play (a|an) ${tokenSpec} to that (same)? location instead`.as(
      (optional, token) => (token.enters ? undefined : { revision: { kind: 'otherToken', token }, optional }),
    ),
    phrase`it gives an additional ${signed} [M]`.as((by) => ({ revision: { kind: 'adjusted', by } })),
    phrase`prevent ${digits} of (it|that damage)`.as((amount) => ({
      revision: { kind: 'prevent', amount, per: 'time' },
    })),
    lexicon({
      'prevent (it|that damage)': { revision: { kind: 'prevent' } },
      '(I take|it takes) double that damage (from that source)? instead': { revision: { kind: 'doubled' } },
    }),
  ),
);

const circumstance: Phrase<Condition | undefined> = partOfSpeech(() =>
  oneOf<Condition>(
    during,
    phrase`(while|, if) ${condition}`.as((so) => so),
    phrase`during their ${numberedTurns}`.as((isTurn) => isTurn(SUBJECT)),
  ).or(undefined),
);

/** The revisions that make sense of only one kind of event. */
const REVISES: Partial<Record<Revision['kind'], Occurrence['kind']>> = {
  adjusted: 'giveMight',
  otherToken: 'makeToken',
};

function killsItself(revision: Revision): boolean {
  return nodesOf(revision, 'act').some(({ verb, on }) => verb === 'kill' && hasPronoun(on, 'this'));
}

export const replacement: Phrase<Replacing> = partOfSpeech(() =>
  phrase`${perTurn} ${lexicon({ if: false, 'the next time': true })} ${wouldEvent} ${lexicon({ 'this turn': THIS_TURN }).or(undefined)} ${circumstance}, ${outcome}`.as(
    (uses, isOnce, on, lasts, so, { if: affords, ...rest }) => {
      // With no duration, "the next time" is once only where the source goes in doing it.
      if (isOnce && !lasts && !killsItself(rest.revision)) return undefined;
      const needed = REVISES[rest.revision.kind];
      if (needed && on.some(({ what }) => what.kind !== needed)) return undefined;

      const test = affords ? and(so, affords) : so;
      return {
        ability: { kind: 'replacement', on, if: test, ...rest, perTurn: uses },
        lasts,
        uses: isOnce ? 1 : undefined,
      };
    },
  ),
);

/** "As …" adds an action to an event (370.1.b.1). */
const accompanying: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`as you play (me|this), ${chain}`.as((action) =>
      action.kind === 'name'
        ? {
            kind: 'replacement',
            on: [{ what: { kind: 'enter' }, subject: SELF }],
            revision: { kind: 'also', action },
            zones: EVERYWHERE,
          }
        : undefined,
    ),
    phrase`as this ${intransitive}, ${chain}`.as((what, action) =>
      what.kind === 'attach'
        ? { kind: 'replacement', on: [{ what, subject: SELF }], revision: { kind: 'andThen', action } }
        : undefined,
    ),
    phrase`as ${lexicon({ "I'm revealed": ['reveal'], 'you look at or reveal me': ['look', 'reveal'] })} from (the top of|top of)? (your)? deck, ${chain}`.as(
      (kinds, action) => ({
        kind: 'replacement',
        on: kinds.map((kind) => ({ what: { kind }, subject: SELF })),
        revision: { kind: 'andThen', action },
        zones: ['deck'],
      }),
    ),
  ),
);

/** The first sentence of an ability. */
export const opening: Phrase<Ability[]> = partOfSpeech(() =>
  phrase`${dependences} ${oneOf<Ability[]>(
    keywordLine,
    statement,
    phrase`${activation} ${instruction}`.as((make, effect) => make(effect)),
    phrase`${triggering} ${unconditional}`.as((make, effect) => make(effect)),
    replacement.map(({ ability, lasts }) => (lasts ? undefined : [ability])),
    accompanying.map((ability) => [ability]),
  )}`.as((needs, abilities) => abilities.map((ability) => dependingOn(needs, ability))),
);

export const quoted: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`" ${opening} (.)? "`.as(([ability, ...others]) => (others.length === 0 ? ability : undefined)),
    // On a spell these words would be a delayed ability, so they are an ability of their own only in quotes.
    phrase`" ${chain} at (the)? end of turn (.)? "`.as((effect) => ({ kind: 'triggered', on: END_OF_TURN.on, effect })),
  ),
);
