import type { Draft } from '../../../engine/entry/draft';
import { playersOf } from '../../../engine/entry/draft';
import type { Roster } from '../../../engine/entry/roster';
import type { Option } from '../../ui';

export type Values = Readonly<Record<string, unknown>>;

/** One field of a form, which edits the value of that key in a step or object. */
export type Field = {
  readonly key: string;
  readonly label: string;
  readonly isRequired?: boolean;
  /** Turns an option's id into a value that is not a string. */
  readonly parse?: (id: string) => unknown;
} & (
  | { readonly type: 'card' | 'text' | 'paragraph' | 'words' | 'flag' | 'counters' }
  | { readonly type: 'number'; readonly min?: number }
  /** `several` keeps the order of picking; `amounts` gives each option a number. */
  | { readonly type: 'one' | 'several' | 'amounts'; readonly options: readonly Option[] }
  | { readonly type: 'pairs'; readonly options: readonly Option[]; readonly partners: readonly Option[] }
  /** Checkboxes, each for a key of its own. */
  | { readonly type: 'flags'; readonly options: readonly Option[] }
);

/** What the fields of a form can offer in this draft. */
export interface Offers {
  readonly players: readonly Option[];
  readonly objects: readonly Option[];
  readonly battlefields: readonly Option[];
  readonly locations: readonly Option[];
}

export function plain(ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: id }));
}

export function offersOf(draft: Draft, roster: Roster): Offers {
  const options = (isBattlefield: boolean): Option[] =>
    roster.filter((member) => member.isBattlefield === isBattlefield).map(({ id, label }) => ({ id, label }));
  return {
    players: plain(playersOf(draft)),
    objects: options(false),
    battlefields: options(true),
    locations: [...plain(['base']), ...options(true)],
  };
}

/** Leaves out the fields that say nothing, as a scenario file would. */
export function filledIn(values: Values): Values {
  const isBlank = (value: unknown): boolean =>
    value === undefined ||
    value === '' ||
    (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isBlank(value)));
}
