import { says } from '../names/hints';
import type { CardPool } from '../names/pool';
import type { Situation } from '../situation';
import type { NamedCard } from './meaning';
import { type CardNames, cardNamesIn } from './names';
import { might, number } from './numbers';
import { NEWCOMER, type Objects, objectsIn } from './objects';
import {
  after,
  and,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  many,
  map,
  matching,
  maybe,
  nothing,
  optional,
  type Phrase,
  sequence,
  shared,
} from './phrase';
import { type Places, placesIn } from './places';
import { type Players, playersIn } from './players';
import { standIn } from './stand-in';
import { madeToken, namedToken } from './tokens';

/** The things that a line can name in this situation. */
export interface Nouns extends Situation, Players, Places, Objects {
  readonly cards: CardNames;
  /** A card by its name or by a description. */
  readonly card: Phrase<NamedCard>;
  /** The player who begins a line, if one does. */
  readonly actor: Phrase<string | undefined>;
  /** Objects, players and battlefields. */
  readonly targets: Phrase<string[]>;
}

/** Stand for players who are known only once it is known who acts. */
export const [OPPONENT, SELF] = ['the opponent', 'themself'];
/** Stands for the object whose ability it is. */
export const ITSELF = 'its own source';

/** A line that starts with a player is about that player: `a blood artist` is not the card "A-Blood Artist". */
function actorOf({ player, possessor }: Players): Phrase<string | undefined> {
  const unnamed = nothing(undefined);
  const overlooked = anyOf(player, costing(0.2, unnamed));
  return shared((words, at) => (possessor(words, at).length > 0 ? overlooked : unnamed)(words, at));
}

const SETS_SIZE = /power (and toughness )?(is|are) (each )?equal/;

/**
 * `a 5/5 terror`. A card whose size depends on the game, such as `a 4/5 goyf`, is taken to be of that size, and one that
 * speaks of +1/+1 counters to have them. For any other, a size but the printed one says too much, and is not read.
 */
function sized(cards: CardNames): Phrase<NamedCard> {
  const [size, card] = [matching(/^(\d+)\/(\d+)$/), cards.card((one) => one.size !== undefined)];
  const either = anyOf<readonly [RegExpExecArray, NamedCard]>(
    sequence(size, card),
    map(sequence(card, size), ([named, said]) => [said, named] as const),
  );
  return branch(either, ([[said, power, toughness], value]) => {
    const hints = cards.hintsOf(value);
    if (hints.size === said) return [{ value }];
    const [printedPower = NaN, printedToughness = NaN] = hints.size?.split('/').map(Number) ?? [];
    const more = Number(power) - printedPower;
    if (more > 0 && more === Number(toughness) - printedToughness && hints.text.includes('+1/+1 counter'))
      return [
        { value: { ...value, state: { ...value.state, counters: { '+1/+1': more } } }, notes: [{ isDoubtful: true }] },
      ];
    const text = hints.text
      .split('\n')
      .filter((line) => !SETS_SIZE.test(line))
      .join('\n')
      .replaceAll(value.name, 'this creature');
    const definition = { type: hints.typeLine, cost: hints.manaCost, power, toughness, text };
    return SETS_SIZE.test(hints.text)
      ? [{ value: { name: `${value.name} as a ${said}`, definition }, notes: [{ isDoubtful: true }] }]
      : [];
  });
}

/** `3 mana teferi`, `2 might rearguard`: what is printed on a card tells which is meant. */
function asPrinted(cards: CardNames): Phrase<NamedCard> {
  const cost = before(number, keyword('mana|drop|cost|energy|mv|cmc'));
  return costing(
    -0.1,
    anyOf(
      branch(sequence(cost, cards.card()), ([said, value]) =>
        cards.hintsOf(value).manaValue === said ? [{ value }] : [],
      ),
      branch(sequence(might, cards.card()), ([said, value]) =>
        cards.hintsOf(value).might === said ? [{ value }] : [],
      ),
    ),
  );
}

/** After `needle naming boseiju`, `it` may be that card. */
function lastChosen({ draft: { board = [] }, roster }: Situation, cards: CardNames): Phrase<NamedCard> {
  const [name] = board.at(-1)?.chosen ?? [];
  const isCard = name && cards.hintsOf({ name }).typeLine !== '' && !roster.some(({ card }) => card === name);
  return isCard
    ? costing(
        -NEWCOMER / 2,
        map(keyword('it'), () => ({ name })),
      )
    : anyOf();
}

