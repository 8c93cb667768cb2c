import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { manifest } from '../../keywords/actions';
import type { Arrival } from '../../language/actions';
import type { Action, Filter, Ref } from '../../language/dialect';
import { discard, move, sacrifice } from '../../language/instructions';
import {
  both,
  cardsIn,
  chosen,
  DONE,
  each,
  handOf,
  inZone,
  ownedBy,
  sequence,
  status,
  topOfLibrary,
} from '../../language/phrases';
import { placed, saying, speaksOf, WHO } from '../mentions';
import { howMuch } from '../nouns/amounts';
import { plurals, singular, sortOf } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { picking } from '../nouns/picks';
import { definite } from '../nouns/pronouns';
import { located, targets } from '../nouns/targets';
import { counters } from '../words';
import { destination, OWNERS } from './destinations';
import { digging, searching } from './library';
import { playingNow } from './playing';

/** How a player moves cards between zones, or looks at them. */

const fromHand: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    objects.map((ref) =>
      ref.kind === 'chosen' && ref.among.kind === 'each' && !speaksOf(ref, 'hand') ? undefined : ref,
    ),
    placed(
      oneOf<Ref>(
        picking((...filters) => each(inZone('hand'), ownedBy(WHO), ...filters), false),
        phrase`all ${plurals}`.as(({ filter, located }) =>
          located ? undefined : each(inZone('hand'), ownedBy(WHO), filter),
        ),
      ),
    ),
  ),
);

const sending: Phrase<Action> = partOfSpeech(() =>
  oneOf(
    phrase`${objects} ${destination}`.as((what, { to, ...arrival }) => move(what, to, arrival, WHO)),
    // To come onto the battlefield, the card itself must be in the graveyard too.
    phrase`~ and ${targets} ${destination}`.as((other, { to, ...arrival }) =>
      to === 'battlefield' && speaksOf(other, 'graveyard')
        ? move(both(saying(SELF, { zone: 'graveyard' }), other), to, arrival, WHO)
        : undefined,
    ),
    phrase`your commander ${destination} from the command zone`.as(({ to, ...arrival }) =>
      move(chosen(each(inZone('command'), status('commander'), ownedBy(YOU))), to, arrival, WHO),
    ),
  ),
);

const ENDS = lexicon<NonNullable<Arrival['position']>[]>({
  "on (their choice of|your choice of)? the top or bottom of (their|your|its owner's) library": ['top', 'bottom'],
  'into their library second from the top or on the bottom': [2, 'bottom'],
});

/** What is left once a player has chosen: "two creatures they control", "from among the lands they control a Plains and a Swamp". */
const keeping: Phrase<Ref> = partOfSpeech(() => {
  const sorts = series(phrase`(a|an) ${singular}`.as(sortOf), 'and');
  const pool = phrase`from among (the)? ${plurals}`.as(located);
  const oneEach = (of: Ref, list: readonly Filter[]): Ref | undefined =>
    of.kind === 'each'
      ? { kind: 'allBut', among: of, kept: list.map((sort) => chosen(each(of.filter, sort))) }
      : undefined;
  return oneOf<Ref>(
    picking(each, true).map((kept) =>
      kept.kind === 'chosen' ? { kind: 'allBut', among: kept.among, kept: [kept] } : undefined,
    ),
    phrase`${pool} ${sorts}`.as(oneEach),
    phrase`${sorts} ${pool}`.as((list, of) => oneEach(of, list)),
  );
});

