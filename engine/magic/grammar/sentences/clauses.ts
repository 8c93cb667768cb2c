import { AFFECTED, FOREVER, OPPONENTS, PLAYERS, SELF, YOU } from '../../../core/language/builders';
import { rewrite } from '../../../core/language/tree';
import { oneOf, Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { allow, type PlayTerms, ruleEffect } from '../../language/abilities';
import { grant, setSize } from '../../language/changes';
import type { Action, Duration, Ref } from '../../language/dialect';
import { act, apply, lasting, may, provided } from '../../language/instructions';
import { casts, on } from '../../language/patterns';
import {
  both,
  bound,
  CAST_BEFORE,
  controlledBy,
  creatures,
  each,
  plus,
  sequence,
  timesThisTurn,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { keywordAbility } from '../keywords';
import {
  EACH_PLAYER,
  isPronoun,
  isSeveralPlayers,
  placed,
  pronounsIn,
  saying,
  speaksOf,
  startingWith,
  THAT_MANY,
  uses,
  WHO,
  withSubject,
} from '../mentions';
import { amount } from '../nouns/amounts';
import { singular } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { AN_OPPONENT } from '../nouns/picks';
import { actor, anyPlayer, playersOwn } from '../nouns/players';
import { definite, objectsOwn } from '../nouns/pronouns';
import { duration } from '../predicates/predicates';
import { instructions as recursiveInstructions } from '../recursion';
import { shield } from '../replacements/replacements';
import { gameRule } from '../statics/game';
import { playerKeywords } from '../statics/players';
import { spellKind } from '../statics/prices';
import { ofSpell } from '../statics/spells';
import { dealing, objectClause } from '../verbs/objects';
import { playerVerb } from '../verbs/players';
import { andAnyMana, type Playable, permission, playable, playTerms } from '../verbs/playing';
import { size } from '../words';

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

const HANDLING: readonly Action['kind'][] = ['tap', 'untap', 'addCounters', 'removeCounters', 'destroy'];

/** A player who is told to tap "a land they control" picks it. */
function withOwnChoices(action: Action): Action {
  if (action.kind === 'choose' && action.ref.kind === 'target') return { ...action, ref: { ...action.ref, by: WHO } };
  return HANDLING.includes(action.kind)
    ? rewrite(action.kind === 'addCounters' && action.to !== WHO ? { ...action, player: WHO } : action, (node) =>
        node.kind === 'chosen' ? { by: WHO, ...node } : node,
      )
    : action;
}

/** An instruction that does not say who acts is carried out by its controller, and so cannot be given to another. */
export function doneBy(who: Ref, said: readonly Action[]): Action | undefined {
  const actions = who.kind === 'you' ? said : said.map(withOwnChoices);
  const isPersonal = (action: Action): boolean =>
    uses(action, WHO) ||
    !mentions(
      action,
      'chosen',
      'name',
      'flip',
      'roll',
      'castNow',
      'copySpell',
      'either',
      'create',
      'moveCounters',
      'separate',
    );
  // Whoever picks a target must be known as it is picked, before anything resolves.
  const isKnownEarly = who.kind === 'controllerOf' || isPronoun(who);
  const picksTarget =
    !isKnownEarly && actions.some((action) => action.kind === 'choose' && action.ref.kind === 'target');
  if (who.kind !== 'you' && (picksTarget || !actions.every(isPersonal))) return undefined;
  if (!isSeveralPlayers(who) && !(who.kind === 'target' && who.max !== 1))
    return withSubject(sequence(...actions), who);
  // Several players do each thing together, unless what one chooses is needed again.
  const isLinked =
    actions.some((action) => !('who' in action) || action.kind === 'search' || action.kind === 'castNow') ||
    uses(actions.slice(1), THAT_MANY) ||
    pronounsIn(actions.slice(1)).some(({ sense }) => sense.of === 'object') ||
    who.kind === 'target' ||
    (who.kind === 'playersWho' && actions.length > 1);
  if (isLinked)
    return { kind: 'forEach', of: who, as: EACH_PLAYER.name, action: withSubject(sequence(...actions), EACH_PLAYER) };
  return sequence(...actions.map((action) => ({ ...withSubject(action, AFFECTED), who })));
}

const playSpan: Phrase<Duration> = partOfSpeech(() =>
  oneOf(
    duration,
    lexicon<Duration>({
      'for as long as (it remains|they remain|that card remains|those cards remain) exiled': FOREVER,
    }),
  ),
);

/** Whoever may play a card may look at it (406.3b). */
const mayPlay = partOfSpeech(() => phrase`${actor} may (look at and)? ${playable} ${playTerms}`);

function permit(
  [who, what, terms]: [Ref, Playable, PlayTerms],
  span: Duration,
  ...more: PlayTerms[]
): Clause | undefined {
  const uses = what.count?.max ?? undefined;
  if (typeof uses === 'object' || (isSeveralPlayers(who) && (uses || pronounsIn(what).length > 0))) return undefined;
  return {
    action: {
      kind: 'lasting',
      ability: permission(who, what, Object.assign({}, terms, ...more)),
      duration: span,
      ...(uses && { uses }),
    },
  };
}

export interface Clause {
  readonly action: Action;
  /** It is a bare command, or it would take a bare command after it as part of itself. */
  readonly role?: 'command' | 'open';
}

const plain = (action: Action | undefined): Clause | undefined => action && { action };
/** Whoever takes up "cast any number of" casts something. */
const atLeastOne = (action: Action): Action =>
  action.kind === 'castNow' && action.what.kind === 'chosen' && action.what.min === 0
    ? { ...action, what: { ...action.what, min: 1 } }
    : action;

/** To decline "any amount" is to pay none, which later words may then count. */
const optional = (by: Ref, action: Action): Action =>
  action.kind === 'removeCounters' && action.anyNumber
    ? action
    : { kind: 'may', ...(by.kind !== 'you' && { by }), action: atLeastOne(action) };
const inner = (who: Ref): Ref => (isSeveralPlayers(who) ? AFFECTED : who);

/** A number that is set. */
const becoming: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${objectsOwn} base ${lexicon({ power: 'power', toughness: 'toughness' } as const)} (become|becomes) (equal to)? ${amount} ${duration.or<Duration>(FOREVER)}`.as(
      (whose, stat, value, span) => apply(whose, span, { kind: 'setSize', [stat]: value }),
    ),
    phrase`${playersOwn} life total (become|becomes) (equal to)? ${amount}`.as((who, total) =>
      act('setLife', total, who),
    ),
    phrase`${objectsOwn} base power and toughness (become|becomes) ${size} ${duration.or<Duration>(FOREVER)}`.as(
      (whose, [power, toughness], span) => apply(whose, span, setSize(power, toughness)),
    ),
  ),
);

/** What follows "may". */
const optionOf: Phrase<Action> = partOfSpeech(() =>
  oneOf(
    chained(baseVerb).map((list) => sequence(...list)),
    series(baseVerb, 'or').map((of): Action => ({ kind: 'either', by: WHO, of })),
    phrase`have ${oneOf(
      objectClause,
      phrase`${actor} ${baseVerb}`.as((who, action) => doneBy(who, [action])),
      becoming,
    )}`.as((action) => action),
  ),
);

export const clause: Phrase<Clause> = partOfSpeech(() =>
  oneOf<Clause>(
    // Nobody is made to produce mana, so a payment of it is always a choice (118.3c).
    phrase`(you)? ${baseVerb}`.as((action) => plain(withSubject(action.kind === 'pay' ? may(action) : action, YOU))),
    phrase`${actor} ${chained(thirdVerb)}`.as((who, actions) => plain(doneBy(who, actions))),
    phrase`${actor} (each)? ${chained(baseVerb)}`.as((who, actions) => {
      const action = who.kind === 'you' ? undefined : doneBy(who, actions);
      return action && { action, role: 'open' };
    }),
    phrase`${actor} may ${optionOf}`.as((who, action) => {
      const own = doneBy(inner(who), [action]);
      return own && { action: optional(who, own), role: 'open' };
    }),
    phrase`you and ${actor} each ${baseVerb}`.as((other, action) =>
      'who' in action ? plain(doneBy(both(YOU, other), [action])) : undefined,
    ),
    series(baseVerb, 'or').map((of) => plain({ kind: 'either', of: withSubject(of, YOU) })),
    objectClause.map(plain),
    startingWith(['deal'], dealing).map((action) => plain(withSubject(action, SELF))),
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

    shield.map(({ ability, duration: span, uses: times }) =>
      plain({ kind: 'lasting', ability, duration: span ?? FOREVER, ...(times && { uses: times }) }),
    ),
    phrase`${mayPlay} ${playSpan} ${playTerms} ${andAnyMana}`.as(permit),
    phrase`${playSpan} , ${mayPlay} ${andAnyMana}`.as((span, what, terms) => permit(what, span, terms)),
    phrase`you may look at ${definite} (any time)? ${playSpan}`.as((what, span) =>
      plain(lasting(allow('look', what), span)),
    ),
    phrase`you may cast ${spellKind} ${duration} as though they had flash`.as((filter, span) =>
      plain(lasting(allow('flash', each(filter, YOURS)), span)),
    ),
    phrase`${spellKind} ${anyPlayer} (cast|casts) this turn ${oneOrMore(ofSpell, 'and')}`.as((filter, who, lists) =>
      plain(sequence(...withSubject(lists.flat(), each(filter, controlledBy(who))).map((ability) => lasting(ability)))),
    ),
    phrase`the next ${singular} you cast this turn ${oneOrMore(ofSpell, 'and')}`.as(({ filter }, lists) => {
      const pattern = casts(YOU, each(filter));
      const next = each(filter, YOURS, { kind: 'nth', pattern, n: plus(CAST_BEFORE, 1) });
      const effects = withSubject(lists.flat(), next).map((ability) => lasting(ability));
      return speaksOf(filter, 'stack')
        ? plain(sequence({ kind: 'remember', name: CAST_BEFORE.name, amount: timesThisTurn(pattern) }, ...effects))
        : undefined;
    }),
    phrase`${placed(lexicon({ 'an opponent': AN_OPPONENT }))} ${chained(thirdVerb)}`.as((who, actions) => {
      const action = doneBy(who, actions);
      return action && plain(sequence({ kind: 'choose', ref: who }, action));
    }),
    phrase`${placed(lexicon({ 'any player': PLAYERS, 'any opponent': OPPONENTS, 'any other player': saying(OPPONENTS, { other: true }) }))} may ${optionOf}`.as(
      (who, action) => {
        const own = doneBy(AFFECTED, [action]);
        return own && { action: optional(who, own), role: 'open' };
      },
    ),

    phrase`${actor} faces a villainous choice — ${recursiveInstructions} , or ${recursiveInstructions}`.as(
      (who, ...of) =>
        mentions(of, 'target')
          ? undefined
          : plain(
              isSeveralPlayers(who)
                ? { kind: 'forEach', of: who, as: EACH_PLAYER.name, action: { kind: 'either', by: EACH_PLAYER, of } }
                : { kind: 'either', by: who, of },
            ),
    ),
    phrase`you (gain control of|control) ${actor} during (that player's|their) next turn`.as((who) =>
      plain({ kind: 'controlPlayer', who }),
    ),
    phrase`${actor} exchange life totals`.as((what) =>
      what.kind === 'target' && what.min === 2
        ? plain({ kind: 'exchangeLife', what, with: bound('nothing') })
        : undefined,
    ),
    becoming.map(plain),
    lexicon<Clause>({
      'it becomes day': { action: { kind: 'dayOrNight', becomes: 'day' } },
      'it becomes night': { action: { kind: 'dayOrNight', becomes: 'night' } },
      'after this main phase , there is an additional combat phase followed by an additional main phase': {
        action: provided({ kind: 'during', steps: ['first main', 'second main'] }, { kind: 'extraCombat' }),
      },
      '(after this phase|after this combat phase) , there is an additional combat phase': {
        action: { kind: 'combatAfterThis' },
      },
      'there is an additional combat phase after this (phase|one)': { action: { kind: 'combatAfterThis' } },
      'after this phase , there is an additional combat phase followed by an additional main phase': {
        action: { kind: 'extraCombat' },
      },
      'end the turn': { action: { kind: 'endTurn' } },
      'the ring tempts you': { action: { kind: 'tempt', who: YOU } },
      'repeat this process': { action: { kind: 'repeatProcess' } },
      'you may repeat this process (any number of times|as many times as you choose)': {
        action: may({ kind: 'repeatProcess' }),
      },
    }),
  ),
);
