import { AFFECTED, FOREVER, SELF, YOU } from '../../../core/language/builders';
import { oneOf, Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase, series } from '../../../core/reader/phrases';
import { allow, ruleEffect } from '../../language/abilities';
import { act, apply, lasting, may } from '../../language/actions';
import { grant } from '../../language/changes';
import type { Action, Duration, Ref } from '../../language/dialect';
import { on } from '../../language/patterns';
import { both, creatures, not, ofType, sequence } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { keywordAbility } from '../keywords';
import {
  EACH_PLAYER,
  isSeveralPlayers,
  pronounsIn,
  startingWith,
  THAT_MANY,
  uses,
  WHO,
  withSubject,
} from '../mentions';
import { amount } from '../nouns/amounts';
import { objects } from '../nouns/objects';
import { actor, playersOwn } from '../nouns/players';
import { objectsOwn } from '../nouns/pronouns';
import { duration } from '../predicates/predicates';
import { shield } from '../replacements/replacements';
import { gameRule } from '../statics/game';
import { playerKeywords } from '../statics/players';
import { dealing, objectClause } from '../verbs/objects';
import { playerVerb } from '../verbs/players';

/** A subject with its verbs. */

/** Only where the verb is in the third person, or only where it is not. */
function inflected<T>(isThird: boolean, inner: Phrase<T>): Phrase<T> {
  const none = oneOf<T>();
  return new Phrase(
    (token) => (/[^s]s$/.test(token?.text ?? '') === isThird ? inner : none).parse(token),
    inner.starts,
  );
}

const JOINT = phrase`(,|and|, and|, then|, and then|then)`;
const chained = <T>(item: Phrase<T>): Phrase<T[]> =>
  phrase`${item} ${phrase`${JOINT} ${item}`.as((_, one) => one).many()}`.as((first, rest) => [first, ...rest]);

const baseVerb = partOfSpeech(() => inflected(false, playerVerb));
const thirdVerb = partOfSpeech(() => inflected(true, playerVerb));

/** An instruction that does not say who acts is carried out by its controller, and so cannot be given to another. */
export function doneBy(who: Ref, actions: readonly Action[]): Action | undefined {
  const isPersonal = (action: Action): boolean =>
    uses(action, WHO) ||
    !mentions(action, 'chosen', 'name', 'flip', 'roll', 'castNow', 'copySpell', 'either', 'create');
  if (who.kind !== 'you' && !actions.every(isPersonal)) return undefined;
  if (!isSeveralPlayers(who) && !(who.kind === 'target' && who.max !== 1))
    return withSubject(sequence(...actions), who);
  // Several players do each thing together, unless what one chooses is needed again.
  const isLinked =
    actions.some((action) => !('who' in action) || action.kind === 'search') ||
    uses(actions.slice(1), THAT_MANY) ||
    pronounsIn(actions.slice(1)).some(({ sense }) => sense.of === 'object') ||
    who.kind === 'target' ||
    (who.kind === 'playersWho' && actions.length > 1);
  if (isLinked)
    return { kind: 'forEach', of: who, as: EACH_PLAYER.name, action: withSubject(sequence(...actions), EACH_PLAYER) };
  return sequence(...actions.map((action) => ({ ...withSubject(action, AFFECTED), who })));
}

const PLAY = lexicon({ play: false, cast: true });
const FREE = lexicon({ 'without paying (its|their) mana (cost|costs)': 'play free' } as const).or('play' as const);
const WHILE_EXILED = lexicon<Duration>({ 'for as long as (it remains|they remain) exiled': FOREVER });

function permit(isCast: boolean, what: Ref, permission: 'play' | 'play free', span: Duration): Action | undefined {
  const to: Ref = isCast ? { kind: 'those', of: what, filter: not(ofType('Land')) } : what;
  return what.kind === 'chosen' || what.kind === 'each' ? undefined : lasting(allow(permission, to), span);
}

export interface Clause {
  readonly action: Action;
  /** It is a bare command, or it would take a bare command after it as part of itself. */
  readonly role?: 'command' | 'open';
}

