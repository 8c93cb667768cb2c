import { OPPONENTS, SELF, YOU } from '../../core/language/builders';
import { activated, allow, asSorcery, continuous, when } from '../language/abilities';
import type { Token } from '../language/actions';
import { boost, type Change, grant, setSize } from '../language/changes';
import type { Ability, Action } from '../language/dialect';
import {
  act,
  addMana,
  creatureToken,
  discard,
  doTo,
  lasting,
  move,
  pay,
  put,
  sacrifice,
  TAP,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import { attacks, dies, on } from '../language/patterns';
import {
  bound,
  cardsIn,
  chosen,
  compare,
  count,
  creatures,
  DONE,
  each,
  HOST,
  handOf,
  not,
  ofSupertype,
  ofType,
  ownedBy,
  statOf,
  target,
  topOfLibrary,
  YOURS,
} from '../language/phrases';

const artifact = (subtype: string, ...abilities: readonly Ability[]): Token => ({
  kind: 'newToken',
  types: ['Artifact'],
  subtypes: [subtype],
  colors: [],
  abilities,
});
const spent = (costs: readonly Action[], ...effect: readonly Action[]) =>
  activated([...costs, sacrifice(SELF)], ...effect);

function role(name: string, changes: readonly Change[], ...more: readonly Ability[]): Token {
  const abilities = [keyword('enchant', { bearer: creatures() }), continuous(HOST, ...changes), ...more];
  return { kind: 'newToken', name, types: ['Enchantment'], subtypes: ['Aura', 'Role'], colors: [], abilities };
}

const BASIC_LAND = chosen(cardsIn('library', ownedBy(YOU), ofType('Land'), ofSupertype('Basic')));
const MANA_FOR_ARTIFACTS = activated(
  [TAP],
  addMana([['C']], 1, { never: on('cast', { subject: each(not(ofType('Artifact'))) }) }),
);
const ENCHANTMENTS = count(ofType('Enchantment'), YOURS);

/** 111.10. */
export const PREDEFINED_TOKENS = {
  Treasure: artifact('Treasure', spent([TAP], addMana('any color'))),
  Food: artifact('Food', spent([pay('{2}'), TAP], act('gainLife', 3))),
  Gold: artifact('Gold', spent([], addMana('any color'))),
  Clue: artifact('Clue', spent([pay('{2}')], act('draw', 1))),
  Blood: artifact('Blood', spent([pay('{1}'), TAP, discard(chosen(handOf(YOU)))], act('draw', 1))),
  Powerstone: artifact('Powerstone', MANA_FOR_ARTIFACTS),
  Vibranium: artifact('Vibranium', keyword('indestructible'), MANA_FOR_ARTIFACTS),
  Junk: artifact('Junk', asSorcery(spent([TAP], move(topOfLibrary(1), 'exile'), lasting(allow('play', DONE))))),
  Shard: { ...artifact('Shard', spent([pay('{2}')], act('scry', 1), act('draw', 1))), types: ['Enchantment'] },
  Walker: { ...creatureToken([2, 2], ['black'], ['Zombie']), name: 'Walker' },
  Incubator: {
    ...artifact('Incubator', activated([pay('{2}')], doTo('transform', SELF))),
    back: { ...creatureToken([0, 0], [], ['Phyrexian']), types: ['Artifact', 'Creature'] },
  },
  Map: artifact('Map', asSorcery(spent([pay('{1}'), TAP], doTo('explore', target(creatures(YOURS)))))),
  Mutagen: artifact('Mutagen', asSorcery(spent([pay('{1}'), TAP], put(1, '+1/+1', target(creatures()))))),
  Lander: artifact(
    'Lander',
    spent(
      [pay('{2}'), TAP],
      { kind: 'search', who: YOU, what: BASIC_LAND },
      move(bound('choice'), 'battlefield', { tapped: true }),
      { kind: 'shuffle', who: YOU },
    ),
  ),
  'Cursed Role': role('Cursed', [setSize(1, 1)]),
  'Monster Role': role('Monster', [boost(1, 1), grant(keyword('trample'))]),
  'Royal Role': role('Royal', [boost(1, 1), grant(keyword('ward', { costs: [pay('{1}')] }))]),
  'Sorcerer Role': role('Sorcerer', [boost(1, 1), grant(when(attacks(SELF), act('scry', 1)))]),
  'Virtuous Role': role('Virtuous', [boost(ENCHANTMENTS, ENCHANTMENTS)]),
  'Wicked Role': role('Wicked', [boost(1, 1)], when(dies(SELF), act('loseLife', 1, OPPONENTS))),
  'Young Hero Role': role('Young Hero', [
    grant({ ...when(attacks(SELF), put(1, '+1/+1', SELF)), if: compare(statOf('toughness', SELF), '<=', 3) }),
  ]),
} as const satisfies Record<string, Token>;
