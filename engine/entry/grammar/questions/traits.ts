import { COLORS } from '../../../magic/printed';
import type { Edit } from '../../edit';
import { isFighter, isSpell, isType, says } from '../../names/hints';
import { VOCABULARY } from '../../vocabulary';
import { ability } from '../abilities';
import { fighterCost } from '../combat';
import { boost } from '../grants';
import { dearer, type Meaning, type Scene, UNLIKELY } from '../meaning';
import { involved, lastFitting } from '../mentions';
import type { Nouns } from '../nouns';
import { might, number } from '../numbers';
import {
  after,
  anyOf,
  branch,
  keyword,
  lexicon,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  shared,
} from '../phrase';
import { likeliestBattlefields } from '../places';
import { creatureTypeOf } from '../stand-in';
import { goingTo } from '../turn';
import { type About, asking, does, marked, measured, ofImplied, still, whatIs, yesOrNo } from './asking';

/** What an object is like by the end: its size, types, abilities, status and controller. */

const FIELDS = {
  magic: {
    'power and toughness|p/t|pt|size|power|stats|power toughness': 'power',
    toughness: 'toughness',
    'types|type|creature types|creature type|card types|land types|subtypes': 'types',
    'color|colors|colour|colours': 'colors',
    'mana value|cmc|mv': 'manaValue',
    'counters|counter|loyalty|+1/+1 counter|-1/-1 counter|+1/+1 counters|-1/-1 counters|loyalty counters|lore counters|charge counters':
      'counters',
  },
  riftbound: { 'might|size|mights|sizes': 'might', 'tags|types|type': 'types', location: 'at', 'buffs|buff': 'buffed' },
};
const COMMON_FIELDS = {
  'abilities|text': 'abilities',
  keywords: 'keywords',
  controller: 'controller',
  name: 'name',
};

/** A combat can change these. A size is asked as it is in the combat. */
const OF_OUTCOME = ['controller', 'at', 'damage', 'counters', 'buffed'];
const OF_ANY_CARD = ['copies', 'types', 'colors', 'manaValue', 'name', 'abilities', 'keywords', 'controller'];

export const trait =
  (what: string, whether?: string): About<readonly string[]> =>
  (ids) =>
  (scene) =>
    ids.length === 0 ||
    ids.some(
      (id) =>
        (!OF_ANY_CARD.includes(what) && isSpell(scene.hints(id))) ||
        (what === 'might' && isType(scene.hints(id), 'gear') && !isFighter(scene.hints(id))),
    )
      ? []
      : asking(
          ids.map((of) => ({ what, of, ...(whether && { whether }) })),
          scene,
          OF_OUTCOME.includes(what),
        ).map((one) => ({
          ...one,
          edits: [...(what === 'counters' ? withoutCounters(ids, scene) : []), ...one.edits],
        }));

/** A card that was placed with no counters has none, unless it may have come with some. */
function withoutCounters(ids: readonly string[], scene: Scene): Edit[] {
  const isBare = (id: string): boolean =>
    !says(scene.hints(id), 'persist|undying|modular|enters with') &&
    !isType(scene.hints(id), 'planeswalker|saga|battle');
  return (scene.draft.board ?? []).flatMap(({ id, counters }) =>
    ids.includes(id) && !counters && isBare(id) ? { kind: 'restate', id, state: { counters: {} } } : [],
  );
}

/** `does it rebound?` asks what came of a keyword, more likely than whether the card has it. */
const acting =
  (what: string, whether?: string): About<readonly string[]> =>
  (ids) =>
  (scene) => [
    ...asking(
      ids.flatMap((id) => [{ fate: id }, { effect: id }]),
      scene,
    ),
    ...dearer(0.1, trait(what, whether)(ids)(scene)),
  ];

type Quality = readonly [what: string, whether?: string];

