import type { Ask } from '../../core/ask';
import { COLORS } from '../../magic/printed';
import { opponentsOf, playersOf, type Step, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter, isSpell } from '../names/hints';
import { finishing } from '../situation';
import { VOCABULARY } from '../vocabulary';
import { ability } from './abilities';
import type { NamedCard } from './meaning';
import { isNew, type Meaning, type Proposal, type Scene, UNLIKELY } from './meaning';
import type { Nouns } from './nouns';
import { amount } from './numbers';
import { involved, lastNamed } from './objects';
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
  only,
  optional,
  type Phrase,
  sequence,
  shared,
  verb,
} from './phrase';
import { creatureTypeOf } from './stand-in';
import { goingTo } from './turn';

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

const does = keyword("does|do|did|will|would|is|are|was|should|doesn't|has");
const still = maybe('still|now|get|be|just|also|even|actually|then|going to|gonna');
export const afterwards: Phrase<unknown> = maybe(
  'now|here|then|after|afterwards|after that|after combat|in combat|this turn|or not|anyway|again',
  'at the end|in total|total|left|too',
);

const FATES = {
  'die|dies|dead|destroyed|killed|die to it|die from it|die from that|die to that': 'dies',
  'survive|survives|live|lives|alive|stay|stays|saved|stick around|stay in play|stay on the battlefield': 'survives',
  'resolve|resolves|work|works|go through': 'resolves',
  'fizzle|fizzles': 'fizzles',
  countered: 'countered',
  'come back|comes back|return|returns|enter|enters': 'returns',
};

