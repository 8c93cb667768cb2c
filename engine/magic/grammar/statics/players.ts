import { ACTOR, SUBJECT, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { allow, cant, type Permission, rule as ruleOf } from '../../language/abilities';
import type { Ability, Pattern } from '../../language/dialect';
import { on, qualified } from '../../language/patterns';
import {
  all,
  any,
  compare,
  each,
  inZone,
  is,
  not,
  ofType,
  ownedBy,
  timesThisTurn,
  topOfLibrary,
  untrue,
} from '../../language/phrases';
import { patternsOf } from '../events/happenings';
import { playerEvent } from '../events/players';
import { keywordAbility } from '../keywords';
import { WHO } from '../mentions';
import { noun, plurals, sortOf } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { spellsOf } from './prices';

/** What players can or can't do. */

const limited = (pattern: Pattern, own: Pattern, most: number): Ability =>
  cant(qualified(pattern, { while: compare(timesThisTurn(own), '>=', most) }));

const PERMISSIONS = lexicon<Permission>({
  '(have|has) no maximum hand size': 'any hand size',
  'may play an additional land (on each of your turns|on each of their turns|during each of their turns)?':
    'extra land',
  'may spend mana as though it were mana of any color': 'spend any mana',
  'may look at the top card of your library any time': 'see top card',
  '(play|plays) with the top card of (your|their) (library|libraries) revealed': 'show top card',
  '(play|plays) with (your|their) (hand|hands) revealed': 'show hand',
});

const PLAYABLE = rule(() =>
  oneOf(
    phrase`play lands`.as(() => ofType('Land')),
    phrase`cast ${plurals}`.as((one) =>
      spellsOf(each(one.filter)) ? all(sortOf(one), not(ofType('Land'))) : undefined,
    ),
  ),
);

export const ofPlayers: Phrase<Ability[]> = rule(() =>
  oneOf<Ability[]>(
    phrase`can't ${oneOrMore(playerEvent, 'or')}`.as((list) =>
      list.some(({ least }) => least) ? undefined : patternsOf(WHO, list).map(cant),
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
    phrase`can cast spells only any time they could cast a sorcery`.as(() => [
      cant(on('cast', { player: WHO }, { while: untrue({ kind: 'sorceryTime', of: ACTOR }) })),
    ]),
    phrase`(have|has|gain|gains) ${keywordAbility}`.as((list) => {
      const rules = list.flatMap((one) =>
        one.kind === 'keyword' && ['hexproof', 'shroud', 'protection'].includes(one.keyword.kind)
          ? [ruleOf({ kind: 'playerKeyword', who: WHO, keyword: one.keyword })]
          : [],
      );
      return rules.length === list.length ? rules : undefined;
    }),
    phrase`may cast ${anyOf} as though (it|they) had flash`.as((ref) =>
      ref.kind === 'self'
        ? [allow('flash', ref)]
        : ref.kind === 'each' && spellsOf(ref)
          ? [allow('flash', each(ref.filter, { kind: 'controlledBy', players: WHO }))]
          : undefined,
    ),
    phrase`may ${oneOrMore(PLAYABLE, 'and')} from ${lexicon({ 'your graveyard': all(inZone('graveyard'), ownedBy(YOU)), 'the top of your library': all(inZone('library'), is(topOfLibrary(1))) })}`.as(
      (sorts, where) => [allow('play', each(where, any(...sorts)))],
    ),
    PERMISSIONS.map((permission) => [allow(permission, WHO)]),
  ),
);