const plain = (action: Action | undefined): Clause | undefined => action && { action };
/** To decline "any amount" is to pay none, which later words may then count. */
const optional = (by: Ref, action: Action): Action =>
  action.kind === 'removeCounters' && action.anyNumber
    ? action
    : { kind: 'may', ...(by.kind !== 'you' && { by }), action };
const inner = (who: Ref): Ref => (isSeveralPlayers(who) ? AFFECTED : who);

export const clause: Phrase<Clause> = partOfSpeech(() =>
  oneOf<Clause>(
    // Nobody is made to produce mana, so a payment of it is always a choice (118.3c).
    phrase`(you)? ${baseVerb}`.as((action) => plain(withSubject(action.kind === 'pay' ? may(action) : action, YOU))),
    phrase`${actor} ${chained(thirdVerb)}`.as((who, actions) => plain(doneBy(who, actions))),
    phrase`${actor} (each)? ${chained(baseVerb)}`.as((who, actions) => {
      const action = who.kind === 'you' ? undefined : doneBy(who, actions);
      return action && { action, role: 'open' };
    }),
    phrase`${actor} may ${oneOf(
      chained(baseVerb).map((list) => sequence(...list)),
      series(baseVerb, 'or').map((of): Action => ({ kind: 'either', by: WHO, of })),
      phrase`have ${oneOf(
        objectClause,
        phrase`${actor} ${baseVerb}`.as((who, action) => doneBy(who, [action])),
      )}`.as((action) => action),
    )}`.as((who, action) => {
      const own = doneBy(inner(who), [action]);
      return own && { action: optional(who, own), role: 'open' };
    }),
    phrase`you and ${actor} each ${baseVerb}`.as((other, action) =>
      'who' in action ? plain(doneBy(both(YOU, other), [action])) : undefined,
    ),
    series(baseVerb, 'or').map((of) => plain({ kind: 'either', of: withSubject(of, YOU) })),
    objectClause.map(plain),
    startingWith(['deal'], dealing).map((action) => plain(withSubject(action, SELF))),
    phrase`${objectsOwn} base ${lexicon({ power: 'power', toughness: 'toughness' } as const)} becomes ${amount} ${duration.or<Duration>(FOREVER)}`.as(
      (whose, stat, value, span) => plain(apply(whose, span, { kind: 'setSize', [stat]: value })),
    ),
    phrase`you and ${objects} gain ${keywordAbility} ${duration}`.as((whom, list, span) => {
      const own = playerKeywords(list);
      return (
        own &&
        plain(sequence(...withSubject(own, YOU).map((one) => lasting(one, span)), apply(whom, span, grant(...list))))
      );
    }),
    phrase`${gameRule} ${duration.or<Duration>(FOREVER)}`.as((rules, span) =>
      plain(sequence(...rules.map((ability) => lasting(ability, span)))),
    ),
    phrase`all creatures able to block ${objects} this turn do so`.as((subject) =>
      plain(lasting(ruleEffect({ kind: 'must', pattern: on('block', { agent: creatures(), subject }) }))),
    ),
    // "It enters with …" comes too late for a permanent that the sentence before has already put there.
    shield.map(({ ability, duration: span, uses: times }) =>
      ability.on.some(({ what, subject }) => what.to === 'battlefield' && subject?.kind !== 'each')
        ? undefined
        : plain({ kind: 'lasting', ability, duration: span ?? FOREVER, ...(times && { uses: times }) }),
    ),
    phrase`you may ${PLAY} ${objects} ${oneOf(duration, WHILE_EXILED)} ${FREE}`.as((isCast, what, span, permission) =>
      plain(permit(isCast, what, permission, span)),
    ),
    phrase`${oneOf(duration, WHILE_EXILED)} , you may ${PLAY} ${objects} ${FREE}`.as((span, isCast, what, permission) =>
      plain(permit(isCast, what, permission, span)),
    ),
    phrase`${playersOwn} life total becomes (equal to)? ${amount}`.as((who, total) =>
      plain(act('setLife', total, who)),
    ),
    lexicon<Clause>({
      'it becomes day': { action: { kind: 'dayOrNight', becomes: 'day' } },
      'it becomes night': { action: { kind: 'dayOrNight', becomes: 'night' } },
      'after this main phase , there is an additional combat phase followed by an additional main phase': {
        action: { kind: 'extraCombat' },
      },
    }),
  ),
);
