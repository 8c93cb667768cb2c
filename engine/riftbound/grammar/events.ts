import { ACTOR, PLAYERS, SELF, SUBJECT, THAT_MUCH, YOU } from '../../core/language/builders';
import type { Node } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, ordinal, phrase } from '../../core/reader/phrases';
import type { Occurrence } from '../language/abilities';
import {
  all,
  and,
  compare,
  each,
  FRIENDLY,
  HERE,
  matching,
  ownedBy,
  state,
  tally,
  times,
  UNIT,
  zone,
} from '../language/builders';
import type { Condition, Filter, Pattern, Ref } from '../language/dialect';
import { partsOf } from '../language/inspection';
import { MIGHTY } from '../language/phrases';
import { condition, during } from './conditions';
import { hasPronoun, isOnlyRunes } from './inspection';
import { nominal, playedFrom } from './nouns';
import { place } from './places';
import { anyPlayer, whose } from './players';
import { pronounIn } from './pronouns';
import { anyOf } from './things';
import { phase, quantity } from './words';

/** Events as a trigger speaks of them. */
export interface Happening {
  readonly on: readonly Pattern[];
  readonly if?: Condition | undefined;
  readonly batched?: boolean | undefined;
}

const where: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    lexicon({ here: HERE }),
    phrase`(at|to) ${place}`.as((location) => location),
  ),
);

/** What an object does, or has done to it. */
export const intransitive: Phrase<Occurrence> = partOfSpeech(() =>
  oneOf<Occurrence>(
    lexicon({
      '(die|dies|is killed|killed)': { kind: 'changeZone', how: 'kill' },
      '(is discarded|discarded)': { kind: 'changeZone', how: 'discard' },
      '(is|am) played': { kind: 'played' },
      '(enter|enters) (the board)?': { kind: 'enter' },
      '(is|am) stunned': { kind: 'stun' },
      '(is|am) buffed': { kind: 'buff' },
      '(is|am) chosen': { kind: 'choose' },
      '(is|am) banished': { kind: 'changeZone', how: 'banish' },
      '(leave|leaves) the board': { kind: 'changeZone', from: 'board' },
      "is returned to (a player's|its owner's) hand": { kind: 'changeZone', how: 'return' },
      '(attack|attacks)': { kind: 'designate', role: 'attacker' },
      '(defend|defends)': { kind: 'designate', role: 'defender' },
      '(conquer|conquers)': { kind: 'score', how: 'conquer' },
      'conquer after an attack': { kind: 'score', how: 'conquer', after: 'attack' },
      'conquer (a battlefield that was uncontrolled|an open battlefield)': {
        kind: 'score',
        how: 'conquer',
        after: 'uncontrolled',
      },
      '(hold|holds)': { kind: 'score', how: 'hold' },
      score: { kind: 'score' },
      '(win|wins) a combat': { kind: 'unitWinsCombat' },
      '(become|becomes) Mighty': { kind: 'reachMight', might: MIGHTY },
      '(become|becomes) ready': { kind: 'ready' },
      '(become|becomes) exhausted': { kind: 'exhaust' },
      '(die|dies) here': { kind: 'changeZone', how: 'kill', at: HERE },
      '(become|becomes) Empowered': { kind: 'empower' },
      '(take|takes|is dealt|am dealt) damage': { kind: 'damage' },
    }),
    phrase`(is|becomes) attached to ${anyOf}`.as((to) => ({ kind: 'attach', to })),
    phrase`(attack|attacks) ${place}`.as((at) => ({ kind: 'designate', role: 'attacker', at })),
    phrase`(move|moves) ${phrase`from ${place}`.as((from) => from).or(undefined)} ${phrase`to ${place}`.as((to) => to).or(undefined)}`.as(
      (from, at) => ({ kind: 'move', from, at }),
    ),
  ),
);

