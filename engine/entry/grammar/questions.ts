import type { Ask } from '../../core/ask';
import { COLORS } from '../../magic/printed';
import { opponentsOf, playersOf, type Step, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter, isSpell } from '../names/hints';
import { finishing } from '../situation';
import { VOCABULARY } from '../vocabulary';
import { ability } from './abilities';
import { isNew, type Meaning, type Proposal, type Scene, UNLIKELY } from './meaning';
import type { Nouns } from './nouns';
import { amount } from './numbers';
import {
  after,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  lexicon,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  shared,
  verb,
} from './phrase';
import { creatureTypeOf } from './stand-in';

/** The questions about how things end up, as players put them. */

type Question = Ask<Step>;

/** A question about an outcome is about the end of the combat that is under way. */
export function asking(asks: readonly Question[], scene: Scene, isOfOutcome = true): Proposal[] {
  const finished = isOfOutcome ? finishing(scene).map((step): Edit => ({ kind: 'step', step })) : [];
  const named = asks.flatMap((ask) => Object.values(ask)).filter((word) => typeof word === 'string');
  // A card that a question brings in is the turn player's, unless the line says otherwise.
  const isOthers = scene.newcomers.some(
    ({ placed, isUnclaimed }) =>
      isUnclaimed && named.includes(placed.id) && placed.controller !== turnPlayer(scene.draft),
  );
  return [
    { edits: [...finished, ...asks.map((ask): Edit => ({ kind: 'ask', ask }))], cost: isOthers ? UNLIKELY / 2 : 0 },
  ];
}

const does = keyword('does', 'do', 'did', 'will', 'would', 'is', 'are', 'was', 'should', "doesn't", 'has');
const still = maybe('still', 'now', 'get', 'be', 'just', 'also', 'even', 'actually', 'then', 'going to', 'gonna');
export const afterwards: Phrase<unknown> = maybe(
  'now',
  'here',
  'then',
  'after',
  'afterwards',
  'after that',
  'after combat',
  'in combat',
  'this turn',
  'or not',
  'anyway',
  'again',
  'at the end',
  'in total',
  'total',
  'left',
  'too',
);

const FATES = {
  'die|dies|dead|destroyed|killed|die to it|die from it|die from that|die to that': 'dies',
  'survive|survives|live|lives|alive|stay|saved|stick around|stay in play|stay on the battlefield': 'survives',
  'resolve|resolves|work|works|go through': 'resolves',
  'fizzle|fizzles': 'fizzles',
  countered: 'countered',
  'come back|comes back|return|returns|enter|enters': 'returns',
};

function fates(nouns: Nouns): Phrase<Meaning> {
  const { objects, zone, draft } = nouns;
  const whether = anyOf<string>(
    lexicon(FATES),
    after(maybe('go to', 'end up in', 'in', 'go to the', 'in the', 'go back to', 'return to'), zone),
  );
  const ask =
    (ids: readonly string[], whether?: string): Meaning =>
    (scene) => {
      const isOfSpell = whether === 'resolves' || whether === 'countered' || whether === 'fizzles';
      const wasPlayed = (id: string): boolean =>
        draft.steps?.some((step) => 'play' in step && (step.as ?? step.play) === id) ?? false;
      const isOdd = (id: string): boolean =>
        isOfSpell
          ? !wasPlayed(id)
          : whether !== undefined && isSpell(scene.hints(id)) && ['dies', 'survives'].includes(whether);
      if (ids.some(isOdd)) return [];
      const isOfAnswer = (id: string): boolean => !isOfSpell && ids.length === 1 && isSpell(scene.hints(id));
      return asking(
        ids.map((fate) => ({ fate, ...(whether && { whether }) })),
        scene,
        !isOfSpell,
      ).map((one) => ({ ...one, cost: (one.cost ?? 0) + (ids.some(isOfAnswer) ? UNLIKELY : 0) }));
    };
  const fighters = (scene: Scene): string[] =>
    scene.roster
      .filter(
        ({ id, marks }) =>
          marks.some((mark) => /^(attacker|blocker|defender)$/.test(mark)) ||
          draft.steps?.some((step) => 'targets' in step && step.targets?.includes(id) && isFighter(scene.hints(id))),
      )
      .map(({ id }) => id);
  const everyone: Meaning = (scene) => {
    const involved = fighters(scene);
    const ids =
      involved.length > 0
        ? involved
        : (draft.board ?? []).filter(({ id, zone }) => !zone && isFighter(scene.hints(id))).map(({ id }) => id);
    return ids.length > 0 && ids.length <= 8
      ? asking(
          ids.map((fate) => ({ fate })),
          scene,
        )
      : [];
  };
  return anyOf<Meaning>(
    map(
      sequence(does, objects, still, whether, optional(after(keyword('to', 'from', 'by'), nouns.entered))),
      ([, ids, , whether]) => ask(ids, whether),
    ),
    map(
      sequence(objects, still, whether),
      ([ids, , whether]) =>
        (scene) =>
          scene.hasQuestionMark ? ask(ids, whether)(scene) : [],
    ),
    map(
      after(
        keyword('what happens to', 'what happened to', 'what about', 'where is', 'what happens with', 'fate of'),
        objects,
      ),
      (ids) => ask(ids),
    ),
    map(sequence(keyword('where does', 'where do', 'where will'), objects, keyword('go', 'end up')), ([, ids]) =>
      ask(ids),
    ),
    map(
      keyword(
        'what dies',
        'who dies',
        'what survives',
        'who survives',
        'what happens',
        'who wins combat',
        'who wins the combat',
        'who wins the fight',
        'does anything die',
        'which units die',
        'which creatures die',
        'why',
      ),
      () => everyone,
    ),
  );
}

