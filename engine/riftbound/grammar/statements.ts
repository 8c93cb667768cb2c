import { AFFECTED, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, ordinal, phrase } from '../../core/reader/phrases';
import type { Change, NamedTrigger } from '../language/abilities';
import type { Cost, Resources } from '../language/actions';
import {
  BASES,
  BATTLEFIELDS,
  CANDIDATE,
  compare,
  count,
  each,
  FRIENDLY,
  grant,
  HERE,
  matching,
  might,
  ownedBy,
  plain,
  times as product,
  sequence,
  state,
  summed,
  tally,
  UNIT,
  unless,
  YOURS,
} from '../language/builders';
import type { Ability, Condition, Filter, Kind, Pattern, Ref, Revision, Rule } from '../language/dialect';
import { amount } from './amounts';
import { gifts, identity } from './changes';
import { condition, during } from './conditions';
import { costDeeds } from './costs';
import { aboutCosts } from './discounts';
import { hasPronoun } from './inspection';
import { nominal } from './nouns';
import { place } from './places';
import { anyPlayer, whose } from './players';
import {
  aboutPlaying,
  ambushing,
  continuous,
  entering,
  forbid,
  isSource,
  onlyWhile,
  predicate,
  ruleAbility,
} from './predicates';
import { mention, THIS } from './pronouns';
import { anyOf, group, topic } from './things';
import { mightValue, named, optional, phase, resources, times } from './words';

/** Passive abilities: statements of fact (364.2). */

const me = lexicon<Ref>({ me: SELF, this: THIS });

const aboutObjects: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`${topic} ${oneOrMore(predicate, 'and')}`.as((subject, said) => said.map((one) => one(subject))),
    phrase`I'm ${identity}`.as((changes) => [continuous(SELF, changes)]),
    phrase`${oneOf(
      lexicon({ my: SELF }),
      phrase`${group} '`.as((filter) => each(filter)),
    )} base Might (is|becomes) ${oneOf(digits, mightValue)}`.as((subject, to) => [
      continuous(subject, [{ kind: 'baseMight', to }]),
    ]),
    phrase`my Might is increased by ${amount}`.as((by) => [continuous(SELF, [might(by)])]),
    phrase`while (a|an) ${nominal} (is defending|defends) alone, it ${predicate}`.as(({ filter }, said) => [
      said(each(filter, state('defending'), state('alone'))),
    ]),
    phrase`${group} (each)? (give|gives) ${gifts}`.as((filter, changes) =>
      changes.every(isSummed)
        ? [
            continuous(
              each(state('equipped'), UNIT),
              changes.map((change) => perAttached(change, filter)),
            ),
          ]
        : undefined,
    ),
    lexicon({
      'I must be assigned combat damage last': [plain('Backline')],
      'I must be assigned combat damage first': [plain('Tank')],
    }),
    phrase`I can have ${oneOf(
      phrase`up to ${number}`.as((most) => most),
      lexicon({ 'any number of': null }),
    )} buffs`.as((to) => [ruleAbility({ kind: 'limit', what: 'buffs', to })]),
    phrase`you may hide ${oneOf(number, lexicon({ an: 1 }))} additional (card|cards) here`.as((more) => [
      ruleAbility({ kind: 'limit', what: 'facedown', to: 1 + more }),
    ]),
    phrase`I can be Empowered up to ${times}`.as((to) => [ruleAbility({ kind: 'limit', what: 'empowered', to })]),
  ),
);

const isSummed = (change: Change): boolean =>
  change.kind === 'grant' && change.ability.kind === 'keyword' && 'value' in change.ability.keyword;

/** What each of some attached cards gives, as a sum for their bearer. */
function perAttached(change: Change, filter: Filter): Change {
  if (change.kind !== 'grant' || change.ability.kind !== 'keyword' || !('value' in change.ability.keyword))
    return change;
  const { kind, value } = change.ability.keyword;
  return grant(summed(kind, product(value, count(filter, { kind: 'attachedTo', ref: AFFECTED }))));
}

const extra = (of: Ref, costs: readonly Cost[], isOptional: boolean, less?: Resources): Ability =>
  aboutPlaying(of, ruleAbility({ kind: 'additionalCost', of, costs, optional: isOptional, less }));

const oneOfYours: Phrase<Ref> = phrase`(a|an) ${nominal}`.as(({ filter }) => each(filter, YOURS));
const rebate: Phrase<Resources> =
  phrase`to reduce (my cost|its cost|the cost of that spell|the cost of that unit|the cost of that gear) by ${resources}`.as(
    (less) => less,
  );

const aboutPlays: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`as an additional cost to play ${oneOf(me, oneOfYours)}, ${optional('you may')} ${costDeeds} ${rebate.or(undefined)}`.as(
      (of, isOptional, costs, less) =>
        isOptional || (isSource(of) && !less) ? extra(of, costs, isOptional, less) : undefined,
    ),
    phrase`as you play ${me}, you may ${costDeeds} as (an)? additional cost`.as((of, costs) => extra(of, costs, true)),
    phrase`(you|any player) may ${costDeeds} as (an)? additional cost to play ${anyOf}`.as((costs, of) =>
      extra(of, costs, true),
    ),
    phrase`${group} you play to ${place} ${entering}`.as((filter, location, said) =>
      said(each(filter, YOURS, { kind: 'playedTo', location })),
    ),
    phrase`you may Ambush ${me} ${ambushing}`.as((cards, said) => said(cards)),
    phrase`you may have ${me} ${entering}`.as((subject, said) => ({ ...said(subject), optional: true })),
    phrase`you may play ${me} to ${place}`.as((cards, to) =>
      aboutPlaying(cards, ruleAbility({ kind: 'mayPlayTo', cards, to })),
    ),
    phrase`you may play ${me} ${lexicon({ 'from your trash': 'trash' }).or('hand')} for ${resources}`.as(
      (cards, from, price) => aboutPlaying(cards, ruleAbility({ kind: 'mayPlay', cards, from, for: price })),
    ),
    phrase`you may play ${nominal} from your trash`.as(({ filter, plural }) =>
      plural === false ? undefined : ruleAbility({ kind: 'mayPlay', cards: each(filter, ownedBy(YOU)), from: 'trash' }),
    ),
    phrase`play ${me} only to ${place}`.as((subject, to) =>
      aboutPlaying(subject, forbid({ what: { kind: 'finalize' }, subject }, { what: { kind: 'finalize', at: to } })),
    ),
    phrase`play ${me} only ${during}`.as((subject, so) =>
      onlyWhile(aboutPlaying(subject, forbid({ what: { kind: 'finalize' }, subject })), unless(so)),
    ),
    phrase`I can't be played ${during}`.as((so) =>
      onlyWhile(aboutPlaying(SELF, forbid({ what: { kind: 'finalize' }, subject: SELF })), so),
    ),
    phrase`if you play ${oneOf(me, oneOfYours)} to ${place}, (I|it) ${entering}`.as((subject, location, said) => {
      const ability = said(subject);
      return ability.kind === 'replacement'
        ? { ...ability, on: ability.on.map((one) => ({ ...one, what: { ...one.what, at: location } })) }
        : undefined;
    }),
  ),
);

