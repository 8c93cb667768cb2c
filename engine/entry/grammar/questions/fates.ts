import { idFrom, opponentsOf, turnPlayer } from '../../draft';
import { isFighter, isSpell, momentOf, says } from '../../names/hints';
import { ability } from '../abilities';
import { bystanders } from '../bystanders';
import { dearer, isNew, type Meaning, type Scene } from '../meaning';
import { involved, isInSteps, lastFitting, lastNamed, namesakes } from '../mentions';
import { aKeyword, type Nouns } from '../nouns';
import {
  after,
  anyOf,
  before,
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
} from '../phrase';
import { goingTo } from '../turn';
import { type About, asking, cause, does, marked, ofImplied, still, yesOrNo } from './asking';
import { everyFate, everyLoss, everything, fate, fighters, wasPlayed } from './outcomes';

/** What becomes of an object: `does goyf die?`, `where does it go?`, `who dies?`. */

const FATES = {
  'die|dies|dead|destroyed|killed|sacrificed|sacced|gone|go|die to it|die from it|die from that|die to that': 'dies',
  'survive|survives|live|lives|alive|stay|stays|saved|safe|ok|okay|fine|stick around|stay in play|stay on the battlefield':
    'survives',
  'resolve|resolves|go through|happen': 'resolves',
  'fizzle|fizzles': 'fizzles',
  countered: 'countered',
  'come back|comes back|back|persist|return|returns|enter|enters|come in|enter the battlefield': 'returns',
  'bounced|bounce|bounces|back to hand|returned to hand': 'hand',
};
/** A spell works if it resolves, and a permanent if its text comes to something. */
const working: About<string> = (id) => (scene) =>
  !wasPlayed(id, scene)
    ? []
    : isSpell(scene.hints(id))
      ? asking([{ fate: id, whether: 'resolves' }, { effect: id }], scene, false)
      : asking([{ effect: id }], scene);

