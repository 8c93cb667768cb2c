import { SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, oneOrMore, phrase, series } from '../../core/reader/phrases';
import {
  all,
  any,
  CANDIDATE,
  CARD,
  controlledBy,
  ENEMY,
  EVERYWHERE,
  each,
  exists,
  FRIENDLY,
  GEAR,
  happened,
  is,
  not,
  ownedBy,
  SPELL,
  state,
  statOf,
  tag,
  type,
  UNIT,
  unless,
  where,
  YOURS,
  zone,
} from '../language/builders';
import type { Filter, Kind } from '../language/dialect';
import { partsOf } from '../language/inspection';
import type { Stat, StateName } from '../language/phrases';
import { hasPronoun } from './inspection';
import { whose } from './players';
import { IT, mention, pronoun, THAT_PLAYER } from './pronouns';
import { amount, anyOf, locative } from './recursion';
import {
  comparedTo,
  domain,
  energy,
  keywordName,
  knownTag,
  mightValue,
  named,
  orMoreOrLess,
  pluralTag,
  power,
  resource,
  singularTag,
} from './words';

/** A noun with its adjectives and modifiers, and no determiner. */
export interface Nominal {
  readonly filter: Filter;
  /** Undefined where the word is the same either way: "gear". */
  readonly plural: boolean | undefined;
}

const TOKEN: Filter = { kind: 'token' };
const ABILITY = type('Ability');
export const OTHER_THAN: Filter = not(is(pronoun('other')));
const one = (filter: Filter): Nominal => ({ filter, plural: false });
const many = (filter: Filter): Nominal => ({ filter, plural: true });
const either = (filter: Filter): Nominal => ({ filter, plural: undefined });

const COUNTABLE: Readonly<Record<string, Filter>> = {
  unit: UNIT,
  spell: SPELL,
  card: CARD,
  legend: type('Legend'),
  rune: type('Rune'),
  token: TOKEN,
  permanent: any(UNIT, GEAR),
  'facedown card': zone('facedown'),
  'Sand Soldier': { kind: 'named', name: 'Sand Soldier' },
  'Shadow Clone': { kind: 'named', name: 'Shadow Clone' },
  Sprite: { kind: 'named', name: 'Sprite' },
};

const head: Phrase<Nominal> = oneOf(
  lexicon(
    Object.fromEntries(
      Object.entries(COUNTABLE).flatMap(([noun, filter]) => [
        [noun, one(filter)],
        [`${noun}s`, many(filter)],
      ]),
    ),
  ),
  lexicon({
    Gold: either({ kind: 'named', name: 'Gold' }),
    gear: either(GEAR),
    ability: one(ABILITY),
    abilities: many(ABILITY),
  }),
  singularTag.map((name) => (name === 'Equipment' ? either(tag(name)) : one(tag(name)))),
  pluralTag.map((name) => many(tag(name))),
);

const alternatives = (heads: readonly Nominal[]): Nominal => ({
  filter: any(...heads.map(({ filter }) => filter)),
  plural: heads.find(({ plural }) => plural !== undefined)?.plural,
});

const heads = oneOf(
  head,
  series(head, 'or').map(alternatives),
  series(head, '(and|and/or)').map((all) =>
    all.some(({ plural }) => plural === false) ? undefined : alternatives(all),
  ),
);

const STATE_ADJECTIVES: readonly StateName[] = [
  'ready',
  'exhausted',
  'buffed',
  'stunned',
  'empowered',
  'damaged',
  'mighty',
  'attacking',
  'defending',
  'equipped',
  'attached',
];

const stateAdjective: Phrase<Filter> = oneOf(
  named(STATE_ADJECTIVES).map(state),
  lexicon({ '(detached|unattached)': not(state('attached')) }),
);

const adjective: Phrase<Filter> = oneOf<Filter>(
  stateAdjective,
  lexicon({
    friendly: FRIENDLY,
    enemy: ENEMY,
    '(other|different)': OTHER_THAN,
    token: TOKEN,
    triggered: tag('triggered'),
    Champion: { kind: 'supertype', supertype: 'Champion' },
    Hidden: zone('facedown'),
  }),
  domain.map((name) => ({ kind: 'domain', domain: name })),
  oneOrMore(knownTag, 'and').map((names) => any(...names.map(tag))),
  phrase`non-${head}`.as(({ filter }) => not(filter)),
);

