import { FOREVER, X } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { CANCEL, replace } from '../../language/abilities';
import type { Mana } from '../../language/actions';
import type { Action, Amount, Pattern } from '../../language/dialect';
import { act, addMana, deal, pay, put, remove, repeatedly } from '../../language/instructions';
import { beginning, on } from '../../language/patterns';
import { AMOUNT_DONE, countersOn, each, librarySize, lifeOf, sequence, times } from '../../language/phrases';
import { COLOR_SYMBOLS, generic } from '../../mana';
import { COLORS } from '../../printed';
import { abilities } from '../keywords';
import { placed, WHO } from '../mentions';
import { amount, howMuch, measured, rounding } from '../nouns/amounts';
import { forEach } from '../nouns/counts';
import { plurals } from '../nouns/nouns';
import { definite, objectsOwn } from '../nouns/pronouns';
import { creation } from '../nouns/tokens';
import { anyOf } from '../recursion';
import { counters, energy, mana, manaTypes, numeral } from '../words';

/** What a player draws, gains, pays, adds or creates. `WHO` stands for that player. */

const SKIPPED = lexicon<Pattern>({
  'draw step': beginning('draw', WHO),
  'upkeep step': beginning('upkeep', WHO),
  'untap step': beginning('untap', WHO),
  'combat phase': beginning('beginning of combat', WHO),
  turn: on('turn', { subject: WHO }),
});

const MOST_PAYMENTS = 30;

const CARDS = phrase`(additional)? (card|cards)`;

const life: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    measured(phrase`life`).map(([count]) => count),
    phrase`half (your|their) life ${rounding}`.as((round) => ({ kind: 'half', of: lifeOf(WHO), round })),
  ),
);

const ENERGY: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    energy,
    phrase`${howMuch} {e}`.as((count) => count),
    phrase`an amount of {e} equal to ${amount}`.as((count) => count),
  ),
);

const MANA = lexicon<Mana>({
  'of any (one)? color': 'any color',
  'in any combination of colors': 'any colors',
  'of (the chosen|that) color': 'the chosen color',
  "of any color in your commander's color identity": 'color identity',
  'of any type that (land|permanent) produced': 'the type produced',
});

const manaAdded: Phrase<readonly [Mana, Amount]> = partOfSpeech(() =>
  oneOf<readonly [Mana, Amount]>(
    phrase`(an additional)? ${oneOrMore(manaTypes, 'or')} ${forEach.or(1)}`,
    phrase`an amount of ${manaTypes} equal to ${amount}`.as((symbols, count) => [[symbols], count]),
    phrase`${howMuch} ${manaTypes}`.as((count, symbols) => [[symbols], count]),
    phrase`x ${manaTypes} or x ${manaTypes}`.as((...options) => [options, X]),
    phrase`one mana of any of ${objectsOwn} colors`.as((colorsOf) => [{ colorsOf }, 1]),
    phrase`one mana of any color among ${plurals}`.as(({ filter, located }) =>
      located ? [{ colorsOf: each(filter) }, 1] : undefined,
    ),
    phrase`(an additional)? ${howMuch} mana ${MANA}`.as((count, kind) => [kind, count]),
    phrase`one mana of any ${lexicon({ color: true, type: false })} that ${anyOf} could produce`.as(
      (onlyColors, producedBy) => [{ producedBy, onlyColors }, 1],
    ),
    phrase`${howMuch} mana in any combination of ${series(manaTypes, 'and/or')}`.as((count, types) => [
      { combining: types.flat() },
      count,
    ]),
    phrase`an amount of mana ${MANA} equal to ${amount}`,
    phrase`one mana ${MANA} ${forEach}`.as((kind, count) => (kind === 'any color' ? undefined : [kind, count])),
    lexicon<[Mana, Amount]>({
      'two mana of different colors': [
        COLORS.flatMap((first, place) =>
          COLORS.slice(place + 1).map((second) => [COLOR_SYMBOLS[first], COLOR_SYMBOLS[second]]),
        ),
        1,
      ],
    }),
  ),
);