function triggers({ objects, entered }: Nouns): Phrase<Meaning> {
  const noun = keyword('trigger', 'triggers', 'go off', 'fire', 'etb', 'ability', 'deathknell');
  const cause = optional(after(keyword('on', 'from', 'off', 'for', 'off of'), entered));
  const ask =
    (ids: readonly string[], whether?: string): Meaning =>
    (scene) =>
      asking(
        ids.map((triggers) => ({ triggers, ...(whether && { whether }) })),
        scene,
      );
  const often = keyword('how many times', 'how often');
  const triggering = sequence(optional(keyword('etb', 'deathknell', 'ability')), still, noun, cause);
  return anyOf(
    map(sequence(does, objects, triggering), ([, ids]) => ask(ids, 'true')),
    map(sequence(does, objects, triggering, keyword('twice', 'once or twice')), ([, ids]) => ask(ids)),
    map(
      sequence(objects, noun),
      ([ids]): Meaning =>
        (scene) =>
          scene.hasQuestionMark ? ask(ids)(scene) : [],
    ),
    map(sequence(often, optional(does), objects, triggering), ([, , ids]) => ask(ids)),
    map(sequence(keyword('how many'), objects, keyword('triggers'), maybe('are there', 'happen')), ([, ids]) =>
      ask(ids),
    ),
    map(
      sequence(
        keyword('how many triggers'),
        maybe('does', 'from', 'for', 'on', 'off'),
        objects,
        maybe('get', 'make', 'have'),
      ),
      ([, , ids]) => ask(ids),
    ),
  );
}

const FIELDS = {
  magic: {
    'power and toughness|p/t|pt|size|power|stats|power/toughness': 'power',
    toughness: 'toughness',
    'types|type|creature types|creature type|card types|land types|subtypes': 'types',
    'color|colors|colour|colours': 'colors',
    'mana value|cmc|mv': 'manaValue',
    'counters|loyalty|+1/+1 counters|-1/-1 counters|loyalty counters|lore counters|charge counters': 'counters',
  },
  riftbound: { 'might|size': 'might', 'tags|types|type': 'types', location: 'at' },
};
const COMMON_FIELDS = {
  'abilities|text': 'abilities',
  keywords: 'keywords',
  controller: 'controller',
  'damage|dmg': 'damageDealt',
  name: 'name',
};

