import { ACTOR, SELF, X, YOU } from '../../../core/language/builders';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, ordinal, phrase } from '../../../core/reader/phrases';
import { ruleEffect } from '../../language/abilities';
import type { Ability, Filter, Pattern, Ref } from '../../language/dialect';
import { on, qualified } from '../../language/patterns';
import { compare, each, numberOf, plus, timesThisTurn } from '../../language/phrases';
import { generic, hasX, makeMana } from '../../mana';
import { period } from '../conditions/periods';
import { origins } from '../events/parts';
import { speaksOf } from '../mentions';
import { forEach } from '../nouns/amounts';
import { plurals, singular } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { qualifiers } from '../nouns/qualifiers';
import { mana } from '../words';

/** What spells and abilities cost. */

export const spellsOf = (ref: Ref): Ref | undefined =>
  ref.kind === 'self' || speaksOf(ref, 'stack') ? ref : undefined;
const DIRECTION: Phrase<boolean> = lexicon({ less: true, more: false });

/** "Creature spells", "each instant spell". */
export const spellKind: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    plurals,
    phrase`each ${singular}`.as((one) => one),
  ).map(({ filter }) => (speaksOf(filter, 'stack') ? filter : undefined)),
);

const priced: Phrase<Pattern[]> = partOfSpeech(() =>
  oneOf<Pattern[]>(
    anyOf.map((ref) => spellsOf(ref) && [on('cast', { subject: ref })]),
    phrase`${spellKind} ${anyPlayer} (cast|casts) ${qualifiers} ${origins} ${period.or(null)}`.as(
      (filter, player, rest, zones, test) =>
        rest.some(namesZone)
          ? undefined
          : zones.map((from) =>
              qualified(on('cast', { subject: each(filter, ...rest), player }, from), test ? { while: test } : {}),
            ),
    ),
    phrase`the ${ordinal} ${singular} you cast each turn`.as((n, { filter }) => {
      const pattern = on('cast', { subject: each(filter), player: YOU });
      return [qualified(pattern, { while: compare(timesThisTurn(pattern), '=', n - 1) })];
    }),
  ),
);

const activation: Phrase<Pattern> = partOfSpeech(() =>
  oneOf(
    phrase`${lexicon({ equip: 'equip', cycling: 'cycling' } as const)} (abilities you activate|costs you pay)`.as(
      (how) => on('activate', { player: YOU }, { how }),
    ),
    phrase`activated abilities of ${anyOf}`.as((subject) => on('activate', { subject })),
  ),
);

export const reductionFloor: Phrase<number> =
  phrase`this effect can't reduce the mana in that cost to less than ${number} mana (.)?`.as((least) => least);

export const priceRule: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf(
    phrase`each spell a player casts costs ${mana} more to cast for each other spell that player has cast this turn`.as(
      (symbols) => [
        ruleEffect({
          kind: 'costs',
          pattern: on('cast'),
          less: false,
          mana: symbols,
          amount: timesThisTurn(on('cast', { player: ACTOR })),
        }),
      ],
    ),
    phrase`${priced} (cost|costs) ${mana} ${DIRECTION} to cast ${forEach.or(1)}`.as((patterns, symbols, less, count) =>
      patterns.map((pattern) =>
        ruleEffect({
          kind: 'costs',
          pattern,
          less,
          ...(makeMana(symbols) === '{X}' ? { mana: [generic(1)], amount: X } : { mana: symbols, amount: count }),
        }),
      ),
    ),
    phrase`~ costs ${mana} more to cast for each target beyond the first`.as((symbols) => [
      ruleEffect({
        kind: 'costs',
        pattern: on('cast', { subject: SELF }),
        less: false,
        mana: symbols,
        amount: plus(numberOf({ kind: 'targets' }), -1),
      }),
    ]),
    phrase`each spell that would cost less than ${number} mana to cast costs ${number} mana to cast`.as(
      (below, amount) =>
        below === amount ? [ruleEffect({ kind: 'minimumCost', pattern: on('cast'), amount })] : undefined,
    ),
    phrase`${activation} cost ${mana} ${DIRECTION} (to activate)?`.as((pattern, symbols, less) =>
      hasX(symbols) ? undefined : [ruleEffect({ kind: 'costs', pattern, mana: symbols, amount: 1, less })],
    ),
  ),
);
