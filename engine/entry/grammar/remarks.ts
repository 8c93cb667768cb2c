import type { Offerer } from '../../core/scenario';
import { idFrom, opponentsOf, type Step, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { applyEdits } from '../edit';
import { says } from '../names/hints';
import { newId } from '../roster';
import { landFor } from './bystanders';
import { choosing } from './choosing';
import { confirmations } from './confirmations';
import { type Details, detailsOf } from './details';
import {
  dearer,
  defining,
  doing,
  isNew,
  MARGIN,
  type Meaning,
  type NamedCard,
  type Proposal,
  type Scene,
  UNLIKELY,
} from './meaning';
import { isInSteps } from './mentions';
import { aTrigger, type Nouns, OPPONENT, SELF } from './nouns';
import { number } from './numbers';
import {
  after,
  anyOf,
  costing,
  keyword,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  verb,
} from './phrase';
import { play } from './played';
import { results } from './results';

/** The lines that add to the last step, or only confirm it. */

/** As many times as a step is likely to ask. */
const EVERY_TIME = 12;

/** What a choice is made for: the source that is named, or that has asked, or else the last step's. */
function sourceOf(named: string | undefined, { choice, draft }: Scene): string | undefined {
  const last = draft.steps?.at(-1);
  return (
    (named || undefined) ??
    (choice?.key.kind === 'may' ? choice.key.source : undefined) ??
    (last && ('play' in last ? (idFrom(last) ?? last.play) : 'attack' in last ? last.attack[0] : undefined))
  );
}

/** The last search finds this card, or with none, a plain land where it looks for one. */
export function findingCard(by: string | undefined, named: NamedCard | undefined, scene: Scene): Proposal[] {
  const { steps = [] } = scene.draft;
  const searcher = (step: Step): string | undefined => {
    const id = 'activate' in step ? step.activate : 'play' in step ? (step.as ?? step.play) : undefined;
    return id && says(scene.hints(id), 'search') ? id : undefined;
  };
  const searching = steps.findLastIndex(searcher);
  const source = steps[searching] && searcher(steps[searching]);
  // Its choice is made in the step in which it resolves.
  const index = steps.findIndex(({ hold }, at) => at >= searching && (!hold || at === steps.length - 1));
  const last = steps[index];
  const controller = by ?? scene.member(source ?? '')?.controller;
  if (!last || !source || !controller) return [];
  const card = named ?? (last.choose?.pick ? undefined : landFor(scene.hints(source).text, scene));
  if (!card) return [];
  const object = { id: newId(scene.roster, card.name), card: card.name, controller, zone: 'library' } as const;
  // The earliest pick that is legal is taken, so this goes before any stand-in.
  const choose = {
    ...last.choose,
    pick: [object.id, ...(last.choose?.pick ?? [])],
    ...(says(scene.hints(source), 'may search') && { accept: [...(last.choose?.accept ?? []), source] }),
  };
  return doing(
    { kind: 'place', objects: [object], ...defining(card) },
    { kind: 'amend', index, step: { ...last, choose } },
  );
}

/** `gets a swamp`. */
export function finding({ actor, cards }: Nouns): Phrase<Meaning> {
  const finds = verb('get|fetch|find|search for|tutor|tutor for|put');
  return map(
    sequence(actor, finds, after(maybe('a|an'), cards.card()), maybe('into play|onto the battlefield')),
    ([by, , card]) =>
      (scene) =>
        dearer(-UNLIKELY, findingCard(by, card, scene)),
  );
}

function triggerChoices(nouns: Nouns): Phrase<Meaning> {
  const { actor, targets, entered, draft } = nouns;
  const aim = anyOf<unknown>(
    keyword('at|on|to|goes at|go at|on to'),
    verb('target|hit|choose|pick|exile|kill|stun|take|name'),
  );
  const every = optional(keyword('all|both|every|each|all the'));
  const last = draft.steps?.at(-1);
  const aimed =
    (player: string | undefined, ids: readonly string[], isEvery: boolean): Meaning =>
    (scene) => {
      const by = player ?? ((last && 'by' in last && last.by) || turnPlayer(draft));
      const pick = ids.map((id) => (id === OPPONENT ? (opponentsOf(draft, by)[0] ?? id) : id === SELF ? by : id));
      const isOwnNewcomer = pick.some((id) => isNew(id, scene) && scene.member(id)?.controller === by);
      return choosing({ pick: isEvery ? Array(EVERY_TIME).fill(pick).flat() : pick }, scene).map((one) => ({
        ...one,
        cost: isOwnNewcomer ? UNLIKELY : 0,
      }));
    };
  const what = anyOf<string | undefined>(
    aTrigger(nouns),
    entered,
    map(after(maybe('the|pay|pay the'), anyOf<unknown>(number, matching(/^\d?[wubrgc]{1,3}$/i))), () => ''),
    map(
      after(
        maybe('the|to|pay|pay the'),
        keyword(
          'search|draw|cost|it|pay|life|any|any of them|ward|tax|discard|sacrifice|discard for ward|sacrifice for ward|life for ward',
        ),
      ),
      () => '',
    ),
  );
  const declines = anyOf(
    verb('decline|skip'),
    keyword(
      "doesn't|does not|won't|can't|didn't|doesn't pay for|does not pay for|doesn't use|pays nothing|pays none|never pays|pays for none|nobody pays|no one pays|no",
    ),
  );
  const accepts = anyOf(verb('accept|pay for|pay'), keyword('says yes to|yes to'));
  const deciding =
    (key: 'accept' | 'decline', named: string | undefined, player?: string): Meaning =>
    (scene) => {
      const source = sourceOf(named, scene);
      // A card such as Daze offers one thing to its controller, and another to its victim.
      const by = player ?? scene.subject;
      const isOfBoth = by && source && says(scene.hints(source), 'rather than[^]*unless|you may[^]*unless');
      return source
        ? dearer(
            says(scene.hints(source), 'unless') ? -MARGIN : 0,
            choosing({ [key]: [isOfBoth ? { source, by } : source] }, scene),
          )
        : [];
    };
  return anyOf<Meaning>(
    // What has no ability to activate is used by taking up its offer.
    map(
      sequence(actor, verb('use'), entered, maybe('pays|and pays')),
      ([by, , id]) =>
        (scene) =>
          scene.abilities(id).length === 0 && says(scene.hints(id), 'may\\b') ? deciding('accept', id, by)(scene) : [],
    ),
    finding(nouns),
    map(sequence(actor, verb('point|aim'), aTrigger(nouns), keyword('at'), targets), ([by, , , , ids]) =>
      aimed(by, ids, false),
    ),
    map(sequence(actor, every, aTrigger(nouns), aim, targets), ([by, all, , , ids]) =>
      aimed(by, ids, all !== undefined),
    ),
    map(sequence(actor, keyword('all|both|everything'), aim, targets), ([by, , , ids]) => aimed(by, ids, true)),
    costing(
      0.5,
      map(sequence(actor, verb('ping|point it at|aim at|choose|pick|target|keep'), targets), ([by, , ids]) =>
        aimed(by, ids, false),
      ),
    ),
    costing(
      0.3,
      map(
        sequence(actor, declines, optional(what)),
        ([by, , named]) =>
          (scene) =>
            scene.choice || named !== undefined ? deciding('decline', named, by)(scene) : [],
      ),
    ),
    costing(
      0.3,
      map(
        sequence(actor, accepts, optional(what), optional(sequence(keyword('to save|to keep'), entered))),
        ([by, , named]) =>
          (scene) =>
            scene.choice || named !== undefined ? deciding('accept', named, by)(scene) : [],
      ),
    ),
  );
}

/** `x=3`, `pitching brainstorm`, `kicked`: the last play is said again, with that added. */
export function furtherDetails(nouns: Nouns): Phrase<Meaning> {
  const { actor, draft } = nouns;
  const { steps = [] } = draft;
  const last = steps.at(-1);
  const details = only(detailsOf(nouns), (said) => Object.keys(said).length > 0 && !said.isResponse && !said.from);
  return costing(
    0.6,
    map(
      sequence(actor, details),
      ([by, said]: [string | undefined, Details]): Meaning =>
        (scene) => {
          if (!last || !('play' in last) || (by && by !== last.by)) return [];
          const roster = scene.roster.filter(({ id }) => id !== last.as);
          const before: Scene = { ...scene, roster, draft: { ...scene.draft, steps: steps.slice(0, -1) } };
          return play(last.by, { card: { name: scene.member(last.play)?.card ?? last.play } }, said, before).flatMap(
            (proposal) => {
              const edit = proposal.edits.at(-1);
              if (edit?.kind !== 'step' || !('play' in edit.step) || (edit.step.targets && last.targets)) return [];
              const { play: _, as: __, choose, ...fields } = edit.step;
              const own = (ids?: readonly Offerer[]): string[] | undefined => ids && [last.as ?? last.play];
              const choices = {
                ...last.choose,
                ...choose,
                ...(choose?.pick && { pick: [...(last.choose?.pick ?? []), ...choose.pick] }),
                ...(choose?.accept && { accept: own(choose.accept) }),
                ...(choose?.decline && { decline: own(choose.decline) }),
              };
              const step: Step = { ...last, ...fields, ...(Object.keys(choices).length > 0 && { choose: choices }) };
              const amended: Edit = { kind: 'amend', index: steps.length - 1, step };
              return [
                {
                  ...proposal,
                  edits: [
                    ...proposal.edits.filter(
                      (one) =>
                        one.kind === 'place' &&
                        one.objects.some(({ id }) => isInSteps(id, applyEdits(draft, [amended]))),
                    ),
                    amended,
                  ],
                },
              ];
            },
          );
        },
    ),
  );
}

export function remarkLines(nouns: Nouns): Phrase<Meaning> {
  return anyOf(triggerChoices(nouns), furtherDetails(nouns), confirmations(nouns), results(nouns));
}
