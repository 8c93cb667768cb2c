import { AFFECTED, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Change, NamedTrigger } from '../language/abilities';
import type { Cost } from '../language/actions';
import {
  BASES,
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
  UNIT,
  unless,
  YOURS,
} from '../language/builders';
import type { Ability, Condition, Filter, Pattern, Ref, Revision } from '../language/dialect';
import { amount } from './amounts';
import { gifts, identity } from './changes';
import { condition, during } from './conditions';
import { costDeeds } from './costs';
import { aboutCosts } from './discounts';
import { hasPronoun } from './inspection';
import { nominal } from './nouns';
import { place } from './places';
import { anyPlayer, whose } from './players';
import { aboutPlaying, continuous, entering, forbid, onlyWhile, predicate, ruleAbility } from './predicates';
import { mention, pronoun, THIS } from './pronouns';
import { anyOf, group, topic } from './things';
import { mightValue, named, optional, phase, resources, times } from './words';

/** Passive abilities: statements of fact (364.2). */

const me = lexicon<Ref>({ me: SELF, this: THIS });

const mayHide: Phrase<Ability> = phrase`may hide ${oneOf(number, lexicon({ an: 1 }))} additional (card|cards) here`.as(
  (more) => ruleAbility({ kind: 'limit', what: 'facedown', to: 1 + more }),
);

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
    phrase`you ${mayHide}`.as((more) => [more]),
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

const extra = (of: Ref, costs: readonly Cost[], isOptional: boolean): Ability =>
  aboutPlaying(of, ruleAbility({ kind: 'additionalCost', of, costs, optional: isOptional }));

const aboutPlays: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`as an additional cost to play ${me}, ${optional('you may')} ${costDeeds}`.as((of, isOptional, costs) =>
      extra(of, costs, isOptional),
    ),
    phrase`as you play ${me}, you may ${costDeeds} as (an)? additional cost`.as((of, costs) => extra(of, costs, true)),
    phrase`(you|any player) may ${costDeeds} as (an)? additional cost to play ${anyOf}`.as((costs, of) =>
      extra(of, costs, true),
    ),
    phrase`as an additional cost to play (a|an) ${nominal}, you may ${costDeeds} to reduce (its cost|the cost of that spell|the cost of that unit|the cost of that gear) by ${resources}`.as(
      ({ filter }, costs, less) =>
        ruleAbility({ kind: 'additionalCost', of: each(filter, YOURS), costs, optional: true, less }),
    ),
    phrase`${group} you play to ${place} ${entering}`.as((filter, location, said) =>
      said(each(filter, YOURS, { kind: 'playedTo', location })),
    ),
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
    phrase`if you play me to ${place}, I enter ${lexicon({ ready: false, exhausted: true })}`.as((to, exhausted) =>
      aboutPlaying(SELF, {
        kind: 'replacement',
        on: [{ what: { kind: 'enter', at: to }, subject: SELF }],
        revision: { kind: 'entering', exhausted },
      }),
    ),
  ),
);

/** The spell that is being paid for, or what it chooses. */
const paidFor: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    lexicon({ "this spell's (cost|costs)": SELF }),
    phrase`for spells and abilities choosing ${anyOf}`.as((chosen) => (chosen.kind === 'each' ? chosen : undefined)),
  ),
);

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
    phrase`${anyPlayer} must pay ${resources} ${lexicon({ 'to move one or more units': false, 'for each unit beyond the first to move multiple units': true })} to ${place} (at the same time)?`.as(
      (players, price, beyondFirst, to) => ruleAbility({ kind: 'moveCost', players, to, ...price, beyondFirst }),
    ),
    phrase`${anyPlayer} can't score`.as((player) => forbid({ what: { kind: 'score' }, player })),
    phrase`spells and abilities can't ready ${group}`.as((filter) =>
      forbid({ what: { kind: 'ready', cause: ['spell', 'ability'] }, subject: each(filter) }),
    ),
    phrase`you ignore ${named(['Tank', 'Backline'])} while assigning combat damage here`.as((keyword) =>
      ruleAbility({ kind: 'ignore', keyword, players: YOU, for: HERE }),
    ),
    phrase`${anyPlayer.or(YOU)} ignore Deflect while paying ${paidFor}`.as((players, what) =>
      aboutPlaying(what, ruleAbility({ kind: 'ignore', keyword: 'Deflect', players, for: what })),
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
    phrase`prevent all damage that ${sources} would deal to ${topic}`.as((player, units) => ({
      kind: 'replacement',
      on: [bySpellsAndAbilities(player, units)],
      revision: { kind: 'prevent' },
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
    // Only a battlefield's controller can hide a card there.
    phrase`while you or an ally (control|controls) this battlefield, that player ${mayHide}`.as((more) => [
      onlyWhile(more, matching(pronoun('this battlefield'), FRIENDLY)),
    ]),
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
