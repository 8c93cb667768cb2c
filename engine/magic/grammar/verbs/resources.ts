import { FOREVER } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { CANCEL, replace } from '../../language/abilities';
import { act, type Mana, put } from '../../language/actions';
import type { Action, Amount, Pattern } from '../../language/dialect';
import { beginning, on } from '../../language/patterns';
import { each, lifeOf, sequence, times } from '../../language/phrases';
import { abilities } from '../keywords';
import { placed, WHO } from '../mentions';
import { amount, forEach, howMuch, measured, rounding } from '../nouns/amounts';
import { plurals } from '../nouns/nouns';
import { objectsOwn } from '../nouns/pronouns';
import { creation } from '../nouns/tokens';
import { counters, energy, mana, manaTypes, numeral } from '../words';

/** What a player draws, gains, pays, adds or creates. `WHO` stands for that player. */

const SKIPPED = lexicon<Pattern>({
  'draw step': beginning('draw', WHO),
  'untap step': beginning('untap', WHO),
  'combat phase': beginning('beginning of combat', WHO),
  turn: on('turn', { subject: WHO }),
});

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
    phrase`one mana of any of ${objectsOwn} colors`.as((colorsOf) => [{ colorsOf }, 1]),
    phrase`one mana of any color among ${plurals}`.as(({ filter, located }) =>
      located ? [{ colorsOf: each(filter) }, 1] : undefined,
    ),
    phrase`(an additional)? ${howMuch} mana ${MANA}`.as((count, kind) => [kind, count]),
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
    phrase`${lexicon({ '(gain|gains)': 'gainLife', '(lose|loses)': 'loseLife', '(pay|pays)': 'payLife' } as const)} ${life}`.as(
      (kind, count) => act(kind, count, WHO),
    ),
    phrase`(pay|pays) ${mana} ${forEach.or(null)}`.as((symbols, count) => ({
      kind: 'pay',
      who: WHO,
      mana: symbols,
      ...(count && { amount: count }),
    })),
    phrase`(pay|pays) ${ENERGY}`.as((count) => ({
      kind: 'removeCounters',
      counter: 'energy',
      amount: count,
      from: WHO,
    })),
    phrase`(pay|pays) any amount of {e}`.as(() => ({
      kind: 'removeCounters',
      counter: 'energy',
      from: WHO,
      anyNumber: true,
    })),
    phrase`(get|gets) ${ENERGY} ${forEach.or(1)}`.as((count, each) =>
      put(each === 1 ? count : times(count, each), 'energy', WHO),
    ),
    phrase`(get|gets) ${measured(counters)}`.as(([count, kind]) => put(count, kind, WHO)),
    phrase`(get|gets) an emblem with ${abilities}`.as((list) => ({ kind: 'emblem', who: WHO, abilities: list })),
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
      'roll a six - sided die': { kind: 'roll', sides: 6 },
      'roll a d 20': { kind: 'roll', sides: 20 },
    }),
  ),
);
