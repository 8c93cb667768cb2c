import type { Handle } from '../../core/language/dialect';
import { changeZone } from '../../core/play/objects';
import { restrictionOn } from '../../core/play/restrictions';
import { playerScope } from '../../core/play/scope';
import { handleOf, isSame, playerHandle, turnOrder } from '../../core/play/state';
import { isTotalKnown, noteTotal } from '../../core/play/unstated';
import { subjectsIn } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { has, keywordRule } from '../keywords/meaning';
import type { Ability } from '../language/dialect';
import { Board } from '../layers/board';
import { returnsToCommandZone } from '../play/commanders';
import { noticeControl } from '../play/control';
import { keepTime } from '../play/daytime';
import { ascend, setSpeed, tellStory } from '../play/designations';
import { completeDungeons } from '../play/dungeons';
import { addedCounts } from '../play/entering';
import type { MagicEvent } from '../play/events';
import { fall } from '../play/events';
import { happen } from '../play/happening';
import { identify } from '../play/hidden';
import { askProtector, possibleProtectors } from '../play/positions';
import { canBear } from '../play/protection';
import type { Game, Subject } from '../play/state';
import { doubtTeamWords, isTwoHeaded } from '../play/teams';
import { noticeStates } from '../play/triggering';
import { assignSectors } from './sectors';
import { duplicates } from './uniqueness';

function losses(game: Game): MagicEvent[] {
  const lethalPoison = isTwoHeaded(game.state) ? 15 : 10;
  return turnOrder(game.state).flatMap((name) => {
    const { life, counters, drewFromEmptyLibrary, commanderDamage } = game.player(name);
    const isOutOfLife = life <= 0 && isTotalKnown(game, name, 'life');
    if (isOutOfLife) noteTotal(game, name, 'life');
    const reasons = [
      [isOutOfLife, 'having no life left', RULES.noLife],
      [drewFromEmptyLibrary, 'having had to draw from an empty library', RULES.emptyLibrary],
      [
        (counters.poison ?? 0) >= lethalPoison,
        `having ${lethalPoison} poison counters`,
        lethalPoison === 10 ? RULES.poison : RULES.teamLoses,
      ],
      [
        Object.values(commanderDamage).some((dealt) => dealt >= 21),
        'having been dealt 21 or more combat damage by one commander',
        RULES.commanderDamage,
      ],
    ] as const;

    return reasons.flatMap(([holds, text, rule]): MagicEvent[] =>
      holds
        ? [
            {
              kind: 'lose',
              subject: playerHandle(name),
              how: rule === RULES.noLife ? 'no life' : undefined,
              cause: { text, rules: [rule] },
            },
          ]
        : [],
    );
  });
}

function isBorne(subject: Subject, game: Game): boolean {
  const { object } = subject;
  const bearer =
    object.attachedTo === null
      ? undefined
      : (game.state.objects.get(object.attachedTo) ?? playerHandle(object.attachedTo));
  return bearer !== undefined && canBear(handleOf(bearer), subject, game);
}

function isFinishedSaga({ object, traits }: Subject, game: Game): boolean {
  const chapters = traits.abilities.flatMap(({ ability }) => ability.terms?.chapter ?? []);
  if (
    !traits.subtypes.includes('Saga') ||
    chapters.length === 0 ||
    (object.status.counters.lore ?? 0) < Math.max(...chapters)
  )
    return false;
  return !abilitiesUnderWay(object, game).some(({ terms }) => terms?.chapter);
}

/** An object's abilities that have triggered, and have not yet left the stack. */
function abilitiesUnderWay(object: Handle, { state }: Game): Ability[] {
  const stacked = state.stack.flatMap(({ kind, source, details: { ability } }) =>
    kind === 'triggered' && ability ? { source, ability } : [],
  );
  return [...state.triggers, ...stacked].flatMap(({ source, ability }) => (isSame(source, object) ? ability : []));
}

