import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { allow, cant, type Permission, ruleEffect, workingIn } from '../../language/abilities';
import type { Ability, Pattern } from '../../language/dialect';
import { dies, enters, on, qualified } from '../../language/patterns';
import { compare, creatures, each, numberOf, permanents, related, status, THEIRS, ZONES } from '../../language/phrases';
import { COLOR_SYMBOLS, type ManaType } from '../../mana';
import { damageSort } from '../events/parts';
import { keywordName, WALKS } from '../keywords';
import { isPlaced, isPronoun, uses, WHO, withSubject } from '../mentions';
import { plurals, singular } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { anyOf } from '../nouns/parties';
import { anyPlayer, playersOwn } from '../nouns/players';
import { definite, objectsOwn } from '../nouns/pronouns';
import { color, counterKind } from '../words';
import { ofPlayers } from './players';
import { priceRule } from './prices';

/** Rules that are not said of one object. A spell can also set them up for a while. */

const triggeringEvents: Phrase<Pattern[]> = partOfSpeech(() =>
  phrase`${anyOf} ${oneOrMore(lexicon({ entering: enters(WHO), dying: dies(WHO), attacking: on('attack', { agent: WHO }) }), 'or')}`.as(
    (subject, patterns) => withSubject(patterns, subject),
  ),
);

