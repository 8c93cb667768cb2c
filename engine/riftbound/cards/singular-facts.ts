import type { BuiltInCard } from '../language/card-builders';
import {
  ACTOR,
  ATTACKS,
  act,
  activated,
  and,
  aUnit,
  battlefield,
  byEach,
  deal,
  draw,
  ENEMY,
  each,
  exists,
  gear,
  HERE,
  IS_HERE,
  IT,
  inTrash,
  is,
  matching,
  may,
  not,
  OPPONENTS,
  ownedBy,
  PLAYED,
  PLAYERS,
  pay,
  provided,
  reflexive,
  ruleEffect,
  SEEN,
  SELF,
  sequence,
  statOf,
  target,
  type,
  unit,
  units,
  unless,
  when,
  YOU,
  zone,
} from '../language/card-builders';
import type { Action, Condition, Filter, Ref } from '../language/dialect';

/** Cards that alone turn on a guess, on a revealed card's rank, or on something outside the Main Deck. */

const said = (word: string): Condition => ({ kind: 'wasSaid', word });
const revealTop = (of: Ref): Action => ({ kind: 'look', cards: { kind: 'topCards', count: 1, of }, reveal: true });
const revealed = (...filters: readonly Filter[]): Ref => each(is(SEEN), zone('deck'), ...filters);
const MY_CARD: Ref = revealed(ownedBy(YOU));
const CHEAPER: Filter = { kind: 'stat', stat: 'energy', is: '<', than: statOf('energy', MY_CARD) };

export const SINGULAR_FACTS: readonly BuiltInCard[] = [
  battlefield(
    'Hallowed Tomb',
    { wording: '0ddec3623f9b' },
    when(
      { what: { kind: 'score', how: 'hold', at: HERE }, player: YOU },
      may({ kind: 'choose', ref: target(inTrash({ kind: 'chosenChampion' })) }),
      provided(unless(exists(zone('champion'), ownedBy(YOU))), { ...act('return', IT), to: 'champion' }),
    ),
  ),
  gear(
    'Mechanical Bandit',
    { energy: 4, power: 1, domains: ['Chaos'], wording: '1b8ab79ac9e5' },
    when(
      { what: { kind: 'phase', phase: 'beginning' }, subject: YOU },
      byEach(PLAYERS, revealTop(ACTOR)),
      provided(unless(exists(is(SEEN), zone('deck'), not(ownedBy(YOU)), CHEAPER)), act('draw', MY_CARD)),
      act('recycle', revealed()),
    ),
  ),
  unit(
    'Neeko, Blending In',
    { energy: 6, power: 1, might: 4, supertypes: ['Champion'], tags: ['Neeko', 'Ixtal'], wording: 'b6818a517d0a' },
    when(PLAYED, { kind: 'addLegend' }),
  ),
  gear(
    'Scrutinizing Scope',
    { energy: 2, domains: ['Mind'], wording: '77a7e839312e' },
    activated(
      [pay(1), act('exhaust', SELF)],
      { kind: 'guessType', by: target(OPPONENTS) },
      revealTop(YOU),
      provided(
        { kind: 'or', of: ['Unit', 'Gear', 'Spell'].map((name) => and(said(name), matching(SEEN, type(name)))) },
        act('recycle', SEEN),
        act('draw', SEEN),
      ),
    ),
  ),
  unit(
    'Twisted Fate, Gambler',
    {
      energy: 4,
      might: 4,
      domains: ['Chaos'],
      supertypes: ['Champion'],
      tags: ['Twisted Fate', 'Bilgewater'],
      wording: 'f46edbdc5579',
    },
    when(
      ATTACKS,
      { kind: 'revealAndRecycleRune' },
      provided(
        said('Fury'),
        reflexive(sequence(deal(2, aUnit(ENEMY, IS_HERE)), deal(1, units(ENEMY, IS_HERE, not(is(IT)))))),
      ),
      provided(said('Mind'), reflexive(draw(1))),
      provided(said('Order'), reflexive(act('stun', aUnit(ENEMY)))),
    ),
  ),
  unit(
    'Void Hatchling',
    { energy: 2, might: 2, domains: ['Fury'], tags: ['The Void'], wording: '2690311aa316' },
    ruleEffect({ kind: 'looksBeforeRevealing' }),
  ),
];