function fateOf(subject: Subject): MagicEvent | undefined {
  const { object, traits } = subject;
  const { damage, status } = object;
  if (traits.types.includes('Creature')) {
    const toughness = traits.toughness ?? 0;
    if (toughness <= 0) return fall(subject, `having toughness ${toughness}`, RULES.noToughness);
    if (damage >= toughness)
      return fall(subject, `having ${damage} damage and toughness ${toughness}`, RULES.lethalDamage, 'destroy');
    if (status.dealtDeathtouch)
      return fall(subject, 'having been damaged by a source with deathtouch', RULES.deathtouchDamage, 'destroy');
  }
  return undefined;
}

function otherFate(subject: Subject, game: Game): MagicEvent | undefined {
  const { object, traits } = subject;
  if (traits.types.includes('Planeswalker') && !object.status.counters.loyalty)
    return fall(subject, 'having no loyalty', RULES.noLoyalty);
  if (
    traits.types.includes('Battle') &&
    !object.status.counters.defense &&
    !(traits.subtypes.includes('Siege') && abilitiesUnderWay(object, game).length > 0)
  )
    return fall(subject, 'having no defense', RULES.noDefense);
  if (traits.controller && game.player(traits.controller).out)
    return { ...fall(subject, 'its controller having left the game', RULES.controllerLeft), to: 'exile' };
  if (traits.subtypes.includes('Aura') && !object.status.bestowed && !isBorne(subject, game))
    return fall(subject, 'not being legally attached', RULES.illegalAura);
  return isFinishedSaga(subject, game)
    ? fall(subject, 'its last chapter being over', RULES.finishedSaga, 'sacrifice')
    : undefined;
}

/** The actions that are not events. They are worked out with the others, and done to whatever is left afterwards. */
function tidying(permanents: readonly Subject[], game: Game): (() => void)[] {
  const tasks: (() => void)[] = [];
  const plan = ({ object }: Pick<Subject, 'object'>, predicate: string, rule: Citation, change: () => void): void => {
    const text = `${game.nameOf(object)} ${predicate}.`;
    tasks.push(() => {
      if (!isSame(game.object(object.id), object)) return;
      change();
      game.log({ kind: 'tidied', objects: [object], text, rules: [rule] });
    });
  };
  for (const subject of permanents) {
    const { id, attachedTo, status } = subject.object;
    const isAura = subject.traits.subtypes.includes('Aura');
    if ((status.bestowed || (attachedTo !== null && !isAura)) && !isBorne(subject, game)) {
      const rule = status.bestowed
        ? keywordRule('bestow')
        : subject.traits.types.includes('Creature')
          ? RULES.attachedCreature
          : RULES.illegalEquipment;
      plan(subject, 'becomes unattached', rule, () =>
        game.updateObject(id, { attachedTo: null, status: { ...game.object(id).status, bestowed: false } }),
      );
    }
    const pairs = Math.min(status.counters['+1/+1'] ?? 0, status.counters['-1/-1'] ?? 0);
    if (pairs === 0) continue;
    const counters = addedCounts(status.counters, { '+1/+1': -pairs, '-1/-1': -pairs });
    plan(subject, `loses ${pairs} each of +1/+1 and -1/-1 counters`, RULES.countersCancel, () =>
      game.updateStatus(id, { counters }),
    );
  }
  for (const object of game.state.objects.values()) {
    const isAstray = object.token && ['hand', 'library', 'graveyard', 'exile'].includes(object.zone);
    if (isAstray)
      plan({ object }, 'ceases to exist', RULES.tokenCeases, () =>
        changeZone(game, object.id, { zone: 'gone', status: object.status }),
      );
  }
  return tasks;
}

/** Says once that a "can't" keeps a state-based action from happening, and drops it. */
function isPossible(event: MagicEvent, game: Game): boolean {
  const objection = restrictionOn(event, game);
  if (objection && !game.transcript.log.some(({ text }) => text === objection.reason)) {
    game.log({
      kind: 'stopped',
      source: objection.source,
      objects: [event.subject],
      text: objection.reason,
      rules: objection.rules,
    });
  }
  return !objection;
}

/** Where a replaced loss moves a permanent that was dying at the same time, its owner would choose between the zones (400.6). */
function doubtRivalMoves(events: readonly MagicEvent[], game: Game): void {
  const wasSaved = events.some(({ kind, subject }) => kind === 'lose' && !game.player(subject.id).out);
  for (const { kind, subject, to } of wasSaved ? events : []) {
    if (kind === 'move' && ![to, 'battlefield'].includes(game.object(subject.id).zone))
      game.doubt(
        game.nameOf(subject),
        'One event would put it in two zones, and the choice between them is not worked out.',
      );
  }
}

