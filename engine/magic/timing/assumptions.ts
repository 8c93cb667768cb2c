import type { Construct } from '../../core/language/tree';
import { walk } from '../../core/language/tree';
import { hasAdventure } from '../language/card';
import type { Magic } from '../language/dialect';
import { mentions } from '../language/searches';
import type { Game } from '../play/state';
import type { MagicPlaced } from '../scenario';

/** What a permanent's text makes matter and a board may leave unsaid: the construct, and what is taken for granted. */
const UNSAID: readonly (readonly [
  kinds: readonly Construct<Magic>['kind'][],
  isUnsaid: (placed: MagicPlaced) => boolean,
  predicate: string,
])[] = [
  [['enterAs'], ({ chosen }) => !chosen?.length, 'is not copying anything'],
  [['enterWith'], ({ counters }) => Object.keys(counters ?? {}).length === 0, 'has no counters left'],
  [['levelUp'], ({ level }) => level === undefined, 'is at level 1'],
  [['echo'], ({ enteredThisTurn }) => !enteredThisTurn, 'has had its echo cost paid'],
  [
    ['designated', 'renown'],
    ({ harnessed }) => !harnessed,
    'has not yet become monstrous, renowned, saddled, suspected or harnessed',
  ],
  [
    ['soulbond'],
    ({ pairedWith }) => !pairedWith,
    'starts unpaired, unless another creature is entered as paired with it',
  ],
  [['mutate'], () => true, 'has not mutated'],
  [['exiled'], () => true, 'has exiled only the cards that are entered as exiled by it'],
  [['enduringStory'], () => true, 'starts with nobody having an enduring story from before'],
  [['citysBlessing'], () => true, "starts with nobody having the city's blessing from before"],
];

/** Says what is assumed about a card's past, where its text could make that matter. */
export function stateAssumptions(game: Game, placed: MagicPlaced): void {
  const { card, zone, status } = game.object(placed.id);
  const say = (predicate: string): void => game.assume(`${card.name} ${predicate}.`);
  const isCastFromExile = hasAdventure(card) || mentions(card, 'foretell', 'plot', 'warp');
  if (zone === 'exile' && !placed.exiledBy && isCastFromExile)
    say('was exiled on an earlier turn, in the way that lets it be cast');
  if (zone !== 'battlefield') return;
  if (status.faceDown && !placed.faceDownBy) say('was not manifested or cloaked');
  if (status.faceDown) return;
  for (const designation of ['monarch', 'initiative'] as const)
    if (mentions(card, designation) && !game.state.table.designations[designation])
      say(`starts in a game with no ${designation}`);
  const used = new Set<Construct<Magic>['kind']>();
  walk(card, ({ kind }) => void used.add(kind as Construct<Magic>['kind']));
  for (const [kinds, isUnsaid, predicate] of UNSAID)
    if (isUnsaid({ ...placed, counters: status.counters }) && kinds.some((kind) => used.has(kind))) say(predicate);
}
