import { type Draft, firstPlayer, type Placed } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { MagicObjectState } from '../../../engine/magic/result';
import type { RiftboundObjectState } from '../../../engine/riftbound/result';
import { marksOf } from '../words';

export type ObjectState = MagicObjectState | RiftboundObjectState;

/** An object as the table shows it. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  /** Its own card, where it now has another name. */
  readonly card?: string;
  /** Its controller in play, and its owner anywhere else. */
  readonly side: string | null;
  readonly zone: string;
  readonly at: string;
  readonly attachedTo: string | null;
  /** Might, or power and toughness. */
  readonly size?: string;
  readonly typeLine: string;
  readonly keywords: readonly string[];
  readonly marks: readonly string[];
  /** Tapped or exhausted. */
  readonly isTurned: boolean;
  readonly isBattlefield: boolean;
}

/** The objects as the engine has them or, where it has no answer, as the judge entered them. */
export function piecesOf(draft: Draft, objects?: Readonly<Record<string, ObjectState>>): Piece[] {
  if (objects) return Object.values(objects).map((state) => ruledPiece(state, draft));
  return (draft.board ?? []).map((placed) => enteredPiece(placed, draft));
}

function enteredPiece(placed: Placed, draft: Draft): Piece {
  return {
    id: placed.id,
    name: placed.card,
    side: placed.controller ?? firstPlayer(draft),
    zone: placed.zone ?? VOCABULARY[draft.game].zones[0] ?? '',
    at: placed.at ?? 'base',
    attachedTo: placed.attachedTo ?? null,
    typeLine: '',
    keywords: [],
    marks: marksOf(placed, draft),
    isTurned: Boolean(placed.tapped || placed.exhausted),
    isBattlefield: false,
  };
}

function ruledPiece(state: ObjectState, draft: Draft): Piece {
  const { id, name, zone, attachedTo, keywords } = state;
  const isMagic = 'toughness' in state;
  const isControlled = zone === VOCABULARY[draft.game].zones[0] || zone === 'facedown';
  const size = isMagic ? state.power !== null && `${state.power}/${state.toughness}` : state.might?.toString();
  const combat = VOCABULARY[draft.game].combatRoles.find(({ role }) => role === state.combat)?.role;
  const { controller, owner, at, zone: _, ...statuses } = { at: null, ...state };
  return {
    id,
    name: name || 'Face-down card',
    card: name === state.card ? undefined : state.card,
    side: isControlled ? controller : (owner ?? controller),
    zone,
    at: at ?? 'base',
    attachedTo,
    size: size || undefined,
    typeLine: isMagic
      ? typeLine([...state.supertypes, ...state.types], state.subtypes.join(' '))
      : typeLine(state.types, state.tags.join(', ')),
    keywords,
    marks: [...marksOf({ ...statuses, combat }, draft), ...(isMagic && state.phasedOut ? ['phased out'] : [])],
    isTurned: isMagic ? state.tapped : state.exhausted,
    isBattlefield: !isMagic && state.types.includes('Battlefield'),
  };
}

function typeLine(types: readonly string[], subtypes: string): string {
  return [types.join(' '), subtypes].filter(Boolean).join(' — ');
}
