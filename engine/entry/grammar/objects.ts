import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import { idFrom, playersOf, type Step } from '../draft';
import { isFighter, isSpell, isType, says } from '../names/hints';
import { NameIndex } from '../names/name-index';
import { NICKNAMES } from '../names/nicknames';
import { type Member, newIds } from '../roster';
import type { Situation } from '../situation';
import { VOCABULARY } from '../vocabulary';
import { MARGIN, type NamedCard, type State } from './meaning';
import { type CardNames, name } from './names';
import { copies } from './numbers';
import {
  after,
  and,
  anyOf,
  branch,
  clauses,
  costing,
  keyword,
  lexicon,
  many,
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

/** How a line names an object: one that is there, or one that the line itself brings in. */

export interface Objects {
  readonly object: Phrase<string>;
  /** Only those that have been entered. */
  readonly entered: Phrase<string>;
  /** `bears and giant`, `both bears`, `three 1/1s`. */
  readonly objects: Phrase<string[]>;
}

const OUT_OF_PLAY = 0.5;
const NEWCOMER = 2;
const BY_TYPE = 0.4;
/** Among a few objects, even a poor match is telling. */
const LENIENCY = 5;

/** Words that narrow down which is meant, and so say something of a newcomer. */
interface Qualities {
  readonly controller?: string;
  readonly marks?: readonly string[];
  readonly at?: string;
  readonly zone?: string;
  readonly place?: number;
}

const MARKS = {
  attacking: 'attacker',
  blocking: 'blocker',
  defending: 'defender',
  tapped: 'tapped',
  exhausted: 'exhausted',
  stunned: 'stunned',
  buffed: 'buffed',
};
const PLACES = { 'first|1st': 0, 'second|2nd|other|the other': 1, 'third|3rd': 2 };
const KINDS = [
  'creature',
  'unit',
  'gear',
  'token',
  'land',
  'artifact',
  'enchantment',
  'planeswalker',
  'equipment',
  'aura',
  'saga',
  'legend',
  'commander',
  'attacker',
  'blocker',
  'defender',
  'spell',
  'fetch',
];

function idsIn(step: Step): string[] {
  const aimed = 'targets' in step ? (step.targets ?? []) : [];
  const blockers = 'block' in step ? Object.keys(step.block ?? {}) : [];
  const group = 'attack' in step ? step.attack : 'move' in step ? step.move : 'kill' in step ? step.kill : [];
  const own =
    idFrom(step) ??
    ('activate' in step
      ? step.activate
      : 'play' in step
        ? step.play
        : 'set' in step
          ? step.set
          : 'leave' in step
            ? step.leave
            : 'damage' in step
              ? step.to
              : []);
  return [...aimed, ...blockers, ...group, own].flat();
}

/** What "it" can mean: the things that the last step or question names, or else the last card placed. */
export function lastNamed({ draft: { steps = [], board = [] }, roster }: Situation): string[] {
  const met = (step: Step): string[] =>
    'move' in step ? roster.flatMap(({ id, at }) => (at === step.to && at !== 'base' ? id : [])) : [];
  const named = steps.map((step) =>
    [...new Set([...idsIn(step), ...met(step)])].filter((id) =>
      roster.some((one) => one.id === id && !one.isBattlefield),
    ),
  );
  return named.findLast(({ length }) => length > 0) ?? board.slice(-1).map(({ id }) => id);
}

/** The objects that the steps are about, the latest first, or with no steps those that were placed. */
export function involved({ draft: { steps = [], board = [] }, roster }: Situation): string[] {
  const fought = roster.filter(({ marks }) => marks.some((mark) => /^(attacker|blocker|defender)$/.test(mark)));
  const places = steps.flatMap((step) => ('move' in step && step.to !== 'base' ? step.to : []));
  const standing = board.filter(({ at }) => at && places.includes(at));
  const named = [...steps.toReversed().flatMap(idsIn), ...[...fought, ...standing].map(({ id }) => id)];
  const placed = board.flatMap(({ id, zone }) => (zone ? [] : id)).toReversed();
  return [...new Set([...named, ...placed])].filter((id) => roster.some((one) => one.id === id && !one.isBattlefield));
}

export function objectsIn(
  situation: Situation,
  { possessor, player }: Players,
  places: Places,
  cards: CardNames,
  card: Phrase<NamedCard>,
): Objects {
  const { draft, roster } = situation;
  const inPlay = VOCABULARY[draft.game].zones[0];
  const pieces = roster.filter(({ isBattlefield }) => !isBattlefield);
  const used = new Set(draft.steps?.flatMap(idsIn));
  const hintsOf = (member: Member) => cards.hintsOf({ name: member.card });
  const isKind = (member: Member, kind: string): boolean =>
    member.marks.includes(kind) ||
    isType(hintsOf(member), kind) ||
    (kind === 'fetch' && isType(hintsOf(member), 'land') && says(hintsOf(member), 'search your library')) ||
    (kind === 'spell' && (isSpell(hintsOf(member)) || member.zone === 'stack'));

  const nicknames = groupBy(Object.keys(NICKNAMES), (nickname) => NICKNAMES[nickname]);
  const index = new NameIndex(
    pieces.flatMap((member) => {
      const { card, ordinal } = member;
      const names = [
        ...card.split(' // '),
        ...(nicknames.get(card) ?? []),
        ...(hintsOf(member).faceOf?.card.split(' // ') ?? []),
      ];
      const tags = isType(hintsOf(member), 'legend') ? (hintsOf(member).typeLine.split('— ')[1] ?? '') : '';
      return [...new Set(tags ? [...names, `${tags} ${card} legend`] : names)]
        .flatMap((one) => (ordinal ? [one, `${one} ${ordinal}`] : [one]))
        .map((alias) => [alias, member] as const);
    }),
  );
  const byName = name(
    (text) => {
      // `2/2` is no part of `2/2 creature 2`, and `2` is no part of either.
      const found = /^\d+$/.test(text)
        ? []
        : index
            .find(text)
            .filter(
              ({ value }) =>
                !/^\d+\/\d+/.test(text) ||
                nameKey(value.card).startsWith(nameKey(text.split(' ')[0] ?? '').replace(/s$/, '')),
            );
      return [...groupBy(found, ({ cost }) => Math.round(cost * 2))].flatMap(([, alike]) => [
        {
          value: [...new Set(alike.map(({ value }) => value))],
          cost: alike[0].cost / LENIENCY + (alike[0].cost > 0.95 && text !== '' ? MARGIN : 0),
        },
      ]);
    },
    ([member]) => member?.card ?? '',
  );
  const byKind = costing(
    BY_TYPE,
    anyOf(
      ...KINDS.map((kind) => map(keyword(kind, `${kind}s`), () => pieces.filter((member) => isKind(member, kind)))),
    ),
  );
  const noun = optional(keyword('token|tokens'));
  const members = anyOf(
    map(sequence(byName, noun), ([found]) => found),
    byKind,
  );

  const lead = clauses<Qualities>(
    map(possessor, (controller) => ({ controller })),
    (words, at) => {
      const controller = player(words, 0).toSorted((a, b) => a.cost - b.cost)[0]?.value ?? situation.subject;
      return map(keyword('own|friendly|his|her|their own'), () => (controller ? { controller } : {}))(words, at);
    },
    costing(
      0.1,
      map(keyword('the|a|an|that|their|his|her|its|enemy|new|another|ready|untapped'), () => ({})),
    ),
    map(lexicon(MARKS), (mark) => ({ marks: [mark] })),
    map(lexicon(PLACES), (place) => ({ place })),
  );
  const tail = anyOf<Qualities>(
    nothing({}),
    costing(
      -0.02,
      map(after(keyword('at|in|on|@'), places.location), (at) => ({ at })),
    ),
    map(
      sequence(keyword('in|from'), optional(possessor), optional(keyword('the')), places.zone),
      ([, controller, , zone]) => ({ zone, ...(controller && { controller }) }),
    ),
  );
  const fits =
    ({ controller, marks = [], at, zone }: Qualities) =>
    (member: Member): boolean =>
      (controller ?? member.controller) === member.controller &&
      marks.every((mark) => member.marks.includes(mark)) &&
      (at === undefined || at === (member.at ?? 'base')) &&
      (zone ?? member.zone) === member.zone;
  const costOf = (member: Member, { zone }: Qualities): number =>
    zone || [inPlay, 'stack', 'legend'].includes(member.zone) || used.has(member.id)
      ? 0
      : member.zone === 'gone'
        ? 2 * OUT_OF_PLAY
        : OUT_OF_PLAY;
  const described = shared(
    map(sequence(lead, members, tail), ([first, found, last]) => {
      const qualities = merged(first, last);
      const fitting = found.filter(fits(qualities));
      return {
        qualities,
        fitting: qualities.place === undefined ? fitting : fitting.slice(qualities.place, qualities.place + 1),
      };
    }),
  );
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
  const it = branch(keyword('it|that|that one|this|them|him|her|she|he'), () => recent.map((value) => ({ value })));
  const entered = shared(
    anyOf(one, (words, at) => {
      const isPersonal = /^(him|her|s?he)$/i.test(words[at]?.text ?? '');
      return it(words, at).filter(
        ({ value }) => !isPersonal || pieces.some((member) => member.id === value && isFighter(hintsOf(member))),
      );
    }),
  );

  const newcomers = (count: Phrase<number>): Phrase<string[]> =>
    branch(sequence(lead, count, card, tail), ([first, count, named, last]) => {
      const { controller, marks = [], at, zone, place } = merged(first, last);
      const hints = cards.hintsOf(named);
      if (place !== undefined || isType(hints, 'battlefield') || marks.some((mark) => mark.endsWith('er'))) return [];
      const ids = newIds(roster, named.name, count);
      const isLegend = draft.game === 'riftbound' && isType(hints, 'legend');
      const state = {
        ...named.state,
        ...Object.fromEntries(marks.map((mark) => [mark, true])),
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
    });
  const object = shared(
    anyOf(
      entered,
      map(newcomers(nothing(1)), ([id = '']) => id),
    ),
  );

  const all = map(keyword('both|all|all of|both of|every|each|all the'), () => Infinity);
  const several = branch(sequence(optional(keyword('the')), anyOf(copies, all), described), ([, count, { fitting }]) =>
    [
      ...groupBy(
        fitting.filter(({ zone }) => zone === inPlay),
        ({ controller }) => controller,
      ).values(),
    ].flatMap((own) =>
      own.length >= count || count === Infinity ? { value: own.slice(0, count).map(({ id }) => id) } : [],
    ),
  );
  const plural: Phrase<string[]> = (words, at) =>
    branch(described, ({ fitting }) =>
      [
        ...groupBy(
          fitting.filter(({ zone }) => zone === inPlay),
          ({ controller }) => controller,
        ).values(),
      ].flatMap((own) => (own.length > 1 ? { value: own.map(({ id }) => id), cost: -2 * MARGIN } : [])),
    )(words, at).filter(({ next, spelt }) => {
      const last = words[next - 1]?.text.toLowerCase() ?? '';
      return (
        last.endsWith('s') &&
        (KINDS.includes(last.slice(0, -1)) || last === 'tokens' || !spelt.join(' ').toLowerCase().includes(last))
      );
    });
  const fighters = involved(situation).filter((id) =>
    pieces.some((member) => member.id === id && isFighter(hintsOf(member))),
  );
  const them = branch(
    sequence(
      anyOf<unknown>(
        keyword('them|they|both|all|the two of them|all of them|both of them|them both'),
        sequence(keyword('the|all'), copies),
      ),
    ),
    ([said]) => {
      const count = Array.isArray(said) ? Number(said[1]) : undefined;
      return fighters.length > 1 && (count ?? fighters.length) === fighters.length
        ? [{ value: fighters, cost: 0.3 }]
        : [];
    },
  );
  const group = shared(
    anyOf(
      map(object, (id) => [id]),
      several,
      plural,
      them,
      newcomers(copies),
    ),
  );
  const next = anyOf(
    after(and, group),
    costing(
      2 * MARGIN,
      map(entered, (id) => [id]),
    ),
  );
  const list = map(sequence(group, many(next)), ([first, rest]) => [first, ...rest].flat());
  return { object, entered, objects: shared(list) };
}
