import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase, series } from '../../../core/reader/phrases';
import type { Filter } from '../../language/dialect';
import {
  all,
  any,
  castPaying,
  each,
  having,
  marked,
  not,
  ofColor,
  ofSubtype,
  ofSupertype,
  ofType,
  related,
  status,
  TOKEN,
  withStat,
  YOURS,
} from '../../language/phrases';
import { COLORS } from '../../printed';
import { CARD_TYPES, SUPERTYPES } from '../../types';
import { color, size, subtype, supertype } from '../words';

const wearing = (kind: string, ...more: readonly Filter[]): Filter =>
  related('bearing', each(ofSubtype(kind), ...more));

/** 700.12. */
export const OUTLAW: Filter = any(...['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'].map(ofSubtype));

const NEGATIONS: Readonly<Record<string, Filter>> = Object.fromEntries(
  [
    ...COLORS.map((word) => [word, ofColor(word)] as const),
    ...CARD_TYPES.map((word) => [word, ofType(word)] as const),
    ...SUPERTYPES.map((word) => [word, ofSupertype(word)] as const),
    ...(['attacking', 'blocking'] as const).map((word) => [word, status(word)] as const),
    ['token', TOKEN] as const,
  ].map(([word, filter]) => [`non${word}`, not(filter)]),
);

export const adjective: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    color.map(ofColor),
    supertype.map(ofSupertype),
    lexicon(NEGATIONS),
    phrase`non - ${subtype}`.as(({ word }) => not(ofSubtype(word))),
    size.map(([power, toughness]) => all(withStat('power', '=', power), withStat('toughness', '=', toughness))),
    lexicon<Filter>({
      colorless: withStat('number of colors', '=', 0),
      monocolored: withStat('number of colors', '=', 1),
      multicolored: withStat('number of colors', '>=', 2),
      tapped: status('tapped'),
      untapped: not(status('tapped')),
      attacking: status('attacking'),
      blocking: status('blocking'),
      blocked: status('blocked'),
      unblocked: all(status('attacking'), not(status('blocked')), {
        kind: 'involved',
        role: 'subject',
        pattern: { what: { kind: 'event', verb: 'unblocked' } },
      }),
      'face - down': status('face down'),
      'face down': status('face down'),
      'face - up': not(status('face down')),
      goaded: status('goaded'),
      paired: status('paired'),
      monstrous: marked('monstrous'),
      renowned: marked('renowned'),
      saddled: marked('saddled'),
      prepared: marked('prepared'),
      suspected: marked('suspected'),
      kicked: castPaying('kicker'),
      bargained: castPaying('bargain'),
      historic: any(ofType('Artifact'), ofSupertype('Legendary'), ofSubtype('Saga')),
      modified: any({ kind: 'counters' }, wearing('Equipment'), wearing('Aura', YOURS)),
      'non - outlaw': not(OUTLAW),
      foretold: any(castPaying('foretell'), all(marked('foretold'), having('foretell'))),
      transformed: status('transformed'),
      'double - faced': status('double-faced'),
      noncommander: not(status('commander')),
      nonhistoric: not(any(ofType('Artifact'), ofSupertype('Legendary'), ofSubtype('Saga'))),
    }),
  ),
);

/** Said of one object, "enchanted" and "equipped" are adjectives. Before a singular noun they mean the bearer. */
export const worn: Phrase<Filter> = lexicon({ enchanted: wearing('Aura'), equipped: wearing('Equipment') });

export const adjectiveChoice: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    adjective,
    series(adjective, '(or|and/or)').map((list) => any(...list)),
  ),
);

/** "Nonartifact, nonblack", "tapped red". */
export const adjectives: Phrase<Filter[]> = partOfSpeech(() =>
  phrase`${adjectiveChoice} ${phrase`(,)? ${adjectiveChoice}`.as((one) => one).many()}`.as((first, rest) =>
    // A comma before a choice belongs to the choice: "white, blue, or black".
    rest.some(({ kind }) => kind === 'any') && first.kind === 'color' ? undefined : [first, ...rest],
  ),
);
