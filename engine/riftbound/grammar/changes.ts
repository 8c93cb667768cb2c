import { AFFECTED, FOREVER, SELF, THIS_TURN } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Change } from '../language/abilities';
import { SUMMED_KEYWORDS } from '../language/abilities';
import { each, exists, give, grant, is, might, sequence, statOf, summed, times } from '../language/builders';
import type { Action, Amount, Duration, Ref } from '../language/dialect';
import { amount, perEach, possessor, scaled } from './amounts';
import { keyword } from './keywords';
import { nominal, placed, quality } from './nouns';
import { DOER, IT, mention } from './pronouns';
import { quoted } from './recursion';
import { group, selection, things } from './things';
import { domain, mightValue, named, phase, pluralTag, signed, singularTag } from './words';

/** What continuous effects do, and the instructions that start them. */

const fixedDuration = lexicon<Duration>({
  '(this turn|until end of turn)': THIS_TURN,
  'this combat': { kind: 'thisCombat' },
  'until I leave the board': { kind: 'asLongAs', condition: exists(is(SELF)) },
});

export const duration: Phrase<Duration> = partOfSpeech(() =>
  oneOf<Duration>(
    fixedDuration,
    phrase`for as long as (this is|I'm|I am) ${quality}`.as((so) => ({
      kind: 'asLongAs',
      condition: exists(is(SELF), so),
    })),
    phrase`until your next ${phase}`.as((name) => ({ kind: 'untilPhase', phase: name })),
  ),
);

/** Only a change to an object has one that the next choice can be "another" than. */
export const untilAnotherChosen: Phrase<Duration> = partOfSpeech(() =>
  phrase`until you choose another ${nominal} with (me|this)`.as(({ filter }) => ({
    kind: 'untilAnotherChosen',
    among: each(filter),
  })),
);

export const limit: Phrase<Partial<Change & { kind: 'might' }>> = partOfSpeech(() =>
  phrase`(,)? to a ${named(['minimum', 'maximum'])} of ${oneOf(mightValue, digits)}`
    .as((end, value) => ({ [end]: value }))
    .or({}),
);

/** Applies "for each" and a limit to the Might among some changes. */
export function qualified(
  changes: readonly Change[],
  factor: Parameters<typeof scaled>[1],
  bounds: object,
): Change[] | undefined {
  const isQualified = factor !== 1 || Object.keys(bounds).length > 0;
  if (isQualified && !changes.some(({ kind }) => kind === 'might')) return undefined;
  return changes.map((change) =>
    change.kind === 'might'
      ? { ...change, ...bounds, by: typeof change.by === 'number' ? scaled(change.by, factor) : change.by }
      : change,
  );
}

/** Something that can be had or given. */
const gift: Phrase<Change> = partOfSpeech(() =>
  oneOf<Change>(
    phrase`(an additional)? ${signed} ([M]|Might)`.as((by) => might(by)),
    phrase`+[M] equal to ${amount}`.as((by) => might(by)),
    phrase`the ${singularTag} tag`.as((tag) => ({ kind: 'addTag', tag })),
    keyword.map(grant),
    quoted.map(grant),
    lexicon({ 'my keywords': { kind: 'keywordsOf', of: SELF } }),
    phrase`all (the)? tags of ${group}`.as((filter) => ({ kind: 'tagsOf', of: each(placed(filter)) })),
    phrase`all [E] abilities of ${group}`.as((filter) => ({ kind: 'exhaustAbilitiesOf', of: each(placed(filter)) })),
  ),
);

export const gifts: Phrase<Change[]> = partOfSpeech(() => oneOrMore(gift, 'and'));

/** What something is or becomes. */
export const identity: Phrase<Change[]> = partOfSpeech(() =>
  oneOf<Change[]>(
    phrase`(a|an) ${singularTag}`.as((tag) => [{ kind: 'addTag', tag }]),
    pluralTag.map((tag) => [{ kind: 'addTag', tag }]),
    domain.map((name) => [{ kind: 'addDomain', domain: name }]),
    phrase`(a)? (copy|copies) of ${oneOf(mention, selection)}`.as((of) => [{ kind: 'copy', of }]),
    oneOf<[Amount]>(
      phrase`(a|an)? ${mightValue} (gear)? (unit|units)`,
      phrase`a (unit|unit gear|gear unit) with Might equal to ${amount}`,
    ).as((to) => [
      { kind: 'addType', type: 'Unit' },
      { kind: 'baseMight', to },
    ]),
  ),
);

