import { OTHER, SELF, YOU } from '../../core/language/builders';
import type { TokenSpec } from '../language/actions';
import {
  ATTACKS,
  act,
  any,
  at,
  DID,
  deal,
  deathknell,
  ENEMY,
  each,
  FRIENDLY,
  give,
  grant,
  HERE,
  may,
  might,
  ownedBy,
  plain,
  provided,
  sequence,
  summed,
  tag,
  target,
  UNIT,
  zone,
} from '../language/builders';
import type { Ability, Card } from '../language/dialect';

function token(type: string, name: string, might: number, tags: readonly string[], ...abilities: Ability[]): Card {
  const facts = { supertypes: ['Token'], domains: [], energy: 0, power: 0, mightBonus: 0 };
  return { name, types: [type], tags, might, abilities, effectText: [], ...facts };
}

/** The tokens that the rules define (187). */
export const TOKENS: readonly Card[] = [
  token('Unit', 'Recruit', 1, ['Recruit']),
  token('Unit', 'Sprite', 3, ['Fae'], plain('Temporary')),
  token('Unit', 'Sand Soldier', 2, ['Shurima']),
  token('Unit', 'Mech', 3, ['Mech']),
  token('Unit', 'Reflection', 0, []),
  token('Unit', 'Bird', 1, ['Bird'], summed('Deflect')),
  token('Unit', 'Tentacle', 1, ['Bilgewater']),
  token('Unit', 'Shadow Clone', 0, [], {
    kind: 'triggered',
    on: [ATTACKS],
    effect: sequence(
      may(act('banish', target(each(UNIT, zone('trash'), ownedBy(YOU))))),
      provided(DID, give(SELF, [grant(summed('Assault', 4))])),
    ),
  }),
  token('Gear', 'Gold', 0, [], {
    kind: 'activated',
    costs: [act('kill', SELF), act('exhaust', SELF)],
    effect: { kind: 'add', energy: 0, power: 1 },
    terms: { timing: 'Reaction' },
  }),
  token(
    'Gear',
    'Bomb',
    0,
    ['Bomb'],
    plain('Deploy'),
    deathknell(
      sequence(deal(2, target(each(ENEMY, UNIT, at(HERE)))), act('kill', each(OTHER, tag('Bomb'), FRIENDLY, at(HERE)))),
    ),
  ),
  token('Battlefield', 'Baron Pit', 0, [], { kind: 'rule', rule: { kind: 'mayMoveTo', to: HERE } }),
  token(
    'Battlefield',
    'Brush',
    0,
    [],
    {
      kind: 'continuous',
      affects: each(any(...['Bird', 'Cat', 'Dog', 'Poro', 'Ivern'].map(tag)), UNIT, at(HERE)),
      changes: [might(1)],
    },
    {
      kind: 'triggered',
      on: [{ what: { kind: 'score', at: HERE }, player: YOU }],
      effect: may({ kind: 'replaceBattlefield', battlefield: SELF }),
    },
  ),
];

/** The token that an effect describes. One that the rules do not list is a unit with its name for a tag. */
export function tokenCard({ name, might: stated }: TokenSpec): Card {
  const listed = TOKENS.find((card) => card.name === name) ?? token('Unit', name, 0, [name]);
  return stated === undefined || stated === listed.might ? listed : { ...listed, might: stated };
}
