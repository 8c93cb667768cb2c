import { OPPONENTS, SELF, SUBJECT } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Change, CostChange, Occurrence } from '../language/abilities';
import { at, baseOf, EVERYWHERE, each, HERE, unless } from '../language/builders';
import type { Ability, Condition, Kind, Pattern, Ref, Revision, Rule } from '../language/dialect';
import { perEach, scaled } from './amounts';
import { gifts, identity, limit, qualified } from './changes';
import { condition } from './conditions';
import { placed } from './nouns';
import { place } from './places';
import { THIS } from './pronouns';
import { energy, keywordName, mightValue, named, optional, power, resources } from './words';

/** What a standing statement says of some objects. */
export type Predicate = (subject: Ref) => Ability;

export const isSource = (ref: Ref): boolean => ref === SELF || ref === THIS || ref.kind === 'self';

export const ruleAbility = (stated: Rule): Ability => ({ kind: 'rule', rule: stated });

/** Text about how the source itself is played works wherever it is (366). */
export function aboutPlaying(subject: Ref, ability: Ability): Ability {
  return isSource(subject) ? { ...ability, zones: EVERYWHERE } : ability;
}

export function forbid(pattern: Pattern, except?: Pattern): Ability {
  return ruleAbility({ kind: 'forbid', pattern, except });
}

export function continuous(subject: Ref, changes: readonly Change[]): Ability {
  return { kind: 'continuous', affects: subject.kind === 'each' ? each(placed(subject.filter)) : subject, changes };
}

const having: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    phrase`(have|has|get|gets|gain|gains) ${gifts} ${perEach} ${limit} ${optional('here')}`.as(
      (changes, factor, bounds, isHere) => {
        const all = qualified(changes, factor, bounds);
        // After "for each", "here" belongs to what is counted.
        if (!all || (isHere && changes.some((change) => change.kind !== 'might' || factor !== 1))) return undefined;
        return (subject) =>
          continuous(isHere && subject.kind === 'each' ? each(subject.filter, at(HERE)) : subject, all);
      },
    ),
    phrase`have ${gifts} if they didn't already`.as(
      (changes) => (subject) =>
        continuous(
          subject,
          changes.map((change) => (change.kind === 'grant' ? { ...change, unlessHeld: true } : change)),
        ),
    ),
    phrase`(am|is|are|become|becomes) ${identity}`.as((changes) => (subject) => continuous(subject, changes)),
    phrase`(have|has) (their|its|my) Might increased to ${mightValue}`.as(
      (to) => (subject) => continuous(subject, [{ kind: 'raiseMight', to }]),
    ),
    phrase`(have|has) base Might ${oneOf(digits, mightValue)}`.as(
      (to) => (subject) => continuous(subject, [{ kind: 'baseMight', to }]),
    ),
    phrase`(lose|loses) ${oneOrMore(keywordName, 'and')}`.as(
      (names) => (subject) =>
        continuous(
          subject,
          names.map((keyword) => ({ kind: 'lose', keyword })),
        ),
    ),
    phrase`(lose|loses) all abilities`.as(() => (subject) => continuous(subject, [{ kind: 'lose' }])),
    phrase`gain that tag`.as(() => (subject) => continuous(subject, [{ kind: 'addNamedTag' }])),
  ),
);

export type CostShift = Omit<CostChange, 'kind' | 'of'>;

export const floor: Phrase<number | undefined> = phrase`(,)? to a minimum of ${energy}`
  .as((least) => least)
  .or(undefined);

/** "[1] less for each …, to a minimum of [1]". */
export const costShift: Phrase<CostShift> = partOfSpeech(() =>
  oneOf<CostShift>(
    phrase`${resources} ${named(['less', 'more'])} (to play)? ${perEach} ${floor}`.as(
      (price, direction, factor, minimum) => ({
        direction,
        energy: scaled(price.energy, factor),
        power: scaled(price.power, factor),
        minimum,
      }),
    ),
    phrase`${energy} less ${perEach} and ${power} less ${perEach}`.as((amount, first, symbols, second) =>
      // A single "for each" could be for both.
      first === 1 && second !== 1
        ? undefined
        : { direction: 'less', energy: scaled(amount, first), power: scaled(symbols, second) },
    ),
    phrase`${energy} or ${power} less`.as((amount, symbols) => ({
      direction: 'less',
      energy: amount,
      power: symbols,
      either: true,
    })),
  ),
);