function fates(nouns: Nouns): Phrase<Meaning> {
  const { objects, zone, draft } = nouns;
  const whether = anyOf<string>(
    lexicon(FATES),
    lexicon({ 'bounced|back to hand|returned to hand': 'hand' }),
    after(maybe('go to|end up in|in|go to the|in the|go back to|return to'), zone),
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
  const everyone: Meaning = (scene) => {
    const ids = involved(scene).filter((id) => isFighter(scene.hints(id)));
    return ids.length > 0 && ids.length <= 8
      ? asking(
          ids.map((fate) => ({ fate })),
          scene,
        )
      : [];
  };
  return anyOf<Meaning>(
    map(
      sequence(does, objects, still, whether, optional(after(keyword('to|from|by'), nouns.entered))),
      ([, ids, , whether]) => ask(ids, whether),
    ),
    // `dead?` is asked of whatever was last spoken of.
    costing(
      0.1,
      map(
        sequence(
          maybe('enough to'),
          anyOf(whether, lexicon({ 'kill|kill it|does that kill it|does it kill': 'dies' })),
        ),
        ([, whether]) =>
          (scene) =>
            scene.hasQuestionMark ? lastNamed(scene).flatMap((id) => ask([id], whether)(scene)) : [],
      ),
    ),
    map(
      sequence(objects, still, whether),
      ([ids, , whether]) =>
        (scene) =>
          scene.hasQuestionMark ? ask(ids, whether)(scene) : [],
    ),
    map(
      after(keyword('what happens to|what happened to|what about|where is|what happens with|fate of'), objects),
      (ids) => ask(ids),
    ),
    map(sequence(keyword('where does|where do|where will'), objects, keyword('go|end up')), ([, ids]) => ask(ids)),
    map(
      keyword(
        'what dies|who dies|what survives|who survives|what happens|who wins combat|who wins the combat',
        'who wins the fight|does anything die|which units die|which creatures die|why|result',
        "what is the result|what's the result|which ones die|which die|what happens in combat|who lives",
      ),
      () => everyone,
    ),
  );
}

function triggers({ objects, entered }: Nouns): Phrase<Meaning> {
  const noun = keyword('trigger|triggers|go off|fire|etb|ability|deathknell');
  const cause = optional(after(keyword('on|from|off|for|off of'), entered));
  const ask =
    (ids: readonly string[], whether?: string): Meaning =>
    (scene) =>
      asking(
        ids.map((triggers) => ({ triggers, ...(whether && { whether }) })),
        scene,
      );
  const often = keyword('how many times|how often');
  const triggering = sequence(optional(keyword('etb|deathknell|ability')), still, noun, cause);
  return anyOf(
    map(sequence(does, objects, triggering), ([, ids]) => ask(ids, 'true')),
    map(sequence(does, objects, triggering, keyword('twice|once or twice')), ([, ids]) => ask(ids)),
    map(
      sequence(objects, noun),
      ([ids]): Meaning =>
        (scene) =>
          scene.hasQuestionMark ? ask(ids)(scene) : [],
    ),
    map(sequence(often, optional(does), objects, triggering), ([, , ids]) => ask(ids)),
    map(sequence(keyword('how many'), objects, keyword('triggers'), maybe('are there|happen')), ([, ids]) => ask(ids)),
    map(
      sequence(keyword('how many triggers'), maybe('does|from|for|on|off'), objects, maybe('get|make|have')),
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
  const whatIs = keyword("what is|what's|whats|what are|what|what will be");
  const how = keyword('how much|how many|what|which');
  return anyOf<Meaning>(
    map(
      sequence(keyword('how big|how large|how strong|what size'), optional(does), objects, maybe('get|be')),
      ([, , ids]) => ask(ids, size),
    ),
    map(
      sequence(optional(whatIs), objects, field),
      ([lead, ids, what]) =>
        (scene) =>
          lead || scene.hasQuestionMark ? ask(ids, what)(scene) : [],
    ),
    map(sequence(optional(whatIs), maybe('the'), field, keyword('of|on|for'), objects), ([, , what, , ids]) =>
      ask(ids, what),
    ),
    map(
      sequence(
        how,
        field,
        optional(does),
        maybe('on|for'),
        objects,
        maybe('have|get|take|enter with|come in with|at|end up with|keep|has'),
      ),
      ([, what, , , ids]) => ask(ids, what),
    ),
    map(
      after(anyOf<unknown>(how, sequence(optional(whatIs), maybe('its|his|her'))), field),
      (what) => (scene) =>
        lastNamed(scene).flatMap((id) =>
          isSpell(scene.hints(id)) || !scene.hasQuestionMark || (what === size && !isFighter(scene.hints(id)))
            ? []
            : ask([id], what)(scene),
        ),
    ),
    map(
      sequence(whatIs, objects),
      ([, ids]) =>
        (scene) =>
          (ids.every((id) => isFighter(scene.hints(id))) ? ask(ids, size) : ask(ids, 'types'))(scene),
    ),
    map(
      sequence(does, objects, still, maybe('a|an|have|keep|gain|enter|come in|stay|enter the battlefield'), quality),
      ([, ids, , , [what, whether]]) => ask(ids, what, whether),
    ),
    map(
      sequence(
        does,
        objects,
        still,
        keyword('have|keep|lose|get'),
        maybe('its|any|a|the'),
        anyOf(field, lexicon({ counter: 'counters', buff: 'buffed' })),
      ),
      ([, ids, , , , what]) => ask(ids, what),
    ),
    map(sequence(does, objects, still, keyword('take damage|dealt damage|take any damage')), ([, ids]) =>
      ask(ids, 'damageDealt', 'true'),
    ),
    map(
      after(
        keyword('who controls|who has|who gets|who keeps|who ends up with|who holds|who takes'),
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
        keyword('control|keep'),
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
    (scene) => {
      const asked = asking([{ who, ...(whether && { whether }) }], scene, who !== 'priority' && who !== 'focus');
      // With nothing played, a question of scoring is about holding as the next turn begins.
      const isOfHolding =
        draft.game === 'riftbound' &&
        ['scores', 'wins'].includes(who) &&
        !draft.steps?.length &&
        finishing(scene).length === 0;
      const holder =
        whether ?? scene.roster.find(({ isBattlefield, controller }) => isBattlefield && controller)?.controller;
      return isOfHolding && holder
        ? asked.map((one) => ({ ...one, edits: [...goingTo('main', holder, scene, true), ...one.edits] }))
        : asked;
    };
  const deed = lexicon({
    'wins|win|win the game|wins the game|won': 'wins',
    'loses|lose the game|loses the game|die|dead|out|lose': 'loses',
    'draws|draw|draw a card|draws a card|draw cards': 'draws',
    'has priority|have priority|gets priority|get priority': 'priority',
    ...(draft.game === 'riftbound' && {
      'scores|score|conquers|conquer|hold|holds|get a point|get the point|get the hold point|get another point|score again|gets the point|score a point|gets a point':
        'scores',
      'has focus|have focus|gets focus|get focus': 'focus',
    }),
  });
  const how = keyword('how much|how many|what');
  const from = optional(after(keyword('from|off|with|for'), entered));
  const isToken = (one: NamedCard): boolean => one.state?.token === true;
  const creatureType = only(matching(/^\p{L}+$/u), ([word]) => creatureTypeOf(word) !== undefined);
  const token = anyOf<unknown>(
    keyword('tokens|token'),
    only(card, isToken),
    before(creatureType, maybe('tokens|token')),
  );
  const changed = verb('gain|lose|score|get');
  return anyOf<Meaning>(
    map(sequence(keyword('who'), deed, optional(battlefield)), ([, deed]) => who(deed)),
    map(
      sequence(optional(does), player, still, deed, optional(anyOf<unknown>(battlefield, amount, keyword('it'))), from),
      ([lead, by, , deed, more]) =>
        (scene) => {
          if (!lead && !scene.hasQuestionMark) return [];
          return deed === 'loses' && typeof more === 'number' ? what('life', [by])(scene) : who(deed, by)(scene);
        },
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
        optional(anyOf(changed, keyword('have|take|at|on|end up with|end at|make|create|has|takes'))),
        from,
      ),
      ([, field, , by, verb]) =>
        field === 'points' && /score|get|gain/.test(String(verb)) ? who('scores', by) : what(field, [by]),
    ),
    map(
      sequence(optional(keyword("what is|what's|whats")), possessor, total),
      ([lead, by, field]) =>
        (scene) =>
          lead || scene.hasQuestionMark ? what(field, [by])(scene) : [],
    ),
    map(sequence(keyword("what is|what's|what does"), player, keyword('at|on|go to|end at')), ([, by]) =>
      what(draft.game === 'magic' ? 'life' : 'points', [by]),
    ),
    map(sequence(how, does, player, keyword('take')), ([, , by]) => what('damageDealt', [by])),
    map(
      sequence(does, player, still, keyword('take|dealt'), optional(amount), keyword('damage|any damage')),
      ([, by]) => what('damageDealt', [by], 'true'),
    ),
    map(
      sequence(does, player, still, keyword('gain|lose'), optional(amount), maybe('any'), total, from),
      ([, by, , , , , field]) => what(field, [by]),
    ),
    map(
      sequence(
        how,
        maybe('damage|dmg'),
        keyword('tramples over|can trample over|tramples through|gets through|goes through|trample damage|tramples'),
      ),
      () => what('damageDealt', defenders),
    ),
    map(
      sequence(
        keyword('how many'),
        token,
        optional(sequence(anyOf(does, keyword('for')), player)),
        maybe('get|make|create|have|are made|are created'),
      ),
      ([, , named]) =>
        (scene) => {
          const makers = playersOf(draft).filter((name) =>
            scene.roster.some(({ controller, marks }) => controller === name && marks.includes('token')),
          );
          return what('tokens', named ? [named[1]] : makers.length > 0 ? makers : [turnPlayer(draft)])(scene);
        },
    ),
    map(
      sequence(
        how,
        keyword('damage|dmg'),
        anyOf<unknown>(sequence(keyword('from|off'), entered), sequence(does, entered, keyword('deal|do|hit for'))),
      ),
      () => (scene) => {
        const victims = [
          ...scene.roster
            .filter(({ marks }) => marks.includes('blocker') || marks.includes('defender'))
            .map(({ id }) => id),
          ...(draft.steps ?? [])
            .flatMap((step) => ('targets' in step && !finishing(scene).length ? (step.targets ?? []) : []))
            .slice(-1),
        ];
        return what('damageDealt', victims.length > 0 ? victims : defenders)(scene);
      },
    ),
    map(keyword('is that game|game|game over|is the game over|gg'), () => who('wins')),
    map(
      keyword('another point|point|points'),
      () => (scene) => (scene.hasQuestionMark && draft.game === 'riftbound' ? who('scores')(scene) : []),
    ),
    map(
      sequence(
        does,
        player,
        still,
        keyword('get|make|create'),
        maybe('the|a|any|her|his|their'),
        optional(amount),
        token,
      ),
      ([, by]) => what('tokens', [by], 'true'),
    ),
    map(keyword("life totals|what are the life totals|what is the score|what's the score"), () =>
      what(draft.game === 'magic' ? 'life' : 'points', playersOf(draft)),
    ),
  );
}

export function questionLines(nouns: Nouns): Phrase<Meaning> {
  return after(
    maybe('so|and|but|q'),
    before(anyOf(fates(nouns), triggers(nouns), traits(nouns), ofPlayers(nouns)), afterwards),
  );
}
