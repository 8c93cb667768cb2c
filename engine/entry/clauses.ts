import type { Announcement, StepOptions } from '../core/scenario';
import type { Placed } from './draft';
import { type Nouns, number, ordinal } from './nouns';
import {
  after,
  anyOf,
  clauses,
  costing,
  keyword,
  many,
  map,
  matching,
  optional,
  type Phrase,
  sequence,
} from './phrase';

export type State = Partial<Omit<Placed, 'id' | 'card'>>;

/** What a `set` step can change: `tapped`, `2 damage`, `2 +1/+1 counters`, `on bears`. */
export function statusClauses(nouns: Nouns): Phrase<State>[] {
  const flags = nouns.vocabulary.statuses.map(({ flag, word }) =>
    map(flag === 'enteredThisTurn' ? keyword(word, 'new') : keyword(word), (): State => ({ [flag]: true })),
  );
  const having = optional(keyword('with', 'and'));
  const damage = map(sequence(having, number, keyword('damage', 'dmg')), ([, damage]) => ({ damage }));
  const attached = map(after(keyword('on', 'attached to'), nouns.objectId), (attachedTo) => ({ attachedTo }));
  return [...flags, damage, attached, ...(nouns.draft.game === 'magic' ? [after(having, counters())] : [])];
}

function counters(): Phrase<State> {
  const noun = keyword('counters', 'counter');
  // Any word can name a kind of counter, so there the noun must be typed in full.
  const size = map(matching(/^[+-]\d\/[+-]\d$/), ([text]) => text);
  const named = map(matching(/^\p{L}+$/u), ([word]) => word.toLowerCase());
  const kind = anyOf(
    sequence(anyOf(size, keyword('loyalty')), optional(noun)),
    costing(0.5, sequence(named, map(matching(/^counters?$/i), String))),
  );
  return map(sequence(optional(number), kind), ([count = 1, [name]]) => ({ counters: { [name]: count } }));
}

const ZONE_SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  facedown: ['hidden'],
  champion: ['champion zone'],
};

/** Everything that can be said of an object as it is placed. */
export function stateOf(nouns: Nouns): Phrase<State> {
  const { vocabulary, draft } = nouns;
  const at = map(after(optional(keyword('at', 'in')), nouns.location), (at) => ({ at }));
  const zones = vocabulary.zones
    .slice(1)
    .map((zone) =>
      map(after(optional(keyword('in')), keyword(zone, ...(ZONE_SYNONYMS[zone] ?? []))), () => ({ zone })),
    );
  const roles = vocabulary.combatRoles.map(({ role, word }) => map(keyword(word, role), () => ({ combat: role })));
  const owner = map(after(keyword('owned by'), nouns.player), (owner) => ({ owner }));
  const chosen = anyOf(
    after(
      keyword('naming', 'choosing'),
      map(matching(/^\p{L}+$/u), ([word]) => word),
    ),
    after(keyword('copying'), nouns.objectId),
  );
  const choice = map(chosen, (word) => (draft.game === 'magic' ? { chosen: [word] } : { named: word }));
  return clauses<State>(at, ...statusClauses(nouns), ...zones, ...roles, owner, choice);
}

/** Stops before anything resolves, so that the next step is a response. */
export const holding: Phrase<StepOptions> = map(optional(keyword('hold')), (word) => (word ? { hold: true } : {}));

export type Details = Announcement & { readonly isResponse?: boolean; readonly using?: string };

/** What can be said of a card or ability as it goes on the stack: `on poro`, `to left`, `x=3`, `in response`. */
export function detailsOf(nouns: Nouns, ...others: Phrase<Details>[]): Phrase<Details> {
  const x = anyOf(
    map(matching(/^x=(\d{1,4})$/i), ([, digits]) => Number(digits)),
    after(keyword('x', 'for'), number),
  );
  return clauses<Details>(
    map(after(keyword('on', 'targeting', 'choosing', '>'), nouns.targets), (targets) => ({ targets })),
    map(after(optional(keyword('to', 'at')), nouns.location), (to) => ({ to })),
    map(x, (x) => ({ x })),
    map(
      after(keyword('mode', 'modes'), sequence(ordinal, many(after(optional(keyword('and')), ordinal)))),
      ([first, rest]) => ({
        mode: rest.length > 0 ? [first, ...rest] : first,
      }),
    ),
    map(keyword('in response'), () => ({ isResponse: true })),
    map(keyword('hold'), () => ({ hold: true })),
    ...others,
  );
}