export function nounsOf(situation: Situation, pool: CardPool, allowsTypos: boolean): Nouns {
  const players = playersIn(situation);
  const cards = cardNamesIn(situation, pool, allowsTypos);
  const places = placesIn(situation, players, cards);
  const asToken = branch<[NamedCard, string | undefined], NamedCard>(
    sequence(
      before(cards.card(), optional(costing(0.3, keyword('spell|creature|unit|gear')))),
      optional(
        before(
          keyword('token|tokens'),
          optional(
            after(
              keyword('from|off'),
              cards.card(({ text }) => text.includes('token')),
            ),
          ),
        ),
      ),
    ),
    ([card, noun]) => [
      noun ? { value: { ...card, state: { token: true } }, cost: card.state?.token ? 0 : 1 } : { value: card },
    ],
  );
  const card = shared(
    anyOf<NamedCard>(
      asToken,
      sized(cards),
      asPrinted(cards),
      lastChosen(situation, cards),
      madeToken(situation, cards),
      namedToken(situation),
      standIn(situation.draft),
    ),
  );
  const objects = objectsIn(situation, players, places, cards, card);
  const person = anyOf(
    costing(0.1, targetedPlayer(players)),
    map(keyword('face|opp|opponent|the opponent|the face'), () => OPPONENT),
    map(keyword('self|themself|themselves|himself|herself|myself'), () => SELF),
  );
  const target = shared(
    anyOf(
      objects.objects,
      map(anyOf(person, costing(0.2, places.battlefield)), (id) => [id]),
    ),
  );
  const targets = map(sequence(target, many(after(anyOf(and, keyword('against')), target))), ([first, rest]) =>
    [first, ...rest].flat(),
  );
  return {
    ...situation,
    ...players,
    ...places,
    ...objects,
    cards,
    card,
    actor: actorOf(players),
    targets: shared(targets),
  };
}

/** As a target, `opp` is the opponent of whoever acts. */
function targetedPlayer({ player, possessor }: Players): Phrase<string> {
  const seated: Phrase<string> = (words, at) => player(words, at).filter(({ spelt }) => !/opp/.test(spelt.join()));
  return anyOf(
    seated,
    map(sequence(possessor, keyword('face|graveyard|gy|yard')), ([seat]) => seat),
  );
}

/** What an ability can be aimed at. */
export const aimedAt = ({ targets }: Nouns): Phrase<string[]> =>
  anyOf(
    targets,
    map(keyword('itself'), () => [ITSELF]),
  );

const TRIGGER_NOUNS = [
  'trigger',
  'triggers',
  'etb',
  'etbs',
  'ability',
  'ping',
  'pings',
  'copy',
  'copies',
  'deathknell',
] as const;

/** `the trigger`, `2nd etb`, `dmg trigger`, `vi's trigger`. */
export function aTrigger({ entered, roster, cards }: Nouns): Phrase<string | undefined> {
  const lead = maybe('the|its|first|second|1st|that|his|her|their|own');
  const kind = maybe(
    'dmg|damage|sac|sacrifice|etb|attack|cast|death|exile|draw|play|evoke|upkeep|conquer|pump|hold|move|landfall|prowess|ward|storm|cascade|saga|chapter|token|life|lifegain|bounce|stun|kill|enters|leaves|ltb|dies|combat|end step',
  );
  return anyOf(
    map(sequence(lead, optional(entered), kind, keyword(...TRIGGER_NOUNS)), ([, id]) => id),
    branch(after(maybe('the'), matching(/^(storm|cascade|prowess|ward|exalted|undying|persist)$/i)), ([word]) =>
      roster.flatMap(({ id, card }) => (says(cards.hintsOf({ name: card }), word) ? { value: id, cost: 0.2 } : [])),
    ),
  );
}

/** `prowess`, `mobilize`: a keyword that an entered card has. */
export const aKeyword = ({ cards }: Nouns): Phrase<string> =>
  branch(matching(/^\p{L}+$/u), ([value]) => (cards.isKeyword(value) ? [{ value }] : []));