/** A unit conquers or holds by being there when its player does. */
function about(subject: Ref, what: Occurrence): Pattern {
  return what.kind === 'score' ? { what: { ...what, with: subject } } : { what, subject };
}

const manner = lexicon<Filter>({
  alone: state('alone'),
  'one on one': state('one on one'),
  'in combat': state('in combat'),
});

const objectEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`${anyOf} ${oneOrMore(intransitive, 'or')} ${manner.or(undefined)}`.as((subject, whats, how) => ({
      on: whats.map((what) => about(inPlay(subject, what), what)),
      if: how && matching(SUBJECT, how),
    })),
    phrase`I'm ${lexicon({ played: 'played', stunned: 'stun', buffed: 'buff', chosen: 'choose' })}`.as((kind) => ({
      on: [{ what: { kind }, subject: SELF }],
    })),
    phrase`my Might becomes ${digits} or more`.as((might) => ({
      on: [{ what: { kind: 'reachMight', might }, subject: SELF }],
    })),
    lexicon({
      'a combat that I was in ends': { on: [{ what: { kind: 'unitLeavesCombat' }, subject: SELF }] },
      'a showdown begins here': { on: [{ what: { kind: 'showdownBegins', at: HERE } }] },
      'combat starts here': { on: [{ what: { kind: 'combatBegins', at: HERE } }] },
    }),
  ),
);

const transitive = lexicon<Occurrence>({
  '(choose|chooses)': { kind: 'choose' },
  '(ready|readies)': { kind: 'ready' },
  '(exhaust|exhausts)': { kind: 'exhaust' },
  '(stun|stuns)': { kind: 'stun' },
  '(buff|buffs)': { kind: 'buff' },
  '(empower|empowers)': { kind: 'empower' },
  '(move|moves)': { kind: 'move' },
  '(hide|hides)': { kind: 'hide' },
  '(kill|kills)': { kind: 'changeZone', how: 'kill' },
  '(discard|discards)': { kind: 'changeZone', how: 'discard' },
  '(recycle|recycles)': { kind: 'changeZone', how: 'recycle' },
  '(banish|banishes)': { kind: 'changeZone', how: 'banish' },
  '(burn|burns)': { kind: 'changeZone', how: 'burn' },
});

const anyOfSeveral: Phrase<Ref[]> = partOfSpeech(() =>
  oneOf(
    anyOf.map((one) => [one]),
    phrase`me or ${anyOf}`.as((other) => [SELF, other]),
  ),
);

/** Choosing is of things on the board, unless the words say otherwise. */
function inPlay(subject: Ref, what: Occurrence): Ref {
  return what.kind === 'choose' && subject.kind === 'each' ? each(subject.filter, zone('board')) : subject;
}