/** A gift whose size comes after its duration. */
const sized: Phrase<(size: Amount) => Change> = partOfSpeech(() =>
  oneOf<(size: Amount) => Change>(
    phrase`${lexicon({ '+': 1, '-': -1 })} [M]`.as((sign) => (size) => might(times(sign, size))),
    named(SUMMED_KEYWORDS).map((name) => (size) => grant(summed(name, size))),
  ),
);

const giving: Phrase<Action> = partOfSpeech(() =>
  oneOf(
    phrase`${things} (each)? ${gifts} ${duration.or(FOREVER)} ${perEach} ${limit}`.as(
      (to, changes, lasts, factor, bounds) => {
        const all = qualified(changes, factor, bounds);
        return all && give(to, all, lasts);
      },
    ),
    phrase`${things} ${sized} ${duration} equal to ${amount}`.as((to, make, lasts, size) =>
      give(to, [make(size)], lasts),
    ),
  ),
);

/** "a unit's", "my". */
const owner: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    possessor,
    phrase`${selection} 's`.as((ref) => ref),
  ),
);

const mightOf: Phrase<Ref> = partOfSpeech(() => phrase`${owner} Might`.as((ref) => ref));

export const changing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`give ${oneOrMore(giving, 'and')}`.as((all) => sequence(...all)),
    phrase`give +[M] equal to ${amount} to ${things} ${duration}`.as((by, to, lasts) => ({
      kind: 'give',
      changes: [might(by)],
      to,
      duration: lasts,
    })),
    phrase`an additional ${signed} [M] ${duration}`.as((by, lasts) => give(IT, [might(by)], lasts)),
    phrase`double ${mightOf} ${duration.or(FOREVER)}`.as((to, lasts) => give(to, [{ kind: 'doubleMight' }], lasts)),
    phrase`double the ${named(['Assault', 'Shield'])} of ${things} ${duration.or(FOREVER)}`.as((name, to, lasts) =>
      give(to, [grant(summed(name, statOf(name, AFFECTED)))], lasts),
    ),
    phrase`increase ${mightOf} to ${oneOf(
      mightValue,
      digits,
      amount,
      phrase`the Might of ${selection}`.as((of) => statOf('might', of)),
    )} ${duration.or(FOREVER)}`.as((unit, to, lasts) => give(unit, [{ kind: 'raiseMight', to }], lasts)),
    phrase`decrease ${mightOf} to ${oneOf(mightValue, digits)} ${duration.or(FOREVER)}`.as((unit, least, lasts) =>
      give(unit, [might(times(-1, statOf('might', AFFECTED)), least)], lasts),
    ),
    phrase`${oneOf(phrase`${owner} base Might becomes`, phrase`have ${owner} base Might become`, phrase`set ${owner} base Might to`).as((unit) => unit)} ${oneOf<Amount>(
      digits,
      mightValue,
      phrase`equal to ${amount}`.as((size) => size),
    )} ${duration.or(FOREVER)}`.as((unit, to, lasts) => give(unit, [{ kind: 'baseMight', to }], lasts)),
    phrase`swap the Might of ${things} ${duration}`.as((units, lasts) => ({
      kind: 'swapMight',
      units,
      duration: lasts,
    })),
    phrase`(take|takes|gain|gains) control of ${things} ${duration.or(FOREVER)}`.as((to, lasts) =>
      give(to, [{ kind: 'control', by: DOER }], lasts),
    ),
    phrase`control ${mention} ${duration}`.as((to, lasts) => give(to, [{ kind: 'control', by: DOER }], lasts)),
    phrase`lose control of ${mention}`.as((of) => ({ kind: 'loseControl', of })),
  ),
);
