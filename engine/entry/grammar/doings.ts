import { opponentsOf } from '../draft';
import type { Edit } from '../edit';
import { echoes, isPlainWord } from '../names/echoes';
import { answersSpells, type CardHints, isSpell, momentOf, says } from '../names/hints';
import { activate } from './activated';
import { choosing } from './choosing';
import { type Details, detailsOf } from './details';
import { dearer, doing, isNew, type Meaning, type Proposal, type Scene, type State, UNLIKELY } from './meaning';
import { aimedAt, type Nouns, OPPONENT, SELF } from './nouns';
import { NEWCOMER } from './objects';
import {
  after,
  anyOf,
  before,
  keyword,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  unbroken,
  verb,
} from './phrase';
import { play } from './played';
import { goingTo } from './turn';

/** The lines that tell what a permanent does, in a word of its own text: `greasefang returns parhelion`. */

const CHAPTERS = ['I', 'II', 'III', 'IV', 'V'];
const ON_ENTERING = /\bwhen(ever)? [^,]*(enters|you play (me|this))\b/i;
const IS_TRIGGERED = /\b(when|whenever|at the (beginning|start|end))\b|^[IV]+(, [IV]+)* —|\[deathknell/i;

/** Where a card has to be, for that ability to get at it. */
function zoneFor(ability: string): State {
  const zone = /(?:from|in) (?:your|a|their) (graveyard|trash|hand)|top [^.]*(library|deck)/i.exec(ability);
  return zone ? { zone: (zone[1] ?? zone[2])?.toLowerCase() as State['zone'] } : {};
}

function triggered(id: string, ability: CardHints, details: Details, scene: Scene): Proposal[] {
  const { draft, choice } = scene;
  // A trigger has no costs or ways, so any other words would be passed over.
  if (Object.keys(details).some((key) => !['targets', 'when'].includes(key))) return [];
  const { card = id, controller } = scene.member(id) ?? {};
  const by = controller ?? undefined;
  const pick = (details.targets ?? []).map((one) =>
    one === OPPONENT ? (opponentsOf(draft, by ?? '')[0] ?? one) : one === SELF ? (by ?? one) : one,
  );
  if (
    choice &&
    [id, card].includes(choice.key.source) &&
    pick.length > 0 &&
    pick.every((one) => choice.options.includes(one))
  )
    return doing({ kind: 'answer', choice, values: pick });

  const arrivals = Object.fromEntries(pick.map((one) => [one, zoneFor(ability.text)]));
  const choose = { ...(pick.length > 0 && { pick }), ...(says(ability, 'may\\b') && { accept: [id] }) };
  const chapter = CHAPTERS.indexOf(/^[IV]+(?=[, ])/.exec(ability.text)?.[0] ?? '');
  const stop = /^at the|^[IV]+[, ]/i.test(ability.text) && momentOf(ability, draft.game === 'magic');
  const going = stop ? goingTo(stop, by, scene) : [];
  const last = going.at(-1);
  if (last?.kind === 'step') {
    const lore: Edit[] = chapter > 0 ? [{ kind: 'restate', id, state: { counters: { lore: chapter } } }] : [];
    return [{ edits: [...lore, ...going.with(-1, { ...last, step: { ...last.step, choose } })], arrivals }];
  }
  return choosing(choose, scene).map((one) => ({ ...one, arrivals }));
}

const used = (player: string | undefined, id: string, word: string, details: Details, scene: Scene): Proposal[] =>
  scene
    .abilities(id)
    .flatMap((text, index) =>
      echoes(word, [text.replace(/^[^:]*:/, '')]) ? activate(player, id, { number: index + 1 }, details, scene) : [],
    );

function done(player: string | undefined, id: string, word: string, details: Details, scene: Scene): Proposal[] {
  const card = scene.hints(id);
  if (isSpell(card) || scene.isAsked || (player ?? scene.member(id)?.controller) !== scene.member(id)?.controller)
    return [];
  const fired = card.text
    .split('\n')
    .filter((text) => IS_TRIGGERED.test(text) && echoes(word, [text.replace(/^(when|at the)[^,]*,/i, '')]))
    .flatMap((text) =>
      isNew(id, scene) && ON_ENTERING.test(text) ? [] : triggered(id, { ...card, text }, details, scene),
    )
    .map((one) => ({ ...one, detail: `That is what ${scene.member(id)?.card} does` }));
  return [...used(player, id, word, details, scene), ...fired];
}

export function doingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, object, objects, entered, cards } = nouns;
  const details = detailsOf(nouns);
  const word = only(
    map(matching(/^\p{L}{3,}$/u), ([text]) => text),
    (text) => !isPlainWord(text),
  );
  const deed = unbroken(
    before(
      only(word, (text) => /(s|ed)$/i.test(text)),
      maybe('back|up|in|out|away'),
    ),
  );
  const aimed = map(
    sequence(optional(unbroken(aimedAt(nouns))), maybe('back'), details),
    ([targets, , rest]): Details => ({ ...(targets && { targets }), ...rest }),
  );
  const doubted = (proposals: readonly Proposal[], scene: Scene): Proposal[] =>
    // Its words fit its own text, which makes up for its being new.
    dearer(2 * UNLIKELY - NEWCOMER * 0.9 * scene.newcomers.length, proposals).map((one) => ({
      ...one,
      isDoubtful: true,
    }));

  return anyOf<Meaning>(
    map(
      sequence(actor, object, deed, aimed),
      ([by, id, word, said]) =>
        (scene) =>
          doubted(done(by, id, word, said, scene), scene),
    ),
    // `b tidebinder counters it`: it is played for that.
    map(
      sequence(
        actor,
        cards.card((card) => !isSpell(card) && ON_ENTERING.test(card.text)),
        deed,
        aimed,
      ),
      ([by, card, word, said]) =>
        (scene) =>
          said.targets && echoes(word, [scene.hints(card).text])
            ? doubted(
                play(
                  by,
                  { card },
                  {
                    ...said,
                    ...(answersSpells(scene.hints(card)) && scene.draft.steps?.length && { isResponse: true }),
                  },
                  scene,
                ),
                scene,
              )
            : [],
    ),
    // `taps the ring to draw`.
    map(
      sequence(
        actor,
        verb('tap|exhaust|use|activate|crack|sac'),
        object,
        after(keyword('to|and'), word),
        maybe('a card|cards'),
        aimed,
      ),
      ([by, , id, word, , said]) =>
        (scene) =>
          dearer(UNLIKELY, used(by, id, word, said, scene)),
    ),
    // `sacs the food to bring it back`: the ability is known by what it costs and what it is for.
    map(
      sequence(
        actor,
        verb('sac|sacrifice|kill'),
        objects,
        after(keyword('to'), word),
        optional(entered),
        maybe('back'),
      ),
      ([player, , ids, word]) =>
        (scene) => {
          const by = player ?? scene.member(ids[0] ?? '')?.controller;
          const spent = ids.map((id) => [id] as const);
          return scene.roster.flatMap(({ id, controller }) =>
            scene
              .abilities(id)
              .flatMap((text, index) =>
                controller === by &&
                !ids.includes(id) &&
                /^[^:]*(sacrifice|kill) (?!this)/i.test(text) &&
                echoes(word, [text])
                  ? activate(by ?? undefined, id, { number: index + 1 }, { spent }, scene)
                  : [],
              ),
          );
        },
    ),
  );
}
