import { AGENT, X, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { goading } from '../../keywords/inherent';
import { allow, cant, ruleEffect } from '../../language/abilities';
import type { Ability, Filter, Pattern } from '../../language/dialect';
import { on } from '../../language/patterns';
import { all, atLeast, compare, count, creatures, each, is, not, status, untrue } from '../../language/phrases';
import { generic, hasX, makeMana } from '../../mana';
import { isSplit, patternsOf } from '../events/happenings';
import { objectEvent } from '../events/objects';
import { pronounsIn, WHO, withSubject } from '../mentions';
import { forEach } from '../nouns/counts';
import { plurals, singular } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { playerVerb } from '../recursion';
import { mana } from '../words';
import { type Predicate, ruling } from './parts';

/** What an object can, can't or must do. */

/** "Can't block" and "can't be blocked" are about each block. */
function forbidding(patterns: readonly Pattern[]): Ability[] {
  return patterns.map(({ what, ...roles }) =>
    cant({
      what: (what.verb === 'blocks' || what.verb === 'blocked') && !what.while ? { ...what, verb: 'block' } : what,
      ...roles,
    }),
  );
}

const BLOCKERS = (limits: { min?: number; max?: number }): Predicate =>
  ruling(ruleEffect({ kind: 'blockers', attacker: WHO, ...limits }));
export const must = (...patterns: readonly Pattern[]): Predicate =>
  ruling(...patterns.map((pattern) => ruleEffect({ kind: 'must', pattern })));
export const ATTACK: Pattern = on('attack', { agent: WHO });
export const BLOCK: Pattern = on('blocks', { agent: WHO });

const FIGHTING = lexicon({
  '(attack|attacks)': ['attack', 'attacking'],
  '(block|blocks)': ['blocks', 'blocking'],
} as const);

/** The others that must attack or block as well. */
const company: Phrase<readonly [least: number, sort: Filter]> = partOfSpeech(() =>
  oneOf<readonly [number, Filter]>(
    phrase`at least ${number} other creatures`.as((least) => [least, all()]),
    phrase`(a|an) ${singular} also`.as(({ filter }) => [1, filter]),
  ),
);

export const restriction: Phrase<Predicate> = partOfSpeech(() =>
  oneOf<Predicate>(
    phrase`can't ${oneOrMore(objectEvent, 'or')}`.as((list) =>
      isSplit(list) ? undefined : ruling(...forbidding(patternsOf(WHO, list))),
    ),
    phrase`can't be blocked except by ${anyOf}`.as((allowed) =>
      ruling(
        cant(on('block', { subject: WHO, agent: each(not(allowed.kind === 'each' ? allowed.filter : is(allowed))) })),
      ),
    ),
    phrase`can block only ${plurals}`.as(({ filter }) =>
      ruling(cant(on('block', { agent: WHO, subject: each(not(filter)) }))),
    ),
    phrase`can't be blocked except by ${number} or more creatures`.as((min) => BLOCKERS({ min })),
    phrase`can't ${oneOrMore(objectEvent, 'or')} unless (their controller|its controller|you) (pays|pay) ${mana} ${lexicon({ "for each (of those creatures|creature they control that's attacking you)": true }).or(false)} ${forEach.or(null)}`.map(
      ([list, symbols, , count]) => {
        const price =
          makeMana(symbols) === '{X}'
            ? { mana: [generic(1)], amount: X }
            : { mana: symbols, ...(count && { amount: count }) };
        return hasX(price.mana) || pronounsIn(count).some(({ sense }) => sense.of !== 'object')
          ? undefined
          : ruling(...patternsOf(WHO, list).map((pattern) => ruleEffect({ kind: 'tax', pattern, ...price })));
      },
    ),
    lexicon<Predicate>({
      "can't be blocked by more than one creature": BLOCKERS({ max: 1 }),
      '(attacks|attack) each (combat|turn) if able': must(ATTACK),
      '(blocks|block) each (combat|turn) if able': must(BLOCK),
      'attacks or blocks each combat if able': must(ATTACK, BLOCK),
      'must be blocked (each combat)? if able': must(on('blocked', { subject: WHO })),
      "(doesn't|don't) untap during (your|its controller's|their controllers') untap (step|steps)": ruling(
        cant(on('untap', { subject: WHO }, { how: 'turn' })),
      ),
      "can attack as though (it|they) didn't have defender": ruling(allow('attack with defender', WHO)),
      'can block an additional creature (each combat)?': ruling(allow('extra block', WHO)),
      'can block any number of creatures': ruling(allow('block any number', WHO)),
      '(assigns|assign) combat damage equal to (its|their) toughness rather than (its|their) power': ruling(
        allow('assign toughness', WHO),
      ),
      'assigns no combat damage': ruling(allow('assign no damage', WHO)),
      "(its|their) activated abilities can't be activated": ruling(cant(on('activate', { subject: WHO }))),
      "(its|their) activated abilities can't be activated unless they're mana abilities": ruling(
        cant(on('activate', { subject: WHO }, { notHow: 'mana' })),
      ),
      '(is|are) goaded': ruling(...goading(WHO)),
      "can't block alone": ruling(
        cant(on('blocks', { agent: WHO }, { while: compare(count(status('blocking')), '=', 1) })),
      ),
      'can only attack alone': ruling(
        cant(on('attack', { agent: WHO }, { while: atLeast(2, creatures(status('attacking'))) })),
      ),
    }),
    phrase`${lexicon({ 'saddles mounts and crews vehicles': true, '(crews|crew) vehicles': false })} ${oneOf<{
      more?: number;
    }>(
      phrase`as though (its|their) power were ${number} greater`.as((more) => ({ more })),
      lexicon({ 'using (its|their) toughness rather than (its|their) power': {} }),
    )}`.as((saddles, how) => ruling(ruleEffect({ kind: 'crewPower', of: WHO, saddles, ...how }))),
    phrase`can't ${FIGHTING} unless ${company} ${FIGHTING}`.as(([verb, role], [least, sort], [again]) =>
      verb === again
        ? ruling(
            cant(
              on(
                verb,
                { agent: WHO },
                { while: untrue(atLeast(least, creatures(sort, status(role), not(is(AGENT))))) },
              ),
            ),
          )
        : undefined,
    ),
    phrase`can block (up to)? ${number} additional creatures (each combat)?`.as((more) =>
      ruling(...Array<Ability>(more).fill(allow('extra block', WHO))),
    ),
    phrase`can't attack unless you ${playerVerb}`.as((cost) =>
      (cost.kind === 'sacrifice' || cost.kind === 'move') && cost.what.kind === 'chosen'
        ? ruling(ruleEffect({ kind: 'tax', pattern: ATTACK, mana: [], cost: withSubject(cost, YOU) }))
        : undefined,
    ),
  ),
);
