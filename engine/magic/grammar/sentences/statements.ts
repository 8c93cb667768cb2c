import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { PlayTerms, Terms } from '../../language/abilities';
import { when } from '../../language/abilities';
import type { Arrival, ManaTerms } from '../../language/actions';
import type { Action, Amount, Condition, Pattern, Ref } from '../../language/dialect';
import { provided, unlessPaid } from '../../language/instructions';
import { casts, on } from '../../language/patterns';
import { and, PREVENTED, sequence, type Zone } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { COLOR_SYMBOLS, generic, hasX } from '../../mana';
import { condition, outcome } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { origins } from '../events/parts';
import { atManaCost } from '../keywords';
import { isSeveralPlayers, pronounsIn, saying, speaksOf, uses } from '../mentions';
import { amount, howMuch } from '../nouns/amounts';
import { forEach } from '../nouns/counts';
import { anyOf } from '../nouns/parties';
import { actor } from '../nouns/players';
import { definite } from '../nouns/pronouns';
import { whereX } from '../statics/statics';
import { destination } from '../verbs/destinations';
import { playerVerb } from '../verbs/players';
import { furtherTerms } from '../verbs/playing';
import { color, counters, fullName, mana, numeral, subtype, voteWord } from '../words';
import { doneBy } from './clauses';
import { command } from './commands';

/** One sentence of a spell or ability: an instruction, or a remark on what came before. */

export interface Limits {
  readonly terms?: Terms;
  readonly perTurn?: number;
  readonly while?: Condition;
}

export type Amendment =
  | 'no regeneration'
  | 'keeps its types'
  | 'new targets'
  | 'unpreventable'
  | 'excess to controller'
  | 'mana cost'
  | 'round up'
  | 'round down'
  | 'once each turn';

export type Statement =
  | { readonly is: 'instruction' | 'otherwise'; readonly action: Action; readonly x: Amount | null }
  | {
      readonly is: 'when done';
      /** What must have been done, where the words are not just "when you do". */
      readonly outcome?: Condition;
      readonly condition: Condition | null;
      readonly action: Action;
      readonly x: Amount | null;
    }
  | {
      readonly is: 'more modes';
      readonly condition: Condition;
      /** Without it, as few as before will do. */
      readonly min?: number;
      readonly max: number | null;
    }
  | { readonly is: 'instead'; readonly condition: Condition; readonly action: Action; readonly x: Amount | null }
  | { readonly is: 'token size'; readonly power: Amount; readonly toughness: Amount }
  | { readonly is: 'more tokens'; readonly condition: Condition; readonly amount: Amount }
  | { readonly is: 'amendment'; readonly what: Amendment }
  | { readonly is: 'mana limit'; readonly terms: ManaTerms }
  | { readonly is: 'word limit'; readonly except: string }
  | { readonly is: 'limits'; readonly limits: Limits }
  | {
      readonly is: 'modes';
      readonly min: number;
      readonly max: number | null;
      readonly once?: 'each turn' | 'ever';
      readonly isReflexive?: boolean;
    }
  | { readonly is: 'play terms'; readonly terms: PlayTerms }
  | { readonly is: 'if countered'; readonly to: Zone; readonly arrival: Arrival }
  | { readonly is: 'repeated modes' };

const limit: Phrase<Limits> = partOfSpeech(() =>
  oneOf<Limits>(
    lexicon<Limits>({
      'as an instant': { terms: { asInstant: true } },
      'as a sorcery': { terms: { asSorcery: true } },
      'once each turn': { perTurn: 1 },
      'twice each turn': { perTurn: 2 },
      once: { terms: { once: true } },
    }),
    oneOf(
      period,
      phrase`if ${condition}`.as((test) => test),
    ).map((test) => ({ while: test })),
  ),
);

export function mergedLimits(list: readonly Limits[]): Limits {
  const tests = list.flatMap((one) => one.while ?? []);
  const terms: Terms = Object.assign({}, ...list.map((one) => one.terms));
  const perTurn = list.find((one) => one.perTurn)?.perTurn;
  return {
    ...(Object.keys(terms).length > 0 && { terms }),
    ...(perTurn && { perTurn }),
    ...(tests.length > 0 && { while: and(...tests) }),
  };
}

const MODES = oneOf<[number, number | null]>(
  number.map((count) => [count, count]),
  phrase`up to ${number}`.as((most) => [0, most]),
  lexicon<[number, number | null]>({ 'one or both': [1, 2], 'one or more': [1, null], 'any number': [0, null] }),
);

const x = partOfSpeech(() => whereX.or(null));
const test = partOfSpeech(() => oneOf(condition, outcome));

const spending: Phrase<Pattern> = partOfSpeech(() =>
  oneOf(
    phrase`cast ${anyOf} ${origins}`.as((subject, [from, other]) =>
      other ? undefined : on('cast', { subject }, from),
    ),
    phrase`activate (an ability|abilities) of ${anyOf}`.as((subject) => on('activate', { subject })),
    lexicon({ 'activate (an ability|abilities)': on('activate') }),
  ),
);