/** What a player does, without the player. */
const deed: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`(play|plays) ${anyOfSeveral} ${playedFrom.or(undefined)} ${phrase`to ${place}`.as((at) => at).or(undefined)}`.as(
      (cards, from, at) => ({
        on: cards.map((subject) => ({ what: { kind: 'played', at }, subject })),
        if: from && matching(SUBJECT, from),
      }),
    ),
    phrase`play your ${ordinal} ${nominal} (each turn|in a turn)`.as((n, { filter }) =>
      nth(n, { on: [{ what: { kind: 'played' }, subject: each(filter), player: YOU }] }),
    ),
    phrase`draw your ${ordinal} card each turn`.as((n) => nth(n, { on: [{ what: { kind: 'draw' }, subject: YOU }] })),
    phrase`${oneOrMore(transitive, 'or')} ${anyOf} ${lexicon({ 'with a spell': ['spell'] }).or(undefined)}`.as(
      (whats, subject, cause) =>
        isOnlyRunes(subject)
          ? undefined
          : { on: whats.map((what) => ({ what: { ...what, cause }, subject: inPlay(subject, what) })) },
    ),
    phrase`play or ${transitive} ${anyOf}`.as((what, subject) => ({
      on: [
        { what: { kind: 'played' }, subject },
        { what, subject: inPlay(subject, what) },
      ],
    })),
    phrase`${transitive} ${number} or more ${nominal} at the same time`.as((what, least, { filter }) => {
      const on = { what, subject: inPlay(each(filter), what) };
      return isOnlyRunes(filter) ? undefined : { on: [on], batched: true, if: { kind: 'atOnce', least, pattern: on } };
    }),
    phrase`(reduce|reduces) the Might of ${anyOf} ${phrase`by ${number} or more`.as((least) => least).or(1)}`.as(
      (subject, least) => ({
        on: [{ what: { kind: 'giveMight', size: { is: '<=', than: -least } }, subject }],
      }),
    ),
    phrase`draw (one|1) or more cards ${phrase`with ${quantity} other cards in your hand`.as((held) => held).or(undefined)}`.as(
      (held) => ({
        on: [{ what: { kind: 'drawCards' } }],
        if: held && compare({ kind: 'sum', of: [tally('hand', ACTOR), times(-1, THAT_MUCH)] }, held.is, held.than),
      }),
    ),
    phrase`win a combat ${where.or(undefined)}`.as((at) => ({ on: [{ what: { kind: 'winCombat', at } }] })),
    phrase`recycle ${anyOf} to your Main Deck`.as((cards) =>
      cards.kind === 'each'
        ? {
            on: [
              {
                what: { kind: 'changeZone', how: 'recycle' },
                subject: { ...cards, filter: all(cards.filter, ownedBy(YOU)) },
              },
            ],
          }
        : undefined,
    ),
    phrase`attach ${anyOf} to ${anyOf}`.as((subject, to) => ({ on: [{ what: { kind: 'attach', to }, subject }] })),
    phrase`use an activated ability of ${anyOf}`.as((subject) => ({
      on: [{ what: { kind: 'played', ability: true }, subject }],
    })),
    phrase`${oneOrMore(lexicon({ '(conquer|conquers)': 'conquer', '(hold|holds)': 'hold', '(score|scores)': 'either' }), 'or')} ${where.or(undefined)} ${phrase`with ${anyOf}`.as((unit) => unit).or(undefined)}`.as(
      (hows, at, unit) => ({
        on: hows.map((how) => ({ what: { kind: 'score', how: how === 'either' ? undefined : how, at, with: unit } })),
      }),
    ),
    phrase`${lexicon({ attack: 'attacker', defend: 'defender' })} ${where.or(undefined)}`.as((role, at) => ({
      on: [{ what: { kind: 'engage', role, at } }],
    })),
    phrase`moves to ${place}`.as((at) => ({
      on: [{ what: { kind: 'move', at }, subject: each(UNIT) }],
      batched: true,
    })),
    lexicon({
      'spend a buff': { on: [{ what: { kind: 'spendBuff' } }] },
      'recycle a rune': { on: [{ what: { kind: 'recycleRune' } }] },
      '(draw|draws) a card': { on: [{ what: { kind: 'draw' } }] },
      '(deal|deals) damage': { on: [{ what: { kind: 'damage' } }], batched: true },
      'gain XP': { on: [{ what: { kind: 'gainXp' } }] },
    }),
  ),
);

/** The n-th time this turn. The count would need any other condition too, so there may be none. */
function nth(n: number, { on, if: also, batched }: Happening): Happening | undefined {
  const [pattern, ...others] = on;
  if (!pattern || others.length > 0 || also) return undefined;
  // "A player" has a first time of their own.
  const counted =
    pattern.player?.kind === 'players' ? { ...pattern, player: { kind: 'bound', name: 'player' } as const } : pattern;
  return { on, batched, if: { kind: 'nthTime', n, pattern: counted } };
}

/** "One or more" makes one trigger of simultaneous events. */
function batching({ on, ...rest }: Happening): Happening {
  const isSeveral = on.some(({ subject }) => subject && 'several' in subject);
  const plain = rewrite(on, (node) => ('several' in node ? { ...node, several: undefined } : node));
  return { ...rest, on: plain, batched: rest.batched ?? (isSeveral || undefined) };
}

