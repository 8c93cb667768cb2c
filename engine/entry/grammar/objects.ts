import { playersOf } from '../draft';
import { isType } from '../names/hints';
import { type Member, newIds } from '../roster';
import type { Situation } from '../situation';
import { VOCABULARY } from '../vocabulary';
import { fitsState, withNamedCounters } from './board/placed';
import { countersOn } from './board/states';
import { descriptionsIn, type Qualities } from './descriptions';
import { groupsIn } from './groups';
import { MARGIN, type NamedCard, type State } from './meaning';
import { idsIn, involved, lastNamed } from './mentions';
import type { CardNames } from './names';
import {
  after,
  anyOf,
  branch,
  costing,
  keyword,
  map,
  merged,
  nothing,
  optional,
  type Phrase,
  sequence,
  shared,
} from './phrase';
import type { Places } from './places';
import type { Players } from './players';
import { creatureType } from './stand-in';

/** How a line names an object: one that is there, or one that the line itself brings in. */

export interface Objects {
  readonly object: Phrase<string>;
  /** Only those that have been entered. */
  readonly entered: Phrase<string>;
  /** `bears and giant`, `both bears`, `three 1/1s`. */
  readonly objects: Phrase<string[]>;
  /** The same for a question, in which `the soldiers` includes those that have died. */
  readonly everObjects: Phrase<string[]>;
}

const OUT_OF_PLAY = 0.5;
/** `it` goes past the last step where nothing in that fits. Where that fits poorly, the judge is asked. */
const FURTHER_BACK = 0.65;
export const NEWCOMER = 2;

export function objectsIn(
  situation: Situation,
  players: Players,
  places: Places,
  cards: CardNames,
  card: Phrase<NamedCard>,
): Objects {
  const { draft, roster } = situation;
  const inPlay = VOCABULARY[draft.game].zones[0];
  const pieces = roster.filter(({ isBattlefield }) => !isBattlefield);
  const used = new Set(draft.steps?.flatMap(idsIn));
  const hintsOf = (member: Member) => cards.hintsOf({ name: member.card });
  const { lead, tail, described } = descriptionsIn(situation, players, places, cards);
  const costOf = (member: Member, { zone }: Qualities): number =>
    zone || [inPlay, 'stack', 'legend'].includes(member.zone) || used.has(member.id)
      ? 0
      : member.zone === 'gone'
        ? 2 * OUT_OF_PLAY
        : OUT_OF_PLAY;
  // Nothing tells twins apart until a step names one, so the first stands for them all.
  const placedAs = ({ id }: Member): string =>
    JSON.stringify({ ...draft.board?.find((one) => one.id === id), id: undefined });
  const isTwin = (a: Member, b: Member): boolean =>
    a.card === b.card &&
    a.controller === b.controller &&
    a.zone === b.zone &&
    a.at === b.at &&
    ![a, b].some(({ id }) => used.has(id) || draft.board?.some(({ attachedTo }) => attachedTo === id)) &&
    placedAs(a) === placedAs(b);
  const one = branch(described, ({ qualities, fitting }) =>
    fitting.map((member, place) => ({
      value: member.id,
      cost:
        costOf(member, qualities) + (fitting.slice(0, place).some((other) => isTwin(other, member)) ? 2 * MARGIN : 0),
    })),
  );
  const recent = lastNamed(situation);
  const held = (draft.board ?? []).flatMap(({ id, card, zone }) =>
    zone === 'hand' || zone === 'facedown' || (zone && !draft.cards?.[card]) ? id : [],
  );
  const earlier = [...held.slice(-1), ...involved(situation)].filter((id) => !recent.includes(id)).slice(0, 3);
  const it = branch(keyword('it|that|that one|this|them|him|her|she|he'), () => [
    ...recent.map((value) => ({ value })),
    ...earlier.map((value) => ({ value, cost: FURTHER_BACK })),
  ]);
  const entered = shared(
    anyOf(one, (words, at) => {
      const isPersonal = /^(him|her|s?he)$/i.test(words[at]?.text ?? '');
      const isPlural = /^them$/i.test(words[at]?.text ?? '');
      return costing(isPlural ? 3 * MARGIN : 0, it)(words, at).filter(
        ({ value }) =>
          !isPersonal ||
          pieces.some((member) => member.id === value && isType(hintsOf(member), 'creature|unit|planeswalker|legend')),
      );
    }),
  );

  const counted = draft.game === 'magic' ? countersOn : anyOf<Record<string, number>>();
  const naming = draft.game === 'magic' ? after(keyword('on|naming|mana naming'), creatureType) : anyOf<string>();
  const newcomers = (count: Phrase<number>): Phrase<string[]> =>
    branch(
      sequence(lead, count, optional(after(keyword('of'), lead)), card, optional(counted), optional(naming), tail),
      ([first, count, whose = {}, named, counters, type, last]) => {
        const { controller, marks = [], at, zone, place } = merged(merged(first, whose), last);
        const hints = cards.hintsOf(named);
        const combat = marks.find((mark) => mark.endsWith('er'));
        if (
          place !== undefined ||
          (named.state?.zone === 'facedown' && !at) ||
          isType(hints, 'battlefield') ||
          (combat && !at)
        )
          return [];
        const chosen = type && { chosen: [type] };
        if ((counters || chosen) && !fitsState(hints, { counters, ...chosen })) return [];
        const ids = newIds(roster, named.name, count);
        const isLegend = draft.game === 'riftbound' && isType(hints, 'legend');
        const state = {
          ...named.state,
          ...chosen,
          ...(counters && withNamedCounters({ counters }, hints)),
          ...Object.fromEntries(marks.map((mark) => (mark === combat ? ['combat', mark] : [mark, true]))),
          ...(at && { at }),
          ...(isLegend && { zone: 'legend' }),
          ...(zone && { zone }),
        } as State;
        return (controller ? [controller] : playersOf(draft)).map((seat) => ({
          value: ids,
          cost: NEWCOMER,
          notes: ids.map((id) => ({
            newcomer: {
              placed: { id, card: named.name, controller: seat, ...state },
              definition: named.definition,
              isUnclaimed: !controller,
            },
          })),
        }));
      },
    );
  const object = shared(
    anyOf(
      entered,
      map(newcomers(nothing(1)), ([id = '']) => id),
    ),
  );

  const singles = { described, object, entered, newcomers };
  return {
    object,
    entered,
    objects: groupsIn(situation, cards, singles, false),
    everObjects: groupsIn(situation, cards, singles, true),
  };
}