/** 106.6. */
const manaTerms: Phrase<ManaTerms> = partOfSpeech(() =>
  oneOf<ManaTerms>(
    phrase`spend this mana only to ${spending} ${phrase`(or|and) (to)? ${spending}`.as((one) => one).many()} ${lexicon({ ", and that spell can't be countered": { uncounterable: true } }).or({})}`.as(
      (first, rest, rider) => ({ only: [first, ...rest], ...rider }),
    ),
    phrase`this mana can't be spent to ${spending}`.as((never) => ({ never })),
    phrase`until ${lexicon({ 'end of combat': 'end of combat', 'end of turn': 'end of turn' } as const)} , (you|they) don't lose this mana as steps (and phases)? end`.as(
      (until) => ({ until }),
    ),
  ),
);

const body: Phrase<Statement> = partOfSpeech(() =>
  oneOf<Statement>(
    phrase`(then)? ${command} ${x}`.as((action, value) => ({ is: 'instruction', action, x: value })),
    phrase`(then)? if ${test} , ${command} ${x}`.as((proviso, so, value) => ({
      is: 'instruction',
      action: { kind: 'if', condition: proviso, so },
      x: value,
    })),
    phrase`otherwise , ${command} ${x}`.as((action, value) => ({ is: 'otherwise', action, x: value })),
    phrase`when you (do|pay this cost one or more times) , ${phrase`if ${condition} ,`.as((proviso) => proviso).or(null)} ${command} ${x}`.as(
      (proviso, action, value) => ({ is: 'when done', condition: proviso, action, x: value }),
    ),
    phrase`if ${condition} (as you cast ~)? , ${lexicon({ 'you may': true }).or(false)} choose ${oneOf(MODES, lexicon<[number, number]>({ both: [2, 2] }))} (instead)?`.as(
      (proviso, isOptional, [min, max]) => ({
        is: 'more modes',
        condition: proviso,
        ...(!(isOptional && min > 0) && { min }),
        max,
      }),
    ),
    phrase`if ${condition} , ${command} instead ${x}`.as((proviso, action, value) => ({
      is: 'instead',
      condition: proviso,
      action,
      x: value,
    })),
    phrase`if ${condition} , instead ${command} ${x}`.as((proviso, action, value) => ({
      is: 'instead',
      condition: proviso,
      action,
      x: value,
    })),
    phrase`${command} instead if ${condition}`.as((action, proviso) => ({
      is: 'instead',
      condition: proviso,
      action,
      x: null,
    })),
    phrase`if ${condition} , create ${numeral} of those tokens instead`.as((proviso, amount) => ({
      is: 'more tokens',
      condition: proviso,
      amount,
    })),
    phrase`activate (this ability)? ${oneOrMore(
      phrase`only ${limit}`.as((one) => one),
      'and',
    )}`.as((list) => ({ is: 'limits', limits: mergedLimits(list) })),
    phrase`this ability costs {x} less to activate ${whereX}`.as((amount) =>
      pronounsIn(amount).length > 0
        ? undefined
        : { is: 'limits', limits: { terms: { discount: { mana: [generic(1)], amount } } } },
    ),
    phrase`this ability costs ${mana} less to activate ${oneOf<{ amount: Amount; if?: Condition }>(
      forEach.map((amount) => ({ amount })),
      phrase`if ${condition}`.as((proviso) => ({ amount: 1, if: proviso })),
    )}`.as((symbols, measure) =>
      hasX(symbols) || pronounsIn(measure).length > 0
        ? undefined
        : { is: 'limits', limits: { terms: { discount: { mana: symbols, ...measure } } } },
    ),
    phrase`its power is equal to ${amount} and its toughness is equal to ${amount}`.as((power, toughness) => ({
      is: 'token size',
      power,
      toughness,
    })),
    manaTerms.map((terms) => ({ is: 'mana limit', terms })),
    phrase`starting with you , each player votes for ${voteWord} or ${voteWord}`.as((...options) => ({
      is: 'instruction',
      action: { kind: 'vote', options },
      x: null,
    })),
    phrase`the new creature type can't be ${subtype}`.as(({ word }) => ({ is: 'word limit', except: word })),
    phrase`${lexicon({ 'when you do ,': { isReflexive: true } }).or({})} choose ${MODES} ${lexicon({ "that hasn't been chosen": { once: 'ever' }, "that hasn't been chosen this turn": { once: 'each turn' } } as const).or({})} —`.as(
      (when, [min, max], once) => ({ is: 'modes', min, max, ...when, ...once }),
    ),
    phrase`(the|its) ${atManaCost} cost is equal to (its|that card's) mana cost`.map(() => ({
      is: 'amendment',
      what: 'mana cost',
    })),
    phrase`round ${lexicon({ up: 'round up', down: 'round down' } as const)} each time`.as((what) => ({
      is: 'amendment',
      what,
    })),
    phrase`x is ${amount}`.as((x) => ({ is: 'limits', limits: { terms: { x } } })),
    phrase`spend only ${color} mana on x`.as((one) => ({
      is: 'limits',
      limits: { terms: { xMana: COLOR_SYMBOLS[one] } },
    })),
    phrase`only your opponents may activate this ability ${phrase`and only ${limit}`.as((one) => one).or<Limits>({})}`.as(
      (one) =>
        one.while ? undefined : { is: 'limits', limits: mergedLimits([one, { terms: { anyPlayer: 'opponents' } }]) },
    ),
    phrase`${oneOf<readonly [Ref, boolean]>(
      phrase`when you spend this mana to cast ${anyOf}`.as((spell) => [spell, false] as const),
      phrase`if (that|this) mana is spent (on|to cast) ${anyOf}`.as((spell) => [spell, true] as const),
    )} , ${command}`.as(([spell, isAtOnce], effect) =>
      speaksOf(spell, 'stack') && !(isAtOnce && mentions(effect, 'target'))
        ? {
            is: 'mana limit',
            terms: {
              rider: {
                ability: when(casts(YOU, saying(spell, { topic: true })), effect),
                ...(isAtOnce && { isAtOnce }),
              },
            },
          }
        : undefined,
    ),
    phrase`you may choose the same mode more than once`.as(() => ({ is: 'repeated modes' })),
    furtherTerms.map((terms) => ({ is: 'play terms', terms })),
    phrase`if (that|the|a) spell is countered this way , ${oneOf<Arrival & { to: Zone }>(
      phrase`exile it ${phrase`with ${howMuch} ${counters} on it`.as((count, counter) => ({ counters: { counter, amount: count } })).or({})}`.as(
        (marks) => ({ to: 'exile', ...marks }),
      ),
      phrase`put (it|that card) ${destination}`.as((where) => where),
    )} instead of (putting it)? into (that player's|its owner's|their) graveyard`.as(({ to, ...arrival }) => ({
      is: 'if countered',
      to,
      arrival,
    })),
    phrase`when ${condition} , ${command} ${x}`.as((done, action, value) =>
      pronounsIn(done).some(({ sense }) => sense.part === 'done') || uses(done, PREVENTED)
        ? { is: 'when done', outcome: done, condition: null, action, x: value }
        : undefined,
    ),
    phrase`(then)? ${command} ${whereX} , (then|and)? ${command}`.as((first, value, second) => ({
      is: 'instruction',
      action: sequence(first, second),
      x: value,
    })),
    phrase`exile ${definite} , then meld them into ${fullName}`.as((partners, into) => ({
      is: 'instruction',
      action: { kind: 'meld', with: partners, into },
      x: null,
    })),
    phrase`if ${condition} , exile ${definite} , then meld them into ${fullName}`.as((proviso, partners, into) => ({
      is: 'instruction',
      action: provided(proviso, { kind: 'meld', with: partners, into }),
      x: null,
    })),
    phrase`(then)? unless ${actor} ${playerVerb} , ${command}`.as((who, cost, action) => {
      const paying = isSeveralPlayers(who) ? undefined : doneBy(who, [cost]);
      return paying && { is: 'instruction', action: unlessPaid(action, paying, who), x: null };
    }),
    lexicon<Limits>({
      "x can't be 0": { terms: { leastX: 1 } },
      'activate no more than twice each turn': { perTurn: 2 },
      'activate no more than three times each turn': { perTurn: 3 },
      'any player may activate this ability': { terms: { anyPlayer: true } },
    }).map((limits) => ({ is: 'limits', limits })),
    lexicon<Amendment>({
      "(it|they|that creature|a creature destroyed this way|creatures destroyed this way) can't be regenerated":
        'no regeneration',
      "(it's|they're|he's|she's) still (a land|lands|an enchantment|an artifact|a planeswalker)": 'keeps its types',
      '(you|they|that player|each of those players) may choose (new targets|a new target) for (the copy|the copies|that copy|their copy)':
        'new targets',

      'do this only once each turn': 'once each turn',
      "the damage can't be prevented": 'unpreventable',
      "excess damage is dealt to that creature's controller instead": 'excess to controller',
    }).map((what) => ({ is: 'amendment', what })),
    phrase`any player may activate this ability but only ${limit}`.as((one) =>
      one.while && mentions(one.while, 'you')
        ? undefined
        : { is: 'limits', limits: mergedLimits([one, { terms: { anyPlayer: true } }]) },
    ),
    phrase`this ability triggers only ${lexicon({ once: 1, twice: 2 })} each turn`.as((perTurn) => ({
      is: 'limits',
      limits: { perTurn },
    })),
  ),
);

export const statement: Phrase<Statement> = partOfSpeech(() => phrase`${body} (.)?`.as((one) => one));