/** Says so where damage that was lethal as it was dealt is no longer lethal when the game looks. */
function noteSurvival(subject: Subject, game: Game): void {
  const { object, traits } = subject;
  const { lethalAt } = object.status;
  if (lethalAt === undefined) return;
  game.updateStatus(object.id, { lethalAt: undefined });
  if (fateOf(subject) || !traits.types.includes('Creature')) return;
  const since = game.transcript.log
    .slice(lethalAt + 1)
    .findLast(({ kind }) => ['moved', 'died', 'exiled', 'entered', 'effect', 'counters', 'life'].includes(kind));
  const first = since
    ? `${since.text.replace(/\.$/, '')} before damage is checked. By then`
    : 'By the time that damage is checked,';
  const text = `${first} ${traits.name} is ${traits.power}/${traits.toughness}, so its ${object.damage} damage is no longer lethal.`;
  game.log({ kind: 'survived', objects: [object], text, rules: [RULES.stateBased] });
}

/** 704.5x, 704.5y. */
function renewProtectors(game: Game): void {
  const attacked = Object.values(game.state.table.combat.attackers);
  for (const battle of subjectsIn(game.view, 'battlefield')) {
    const { id, status } = battle.object;
    if (!battle.traits.types.includes('Battle') || attacked.some((one) => one.id === id)) continue;
    if (!possibleProtectors(battle, game.state).includes(status.protector ?? ''))
      game.updateStatus(id, { protector: askProtector(battle, game) });
  }
}

/** One check of the state-based actions, which all happen at once (704.3). */
export function checkStateBasedActions(game: Game): void {
  const { view } = game;
  if (view instanceof Board) for (const id of view.blindSpots) identify(game, id);
  noticeControl(game);
  keepTime(game);
  doubtTeamWords(game);
  renewProtectors(game);
  completeDungeons(game);
  assignSectors(game);
  for (const { traits } of subjectsIn(game.view, 'battlefield')) {
    const { controller } = traits;
    if (!controller) continue;
    if (has(traits, 'ascend')) ascend(game, controller);
    if (has(traits, 'storied')) tellStory(game, controller);
    if (has(traits, 'start your engines!') && game.player(controller).speed === undefined)
      setSpeed(game, controller, 1);
  }
  noticeStates(game);

  const permanents = subjectsIn(game.view, 'battlefield');
  const fates = permanents.flatMap((subject) =>
    [fateOf(subject), otherFate(subject, game)].filter((one) => one !== undefined),
  );
  for (const subject of permanents) noteSurvival(subject, game);
  const possible = [...losses(game), ...duplicates(permanents, game), ...fates, ...returnsToCommandZone(game)].filter(
    (event) => isPossible(event, game),
  );
  // One event for each object; being put into the graveyard outranks being destroyed, which could be replaced.
  const events = [
    ...new Map(
      possible
        .toSorted((a, b) => Number(b.how === 'destroy') - Number(a.how === 'destroy'))
        .map((event) => [event.subject.id, event]),
    ).values(),
  ];
  const tasks = tidying(permanents, game);
  for (const { object } of permanents)
    if (object.status.dealtDeathtouch) game.updateStatus(object.id, { dealtDeathtouch: false });
  const unsettled = events.length + tasks.length > 0;
  if (unsettled || game.state.table.lastCheck.unsettled) game.updatePart('lastCheck', { unsettled });
  for (const { name, drewFromEmptyLibrary } of game.state.players)
    if (drewFromEmptyLibrary) game.updatePlayer(name, { drewFromEmptyLibrary: false });
  happen(
    playerScope(game),
    events.map(({ cause, ...event }) => ({
      ...event,
      cause: cause && { ...cause, rules: [...cause.rules, RULES.stateBased] },
    })),
  );
  for (const task of tasks) task();
  if (events.some(({ kind }) => kind === 'lose')) doubtRivalMoves(events, game);
}