/** Where any player may be the one who acts, "friendly" is said of that player. */
function doneBy(player: Ref, pattern: Pattern): Pattern {
  const { what, subject } = pattern;
  const parts = subject?.kind === 'each' ? partsOf(subject.filter) : [];
  if (player.kind !== 'players' || !parts.includes(FRIENDLY)) return { ...pattern, player };
  return { what: { ...what, friendly: true }, subject: each(...parts.filter((part) => part !== FRIENDLY)), player };
}

export const bareEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf(
    objectEvent,
    phrase`${anyPlayer} ${deed}`.as((player, done) => ({
      ...done,
      on: done.on.map((pattern) => doneBy(player, pattern)),
    })),
  ).map(batching),
);

const event: Phrase<Happening> = partOfSpeech(() =>
  phrase`${bareEvent} ${oneOf(
    during,
    phrase`while ${condition}`.as((so) => so),
  ).or(undefined)}`.as((happening, also) => (also ? { ...happening, if: and(happening.if, also) } : happening)),
);

export const turnPoint: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`at (the)? start of ${whose} ${phase}`.as((subject, name) => ({
      on: [{ what: { kind: 'phase', phase: name }, subject }],
    })),
    phrase`at (the)? start of ${whose} first ${phase}`.as((subject, name) => ({
      on: [{ what: { kind: 'phase', phase: name }, subject }],
      if: { kind: 'compare', amount: { kind: 'tally', what: 'turns', of: SUBJECT }, is: '=', than: 1 },
    })),
    phrase`at the end of ${oneOf(whose, lexicon({ each: PLAYERS }))} turn`.as((subject) => ({
      on: [{ what: { kind: 'phase', phase: 'ending' }, subject }],
    })),
  ),
);

const singleTrigger: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`(when|whenever) ${event}`.as((happening) => happening),
    turnPoint,
    phrase`the ${ordinal} time ${bareEvent} (each turn|in a turn)`.as(nth),
    phrase`the ${ordinal} time each turn ${bareEvent}`.as(nth),
    phrase`when ${bareEvent} for the ${ordinal} time each turn`.as((happening, n) => nth(n, happening)),
    phrase`the ${ordinal} time ${bareEvent} during your ${phase} each turn`.as((n, { on, ...rest }, name) => {
      const counted = nth(n, {
        ...rest,
        on: on.map((pattern) => ({ ...pattern, what: { ...pattern.what, during: name } })),
      });
      return counted && { ...counted, if: and(counted.if, { kind: 'turnOf', players: YOU }) };
    }),
  ),
);

/** A trigger condition, or several that share an effect. Each alternative becomes an ability of its own if they differ in terms. */
export const triggerConditions: Phrase<Happening[]> = partOfSpeech(() =>
  oneOf(
    singleTrigger.map((one) => [one]),
    phrase`${singleTrigger} or ${oneOf(
      singleTrigger,
      phrase`I ${intransitive}`.as((what): Happening => ({ on: [about(SELF, what)] })),
    )}`.as((one, other) => (one.if || other.if ? [one, other] : [{ on: [...one.on, ...other.on] }])),
  ),
);

/** After "for each player": "they" is any player, and each has a count of their own. */
export function forAnyPlayer(happening: Happening): Happening | undefined {
  const isThey = (node: Node): boolean => pronounIn(node) === 'that player';
  const widened = <T>(tree: T): T => rewrite(tree, (node) => (isThey(node) ? PLAYERS : node));
  const { on, if: count } = happening;
  if (count?.kind !== 'nthTime' || !hasPronoun(on, 'that player')) return undefined;
  const { player } = count.pattern;
  return {
    ...happening,
    on: widened(on),
    if: player && isThey(player) ? count : { ...widened(count), perController: true },
  };
}
