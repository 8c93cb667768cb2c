import { opponentsOf } from '../draft';
import { answersSpells, isSpell, leaning } from '../names/hints';
import { detailsOf, LAST_PLAYED } from './details';
import { dearer, MARGIN, type Meaning, type Scene, UNLIKELY } from './meaning';
import type { Nouns } from './nouns';
import { after, anyOf, keyword, map, matching, maybe, optional, type Phrase, sequence, verb } from './phrase';
import { countered, type Played, play } from './played';
import { responder } from './responses';

/** Who is likely to have played a spell on that object: its controller if it helps, and an opponent if it harms. */
function playersOn(id: string, played: Played, scene: Scene): string[] {
  const controller = scene.member(id)?.controller ?? '';
  const lean = leaning(scene.hints('id' in played ? played.id : played.card));
  return [
    ...(lean === 'own' ? [] : opponentsOf(scene.draft, controller)),
    ...(lean === 'opposing' ? [] : [controller]),
  ];
}

/** The lines that tell of a play by what it was done to, or that name no card for it. */
export function passiveLines(nouns: Nouns): Phrase<Meaning> {
  const { entered, cards } = nouns;
  const details = detailsOf(nouns);
  const asVerb = map(cards.cardAsVerb(isSpell), (card): Played => ({ card }));
  const asPast: Phrase<Played> = (words, at) => (/ed$/i.test(words[at]?.text ?? '') ? asVerb(words, at) : []);
  return anyOf<Meaning>(
    // `it gets countered`, `gets defied`: by the other player.
    map(
      sequence(
        optional(entered),
        maybe('gets|got|is|was'),
        anyOf<Played | undefined>(
          asPast,
          map(keyword('countered'), () => undefined),
        ),
      ),
      ([id, , one]) =>
        (scene) =>
          dearer(
            -MARGIN,
            one
              ? answersSpells(scene.hints('id' in one ? one.id : one.card))
                ? play(responder(scene), one, { targets: [id ?? LAST_PLAYED] }, scene)
                : []
              : countered(responder(scene), id, scene),
          ).filter(() => !scene.isAsked && !scene.hasQuestionMark),
    ),
    // `bears got bolted`.
    map(
      sequence(nouns.object, keyword('got|gets|is|was'), asVerb, optional(after(keyword('by'), nouns.player)), details),
      ([id, , one, named, more]) =>
        (scene) =>
          (named ? [named] : playersOn(id, one, scene)).flatMap((by) =>
            dearer(UNLIKELY, play(by, one, { ...more, targets: [id] }, scene)),
          ),
    ),
    // `hopeful got stunned by rune prison`.
    map(
      sequence(
        nouns.object,
        anyOf<unknown>(
          sequence(maybe('got|gets|is|was'), matching(/^\p{L}+ed$|^hit$/u), keyword('by|with')),
          keyword('dies to|died to|eats|takes'),
        ),
        maybe('a|an'),
        optional(nouns.possessor),
        cards.card(isSpell),
        details,
      ),
      ([id, , , named, card, more]) =>
        (scene) =>
          (named ? [named] : playersOn(id, { card }, scene)).flatMap((by) =>
            dearer(UNLIKELY, play(by, { card }, { ...more, targets: [id] }, scene)),
          ),
    ),
    map(
      sequence(nouns.player, verb('counter'), optional(entered)),
      ([by, , id]) =>
        (scene) =>
          countered(by, id, scene),
    ),
  );
}