function qualities({ draft: { game } }: Nouns): Phrase<Quality> {
  const { statuses, cardTypes } = VOCABULARY[game];
  const each = (words: readonly string[], what: string): Phrase<Quality>[] =>
    words.map((word) => map(keyword(word), () => [what, word]));
  const subtype = branch(matching(/^\p{L}+$/u), ([word]) => {
    const type = creatureTypeOf(word) ?? /^(plains|island|swamp|mountain|forest)$/i.exec(word)?.[0];
    return type ? [{ value: ['subtypes', type] as const }] : [];
  });
  const ofMagic = lexicon<Quality>({
    'untapped|untap': ['tapped', 'false'],
    legendary: ['supertypes', 'Legendary'],
    'attacking|in combat': ['combat', 'true'],
    'flip|transform': ['transformed', 'true'],
    fly: ['keywords', 'Flying'],
  });
  const ofRiftbound = lexicon<Quality>({
    'ready|readied': ['exhausted', 'false'],
    mighty: ['might'],
    'move|moved': ['at'],
    'heal|healed': ['damage', 'false'],
    'recalled|sent back|sent home|go back|go home|get home|go back to base|get back to base|get to base|go to base|sent back to base|recalled to base|return to base|in base|at base':
      ['at', 'base'],
  });
  return anyOf<Quality>(
    ...statuses.map(({ flag, word }) => map(keyword(word), (): Quality => [flag, 'true'])),
    ...each(cardTypes, 'types'),
    ...(game === 'magic' ? [...each(COLORS, 'colors'), subtype, ofMagic] : [ofRiftbound]),
    map(ability(game), (name) => ['keywords', name]),
  );
}