const statIs = (stat: Stat, comparator: Kind<Filter, 'stat'>['is'], than: Kind<Filter, 'stat'>['than']): Filter => ({
  kind: 'stat',
  stat,
  is: comparator,
  than,
});
const priceLimit = oneOf(
  energy.map((most) => statIs('energy', '<=', most)),
  power.map((most) => statIs('power', '<=', most)),
);

const comparative = lexicon({ less: '<', more: '>', 'no more': '<=', 'no less': '>=' });

/** What follows "with" or "has". */
export const attribute: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    keywordName.map((keyword) => ({ kind: 'hasKeyword', keyword })),
    phrase`${mightValue} ${orMoreOrLess}`.as((than, comparator) => statIs('might', comparator, than)),
    phrase`Might ${digits} ${orMoreOrLess}`.as((than, comparator) => statIs('might', comparator, than)),
    phrase`${comparative} Might than ${oneOf(
      mention,
      phrase`${mention} had`.as((ref) => ref),
    )}`.as((comparator, other) => statIs('might', comparator, statOf('might', other))),
    phrase`Might ${lexicon({ '(greater|more) than': '>=', 'less than': '<=' })} each other unit (on the board)?`.as(
      (rival) => where(unless(exists(UNIT, not(is(CANDIDATE)), statIs('might', rival, statOf('might', CANDIDATE))))),
    ),
    phrase`Might up to ${digits} more than ${mention}`.as((more, other) =>
      statIs('might', '<=', { kind: 'sum', of: [statOf('might', other), more] }),
    ),
    phrase`Energy cost ${energy} ${orMoreOrLess}`.as((than, comparator) => statIs('energy', comparator, than)),
    phrase`Power cost ${power} ${orMoreOrLess}`.as((than, comparator) => statIs('power', comparator, than)),
    phrase`Energy cost ${comparedTo} ${oneOf(energy, amount)}`.as((comparator, than) =>
      statIs('energy', comparator, than),
    ),
    phrase`Power cost ${comparedTo} ${power}`.as((comparator, than) => statIs('power', comparator, than)),
    phrase`(a)? total Might (of)? ${digits} or less`.as((totalMight) => ({ kind: 'together', totalMight })),
    lexicon({
      '(my|this) name': { kind: 'sameName', as: SELF },
      'that name': { kind: 'asNamed', what: 'name' },
      'the named tag': { kind: 'asNamed', what: 'tag' },
      'the same controller': controlledBy(pronoun('same controller')),
      'different names': { kind: 'together', different: 'name' },
    }),
  ),
);

/** Where a card is, off the board. */
export const zonePhrase: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    phrase`(in|from) ${whose} ${lexicon({ '(trash|trashes)': 'trash', '(hand|hands)': 'hand' })}`.as((owner, name) =>
      all(zone(name), ownedBy(owner)),
    ),
    lexicon({
      '(in|from) hand': all(zone('hand'), ownedBy(pronoun('doer'))),
      '(in|from) (trashes|any trash|a trash)': zone('trash'),
      '(from among them|from it|revealed this way)': is(pronoun('seen')),
      everywhere: any(...EVERYWHERE.map(zone)),
      '(in|from) your Champion Zone': all(zone('champion'), ownedBy(YOU)),
      'banished with (this|me)': all(zone('banishment'), { kind: 'banishedWith', ref: SELF }),
    }),
  ),
);

/** Where a card was played from. */
export const playedFrom: Phrase<Filter> = lexicon<Filter>({
  'from (face down|facedown|Hidden)': { kind: 'playedFrom', zone: 'facedown' },
  'from your hand': { kind: 'playedFrom', zone: 'hand' },
  "from anywhere other than (your|a player's) hand": not({ kind: 'playedFrom', zone: 'hand' }),
});

const attachedTo: Phrase<Filter> = phrase`attached to ${mention}`.as((ref) => ({
  kind: 'attachedTo',
  ref: ref === IT ? pronoun('it, a bearer') : ref,
}));

/** What follows "is". */
export const quality: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    stateAdjective,
    locative,
    named(['in combat', 'in a showdown', 'alone']).map(state),
    phrase`${series(stateAdjective, 'or')}`.as((states) => any(...states)),
    phrase`(a|an) ${nominal}`.as(({ filter }) => filter),
    attachedTo,
    phrase`in combat with ${anyOf}`.as((foe) =>
      foe.kind === 'each' ? all(state('in combat'), where(exists(foe.filter, state('in combat')))) : undefined,
    ),
    phrase`being chosen by ${anyOf}`.as((item) =>
      item.kind === 'each' ? where(exists(item.filter, zone('stack'), { kind: 'chooses', ref: CANDIDATE })) : undefined,
    ),
  ),
);

