import { counted } from '../../core/describer/english';
import { PREDEFINED_TOKENS } from '../../magic/keywords/tokens';
import { opponentsOf, type Step, turnPlayer } from '../draft';
import { isFighter, isType } from '../names/hints';
import { newIds } from '../roster';
import { VOCABULARY } from '../vocabulary';
import { activate } from './activating';
import { response } from './details';
import { grant, granting } from './grants';
import {
  controllerOf,
  isNew,
  type Meaning,
  type NamedCard,
  type Proposal,
  type Scene,
  type State,
  stepping,
  UNLIKELY,
} from './meaning';
import { type Nouns, OPPONENT, SELF } from './nouns';
import { amount, number } from './numbers';
import { after, anyOf, before, costing, keyword, map, maybe, optional, type Phrase, sequence, verb } from './phrase';
import { counters } from './states';

/** The lines that say that something happened, with no card to show for it. */
export function actionLines(nouns: Nouns): Phrase<Meaning> {
  const action = anyOf(toObjects(nouns), damage(nouns), ofPlayers(nouns), giving(nouns), creating(nouns));
  const timing = optional(
    anyOf(
      response,
      map(keyword('hold'), () => ({ hold: true, isResponse: false })),
    ),
  );
  return map(
    sequence(optional(response), action, timing),
    ([first, meaning, { hold = undefined, isResponse = false } = {}]) =>
      (scene) =>
        meaning(scene).map((proposal) => ({
          ...proposal,
          edits: proposal.edits.map((edit) =>
            edit.kind === 'step'
              ? {
                  ...edit,
                  step: { ...edit.step, ...(hold && { hold }) },
                  ...((first || isResponse) && { isResponse: true }),
                }
              : edit,
          ),
        })),
  );
}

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

/** A line that names no side for a newcomer does a harm to the other player's, and anything else to its own. */
function sided(
  steps: readonly Step[],
  ids: readonly string[],
  player: string | undefined,
  isHarm: boolean,
  scene: Scene,
): Proposal[] {
  const by = player ?? turnPlayer(scene.draft);
  const isOdd = (id: string): boolean =>
    isNew(id, scene) && (scene.member(id)?.controller === by) === (isHarm && player !== undefined);
  return stepping(...steps).map((proposal) => ({ ...proposal, cost: ids.some(isOdd) ? UNLIKELY : 0 }));
}

