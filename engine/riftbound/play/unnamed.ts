import type { Handle } from '../../core/language/dialect';
import { cardNamed } from '../../core/play/cards';
import { matches } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { optionFor } from '../../core/play/options';
import { ask, askValues, JUDGE } from '../../core/play/questions';
import { handleOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { all } from '../language/builders';
import type { Card, Filter } from '../language/dialect';
import { partsOf } from '../language/inspection';
import { mentions, nodesOf } from '../language/searches';
import { BLANK_STATUS, type Game, type GameObject, type Scope, type Subject } from './state';

/** Cards that the judge only counted. One becomes an object when an effect touches it, and is named if that matters. */

export const UNNAMED_CARD: Card = {
  name: 'an unnamed card',
  types: [],
  supertypes: [],
  tags: [],
  domains: [],
  energy: 0,
  power: 0,
  might: 0,
  mightBonus: 0,
  abilities: [],
  effectText: [],
};

export function isUnnamed(object: GameObject): boolean {
  return object.card === UNNAMED_CARD;
}

function addUnnamed(game: Game, owner: string, zone: string): GameObject {
  return addObject(game, { card: UNNAMED_CARD, origin: 'hidden', owner, zone, status: BLANK_STATUS });
}

/** Makes objects of up to this many of the unnamed cards in each hand. */
export function spreadHands(game: Game, most: number): void {
  for (const { name, hand } of game.state.players) {
    const spread = Math.min(hand, most);
    for (let n = 0; n < spread; n++) addUnnamed(game, name, 'hand');
    if (spread > 0) game.updatePlayer(name, { hand: hand - spread });
  }
}

/** The top cards of a deck, as many as there are. */
export function topOfDeck(scope: Scope, player: string, count: number): Handle[] {
  const { game } = scope;
  const cards: Handle[] = [];
  for (let depth = 0; depth < Math.min(count, game.player(player).deck.length); depth++) {
    const { deck } = game.player(player);
    const lying = deck[depth] ?? addUnnamed(game, player, 'deck').id;
    const id = game.object(lying).status.shuffled ? askWhichLies(scope, player, depth) : lying;
    game.updatePlayer(player, { deck: deck.map((card, index) => (index === depth ? id : card === id ? lying : card)) });
    cards.push(handleOf(game.object(id)));
  }
  return cards;
}

/** Cards that were recycled together lie in a random order, which only the judge can see. */
function askWhichLies({ game, source }: Scope, player: string, depth: number): string {
  const below = game.player(player).deck.slice(depth);
  const shuffled = below.flatMap((id) => (id !== null && game.object(id).status.shuffled ? [game.object(id)] : []));
  const options = shuffled.map((card) => ({
    ...optionFor(game, card),
    alike: isUnnamed(card) ? 'unnamed' : undefined,
  }));
  const text = `Which of the recycled cards comes next in ${player}'s deck?`;
  const [index = 0] = ask(game, { kind: 'pick', by: JUDGE, source, text, options });
  const id = shuffled[index]?.id ?? '';
  game.updateStatus(id, { shuffled: false });
  return id;
}

/** Has the judge name a card whose facts are needed. */
export function identify({ game, source }: Scope, subject: Subject): Subject {
  const object = game.object(subject.object.id);
  if (isUnnamed(object)) {
    const text = `Which card is ${object.owner}'s unnamed card?`;
    const [name = ''] = askValues(game, { kind: 'fact', by: JUDGE, source, text, options: [], open: true });
    game.updateObject(object.id, { card: cardNamed(game, name, 'choose'), origin: 'unnamed' });
  }
  return subject.object.card === UNNAMED_CARD ? subjectOf(game.view, game.object(object.id)) : subject;
}

/** The parts of a filter that need a card's face, and those that anyone can see. */
export function splitFilter(filter: Filter): { readonly face: readonly Filter[]; readonly back: Filter } {
  const parts = partsOf(filter);
  const needsFace = (part: Filter): boolean =>
    mentions(part, 'type', 'supertype', 'tag', 'domain', 'hasKeyword', 'stat', 'sameName') ||
    nodesOf(part, 'state').some(({ state }) => state === 'mighty');
  return { face: parts.filter(needsFace), back: all(...parts.filter((part) => !needsFace(part))) };
}

/** Tests a card, asking the judge if the answer is on the face of an unnamed one. */
export function matchesOrAsk(filter: Filter, subject: Subject, scope: Scope): boolean {
  const { game, source, view } = scope;
  const { face, back } = splitFilter(filter);
  if (!isUnnamed(subject.object) || face.length === 0 || view) return matches(filter, subject, scope);
  if (!matches(back, subject, scope)) return false;
  const text = `Is ${subject.object.owner}'s unnamed card ${game.rules.say.ref({ kind: 'chosen', among: { kind: 'each', filter: all(...face) }, min: 1, max: 1, as: '' })}?`;
  const options = [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ];
  return askValues(game, { kind: 'fact', by: JUDGE, source, text, options })[0] === 'yes';
}
