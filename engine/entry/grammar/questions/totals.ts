import { opponentsOf, playersOf, setupsOf, turnPlayer } from '../../draft';
import { says } from '../../names/hints';
import type { Member } from '../../roster';
import { dearer, MARGIN, type Meaning, type Proposal, type Scene } from '../meaning';
import { involved } from '../mentions';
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
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
} from '../phrase';
import { creatureTypeOf } from '../stand-in';
import {
  type About,
  actingPlayer,
  asking,
  cause,
  does,
  howMany,
  howMuch,
  marked,
  measured,
  still,
  whatIs,
  yesOrNo,
} from './asking';

/** A player's totals: `how much life does a gain?`, `does b get xp?`, `how many tokens?`. */

const TOTALS = {
  magic: {
    'life|life total|life totals': 'life',
    'cards in hand|hand size': 'hand',
    'mana|mana pool|floating|mana floating': 'mana',
    'poison|poison counters|energy|experience': 'counters',
    'commander damage': 'commanderDamage',
  },
  riftbound: {
    'points|score': 'points',
    xp: 'xp',
    'runes|rune': 'runes',
    'ready runes': 'readyRunes',
    'cards in hand|hand size': 'hand',
  },
};

const total =
  (what: string, whether?: string): About<readonly string[]> =>
  (players) =>
  (scene) =>
    asking(
      players.map((of) => ({ what, of, ...(whether && { whether }) })),
      scene,
    );

/** Where tokens were there from the start, the question is about more of them. */
const madeTokens =
  (whether?: string): About<readonly string[]> =>
  (players) =>
  (scene) =>
    total(scene.draft.board?.some(({ token }) => token) ? 'tokensCreated' : 'tokens', whether)(players)(scene);

/** With no hand size stated, it is asked of the card that would make them. */
const discarding: About<readonly string[]> = (players) => (scene) => {
  const isCounted = players.some((name) => setupsOf(scene.draft)[name]?.hand !== undefined);
  const effect = involved(scene).find((id) => says(scene.hints(id), 'discards?'));
  return effect && !isCounted ? asking([{ effect }], scene) : total('hand')(players)(scene);
};

const CHANGES = {
  magic: [
    ['gain|gains|get|gets|get back', 'gained|gain', 'life', 'lifeGained'],
    ['lose|loses|pay|pays', 'lost|loss', 'life', 'lifeLost'],
  ],
  riftbound: [
    ['gain|gains|get|gets', 'gained', 'xp', 'xpGained'],
    ['channel|channels|get|gets', 'channeled', 'runes|rune', 'runesChanneled'],
  ],
} as const;

/** `how much life does a gain?`, `does b lose life?`, `does a gain 3?`. */
function changes({ draft, player, possessor }: Nouns): Phrase<Meaning> {
  const one = map(player, (name) => [name]);
  const forms = CHANGES[draft.game].flatMap(([verbs, done, nouns, what]) => {
    const [verb, noun] = [keyword(verbs), keyword(nouns)];
    // Alone, `get` or `pay` could be of anything.
    const alone = keyword(
      verbs
        .split('|')
        .filter((word) => !/^(get|pay)/.test(word))
        .join('|'),
    );
    return [
      map(sequence(possessor, noun, keyword(done)), ([by]) => marked(total(what)([by]))),
      map(sequence(howMuch, noun, optional(does), one, still, verb), ([, , , players]) => total(what)(players)),
      map(sequence(howMuch, optional(does), one, still, alone), ([, , players]) => total(what)(players)),
      map(
        anyOf<unknown>(
          sequence(keyword('who'), verb, noun),
          sequence(optional(howMuch), noun, maybe('is'), keyword(done)),
        ),
        () => total(what)(playersOf(draft)),
      ),
      yesOrNo(
        one,
        anyOf(
          map(sequence(verb, maybe('the|any|a|more'), noun), () => total(what, 'true')),
          map(
            anyOf<unknown>(
              sequence(verb, maybe('the'), number, noun),
              sequence(alone, maybe('the'), number),
              ...(what === 'runesChanneled' ? [alone] : []),
            ),
            () => total(what),
          ),
        ),
        (scene) => actingPlayer(scene).map((name) => [name]),
      ),
    ];
  });
  return costing(-2 * MARGIN, anyOf(...forms));
}

/** Gains, if any card speaks of them, and losses, of the players whom they could fall on. */
function swings(scene: Scene): Proposal[] {
  const those = (words: string): string[] =>
    playersOf(scene.draft).filter((name) =>
      scene.roster.some(({ id, controller }) => controller === name && says(scene.hints(id), words)),
    );
  const gainers = those('you gain|lifelink');
  const others = playersOf(scene.draft).filter((name) => !gainers.includes(name));
  return asking(
    [...gainers.map((of) => ({ what: 'lifeGained', of })), ...others.map((of) => ({ what: 'lifeLost', of }))],
    scene,
  ).map((one) => ({ ...one, isDoubtful: true }));
}