export function fates(nouns: Nouns): Phrase<Meaning> {
  const { objects, zone, possessor } = nouns;
  const toZone = sequence(
    maybe('go to|in|go back to|return to|go into|put into|back in'),
    anyOf<unknown>(maybe('the'), possessor),
  );
  const whether = shared(anyOf<string>(lexicon(FATES), after(toZone, zone)));
  // `does he bounce a land?` is not about any one land.
  const particular: typeof objects = (words, at) => (/^an?$/i.test(words[at]?.text ?? '') ? [] : objects(words, at));
  const stops = map(sequence(does, nouns.entered, still, verb('counter|stop'), objects), ([, source, , , ids]) =>
    ids.includes(source) ? () => [] : fate('countered')(ids),
  );
  const kills = lexicon({
    'kill|enough|kill it|kills it|still kill|still kills it|does that kill it|does it kill|enough to kill|enough to kill it':
      'dies',
  });
  const last = (scene: Scene): string[][] =>
    [
      ...new Set([
        ...lastNamed(scene),
        ...lastFitting(scene, (id) => !isSpell(scene.hints(id))),
        ...lastFitting(scene, (id) => isFighter(scene.hints(id))),
      ]),
    ].map((id) => [id]);
  const which = keyword(
    "what|what's|what is|who|which|which one|which ones|how many|does anything|does anyone|anything",
  );
  const dies = only(whether, (one) => one === 'dies' || one === 'survives');
  return anyOf<Meaning>(
    yesOrNo(objects, map(before(whether, cause(nouns)), fate), last),
    yesOrNo(
      objects,
      map(
        sequence(
          only(whether, (one) => one === 'returns'),
          keyword('as a|as an'),
          matching(/^\p{L}+$/u),
        ),
        () => fate('returns'),
      ),
      last,
    ),
    yesOrNo(
      nouns.player,
      anyOf(
        map(
          after(sequence(maybe('have to|need to'), verb('sac|sacrifice|kill|destroy')), objects),
          (ids) => () => fate('dies')(ids),
        ),
        map(after(verb('exile|banish|bounce|lose|keep|return'), particular), (ids) => () => fate()(ids)),
        map(
          sequence(keyword('get|gets'), objects, keyword('back')),
          ([, ids]) =>
            () =>
              fate()(ids),
        ),
      ),
    ),
    map(sequence(keyword('what'), does, nouns.player, keyword('get'), cause(nouns)), () => everything),
    stops,
    map(
      sequence(
        does,
        anyOf<unknown>(aKeyword(nouns), nouns.entered),
        still,
        keyword('bring|return|get'),
        objects,
        maybe('back'),
      ),
      ([, , , , ids]) => fate('returns')(ids),
    ),
    // `when does it die?`: the game goes on to the moment that its text, or the last card's, speaks of.
    map(sequence(keyword('when'), does, objects, whether), ([, , ids]) => (scene) => {
      const stop = [...ids, ...lastNamed(scene)]
        .map((id) => momentOf(scene.hints(id), scene.draft.game === 'magic'))
        .find(Boolean);
      const going = stop
        ? goingTo(stop, /^end/.test(stop) ? undefined : (scene.member(ids[0] ?? '')?.controller ?? undefined), scene, {
            isNext: true,
          })
        : [];
      return fate()(ids)(scene).map((one) => ({ ...one, edits: [...going, ...one.edits] }));
    }),
    // `does shield save it?` is about what becomes of it.
    map(
      sequence(
        does,
        anyOf<unknown>(aKeyword(nouns), ability(nouns.draft.game), keyword('protection|ward|its ability|the buff')),
        still,
        verb('save|protect|stop|help|matter|apply|count|prevent'),
        optional(
          anyOf(
            nouns.entered,
            map(keyword('that'), () => undefined),
          ),
        ),
      ),
      ([, , , , id]) =>
        (scene) => {
          if (!scene.draft.steps?.length) return [];
          return id && !isSpell(scene.hints(id)) ? fate()([id])(scene) : everyFate(scene);
        },
    ),
    yesOrNo(
      nouns.entered,
      map(keyword('work|works|do anything|does anything'), () => working),
      (scene) => scene.draft.steps?.slice(-1).flatMap((step) => idFrom(step) ?? []) ?? [],
    ),
    // `does the cage stop it?`, `what does moon do?`: a card's part in what happened.
    map(
      anyOf(
        map(
          sequence(
            does,
            nouns.entered,
            still,
            anyOf(
              verb('stop|save|prevent|protect|help|matter|apply|count|affect|change|see|do anything|kick in'),
              keyword('apply to'),
            ),
            optional(anyOf<unknown>(nouns.entered, nouns.player, keyword('that|anything|the damage|the trigger'))),
          ),
          ([, id]) => id,
        ),
        map(sequence(keyword('what'), does, nouns.entered, keyword('do|do here')), ([, , id]) => id),
      ),
      (effect) => (scene) => (scene.draft.steps?.length ? dearer(0.1, asking([{ effect }], scene)) : []),
    ),
    map(
      sequence(does, nouns.entered, still, verb('kill|destroy|finish off'), nouns.entered),
      ([, , , , id]) =>
        (scene) =>
          scene.draft.steps?.length ? dearer(0.1, fate('dies')([id])(scene)) : [],
    ),
    map(
      sequence(does, nouns.entered, still, verb('exile|banish|bounce|remove|take|get rid of'), nouns.entered),
      ([, source, , , id]) =>
        (scene) =>
          source !== id && isInSteps(source, scene.draft) ? dearer(0.1, fate()([id])(scene)) : [],
    ),
    map(
      sequence(which, maybe('is|gets'), keyword('discarded')),
      () => (scene) => fate()(scene.draft.board?.flatMap(({ id, zone }) => (zone === 'hand' ? id : [])) ?? [])(scene),
    ),
    map(sequence(which, keyword('goes|leaves|goes away')), () => everyLoss),
    map(
      sequence(
        does,
        nouns.player,
        still,
        maybe('have to|need to'),
        verb('sac|sacrifice'),
        maybe('a creature|a unit|anything|something'),
      ),
      ([, controller]) =>
        (scene) => {
          if (!lastNamed(scene).some((id) => says(scene.hints(id), 'sacrifices an? |kills one'))) return [];
          const own = fighters(scene).filter((id) => scene.member(id)?.controller === controller);
          const { ids, edits } = bystanders(own.length > 0 ? [] : [{ controller }], scene);
          return asking(
            [...own, ...ids].map((fate) => ({ fate, whether: 'dies' })),
            scene,
          ).map((one) => ({ ...one, edits: [...edits, ...one.edits] }));
        },
    ),
    map(after(sequence(keyword('still'), maybe('have to|need to'), verb('sac|sacrifice')), particular), fate('dies')),
    // With none entered, any one shows what becomes of them.
    map(
      sequence(
        does,
        optional(possessor),
        maybe('the|all|all the'),
        keyword('creatures|units|board|stuff|guys'),
        still,
        whether,
      ),
      ([, whose, , , , one]) =>
        (scene) => {
          if (fighters(scene).length > 0 || !scene.draft.steps?.length) return [];
          const { ids, edits } = bystanders(
            [{ controller: whose ?? opponentsOf(scene.draft, turnPlayer(scene.draft))[0] }],
            scene,
          );
          return asking(
            ids.map((fate) => ({ fate, whether: one })),
            scene,
          ).map((asked) => ({ ...asked, edits: [...edits, ...asked.edits] }));
        },
    ),
    map(sequence(optional(does), nouns.entered, still, verb('kill')), ([, id]) =>
      marked((scene) => (isSpell(scene.hints(id)) ? everyFate(scene) : [])),
    ),
    map(keyword('where to|where|goes where'), () =>
      marked(
        ofImplied(
          (ids) => (scene) =>
            asking(
              ids.map((of) => ({ what: 'zone', of })),
              scene,
            ),
          last,
        ),
      ),
    ),
    map(
      sequence(
        which,
        still,
        only(whether, (one) => ['exile', 'hand', 'banishment', 'returns'].includes(one)),
      ),
      () => (scene) =>
        fate()([
          ...(scene.draft.board ?? []).flatMap(({ id, exiledBy }) => (exiledBy ? id : [])),
          ...involved(scene).filter((id) => !isSpell(scene.hints(id))),
        ])(scene),
    ),
    map(
      sequence(
        optional(sequence(anyOf(does, keyword('can')), nouns.player)),
        keyword('keep both|keep them both|legend rule|does the legend rule apply'),
      ),
      () => (scene) => fate()(namesakes(lastNamed(scene), scene))(scene),
    ),
    map(kills, (one) => marked(ofImplied(fate(one), last))),
    map(
      after(keyword("what happens to|what happened to|what about|what happens with|what's left of|fate of"), objects),
      fate(),
    ),
    map(
      sequence(keyword("where|where's"), optional(does), objects, maybe('go|end up')),
      ([, , ids]) =>
        (scene) =>
          asking(
            ids.map((of) => ({ what: 'zone', of })),
            scene,
          ),
    ),
    map(sequence(which, maybe('units|creatures|of them'), still, dies, cause(nouns)), () => everyLoss),
    map(
      sequence(keyword('how many|which'), maybe('of|of the'), objects, still, dies),
      ([, , ids]) =>
        (scene) =>
          fate()(namesakes(ids, scene))(scene),
    ),
    map(
      sequence(
        keyword('who wins|who loses|who won|what happens in|result of|how does|who survives'),
        maybe('the|this|that'),
        keyword('combat|fight|showdown'),
        maybe('end|go|play out|resolve'),
      ),
      () => everyFate,
    ),
    map(
      keyword('tie|do they trade|is it a trade|does combat happen|is there a combat|trade|is it a tie|is that a tie'),
      () => marked(everyFate),
    ),
    map(
      keyword(
        "what happens|what then|then what|what now|now what|what happens next|what's left|what is left|why|result|outcome|what is the result|what's the result",
      ),
      () => everything,
    ),
    map(objects, (ids) =>
      marked((scene) => (ids.some((id) => isNew(id, scene)) ? [] : dearer(0.3, fate()(ids)(scene)))),
    ),
  );
}