const modifier: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    locative,
    zonePhrase,
    lexicon({
      'you (control|play)': YOURS,
      "you don't control": not(YOURS),
      'you own': ownedBy(YOU),
      'they control': controlledBy(THAT_PLAYER),
      "they don't control": not(controlledBy(THAT_PLAYER)),
      'in combat': state('in combat'),
      'in a showdown': state('in a showdown'),
      alone: state('alone'),
      attacking: state('attacking'),
      'that (has)? moved this turn': where(happened({ what: { kind: 'move' }, subject: CANDIDATE })),
      'besides me': not(is(SELF)),
      "that (hasn't|haven't) (already)? been chosen (for this spell|this way)?": not(is(pronoun('already chosen'))),
    }),
    phrase`(each|, each)? with ${oneOrMore(attribute, 'and (with)?')}`.as((filters) => all(...filters)),
    phrase`played ${playedFrom}`.as((from) => all(zone('stack'), from)),
    phrase`without ${keywordName}`.as((keyword) => not({ kind: 'hasKeyword', keyword })),
    phrase`that ('s|is|are) ${quality}`.as((filter) => filter),
    phrase`that 's ${quality} or that 's ${quality}`.as(any),
    phrase`that has ${attribute}`.as((filter) => filter),
    phrase`(with cost|costing|that costs) no more than ${priceLimit} and no more than ${priceLimit}`.as(all),
    phrase`that costs ${oneOrMore(phrase`${comparative} ${resource}`, 'and')} than ${mention}`.as((limits, other) =>
      all(...limits.map(([comparator, stat]) => statIs(stat, comparator, statOf(stat, other)))),
    ),
    phrase`that costs ${energy} ${orMoreOrLess}`.as((than, comparator) => statIs('energy', comparator, than)),
    attachedTo,
    phrase`that (chooses|choose) ${anyOf}`.as((ref) => ({ kind: 'chooses', ref })),
    phrase`that chooses ${mention} and no other ${nominal}`.as((ref, { filter }) =>
      all({ kind: 'chooses', ref }, not({ kind: 'chooses', ref: each(filter, not(is(ref))) })),
    ),
  ),
);

export const nominal: Phrase<Nominal> = partOfSpeech(() =>
  phrase`${adjective.many()} ${heads} ${modifier.many()}`.as((before, { filter, plural }, after) => {
    const parts = [...before, filter, ...after].flatMap((part) => partsOf(part));
    // Nothing but a card is ever off the board, so the word adds nothing there.
    const isOffBoard = parts.some((part) => part.kind === 'zone' || (part.kind === 'is' && part.ref.kind === 'bound'));
    return { filter: all(...parts.filter((part) => part !== CARD || !isOffBoard)), plural };
  }),
);

/** "Something" is a permanent or a legend. */
export const something: Phrase<Filter> = partOfSpeech(() =>
  phrase`something ${lexicon({ else: OTHER_THAN }).or(all())} ${modifier.many()}`.as((other, after) =>
    all(other, any(UNIT, GEAR, type('Rune'), type('Legend')), ...after),
  ),
);

const HOME_ZONES: Readonly<Record<string, string>> = { Spell: 'stack', Ability: 'stack', Legend: 'legend' };

function homeOf(filter: Filter): string {
  return filter.kind === 'zone' ? filter.zone : (filter.kind === 'type' && HOME_ZONES[filter.type]) || 'board';
}

/** Adds the zone that a noun implies where the text names none (355.9.a). */
export function placed(filter: Filter): Filter {
  const parts = partsOf(filter);
  const isZones = (part: Filter): boolean =>
    part.kind === 'zone' || (part.kind === 'any' && part.of.every(({ kind }) => kind === 'zone'));
  if (parts.some(isZones) || parts.some((part) => part.kind === 'is' && hasPronoun(part, 'seen'))) return filter;
  return all(
    ...parts.flatMap((part) => {
      const homes = new Set((part.kind === 'any' ? part.of : [part]).map(homeOf));
      const [home = 'board'] = homes;
      if (homes.size === 1) return home === 'board' ? [part] : [part, zone(home)];
      return part.kind === 'any'
        ? [any(...part.of.map((kind) => (kind.kind === 'zone' ? kind : all(kind, zone(homeOf(kind))))))]
        : [part];
    }),
  );
}
