import { ACTOR, OPPONENTS, PLAYERS, SUBJECT, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import type { Qualifiers } from '../../language/patterns';
import { each, fitting, ownedBy, type Zone } from '../../language/phrases';
import { saying } from '../mentions';
import { plurals } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { counters } from '../words';

export interface Happening {
  readonly patterns: readonly Pattern[];
  /** Narrows the subject: "under your control". */
  readonly also?: Filter;
  /** "One or more". */
  readonly batched?: boolean;
  /** For looking back: how many times it must have happened. */
  readonly least?: number;
}

export const just = (...patterns: readonly Pattern[]): Happening => ({ patterns });

export const BE: Phrase<true> = lexicon({ '(is|are|be|was|were|has been|have been)': true });

export const damageSort: Phrase<Qualifiers> = lexicon<Qualifiers>({
  damage: {},
  'combat damage': { how: 'combat' },
  'noncombat damage': { notHow: 'combat' },
});

const whose = (from: Zone, owner: Ref): Qualifiers => ({ from, while: fitting(SUBJECT, ownedBy(owner)) });

const fromZone: Phrase<Qualifiers> = lexicon<Qualifiers>({
  'from (a)? (graveyard|graveyards)': { from: 'graveyard' },
  'from your graveyard': whose('graveyard', YOU),
  'from their graveyard': whose('graveyard', ACTOR),
  "from an opponent's graveyard": whose('graveyard', OPPONENTS),
  'from (your|their) hand': { from: 'hand' },
  'from exile': { from: 'exile' },
  'from (a)? (library|libraries)': { from: 'library' },
  'from your library': whose('library', YOU),
});

const ELSEWHERE = (['graveyard', 'exile', 'library', 'command', 'outside'] as const).map((from) => ({ from }));

/** Where a card comes from: each of these, or anywhere. */
export const origins: Phrase<readonly Qualifiers[]> = oneOf<readonly Qualifiers[]>(
  oneOrMore(fromZone, 'or'),
  lexicon<Qualifiers[]>({ 'from graveyards or exile': [{ from: 'graveyard' }, { from: 'exile' }] }),
  lexicon({ 'from anywhere other than (your hand|their hand|their hands)': ELSEWHERE }),
).or([{}]);

export const several: Phrase<{ ref: Ref; batched: boolean; least?: number }> = partOfSpeech(() =>
  oneOf<{ ref: Ref; batched: boolean; least?: number }>(
    anyOf.map((ref) => ({ ref, batched: false })),
    phrase`one or more ${lexicon({ players: PLAYERS, '(of your)? opponents': OPPONENTS })}`.as((ref) => ({
      ref: saying(ref, { plural: true }),
      batched: true,
    })),
    phrase`one or more ${plurals}`.as(({ filter }) => ({ ref: saying(each(filter), { plural: true }), batched: true })),
    phrase`${number} or more ${plurals}`.as((least, { filter }) =>
      least > 1 ? { ref: saying(each(filter), { plural: true }), batched: true, least } : undefined,
    ),
  ),
);

/** "A +1/+1 counter", or "one or more counters". */
export const oneOrMany: Phrase<Qualifiers> = partOfSpeech(() =>
  phrase`${lexicon<Qualifiers>({ '(a|an)': { oneByOne: true }, 'one or more': {} })} ${oneOf<Qualifiers>(
    counters.map((counter) => ({ counter })),
    lexicon({ '(counter|counters)': {} }),
  )}`.as((many, kind) => ({ ...many, ...kind })),
);
