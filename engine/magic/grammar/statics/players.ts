import { ACTOR, SUBJECT } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { allow, cant, type Permission, ruleEffect } from '../../language/abilities';
import type { Ability, Pattern } from '../../language/dialect';
import { casts, on, qualified } from '../../language/patterns';
import { compare, each, happened, or, timesThisTurn, untrue } from '../../language/phrases';
import { COLOR_SYMBOLS } from '../../mana';
import { isSplit, patternsOf } from '../events/happenings';
import { type Happening, just } from '../events/parts';
import { playerEvent } from '../events/players';
import { keywordAbility } from '../keywords';
import { WHO, withSubject } from '../mentions';
import { noun, plurals } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { color } from '../words';
import { spellsOf } from './prices';

/** What players can or can't do. */

const limited = (pattern: Pattern, own: Pattern, most: number): Ability =>
  cant(qualified(pattern, { while: compare(timesThisTurn(own), '>=', most) }));

const castingMore: Phrase<Happening> = partOfSpeech(() =>
  phrase`cast additional ${plurals}`.as(({ filter }) => just(casts(WHO, each(filter)))),
);

/** A ban on those players who have already done something this turn. */
function onceDone(before: Happening, barred: Happening): Ability[] | undefined {
  const isActive = [before, barred].every(({ patterns, least }) => !least && patterns.every(({ player }) => player));
  const test = or(...withSubject(before.patterns, ACTOR).map(happened));
  return isActive ? barred.patterns.map((one) => cant(qualified(one, { while: test }))) : undefined;
}

/** The keywords that a player can have (702.11c, 702.16, 702.18a). */
export function playerKeywords(list: readonly Ability[]): Ability[] | undefined {
  const rules = list.flatMap((one) =>
    one.kind === 'keyword' && ['hexproof', 'shroud', 'protection'].includes(one.keyword.kind)
      ? [ruleEffect({ kind: 'playerKeyword', who: WHO, keyword: one.keyword })]
      : [],
  );
  return rules.length === list.length ? rules : undefined;
}

const PERMISSIONS = lexicon<Permission>({
  '(have|has) no maximum hand size': 'any hand size',
  'may play an additional land (on each of your turns|on each of their turns|during each of their turns)?':
    'extra land',
  'may spend mana as though it were mana of any color': 'spend any mana',
  'may look at the top card of your library any time': 'see top card',
  '(play|plays) with the top card of (your|their) (library|libraries) revealed': 'show top card',
  '(play|plays) with (your|their) (hand|hands) revealed': 'show hand',
  'may activate equip abilities any time you could cast an instant': 'equip any time',
  'may spend mana as though it were mana of any type': 'spend any type of mana',
});

export const ofPlayers: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`can't ${oneOrMore(playerEvent, 'or')}`.as((list) =>
      list.some(({ least }) => least) || isSplit(list) ? undefined : patternsOf(WHO, list).map(cant),
    ),
    phrase`who (has)? ${playerEvent} this turn can't ${oneOf(playerEvent, castingMore)}`.as(onceDone),
    phrase`can ${oneOrMore(playerEvent, 'and')} only during their own turns`.as((list) =>
      patternsOf(WHO, list).map((one) => cant(qualified(one, { while: untrue({ kind: 'turnOf', players: ACTOR }) }))),
    ),
    phrase`can't cast more than ${number} ${noun} each turn`.as((most, { filter }) => [
      limited(
        on('cast', { player: WHO, subject: each(filter) }),
        on('cast', { player: ACTOR, subject: each(filter) }),
        most,
      ),
    ]),
    phrase`can't draw more than ${number} (card|cards) each turn`.as((most) => [
      limited(on('draw', { subject: WHO }), on('draw', { subject: SUBJECT }), most),
    ]),
    phrase`can't pay life ${phrase`or sacrifice ${plurals}`.as(({ filter }) => [on('leave', { player: WHO, subject: each(filter) }, { how: 'sacrifice' })]).or([])} to cast spells or (to)? activate abilities ${lexicon({ "that aren't mana abilities": { exceptMana: true } }).or({})}`.as(
      (others, except) =>
        [on('loseLife', { subject: WHO }, { how: 'payment' }), ...others].map((one) =>
          cant(qualified(one, { byEffect: false, while: { kind: 'paying', ...except } })),
        ),
    ),
    phrase`can cast spells only any time they could cast a sorcery`.as(() => [
      cant(on('cast', { player: WHO }, { while: untrue({ kind: 'sorceryTime', of: ACTOR }) })),
    ]),
    phrase`(have|has|gain|gains) ${keywordAbility}`.as(playerKeywords),
    phrase`may cast ${anyOf} as though (it|they) had flash`.as((ref) =>
      ref.kind === 'self'
        ? [allow('flash', ref)]
        : ref.kind === 'each' && spellsOf(ref)
          ? [allow('flash', each(ref.filter, { kind: 'controlledBy', players: WHO }))]
          : undefined,
    ),
    phrase`(don't|doesn't) lose unspent ${color.map((one) => ({ only: COLOR_SYMBOLS[one] })).or({})} mana as steps and phases end`.as(
      (only) => [ruleEffect({ kind: 'keepMana', who: WHO, ...only })],
    ),
    phrase`can't untap more than ${number} ${noun} during (your|their) untap (step|steps)`.as((most, { filter }) => [
      ruleEffect({ kind: 'untapLimit', who: WHO, sort: filter, most }),
    ]),
    phrase`may play ${lexicon({ '(up to)? two': 2, '(up to)? three': 3 })} additional lands (on each of your turns)?`.as(
      (count) => Array<Ability>(count).fill(allow('extra land', WHO)),
    ),
    PERMISSIONS.map((permission) => [allow(permission, WHO)]),
  ),
);
