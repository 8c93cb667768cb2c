import { SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, phrase, series } from '../../core/reader/phrases';
import { all, count, each, statOf, tally, YOURS } from '../language/builders';
import type { Amount, Filter, Ref } from '../language/dialect';
import { partsOf } from '../language/inspection';
import type { Stat } from '../language/phrases';
import { isOnlyRunes } from './inspection';
import { nominal, placed } from './nouns';
import { battlefieldNoun } from './places';
import { IT, mention, pronoun } from './pronouns';
import { group } from './things';
import { fromScoring, knownTag, resource } from './words';

export const possessor: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    lexicon({ my: SELF, its: IT }),
    phrase`${mention} 's`.as((ref) => (ref === IT ? undefined : ref)),
  ),
);

const stat = lexicon<Stat>({
  Might: 'might',
  'Energy cost': 'energy',
  'Power cost': 'power',
  Assault: 'Assault',
  Shield: 'Shield',
});

export const followingTags: Phrase<true> = lexicon({ 'of (the following|these) tags': true });
export const tagList: Phrase<string[]> = series(knownTag, 'and');
export const tagsAmong = (filter: Filter, tags: readonly string[]): Amount => ({
  kind: 'tagsAmong',
  tags,
  of: each(filter),
});

/** What follows "for each". */
const multiplier: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    nominal.map(({ filter, plural }) => (plural || isOnlyRunes(filter) ? undefined : counting(filter))),
    phrase`of your ${nominal}`.as(({ filter }) => counting(all(YOURS, filter))),
    battlefieldNoun.map((filter) => count(filter)),
    phrase`${followingTags} among ${group} — ${tagList}`.as((_, filter, tags) => tagsAmong(filter, tags)),
    phrase`${resource} ${mention} costs`.as(statOf),
    phrase`point you scored ${fromScoring} this turn`.as((how) => ({
      kind: 'totalThisTurn',
      pattern: { what: { kind: 'gainPoint', how }, subject: YOU },
    })),
    lexicon({
      'rune you control': tally('runes'),
      "card you've played this turn": {
        kind: 'timesThisTurn',
        pattern: { what: { kind: 'finalize' }, subject: each({ kind: 'not', filter: { kind: 'token' } }), player: YOU },
      },
      "time I'm Empowered": statOf('empowered', SELF),
      '(killed this way|buff you spend|buff spent)': { kind: 'count', of: pronoun('given up') },
    }),
  ),
);

/** Unnamed cards in a hand are only counted, so a whole hand is a tally. */
export function counting(filter: Filter): Amount {
  const parts = partsOf(filter);
  const [first, second] = parts;
  const isHand = parts.length === 2 && first?.kind === 'zone' && first.zone === 'hand' && second?.kind === 'ownedBy';
  return isHand ? tally('hand', second.players) : count(placed(filter));
}

/** An amount that is worked out from the game. */
export const amount: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    phrase`${possessor} ${stat}`.as((of, which) => statOf(which, of)),
    phrase`the ${stat} of ${mention}`.as(statOf),
    phrase`the ${stat} of the unit you choose`.as((which) => statOf(which, pronoun('that Unit'))),
    phrase`the ${stat} of the (unit|gear) you (returned|killed)`.as((which) => statOf(which, pronoun('given up'))),
    phrase`the total Might of ${group}`.as((filter) => statOf('might', each(filter))),
    phrase`the highest ${stat} among ${group}`.as((which, filter) => ({
      kind: 'greatest',
      stat: which,
      of: each(filter),
    })),
    phrase`the damage marked on ${mention}`.as((of) => statOf('damage', of)),
    phrase`the number of ${group}`.as(counting),
    lexicon({ 'your (points|score)': tally('points'), 'your XP': tally('xp') }),
  ),
);

/** "for each …", or 1. */
export const perEach: Phrase<Amount> = partOfSpeech(() => phrase`for each ${multiplier}`.as((factor) => factor).or(1));

/** A number that may be followed by "for each". */
export function scaled(base: number, factor: Amount): Amount {
  return factor === 1 || base === 0 ? base : base === 1 ? factor : { kind: 'product', of: [base, factor] };
}
