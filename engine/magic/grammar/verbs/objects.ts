import { FOREVER } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import { connive, endure } from '../../keywords/actions';
import type { Blow, WordKind } from '../../language/actions';
import { boost, type Change, grant, setColors, setTypes } from '../../language/changes';
import type { Action, Duration, Ref } from '../../language/dialect';
import { apply, doTo, lasting } from '../../language/instructions';
import { keyword } from '../../language/keywords';
import {
  bound,
  CHOSEN,
  inZone,
  ofColor,
  ofType,
  partsOf,
  sequence,
  statOf,
  those,
  withStat,
} from '../../language/phrases';
import { nodesOf } from '../../language/searches';
import { COLORS } from '../../printed';
import { keywordAbility } from '../keywords';
import { EACH_OBJECT, isPronoun, nextIs, SAME, saying, WHO, withSubject } from '../mentions';
import { amount, howMuch } from '../nouns/amounts';
import { stat } from '../nouns/bounds';
import { forEach } from '../nouns/counts';
import { objects } from '../nouns/objects';
import { recipients } from '../nouns/parties';
import { targets } from '../nouns/targets';
import { joinChanges } from '../predicates/changes';
import { changing } from '../predicates/parts';
import { duration, type Timed, timedPredicate } from '../predicates/predicates';
import { bonus, conjoined, numeral } from '../words';

/** What an object does or becomes, in a spell or an ability. */

const blow: Phrase<Blow> = partOfSpeech(() =>
  oneOf<Blow>(
    phrase`${howMuch} damage to ${recipients} ${forEach.or(1)}`.as((count, to, each) => ({
      amount: each === 1 ? count : { kind: 'product', of: [count, each] },
      to,
    })),
    phrase`damage equal to their ${stat} to ${recipients}`.as((which, to) => ({
      amount: statOf(which, bound('dealer')),
      to,
    })),
    phrase`damage equal to ${amount} divided as you choose among ${targets}`.as((count, to) => ({
      amount: count,
      to,
      divided: true,
    })),
    phrase`damage equal to ${amount} to ${recipients}`.as((count, to) => ({ amount: count, to })),
    phrase`damage to ${recipients} equal to ${amount}`.as((to, count) => ({ amount: count, to })),
    phrase`${howMuch} damage divided as you choose among ${targets}`.as((count, to) => ({
      amount: count,
      to,
      divided: true,
    })),
    phrase`${howMuch} damage to itself`.as((count) => ({ amount: count, to: bound('dealer') })),
    phrase`damage to itself equal to ${amount}`.as((count) => ({ amount: count, to: bound('dealer') })),
    // The recipient is left out where the sentence replaces the one before.
    phrase`${howMuch} damage`.as((count) => ({ amount: count, to: SAME })),
  ),
);

/** A predicate with a word that is chosen just before the effect begins. */
interface Worded extends Timed {
  readonly word?: WordKind;
}

const ofYourChoice: Phrase<Worded> = partOfSpeech(() =>
  phrase`${lexicon<readonly [WordKind, Change]>({
    '(gains|gain) protection from the color': ['color', grant(keyword('protection', { quality: ofColor(CHOSEN) }))],
    '(becomes|become) the color': ['color', setColors(CHOSEN)],
    '(becomes|become) the creature type': ['creature type', setTypes({ subtypes: [CHOSEN] })],
    '(becomes|become) the basic land type': ['basic land type', setTypes({ subtypes: [CHOSEN] })],
  })} of your choice ${duration.or(null)}`.as(([word, one], span) => ({ ...changing(one), duration: span, word })),
);

export const dealing: Phrase<Action> = partOfSpeech(() =>
  phrase`(deal|deals) ${oneOrMore(blow, 'and')}`.as((blows) => ({ kind: 'damage', source: WHO, blows })),
);

