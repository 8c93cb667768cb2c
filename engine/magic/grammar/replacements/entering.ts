import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { afterwards, asItEnters, ENTER_TAPPED, enterWith, replace, several } from '../../language/abilities';
import type { Naming } from '../../language/actions';
import { copyOf, grant } from '../../language/changes';
import type { Action, Amount, Ref, Replacement, Revision } from '../../language/dialect';
import { enters, on } from '../../language/patterns';
import { all, bound, chosen, each, handOf, not, partsOf, sequence } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { abilities } from '../keywords';
import { pronounsIn, THAT_MANY, uses } from '../mentions';
import { measured } from '../nouns/amounts';
import { plurals, singular } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { anyOf } from '../nouns/parties';
import { AN_OPPONENT } from '../nouns/picks';
import { player } from '../nouns/players';
import { definite } from '../nouns/pronouns';
import { exceptions, identity } from '../predicates/identity';
import { instructions } from '../recursion';
import { costs } from '../verbs/costs';
import { cardType, color, counterKind, counters, numeral, properName, subtype } from '../words';

/** How a permanent enters (614.1c, 614.12). */

export const naming: Phrase<Naming> = partOfSpeech(() =>
  oneOf<Naming>(
    lexicon<Naming['word']>({
      'a color': 'color',
      'a creature type': 'creature type',
      'a basic land type': 'basic land type',
      'an opponent': 'opponent',
      'a player': 'player',
      'a card name': 'card name',
      'a land type': 'land type',
      'a planeswalker type': 'planeswalker type',
      'a card type': 'card type',
      'a number': 'number',
      'any card name': 'card name',
    }).map((word) => ({ kind: 'name', word })),
    phrase`(a|an) ${singular} name`.as((one) =>
      one.located || partsOf(one.filter).length < 2
        ? undefined
        : { kind: 'name', word: 'card name', of: all(...partsOf(one.filter).slice(1)) },
    ),
    series(properName, 'or').map((word) => ({ kind: 'name', word })),
    phrase`a color other than ${color}`.as((except) => ({ kind: 'name', word: 'color', except })),
    phrase`a card type other than ${cardType}`.as(({ word }) => ({ kind: 'name', word: 'card type', except: word })),
    phrase`a creature type other than ${subtype}`.as(({ word }) => ({
      kind: 'name',
      word: 'creature type',
      except: word,
    })),
    phrase`a card name other than (a|an) ${singular} name`.as((one) => ({
      kind: 'name',
      word: 'card name',
      of: not(all(...partsOf(one.filter).slice(1))),
    })),
    phrase`a number between ${number} and ${number}`.as((low, high) => ({
      kind: 'name',
      word: Array.from({ length: high - low + 1 }, (_, more) => String(low + more)),
    })),
    lexicon<Naming>({ 'odd or even': { kind: 'name', word: ['odd', 'even'] } }),
    series(
      oneOf<string>(
        color,
        cardType.map(({ word }) => word.toLowerCase()),
      ),
      'or',
    ).map((word) => ({ kind: 'name', word })),
  ),
);

const withCounters: Phrase<Revision[]> = partOfSpeech(() => {
  const counted = oneOf<readonly [Amount, string]>(
    measured(phrase`(additional)? ${counters} (on it|on them)?`.as((kind) => kind)),
  );
  return phrase`with ${oneOrMore(counted, 'and')} ${phrase`and with ${abilities}`.as((list): Revision[] => [{ kind: 'enterBeing', changes: [grant(...list)] }]).or([])}`.as(
    (list, gains) => [...list.map(([count, kind]) => enterWith(count, kind)), ...gains],
  );
});

export const enteringManner: Phrase<Revision[]> = partOfSpeech(() =>
  oneOf<Revision[]>(
    phrase`tapped (and)? ${withCounters.or([])}`.as((rest) => [ENTER_TAPPED, ...rest]),
    withCounters,
    phrase`${withCounters} and as ${identity}`.as((first, changes) => [...first, { kind: 'enterBeing', changes }]),
    phrase`with your choice of ${series(
      phrase`(a|an)? ${counterKind} (counter)?`.as((kind) => kind),
      'or',
    )} on it`.as((kinds) => [{ kind: 'oneOf', of: kinds.map((kind) => enterWith(1, kind)) }]),
    lexicon<Revision[]>({
      untapped: [{ kind: 'enterUntapped' }],
      prepared: [{ kind: 'enterMarked', mark: 'prepared' }],
    }),
    phrase`as a copy of ${definite}`.as((of) => [{ kind: 'enterAs', copy: copyOf(of) }]),
    lexicon<Revision[]>({
      'tapped and attacking': [ENTER_TAPPED, { kind: 'enterAttacking' }],
      'under the control of an opponent of your choice': [{ kind: 'enterUnder', to: AN_OPPONENT }],
    }),
    phrase`with an additional ${numeral} ${counters} on it`.as((count, kind) => [enterWith(count, kind)]),
  ),
);

