import { freshId } from '../core/names';
import type { BaseObjectState } from '../core/result';
import type { AnyObject } from '../scenario/traits';
import { battlefieldsOf, type Draft, firstPlayer, type Placed, turnPlayer } from './draft';
import { VOCABULARY } from './vocabulary';

/** An object that a step can name. */
export interface Member {
  readonly id: string;
  readonly card: string;
  /** Its name, with whatever tells it from others of that name: `B’s Forest 2`. */
  readonly label: string;
  /** Its number, where its controller has others of that name. */
  readonly ordinal?: number;
  readonly controller: string | null;
  readonly zone: string;
  readonly isBattlefield: boolean;
  /** Riftbound: `base` or a battlefield. */
  readonly at?: string;
  readonly damage?: number;
  readonly keywords?: readonly string[];
  /** What it was aimed at as it was played, which the step leaves unsaid where there was no choice. */
  readonly targets?: readonly string[];
  /** Its types and its state now, in lower case: `creature`, `token`, `attacker`, `tapped`, `2/2`, `3 might`. */
  readonly marks: readonly string[];
}

export type Roster = readonly Member[];

type Size = Partial<Record<'might' | 'power' | 'toughness', number | null>>;
type Objects = Readonly<Record<string, BaseObjectState & Size & Partial<Pick<AnyObject, 'subtypes' | 'tags' | 'at'>>>>;

const MARKS = ['token', 'commander', 'tapped', 'exhausted', 'stunned', 'buffed'] as const;

function marksOf(
  state: Partial<Record<(typeof MARKS)[number], boolean>> & { readonly combat?: string | null },
): string[] {
  return [...MARKS.filter((mark) => state[mark]), ...(state.combat ? [state.combat] : [])];
}

function sizeOf({ might, power, toughness }: Size): string[] {
  return typeof might === 'number'
    ? [`${might} might`]
    : typeof toughness === 'number'
      ? [`${power}/${toughness}`]
      : [];
}

/** The objects that the scenario names, as the result has them now, and those that its effects made. */
export function rosterOf(draft: Draft, objects: Objects = {}): Roster {
  const members = new Map(named(draft).map((member) => [member.id, member]));
  for (const object of Object.values(objects)) {
    const { id, card, controller, zone, types, subtypes = [], tags = [], keywords, at, damage } = object;
    const isBattlefield = members.get(id)?.isBattlefield ?? types.includes('Battlefield');
    const marks = [
      ...[...types, ...subtypes, ...tags].map((type) => type.toLowerCase()),
      ...marksOf(object),
      ...sizeOf(object),
    ];
    members.set(id, {
      id,
      card: members.get(id)?.card ?? card,
      controller,
      zone,
      isBattlefield,
      at: at ?? undefined,
      damage,
      keywords,
      marks,
    });
  }
  return labelled([...members.values()]);
}

type Unlabelled = Omit<Member, 'label' | 'ordinal'>;

function named(draft: Draft): Unlabelled[] {
  const inPlay = VOCABULARY[draft.game].zones[0] ?? '';
  const member = (id: string, card: string, controller = firstPlayer(draft), zone: string = inPlay): Unlabelled => ({
    id,
    card,
    controller,
    zone,
    isBattlefield: false,
    marks: [],
  });
  const placed = (object: Placed): Unlabelled => ({
    ...member(object.id, object.card, object.controller, object.zone),
    at: object.at,
    marks: marksOf(object),
  });
  const onBoard = (draft.board ?? []).map(placed);
  const brought = (draft.steps ?? []).flatMap((step, index) => {
    if ('enter' in step) return placed(step.enter);
    if (!('as' in step) || step.as === undefined) return [];
    const word = 'play' in step ? step.play : 'hide' in step ? step.hide : 'The effect';
    const card = onBoard.find(({ id }) => id === word)?.card ?? word;
    return member(step.as, card, step.by ?? turnPlayer(draft, index), 'hide' in step ? 'facedown' : undefined);
  });
  const battlefields = battlefieldsOf(draft).map(({ id, card = id, controller = null }) => ({
    ...member(id, card),
    controller,
    isBattlefield: true,
  }));
  return [...onBoard, ...brought, ...battlefields];
}

function labelled(members: readonly Unlabelled[]): Member[] {
  const byCard = new Map<string, Unlabelled[]>();
  for (const member of members) byCard.set(member.card, [...(byCard.get(member.card) ?? []), member]);
  return members.map((member) => {
    const namesakes = byCard.get(member.card) ?? [];
    const friends = namesakes.filter(({ controller }) => controller === member.controller);
    const whose = friends.length < namesakes.length && member.controller ? `${member.controller}’s ` : '';
    if (friends.length === 1) return { ...member, label: whose + member.card };
    const ordinal = (friends.every(numberIn) && numberIn(member)) || friends.indexOf(member) + 1;
    return { ...member, ordinal, label: `${whose}${member.card} ${ordinal}` };
  });
}

/** The 2 of `forest-2`, which stays the same when another Forest leaves or changes sides. */
function numberIn({ id, card }: Unlabelled): number | undefined {
  const stem = freshId(card, () => false);
  return id === stem ? 1 : (id.startsWith(`${stem}-`) && Number(id.slice(stem.length + 1))) || undefined;
}

/** Anything that is not an object's id, such as a player or a place, is its own label. */
export function labelOf(roster: Roster, id: string): string {
  return roster.find((member) => member.id === id)?.label ?? id;
}

/** The roster with objects that have just been placed. */
export function withPlaced(roster: Roster, draft: Draft, objects: readonly Placed[]): Roster {
  return [...roster, ...rosterOf({ ...draft, board: objects, steps: [], battlefields: [] })];
}

export function newIds(roster: Roster, card: string, count: number): string[] {
  // A card named `Base` or `A` must not take the name of a place or a player.
  const taken = new Set(['base', 'a', 'b', 'c', 'd', ...roster.map(({ id }) => id)]);
  return Array.from({ length: count }, () => {
    const id = freshId(card, (candidate) => taken.has(candidate));
    taken.add(id);
    return id;
  });
}

export function newId(roster: Roster, card: string): string {
  return newIds(roster, card, 1)[0] ?? card;
}