function traits(nouns: Nouns): Phrase<Meaning> {
  const { objects, draft, player, battlefield } = nouns;
  const isMagic = draft.game === 'magic';
  const field = shared(lexicon<string>({ ...FIELDS[draft.game], ...COMMON_FIELDS }));
  const size = isMagic ? 'power' : 'might';
  const ask =
    (ids: readonly string[], what: string, whether?: string): Meaning =>
    (scene) =>
      ids.some((id) => what === size && isSpell(scene.hints(id)))
        ? []
        : asking(
            ids.map((of) => ({ what, of, ...(whether && { whether }) })),
            scene,
            what === 'damageDealt' || what === 'controller',
          );
  const flags = VOCABULARY[draft.game].statuses.map(({ flag, word }) =>
    map(keyword(word), () => [flag, 'true'] as const),
  );
  const subtype = branch(matching(/^\p{L}+$/u), ([word]) => {
    const type = creatureTypeOf(word) ?? /^(plains|island|swamp|mountain|forest)$/i.exec(word)?.[0];
    return type && isMagic ? [{ value: ['subtypes', type] as const }] : [];
  });
  const quality = anyOf<readonly [string, string?]>(
    ...flags,
    ...VOCABULARY[draft.game].cardTypes.map((type) => map(keyword(type), () => ['types', type] as const)),
    ...(isMagic ? COLORS.map((color) => map(keyword(color), () => ['colors', color] as const)) : []),
    lexicon<readonly [string, string?]>(
      isMagic
        ? {
            'untapped|untap': ['tapped', 'false'],
            legendary: ['supertypes', 'Legendary'],
            'attacking|in combat': ['combat', 'true'],
          }
        : { ready: ['exhausted', 'false'], mighty: ['might'], recalled: ['at'] },
    ),
    subtype,
    map(ability(draft.game), (name) => ['keywords', name] as const),
  );
  const whatIs = keyword('what is', "what's", 'whats', 'what are', 'what', 'what will be');
  const how = keyword('how much', 'how many', 'what', 'which');
  return anyOf<Meaning>(
    map(
      sequence(keyword('how big', 'how large', 'how strong', 'what size'), optional(does), objects, maybe('get', 'be')),
      ([, , ids]) => ask(ids, size),
    ),
    map(
      sequence(optional(whatIs), objects, field),
      ([lead, ids, what]) =>
        (scene) =>
          lead || scene.hasQuestionMark ? ask(ids, what)(scene) : [],
    ),
    map(sequence(optional(whatIs), maybe('the'), field, keyword('of', 'on', 'for'), objects), ([, , what, , ids]) =>
      ask(ids, what),
    ),
    map(
      sequence(
        how,
        field,
        optional(does),
        maybe('on', 'for'),
        objects,
        maybe('have', 'get', 'take', 'enter with', 'come in with', 'at', 'end up with', 'keep', 'has'),
      ),
      ([, what, , , ids]) => ask(ids, what),
    ),
    map(
      sequence(whatIs, objects),
      ([, ids]) =>
        (scene) =>
          (ids.every((id) => isFighter(scene.hints(id))) ? ask(ids, size) : ask(ids, 'types'))(scene),
    ),
    map(
      sequence(
        does,
        objects,
        still,
        maybe('a', 'an', 'have', 'keep', 'gain', 'enter', 'come in', 'stay', 'enter the battlefield'),
        quality,
      ),
      ([, ids, , , [what, whether]]) => ask(ids, what, whether),
    ),
    map(
      sequence(
        does,
        objects,
        still,
        keyword('have', 'keep', 'lose', 'get'),
        maybe('its', 'any', 'a', 'the'),
        anyOf(field, lexicon({ counter: 'counters', buff: 'buffed' })),
      ),
      ([, ids, , , , what]) => ask(ids, what),
    ),
    map(sequence(does, objects, still, keyword('take damage', 'dealt damage', 'take any damage')), ([, ids]) =>
      ask(ids, 'damageDealt', 'true'),
    ),
    map(
      after(
        keyword('who controls', 'who has', 'who gets', 'who keeps'),
        anyOf(
          objects,
          map(battlefield, (id) => [id]),
        ),
      ),
      (ids) => ask(ids, 'controller'),
    ),
    map(
      sequence(
        does,
        player,
        still,
        keyword('control', 'keep'),
        anyOf(
          objects,
          map(battlefield, (id) => [id]),
        ),
      ),
      ([, by, , , ids]) => ask(ids, 'controller', by),
    ),
    costing(
      0.3,
      map(
        objects,
        (ids): Meaning =>
          (scene) =>
            scene.hasQuestionMark && ids.every((id) => !isNew(id, scene))
              ? asking(
                  ids.map((fate) => ({ fate })),
                  scene,
                )
              : [],
      ),
    ),
  );
}

const TOTALS = {
  magic: {
    'life|life total': 'life',
    'cards in hand|hand size': 'hand',
    'mana|mana pool': 'mana',
    'poison|poison counters': 'counters',
    'commander damage': 'commanderDamage',
  },
  riftbound: {
    'points|score|point': 'points',
    xp: 'xp',
    'runes|rune': 'runes',
    'ready runes': 'readyRunes',
    'cards in hand|hand size': 'hand',
  },
};