/** Those who have tokens, or else a card that makes them. */
function makers(scene: Scene): string[] {
  const those = (fits: (member: Member) => boolean): string[] =>
    playersOf(scene.draft).filter((name) => scene.roster.some((member) => member.controller === name && fits(member)));
  const found = [those(({ marks }) => marks.includes('token')), those(({ id }) => says(scene.hints(id), 'token'))];
  return found.find(({ length }) => length > 0) ?? [turnPlayer(scene.draft)];
}

export function totals(nouns: Nouns): Phrase<Meaning> {
  const { possessor, draft, card } = nouns;
  const main = draft.game === 'magic' ? 'life' : 'points';
  const stated = Object.entries(setupsOf(draft)).flatMap(([name, setup]) =>
    Object.keys(setup).length > 0 ? name : [],
  );
  const concerned = stated.length > 0 ? stated : playersOf(draft);
  const one = map(possessor, (name) => [name]);
  const field = shared(map(lexicon<string>(TOTALS[draft.game]), (what) => total(what)));
  const creatureType = only(matching(/^\p{L}+$/u), ([word]) => creatureTypeOf(word) !== undefined);
  // A token with a name of its own: `marit lage`.
  const ownName = anyOf(
    ...nouns.roster.flatMap(({ card }) =>
      Array.from(
        nouns.cards.hintsOf({ name: card }).text.matchAll(/[cC]reate (\p{Lu}[\p{L}' -]+), a/gu),
        ([, name = '']) => costing(-0.5, keyword(name)),
      ),
    ),
  );
  const token = shared(
    anyOf<unknown>(
      keyword('tokens|token'),
      only(card, ({ state }) => state?.token === true),
      before(creatureType, maybe('tokens|token')),
      before(ownName, maybe('token')),
      keyword(
        draft.game === 'magic' ? 'treasures|clues|foods|maps' : 'recruits|mechs|sprites|soldiers|sand soldiers|birds',
      ),
    ),
  );
  const some = anyOf<unknown>(maybe('the|any|her|his|their'), amount);
  return before(
    anyOf<Meaning>(
      map(sequence(keyword('how many cards'), does, one, keyword('have|have left|end up with|hold')), ([, , players]) =>
        total('hand')(players),
      ),
      changes(nouns),
      measured(one, field, () => [concerned]),
      // Only one player's are in doubt.
      map(sequence(howMuch, anyOf(keyword('energy'), keyword('poison'))), ([, kind]) =>
        marked((scene) => {
          const sources = scene.roster.filter(({ id }) =>
            says(scene.hints(id), kind === 'energy' ? 'get \\{E' : 'infect|toxic|poison'),
          );
          const names = sources.flatMap(({ controller }) =>
            !controller ? [] : kind === 'energy' ? controller : opponentsOf(draft, controller),
          );
          return names.length > 0 ? dearer(-MARGIN, total('counters')([...new Set(names)])(scene)) : [];
        }),
      ),
      map(
        keyword(
          'lifelink|does lifelink work|how much life|life change|life changes|life swing|drain|drain for|drain for how much|how much drain',
        ),
        () => (scene) => (draft.game === 'magic' && draft.steps?.length ? dearer(-MARGIN, swings(scene)) : []),
      ),
      costing(
        -0.3,
        map(sequence(howMuch, token, optional(does), one, keyword('get|make|create')), ([, , , players]) =>
          madeTokens()(players),
        ),
      ),
      measured(
        one,
        map(token, () => total('tokens')),
      ),
      map(
        sequence(
          keyword('how many'),
          optional(keyword('new')),
          token,
          optional(keyword('are made|are created')),
          maybe('are there'),
        ),
        ([, isNew, , isMade]) =>
          (scene) =>
            ((isNew ?? isMade) ? madeTokens() : total('tokens'))(makers(scene))(scene),
      ),
      map(
        sequence(howMuch, optional(does), one, keyword('at|on|go to|end at|end on|go down to|go up to')),
        ([, , players]) => total(main)(players),
      ),
      map(
        sequence(
          does,
          nouns.entered,
          still,
          keyword('make|create|give'),
          howMany,
          anyOf<unknown>(token, keyword('one')),
        ),
        ([, id, , , whether]) =>
          (scene) =>
            says(scene.hints(id), 'token') ? madeTokens(whether)([scene.member(id)?.controller ?? ''])(scene) : [],
      ),
      map(sequence(keyword('who gets|who makes'), maybe('the|a'), token), () => madeTokens()(playersOf(draft))),
      map(sequence(whatIs, one, keyword('at|on')), ([, players]) => total(main)(players)),
      yesOrNo(
        one,
        anyOf(
          after(sequence(keyword('gain|gains|lose|loses|get|gets'), some), field),
          map(
            sequence(
              keyword('go to|go up to|go down to|get to|drop to|end at|end on|stay at|stay on|at'),
              number,
              maybe('life|points'),
            ),
            () => total(main),
          ),
          map(sequence(maybe('have to'), keyword('discard'), maybe('a card|down|to hand size')), () => discarding),
          map(sequence(maybe('get|gets|make|makes|create'), howMany, token), ([, whether]) => madeTokens(whether)),
        ),
        (scene) => makers(scene).map((name) => [name]),
      ),
    ),
    cause(nouns),
  );
}
