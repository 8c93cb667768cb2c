import { SELF, SUBJECT, X, YOU } from '../../../core/language/builders';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase, series } from '../../../core/reader/phrases';
import { asLongAs, ruleEffect } from '../../language/abilities';
import type { Ability, Amount, Filter, Pattern, Ref } from '../../language/dialect';
import { act } from '../../language/instructions';
import { casts, on, qualified } from '../../language/patterns';
import { castPaying, each, inZone, not, numberOf, ownedBy, plus, related, spells } from '../../language/phrases';
import { generic, type ManaCost, makeMana } from '../../mana';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { origins } from '../events/parts';
import { abilityKind } from '../events/players';
import { isPronoun, speaksOf } from '../mentions';
import { forEach } from '../nouns/counts';
import { nounAfterEach, plurals } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { anyPlayer, player } from '../nouns/players';
import { qualifiers } from '../nouns/qualifiers';
import { mana } from '../words';

/** What spells and abilities cost. */

export const spellsOf = (ref: Ref): Ref | undefined =>
  ref.kind === 'self' || speaksOf(ref, 'stack') ? ref : undefined;
const DIRECTION: Phrase<boolean> = lexicon({ less: true, more: false });

/** "Creature spells", "each instant spell". */
export const spellKind: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    plurals.map(({ filter }) => filter),
    phrase`each ${nounAfterEach}`.as((filter) => filter),
  ).map((filter) => (speaksOf(filter, 'stack') ? filter : undefined)),
);

const priced: Phrase<Pattern[]> = partOfSpeech(() =>
  oneOf<Pattern[]>(
    anyOf.map((ref) => spellsOf(ref) && [on('cast', { subject: ref })]),
    phrase`${spellKind} ${anyPlayer} (cast|casts) ${oneOf<readonly Filter[]>(qualifiers, lexicon({ "but don't own": [not(ownedBy(YOU))] }))} ${origins} ${period.or(null)}`.as(
      (filter, player, rest, zones, test) =>
        rest.some(namesZone)
          ? undefined
          : zones.map((from) =>
              qualified(on('cast', { subject: each(filter, ...rest), player }, from), test ? { while: test } : {}),
            ),
    ),
  ),
);

const activation: Phrase<Pattern> = partOfSpeech(() =>
  oneOf(
    phrase`${lexicon({ equip: 'equip', cycling: 'cycling' } as const)} costs you pay`.as((how) =>
      on('activate', { player: YOU }, { how }),
    ),
    phrase`${oneOf(lexicon({ activated: {} }), abilityKind)} abilities of ${anyOf}`.as((how, subject) =>
      on('activate', { subject }, how),
    ),
    phrase`${abilityKind.or({})} abilities ${anyPlayer} activate ${phrase`that target ${anyOf}`.as((ref) => ({ agent: each(inZone('stack'), related('targeting', ref)) })).or({})}`.as(
      (how, player, roles) => on('activate', { player, ...roles }, how),
    ),
    lexicon({ 'activated abilities': on('activate') }),
  ),
);

export const reductionFloor: Phrase<number> =
  phrase`this effect can't reduce the mana in that cost to less than ${number} mana (.)?`.as((least) => least);

export const costing = (pattern: Pattern, symbols: ManaCost, less: boolean, count: Amount): Ability =>
  ruleEffect({
    kind: 'costs',
    pattern,
    less,
    ...(makeMana(symbols) === '{X}' ? { mana: [generic(1)], amount: X } : { mana: symbols, amount: count }),
  });

/** In "for each of the chosen colors it is", "it" is whichever spell is being cast. */
const ofThatSpell = (count: Amount): Amount =>
  typeof count === 'object' && count.kind === 'chosenColors' && isPronoun(count.of) ? { ...count, of: SUBJECT } : count;

export const priceRule: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf(
    phrase`${priced} (cost|costs) ${mana} ${DIRECTION} to cast ${forEach.or(1)}`.as((patterns, symbols, less, count) =>
      patterns.map((pattern) => costing(pattern, symbols, less, ofThatSpell(count))),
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
    phrase`${activation} cost ${mana} ${DIRECTION} (to activate)? ${lexicon({ "unless they're mana abilities": { notHow: 'mana' } } as const).or({})} ${forEach.or(1)}`.as(
      (pattern, symbols, less, except, count) => [costing(qualified(pattern, except), symbols, less, count)],
    ),
    phrase`${priced} (cost|costs) an additional ${number} life to cast`.as((patterns, life) =>
      patterns.map((pattern) => ruleEffect({ kind: 'extraCost', pattern, costs: [act('payLife', life)] })),
    ),
    // These are alternative costs, so the change is to the total cost of a spell that is cast for one (601.2f).
    phrase`${lexicon({ dash: 'dash', flashback: 'flashback', blitz: 'blitz' })} costs ${player} pay cost ${mana} ${DIRECTION} ${forEach.or(1)}`.as(
      (cost, player, symbols, less, count) => [costing(casts(player, spells(castPaying(cost))), symbols, less, count)],
    ),
    phrase`~ costs ${series(phrase`${mana} ${DIRECTION} to cast if ${condition}`, 'and')}`.as((list) =>
      list.map(([symbols, less, test]) => asLongAs(test, costing(on('cast', { subject: SELF }), symbols, less, 1))),
    ),
  ),
);
