import { type Details, detailsOf, holding, type State, stateOf } from './clauses';
import { battlefieldsOf, firstPlayer, type Placed, turnPlayer } from './draft';
import type { Edit } from './edit';
import type { Nouns } from './nouns';
import { after, anyOf, costing, keyword, map, matching, nothing, optional, type Phrase, sequence } from './phrase';
import { type Member, newId, newIds } from './roster';
import { type NamedCard, standIn } from './stand-in';

/** What a line would do, if it makes sense. Worked out late, because it may need a card to be looked up. */
export type Meaning = () => Edit | undefined;

const SPELL = /\b(spell|instant|sorcery)\b/i;
const ATTACHABLE = /\b(gear|artifact|enchantment)\b/i;

/** Magic: an alternative or added cost, or the half of a card that is cast. */
const USING = anyOf<Details>(
  map(after(keyword('using'), matching(/^\p{L}+$/u)), ([using]) => ({ using })),
  map(keyword('kicked'), () => ({ using: 'kicker' })),
);

/** A line that starts with a player is about that player: `a blood artist` is not the card "A-Blood Artist". */
function actor({ player }: Nouns): Phrase<string | undefined> {
  const unnamed = nothing(undefined);
  const overlooked = anyOf(player, costing(2, unnamed));
  return (words, at) => (player(words, at).length > 0 ? overlooked : unnamed)(words, at);
}

/** The lines that name a card: placing it, playing it, or having it enter. */
export function cardLines(nouns: Nouns): Phrase<Meaning>[] {
  const { draft, roster, pool } = nouns;
  const { steps = [] } = draft;
  const card = anyOf<NamedCard>(
    map(nouns.card, (name) => ({ name })),
    standIn(nouns),
  );
  const [player, state, details] = [
    actor(nouns),
    stateOf(nouns),
    detailsOf(nouns, draft.game === 'magic' ? USING : anyOf()),
  ];
  const copies = optional(
    costing(
      0.2,
      map(matching(/^([2-9]|[1-4]\d)x?$/i), ([, digits]) => Number(digits)),
    ),
  );

  const is = (type: RegExp, { name, definition }: NamedCard): boolean =>
    type.test((definition ?? draft.cards?.[name])?.type ?? pool.typesOf(name).join(' '));
  const defining = ({ name, definition }: NamedCard): Pick<Edit, 'cards'> =>
    definition ? { cards: { [name]: definition } } : {};
  const placed = (id: string, card: NamedCard, controller = firstPlayer(draft), state: State = {}): Placed => ({
    id,
    card: card.name,
    controller,
    ...(draft.game === 'riftbound' && is(/^legend\b/i, card) && { zone: 'legend' }),
    ...state,
  });

  function place(controller: string | undefined, count: number, card: NamedCard, state: State): Edit | undefined {
    if (is(SPELL, card) && !state.zone) return undefined;
    if (state.attachedTo && !is(ATTACHABLE, card)) return undefined;
    if (is(/\bbattlefield\b/i, card)) {
      const id = state.at ?? battlefieldsOf(draft).find((each) => !each.card)?.id ?? newId(roster, card.name);
      const saysMore = id === 'base' || count > 1 || Object.keys(state).some((key) => key !== 'at');
      return saysMore ? undefined : { kind: 'battlefield', battlefield: { id, card: card.name }, ...defining(card) };
    }
    const objects = newIds(roster, card.name, count).map((id) => placed(id, card, controller, state));
    return { kind: 'place', objects, ...defining(card) };
  }

  function play(by = turnPlayer(draft), card: NamedCard, { isResponse, ...details }: Details): Edit {
    const step = { play: card.name, by, as: newId(roster, card.name), ...details };
    return { kind: 'step', step, ...(isResponse && { isResponse }), ...defining(card) };
  }

  // A hidden card is far likelier to be meant than a second copy. A response comes before the last step has moved it.
  const liesHidden = ({ id, zone }: Member): boolean =>
    zone === 'facedown' ||
    (steps.some((step) => 'hide' in step && step.as === id) &&
      !steps.some((step) => 'play' in step && step.play === id));
  const playable: Phrase<Member> = (words, at) =>
    nouns.objectOutOfPlay(words, at).map((one) => (liesHidden(one.value) ? { ...one, cost: one.cost - 1 } : one));
  const verb = anyOf(
    map(keyword('plays', 'play', 'casts', 'cast'), (): Details => ({})),
    map(keyword('responds with', 'responds'), (): Details => ({ isResponse: true })),
  );
  return [
    map(
      sequence(player, copies, card, state),
      ([controller, count = 1, card, state]) =>
        () =>
          place(controller, count, card, state),
    ),
    // A spell needs no verb, since it cannot be on the board.
    map(
      sequence(player, card, details),
      ([by, card, details]) =>
        () =>
          is(SPELL, card) ? play(by, card, details) : undefined,
    ),
    map(
      sequence(player, verb, card, details),
      ([by, how, card, details]) =>
        () =>
          play(by, card, { ...how, ...details }),
    ),
    costing(
      -0.05,
      map(sequence(player, optional(verb), playable, details), ([by, how, object, more]) => () => {
        if (!how && !(liesHidden(object) && is(SPELL, { name: object.card }))) return undefined;
        const { isResponse, ...details } = { ...how, ...more };
        const isPlayable =
          draft.board?.some(({ id }) => id === object.id) ||
          ['hand', 'facedown'].includes(object.zone) ||
          (isResponse && liesHidden(object));
        const step = { play: object.id, by: by ?? object.controller ?? turnPlayer(draft), ...details };
        return isPlayable && step.by === (object.controller ?? step.by)
          ? { kind: 'step', step, isResponse }
          : undefined;
      }),
    ),
    map(
      sequence(player, keyword('hides', 'hide'), card, optional(keyword('at')), nouns.location),
      ([by = turnPlayer(draft), , card, , to]) =>
        () => {
          const step = { hide: card.name, by, to, as: newId(roster, card.name) };
          return to === 'base' ? undefined : { kind: 'step', step, ...defining(card) };
        },
    ),
    map(sequence(player, card, keyword('enters'), state, holding), ([controller, card, , state, held]) => () => {
      const enter = placed(newId(roster, card.name), card, controller, state);
      return is(SPELL, card) ? undefined : { kind: 'step', step: { enter, ...held }, ...defining(card) };
    }),
  ];
}
