import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { playersOf } from '../../engine/entry/draft';
import type { Draft } from '../../engine/floor/draft';
import { isEmpty } from '../board';

/** All that the fields round a board show of a draft: not its text, and of its board only whether there is one, and its seats. */
function framed({ board, text: _, ...rest }: Draft): unknown[] {
  return [board && isEmpty(board.scenario), board && playersOf(board.scenario).length, ...Object.values(rest)];
}

/** Spares a part of the call's frame from being drawn again on each edit to the board or the ruling. */
export function inFrame<Props extends { readonly draft: Draft }>(
  part: (props: Props) => ReactNode,
): NamedExoticComponent<Props> {
  return memo(part, (before, after) => {
    const shown = framed(before.draft);
    return framed(after.draft).every((value, index) => Object.is(value, shown[index]));
  });
}