function ofPlayers(nouns: Nouns): Phrase<Meaning> {
  const { player, possessor, draft, battlefield, entered, card } = nouns;
  const total = shared(
    lexicon<string>({ ...TOTALS[draft.game], 'damage|dmg': 'damageDealt', 'tokens|token': 'tokens' }),
  );
  const defenders = opponentsOf(draft, turnPlayer(draft));
  const what =
    (what: string, players: readonly string[], whether?: string): Meaning =>
    (scene) =>
      asking(
        players.map((of) => ({ what, of, ...(whether && { whether }) })),
        scene,
      );
  const who =
    (who: string, whether?: string): Meaning =>
    (scene) =>
      asking([{ who, ...(whether && { whether }) }], scene, who !== 'priority' && who !== 'focus');
  const deed = lexicon({
    'wins|win|win the game|wins the game|won': 'wins',
    'loses|lose|lose the game|loses the game|die|dead': 'loses',
    'draws|draw|draw a card|draws a card|draw cards': 'draws',
    'has priority|have priority|gets priority|get priority': 'priority',
    ...(draft.game === 'riftbound' && {
      'scores|score|conquers|conquer|hold|holds|get a point|get the point|gets the point|score a point|gets a point':
        'scores',
      'has focus|have focus|gets focus|get focus': 'focus',
    }),
  });
  const how = keyword('how much', 'how many', 'what');
  const from = optional(after(keyword('from', 'off', 'with', 'for'), entered));
  const changed = verb('gain', 'lose', 'score', 'get');
  return anyOf<Meaning>(
    map(sequence(keyword('who'), deed, optional(battlefield)), ([, deed]) => who(deed)),
    map(
      sequence(optional(does), player, still, deed, optional(battlefield), from),
      ([lead, by, , deed]) =>
        (scene) =>
          lead || scene.hasQuestionMark ? who(deed, by)(scene) : [],
    ),
    map(sequence(how, optional(keyword('cards')), does, player, keyword('draw'), from), ([, , , by]) =>
      who('draws', by),
    ),
    map(
      sequence(
        how,
        total,
        optional(does),
        player,
        optional(
          anyOf(
            changed,
            keyword('have', 'take', 'at', 'on', 'end up with', 'end at', 'make', 'create', 'has', 'takes'),
          ),
        ),
        from,
      ),
      ([, field, , by, verb]) =>
        field === 'points' && /score|get|gain/.test(String(verb)) ? who('scores', by) : what(field, [by]),
    ),
    map(
      sequence(optional(keyword('what is', "what's", 'whats')), possessor, total),
      ([lead, by, field]) =>
        (scene) =>
          lead || scene.hasQuestionMark ? what(field, [by])(scene) : [],
    ),
    map(sequence(keyword('what is', "what's", 'what does'), player, keyword('at', 'on', 'go to', 'end at')), ([, by]) =>
      what(draft.game === 'magic' ? 'life' : 'points', [by]),
    ),
    map(sequence(how, does, player, keyword('take')), ([, , by]) => what('damageDealt', [by])),
    map(
      sequence(does, player, still, keyword('take', 'dealt'), optional(amount), keyword('damage', 'any damage')),
      ([, by]) => what('damageDealt', [by], 'true'),
    ),
    map(
      sequence(does, player, still, keyword('gain', 'lose'), optional(amount), maybe('any'), total, from),
      ([, by, , , , , field]) => what(field, [by]),
    ),
    map(
      sequence(
        how,
        maybe('damage', 'dmg'),
        keyword('tramples over', 'tramples through', 'gets through', 'goes through', 'trample damage', 'tramples'),
      ),
      () => what('damageDealt', defenders),
    ),
    map(
      sequence(
        keyword('how many'),
        anyOf<unknown>(keyword('tokens'), before(card, maybe('tokens'))),
        optional(sequence(does, player)),
        maybe('get', 'make', 'create', 'have', 'are made', 'are created'),
      ),
      ([, kind, named]) =>
        (scene) => {
          const isToken = typeof kind === 'string' || scene.roster.some(({ marks }) => marks.includes('token'));
          const makers = playersOf(draft).filter((name) =>
            scene.roster.some(({ controller, marks }) => controller === name && marks.includes('token')),
          );
          return isToken
            ? what(
                'tokens',
                named ? [named[1]] : makers.length > 0 ? makers : [turnPlayer(draft)],
              )(scene).map((one) => ({ ...one, cost: typeof kind === 'string' ? 0 : UNLIKELY }))
            : [];
        },
    ),
    map(keyword('life totals', 'what are the life totals', 'what is the score', "what's the score"), () =>
      what(draft.game === 'magic' ? 'life' : 'points', playersOf(draft)),
    ),
  );
}

export function questionLines(nouns: Nouns): Phrase<Meaning> {
  return after(
    maybe('so', 'and', 'but', 'q'),
    before(anyOf(fates(nouns), triggers(nouns), traits(nouns), ofPlayers(nouns)), afterwards),
  );
}
