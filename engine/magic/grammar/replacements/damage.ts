import { THAT_MUCH, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { number, phrase } from '../../../core/reader/phrases';
import { PREVENT, replace, setAmount } from '../../language/abilities';
import type { Condition, Duration, Ref } from '../../language/dialect';
import { on } from '../../language/patterns';
import { and, chosen, compare, each, lifeOf, plus, times } from '../../language/phrases';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { damageSort } from '../events/parts';
import { placed } from '../mentions';
import { singular } from '../nouns/nouns';
import { anyOf, recipients } from '../nouns/parties';
import { duration } from '../predicates/predicates';
import { type Shield, standing } from './shield';

/** Prevention and redirection: "prevent all damage that would be dealt to …" (615). */

/** "A source of your choice" is picked as the effect begins. */
const source: Phrase<Ref> = partOfSpeech(() =>
  oneOf(anyOf, placed(phrase`(a|an) ${singular} of your choice`.as(({ filter }): Ref => chosen(each(filter))))),
);

interface DamageRoles {
  readonly subject?: Ref;
  readonly agent?: Ref;
  readonly span?: Duration;
  readonly test?: Condition;
}

/** What follows "damage that would be dealt", in any order. */
export const damageRoles: Phrase<DamageRoles> = partOfSpeech(() => {
  const to = phrase`to ${anyOf}`.as((subject) => ({ subject }));
  const by = phrase`by ${source}`.as((agent) => ({ agent }));
  const span = duration.map((one) => ({ span: one }));
  return oneOf<DamageRoles>(
    to,
    by,
    span,
    period.map((test) => ({ test })),
  )
    .many()
    .map((parts) => {
      const merged: (typeof parts)[number] = Object.assign({}, ...parts);
      return Object.keys(merged).length === parts.length ? merged : undefined;
    });
});

export const damageShield: Phrase<Shield> = partOfSpeech(() =>
  oneOf<Shield>(
    phrase`prevent all ${damageSort} that would be dealt ${damageRoles}`.as((sort, { span, test, ...roles }) =>
      standing({ ...replace(on('damage', roles, sort), PREVENT), ...(test && { while: test }) }, span),
    ),
    phrase`prevent all ${damageSort} that would be dealt to and (dealt)? by ${anyOf} ${duration.or(null)}`.as(
      (sort, ref, span) =>
        standing(
          {
            kind: 'replacement',
            on: [on('damage', { subject: ref }, sort), on('damage', { agent: ref }, sort)],
            revision: PREVENT,
          },
          span,
        ),
    ),
    phrase`prevent all ${damageSort} (that)? ${source} would deal ${damageRoles}`.as(
      (sort, agent, { span, test, ...roles }) =>
        test || roles.agent ? undefined : standing(replace(on('damage', { agent, ...roles }, sort), PREVENT), span),
    ),
    phrase`double all ${damageSort} (that)? ${anyOf} would deal ${duration.or(null)}`.as((sort, agent, span) =>
      standing(replace(on('damage', { agent }, sort), setAmount(times(2, THAT_MUCH))), span),
    ),
    phrase`all ${damageSort} that would be dealt ${damageRoles} is dealt to ${recipients} instead`.as(
      (sort, { span, test, ...roles }, to) =>
        test ? undefined : standing(replace(on('damage', roles, sort), { kind: 'redirect', to }), span),
    ),
    phrase`${phrase`if ${condition} ,`.as((test) => test).or(null)} ${duration.or(null)} (,)? damage that would reduce your life total to less than ${number} reduces it to ${number} instead`.as(
      (test, span, limit, life) => {
        const wouldFall = and(
          compare(plus(lifeOf(YOU), times(-1, THAT_MUCH)), '<', limit),
          compare(lifeOf(YOU), '>=', limit),
        );
        return limit === life
          ? standing(
              {
                ...replace(on('loseLife', { subject: YOU }, { how: 'damage' }), { kind: 'floor', life }),
                if: test ? and(test, wouldFall) : wouldFall,
              },
              span,
            )
          : undefined;
      },
    ),
  ),
);