export const movement: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`(put|puts|return|returns) ${oneOrMore(sending, 'and')}`.as((list) => sequence(...list)),
    phrase`(put|puts|return|returns) ${destination} ${objects}`.as(({ to, ...arrival }, what) =>
      move(what, to, arrival, WHO),
    ),
    phrase`(exile|exiles|exiling) ${objects} ${phrase`with ${howMuch} ${counters} on (it|them|each of them)`.as((count, counter) => ({ counters: { counter, amount: count } })).or({})}`.as(
      (what, marks) => move(what, 'exile', marks, WHO),
    ),
    phrase`exile ${objects} in a face - down pile , shuffle that pile , then ${lexicon({ manifest: 'manifested', cloak: 'cloaked' } as const)} (those cards|them)`.as(
      (what, mark) => sequence(move(what, 'exile', { faceDown: true }, WHO), manifest(DONE, WHO, mark)),
    ),
    phrase`(exile|exiles) ${objects} face down`.as((what) => move(what, 'exile', { faceDown: true }, WHO)),
    phrase`(exile|exiles) ${objects} until ${lexicon({ '~ leaves the battlefield': { untilSourceLeaves: true }, 'an opponent becomes the monarch': { untilDethroned: true } })}`.as(
      (what, until) => ({ kind: 'move', who: WHO, what, to: 'exile', ...until }),
    ),
    phrase`(shuffle|shuffles) ${objects} into ${OWNERS} (library|libraries)`.map(([what]) =>
      move(what, 'library', { position: 'shuffled' }, WHO),
    ),
    phrase`(shuffle|shuffles) (your|their) hand and graveyard into (your|their) library`.as(() =>
      move(
        { kind: 'both', of: [handOf(WHO), cardsIn('graveyard', ownedBy(WHO))] },
        'library',
        { position: 'shuffled' },
        WHO,
      ),
    ),
    phrase`(sacrifice|sacrifices|sacrificing) ${objects}`.as((what) => sacrifice(what, WHO)),
    phrase`(discard|discards|discarding) ${fromHand}`.as((what) => discard(what, WHO)),
    phrase`${lexicon({ '(reveal|reveals)': 'reveal', '(look|looks) at': 'look' } as const)} ${objects}`.as(
      (kind, what) => ({ kind, who: WHO, what }),
    ),
    searching,
    digging,
    phrase`(put|puts) ${objects} ${ENDS}`.as((what, positions) => ({
      kind: 'either',
      by: WHO,
      of: positions.map((position) => move(what, 'library', { position }, WHO)),
    })),
    phrase`${oneOf(
      phrase`reveal (a|an) ${singular} you own from outside the game and put it`,
      phrase`put (a|an) ${singular} you own from outside the game`,
    )} into your hand`.as(([one]) => (one.located ? undefined : { kind: 'fromOutside', who: WHO, sort: one.filter })),
    playingNow,
    phrase`(put|puts) ${objects} ${series(destination, 'or')}`.as((what, places) =>
      what.kind === 'chosen'
        ? undefined
        : { kind: 'either', by: WHO, of: places.map(({ to, ...arrival }) => move(what, to, arrival, WHO)) },
    ),
    phrase`put ${definite} into your hand or graveyard`.as((what) => ({
      kind: 'either',
      by: WHO,
      of: [move(what, 'hand', {}, WHO), move(what, 'graveyard', {}, WHO)],
    })),
    phrase`(put|puts) ${lexicon<{ by?: Ref }>({ 'one pile': { by: WHO }, '(that|the chosen) pile': {} })} ${destination} and the other (pile)? ${destination}`.as(
      (by, first, second) =>
        sequence(
          move({ kind: 'pile', is: 'chosen', ...by }, first.to, first, WHO),
          move({ kind: 'pile', is: 'other' }, second.to, second, WHO),
        ),
    ),
    phrase`(choose|chooses) ${keeping} (,)? (then|and) ${lexicon({ '(sacrifice|sacrifices)': 'sacrifice', '(discard|discards)': 'discard' } as const)} the rest`.as(
      (what, kind) => ({ kind, who: WHO, what }),
    ),
    phrase`(shuffle|shuffles) (your|their) library , then ${lexicon({ '(reveal|reveals)': 'reveal', '(exile|exiles)': 'exile' } as const)} ${placed(lexicon({ 'the top card': topOfLibrary(1, WHO) }))}`.as(
      (verb, what) =>
        sequence(
          { kind: 'shuffle', who: WHO },
          verb === 'exile' ? move(what, 'exile', {}, WHO) : { kind: 'reveal', who: WHO, what },
        ),
    ),
  ),
);
