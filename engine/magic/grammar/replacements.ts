import { OPPONENTS, PLAYERS, SELF, THAT_MUCH, YOU } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../core/reader/phrases';
import {
  afterwards,
  asItEnters,
  CANCEL,
  ENTER_TAPPED,
  enterWith,
  instead,
  PREVENT,
  replace,
  setAmount,
  several,
} from '../language/abilities';
import type { Naming } from '../language/actions';
import { copyOf, grant } from '../language/changes';
import type { Action, Amount, Condition, Duration, Pattern, Ref, Replacement, Revision } from '../language/dialect';
import { beginning, enters, on, type Qualifiers, type Verb } from '../language/patterns';
import { and, chosen, compare, each, lifeOf, plus, times, untrue } from '../language/phrases';
import { factor, measured, rounding } from './amounts';
import { condition, period } from './conditions';
import { costs } from './costs';
import { damageSort, wouldEvent } from './events';
import { abilities } from './keywords';
import { placed, pronounsIn } from './mentions';
import { singular } from './nouns';
import { duration, exceptions, identity } from './predicates';
import { anyOf, definite, objects, recipients } from './references';
import { instructions } from './sentences';
import { counterKind, counters, numeral, properName } from './words';
import { destination } from './zones';

/** A replacement effect. It has a duration where a spell or ability makes it. */
export interface Shield {
  readonly ability: Replacement;
  readonly duration: Duration | null;
  readonly uses?: number;
}

const standing = (ability: Replacement, span: Duration | null = null): Shield => ({ ability, duration: span });

export const naming: Phrase<Naming> = rule(() =>
  oneOf<Naming>(
    lexicon<Naming['word']>({
      'a color': 'color',
      'a creature type': 'creature type',
      'a basic land type': 'basic land type',
      'an opponent': 'opponent',
      'a player': 'player',
      'a (nonland|nonbasic land|creature|land)? card name': 'card name',
    }).map((word) => ({ kind: 'name', word })),
    series(properName, 'or').map((word) => ({ kind: 'name', word })),
  ),
);

/** "A source of your choice" is picked as the effect begins. */
const source: Phrase<Ref> = rule(() =>
  oneOf(anyOf, placed(phrase`(a|an) ${singular} of your choice`.as(({ filter }): Ref => chosen(each(filter))))),
);

const scaled: Phrase<Amount> = rule(() =>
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
    phrase`half that (many|much)? ${thing} ${rounding}`.as((_, round) => ({ kind: 'half', of: THAT_MUCH, round })),
  );
}

/** Words that name the event's subject again. `~` and "you" must be what it was said to be. */
type Again = 'self' | 'you' | 'any';
const SAME_RECIPIENT = lexicon<Again>({
  'to (that permanent or player|that player or permanent|that creature or player)': 'any',
  'to (that player|that creature|that permanent|it)': 'any',
  'to ~': 'self',
  'to you': 'you',
}).or<Again>('any');
const THOSE_COUNTERS = rule(() =>
  oneOf<unknown>(counters, phrase`(of those counters|of each of those kinds of counters)`),
);
const ON_IT = lexicon<Again>({
  'on (it|that creature|that permanent|that permanent or player)': 'any',
  'on ~': 'self',
});

interface Outcome {
  readonly revision: Revision;
  /** The events that the wording can be about. */
  readonly verbs?: readonly Verb[];
  readonly subject?: Again;
}

const about = (revision: Revision, ...verbs: readonly Verb[]): Outcome => ({ revision, verbs });
const said = (subject: Again, one: Outcome): Outcome => ({ ...one, subject });
const MOVED = lexicon<Again>({ '(it|that card|that creature|that spell|them|that permanent)': 'any', '~': 'self' });
const PLAYER = lexicon<Again>({ you: 'you', '(that player|they)': 'any' });

const SHUFFLE_IN: Revision = { kind: 'divert', to: 'library', position: 'shuffled' };

/** What happens in place of the event, without the word "instead". */
const outcome: Phrase<Outcome> = rule(() =>
  oneOf<Outcome>(
    phrase`(it|that source|that creature|~) deals ${resized(phrase`damage`)} ${SAME_RECIPIENT}`.as((value, to) =>
      said(to, about(setAmount(value), 'damage')),
    ),
    phrase`(it|that source) deals ${number} damage ${SAME_RECIPIENT}`.as((value, to) =>
      said(to, about(setAmount(value), 'damage')),
    ),
    phrase`(that damage is dealt|it deals that damage|that source deals that damage) to ${recipients}`.as((to) =>
      about({ kind: 'redirect', to }, 'damage'),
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
    phrase`you get ${resized(THOSE_COUNTERS)}`.as((value) => about(setAmount(value), 'addCounters')),
    phrase`(it creates|create|you create) ${resized(phrase`of those tokens`)}`.as((value) =>
      about(setAmount(value), 'create'),
    ),
    phrase`${resized(phrase`of those tokens`)} are created`.as((value) => about(setAmount(value), 'create')),
    phrase`exile ${MOVED} ${phrase`with (a|an) ${counters} on it`.as((counter) => ({ counters: { counter, amount: 1 } })).or({})}`.as(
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
      'that player gains no life': about(CANCEL, 'gainLife'),
      'regenerate it': about({ kind: 'regenerated' }, 'leave'),
    }),
  ),
);