/** When a keyword is ignored, and for what: the spell that is being paid for, what it chooses, or a battlefield. */
const ignoring: Phrase<readonly [Kind<Rule, 'ignore'>['keyword'][], Ref]> = partOfSpeech(() =>
  oneOf<readonly [Kind<Rule, 'ignore'>['keyword'][], Ref]>(
    lexicon({
      "paying this spell's (cost|costs)": [['Deflect'], SELF],
      'assigning combat damage here': [['Tank', 'Backline'], HERE],
      'assigning combat damage': [['Tank', 'Backline'], BATTLEFIELDS],
    }),
    phrase`paying for spells and abilities choosing ${anyOf}`.as((chosen) =>
      chosen.kind === 'each' ? [['Deflect'], chosen] : undefined,
    ),
  ),
);

const scoring: Phrase<Pattern['what']> = lexicon({
  score: { kind: 'score' },
  'score here': { kind: 'score', at: HERE },
});

const aboutPlayers: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`${anyPlayer} can't play ${group}`.as((player, filter) =>
      forbid({ what: { kind: 'finalize' }, subject: each(filter), player }),
    ),
    phrase`${anyPlayer} can only play ${group} to their base`.as((player, filter) =>
      forbid({ what: { kind: 'finalize' }, subject: each(filter), player }, { what: { kind: 'finalize', at: BASES } }),
    ),
    phrase`${anyPlayer} can't move ${mention}`.as((player, subject) =>
      forbid({ what: { kind: 'move' }, subject, player }),
    ),
    phrase`${anyPlayer} can't ${lexicon({ '(gain|score) points': 'gainPoint', 'gain XP': 'gainXp', 'draw (cards)?': 'draw' })}`.as(
      (subject, kind) => forbid({ what: { kind }, subject }),
    ),
    phrase`${anyPlayer} must pay ${resources} to move (one or more)? units to ${place} (at the same time)?`.as(
      (players, price, to) => ruleAbility({ kind: 'moveCost', players, to, ...price }),
    ),
    phrase`${anyPlayer} can't ${scoring}`.as((player, what) => forbid({ what, player })),
    phrase`players can't ${scoring} until their ${ordinal} turn`.as((what, n) =>
      forbid({ what, player: { kind: 'playersWhere', condition: compare(tally('turns', CANDIDATE), '<', n) } }),
    ),
    phrase`spells and abilities can't ready ${group}`.as((filter) =>
      forbid({ what: { kind: 'ready', cause: ['spell', 'ability'] }, subject: each(filter) }),
    ),
    phrase`${anyPlayer.or(YOU)} ignore ${named(['Deflect', 'Tank', 'Backline'])} while ${ignoring}`.as(
      (players, keyword, [keywords, what]) =>
        keywords.includes(keyword)
          ? aboutPlaying(what, ruleAbility({ kind: 'ignore', keyword, players, for: what }))
          : undefined,
    ),
    phrase`skip ${whose} ${phase}`.as((subject, name) => ({
      kind: 'replacement',
      on: [{ what: { kind: 'phase', phase: name }, subject }],
      revision: { kind: 'instead', action: sequence() },
    })),
  ),
);

