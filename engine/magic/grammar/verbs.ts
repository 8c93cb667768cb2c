import { AFFECTED, FOREVER, OTHER, SELF } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { adapt, amass, blight, bolster, detain, earthbend, exert, monstrosity, POPULATE } from '../keywords/actions';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import { CANCEL, replace } from '../language/abilities';
import {
  act,
  apply,
  attach,
  destroy,
  discard,
  doTo,
  type Mana,
  move,
  type ObjectVerb,
  put,
  sacrifice,
  type WordKind,
} from '../language/actions';
import { boost } from '../language/changes';
import type { Action, Amount, Duration, Ref } from '../language/dialect';
import { beginning, on } from '../language/patterns';
import {
  bound,
  cardsIn,
  countersOn,
  creatures,
  each,
  handOf,
  inZone,
  lands,
  lifeOf,
  ownedBy,
  sequence,
  statOf,
  target,
  times,
  YOURS,
} from '../language/phrases';
import { amount, forEach, howMuch, measured, rounding } from './amounts';
import { damageSort } from './events';
import { abilities } from './keywords';
import { placed, speaksOf, WHO } from './mentions';
import { noun, nounAfterEach, plurals } from './nouns';
import { duration } from './predicates';
import { actor, objects, objectsOwn, picked, playersOwn, quantity, targets } from './references';
import { damageRoles, naming } from './replacements';
import { creation } from './tokens';
import { counters, energy, mana, numeral, subtype } from './words';
import { destination, OWNERS } from './zones';

/** What a player does. `WHO` stands for that player. */

const CARDS = phrase`(additional)? (card|cards)`;

const life: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    measured(phrase`life`).map(([count]) => count),
    phrase`half (your|their) life ${rounding}`.as((round) => ({ kind: 'half', of: lifeOf(WHO), round })),
  ),
);

const fromHand: Phrase<Ref> = rule(() =>
  oneOf<Ref>(
    objects.map((ref) =>
      ref.kind === 'chosen' && ref.among.kind === 'each' && !speaksOf(ref, 'hand') ? undefined : ref,
    ),
    placed(
      oneOf<Ref>(
        phrase`${quantity} ${noun}`.as((count, { filter, located }) =>
          located ? undefined : picked(count, (...filters) => each(inZone('hand'), ownedBy(WHO), ...filters), filter),
        ),
        phrase`${howMuch} (card|cards) at random`.as((count) => ({ kind: 'atRandom', among: handOf(WHO), count })),
        phrase`all ${plurals}`.as(({ filter, located }) =>
          located ? undefined : each(inZone('hand'), ownedBy(WHO), filter),
        ),
        lexicon({ 'all the cards in (your|their) hand': handOf(WHO) }),
      ),
    ),
  ),
);

const manaAdded: Phrase<readonly [Mana, Amount]> = rule(() =>
  oneOf<readonly [Mana, Amount]>(
    phrase`(an additional)? ${oneOrMore(mana, 'or')} ${forEach.or(1)}`,
    phrase`an amount of ${mana} equal to ${amount}`.as((symbols, count) => [[symbols], count]),
    phrase`${howMuch} ${mana}`.as((count, symbols) => [[symbols], count]),
    phrase`${howMuch} mana ${lexicon<Mana>({ 'of any (one)? color': 'any color', 'in any combination of colors': 'any colors', 'of (the chosen|that) color': 'the chosen color' })}`.as(
      (count, kind) => [kind, count],
    ),
  ),
);

