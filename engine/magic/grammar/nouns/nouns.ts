import { canonical } from '../../../core/language/tree';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase, series } from '../../../core/reader/phrases';
import type { Filter } from '../../language/dialect';
import {
  all,
  any,
  each,
  having,
  IN_PLAY,
  inZone,
  not,
  ofSubtype,
  ofType,
  partsOf,
  related,
  status,
  TOKEN,
  withCounter,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { PERMANENT_TYPES, pluralOf, setOf } from '../../types';
import { apartFrom, saying, speaksOf } from '../mentions';
import { qualifiers } from '../recursion';
import { cardType, type Inflected, subtype } from '../words';
import { adjectives, OUTLAW, worn } from './adjectives';

/** A description without its article: "nonblack creature you control", "instant or sorcery cards in your graveyard". */
export interface Noun {
  readonly filter: Filter;
  readonly plural: boolean;
  /** It says where to look: on the battlefield, on the stack, or in a named zone. */
  readonly located: boolean;
  /** It has a word such as "card" or "spell". */
  readonly hasClass: boolean;
}

type Class = 'permanent' | 'card' | 'permanent card' | 'spell' | 'permanent spell' | 'token' | 'source';

const IS_PERMANENT = any(...PERMANENT_TYPES.map(ofType));
const A_CARD = not(TOKEN);
export const SUSPENDED: Filter = all(inZone('exile'), A_CARD, having('suspend'), withCounter('time'));
const SPELL = [inZone('stack'), not(status('an ability'))];
const CLASSES: Readonly<Record<Class, readonly Filter[]>> = {
  permanent: [IN_PLAY],
  token: [IN_PLAY, TOKEN],
  card: [A_CARD],
  'permanent card': [A_CARD, IS_PERMANENT],
  spell: SPELL,
  'permanent spell': [...SPELL, IS_PERMANENT],
  source: [],
};

const nounClass: Phrase<Inflected<Class>> = lexicon(
  Object.fromEntries(
    (Object.keys(CLASSES) as Class[]).flatMap((word) => [
      [word, { word, plural: false }],
      [`${word}s`, { word, plural: true }],
    ]),
  ),
);

const typeWord: Phrase<Inflected<Filter>> = partOfSpeech(() =>
  oneOf<Inflected<Filter>>(
    cardType.map(({ word, plural }) => ({ word: ofType(word), plural })),
    subtype.map(({ word, plural }) => ({ word: ofSubtype(word), plural })),
    lexicon({ outlaw: { word: OUTLAW, plural: false }, outlaws: { word: OUTLAW, plural: true } }),
    lexicon({
      commander: { word: status('commander'), plural: false },
      commanders: { word: status('commander'), plural: true },
    }),
  ),
);

/** "Goblin creature", "artifact creatures". */
const typeRun: Phrase<Inflected<Filter>> = partOfSpeech(() =>
  phrase`${typeWord} ${typeWord.many()}`.as((first, rest) => {
    const words = [first, ...rest];
    return words.slice(0, -1).some(({ plural }) => plural)
      ? undefined
      : { word: all(...words.map(({ word }) => word)), plural: words.at(-1)?.plural ?? false };
  }),
);

interface Head {
  readonly options: readonly Filter[];
  readonly shared: readonly Filter[];
  readonly plural: boolean;
  /** Its options are joined by "and", which only a plural can be. */
  readonly needsPlural: boolean;
}

function headOf(runs: readonly Inflected<Filter>[], needsPlural: boolean): Head | undefined {
  const options = runs.map(({ word }) => word);
  const plural = runs.some((run) => run.plural);
  const [last, ...shared] = partsOf(options.at(-1) ?? all());
  // In "tapped creatures or artifact creatures", each has its own adjectives.
  if (options.slice(0, -1).some((option) => canonical(option) === canonical(shared.at(-1) ?? null))) return undefined;
  if (
    shared.length === 0 ||
    !last ||
    runs.length === 1 ||
    runs.slice(0, -1).some((run) => run.plural || run.word.kind === 'all')
  )
    return { options, shared: [], plural, needsPlural };
  // "Elf or Goblin creature" shares its last word, and "artifact or enchantment creature" may or may not.
  return last.kind === 'subtype' && options.slice(0, -1).every(({ kind }) => kind === 'subtype')
    ? { options: [...options.slice(0, -1), last], shared, plural, needsPlural }
    : undefined;
}

const head: Phrase<Head> = partOfSpeech(() =>
  oneOf(
    typeRun.map((run) => headOf([run], false)),
    series(typeRun, '(or|and/or)').map((runs) => headOf(runs, false)),
    series(typeRun, 'and').map((runs) => headOf(runs, true)),
  ),
);

const isOfCreature = (filter: Filter): boolean =>
  filter.kind === 'having' || (filter.kind === 'stat' && (filter.stat === 'power' || filter.stat === 'toughness'));
const isCreatureWord = (filter: Filter): boolean =>
  (filter.kind === 'type' && filter.type === 'Creature') ||
  (filter.kind === 'subtype' && setOf(filter.subtype) === 'creature');

const isSpellWord = (filter: Filter): boolean =>
  (filter.kind === 'type' && ['Instant', 'Sorcery'].includes(filter.type)) ||
  (filter.kind === 'subtype' && setOf(filter.subtype) === 'spell');

interface Parts extends Noun {
  readonly before: readonly Filter[];
  readonly after: readonly Filter[];
  readonly needsPlural: boolean;
}

function assemble(
  before: readonly Filter[],
  types: Head | null,
  kind: Inflected<Class> | null,
  after: readonly Filter[],
): Parts | undefined {
  if ((!types && !kind) || (types?.plural && kind)) return undefined;
  const { options = [], shared = [], needsPlural = false } = types ?? {};
  const [zones, rest] = [true, false].map((isZone) =>
    after.flatMap(partsOf).filter((part) => namesZone(part) === isZone),
  );
  const isCard = kind?.word === 'card' || kind?.word === 'permanent card';
  if (!zones || !rest || zones.length > 1 || (zones[0] && !isCard && canonical(zones[0]) !== canonical(IN_PLAY)))
    return undefined;
  // In "artifact or creature with flying" only the creature need fly, and in "basic land or Gate" only the land be basic.
  const lastOnly =
    options.length > 1 && !options.every(isCreatureWord) && options.slice(-1).every(isCreatureWord)
      ? rest.filter(isOfCreature)
      : [];
  const firstOnly =
    options.length > 1 && options[0]?.kind === 'type'
      ? before.filter((one) => one.kind === 'supertype' && one.supertype === 'Basic')
      : [];
  const choices = options.map((option, index) =>
    all(...(index === 0 ? firstOnly : []), option, ...(index === options.length - 1 ? lastOnly : [])),
  );
  // An instant or a sorcery is never a permanent (304.4, 307.4).
  const spells = options.filter((option) => partsOf(option).some(isSpellWord)).length;
  if (!kind && spells > 0 && spells < options.length) return undefined;
  const place = isCard
    ? [...zones, ...CLASSES[kind.word]]
    : CLASSES[kind?.word ?? (spells > 0 ? 'spell' : 'permanent')];
  const filter = all(
    ...place,
    ...(choices.length > 0 ? [any(...choices)] : []),
    ...shared,
    ...[...before, ...rest].filter((one) => !lastOnly.includes(one) && !firstOnly.includes(one)),
  );
  const plural = kind?.plural ?? types?.plural ?? false;
  return { filter, plural, located: namesZone(filter), before, after, hasClass: kind !== null, needsPlural };
}

const other = apartFrom(phrase`other`)
  .map((filter) => [filter])
  .or([]);

const single: Phrase<Parts> = partOfSpeech(() =>
  phrase`${other} ${lexicon({ exiled: [inZone('exile')] }).or([])} ${worn.map((one) => [one]).or([])} ${adjectives.or([])} ${head.or(null)} ${nounClass.or(null)} ${qualifiers}`.as(
    (apart, exiled, wears, before, types, kind, after) => {
      const parts = assemble([...apart, ...wears, ...before], types, kind, [...exiled, ...after]);
      // "Enchanted Plains" is the bearer, though it could be a plural.
      return wears.length > 0 && parts && !parts.plural && after.length === 0 && couldBePlural(parts)
        ? undefined
        : parts;
    },
  ),
);

const isControl = ({ kind }: Filter): boolean => kind === 'controlledBy' || kind === 'ownedBy';

/** In "creature or spell" the first is a permanent, where in "creature or artifact spell" it is not. */
const isBareSpell = (last: Parts, first: Parts): boolean =>
  last.hasClass &&
  speaksOf(last.filter, 'stack') &&
  !mentions(last.filter, 'type', 'subtype') &&
  speaksOf(first.filter, 'battlefield');

const isTypeWord = (filter: Filter): boolean =>
  filter.kind === 'not' ? isTypeWord(filter.filter) : filter.kind === 'type' || filter.kind === 'subtype';
const isBareType = ({ before, after, hasClass }: Parts): boolean => before.length + after.length === 0 && !hasClass;

/** Whole descriptions joined: "spell or permanent", "artifact or tapped creature you control". */
function joined(list: readonly Parts[], needsPlural: boolean): Parts | undefined {
  const [first, last] = [list[0], list.at(-1)];
  const earlier = list.slice(0, -1);
  if (
    !first ||
    !last ||
    list.some(({ located }) => located !== first.located) ||
    list.some((one) => one.needsPlural || partsOf(one.filter).some(({ kind }) => kind === 'any' && !one.hasClass))
  )
    return undefined;
  // In "creature that's a Skeleton or Pirate" the last word goes with the one before it,
  // as it does in "permanents except for lands and tokens".
  const isTokens = canonical(last.filter) === canonical(all(...CLASSES.token));
  if ((isBareType(last) || isTokens) && earlier.slice(-1).some(({ after }) => after.slice(-1).some(isTypeWord)))
    return undefined;
  const needsJoining =
    earlier.every(({ hasClass, after }) => hasClass || after.length > 0) ||
    (!last.hasClass && list.slice(1).some(({ before }) => before.length > 0)) ||
    (isTokens && earlier.every(({ plural }) => plural)) ||
    isBareSpell(last, first);
  if (
    !needsJoining ||
    (first.before.some((one) => !(first.hasClass && one.kind === 'supertype' && one.supertype === 'Basic')) &&
      earlier.every(({ after }) => after.length === 0) &&
      last.before.length === 0)
  )
    return undefined;
  const isShared = earlier.every(({ after }) => after.length === 0);
  // What comes after a shared "you control" is shared too.
  const areBare = list.every(({ before, filter }) => before.length === 0 && !mentions(filter, 'type', 'subtype'));
  const isAllShared =
    (areBare || last.after.slice(0, 1).every(isControl)) &&
    !last.after.some(isOfCreature) &&
    !last.after.some(namesZone);
  if (isShared && !isAllShared && !last.after.every(isOfCreature)) return undefined;
  const shared = isShared && isAllShared ? last.after : [];
  if (isTokens && list.every(({ filter }) => partsOf(filter).includes(IN_PLAY)))
    return { ...last, filter: all(IN_PLAY, any(...list.map(sortOf))), needsPlural };
  return { ...last, filter: any(...earlier.map(({ filter }) => all(filter, ...shared)), last.filter), needsPlural };
}

const ON_STACK = inZone('stack');
const abilityWord = lexicon<Filter>({
  'activated or triggered ability': all(ON_STACK, status('an ability')),
  'activated ability': all(ON_STACK, status('an ability'), not(status('a triggered ability'))),
  'triggered ability': all(ON_STACK, status('a triggered ability')),
});

/** An ability, or a choice of abilities and spells: "triggered ability or colorless spell". */
const abilities: Phrase<Filter> = partOfSpeech(() => {
  const spell = single.map(({ filter, after, plural, hasClass }) =>
    hasClass && !plural && after.length === 0 && speaksOf(filter, 'stack') ? filter : undefined,
  );
  return oneOf(
    lexicon({ 'spell or ability': ON_STACK }),
    abilityWord,
    series(oneOf(abilityWord, spell), 'or').map((list) =>
      list.some((one) => partsOf(one).some(({ kind }) => kind === 'status')) ? any(...list) : undefined,
    ),
  );
});

const anyNumber: Phrase<Parts> = partOfSpeech(() =>
  oneOf(
    single,
    series(single, '(or|and/or)').map((list) => joined(list, false)),
    series(single, 'and').map((list) => (list.every(({ plural }) => plural) ? joined(list, true) : undefined)),
  ),
);

const bare = ({ filter, plural, located, hasClass }: Noun): Noun => ({ filter, plural, located, hasClass });

export const noun: Phrase<Noun> = partOfSpeech(() =>
  oneOf(
    anyNumber.map((parts) => (parts.needsPlural && !parts.plural ? undefined : bare(parts))),
    phrase`${abilities} ${qualifiers} ${phrase`from (a|an) ${single}`.as(({ filter }) => related('from', each(filter))).or(all())}`.as(
      (filter, after, source) => ({
        filter: all(filter, ...after, source),
        plural: false,
        located: true,
        hasClass: true,
      }),
    ),
    lexicon<Noun>({
      'suspended card': {
        filter: SUSPENDED,
        plural: false,
        located: true,
        hasClass: true,
      },
    }),
  ),
);

/** What a player picks, after its article: a noun, or "basic land card or a Gate card", where a zone is for both. */
export const pickable: Phrase<Noun> = partOfSpeech(() =>
  oneOf(
    noun,
    phrase`${single} or (a|an) ${single}`.as((first, last) => {
      const isCard = ({ filter, plural, hasClass }: Parts): boolean =>
        hasClass && !plural && partsOf(filter).includes(A_CARD);
      if (!isCard(first) || !isCard(last) || first.located) return undefined;
      const shared = [A_CARD, ...last.after.filter(namesZone).flatMap(partsOf)];
      const own = ({ filter }: Parts): Filter => all(...partsOf(filter).filter((part) => !shared.includes(part)));
      return { ...bare(last), filter: all(...shared, any(own(first), own(last))) };
    }),
    phrase`${single} or (a|an) ${single}`.as((first, last) =>
      [first, last].every(
        ({ filter, plural, after }) => !plural && after.every(isControl) && speaksOf(filter, 'battlefield'),
      ) &&
      (first.after.length > 0 || last.after.length === 0)
        ? { ...bare(last), filter: saying(all(IN_PLAY, any(sortOf(first), sortOf(last))), { isPair: true }) }
        : undefined,
    ),
  ),
);

/** After "each", "and" can join singular nouns: "each creature and planeswalker". */
export const nounAfterEach: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    anyNumber,
    series(single, 'and').map((list) => joined(list, true)),
  ).map(({ filter, plural, located }) => (plural || !located ? undefined : filter)),
);

