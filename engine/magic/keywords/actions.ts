import { FOREVER, SELF, YOU } from '../../core/language/builders';
import { cant, when } from '../language/abilities';
import { act, apply, create, creatureToken, discard, lasting, move, provided, put } from '../language/actions';
import { addTypes, copyOf, grant, setSize } from '../language/changes';
import type { Action, Amount, Ref } from '../language/dialect';
import { keyword } from '../language/keywords';
import { on } from '../language/patterns';
import {
  atLeast,
  bound,
  chosen,
  controllerOf,
  creatures,
  DONE,
  fitting,
  handOf,
  marked,
  not,
  ofSubtype,
  ofType,
  sequence,
  TOKEN,
  untrue,
  withCounter,
  withStat,
  YOUR_TURN,
  YOURS,
} from '../language/phrases';

/** The keyword actions that stand for other instructions (701). */

const GROWTH = '+1/+1';

export function monstrosity(n: Amount): Action {
  return provided(fitting(SELF, not(marked('monstrous'))), put(n, GROWTH, SELF), {
    kind: 'designate',
    what: SELF,
    mark: 'monstrous',
  });
}

export const adapt = (n: Amount): Action => provided(fitting(SELF, not(withCounter(GROWTH))), put(n, GROWTH, SELF));
export const blight = (n: Amount): Action => put(n, '-1/-1', chosen(creatures(YOURS)));

export function bolster(n: Amount): Action {
  return put(
    n,
    GROWTH,
    chosen(creatures(YOURS, withStat('toughness', '=', { kind: 'least', stat: 'toughness', of: creatures(YOURS) }))),
  );
}

export function amass(n: Amount, subtype: string): Action {
  const armies = creatures(ofSubtype('Army'), YOURS);
  const army = bound('choice');
  return sequence(
    provided(untrue(atLeast(1, armies)), create(1, creatureToken([0, 0], ['black'], [subtype, 'Army']))),
    put(n, GROWTH, chosen(armies)),
    provided(fitting(army, not(ofSubtype(subtype))), apply(army, FOREVER, addTypes({ subtypes: [subtype] }))),
  );
}

const DISCARDED_NONLAND = atLeast(1, { kind: 'those', of: DONE, filter: not(ofType('Land')) });

/** 701.70. */
export const RECRUIT: Action = sequence(
  act('draw', 1),
  discard(chosen(handOf(YOU))),
  provided(DISCARDED_NONLAND, create(1, creatureToken([1, 1], ['white'], ['Human', 'Soldier']))),
);

export function connive(conniver: Ref): Action {
  const player = controllerOf(conniver);
  return sequence(
    act('draw', 1, player),
    discard(chosen(handOf(player)), player),
    provided(DISCARDED_NONLAND, put(1, GROWTH, conniver)),
  );
}

export function endure(n: Amount, what: Ref): Action {
  return { kind: 'either', of: [put(n, GROWTH, what), create(1, creatureToken([n, n], ['white'], ['Spirit']))] };
}

export function earthbend(n: Amount, land: Ref): Action {
  const returns = when(
    on('leave', { subject: land }, { from: 'battlefield', to: 'graveyard' }),
    move(land, 'battlefield', { tapped: true }),
  );
  const orExiled = on('leave', { subject: land }, { from: 'battlefield', to: 'exile' });
  return sequence(
    apply(land, FOREVER, addTypes({ types: ['Creature'] }), setSize(0, 0), grant(keyword('haste'))),
    put(n, GROWTH, land),
    { kind: 'lasting', ability: { ...returns, on: [...returns.on, orExiled] }, duration: FOREVER, uses: 1 },
  );
}

const NEXT_TURN = { kind: 'yourNextTurn' } as const;

export function detain(what: Ref): Action {
  return sequence(
    ...[on('attack', { agent: what }), on('block', { agent: what }), on('activate', { subject: what })].map((pattern) =>
      lasting(cant(pattern), NEXT_TURN),
    ),
  );
}

export const POPULATE: Action = create(1, copyOf(chosen(creatures(TOKEN, YOURS))));
/** It is the untap step of whoever exerted it that it misses, and not a later controller's (701.43a). */
export const exert = (what: Ref): Action =>
  lasting(cant(on('untap', { subject: what }, { how: 'turn', while: YOUR_TURN })), { kind: 'endOfYourNextTurn' });

/** 701.40. */
export const manifest = (what: Ref, who: Ref = YOU): Action =>
  sequence(move(what, 'battlefield', { faceDown: true }, who), { kind: 'designate', what: DONE, mark: 'manifested' });
