import { spoken } from '../../core/describer/spoken';
import type { DerivationLine } from '../../core/result';
import type { GameResult, Scenario } from '../../scenario/types';
import { type Board, resultOf, timedLog } from '../board';
import type { Time } from '../time';
import { STATUS_WORDS } from '../words';

/** A stored board in words. */
export interface BoardRecord {
  readonly status: string;
  readonly enteredAt: Time;
  /** What the players asked. A question has no reply where the engine could not give one. */
  readonly questions: readonly Readonly<Record<'question' | 'reply', string>>[];
  readonly answer: readonly string[];
  readonly objects: readonly Readonly<Record<'name' | 'controller' | 'before' | 'after', string>>[];
  readonly log: readonly {
    readonly seq: number;
    readonly at: Time;
    readonly step: number;
    readonly text: string;
    readonly rules: readonly string[];
  }[];
  /** Each effect on an object, layer by layer, those that did not apply included. */
  readonly working: readonly (Readonly<Record<'object' | 'layer' | 'effect' | 'outcome', string>> & {
    readonly rules: readonly string[];
  })[];
  readonly citations: readonly Readonly<Record<'number' | 'version' | 'summary', string>>[];
  /** What was assumed, not understood, or reworded by the judge. */
  readonly caveats: readonly string[];
  readonly versions: GameResult['versions'];
}

type Placed = NonNullable<Scenario['board']>[number];
type ObjectState = GameResult['objects'][string];

const STATUSES = {
  exhausted: 'exhausted',
  buffed: 'buffed',
  empowered: 'empowered',
  stunned: 'stunned',
  tapped: 'tapped',
  faceDown: 'face down',
  transformed: 'transformed',
  token: 'token',
};

/** Where an object is and what marks it bears, in the game's own words. */
function situation(object: Placed | ObjectState, inPlay: string, nameOf: (id: string) => string): string[] {
  const zone = object.zone ?? inPlay;
  const counters = 'counters' in object ? Object.entries(object.counters ?? {}) : [];
  return [
    zone === inPlay && 'at' in object && object.at ? `at ${object.at}` : zone === inPlay ? 'in play' : zone,
    ...Object.entries(STATUSES).flatMap(([status, words]) => (Reflect.get(object, status) ? words : [])),
    object.combat ?? '',
    object.damage ? `${object.damage} damage` : '',
    object.attachedTo ? `attached to ${nameOf(object.attachedTo)}` : '',
    ...counters.map(([kind, count]) => `${count} × ${kind}`),
  ].filter(Boolean);
}

function characteristics(state: ObjectState): string[] {
  if ('might' in state) return state.might === null ? [...state.keywords] : [`${state.might} Might`, ...state.keywords];
  const size = state.power === null ? [] : [`${state.power}/${state.toughness}`];
  const subtypes = state.subtypes.length > 0 ? ['—', ...state.subtypes] : [];
  return [[...size, ...state.supertypes, ...state.types, ...subtypes].join(' '), ...state.keywords];
}

function outcomeOf({ applied, changes, note }: DerivationLine): string {
  const made = changes.map(({ trait, before, after }) => `${trait}: ${before || 'none'} → ${after || 'none'}`);
  return [applied ? made.join('; ') || 'No change' : 'Does not apply', note].filter(Boolean).join('. ');
}

export function boardRecord(board: Board, redact: (text: string) => string): BoardRecord {
  const { scenario } = board;
  const result = resultOf(board);
  const inPlay = scenario.game === 'magic' ? 'battlefield' : 'board';
  const placed = new Map<string, Placed>(scenario.board?.map((object) => [object.id, object]));
  const nameOf = (id: string): string => result.objects[id]?.name ?? id;
  const states: [string, ObjectState][] = Object.entries(result.objects);
  const isBlankBattlefield = ([id, { types, abilities }]: [string, ObjectState]): boolean =>
    !placed.has(id) && abilities.length === 0 && types.some((type) => type.toLowerCase() === 'battlefield');

  const caveats = [
    ...result.unread.map(
      ({ card, text, matters }) =>
        `Not understood${matters ? ', and it could change the answer' : ''}: ${card}, “${text}”`,
    ),
    ...(scenario.rewordings ?? []).map(
      ({ card, text, as }) => `The judge ${as === null ? 'set aside' : `read “${as}” for`} ${card}, “${text}”`,
    ),
    ...result.assumptions.map((assumption) => `Assumed: ${assumption}`),
  ];
  return {
    status: STATUS_WORDS[result.status],
    enteredAt: board.enteredAt[0] ?? '',
    questions: (result.replies ?? []).map((reply) => ({
      question: redact(reply.question),
      reply: result.status === 'ruled' ? redact(spoken(reply).join(' ')) : '',
    })),
    answer: [...new Set([...(result.reason ? [result.reason] : []), ...result.summary])].map(redact),
    objects: states
      .filter((state) => !isBlankBattlefield(state))
      .map(([id, state]) => {
        const entered = placed.get(id);
        return {
          name: redact(entered?.card ?? state.name),
          controller: redact(state.controller ?? ''),
          before: entered ? redact(situation(entered, inPlay, nameOf).join(', ')) : '',
          after: redact(
            [...(state.zone === inPlay ? characteristics(state) : []), ...situation(state, inPlay, nameOf)].join(', '),
          ),
        };
      }),
    log: timedLog(result, board.enteredAt).map(({ seq, at, step, text, rules }) => ({
      seq,
      at,
      step,
      text: redact(text),
      rules,
    })),
    working: Object.entries(result.derivations).flatMap(([id, lines]) =>
      lines
        .filter(({ layer }) => layer !== 'printed')
        .map((line) => ({
          object: redact(nameOf(id)),
          layer: line.layer,
          effect: redact(`${line.source}: ${line.effect}`),
          outcome: redact(outcomeOf(line)),
          rules: line.rules,
        })),
    ),
    citations: result.citations,
    caveats: caveats.map(redact),
    versions: result.versions,
  };
}
