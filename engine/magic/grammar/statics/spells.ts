import { YOU } from '../../../core/language/builders';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, ordinal, phrase } from '../../../core/reader/phrases';
import { meaningOf } from '../../keywords/meaning';
import { allow, asLongAs, cant, continuous } from '../../language/abilities';
import { grant } from '../../language/changes';
import type { Ability, Condition, Filter } from '../../language/dialect';
import { casts, on, type Qualifiers } from '../../language/patterns';
import { all, any, each, not, partsOf, status, untrue, YOUR_TURN, YOURS } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { origins } from '../events/parts';
import { abilities } from '../keywords';
import { speaksOf, WHO, withSubject } from '../mentions';
import { forEach } from '../nouns/counts';
import { singular } from '../nouns/nouns';
import { qualifiers } from '../nouns/qualifiers';
import { mana } from '../words';
import { costing, spellKind } from './prices';

/** What an effect can say of the spells that a player casts. `WHO` stands for them. */

const priceChange: Phrase<Ability[]> = partOfSpeech(() =>
  phrase`(cost|costs) ${mana} ${lexicon({ less: true, more: false })} to cast ${forEach.or(1)}`.as(
    (symbols, less, count) => [costing(on('cast', { subject: WHO }), symbols, less, count)],
  ),
);

export const ofSpell: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    priceChange,
    phrase`(has|have|gain) ${abilities} (as you cast them)?`.as((list) =>
      isChosenBeforeCasting(list) ? undefined : [continuous(WHO, grant(...list))],
    ),
    lexicon<Ability[]>({
      "can't be countered": [cant(on('counter', { subject: WHO }))],
      'can be cast as though it had flash': [allow('flash', WHO)],
    }),
  ),
);

/** Where a card is cast from, and with which face up, is settled before a spell could be given anything. */
const isChosenBeforeCasting = (list: readonly Ability[]): boolean =>
  list.some(
    (one) =>
      one.kind === 'keyword' && nodesOf(meaningOf(one.keyword), 'casting').some(({ from, face }) => from || face),
  );

const EACH_TURN = lexicon<Condition[]>({
  'each turn': [],
  'during each of your turns': [YOUR_TURN],
  "during each opponent's turn": [untrue(YOUR_TURN)],
});

/** A copy of a spell is not cast. */
const castByYou = (
  filter: Filter,
  rest: readonly Filter[],
  [{ from } = {}, ...others]: readonly Qualifiers[],
): Filter | undefined =>
  rest.some(namesZone)
    ? undefined
    : all(
        filter,
        ...rest,
        YOURS,
        not(status('copy of a spell')),
        ...(from ? [any(...[{ from }, ...others].map((one): Filter => ({ kind: 'wasCast', from: one.from })))] : []),
      );

export const spellRule: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`${spellKind} you cast ${qualifiers} ${origins} ${oneOrMore(ofSpell, 'and')}`.as(
      (filter, rest, zones, lists) => {
        const spell = castByYou(filter, rest, zones);
        // A change of price alone is worded for any player.
        return spell && !(lists.length === 1 && mentions(lists, 'costs'))
          ? withSubject(lists.flat(), each(spell))
          : undefined;
      },
    ),
    phrase`the ${ordinal} ${singular} you cast ${qualifiers} ${origins} ${EACH_TURN} ${oneOrMore(ofSpell, 'and')}`.as(
      (n, { filter }, rest, zones, tests, lists) => {
        const spell = speaksOf(filter, 'stack') ? castByYou(filter, rest, zones) : undefined;
        if (!spell) return undefined;
        const nth: Filter = {
          kind: 'nth',
          pattern: casts(YOU, each(...partsOf(spell).filter((part) => part !== YOURS))),
          n,
        };
        return withSubject(lists.flat(), each(spell, nth)).map((ability) =>
          tests.reduce((now, test) => asLongAs(test, now), ability),
        );
      },
    ),
  ),
);