/** A card is on the chain by the time that it is paid for, so "from your trash" says where it was. */
export function costing(subject: Ref, shift: CostShift): Ability {
  const of = rewrite(subject, (node) => (node.kind === 'zone' ? { ...node, kind: 'playedFrom' } : node));
  return aboutPlaying(subject, ruleAbility({ kind: 'cost', of, ...shift }));
}

const participle = lexicon({ chosen: 'choose', moved: 'move', stunned: 'stun', readied: 'ready' });

/** What cannot happen to something. */
const prohibited: Phrase<Pattern> = partOfSpeech(() =>
  oneOf<Pattern>(
    phrase`be ${participle} by enemy spells (and|or) abilities`.as((kind) => ({
      // Nothing else chooses.
      what: kind === 'choose' ? { kind } : { kind, cause: ['spell', 'ability'] },
      player: OPPONENTS,
    })),
    phrase`move ${phrase`from ${place}`.as((from) => from).or(undefined)} ${phrase`to ${place}`.as((to) => to).or(undefined)}`.as(
      (from, to) => ({ what: { kind: 'move', from, at: to } }),
    ),
    lexicon<Occurrence>({
      'be readied': { kind: 'ready' },
      'ready during the Awaken Phase': { kind: 'ready', during: 'awaken' },
      'be stunned': { kind: 'stun' },
      'be buffed': { kind: 'buff' },
      'be healed': { kind: 'heal' },
      'be recalled': { kind: 'recall' },
      'be disempowered': { kind: 'disempower' },
      'be detached': { kind: 'detach' },
      'move here': { kind: 'move', at: HERE },
      'be killed': { kind: 'changeZone', how: 'kill' },
      'be countered': { kind: 'changeZone', how: 'counter' },
      '(be dealt|take) damage': { kind: 'damage' },
      'be played': { kind: 'finalize' },
      'be played here': { kind: 'finalize', at: HERE },
      'be revealed here': { kind: 'reveal', at: HERE },
    }).map((what) => ({ what })),
  ),
);

export const ambushing: Phrase<Predicate> = partOfSpeech(() =>
  phrase`to ${place} (, even if you don't have units there|, even if you don't have other units there)?`.as(
    (to) => (cards) => aboutPlaying(cards, ruleAbility({ kind: 'mayPlayTo', cards, to, ambush: true })),
  ),
);

const limiting: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    phrase`(can't|don't|doesn't) ${prohibited}`.as(({ what, player }) => (subject) => {
      const ability = forbid({ what, subject, player });
      return what.kind === 'finalize' || (what.kind === 'changeZone' && what.how === 'counter')
        ? aboutPlaying(subject, ability)
        : ability;
    }),
    phrase`(don't|doesn't) deal combat damage`.as(() => (units) => ruleAbility({ kind: 'noCombatDamage', units })),
    phrase`${lexicon({ ', even from (face down|facedown),': true }).or(undefined)} (can|may) be played to ${place}`.as(
      (evenFacedown, to) => (cards) => aboutPlaying(cards, ruleAbility({ kind: 'mayPlayTo', cards, to, evenFacedown })),
    ),
    phrase`can Ambush ${ambushing}`.as((said) => said),
  ),
);

export const entering: Phrase<Predicate> = lexicon<Pick<Kind<Revision, 'entering'>, 'exhausted' | 'at'>>({
  '(enter|enters) ready': { exhausted: false },
  '(enter|enters) exhausted': { exhausted: true },
  '(enter|enters) in base': { at: baseOf(SUBJECT) },
}).map(
  (how) => (subject) =>
    aboutPlaying(subject, {
      kind: 'replacement',
      on: [{ what: { kind: 'enter' }, subject }],
      revision: { kind: 'entering', ...how },
    }),
);

export function onlyWhile(ability: Ability, so: Condition): Ability {
  return { ...ability, while: ability.while ? { kind: 'and', of: [so, ability.while] } : so };
}

const simple: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    having,
    limiting,
    entering,
    phrase`(cost|costs) ${costShift}`.as((shift) => (subject) => costing(subject, shift)),
    phrase`deals ${number} Bonus Damage ${perEach}`.as(
      (amount, factor) => (subject) =>
        aboutPlaying(
          subject,
          ruleAbility({
            kind: 'bonusDamage',
            on: { what: { kind: 'damage', cause: ['spell'] }, agent: subject },
            amount: scaled(amount, factor),
          }),
        ),
    ),
  ),
);

/** "Unless" belongs to the predicate that it follows. */
export const predicate: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    simple,
    phrase`${simple} unless ${condition}`.as((said, so) => (subject) => onlyWhile(said(subject), unless(so))),
  ),
);