function toObjects(nouns: Nouns): Phrase<Meaning> {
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
      0.35,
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
    map(before(objects, anyOf(keyword('dies|die|died'))), (ids) => act('', killing)(undefined, ids)),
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

function damage({ actor, object, targets, draft }: Nouns): Phrase<Meaning> {
  const noun = keyword('damage|dmg');
  const from = optional(after(keyword('from|with'), object));
  const dealt =
    (damage: number, ids: readonly string[], from: string | undefined, player?: string): Meaning =>
    (scene) => {
      const by = player ?? scene.member(from ?? '')?.controller ?? turnPlayer(draft);
      const victims = ids.map((id) => (id === OPPONENT ? (opponentsOf(draft, by)[0] ?? id) : id === SELF ? by : id));
      if (draft.game === 'riftbound' && victims.some((id) => !scene.member(id))) return [];
      return sided(
        victims.map((to) => ({ damage, to, ...(from && { from }) })),
        victims,
        player ?? (from && by),
        true,
        scene,
      );
    };
  const deals = verb('deal|do');
  const to = after(keyword('to|on|at'), targets);
  return anyOf(
    map(sequence(actor, deals, number, optional(noun), to, from), ([by, , size, , ids, from]) =>
      dealt(size, ids, from, by),
    ),
    map(sequence(number, noun, to, from), ([size, , ids, from]) => dealt(size, ids, from)),
    map(sequence(object, deals, number, optional(noun), to), ([from, , size, , ids]) => dealt(size, ids, from)),
    map(
      sequence(
        targets,
        anyOf(keyword('takes|take|is dealt'), costing(0.5, keyword('took'))),
        number,
        optional(noun),
        from,
      ),
      ([ids, , size, , from]) => dealt(size, ids, from),
    ),
  );
}

type Counted = readonly [verbs: string, nouns: string, instruction: (count: number) => string];

const OF_PLAYERS: Readonly<Record<'magic' | 'riftbound', readonly Counted[]>> = {
  magic: [
    ['draw', 'cards|card', (n) => `Draw ${counted(n, 'card')}.`],
    ['discard', 'cards|card', (n) => `Discard ${counted(n, 'card')}.`],
    ['mill', 'cards|card', (n) => `Mill ${counted(n, 'card')}.`],
    ['scry', '', (n) => `Scry ${n}.`],
    ['surveil', '', (n) => `Surveil ${n}.`],
    ['gain', 'life', (n) => `You gain ${n} life.`],
    ['lose', 'life', (n) => `You lose ${n} life.`],
    ['pay', 'life', (n) => `Pay ${n} life.`],
    ['get', 'poison|poison counters|poison counter', (n) => `You get ${counted(n, 'poison counter')}.`],
    ['sac|sacrifice', 'creature|creatures', (n) => `Sacrifice ${counted(n, 'creature')}.`],
    ['proliferate', '', () => 'Proliferate.'],
    [
      'search|tutor|search their library',
      '',
      () => 'Search your library for a card, put it into your hand, then shuffle.',
    ],
  ],
  riftbound: [
    ['draw', 'cards|card', (n) => `Draw ${n}.`],
    ['discard', 'cards|card', (n) => `Discard ${n}.`],
    ['channel', 'runes|rune', (n) => `Channel ${counted(n, 'rune')}.`],
    ['score|gain', 'points|point', (n) => `You score ${counted(n, 'point')}.`],
    ['gain|get', 'xp', (n) => `Gain ${n} XP.`],
    ['burn|mill', 'cards|card', (n) => `[Burn ${n}].`],
  ],
};

function ofPlayers({ actor, draft, player }: Nouns): Phrase<Meaning> {
  const lines = OF_PLAYERS[draft.game].map(([verbs, nouns, instruction]) => {
    const noun = nouns === '' ? anyOf<string>() : keyword(nouns);
    const needsNoun = /^(sac|get|gain\|get)/.test(verbs) || (verbs.includes('gain') && draft.game === 'riftbound');
    const count = anyOf(
      before(amount, needsNoun ? noun : optional(noun)),
      map(needsNoun || /gain|lose|pay/.test(verbs) ? noun : optional(noun), () => 1),
    );
    return map(
      sequence(actor, verb(verbs), count),
      ([by = turnPlayer(draft), , n]): Meaning =>
        () =>
          stepping({ instruction: instruction(n), by }),
    );
  });
  const concedes = map(
    before(player, verb('concede|scoop|leave the game')),
    (concede): Meaning =>
      () =>
        draft.game === 'magic' ? stepping({ concede }) : [],
  );
  return anyOf(...lines, concedes);
}

/** `bears gets +2/+2`, `a gives poro shield 2`, `a puts 2 +1/+1 counters on bears`. */
function giving(nouns: Nouns): Phrase<Meaning> {
  const { actor, object, draft } = nouns;
  const isMagic = draft.game === 'magic';
  const given =
    (id: string, step: (by: string) => Step, player?: string): Meaning =>
    (scene) =>
      sided([step(player ?? scene.member(id)?.controller ?? turnPlayer(draft))], [id], player, false, scene);
  const counting =
    (id: string, added: Record<string, number>) =>
    (by: string): Step => {
      const [[kind, count] = ['', 0]] = Object.entries(added);
      return { instruction: `Put ${counted(count, `${kind} counter`)} on target permanent.`, by, targets: [id] };
    };
  const named: Phrase<Record<string, number>> = (words, at) =>
    isMagic ? counters(words, at).filter(({ spelt }) => spelt.some((word) => /^(counter|ctr)/.test(word))) : [];
  return anyOf(
    map(sequence(object, anyOf(verb('get|gain'), keyword('has')), grant(nouns)), ([id, , one]) =>
      given(id, (by) => granting(id, one, by, isMagic)),
    ),
    map(sequence(actor, verb('give|pump'), object, grant(nouns)), ([player, , id, one]) =>
      given(id, (by) => granting(id, one, by, isMagic), player),
    ),
    map(sequence(actor, optional(verb('put|add')), named, keyword('on|to|onto'), object), ([player, , added, , id]) =>
      given(id, counting(id, added), player),
    ),
    map(sequence(object, verb('get'), named), ([id, , added]) => given(id, counting(id, added))),
  );
}

function tokenWords({ name, definition }: NamedCard, count: number): string | undefined {
  const noun = count === 1 ? 'token' : 'tokens';
  if (name in PREDEFINED_TOKENS) return `${count} ${name} ${noun}`;
  if (!definition?.toughness) return undefined;
  const [types = '', subtypes = ''] = definition.type.split(' — ');
  const abilities = definition.text ? ` with ${definition.text.toLowerCase().split('\n').join(' and ')}` : '';
  const words = [
    count,
    `${definition.power}/${definition.toughness}`,
    definition.colors?.join(' and ') ?? 'colorless',
    subtypes,
    types.toLowerCase(),
    noun,
  ];
  return words.filter((word) => word !== '').join(' ') + abilities;
}

function creating({ actor, card, draft, object, cards }: Nouns): Phrase<Meaning> {
  const makes = sequence(actor, verb('create|make|get'), optional(amount));
  const predefined = anyOf(
    ...Object.keys(PREDEFINED_TOKENS).map((name) =>
      map(before(keyword(name, `${name}s`), maybe('token|tokens')), (): NamedCard => ({ name })),
    ),
  );
  if (draft.game === 'riftbound') {
    return map(
      sequence(
        makes,
        cards.card((one) => isType(one, 'token')),
        maybe('token|tokens'),
      ),
      ([[by = turnPlayer(draft), , count = 1], { name }]): Meaning =>
        (scene) =>
          stepping(
            ...Array.from({ length: Math.min(count, 12) }, (_, index) => ({
              play: name,
              by,
              as: newIds(scene.roster, name, count)[index],
            })),
          ),
    );
  }
  return anyOf(
    map(
      sequence(makes, anyOf(predefined, card)),
      ([[by = turnPlayer(draft), , count = 1], token]): Meaning =>
        () => {
          const words = tokenWords(token, count);
          return words ? stepping({ instruction: `Create ${words}.`, by }) : [];
        },
    ),
    map(
      sequence(makes, maybe('token'), keyword('copy of'), object),
      ([[by = turnPlayer(draft)], , , id]): Meaning =>
        () =>
          stepping({ instruction: "Create a token that's a copy of target permanent.", by, targets: [id] }),
    ),
  );
}
