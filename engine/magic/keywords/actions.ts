import { FOREVER, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import { cant, when } from '../language/abilities';
import { addTypes, copyOf, grant, setSize } from '../language/changes';
import type { Action, Amount, Filter, Ref } from '../language/dialect';
import {
  act,
  apply,
  create,
  creatureToken,
  discard,
  FOR_FREE,
  lasting,
  may,
  move,
  performing,
  provided,
  put,
  remove,
  sacrifice,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import { on } from '../language/patterns';
import {
  all,
  any,
  atLeast,
  bound,
  cardsIn,
  chosen,
  compare,
  controllerOf,
  creatures,
  type Designation,
  DID,
  DONE,
  each,
  FOUND,
  fitting,
  handOf,
  having,
  IN_PLAY,
  inZone,
  is,
  jointly,
  marked,
  not,
  numberOf,
  ofSubtype,
  ofType,
  ownedBy,
  permanents,
  SELECTED,
  sequence,
  statOf,
  TOKEN,
  those,
  topOfLibrary,
  topUntil,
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

/** 701.50. */
export function connive(conniver: Ref, n: Amount = 1): Action {
  const player = controllerOf(conniver);
  const action = performing(
    'connive',
    conniver,
    act('draw', n, player),
    discard(chosen(handOf(player), n), player),
    put(numberOf(those(DONE, not(ofType('Land')))), GROWTH, conniver),
  );
  return typeof n === 'number' ? action : provided(compare(n, '>', 0), action);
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
  return performing(
    'earthbend',
    YOU,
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
  performing(
    'exert',
    what,
    lasting(cant(on('untap', { subject: what }, { how: 'turn', while: YOUR_TURN })), { kind: 'endOfYourNextTurn' }),
  );

/** 701.40, 701.58. */
export const manifest = (what: Ref, who: Ref = YOU, mark: Designation = 'manifested'): Action =>
  sequence(move(what, 'battlefield', { faceDown: true }, who), { kind: 'designate', what: DONE, mark });

const SEEN = bound('seen');
const seen = (ref: Ref): Ref => Object.assign({}, ref, { as: 'seen' });

/** 701.62a. */
export const manifestDread = (who: Ref, picked: Ref): Action =>
  performing(
    'manifest dread',
    who,
    { kind: 'look', who, what: seen(topOfLibrary(2, who)) },
    manifest(picked, who),
    move(those(SEEN, inZone('library')), 'graveyard', {}, who),
  );
export const ONE_SEEN: Ref = chosen(those(SEEN));

/** 701.48a. */
export const LEARN: Action = sequence(may(discard(chosen(handOf(YOU)))), {
  kind: 'if',
  condition: DID,
  so: act('draw', 1),
  otherwise: may({ kind: 'fromOutside', who: YOU, sort: ofSubtype('Lesson') }),
});

/** Exiles down to a nonland card that fits, which may be cast. The others go to the bottom. */
const digAndCast = (limit: Filter, ...ifNotCast: Action[]): Action =>
  sequence(
    move(seen(topUntil(all(not(ofType('Land')), limit))), 'exile'),
    may({ kind: 'castNow', what: FOUND, terms: FOR_FREE, only: limit }),
    ...ifNotCast,
    move(those(SEEN, inZone('exile')), 'library', { position: 'bottom', randomOrder: true }),
  );

/** 702.85a. */
export const CASCADE: Action = digAndCast(withStat('mana value', '<', statOf('mana value', SELF)));

/** 701.57a. */
export const discover = (n: Amount): Action =>
  performing('discover', YOU, digAndCast(withStat('mana value', '<=', n), move(those(FOUND, inZone('exile')), 'hand')));

/** 701.59a. */
export const collectEvidence = (n: Amount): Action =>
  performing(
    'collect evidence',
    YOU,
    move(
      chosen(cardsIn('graveyard', ownedBy(YOU), jointly(compare(statOf('mana value', SELECTED), '>=', n))), 0, null),
      'exile',
    ),
  );

/** 701.65a. */
export const airbend = (what: Ref): Action =>
  performing('airbend', YOU, move(what, 'exile'), {
    kind: 'designate',
    what: those(DONE, not(TOKEN)),
    mark: 'airbent',
  });

/** 701.60c. */
export const suspect = (what: Ref): Action =>
  sequence(
    { kind: 'designate', what, mark: 'suspected' },
    apply(DONE, FOREVER, grant(keyword('menace'), cant(on('block', { agent: SELF })))),
  );

const restToBottom = (randomOrder: boolean): Action =>
  move(those(SEEN, inZone('library')), 'library', { position: 'bottom', randomOrder });

/** 702.75a. */
export const hideaway = (n: Amount): Action =>
  sequence(
    { kind: 'look', who: YOU, what: seen(topOfLibrary(n)) },
    move(ONE_SEEN, 'exile', { faceDown: true }),
    restToBottom(true),
  );

/** 702.60a. */
export const ripple = (n: Amount): Action =>
  may(
    { kind: 'reveal', who: YOU, what: seen(topOfLibrary(n)) },
    {
      kind: 'castNow',
      what: chosen(those(SEEN, { kind: 'shares', quality: 'name', with: SELF }), 0, null),
      terms: FOR_FREE,
    },
    restToBottom(false),
  );

/** 701.29a. */
export const fateseal = (n: Amount): Action =>
  sequence(
    { kind: 'look', who: YOU, what: seen(topOfLibrary(n, { ...chosen(OPPONENTS), as: 'opponent' })) },
    move(chosen(those(SEEN), 0, null), 'library', { position: 'bottom' }),
    move(those(SEEN, not(is(bound('choice')))), 'library', { position: 'top' }),
  );

/** 701.4a. A permanent that is beheld is pointed out, as a card is. */
export const beheld = (sort: Filter, count: Amount): Ref =>
  chosen(each(any(all(inZone('hand'), ownedBy(YOU)), all(IN_PLAY, YOURS)), sort), count);
export const behold = (what: Ref): Action => performing('behold', YOU, { kind: 'reveal', who: YOU, what });

/** 701.61a. */
export const FORAGE: Action = performing('forage', YOU, {
  kind: 'either',
  of: [move(chosen(cardsIn('graveyard', ownedBy(YOU)), 3), 'exile'), sacrifice(chosen(permanents(ofSubtype('Food'))))],
});

const TRAVELLER = bound('each object');

/** 701.56a. */
export const TIME_TRAVEL: Action = {
  kind: 'forEach',
  of: chosen(
    each(any(all(IN_PLAY, YOURS), all(inZone('exile'), ownedBy(YOU), having('suspend'))), withCounter('time')),
    0,
    null,
  ),
  as: 'each object',
  action: { kind: 'either', of: [put(1, 'time', TRAVELLER), remove(1, 'time', TRAVELLER)] },
};