/** Rules that are not said of one object. */
export const gameRule: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`${anyPlayer} ${ofPlayers}`.as((who, rules) =>
      who.kind === 'you' || uses(rules, WHO) ? withSubject(rules, who) : undefined,
    ),
    priceRule,
    phrase`activated abilities of ${anyOf} can't be activated ${lexicon({ "unless they're mana abilities": { notHow: 'mana' } } as const).or({})}`.as(
      (subject, except) => [cant(on('activate', { subject }, except))],
    ),

    phrase`${damageSort} that would be dealt by ${anyOf} can't be prevented`.as((sort, agent) => [
      cant(on('prevent', { agent }, sort)),
    ]),
    phrase`the legend rule doesn't apply ${phrase`to ${anyOf}`.as((ref) => ref).or(permanents())}`.as((to) => [
      allow('ignore the legend rule', to),
    ]),
    phrase`spells and abilities your opponents control can't cause you to ${oneOrMore(lexicon({ 'sacrifice permanents': 'sacrifice', 'discard cards': 'discard' } as const), 'or')}`.as(
      (manners) => manners.map((how) => cant(on('leave', { player: YOU, agent: each(THEIRS) }, { how }))),
    ),
    phrase`all ${damageSort} is dealt ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})} as though its source had ${lexicon({ wither: 'wither', infect: 'infect' } as const)}`.as(
      (sort, roles, keyword) => [ruleEffect({ kind: 'asThough', keyword, pattern: on('damage', roles, sort) })],
    ),
    phrase`${anyOf} can be the (target|targets) of spells and abilities ${lexicon<Permission>({ 'you control': 'target despite hexproof' }).or<Permission>('be targeted despite hexproof')} as though (it|they) didn't have hexproof`.as(
      (to, permission) => [allow(permission, to)],
    ),
    phrase`you may activate abilities of ${plurals} as though those creatures had haste`.as(({ filter }) => [
      allow('activate as though with haste', each(filter)),
    ]),
    phrase`${damageSort} can't be prevented`.as((sort) => [cant(on('prevent', {}, sort))]),
    phrase`${counterKind.or(null)} counters can't be put on ${anyOf}`.as((counter, subject) => [
      cant(on('addCounters', { subject }, counter ? { counter } : {})),
    ]),
    phrase`all ${plurals} able to block ${oneOf(
      definite,
      objects.map((ref) => (ref.kind === 'target' ? ref : undefined)),
    )} ${phrase`(this turn)`.map(() => true).or(false)} do so`.as(({ filter }, subject, isTimed) =>
      isTimed ? undefined : [ruleEffect({ kind: 'must', pattern: on('block', { agent: each(filter), subject }) })],
    ),
    phrase`while ${anyPlayer} is choosing targets as part of casting a spell they control or activating an ability they control , that player must choose at least one ${singular} if able`.as(
      (player, { filter }) => [ruleEffect({ kind: 'must', pattern: on('target', { player, subject: each(filter) }) })],
    ),
    phrase`${triggeringEvents} don't cause abilities ${phrase`of ${anyOf}`.as((of) => ({ of })).or({})} to trigger`.as(
      (patterns, whose) => patterns.map((pattern) => ruleEffect({ kind: 'noTrigger', pattern, ...whose })),
    ),
    phrase`if a triggered ability of ${anyOf} triggers , (that ability|it) triggers an additional time`.as((of) => [
      ruleEffect({ kind: 'additionalTrigger', of }),
    ]),
    phrase`${keywordName} abilities of ${anyOf} don't trigger`.as((keyword, of) => [
      ruleEffect({ kind: 'noTrigger', of, keyword }),
    ]),
    phrase`${playersOwn} maximum hand size is ${lexicon({ 'increased by': 1, 'reduced by': -1 }).or(0)} ${number}`.as(
      (who, sign, count) => [
        ruleEffect({ kind: 'handSize', who, is: sign === 0 ? 'set' : 'changed', amount: (sign || 1) * count }),
      ],
    ),
    phrase`if you would lose unspent mana , that mana becomes ${oneOf<ManaType>(
      color.map((one) => COLOR_SYMBOLS[one]),
      lexicon({ colorless: 'C' } as const),
    )} instead`.as((becomes) => [ruleEffect({ kind: 'keepMana', who: YOU, becomes })]),
    phrase`you may activate ${oneOf(phrase`${objectsOwn} loyalty abilities`, phrase`loyalty abilities of ${anyOf}`)} (on any player's turn)? any time you could cast an instant`.as(
      ([to]) => [allow('activate loyalty abilities any time', to)],
    ),
    phrase`you may activate (the)? loyalty abilities of ${anyOf} twice each turn rather than only once`.as((to) => [
      allow('activate loyalty abilities twice', to),
    ]),
    phrase`no more than ${number} (creature|creatures) can attack you each combat`.as((most) => [
      cant(
        on('attack', { subject: YOU }, { while: compare(numberOf(creatures(related('attacking', YOU))), '>', most) }),
      ),
    ]),
    phrase`if ${triggeringEvents} causes a triggered ability of ${anyOf} to trigger , that ability triggers an additional time`.as(
      (patterns, of) => patterns.map((pattern) => ruleEffect({ kind: 'additionalTrigger', pattern, of })),
    ),
    phrase`${plurals} in graveyards and libraries can't enter`.as(({ filter }) =>
      (['graveyard', 'library'] as const).map((from) =>
        cant(qualified(enters(each({ kind: 'asItIs', filter })), { from })),
      ),
    ),
    phrase`no more than ${number} (creature|creatures) can ${lexicon({ attack: ['attack', 'attacking'], block: ['blocks', 'blocking'] } as const)} each combat`.as(
      (most, [verb, role]) => [cant(on(verb, {}, { while: compare(numberOf(creatures(status(role))), '>', most) }))],
    ),
    lexicon<Ability[]>({
      "you don't lose the game for having 0 or less life": [cant(on('lose', { subject: YOU }, { how: 'no life' }))],
      "your life total can't change": [cant(on('gainLife', { subject: YOU })), cant(on('loseLife', { subject: YOU }))],
      "counters remain on ~ as it moves to any zone other than a player's hand or library": [
        workingIn(ZONES, allow('keep its counters', SELF)),
      ],
      'you may choose not to untap ~ during your untap step': [allow('stay tapped', SELF)],
      "you may have ~ assign its combat damage as though it weren't blocked": [allow('assign as unblocked', SELF)],
      'play with the top card of your library revealed': [allow('show top card', YOU)],
      'play with your hand revealed': [allow('show hand', YOU)],
      "spells and abilities can't be countered": [cant(on('counter'))],
    }),
    phrase`${objectsOwn} activated abilities can't be activated`.as((subject) =>
      isPronoun(subject) && subject.sense.noun === undefined && isPlaced(subject) && subject.at > 0
        ? undefined
        : [cant(on('activate', { subject }))],
    ),
    phrase`creatures with ${WALKS} can be blocked as though they didn't have ${WALKS}`.as((quality, again) =>
      quality === again ? [ruleEffect({ kind: 'noLandwalk', quality })] : undefined,
    ),
  ),
);