export const resources: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    placed(
      phrase`${lexicon({ '(draw|draws)': 'draw', '(mill|mills)': 'mill' } as const)} ${measured(CARDS)}`.as(
        (kind, [count]) => act(kind, count, WHO),
      ),
    ),
    phrase`${lexicon({ '(scry|scries)': 'scry', '(surveil|surveils)': 'surveil' } as const)} ${numeral}`.as(
      (kind, count) => act(kind, count, WHO),
    ),
    phrase`${lexicon({ '(gain|gains)': 'gainLife', '(lose|loses)': 'loseLife', '(pay|pays|paying)': 'payLife' } as const)} ${life}`.as(
      (kind, count) => act(kind, count, WHO),
    ),
    phrase`(pay|pays|paying) ${mana} ${forEach.or(null)}`.as((symbols, count) => ({
      kind: 'pay',
      who: WHO,
      mana: symbols,
      ...(count && { amount: count }),
    })),
    phrase`(pay|pays) ${objectsOwn} mana cost ${phrase`reduced by ${mana}`.as((less) => ({ less })).or({})}`.as(
      (costOf, less) => ({ kind: 'pay', who: WHO, mana: [], costOf, ...less }),
    ),
    phrase`pay ${mana} ${oneOf(
      phrase`up to ${number} times`.as((most) => most),
      lexicon({ 'any number of times': MOST_PAYMENTS }),
    )}`.as((symbols, max) =>
      sequence(
        { kind: 'chooseAmount', who: WHO, min: 1, max },
        { kind: 'pay', who: WHO, mana: symbols, amount: AMOUNT_DONE },
      ),
    ),
    phrase`(pay|pays) mana equal to ${amount}`.as((count) => ({
      kind: 'pay',
      who: WHO,
      mana: [generic(1)],
      amount: count,
    })),
    phrase`has ${definite} deal ${howMuch} damage to them`.as((source, count) => deal(source, count, WHO)),
    phrase`(lose|loses) all ${counters}`.as((counter) => ({ kind: 'removeCounters', counter, from: WHO })),
    phrase`(pay|pays) ${mana} ${lexicon({ and: 'sequence', or: 'either' } as const)} ${number} life`.as(
      (symbols, kind, count) => ({
        kind,
        ...(kind === 'either' && { by: WHO }),
        of: [pay(symbols, WHO), act('payLife', count, WHO)],
      }),
    ),
    phrase`(pay|pays) any amount of life`.as(() =>
      sequence({ kind: 'chooseAmount', who: WHO, min: 0, max: lifeOf(WHO) }, act('payLife', AMOUNT_DONE, WHO)),
    ),
    phrase`(pay|pays) one or more {e}`.as(() =>
      sequence(
        { kind: 'chooseAmount', who: WHO, min: 1, max: countersOn(WHO, 'energy') },
        remove(AMOUNT_DONE, 'energy', WHO),
      ),
    ),
    phrase`(draw|draws) up to ${numeral} cards`.as((max) =>
      sequence({ kind: 'chooseAmount', who: WHO, min: 0, max }, act('draw', AMOUNT_DONE, WHO)),
    ),
    placed(
      phrase`(mill|mills) half (your|their) library ${rounding}`.as((round) =>
        act('mill', { kind: 'half', of: librarySize(WHO), round }, WHO),
      ),
    ),
    phrase`(take|takes) ${number} extra turns after this one`.as((count) =>
      repeatedly({ kind: 'extraTurn', who: WHO }, count),
    ),
    phrase`(skip|skips) (your|their) next ${number} turns`.as((uses) => ({
      kind: 'lasting',
      ability: replace(on('turn', { subject: WHO }), CANCEL),
      duration: FOREVER,
      uses,
    })),
    phrase`(create|creates) ${series(creation, 'or')}`.as((of) => ({ kind: 'either', by: WHO, of })),
    phrase`roll a d ${number}`.as((sides) => ({ kind: 'roll', sides })),
    phrase`roll a ${number} - sided die`.as((sides) => ({ kind: 'roll', sides })),
    phrase`(pay|pays|paying) ${ENERGY}`.as((count) => ({
      kind: 'removeCounters',
      counter: 'energy',
      amount: count,
      from: WHO,
    })),
    phrase`(pay|pays|paying) any amount of {e}`.as(() => ({
      kind: 'removeCounters',
      counter: 'energy',
      from: WHO,
      anyNumber: true,
    })),
    phrase`(get|gets) ${ENERGY} ${forEach.or(1)}`.as((count, each) =>
      put(each === 1 ? count : times(count, each), 'energy', WHO),
    ),
    phrase`(get|gets) ${measured(phrase`(additional)? ${counters}`.as((kind) => kind))}`.as(([count, kind]) =>
      put(count, kind, WHO),
    ),
    phrase`(get|gets) {tk} ${phrase`{tk}`.many()}`.as((more) => put(1 + more.length, 'ticket', WHO)),
    phrase`(get|gets) an emblem with ${abilities}`.as((list) => ({ kind: 'emblem', who: WHO, abilities: list })),
    phrase`add ${manaTypes} or one mana of the chosen color`.as((types) => ({
      kind: 'either',
      by: WHO,
      of: [addMana([types]), addMana('the chosen color')],
    })),
    phrase`(add|adds) ${manaAdded}`.as(([kind, count]) => ({ kind: 'addMana', who: WHO, mana: kind, amount: count })),
    phrase`(create|creates) ${oneOrMore(creation, 'and')}`.as((of) =>
      of.length > 1 ? { kind: 'together', of } : sequence(...of),
    ),
    phrase`(skip|skips) (your|their) next ${SKIPPED}`.as((pattern) => ({
      kind: 'lasting',
      ability: replace(pattern, CANCEL),
      duration: FOREVER,
      uses: 1,
    })),
    lexicon<Action>({
      '(shuffle|shuffles) (your library|their library)?': { kind: 'shuffle', who: WHO },
      '(win|wins) the game': { kind: 'win', who: WHO },
      '(lose|loses) the game': { kind: 'loseGame', who: WHO },
      '(take|takes) an extra turn after this one': { kind: 'extraTurn', who: WHO },
      '(become|becomes) the monarch': { kind: 'becomeMonarch', who: WHO },
      '(take|takes) the initiative': { kind: 'takeInitiative', who: WHO },

      'flip a coin': { kind: 'flip' },
      '(lose|loses) all counters': { kind: 'removeCounters', from: WHO },
      '(draw|draws) another card': act('draw', 1, WHO),
    }),
  ),
);