const copied: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    objects,
    phrase`any ${singular}`.as(({ filter, located }) => (located ? chosen(each(filter)) : undefined)),
  ),
);

const DONE_ON_THE_WAY: readonly Action['kind'][] = [
  'mill',
  'move',
  'sacrifice',
  'discard',
  'loseLife',
  'gainLife',
  'turnDown',
  'addCounters',
  'removeCounters',
];

/** The permanent is not there yet, so the instruction can do nothing to it, and leaves nothing for it to remember. */
function isDoneOnTheWay(action: Action): boolean {
  return (
    DONE_ON_THE_WAY.includes(action.kind === 'may' ? action.action.kind : action.kind) &&
    !mentions(['may', 'addCounters', 'removeCounters'].includes(action.kind) && action, 'self') &&
    !('what' in action && action.what.kind === 'self') &&
    pronounsIn(action).length === 0 &&
    !mentions(action, 'target')
  );
}

export const entering: Phrase<Replacement> = partOfSpeech(() =>
  oneOf<Replacement>(
    phrase`${anyOf} (enters|enter) ${enteringManner}`.as((subject, revisions) =>
      replace(enters(subject), ...revisions),
    ),
    phrase`~ escapes ${withCounters}`.as((revisions) => ({
      ...asItEnters(...revisions),
      if: { kind: 'matches', ref: SELF, filter: { kind: 'wasCast', paying: 'escape' } },
    })),
    phrase`you may have ~ enter ${lexicon({ tapped: [ENTER_TAPPED] }).or([])} as a copy of ${copied} ${exceptions}`.as(
      (first, of, except) => ({
        ...asItEnters(...first, { kind: 'enterAs', copy: copyOf(of, ...except) }),
        optional: true,
      }),
    ),
    phrase`as ~ enters , it becomes your choice of ${series(identity, 'or')}`.as((options) =>
      asItEnters({ kind: 'oneOf', of: options.map((changes) => ({ kind: 'enterBeing', changes })) }),
    ),
    phrase`as ~ enters , ${instructions}`.as((action) =>
      isDoneOnTheWay(action) ? asItEnters({ kind: 'also', action }) : undefined,
    ),
    phrase`if ~ would enter , ${lexicon({ 'you may': {} }).or({ isForced: true })} ${costs} instead . if you do , put ~ onto the battlefield . if you don't , put it into its owner's graveyard`.as(
      (choice, list) =>
        asItEnters({
          kind: 'offer',
          ...choice,
          cost: sequence(...list),
          otherwise: { kind: 'divert', to: 'graveyard' },
        }),
    ),
    phrase`as ~ enters , choose ${number} colors`.as((colors) =>
      asItEnters(
        ...Array.from(
          { length: colors },
          (): Revision => ({ kind: 'enterNaming', naming: { kind: 'name', word: 'color', isDifferent: true } }),
        ),
      ),
    ),
    phrase`as (~|it) enters , choose ${oneOrMore(naming, 'and')}`.as((list) =>
      asItEnters(...list.map((one): Revision => ({ kind: 'enterNaming', naming: one }))),
    ),
    phrase`as ~ enters , you may ${costs} . if you don't , (it|~) enters ${enteringManner}`.as(
      ([cost, ...more], revisions) =>
        cost && more.length === 0 ? asItEnters({ kind: 'offer', cost, otherwise: several(...revisions) }) : undefined,
    ),
    phrase`as ~ is turned face up , ${instructions}`.as((action) =>
      mentions(action, 'target') ? undefined : replace(on('turnUp', { subject: SELF }), afterwards(action)),
    ),
    phrase`it becomes day as ~ enters`.as(() =>
      asItEnters({ kind: 'also', action: { kind: 'dayOrNight', becomes: 'day' } }),
    ),
    phrase`as ~ enters , look at an opponent's hand , then choose ${naming}`.as((one) =>
      asItEnters(
        {
          kind: 'also',
          action: sequence(
            { kind: 'choose', ref: AN_OPPONENT },
            { kind: 'look', who: YOU, what: handOf(bound('choice')) },
          ),
        },
        { kind: 'enterNaming', naming: one },
      ),
    ),
    phrase`you may have ~ enter tapped`.as(() => ({ ...asItEnters(ENTER_TAPPED), optional: true })),
    phrase`as ~ enters , you may ${costs} . if you do , (it|~) enters ${enteringManner}`.as((list, revisions) =>
      pronounsIn(revisions).length > 1 || uses(revisions, THAT_MANY)
        ? undefined
        : asItEnters({ kind: 'offer', cost: sequence(...list), so: several(...revisions) }),
    ),
    phrase`${plurals} played by ${player} enter ${enteringManner}`.as(({ filter }, by, revisions) => ({
      kind: 'replacement',
      on: [
        enters(each(filter, { kind: 'wasCast', by })),
        on('arrive', { subject: each(filter), player: by }, { to: 'battlefield', how: 'play' }),
      ],
      revision: several(...revisions),
    })),
  ),
);