const prevention: Phrase<Revision> = rule(() =>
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
const sequel = rule(() => phrase`(and|, then) ${instructions}`.as((action) => action).or(null));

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

const consequence: Phrase<Outcome & { optional?: boolean }> = rule(() => {
  const body = oneOf<Outcome>(
    phrase`${outcome} ${sequel}`.as((one, action) => ({ ...one, revision: followed(one.revision, action) })),
    instructions.map((action) =>
      restates(action) || action.kind === 'may' ? undefined : { revision: instead(action) },
    ),
  );
  return oneOf<Outcome & { optional?: boolean }>(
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

const putter = lexicon<Omit<Pattern, 'what'> & Qualifiers>({
  'an effect': { byEffect: true },
  you: { player: YOU },
  'an opponent': { player: OPPONENTS },
});

const foreseen: Phrase<readonly Pattern[]> = rule(() =>
  oneOf<readonly Pattern[]>(
    oneOrMore(wouldEvent, 'or').map((list) =>
      list.some(({ least }) => least) ? undefined : list.flatMap(({ patterns }) => patterns),
    ),
    phrase`${putter} would put one or more ${counterKind.or(null)} counters on ${anyOf}`.as(
      ({ player, byEffect }, counter, subject) => [
        on(
          'addCounters',
          { subject, ...(player && { player }) },
          { ...(byEffect && { byEffect }), ...(counter && { counter }) },
        ),
      ],
    ),
    phrase`${anyOf} would enter and it wasn't cast`.as((subject) =>
      subject.kind === 'each'
        ? [enters(each(subject.filter, { kind: 'not', filter: { kind: 'wasCast' } }))]
        : undefined,
    ),
    phrase`(a|an) ${singular} of your choice would deal ${damageSort} ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})}`.as(
      ({ filter }, sort, to) => [on('damage', { agent: chosen(each(filter)), ...to }, sort)],
    ),
    lexicon<readonly Pattern[]>({
      'an effect would create one or more tokens under your control': [
        on('create', { subject: YOU }, { byEffect: true }),
      ],
      '(one or more tokens would be created under your control|you would create one or more tokens)': [
        on('create', { subject: YOU }),
      ],
      '(an effect would create one or more tokens|one or more tokens would be created)': [on('create')],
    }),
  ),
);

function replacing(
  patterns: readonly Pattern[],
  { revision, verbs, subject = 'any', optional }: Outcome & { optional?: boolean },
  test: Condition | null,
): Replacement | undefined {
  if (verbs && !patterns.every(({ what }) => verbs.includes(what.verb))) return undefined;
  if (subject !== 'any' && !patterns.every((one) => one.subject?.kind === subject)) return undefined;
  const isRegeneration = revision.kind === 'regenerated';
  if (isRegeneration && !patterns.every(({ what }) => what.how === 'destroy')) return undefined;
  return { kind: 'replacement', on: patterns, revision, ...(test && { if: test }), ...(optional && { optional }) };
}

interface DamageRoles {
  readonly subject?: Ref;
  readonly agent?: Ref;
  readonly span?: Duration;
  readonly test?: Condition;
}

/** What follows "damage that would be dealt", in any order. */
export const damageRoles: Phrase<DamageRoles> = rule(() => {
  const to = phrase`to ${anyOf}`.as((subject) => ({ subject }));
  const by = phrase`by ${source}`.as((agent) => ({ agent }));
  const span = duration.map((one) => ({ span: one }));
  return oneOf<DamageRoles>(
    to,
    by,
    span,
    period.map((test) => ({ test })),
  )
    .many()
    .map((parts) => {
      const merged: (typeof parts)[number] = Object.assign({}, ...parts);
      return Object.keys(merged).length === parts.length ? merged : undefined;
    });
});

const damageShield: Phrase<Shield> = rule(() =>
  oneOf<Shield>(
    phrase`prevent all ${damageSort} that would be dealt ${damageRoles}`.as((sort, { span, test, ...roles }) =>
      standing({ ...replace(on('damage', roles, sort), PREVENT), ...(test && { while: test }) }, span),
    ),
    phrase`prevent all ${damageSort} that would be dealt to and (dealt)? by ${anyOf} ${duration.or(null)}`.as(
      (sort, ref, span) =>
        standing(
          {
            kind: 'replacement',
            on: [on('damage', { subject: ref }, sort), on('damage', { agent: ref }, sort)],
            revision: PREVENT,
          },
          span,
        ),
    ),
    phrase`prevent all ${damageSort} (that)? ${source} would deal ${damageRoles}`.as(
      (sort, agent, { span, test, ...roles }) =>
        test || roles.agent ? undefined : standing(replace(on('damage', { agent, ...roles }, sort), PREVENT), span),
    ),
    phrase`all ${damageSort} that would be dealt ${damageRoles} is dealt to ${recipients} instead`.as(
      (sort, { span, test, ...roles }, to) =>
        test ? undefined : standing(replace(on('damage', roles, sort), { kind: 'redirect', to }), span),
    ),
    phrase`${phrase`if ${condition} ,`.as((test) => test).or(null)} ${duration.or(null)} (,)? damage that would reduce your life total to less than ${number} reduces it to ${number} instead`.as(
      (test, span, limit, life) => {
        const wouldFall = and(
          compare(plus(lifeOf(YOU), times(-1, THAT_MUCH)), '<', limit),
          compare(lifeOf(YOU), '>=', limit),
        );
        return limit === life
          ? standing(
              {
                ...replace(on('loseLife', { subject: YOU }, { how: 'damage' }), { kind: 'floor', life }),
                if: test ? and(test, wouldFall) : wouldFall,
              },
              span,
            )
          : undefined;
      },
    ),
  ),
);

const withCounters: Phrase<Revision[]> = rule(() => {
  const counted = oneOf<readonly [Amount, string]>(
    measured(phrase`(additional)? ${counters} (on it|on them)?`.as((kind) => kind)),
  );
  return phrase`with ${oneOrMore(counted, 'and')} ${phrase`and with ${abilities}`.as((list): Revision[] => [{ kind: 'enterBeing', changes: [grant(...list)] }]).or([])}`.as(
    (list, gains) => [...list.map(([count, kind]) => enterWith(count, kind)), ...gains],
  );
});

const manner: Phrase<Revision[]> = rule(() =>
  oneOf<Revision[]>(
    phrase`tapped (and)? ${withCounters.or([])}`.as((rest) => [ENTER_TAPPED, ...rest]),
    withCounters,
    phrase`${withCounters} and as ${identity}`.as((first, changes) => [...first, { kind: 'enterBeing', changes }]),
    phrase`as a copy of ${definite}`.as((of) => [{ kind: 'enterAs', copy: copyOf(of) }]),
  ),
);

const copied: Phrase<Ref> = rule(() =>
  oneOf(
    objects,
    phrase`any ${singular}`.as(({ filter, located }) => (located ? chosen(each(filter)) : undefined)),
  ),
);

const entering: Phrase<Replacement> = rule(() =>
  oneOf<Replacement>(
    phrase`${anyOf} (enters|enter) ${manner}`.as((subject, revisions) => replace(enters(subject), ...revisions)),
    phrase`~ escapes ${withCounters}`.as((revisions) => ({
      ...asItEnters(...revisions),
      if: { kind: 'matches', ref: SELF, filter: { kind: 'wasCast', paying: 'escape' } },
    })),
    phrase`you may have ~ enter ${lexicon({ tapped: [ENTER_TAPPED] }).or([])} as a copy of ${copied} ${exceptions}`.as(
      (first, of, except) => ({
        ...asItEnters(...first, { kind: 'enterAs', copy: copyOf(of, ...except) }),
        optional: true,
      }),
    ),
    phrase`as ~ enters , choose ${oneOrMore(naming, 'and')}`.as((list) =>
      asItEnters(...list.map((one): Revision => ({ kind: 'enterNaming', naming: one }))),
    ),
    phrase`as ~ enters , you may ${costs} . if you don't , (it|~) enters ${manner}`.as(([cost, ...more], revisions) =>
      cost && more.length === 0 ? asItEnters({ kind: 'offer', cost, otherwise: several(...revisions) }) : undefined,
    ),
  ),
);

const proviso = (ability: Replacement, test: Condition): Replacement => ({
  ...ability,
  if: ability.if ? and(test, ability.if) : test,
});

export const shield: Phrase<Shield> = rule(() =>
  oneOf<Shield>(
    phrase`if ${foreseen} ${duration.or(null)} ${oneOf(
      phrase`while ${condition}`.as((test) => test),
      period,
    ).or(null)} , ${consequence}`.as((patterns, span, test, result) => {
      const ability = replacing(patterns, result, test);
      return ability && standing(ability, span);
    }),
    phrase`the next time ${foreseen} ${duration} , ${consequence}`.as((patterns, span, result) => {
      const ability = replacing(patterns, result, null);
      return ability && { ability, duration: span, uses: 1 };
    }),
    damageShield,
    entering.map((ability) => standing(ability)),
    phrase`${entering} ${lexicon({ if: true, unless: false })} ${condition}`.as((ability, is, test) =>
      standing(proviso(ability, is ? test : untrue(test))),
    ),
    phrase`if ${condition} , ${entering}`.as((test, ability) => standing(proviso(ability, test))),
    phrase`${lexicon<Ref>({ 'skip your': YOU, 'players skip their': PLAYERS })} ${lexicon({ 'draw (step|steps)': 'draw', 'upkeep (step|steps)': 'upkeep', 'untap (step|steps)': 'untap' } as const)}`.as(
      (who, step) => standing(replace(beginning(step, who), CANCEL)),
    ),
  ),
);
