import { SELF } from '../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import type { CostPart } from '../language/abilities';
import {
  CANDIDATE,
  controlledBy,
  each,
  FRIENDLY,
  happened,
  matching,
  not,
  SPELL,
  statOf,
  unless,
  where,
} from '../language/builders';
import type { Ability, Condition, Ref } from '../language/dialect';
import { amount, perEach, scaled } from './amounts';
import { nominal } from './nouns';
import { place } from './places';
import { anyPlayer } from './players';
import { type CostShift, costing, costShift, floor, onlyWhile, ruleAbility } from './predicates';
import { pronoun } from './pronouns';
import { group, topic } from './things';
import { power, resources } from './words';

/** Statements that change what cards and abilities cost. */

const reduction: Phrase<Omit<CostShift, 'direction'>> = rule(() =>
  oneOf<Omit<CostShift, 'direction'>>(
    phrase`${resources} ${perEach} ${floor}`.as((price, factor, minimum) => ({
      energy: scaled(price.energy, factor),
      power: scaled(price.power, factor),
      minimum,
    })),
    amount.map((by) => ({ energy: by, power: 0 })),
  ),
);

const whoseCost: Phrase<Ref> = rule(() =>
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

export const aboutCosts: Phrase<Ability> = rule(() =>
  oneOf<Ability>(
    phrase`reduce ${whoseCost} by ${reduction}`.as((of, by) => costing(of, { direction: 'less', ...by })),
    phrase`${whoseCost} (is|are) reduced by ${reduction}`.as((of, by) => costing(of, { direction: 'less', ...by })),
    phrase`ignore ${whoseCost}`.as((of) =>
      costing(of, { direction: 'less', energy: statOf('energy', of), power: statOf('power', of) }),
    ),
    phrase`I cost [1] less for each Energy it costs and ${power} less for each Power it costs`.map(() =>
      costing(SELF, {
        direction: 'less',
        energy: statOf('energy', pronoun('paid with')),
        power: statOf('power', pronoun('paid with')),
      }),
    ),
    phrase`${topic} cost ${costShift} from anywhere other than your hand`.as((of, shift) =>
      onlyWhile(costing(of, shift), matching(SELF, not({ kind: 'playedFrom', zone: 'hand' }))),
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
    phrase`each spell that chooses one or more ${nominal} that are friendly to it costs ${costShift}`.as(
      ({ filter }, shift) =>
        costing(
          each(
            SPELL,
            where(
              matching(CANDIDATE, {
                kind: 'chooses',
                ref: each(filter, controlledBy({ kind: 'controllerOf', of: CANDIDATE })),
              }),
            ),
          ),
          shift,
        ),
    ),
    phrase`you may pay ${resources} to hide a card with Hidden instead of [A]`.as((price) =>
      ruleAbility({ kind: 'hideCost', ...price }),
    ),
    phrase`you can hide cards ignoring costs`.as(() => ruleAbility({ kind: 'hideCost', energy: 0, power: 0 })),
    phrase`${anyPlayer} must pay ${power} for each unit beyond the first to move multiple units to ${place} at the same time`.as(
      (players, symbols, to) => ruleAbility({ kind: 'groupMoveCost', players, to, power: symbols }),
    ),
  ),
);
