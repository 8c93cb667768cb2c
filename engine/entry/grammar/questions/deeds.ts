import { setupsOf, turnPlayer } from '../../draft';
import { isFighter, says } from '../../names/hints';
import { finishing } from '../../situation';
import { dearer, type Meaning, UNLIKELY } from '../meaning';
import { lastNamed } from '../mentions';
import type { Nouns } from '../nouns';
import { amount, number } from '../numbers';
import {
  after,
  anyOf,
  before,
  costing,
  keyword,
  lexicon,
  map,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
} from '../phrase';
import { findingCard } from '../remarks';
import { goingTo } from '../turn';
import { actingPlayer, asking, cause, does, howMuch, marked, still, yesOrNo } from './asking';
import { everyFate } from './outcomes';

/** Who wins, scores, draws or may act. */

const DEEDS = {
  'wins|win|win the game|wins the game|won': 'wins',
  'loses|lose the game|loses the game|out|lose|deck|deck out': 'loses',
  'has priority|have priority|gets priority|get priority': 'priority',
};

const who =
  (who: string, whether?: string): Meaning =>
  (scene) => {
    const { draft, roster } = scene;
    const asked = asking([{ who, ...(whether && { whether }) }], scene, !['priority', 'focus', 'turn'].includes(who));
    // To ask whether a player gets to search is to suppose that they would.
    const found = who === 'searches' && whether ? findingCard(whether, undefined, scene) : [];
    if (found[0]) return asked.map((one) => ({ ...one, edits: [...(found[0]?.edits ?? []), ...one.edits] }));
    // With nothing played, a question of scoring is about holding as the next turn begins.
    const isOfHolding =
      draft.game === 'riftbound' &&
      ['scores', 'wins'].includes(who) &&
      !draft.steps?.length &&
      finishing(scene).length === 0;
    const holder = whether ?? roster.find(({ isBattlefield, controller }) => isBattlefield && controller)?.controller;
    return isOfHolding && holder
      ? asked.map((one) => ({
          ...one,
          edits: [...goingTo('main', holder, scene, { isFromStart: true }), ...one.edits],
        }))
      : asked;
  };

const nextTurn =
  (whether?: string): Meaning =>
  (scene) =>
    who(
      'turn',
      whether,
    )(scene).map((one) => ({ ...one, edits: [{ kind: 'step', step: { endTurn: true } }, ...one.edits] }));

/** After a fight, a bare `who wins?` is about the fight, unless a total has been stated that could end the game. */
const winning =
  (game: Meaning): Meaning =>
  (scene) => {
    const { draft, roster } = scene;
    const isFought = roster.some(({ marks }) => marks.includes('blocker') || marks.includes('defender'));
    const hasTotals = Object.values(setupsOf(draft)).some(({ life, points }) => (life ?? points) !== undefined);
    return isFought
      ? [...dearer(hasTotals ? 0 : UNLIKELY, game(scene)), ...dearer(hasTotals ? 0.1 : 0, everyFate(scene))]
      : game(scene);
  };