const trigger = named<NamedTrigger>(['conquer', 'hold', 'play', 'Deathknell', 'Temporary']);
const sources = lexicon<Ref | null>({
  'your spells and abilities': YOU,
  'enemy spells and abilities': OPPONENTS,
  'spells and abilities': null,
});
const bySpellsAndAbilities = (player: Ref | null, subject?: Ref): Pattern => ({
  what: { kind: 'damage', cause: ['spell', 'ability'] },
  subject,
  player: player ?? undefined,
});

const aboutEffects: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`${sources} deal ${number} Bonus Damage ${phrase`to ${topic}`.as((units) => units).or(undefined)}`.as(
      (player, bonus, units) =>
        ruleAbility({ kind: 'bonusDamage', on: bySpellsAndAbilities(player, units), amount: bonus }),
    ),
    phrase`abilities of ${group} deal ${number} Bonus Damage`.as((filter, bonus) =>
      ruleAbility({
        kind: 'bonusDamage',
        on: { what: { kind: 'damage', cause: ['ability'] }, agent: each(filter) },
        amount: bonus,
      }),
    ),
    phrase`${damageRevision} damage that ${sources} would deal to ${topic}`.as((revision, player, units) => ({
      kind: 'replacement',
      on: [bySpellsAndAbilities(player, units)],
      revision,
    })),
    phrase`${damageRevision} ${optional('spell and ability')} damage ${phrase`that would be dealt to ${topic}`.as((units) => units).or(undefined)}`.as(
      (revision, isByEffects, subject) => ({
        kind: 'replacement',
        on: [isByEffects ? bySpellsAndAbilities(null, subject) : { what: { kind: 'damage' }, subject }],
        revision,
      }),
    ),
    phrase`${lexicon({ your: YOU }).or(undefined)} damage can't be prevented`.as((player) =>
      ruleAbility({ kind: 'unpreventable', on: { what: { kind: 'damage' }, player } }),
    ),
    phrase`prevent the first ${digits} damage I would take each combat`.as((amount) => ({
      kind: 'replacement',
      on: [{ what: { kind: 'damage' }, subject: SELF }],
      while: matching(SELF, state('in combat')),
      revision: { kind: 'prevent', amount, per: 'combat' },
    })),
    phrase`${group} (add|adds) an additional ${resources}`.as((filter, more) =>
      ruleAbility({ kind: 'addsMore', of: each(filter), ...more }),
    ),
    phrase`${lexicon({ your: YOURS, friendly: FRIENDLY })} ${trigger} effects ${oneOf(
      phrase`(for conquering|for holding)? here`.as(() => HERE),
      phrase`at ${place}`.as((location) => location),
    ).or(undefined)} ${lexicon({ 'trigger an additional time': 'again', "don't trigger": 'never' })}`.as(
      (side, which, location, often) =>
        ruleAbility({ kind: 'triggerTimes', which, of: each(side), at: location, times: often }),
    ),
    phrase`use my abilities only (while|if) ${condition}`.as((so) =>
      onlyWhile(forbid({ what: { kind: 'finalize', ability: true }, subject: SELF }), unless(so)),
    ),
  ),
);

const damageRevision = lexicon<Revision>({ 'prevent all': { kind: 'prevent' }, 'double all': { kind: 'doubled' } });

/** A statement with no condition. */
export const fact: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf(
    aboutObjects,
    oneOf(aboutCosts, aboutPlays, aboutPlayers, aboutEffects).map((ability) => [ability]),
  ),
);

const provided = (abilities: readonly Ability[], so: Condition): Ability[] =>
  abilities.map((ability) => onlyWhile(ability, so));

export const statement: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    fact,
    // A passive's condition has no "there" to speak of; such words belong to a place in the statement.
    phrase`${fact} (while|if|as long as) ${condition}`.as((abilities, so) =>
      hasPronoun(so, 'there') ? undefined : provided(abilities, so),
    ),
    phrase`${oneOf(
      phrase`(while|if|as long as) ${condition}`.as((so) => so),
      during,
    )}, ${fact} ${phrase`, and ${fact}`.as((more) => more).or([])}`.as((so, first, second) =>
      provided([...first, ...second], so),
    ),
  ),
);
