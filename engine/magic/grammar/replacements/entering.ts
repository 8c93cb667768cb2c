import { SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { asItEnters, ENTER_TAPPED, enterWith, replace, several } from '../../language/abilities';
import type { Naming } from '../../language/actions';
import { copyOf, grant } from '../../language/changes';
import type { Amount, Ref, Replacement, Revision } from '../../language/dialect';
import { enters } from '../../language/patterns';
import { all, chosen, each, partsOf } from '../../language/phrases';
import { abilities } from '../keywords';
import { measured } from '../nouns/amounts';
import { singular } from '../nouns/nouns';
import { anyOf, objects } from '../nouns/objects';
import { definite } from '../nouns/pronouns';
import { exceptions, identity } from '../predicates/identity';
import { costs } from '../verbs/costs';
import { counterKind, counters, properName } from '../words';

/** How a permanent enters (614.1c, 614.12). */

export const naming: Phrase<Naming> = rule(() =>
  oneOf<Naming>(
    lexicon<Naming['word']>({
      'a color': 'color',
      'a creature type': 'creature type',
      'a basic land type': 'basic land type',
      'an opponent': 'opponent',
      'a player': 'player',
      'a card name': 'card name',
    }).map((word) => ({ kind: 'name', word })),
    phrase`(a|an) ${singular} name`.as((one) =>
      one.located || partsOf(one.filter).length < 2
        ? undefined
        : { kind: 'name', word: 'card name', of: all(...partsOf(one.filter).slice(1)) },
    ),
    series(properName, 'or').map((word) => ({ kind: 'name', word })),
  ),
);

const withCounters: Phrase<Revision[]> = rule(() => {
  const counted = oneOf<readonly [Amount, string]>(
    measured(phrase`(additional)? ${counters} (on it|on them)?`.as((kind) => kind)),
  );
  return phrase`with ${oneOrMore(counted, 'and')} ${phrase`and with ${abilities}`.as((list): Revision[] => [{ kind: 'enterBeing', changes: [grant(...list)] }]).or([])}`.as(
    (list, gains) => [...list.map(([count, kind]) => enterWith(count, kind)), ...gains],
  );
});

const manner: Phrase<Revision[]> = rule(() =>
  oneOf<Revision[]>(
    phrase`tapped (and)? ${withCounters.or([])}`.as((rest) => [ENTER_TAPPED, ...rest]),
    withCounters,
    phrase`${withCounters} and as ${identity}`.as((first, changes) => [...first, { kind: 'enterBeing', changes }]),
    phrase`with your choice of ${series(
      phrase`(a|an)? ${counterKind} (counter)?`.as((kind) => kind),
      'or',
    )} on it`.as((kinds) => [{ kind: 'oneOf', of: kinds.map((kind) => enterWith(1, kind)) }]),
    phrase`as a copy of ${definite}`.as((of) => [{ kind: 'enterAs', copy: copyOf(of) }]),
  ),
);

const copied: Phrase<Ref> = rule(() =>
  oneOf(
    objects,
    phrase`any ${singular}`.as(({ filter, located }) => (located ? chosen(each(filter)) : undefined)),
  ),
);

export const entering: Phrase<Replacement> = rule(() =>
  oneOf<Replacement>(
    phrase`${anyOf} (enters|enter) ${manner}`.as((subject, revisions) => replace(enters(subject), ...revisions)),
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
    phrase`as (~|it) enters , choose ${oneOrMore(naming, 'and')}`.as((list) =>
      asItEnters(...list.map((one): Revision => ({ kind: 'enterNaming', naming: one }))),
    ),
    phrase`as ~ enters , you may ${costs} . if you don't , (it|~) enters ${manner}`.as(([cost, ...more], revisions) =>
      cost && more.length === 0 ? asItEnters({ kind: 'offer', cost, otherwise: several(...revisions) }) : undefined,
    ),
  ),
);