export function traits(nouns: Nouns): Phrase<Meaning> {
  const { objects, draft, player, battlefield } = nouns;
  const size = draft.game === 'magic' ? 'power' : 'might';
  const field = shared(lexicon<string>({ ...FIELDS[draft.game], ...COMMON_FIELDS }));
  const last = (scene: Scene): string[][] =>
    [
      ...new Set([
        ...lastFitting(scene, (id) => !isSpell(scene.hints(id))),
        ...lastFitting(scene, (id) => isFighter(scene.hints(id))),
      ]),
    ].map((id) => [id]);
  const sized: About<readonly string[]> = (ids) => (scene) =>
    ids.every((id) => isFighter(scene.hints(id))) ? trait(size)(ids)(scene) : [];
  const howBig = keyword("how big|how large|how strong|what size|how big's");
  const has = sequence(
    keyword('have|keep|lose|get|gain|enter with|come in with'),
    maybe('its|any|a|the|another|his|her'),
  );
  const becomes = maybe(
    'a|an|have|has|keep|gain|enter|enters|come in|comes in|stay|become|become a|enter the battlefield|come into play',
  );
  const held = anyOf(
    objects,
    map(battlefield, (id) => [id]),
    branch(keyword('it'), () => likeliestBattlefields(nouns).map((id) => ({ value: [id], cost: -0.1 }))),
  );
  // A size is likelier to be asked of what has one.
  const fields = map(
    field,
    (what): About<readonly string[]> =>
      (ids) =>
      (scene) =>
        dearer(what === size && fighterCost(ids, scene) > 0 ? UNLIKELY : 0, trait(what)(ids)(scene)),
  );
  return anyOf<Meaning>(
    measured(objects, fields, last),
    // Counters are asked of what has some, or speaks of them.
    map(sequence(maybe('how many'), keyword('counters')), () =>
      marked((scene) =>
        involved(scene)
          .filter((id) => !isSpell(scene.hints(id)) && says(scene.hints(id), 'counters? on'))
          .flatMap((id) => dearer(-0.3, trait('counters')([id])(scene))),
      ),
    ),
    map(
      sequence(
        keyword('who|what|which|which ones|which units'),
        maybe('is|gets|get'),
        keyword('moved|moves|goes home|goes back|recalled|sent home|goes to base'),
      ),
      () => (scene) =>
        draft.game === 'riftbound'
          ? trait('at')(involved(scene).filter((id) => isFighter(scene.hints(id))))(scene)
          : [],
    ),
    // `ready?` is likelier to be asked of what was said to be exhausted than of what was named last.
    map(lexicon({ 'ready|readied|readies': 'exhausted', 'untapped|untaps': 'tapped' } as const), (status) =>
      marked(
        ofImplied(trait(status, 'false'), () => (draft.board ?? []).flatMap((one) => (one[status] ? [[one.id]] : []))),
      ),
    ),
    // With nothing else going on, whether it untaps is asked of its controller's untap step.
    map(sequence(does, objects, keyword('untap')), ([, ids]) => (scene) => {
      if (draft.game !== 'magic' || draft.steps?.length) return [];
      const turn = goingTo('upkeep', scene.member(ids[0] ?? '')?.controller ?? undefined, scene);
      return trait(
        'tapped',
        'false',
      )(ids)(scene).map((one) => ({ ...one, edits: [...turn, ...one.edits], cost: -UNLIKELY }));
    }),
    // What a land's payment buys is that it enters untapped.
    map(
      sequence(
        optional(sequence(does, player)),
        maybe('have to|need to'),
        keyword('pay'),
        optional(number),
        maybe('life'),
        keyword('for untapped|to have it untapped|for it to be untapped'),
      ),
      () => ofImplied(trait('tapped'), last),
    ),
    map(sequence(howBig, optional(does), objects, maybe('get|be')), ([, , ids]) => (scene) => {
      // The size of a token that is not yet a creature is in its counters.
      const isDormant =
        draft.game === 'magic' &&
        ids.every((id) => scene.member(id)?.marks.includes('token') && !scene.member(id)?.marks.includes('creature'));
      return trait(isDormant ? 'counters' : size)(ids)(scene);
    }),
    map(
      sequence(
        keyword("who is|who's|who"),
        maybe('the'),
        keyword('attacker|attacks|attacking|defender|defends|defending'),
      ),
      () => (scene) =>
        trait('combat')(scene.roster.flatMap(({ id, marks }) => (marks.includes('attacker') ? id : [])))(scene),
    ),
    map(
      keyword(
        "how many copies|how many storm copies|how many storm|copies|storm copies|storm count|what's the storm count|what is the storm count",
      ),
      () => (scene) =>
        trait('copies')(
          involved(scene)
            .filter((id) => says(scene.hints(id), 'storm|replicate|casualty'))
            .slice(0, 1),
        )(scene),
    ),
    map(after(keyword('how many copies of'), objects), trait('copies')),
    map(
      sequence(
        does,
        maybe('the|its'),
        keyword('damage|dmg'),
        still,
        keyword('gone|healed|removed|heal|wear off|stay|there|go away|carry over'),
      ),
      () => (scene) => trait('damage')(involved(scene).filter((id) => isFighter(scene.hints(id))))(scene),
    ),
    map(
      keyword(
        "sizes|mights|total might|total power|their mights|how big is everything|how big is everyone|how big is each|what is each one's might",
      ),
      () =>
        marked((scene) =>
          dearer(-UNLIKELY, trait(size)(involved(scene).filter((id) => isFighter(scene.hints(id))))(scene)),
        ),
    ),
    map(howBig, () => marked(ofImplied(sized, last))),
    map(after(whatIs, objects), (ids) => (scene) => {
      const isCopy = ids.some((id) => says(scene.hints(id), 'copy of'));
      return trait(isCopy ? 'name' : ids.every((id) => isFighter(scene.hints(id))) ? size : 'types')(ids)(scene);
    }),
    yesOrNo(
      objects,
      anyOf(
        (words, at) =>
          map(after(becomes, qualities(nouns)), (quality): About<readonly string[]> => {
            const isVerb =
              quality[0] === 'keywords' &&
              /^(does|did|will|do)$/i.test(words[0]?.text ?? '') &&
              !/^(ha|keep|gain)/i.test(words[at]?.text ?? '');
            return isVerb ? acting(...quality) : trait(...quality);
          })(words, at),
        (words, at) => (/^(is|will)$/i.test(words[0]?.text ?? '') ? map(number, () => sized)(words, at) : []),
        after(has, fields),
        map(keyword('removed from combat|blocking'), () => trait('combat')),
        map(after(maybe('has|have|a|an|at|become|stay'), anyOf<unknown>(might, matching(/^\d+\/\d+$/))), () => sized),
        map(sequence(keyword('go to|go up to|go down to|drop to|stay at'), anyOf<unknown>(number, might)), () => sized),
        map(
          sequence(
            keyword('have|keep'),
            maybe('its|the|any'),
            optional(number),
            keyword('damage|dmg'),
            maybe('on it|marked'),
          ),
          () => trait('damage', 'true'),
        ),
        map(
          anyOf<unknown>(
            sequence(optional(has), boost(nouns)),
            keyword('bigger|grow|shrink|pump|pumped|second buff|a second buff|another buff|buffed again'),
          ),
          () => sized,
        ),
      ),
      last,
    ),
    map(
      after(keyword('who controls|who has|who gets|who keeps|who ends up with|who holds|who takes'), held),
      trait('controller'),
    ),
    yesOrNo(
      player,
      map(
        anyOf(
          after(keyword('control|keep|take|keep control of|get control of|gain control of'), held),
          after(
            keyword('get'),
            map(battlefield, (id) => [id]),
          ),
        ),
        (ids) => (by) => trait('controller', by)(ids),
      ),
    ),
    yesOrNo(
      player,
      map(
        anyOf(
          after(keyword('lose control of'), held),
          after(
            keyword('lose'),
            map(battlefield, (id) => [id]),
          ),
        ),
        (ids) => () => trait('controller')(ids),
      ),
    ),
  );
}
