import { counted } from '../../../core/describer/english';
import { type Step, turnPlayer } from '../../draft';
import { isFighter } from '../../names/hints';
import { finishing } from '../../situation';
import { VOCABULARY } from '../../vocabulary';
import { activate } from '../activated';
import { controllerOf, dearer, isNew, type Meaning, type Scene, type State, stepping, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, before, costing, keyword, map, maybe, type Phrase, sequence, verb } from '../phrase';
import { sided } from './sides';

/** The lines that do something to an object: `exile angel`, `a sacs bears`. */

type Action = (ids: string[], by: string, scene: Scene) => Step[];

const instructing =
  (instruction: string): Action =>
  (targets, by) => [{ instruction, by, targets }];
const killing: Action = (kill) => [{ kill }];
const bouncing: Action = (ids) => ids.map((leave) => ({ leave }));

/** Each verb, with its past participle where a line may put the object first. */
const ACTIONS: Readonly<Record<'magic' | 'riftbound', Readonly<Record<string, Action>>>> = {
  magic: {
    'destroy|kill': killing,
    'bounce|return': bouncing,
    exile: instructing('Exile target permanent.'),
    'blink|flicker': instructing(
      "Exile target permanent, then return it to the battlefield under its owner's control.",
    ),
    'steal|gain control of': instructing('Gain control of target permanent.'),
    regenerate: instructing('Regenerate target permanent.'),
    'phase out': instructing('Target permanent phases out.'),
    'reanimate|return from graveyard': instructing(
      'Return target card from a graveyard to the battlefield under your control.',
    ),
  },
  riftbound: {
    'kill|destroy|sac|sacrifice': killing,
    'bounce|return': bouncing,
    'banish|exile': instructing('Banish a unit.'),
    recall: instructing('Recall a unit.'),
    'steal|take control of': instructing('Take control of a unit.'),
    buff: instructing('Buff a unit.'),
    stun: instructing('Stun a unit.'),
    heal: instructing('Heal a unit.'),
  },
};

export function toObjects(nouns: Nouns): Phrase<Meaning> {
  const { actor, object, objects, draft } = nouns;
  const act =
    (words: string, action: Action) =>
    (player: string | undefined, ids: string[]): Meaning =>
    (scene) => {
      const by = player ?? scene.member(ids[0] ?? '')?.controller ?? turnPlayer(draft);
      const arrivals = words.startsWith('reanimate')
        ? Object.fromEntries(ids.map((id): [string, State] => [id, { zone: 'graveyard' }]))
        : undefined;
      return sided(
        action(ids, by, scene),
        ids,
        player,
        !/^(buff|heal|blink|regenerate|reanimate|phase)/.test(words),
        scene,
      ).map((one) => ({ ...one, arrivals }));
    };
  const byVerb = Object.entries(ACTIONS[draft.game]).flatMap(([words, action]) => [
    costing(
      // `a reanimates it` is likelier to be the card of that name.
      words.startsWith('reanimate') ? 0.55 : 0.35,
      map(sequence(actor, verb(words), objects, maybe('to hand')), ([by, , ids]) => act(words, action)(by, ids)),
    ),
    map(
      sequence(objects, keyword('is|are|gets|get|was'), verb(words)),
      ([ids]) =>
        (scene: Scene) =>
          /buff|stun/.test(words) && !draft.steps?.length
            ? []
            : act(words, action)(
                undefined,
                ids,
              )(scene).map((one) => ({ ...one, cost: (one.cost ?? 0) + (/buff|stun/.test(words) ? UNLIKELY : 0) })),
    ),
  ]);
  const byStatus = VOCABULARY[draft.game].statuses.flatMap(({ flag, verbs = [] }) =>
    verbs.flatMap((word, index) =>
      word && !(word in ACTIONS[draft.game])
        ? costing(
            0.35,
            map(
              sequence(actor, verb(word), objects),
              ([by, , ids]): Meaning =>
                (scene) =>
                  sided(
                    ids.map((set) => ({ set, [flag]: index === 0 })),
                    ids,
                    by,
                    false,
                    scene,
                  ),
            ),
          )
        : [],
    ),
  );
  const sacrifice = map(
    sequence(actor, verb('sac|sacrifice'), objects),
    ([player, , ids]): Meaning =>
      (scene) => {
        const by = controllerOf(ids, scene, player);
        const [only = ''] = ids;
        // What sacrifices itself as a cost, as a fetch land does, is seldom sacrificed for anything else.
        const cracked =
          ids.length === 1 && !isFighter(scene.hints(only))
            ? activate(by, only, { words: /^[^:]*sacrifice this/i }, {}, scene)
            : [];
        const steps = stepping({ instruction: 'Sacrifice target permanent.', by, targets: ids });
        return by && draft.game === 'magic'
          ? [...cracked, ...steps.map((one) => ({ ...one, cost: cracked.length > 0 ? UNLIKELY : 0 }))]
          : [];
      },
  );
  const discard = map(
    sequence(actor, verb('discard|pitch'), objects),
    ([player, , pick]): Meaning =>
      (scene) => {
        const by = controllerOf(pick, scene, player);
        if (!by || pick.some((id) => !isNew(id, scene) && scene.member(id)?.zone !== 'hand')) return [];
        const instruction =
          draft.game === 'magic' ? `Discard ${counted(pick.length, 'card')}.` : `Discard ${pick.length}.`;
        const arrivals = Object.fromEntries(pick.map((id): [string, State] => [id, { zone: 'hand' }]));
        return stepping({ instruction, by, choose: { pick } }).map((one) => ({ ...one, arrivals }));
      },
  );
  return anyOf<Meaning>(
    ...byVerb,
    ...byStatus,
    sacrifice,
    discard,
    map(
      before(objects, anyOf(keyword('dies|die|died'))),
      (ids) => (scene) => dearer(finishing(scene).length > 0 ? UNLIKELY : 0, act('', killing)(undefined, ids)(scene)),
    ),
    map(before(objects, keyword('leaves|leave|leaves play')), (ids) => act('', bouncing)(undefined, ids)),
    map(
      sequence(actor, verb('attach'), object, keyword('to|on'), object),
      ([by, , set, , attachedTo]) =>
        (scene) =>
          sided([{ set, attachedTo }], [set, attachedTo], by, false, scene),
    ),
    map(
      after(sequence(actor, verb('detach|unattach')), nouns.entered),
      (set) => () => stepping({ set, attachedTo: null }),
    ),
    map(
      sequence(object, verb('fight'), object),
      ([one, , other]) =>
        (scene) =>
          draft.game === 'magic' && !controllerOf([one, other], scene)
            ? stepping({ instruction: 'Target creature fights another target creature.', targets: [one, other] })
            : [],
    ),
  );
}