const resources: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`${lexicon({ '(draw|draws)': 'draw', '(mill|mills)': 'mill' } as const)} ${measured(CARDS)}`.as(
      (kind, [count]) => act(kind, count, WHO),
    ),
    phrase`${lexicon({ '(scry|scries)': 'scry', '(surveil|surveils)': 'surveil' } as const)} ${numeral}`.as(
      (kind, count) => act(kind, count, WHO),
    ),
    phrase`${lexicon({ '(gain|gains)': 'gainLife', '(lose|loses)': 'loseLife', '(pay|pays)': 'payLife' } as const)} ${life}`.as(
      (kind, count) => act(kind, count, WHO),
    ),
    phrase`(pay|pays) ${mana} ${forEach.or(null)}`.as((symbols, count) => ({
      kind: 'pay',
      who: WHO,
      mana: symbols,
      ...(count && { amount: count }),
    })),
    phrase`(pay|pays) ${energy}`.as((count) => ({
      kind: 'removeCounters',
      counter: 'energy',
      amount: count,
      from: WHO,
    })),
    phrase`(get|gets) ${energy}`.as((count) => put(count, 'energy', WHO)),
    phrase`(get|gets) ${measured(counters)}`.as(([count, kind]) => put(count, kind, WHO)),
    phrase`(get|gets) an emblem with ${abilities}`.as((list) => ({ kind: 'emblem', who: WHO, abilities: list })),
    phrase`(add|adds) ${manaAdded}`.as(([kind, count]) => ({ kind: 'addMana', who: WHO, mana: kind, amount: count })),
    phrase`(create|creates) ${oneOrMore(creation, 'and')}`.as((list) => sequence(...list)),
    phrase`(skip|skips) (your|their) next ${lexicon({ 'draw step': 'draw', 'untap step': 'untap' } as const)}`.as(
      (step) => ({ kind: 'lasting', ability: replace(beginning(step, WHO), CANCEL), duration: FOREVER, uses: 1 }),
    ),
    lexicon<Action>({
      '(shuffle|shuffles) (your library|their library)?': { kind: 'shuffle', who: WHO },
      '(win|wins) the game': { kind: 'win', who: WHO },
      '(lose|loses) the game': { kind: 'loseGame', who: WHO },
      '(take|takes) an extra turn after this one': { kind: 'extraTurn', who: WHO },
      '(become|becomes) the monarch': { kind: 'crown', who: WHO },
      proliferate: { kind: 'proliferate', who: WHO },
      '(investigate|investigates)': { kind: 'create', who: WHO, amount: 1, token: PREDEFINED_TOKENS.Clue },
      'flip a coin': { kind: 'flip' },
      'roll a six - sided die': { kind: 'roll', sides: 6 },
      'roll a d 20': { kind: 'roll', sides: 20 },
    }),
  ),
);

const sending: Phrase<Action> = rule(() =>
  phrase`${objects} ${destination}`.as((what, { to, ...arrival }) => move(what, to, arrival, WHO)),
);

const movement: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`(put|puts|return|returns) ${oneOrMore(sending, 'and')}`.as((list) => sequence(...list)),
    phrase`(put|puts|return|returns) ${destination} ${objects}`.as(({ to, ...arrival }, what) =>
      move(what, to, arrival, WHO),
    ),
    phrase`(exile|exiles) ${objects} ${phrase`with ${howMuch} ${counters} on it`.as((count, counter) => ({ counters: { counter, amount: count } })).or({})}`.as(
      (what, marks) => move(what, 'exile', marks, WHO),
    ),
    phrase`exile ${objects} until ~ leaves the battlefield`.as((what) => ({
      kind: 'move',
      who: WHO,
      what,
      to: 'exile',
      untilSourceLeaves: true,
    })),
    phrase`(shuffle|shuffles) ${objects} into ${OWNERS} (library|libraries)`.map(([what]) =>
      move(what, 'library', { position: 'shuffled' }, WHO),
    ),
    phrase`(shuffle|shuffles) (your|their) hand and graveyard into (your|their) library`.as(() =>
      move(
        { kind: 'both', of: [handOf(WHO), cardsIn('graveyard', ownedBy(WHO))] },
        'library',
        { position: 'shuffled' },
        WHO,
      ),
    ),
    phrase`(sacrifice|sacrifices) ${objects}`.as((what) => sacrifice(what, WHO)),
    phrase`(discard|discards) ${fromHand}`.as((what) => discard(what, WHO)),
    phrase`${lexicon({ '(reveal|reveals)': 'reveal', '(look|looks) at': 'look' } as const)} ${objects}`.as(
      (kind, what) => ({ kind, who: WHO, what }),
    ),
    phrase`(search|searches) ${playersOwn} library for ${placed(phrase`${quantity} ${noun}`.as((count, { filter, located }) => (located ? undefined : picked(count, (...filters) => each(inZone('library'), ...filters), filter))))}`.as(
      (owner, what) =>
        what.kind === 'chosen' && what.among.kind === 'each'
          ? { kind: 'search', who: WHO, what: { ...what, among: each(what.among.filter, ownedBy(owner)) } }
          : undefined,
    ),
    placed(
      phrase`cast ${objects} without paying its mana cost`.as(
        (what): Action => ({ kind: 'castNow', what, mana: '{0}' }),
      ),
    ),
  ),
);