export function deeds(nouns: Nouns): Phrase<Meaning> {
  const { player, draft, battlefield } = nouns;
  const isMagic = draft.game === 'magic';
  const hasLife = Object.values(setupsOf(draft)).some(({ life }) => life !== undefined);
  // `does she survive?` is seldom asked of a player whose life nobody has stated.
  const mortal: Phrase<string> = (words, at) =>
    costing(!hasLife && /^(s?he|they)$/i.test(words[at]?.text ?? '') ? 4 * UNLIKELY : 0, player)(words, at);
  const whoseTurn = keyword("whose turn|who's turn|whos turn");
  const some = anyOf<unknown>(
    maybe('the|any|another|second|a second|the hold|the conquer|the last|last|the final|final|the winning|their'),
    amount,
  );
  const draws = anyOf<unknown>(
    sequence(keyword('draws|draw'), some, maybe('card|cards')),
    sequence(maybe('get|gets'), some, keyword('card|cards|draw')),
  );
  const searches = anyOf<unknown>(
    sequence(keyword('search|searches|tutor'), maybe('their library|for a land|for a basic')),
    sequence(keyword('get|gets|fetch|find'), some, keyword('land|basic|basic land')),
  );
  const scores = anyOf<unknown>(
    sequence(
      keyword('scores|score|conquers|conquer|hold|holds'),
      anyOf<unknown>(maybe('it|again|the hold|the conquer|on hold|for holding|by holding'), battlefield),
    ),
    sequence(
      maybe('get|gets|score|scores|gain'),
      some,
      keyword('point|points'),
      optional(after(keyword('for|from|at'), battlefield)),
    ),
  );
  const deed = shared(
    before(
      anyOf(
        lexicon(DEEDS),
        map(draws, () => 'draws'),
        map(searches, () => 'searches'),
        map(sequence(keyword('exile|exiles'), maybe('a card|anything|something|a creature')), () => 'exiles'),
        map(
          keyword(
            'acts first|goes first|plays first|acts next|can act|gets to act|gets to play first|gets to act first',
          ),
          () => (isMagic ? 'priority' : 'focus'),
        ),
        ...(isMagic
          ? [
              after(
                maybe('is|become|becomes|has|have|get|gets|take|takes|is now|stay|keep|keeps'),
                after(maybe('the'), lexicon({ 'monarch|monarchy|crown': 'monarch', initiative: 'initiative' })),
              ),
            ]
          : [map(scores, () => 'scores'), lexicon({ 'has focus|have focus|gets focus|get focus': 'focus' })]),
      ),
      cause(nouns),
    ),
  );
  const counted = anyOf(
    map(sequence(howMuch, maybe('cards'), optional(does), player, keyword('draw|draws|get to draw')), () => 'draws'),
    map(
      keyword(
        'how many cards|how many cards drawn|how many draws|cards drawn|total cards drawn|how many cards are drawn',
      ),
      () => 'draws',
    ),
    ...(isMagic
      ? []
      : [map(sequence(howMuch, keyword('points'), optional(does), player, keyword('score|get|gain')), () => 'scores')]),
  );
  return anyOf<Meaning>(
    map(
      after(
        keyword("who|who's|does anyone|does anybody"),
        only(deed, (one) => one !== 'loses' && one !== 'wins'),
      ),
      (one) => who(one),
    ),
    map(sequence(keyword('who'), anyOf(keyword('wins|won'), keyword('loses'))), ([, one]) => winning(who(one))),
    map(sequence(keyword('who'), anyOf(keyword('wins'), keyword('loses')), keyword('the game')), ([, one]) => who(one)),
    yesOrNo(
      mortal,
      map(
        before(keyword('die|dies|dead'), cause(nouns)),
        () => (by) => (scene) => dearer(isMagic ? (hasLife ? 0 : 0.4) : 2 * UNLIKELY, who('loses', by)(scene)),
      ),
      actingPlayer,
    ),
    yesOrNo(
      player,
      // `does a draw 2?` is answered with how many, since a yes would also be true of 1.
      (words, at) =>
        deed(words, at).map((one) => {
          const isCounted = one.spelt.some(
            (_, place) =>
              number(words, at + place).length > 0 && !/^(bf|battlefield)$/.test(one.spelt[place - 1] ?? ''),
          );
          return { ...one, value: (by: string) => who(one.value, isCounted ? undefined : by) };
        }),
      actingPlayer,
    ),
    yesOrNo(
      mortal,
      map(keyword('alive|survive|live'), () => () => who('loses')),
    ),
    map(
      sequence(
        does,
        maybe('the|a'),
        keyword('hold|holding|conquer|conquering|that|it|point'),
        still,
        keyword('win'),
        maybe('it|the game'),
      ),
      () => who('wins', nouns.subject ?? turnPlayer(draft)),
    ),
    // Not every card that is got is drawn.
    map(
      sequence(does, player, still, keyword('get|keep'), keyword('both|the|all the|those'), keyword('cards|card')),
      () => (scene) => {
        const effect = lastNamed(scene).find(
          (id) => says(scene.hints(id), 'into (your|their) hand') && !says(scene.hints(id), 'draw'),
        );
        return effect ? dearer(-UNLIKELY, asking([{ effect }], scene)) : [];
      },
    ),
    map(sequence(does, keyword('a card|anything|something'), still, keyword('exiled')), () => who('exiles')),
    map(keyword('winner'), () => marked(winning(who('wins')))),
    map(keyword('extra turn|another turn'), () => marked(nextTurn())),
    map(sequence(whoseTurn, maybe('is it|is this|is it now')), () => who('turn')),
    map(
      anyOf<unknown>(
        sequence(whoseTurn, keyword('is next|is it next|comes next|next')),
        keyword('who goes next|who takes the next turn'),
      ),
      () => nextTurn(),
    ),
    map(
      sequence(
        does,
        player,
        keyword('get|take'),
        keyword('an extra|the extra|another|the next|an additional'),
        keyword('turn'),
      ),
      ([, by]) => nextTurn(by),
    ),
    costing(
      -0.2,
      map(before(counted, cause(nouns)), (one) => who(one)),
    ),
    map(keyword('is that game|game|game over|is the game over|gg|is it a draw|is the game a draw'), () => who('wins')),
    map(keyword('is that lethal|is it lethal|lethal'), () => (scene) => {
      const [hit] = lastNamed(scene).filter(
        (id) => isFighter(scene.hints(id)) && scene.member(id)?.controller !== turnPlayer(draft),
      );
      return hit ? [...everyFate(scene), ...dearer(0.1, who('loses')(scene))] : who('loses')(scene);
    }),
  );
}
