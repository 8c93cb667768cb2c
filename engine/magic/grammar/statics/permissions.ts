import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import { allow, asLongAs, type PlayTerms, ruleEffect } from '../../language/abilities';
import type { Ability, Condition, Filter, Ref } from '../../language/dialect';
import { all, each, not, ofType, YOUR_TURN } from '../../language/phrases';
import { pronounsIn, saidOf } from '../mentions';
import { objects } from '../nouns/objects';
import { anyOf } from '../nouns/parties';
import { anyPlayer } from '../nouns/players';
import { objectsOwn } from '../nouns/pronouns';
import { qualifiers } from '../nouns/qualifiers';
import { andAnyMana, permission, playable, playTerms, priceOfSpell, spellSort } from '../verbs/playing';

/** Static abilities that let a player play cards, or pay for them in another way. */

const ONCE = lexicon<Condition[]>({ 'once each turn ,': [], 'once during each of your turns ,': [YOUR_TURN] });

const otherwise = (by: Ref, sort: Filter, terms: PlayTerms): Ability =>
  ruleEffect({
    kind: 'allow',
    permission: 'pay otherwise',
    to: each(sort, not(ofType('Land'))),
    ...(by.kind !== 'you' && { by }),
    terms,
  });

/** `isOne` where the words are for one card, which needs a limit such as "once each turn". */
const granted: Phrase<{ ability: Ability; isOne: boolean }> = partOfSpeech(() =>
  oneOf(
    phrase`${anyPlayer} may (look at and)? ${playable} ${playTerms} ${andAnyMana}`.as((who, what, terms, mana) =>
      (what.pool.kind === 'self' && !saidOf(what.pool).zone) ||
      (what.count && what.count.max !== 1) ||
      pronounsIn(what).some(({ sense }) => sense.of === 'player')
        ? undefined
        : { ability: permission(who, what, { ...terms, ...mana }), isOne: what.count !== undefined },
    ),
    phrase`you may ${priceOfSpell} rather than pay the mana cost for ${lexicon({ '(a|an)': true }).or(false)} ${spellSort} (that)? you cast ${qualifiers}`.as(
      (instead, isOne, sort, rest) => ({
        ability: otherwise(YOU, all(sort, ...rest), { instead }),
        isOne,
      }),
    ),
    phrase`${anyPlayer} may cast ${spellSort} ${playTerms}`.as((who, sort, terms) =>
      terms.instead ? { ability: otherwise(who, sort, terms), isOne: false } : undefined,
    ),
  ),
);

const withOnce = (ability: Ability): Ability =>
  ability.kind === 'rule' && ability.rule.kind === 'allow'
    ? { ...ability, rule: { ...ability.rule, terms: { ...ability.rule.terms, onceEachTurn: true } } }
    : ability;

export const playRule: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    granted.map(({ ability, isOne }) => (isOne ? undefined : [ability])),
    phrase`${ONCE} ${granted}`.as((tests, { ability }) => [
      tests.reduce((now, test) => asLongAs(test, now), withOnce(ability)),
    ]),
    phrase`you may look at ${objects} (any time)?`.as((to) => (to.kind === 'top' ? undefined : [allow('look', to)])),
    phrase`you may spend mana as though it were mana of any color to ${oneOf(phrase`activate abilities of ${anyOf}`, phrase`pay the activation costs of ${objectsOwn} abilities`)}`.as(
      ([to]) => [allow('spend any mana on its abilities', to)],
    ),
  ),
);