const SIMPLE = lexicon<ObjectVerb>({
  '(tap|taps)': 'tap',
  '(untap|untaps)': 'untap',
  regenerate: 'regenerate',
  transform: 'transform',
  unattach: 'unattach',
});
const TEXT_WORDS = oneOrMore(
  phrase`one ${lexicon<WordKind>({ 'color word': 'color', 'basic land type': 'basic land type', 'creature type': 'creature type' })} with another`.as(
    (kind) => kind,
  ),
  'or',
);
const lastingFor = rule(() => duration.or<Duration>(FOREVER));

const counterPlacing: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`${oneOrMore(phrase`${howMuch} ${counters}`, 'and')} on ${objects} ${forEach.or(1)}`.as((list, to, each) =>
      sequence(...list.map(([count, kind]) => put(each === 1 ? count : times(count, each), kind, to))),
    ),
    phrase`(a number of)? ${counters} on ${objects} equal to ${amount}`.as((kind, to, count) => put(count, kind, to)),
    phrase`a number of ${counters} equal to ${amount} on ${objects}`.as((kind, count, to) => put(count, kind, to)),
  ),
);

const handling: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`${SIMPLE} ${objects}`.as(doTo),
    phrase`destroy ${objects}`.as(destroy),
    phrase`tap or untap ${objects}`.as((what) => ({ kind: 'either', of: [doTo('tap', what), doTo('untap', what)] })),
    phrase`turn ${objects} face ${lexicon({ up: 'turnUp', down: 'turnDown' } as const)}`.as((what, kind) =>
      doTo(kind, what),
    ),
    phrase`remove ${objects} from combat`.as((what) => doTo('removeFromCombat', what)),
    phrase`counter ${objects}`.as((what) => ({ kind: 'counter', what })),
    phrase`copy ${objects} ${lexicon({ twice: 2 }).or(1)}`.as((what, count) =>
      what.kind === 'target' && !speaksOf(what, 'stack') ? undefined : { kind: 'copySpell', what, amount: count },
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
    phrase`double the number of ${counters} on ${objects}`.as((kind, to) =>
      put(countersOn(bound('affected'), kind), kind, to),
    ),
    phrase`double ${objectsOwn} ${lexicon({ power: false, 'power and toughness': true })} ${duration}`.as(
      (of, isBoth, span) => apply(of, span, boost(statOf('power', of), isBoth ? statOf('toughness', of) : 0)),
    ),
    phrase`double the ${lexicon({ power: false, 'power and toughness': true })} of ${objects} ${duration}`.as(
      (isBoth, of, span) =>
        apply(of, span, boost(statOf('power', AFFECTED), isBoth ? statOf('toughness', AFFECTED) : 0)),
    ),
    phrase`switch ${objectsOwn} power and toughness ${duration}`.as((of, span) => apply(of, span, { kind: 'switch' })),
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
    phrase`prevent the next ${numeral} ${damageSort} that would be dealt to each ${nounAfterEach} this turn`.as(
      (count, sort, filter) => ({ kind: 'shield', what: each(filter), amount: count, pattern: on('damage', {}, sort) }),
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

const keywordAction: Phrase<Action> = rule(() =>
  oneOf<Action>(
    phrase`monstrosity ${numeral}`.as(monstrosity),
    phrase`adapt ${numeral}`.as(adapt),
    phrase`bolster ${numeral}`.as(bolster),
    phrase`blight ${numeral}`.as(blight),
    phrase`amass ${subtype.map(({ word }) => word).or('Zombie')} ${numeral}`.as((type, count) => amass(count, type)),
    phrase`support ${placed(number.map((most): Ref => target(creatures(OTHER), 1, 0, most)))}`.as((to) =>
      put(1, '+1/+1', to),
    ),
    phrase`${placed(lexicon<Ref>({ earthbend: target(lands(YOURS)) }))} ${numeral}`.as((land, count) =>
      earthbend(count, land),
    ),
    phrase`detain ${targets}`.as(detain),
    lexicon({ populate: POPULATE, 'exert ~': exert(SELF) }),
  ),
);

export const playerVerb: Phrase<Action> = rule(() => oneOf(resources, movement, handling, keywordAction));
