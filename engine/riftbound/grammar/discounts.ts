import { SELF } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import type { CostPart } from '../language/abilities';
import type { Resources } from '../language/actions';
import {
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
import type { Ability, Condition, Ref } from '../language/dialect';
import { amount, perEach, scaled } from './amounts';
import { condition } from './conditions';
import { nominal, playedFrom } from './nouns';
import { type CostShift, costing, costShift, floor, isSource, onlyWhile, ruleAbility } from './predicates';
import { group, topic } from './things';
import { resources, times } from './words';

/** Statements that change what cards and abilities cost. */

const reduction: Phrase<Omit<CostShift, 'direction'>> = partOfSpeech(() =>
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

/** Nothing of the kind has been played yet this turn. */
const isFirst = (subject: Ref, ability?: boolean): Condition =>
  unless(happened({ what: { kind: 'finalize', ability }, subject }));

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
    phrase`the first ${nominal} played each turn costs ${costShift}`.as(({ filter }, shift) =>
      onlyWhile(costing(each(filter), shift), isFirst(each(filter))),
    ),
    phrase`the first ${nominal} activated ability played each turn costs ${costShift}`.as(({ filter }, shift) =>
      onlyWhile(partOf('ability', each(filter), shift), isFirst(each(filter), true)),
    ),
    phrase`for each player, the first ${nominal} they play here ${lexicon({ 'on their turn': true, 'each turn': false })} costs ${costShift}`.as(
      ({ filter }, isOwnTurn, shift) => {
        const player = controllerOf(CANDIDATE);
        const isFirst = unless(happened({ what: { kind: 'finalize', at: HERE }, subject: each(filter), player }));
        const so = and(isOwnTurn ? { kind: 'turnOf', players: player } : undefined, isFirst);
        return costing(each(filter, { kind: 'playedTo', location: HERE }, where(so)), shift);
      },
    ),
    phrase`${times} each turn, ${phrase`while ${condition},`.as((so) => so).or(undefined)} you may pay ${resources} less to play (a|an) ${nominal}`.as(
      (timesIfWanted, so, { energy, power }, { filter }) => {
        const discount = costing(each(filter, YOURS), { direction: 'less', energy, power, timesIfWanted });
        return so ? onlyWhile(discount, so) : discount;
      },
    ),
    phrase`you (can|may) hide cards ${oneOf(
      lexicon<Resources>({ 'ignoring (their)? costs': { energy: 0, power: 0 } }),
      phrase`for ${resources}`.as((price) => price),
    )}`.as((price) => ruleAbility({ kind: 'hideCost', ...price })),
  ),
);
