import { FOREVER } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { covers } from '../../core/play/evaluate';
import { updateLasting } from '../../core/play/lasting';
import { addObject, changeZone } from '../../core/play/objects';
import { bind, scopeOf } from '../../core/play/scope';
import { BLANK_MEMORY, handleOf, isSame, type Origin } from '../../core/play/state';
import { keywordValue } from '../keywords/meaning';
import type { KeywordName } from '../language/abilities';
import { each, sequence } from '../language/builders';
import type { Action } from '../language/dialect';
import { type EventOf, targetsIn } from './events';
import { isBase, playersAt } from './locations';
import type { Subject, View } from './state';
import { BLANK_STATUS, type Game, type GameObject, type Item, type ItemDetails, type State } from './state';
import { UNNAMED_CARD } from './unnamed';

/** The item that a card on the chain is, or that an ability's stand-in stands for. */
export function itemOf(state: State, object: Handle): Item | undefined {
  return state.stack.find(({ kind, source, details }) =>
    kind === 'card' ? isSame(source, object) : details.body === object.id,
  );
}

export function targetsOfItem({ memory, details }: Item): Handle[] {
  return [memory, ...(details.repeats ?? [])].flatMap(targetsIn);
}

export function pendingItem(state: State): Item | undefined {
  return state.stack.find(({ details }) => details.pending);
}

export function itemWithId({ state }: Game, id: number): Item | undefined {
  return state.stack.find((item) => item.id === id);
}

export function updateItem(game: Game, id: number, patch: Partial<Item>, details: Partial<ItemDetails> = {}): void {
  const change = (item: Item): Item => ({ ...item, ...patch, details: { ...item.details, ...details } });
  game.update({ stack: game.state.stack.map((item) => (item.id === id ? change(item) : item)) });
}

export function removeItem(game: Game, { id }: Item): void {
  const body = itemWithId(game, id)?.details.body;
  if (body) game.updateObject(body, { zone: 'gone' });
  game.update({ stack: game.state.stack.filter((item) => item.id !== id) });
}

/** Adds a pending item (329). */
export function addItem(
  game: Game,
  kind: Item['kind'],
  origin: Origin,
  effect: Action,
  details: Partial<ItemDetails>,
): void {
  const { source, controller, memory, via } = origin;
  const item = {
    id: game.tick(),
    kind,
    source,
    controller,
    memory,
    via,
    effect,
    details: { ...details, pending: true, playedBy: kind === 'card' ? game.doer : undefined },
  };
  game.update({ stack: [...game.state.stack, item] });
}

/** The first step of playing a card (354). `hiddenAt` confines its choices to a battlefield. */
export function putCardOnChain(
  game: Game,
  was: GameObject,
  controller: string,
  details: Partial<ItemDetails>,
  hiddenAt: string | null = null,
): Handle {
  const play = { from: was.zone, hiddenAt, paid: false, accelerated: false, memory: BLANK_MEMORY };
  const source = handleOf(changeZone(game, was.id, { zone: 'stack', controller, status: { ...BLANK_STATUS, play } }));
  const spells = was.card.abilities.flatMap((ability) => (ability.kind === 'spell' ? [ability.effect] : []));
  addItem(game, 'card', { source, controller, memory: BLANK_MEMORY }, sequence(...spells), { ...details, was });
  claimNext(game, source, controller);
  return source;
}

/** A token is created on the chain, and played from there (440.2.c). */
export function putTokenOnChain({ card, subject, terms, to, owner }: EventOf<'makeToken'>, game: Game): Handle {
  const made = addObject(game, {
    card,
    origin: 'made',
    owner,
    zone: 'gone',
    token: true,
    status: BLANK_STATUS,
  });
  return putCardOnChain(game, made, subject.id, { terms, to });
}

/** Effects about "the next card you play" fasten on the first that fits (420.5). */
export function claimNext(game: Game, card: Handle, player: string): void {
  for (const lasting of game.state.lasting) {
    const { ability, controller, memory, timestamp } = lasting;
    const next = ability.terms?.next;
    if (!next || memory.bound.next || controller !== player || !covers(each(next), card, scopeOf(game, lasting)))
      continue;
    const duration = ability.terms?.outlastsTurn ? FOREVER : lasting.duration;
    updateLasting(game, timestamp, { duration, memory: bind(memory, 'next', [card]) });
  }
}

/** Gives each ability on the chain an object, so that it can be targeted as a spell can. */
export function embodyAbilities(game: Game): void {
  for (const { id, kind, source, via, controller, details } of game.state.stack) {
    if (kind === 'card' || details.pending || details.body) continue;
    const card = { ...UNNAMED_CARD, name: game.nameOf(via ?? source), types: ['Ability'], tags: [kind] };
    const fields = { id: `${source.id}-ability-${id}`, card, owner: controller, zone: 'stack', status: BLANK_STATUS };
    updateItem(game, id, {}, { body: addObject(game, { ...fields, origin: 'hidden' }).id });
  }
}

/** A card has Reaction through Quick-Draw (819.1.b), facedown (811.6), and while it ambushes (822.1.b). */
export function hasReaction({ object, traits }: Subject, view: View): boolean {
  const has = (keyword: KeywordName): boolean => keywordValue(traits, keyword) > 0;
  const isHidden = object.zone === 'facedown' || (object.zone === 'stack' && !!object.status.play?.hiddenAt);
  const to = itemOf(view.state, object)?.details.location;
  const isAmongFriends = !!to && !isBase(view.state, to) && playersAt(view, to).includes(traits.controller ?? '');
  return has('Reaction') || has('Quick-Draw') || isHidden || (has('Ambush') && isAmongFriends);
}