/** Some subtypes are the same in the plural. */
const couldBePlural = ({ filter, plural }: Noun): boolean => {
  const words = partsOf(filter).filter(({ kind }) => kind === 'type' || kind === 'subtype');
  return (
    plural ||
    (words.length > 0 &&
      words.slice(-1).every((word) => word.kind === 'subtype' && pluralOf(word.subtype) === word.subtype) &&
      partsOf(filter).includes(IN_PLAY))
  );
};

export const plurals: Phrase<Noun> = partOfSpeech(() => noun.map((one) => (couldBePlural(one) ? one : undefined)));
export const singular: Phrase<Noun> = partOfSpeech(() => noun.map((one) => (one.plural ? undefined : one)));

/** What something is, wherever it is: the noun of "is a Goblin" or "protection from artifacts". */
export function sortOf({ filter }: Pick<Noun, 'filter'>): Filter {
  return all(
    ...partsOf(filter).filter(
      (part) =>
        part.kind !== 'zone' &&
        !(part.kind === 'not' && part.filter.kind === 'status' && part.filter.status === 'an ability'),
    ),
  );
}

/** What is counted: "instant and sorcery spell" as well as "instant and sorcery spells". */
export const countedNoun: Phrase<Noun> = partOfSpeech(() => anyNumber.map(bare));
