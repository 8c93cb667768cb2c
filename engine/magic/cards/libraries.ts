import { FOREVER, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import { castingCost } from '../keywords/parts';
import { activated, asLongAs, onResolution, ruleEffect } from '../language/abilities';
import type { Card } from '../language/card';
import type { Action, Filter, Ref } from '../language/dialect';
import {
  act,
  deal,
  FOR_FREE,
  lasting,
  may,
  move,
  NO_MANA,
  pay,
  provided,
  sacrifice,
  TAP,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import {
  ANY_TARGET,
  and,
  any,
  artifacts,
  both,
  bound,
  CREATURE,
  cardsIn,
  chosen,
  compare,
  controlledBy,
  count,
  DID,
  each,
  FOUND,
  fitting,
  inZone,
  is,
  jointly,
  librarySize,
  lifeOf,
  minus,
  not,
  numberOf,
  ofSubtype,
  ofType,
  ownedBy,
  paid,
  SELECTED,
  sequence,
  statOf,
  target,
  targeted,
  those,
  times,
  topOfLibrary,
  topUntil,
  untrue,
  varietyOf,
  withStat,
  YOURS,
} from '../language/phrases';
import { generic } from '../mana';
import { card, named } from './making';

/** Much played cards of no kind, that go through a library. */

const CHOICE = bound('choice');
const SECOND = bound('choice 2');
const GROUP = bound('group');
const SHUFFLE: Action = { kind: 'shuffle', who: YOU };
const search = (what: Ref): Action => ({ kind: 'search', who: YOU, what });
const inLibrary = (...filters: readonly Filter[]): Ref => cardsIn('library', ownedBy(YOU), ...filters);
const PLAINS = inLibrary(ofSubtype('Plains'));
const SHORTFALL = minus(statOf('mana value', SECOND), statOf('mana value', CHOICE));
const EXILED_BEFORE = those({ kind: 'exiled' }, not(is(GROUP)));
const NONLANDS = numberOf(those(GROUP, not(ofType('Land'))));

export const LIBRARY_CARDS: readonly Card[] = [
  card(
    'Beseech the Mirror',
    '1BBB',
    'Sorcery',
    '',
    keyword('bargain'),
    onResolution(
      search(chosen(inLibrary())),
      move(CHOICE, 'exile', { faceDown: true }),
      SHUFFLE,
      provided(
        paid('bargain'),
        may({ kind: 'castNow', what: CHOICE, terms: FOR_FREE, only: withStat('mana value', '<=', 4) }),
      ),
      move(those(CHOICE, inZone('exile')), 'hand'),
    ),
  ),
  card(
    'Doomsday',
    'BBB',
    'Sorcery',
    '',
    onResolution(
      search(chosen(each(any(inZone('library'), inZone('graveyard')), ownedBy(YOU)), 5)),
      { kind: 'choose', ref: named('group', topOfLibrary(librarySize(YOU))) },
      move(those(both(GROUP, cardsIn('graveyard', ownedBy(YOU))), not(is(CHOICE))), 'exile'),
      move(CHOICE, 'library'),
      act('loseLife', { kind: 'half', of: lifeOf(YOU), round: 'up' }),
    ),
  ),
  card(
    'Emergent Ultimatum',
    'BBGGGUU',
    'Sorcery',
    '',
    onResolution(
      search(
        chosen(
          inLibrary(
            withStat('number of colors', '=', 1),
            jointly(compare(varietyOf('name', SELECTED), '=', numberOf(SELECTED))),
          ),
          0,
          3,
        ),
      ),
      move(CHOICE, 'exile'),
      move({ ...chosen(those(CHOICE)), by: { ...chosen(OPPONENTS), as: 'opponent' }, as: 'choice 2' }, 'library', {
        position: 'shuffled',
      }),
      SHUFFLE,
      may({
        kind: 'castNow',
        what: named('choice 3', chosen(those(CHOICE, inZone('exile')), 1, null)),
        terms: FOR_FREE,
      }),
      move(SELF, 'exile'),
    ),
  ),
  card(
    'Goblin Charbelcher',
    '4',
    'Artifact',
    '',
    activated(
      [pay('{3}'), TAP],
      { kind: 'reveal', who: YOU, what: named('group', topUntil(ofType('Land'))) },
      {
        kind: 'upgrade',
        usual: deal(SELF, NONLANDS, target(ANY_TARGET)),
        condition: fitting(FOUND, ofSubtype('Mountain')),
        instead: deal(SELF, times(2, NONLANDS), targeted()),
      },
      move(GROUP, 'library', { position: 'bottom' }),
    ),
  ),
  card(
    'Once Upon a Time',
    '1G',
    'Instant',
    '',
    asLongAs(compare({ kind: 'spellsThisGame' }, '=', 0), castingCost('alternative', 'alternative', [pay(NO_MANA)])),
    onResolution(
      { kind: 'look', who: YOU, what: named('group', topOfLibrary(5)) },
      may(
        { kind: 'reveal', who: YOU, what: chosen(those(GROUP, any(CREATURE, ofType('Land')))) },
        move(CHOICE, 'hand'),
      ),
      move(those(GROUP, inZone('library')), 'library', { position: 'bottom', randomOrder: true }),
    ),
  ),
  card(
    'Opposition Agent',
    '2B',
    'Creature Human Rogue',
    '3/2',
    keyword('flash'),
    ruleEffect({
      kind: 'searchControl',
      who: OPPONENTS,
      action: sequence(
        move(FOUND, 'exile'),
        lasting(ruleEffect({ kind: 'allow', permission: 'play', to: FOUND, terms: { anyMana: 'color' } }), FOREVER),
      ),
    }),
  ),
  card(
    'Tainted Pact',
    '1B',
    'Instant',
    '',
    onResolution({
      kind: 'process',
      action: sequence(
        move(named('group', topOfLibrary(1)), 'exile'),
        provided(
          and(DID, fitting(GROUP, not({ kind: 'shares', quality: 'name', with: EXILED_BEFORE }))),
          may(move(GROUP, 'hand')),
          provided(untrue(DID), { kind: 'repeatProcess' }),
        ),
      ),
    }),
  ),
  card(
    'Tithe',
    'W',
    'Instant',
    '',
    onResolution(
      search(chosen(PLAINS)),
      provided(
        compare(count(ofType('Land'), controlledBy(target(OPPONENTS))), '>', count(ofType('Land'), YOURS)),
        may(search(named('choice 2', chosen(inLibrary(ofSubtype('Plains'), not(is(CHOICE))))))),
      ),
      { kind: 'reveal', who: YOU, what: both(CHOICE, SECOND) },
      move(both(CHOICE, SECOND), 'hand'),
      SHUFFLE,
    ),
  ),
  card(
    'Transmute Artifact',
    'UU',
    'Sorcery',
    '',
    onResolution(
      sacrifice(chosen(artifacts())),
      provided(
        DID,
        search(named('choice 2', chosen(inLibrary(ofType('Artifact'))))),
        {
          kind: 'if',
          condition: compare(SHORTFALL, '<=', 0),
          so: move(SECOND, 'battlefield'),
          otherwise: sequence(may({ kind: 'pay', who: YOU, mana: [generic(1)], amount: SHORTFALL }), {
            kind: 'if',
            condition: DID,
            so: move(SECOND, 'battlefield'),
            otherwise: move(SECOND, 'graveyard'),
          }),
        },
        SHUFFLE,
      ),
    ),
  ),
];
