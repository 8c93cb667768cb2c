import { SELF } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import type { CostPart } from '../language/abilities';
import type { Resources } from '../language/actions';
import {
  all,
  and,
  CANDIDATE,
  controllerOf,
  each,
  FRIENDLY,
  HERE,
  happened,
  matching,
  statOf,
  unless,
  where,
  YOURS,
} from '../language/builders';
import type { Ability, Condition, Filter, Ref } from '../language/dialect';
import { amount, perEach, scaled } from './amounts';
import { nominal, playedFrom } from './nouns';
import { type CostShift, costing, costShift, floor, isSource, onlyWhile, ruleAbility } from './predicates';
import { group, topic } from './things';
import { optional, resources } from './words';

/** Statements that change what cards and abilities cost. */

export const reduction: Phrase<Omit<CostShift, 'direction'>> = partOfSpeech(() =>
  oneOf<Omit<CostShift, 'direction'>>(
    phrase`${resources} ${perEach} ${floor}`.as((price, factor, minimum) => ({
      energy: scaled(price.energy, factor),
      power: scaled(price.power, factor),
      minimum,
    })),
    amount.map((by) => ({ energy: by, power: 0 })),
  ),
);

const whoseCost: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    lexicon({ "(my|this spell's) (Energy)? cost": SELF }),
    phrase`${group} ' Energy costs`.as((filter) => each(filter)),
    phrase`the Energy (cost|costs) for ${group}`.as((filter) => each(filter)),
  ),
);

const partOf = (part: CostPart, of: Ref, shift: CostShift): Ability =>
  ruleAbility({ kind: 'cost', of, part, ...shift });

const playedBy = lexicon({ played: 'anyone', 'you play': 'you', 'they play': 'they' });
const period = lexicon({ 'each turn': false, 'on their turn': true });

/** A kind of play, of which only a turn's first has its cost changed. */
interface First {
  readonly filter: Filter;
  readonly isAbility: boolean;
  readonly isHere: boolean;
}

function noneYet({ filter, isAbility, isHere }: First, player?: Ref): Condition {
  const what = { kind: 'finalize', ability: isAbility || undefined, at: isHere ? HERE : undefined } as const;
  return unless(happened({ what, subject: each(filter), player }));
}

const beingPlayed = ({ filter, isHere }: First): Filter[] =>
  isHere ? [filter, { kind: 'playedTo', location: HERE }] : [filter];

function firstOfTheTurn(first: First, shift: CostShift): Ability {
  const of = each(...beingPlayed(first));
  return onlyWhile(first.isAbility ? partOf('ability', of, shift) : costing(of, shift), noneYet(first));
}

function firstOfEachPlayer(first: First, isOwnTurn: boolean, shift: CostShift): Ability {
  const player = controllerOf(CANDIDATE);
  const so = and(isOwnTurn ? { kind: 'turnOf', players: player } : undefined, noneYet(first, player));
  return costing(each(...beingPlayed(first), where(so)), shift);
}

export const aboutCosts: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`reduce ${whoseCost} by ${reduction}`.as((of, by) => costing(of, { direction: 'less', ...by })),
    phrase`${whoseCost} (is|are) reduced by ${reduction}`.as((of, by) => costing(of, { direction: 'less', ...by })),
    phrase`ignore ${whoseCost}`.as((of) =>
      costing(of, { direction: 'less', energy: statOf('energy', of), power: statOf('power', of) }),
    ),
    phrase`${topic} cost ${costShift} ${playedFrom}`.as((of, shift, from) =>
      isSource(of) ? onlyWhile(costing(of, shift), matching(SELF, from)) : undefined,
    ),

    phrase`optional additional costs you pay cost ${costShift}`.as((shift) =>
      partOf('optional', each(FRIENDLY), shift),
    ),
    phrase`friendly Repeat costs cost ${costShift}`.as((shift) => partOf('Repeat', each(FRIENDLY), shift)),
    phrase`Empower costs of ${group} cost ${costShift}`.as((filter, shift) => partOf('Empower', each(filter), shift)),
    phrase`${optional('for each player,')} the first ${nominal} ${optional('activated ability')} ${playedBy} ${optional('here')} ${period} costs ${costShift}`.as(
      (isPerPlayer, { filter }, isAbility, player, isHere, isOwnTurn, shift) => {
        if (isPerPlayer !== (player === 'they') || (isAbility && (isHere || player !== 'anyone'))) return undefined;
        const first = { filter: player === 'you' ? all(filter, YOURS) : filter, isAbility, isHere };
        if (isPerPlayer) return firstOfEachPlayer(first, isOwnTurn, shift);
        return isOwnTurn ? undefined : firstOfTheTurn(first, shift);
      },
    ),
    phrase`you (can|may) hide cards ${oneOf(
      lexicon<Resources>({ 'ignoring (their)? costs': { energy: 0, power: 0 } }),
      phrase`for ${resources}`.as((price) => price),
    )}`.as((price) => ruleAbility({ kind: 'hideCost', ...price })),
  ),
);
