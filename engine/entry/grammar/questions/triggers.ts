import { echoes } from '../../names/echoes';
import { says } from '../../names/hints';
import { dearer, type Meaning, type Scene, UNLIKELY } from '../meaning';
import { involved, namesakes, TRIGGER_WORDS, triggering } from '../mentions';
import type { Nouns } from '../nouns';
import { aKeyword } from '../nouns';
import {
  after,
  anyOf,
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
} from '../phrase';
import { type About, asking, cause, does, marked, ofImplied, still, yesOrNo } from './asking';

/** Whether and how often something triggers. */

const times =
  (whether?: string): About<readonly string[]> =>
  (ids) =>
  (scene) =>
    asking(
      ids.map((triggers) => ({ triggers, ...(whether && { whether }) })),
      scene,
    );

export function triggers(nouns: Nouns): Phrase<Meaning> {
  const { draft, objects, player } = nouns;
  const each = (scene: Scene): string[][] => triggering(scene).map((id) => [id]);
  const kind = maybe('etb|deathknell|ability|trigger|effect|attack|play|conquer|hold|stun|draw|death');
  const fires = shared(
    sequence(
      kind,
      still,
      keyword('trigger|triggers|go off|fire|etb|ability|deathknell|happen|proc|ping|apply|drain|prowess'),
      cause(nouns),
    ),
  );
  const often = sequence(keyword('how many times|how often'), optional(does));
  // `does prowess trigger?` is asked of whatever has it.
  const byKeyword = map(
    after(
      maybe('the'),
      anyOf(
        map(matching(new RegExp(`^(${TRIGGER_WORDS}|etb|trigger)$`, 'i')), ([word]) => word),
        costing(0.1, aKeyword(nouns)),
      ),
    ),
    (word) =>
      (scene: Scene): string[][] =>
        (/^(etb|trigger)$/i.test(word) ? triggering(scene) : involved(scene))
          .filter((id) => says(scene.hints(id), word.replace(/etb/i, 'enters').replace(/trigger/i, '')))
          .map((id) => [id]),
  );
  const deed = map(matching(/^\p{L}{3,}$/u), ([word]) => word);
  const trigger = sequence(maybe('the|a|its'), kind, keyword('trigger|etb|triggers'));
  return anyOf<Meaning>(
    yesOrNo(
      objects,
      map(fires, () => times('true')),
    ),
    // A yes would also be true of the first time.
    yesOrNo(
      objects,
      costing(
        -0.5,
        map(sequence(fires, keyword('twice|once or twice|again|a second time')), () => times()),
      ),
    ),
    // `does shredder connive?` is asked of the trigger that says so.
    yesOrNo(
      objects,
      map(matching(/^\p{L}{4,}$/u), ([word]) => (ids) => (scene) => {
        const isItsDoing = ids.every((id) => says(scene.hints(id), `(when|at the)[^.]*, [^.]*\\b${word}`));
        return isItsDoing
          ? dearer(2 * UNLIKELY, times('true')(ids)(scene)).map((one) => ({ ...one, isDoubtful: true }))
          : [];
      }),
    ),
    map(
      sequence(
        does,
        anyOf<unknown>(nouns.entered, after(maybe('the|that|this'), keyword('recall|move|copy|token|draw|damage'))),
        verb('trigger'),
        objects,
      ),
      ([, , , ids]) => times()(ids),
    ),
    map(sequence(optional(does), still, byKeyword, optional(fires)), ([, , implied]) =>
      marked((scene) => dearer(-0.1, ofImplied(times('true'), implied)(scene))),
    ),
    map(
      sequence(optional(does), optional(player), still, verb('pay|discard|sacrifice'), maybe('for'), byKeyword),
      // Ward is a trigger, but Deflect is a cost.
      ([, , , , , implied]) => (draft.game === 'magic' ? marked(ofImplied(times('true'), implied)) : () => []),
    ),
    map(sequence(often, objects, fires), ([, ids]) => times()(ids)),
    map(
      sequence(
        optional(does),
        maybe('the|a|any'),
        lexicon({ 'death|dies': 'die|deathknell', attack: 'attack', 'play|cast': 'play|cast' }),
        keyword('trigger|triggers'),
      ),
      ([, , words]) =>
        marked(ofImplied(times('true'), (scene) => each(scene).filter(([id = '']) => says(scene.hints(id), words)))),
    ),
    // `how many untap triggers?`, `does the kill trigger?`, `ping?`: a trigger is known by what it does.
    map(
      anyOf<{ word: string; whether?: string }>(
        map(sequence(keyword('how many'), deed, keyword('triggers')), ([, word]) => ({ word })),
        map(after(keyword('how many'), matching(/^(untap|stun|buff|bounce)s$/i)), ([word]) => ({ word })),
        map(sequence(does, maybe('the|its|his|her'), deed, still, keyword('trigger|happen|go off')), ([, , word]) => ({
          word,
          whether: 'true',
        })),
        map(
          after(
            sequence(optional(sequence(does, player, still, keyword('get'))), maybe('the|a')),
            matching(/^(ping|loot)s?$/i),
          ),
          ([word]) => ({ word, whether: 'true' }),
        ),
      ),
      ({ word, whether }) =>
        marked((scene) => {
          const ids = triggering(scene).filter((id) =>
            echoes(word, scene.hints(id).text.match(/(?<=(when|at the)[^,]*,).*/gi) ?? []),
          );
          return ids.length > 0 ? dearer(UNLIKELY, times(whether)(ids)(scene)) : [];
        }),
    ),
    map(sequence(keyword('how many pings|how many drains'), does, player, keyword('take|get')), () =>
      ofImplied(times(), each),
    ),
    map(sequence(often, byKeyword, fires), ([, implied]) => ofImplied(times(), implied)),
    map(
      sequence(keyword('how many'), objects, keyword('triggers'), maybe('are there|happen')),
      ([, ids]) =>
        (scene) =>
          times()(namesakes(ids, scene))(scene),
    ),
    map(
      sequence(keyword('how many triggers'), maybe('does|from|for|on|off'), objects, maybe('get|make|have')),
      ([, , ids]) => times()(ids),
    ),
    map(
      keyword(
        'how many triggers|how many pings|how many drains|how many times|does anything trigger|what triggers|which triggers|any triggers|triggers',
      ),
      () => marked(ofImplied(times(), each)),
    ),
    map(
      sequence(anyOf(does, keyword('how many triggers does')), player, still, maybe('get'), optional(trigger)),
      ([lead, by, , , noun]) =>
        ofImplied(times(noun && 'true'), (scene) =>
          noun || lead.startsWith('how') ? each(scene).filter(([id = '']) => scene.member(id)?.controller === by) : [],
        ),
    ),
  );
}