/** What an object does. */
const objectVerb: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    dealing,
    phrase`(fight|fights) ${objects}`.as((other) => ({ kind: 'fight', what: WHO, with: other })),
    phrase`(endures|endure) ${numeral}`.as((count) => endure(count, WHO)),
    phrase`(gets|get) ${bonus} or ${bonus} ${duration.or<Duration>(FOREVER)}`.as((first, second, span) => ({
      kind: 'either',
      of: [first, second].map((one) => apply(WHO, span, boost(...one))),
    })),
    phrase`(gains|gain) protection from ${lexicon({ artifacts: ofType('Artifact'), colorless: withStat('number of colors', '=', 0) })} or from the color of your choice ${duration}`.as(
      (first, span) => ({
        kind: 'either',
        of: [first, ...COLORS.map(ofColor)].map((quality) =>
          apply(WHO, span, grant(keyword('protection', { quality }))),
        ),
      }),
    ),
    phrase`(gains|gain) your choice of ${series(keywordAbility, 'or')} ${duration.or<Duration>(FOREVER)}`.as(
      (lists, span) => ({
        kind: 'either',
        of: lists.map((list) => apply(WHO, span, grant(...list))),
      }),
    ),
    lexicon<Action>({
      '(explores|explore) (again)?': doTo('explore', WHO),

      '(becomes|become) prepared': { kind: 'designate', what: WHO, mark: 'prepared' },
      '(becomes|become) plotted': { kind: 'designate', what: WHO, mark: 'plotted' },
      '(phases|phase) out': doTo('phaseOut', WHO),
      '(phases|phase) out until ~ leaves the battlefield': { kind: 'phaseOutUntil', what: WHO },
      'fight each other': { kind: 'fight', what: WHO, with: bound('nothing') },
      '(becomes|become) blocked': doTo('becomeBlocked', WHO),
      '(gains|gain) suspend': apply(those(WHO, inZone('exile')), FOREVER, grant(keyword('suspend'))),
      '(becomes|become) saddled (until end of turn)?': { kind: 'designate', what: WHO, mark: 'saddled' },
    }),
    phrase`(connives|connive) ${numeral.or(1)}`.as((count) => connive(WHO, count)),
  ),
);

const isTimed = (item: Worded | Action): item is Worded => !('kind' in item);

/** Several permanents may have several controllers, each with an untap step of their own. */
function forEachOwn(action: Action, subject: Ref): Action {
  const isSeveral = isPronoun(subject)
    ? subject.sense.plural
    : subject.kind === 'target'
      ? subject.max !== 1
      : subject.kind === 'both' ||
        (subject.kind === 'each' && !partsOf(subject.filter).some((part) => part.kind === 'controlledBy'));
  const isOneByOne =
    nodesOf(action, 'perform').some(({ doing }) => doing === 'connive') && (isSeveral || subject.kind === 'each');
  return isOneByOne || (isSeveral && action.kind === 'lasting' && action.duration.kind === 'nextUntap')
    ? { kind: 'forEach', of: WHO, as: EACH_OBJECT.name, action: withSubject(action, EACH_OBJECT) }
    : action;
}

/** Neighbouring predicates make one effect, and a duration at their end covers them all. */
function effectsOf(items: readonly (Worded | Action)[]): Action[] | undefined {
  const actions: Action[] = [];
  let run: Worded[] = [];
  for (const [index, item] of items.entries()) {
    if (!isTimed(item)) {
      actions.push(item);
      continue;
    }
    run.push(item);
    const next = items[index + 1];
    if (next && isTimed(next) && item.duration === null) continue;
    const span = item.duration ?? FOREVER;
    const changes = joinChanges(run.flatMap((one) => one.changes));
    // "It can't be regenerated" with no duration is a remark on the sentence before.
    const isRemark = item.duration === null && nodesOf(item, 'event').some(({ verb }) => verb === 'regenerate');
    // What follows a copy's exception is a further exception.
    const isException =
      run.slice(0, -1).some((one) => nodesOf(one, 'copy').some(({ except }) => except.length > 0)) ||
      (next && nodesOf(item, 'copy').some(({ except }) => except.length > 0));
    if (!changes || isRemark || isException || (next && !isTimed(next) && item.duration === null)) return undefined;
    actions.push(
      ...run.flatMap(({ word }): Action[] => (word ? [{ kind: 'name', word }] : [])),
      ...(changes.length > 0 ? [apply(WHO, span, ...changes)] : []),
      ...run.flatMap(({ rules }) => rules.map((ability) => lasting(ability, span))),
    );
    run = [];
  }
  return actions;
}

export const objectClause: Phrase<Action> = partOfSpeech(() =>
  phrase`${objects} (each|also)? ${nextIs(['is', 'are', "'s", 'has', 'have'])} ${conjoined(oneOf<Worded | Action>(timedPredicate, ofYourChoice, objectVerb))}`.as(
    (subject, isState, items) => {
      const actions = effectsOf(items)?.map((one) =>
        isState && one.kind === 'apply' ? saying(one, { isState }) : one,
      );
      return actions && !(subject.kind === 'chosen' && actions.length > 1)
        ? withSubject(sequence(...actions.map((one) => forEachOwn(one, subject))), subject)
        : undefined;
    },
  ),
);
