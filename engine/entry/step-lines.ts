import type { Meaning } from './card-lines';
import { detailsOf, holding, statusClauses } from './clauses';
import type { PlayerSetup } from './draft';
import { battlefieldsOf, type SetStep, type Step, turnImplied, turnPlayer } from './draft';
import { type Nouns, number, ordinal, quoted } from './nouns';
import { after, anyOf, clauses, keyword, map, optional, type Phrase, sequence } from './phrase';

/** The lines that say what happened to objects that are already there, or how the players stand. */
export function stepLines(nouns: Nouns): Phrase<Meaning> {
  const ofGame = nouns.draft.game === 'riftbound' ? riftboundSteps(nouns) : anyOf<Step>();
  const steps = map(
    sequence(anyOf(commonSteps(nouns), setSteps(nouns), ofGame), holding),
    ([step, held]): Meaning =>
      () => ({ kind: 'step', step: { ...step, ...held }, ...turnImplied(step, nouns.draft, nouns.roster) }),
  );
  return anyOf(steps, announcements(nouns), standings(nouns), misses(nouns), mistakes(nouns));
}

/** A verb in the imperative or the third person, which a player's name may precede. */
function verb({ player }: Nouns, ...verbs: string[]): Phrase<unknown> {
  const [first = '', ...others] = verbs.flatMap((each) => [each, `${each}s`]);
  return sequence(optional(player), keyword(first, ...others));
}

function commonSteps(nouns: Nouns): Phrase<Step> {
  const { objectId, objectIds, target } = nouns;
  const from = optional(after(keyword('from'), objectId));
  const damage = keyword('damage', 'dmg');
  const amount = anyOf(sequence(after(verb(nouns, 'deal'), number), optional(damage)), sequence(number, damage));
  const howMany = anyOf<number | 'all'>(
    ordinal,
    map(keyword('all'), () => 'all'),
  );
  return anyOf<Step>(
    map(after(verb(nouns, 'kill', 'destroy'), objectIds), (kill) => ({ kill })),
    map(sequence(objectIds, keyword('dies', 'die')), ([kill]) => ({ kill })),
    map(after(verb(nouns, 'bounce', 'return'), objectId), (leave) => ({ leave })),
    map(sequence(objectId, keyword('leaves')), ([leave]) => ({ leave })),
    map(sequence(amount, keyword('to', 'on'), target, from), ([[damage], , to, from]) => ({
      damage,
      to,
      ...(from && { from }),
    })),
    map(sequence(target, keyword('takes'), number, optional(damage), from), ([to, , damage, , from]) => ({
      damage,
      to,
      ...(from && { from }),
    })),
    map(after(keyword('resolve'), optional(howMany)), (resolve = 1) => ({ resolve })),
    map(after(optional(nouns.player), keyword('end turn', 'ends turn', 'end of turn', 'next turn')), () => ({
      endTurn: true,
    })),
  );
}

function setSteps(nouns: Nouns): Phrase<SetStep> {
  const { objectId, vocabulary } = nouns;
  const byVerb = vocabulary.statuses.flatMap(({ flag, verbs = [] }) =>
    verbs.flatMap((word, index) =>
      word ? map(after(verb(nouns, word), objectId), (set) => ({ set, [flag]: index === 0 })) : [],
    ),
  );
  const status = anyOf(...statusClauses(nouns));
  return anyOf<SetStep>(
    ...byVerb,
    map(sequence(verb(nouns, 'attach'), objectId, keyword('to', 'on'), objectId), ([, set, , attachedTo]) => ({
      set,
      attachedTo,
    })),
    map(after(verb(nouns, 'detach', 'unattach'), objectId), (set) => ({ set, attachedTo: null })),
    map(sequence(keyword('set'), objectId, status, clauses(status)), ([, set, first, rest]) => ({
      set,
      ...first,
      ...rest,
    })),
  );
}

function riftboundSteps(nouns: Nouns): Phrase<Step> {
  const to = after(optional(keyword('to')), nouns.location);
  return anyOf<Step>(
    map(sequence(verb(nouns, 'move'), nouns.objectIds, to), ([, move, to]) => ({ move, to })),
    map(sequence(nouns.objectIds, keyword('moves', 'move'), to), ([move, , to]) => ({ move, to })),
    map(sequence(keyword('combat', 'fight'), optional(keyword('at')), nouns.location), ([, , combat]) => ({ combat })),
  );
}

function announcements(nouns: Nouns): Phrase<Meaning> {
  const [player, details] = [optional(nouns.player), detailsOf(nouns)];
  const activates = keyword('activates', 'activate', 'uses', 'use', 'equips', 'equip');
  const ability = map(optional(after(keyword('ability'), ordinal)), (ability) => (ability ? { ability } : {}));
  return anyOf<Meaning>(
    map(
      sequence(player, activates, nouns.object, ability, details),
      ([by, , object, which, { isResponse, ...rest }]) =>
        () => {
          const step = {
            activate: object.id,
            by: by ?? object.controller ?? turnPlayer(nouns.draft),
            ...which,
            ...rest,
          };
          return { kind: 'step', step, isResponse };
        },
    ),
    map(
      sequence(player, optional(keyword('effect')), quoted, details),
      ([by, , effect, { isResponse, ...rest }]) =>
        () => ({
          kind: 'step',
          step: { effect, by: by ?? turnPlayer(nouns.draft), ...rest },
          isResponse,
        }),
    ),
  );
}

function standings({ player, location, draft }: Nouns): Phrase<Meaning> {
  const fields: (keyof PlayerSetup)[] = draft.game === 'magic' ? ['life'] : ['points', 'xp', 'runes'];
  const field = anyOf(
    ...fields.map((each) => keyword(each)),
    map(keyword('cards in hand'), () => 'hand'),
    map(keyword(draft.game === 'magic' ? 'cards in library' : 'cards in deck'), () => 'deck'),
  );
  return anyOf<Meaning>(
    map(sequence(player, optional(keyword('has', 'at')), number, field), ([player, , value, field]) => () => ({
      kind: 'player',
      player,
      setup: { [field]: value },
    })),
    map(
      sequence(player, keyword('controls'), location),
      ([controller, , id]) =>
        () =>
          battlefieldsOf(draft).some((each) => each.id === id)
            ? { kind: 'battlefield', battlefield: { id, controller } }
            : undefined,
    ),
    map(sequence(player, keyword('turn')), ([player]) => () => ({ kind: 'turn', player })),
  );
}

/** A missed trigger belongs to the latest step. */
function misses({ player, objectIds, draft: { steps = [] } }: Nouns): Phrase<Meaning> {
  const verb = sequence(optional(player), keyword('miss', 'missed', 'misses', 'forgot'));
  return map(sequence(verb, objectIds, optional(keyword('trigger', 'triggers'))), ([, ids]) => () => {
    const step = steps.at(-1);
    return (
      step && {
        kind: 'amend',
        index: steps.length - 1,
        step: { ...step, miss: [...new Set([...(step.miss ?? []), ...ids])] },
      }
    );
  });
}

function mistakes({ draft: { steps = [] } }: Nouns): Phrase<Meaning> {
  return map(keyword('happened anyway', 'anyway', 'that was illegal', 'that was a mistake'), () => () => {
    const step = steps.at(-1);
    return step && { kind: 'amend', index: steps.length - 1, step: { ...step, anyway: true } };
  });
}
