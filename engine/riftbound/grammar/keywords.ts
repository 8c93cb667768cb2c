import { AFFECTED } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, phrase } from '../../core/reader/phrases';
import { PLAIN_KEYWORDS, SUMMED_KEYWORDS } from '../language/abilities';
import {
  all,
  any,
  CARD,
  empower,
  equip,
  GEAR,
  keywordAbility,
  pay,
  plain,
  SPELL,
  statOf,
  summed,
  UNIT,
  YOURS,
  zone,
} from '../language/builders';
import type { Ability } from '../language/dialect';
import { partsOf } from '../language/inspection';
import { amount } from './amounts';
import { costList } from './recursion';
import { selection, untargeted } from './things';
import { named, resources } from './words';

const ITS_COST = pay(statOf('energy', AFFECTED), statOf('power', AFFECTED));
const costed = named(['Repeat', 'Flow']);

/** A keyword that can be printed or given. */
export const keyword: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    named(PLAIN_KEYWORDS).map(plain),
    phrase`${named(SUMMED_KEYWORDS)} ${digits.or(1)}`.as(summed),
    phrase`${named(SUMMED_KEYWORDS)} equal to ${amount}`.as(summed),
    phrase`${costed} ${resources}`.as((kind, { energy, power, domains }) =>
      keywordAbility({ kind, costs: [pay(energy, power, domains)] }),
    ),
    phrase`${costed} equal to its (base)? cost`.as((kind) => keywordAbility({ kind, costs: [ITS_COST] })),
  ),
);

/** A line of printed keywords. */
export const keywordLine: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`${keyword} ${phrase`(,)? ${keyword}`.as((one) => one).many()}`.as((first, rest) => {
      const all = [first, ...rest];
      return all.some(
        (one) => one.kind === 'keyword' && 'value' in one.keyword && typeof one.keyword.value !== 'number',
      )
        ? undefined
        : all;
    }),
    phrase`${costed} — ${costList} ${phrase`/ ${costList}`.as((costs) => costs).many()}`.as((kind, first, rest) =>
      [first, ...rest].map((costs) => keywordAbility({ kind, costs })),
    ),
    phrase`${lexicon({ Equip: equip, Empower: empower })} (—)? ${costList}`.as((make, costs) => [make(...costs)]),
    phrase`Show Off ${selection}`.as((chosen) => {
      if (chosen.kind !== 'target' || chosen.among.kind !== 'each') return undefined;
      const parts = partsOf(chosen.among.filter);
      // Battlefields and runes are on the board too, and are no cards (052).
      const onlyCards = parts.includes(CARD) ? [any(UNIT, GEAR, SPELL)] : [];
      const filter = all(
        ...parts.filter(({ kind }) => kind !== 'zone'),
        ...onlyCards,
        YOURS,
        any(zone('hand'), zone('board')),
      );
      return [keywordAbility({ kind: 'Show Off', shown: untargeted({ ...chosen, among: { kind: 'each', filter } }) })];
    }),
  ),
);
