import type { Dialect } from '../language/dialect';
import type { Answer, BaseScenario, PlayerSetup } from '../scenario';

export type Total<D extends Dialect> = D['total'] | keyof PlayerSetup;

/** One of a player's numbers: what it usually is, what else to try for it, and how to speak of it. */
export interface TotalTerms {
  readonly usual: number;
  readonly trials: readonly number[];
  ask(player: string): string;
  words(count: number): string;
}

/** Something that the scenario does not say, and that the game has read. */
export interface Fact {
  /** A number that the judge can give, or a kind of card of which she can say that none is missing. */
  readonly kind: 'total' | 'counters' | 'count';
  /** Names it in `answers`. */
  readonly key: string;
  readonly question: string;
  /** What is taken for granted until it is answered. */
  readonly assumption?: string;
  /** Other values that it could have, least first. With none to try, it is simply asked. */
  readonly trials: readonly number[];
}

/** What a scenario says, and what a run has read that it does not. */
export class Facts {
  constructor(
    private readonly scenario: Pick<BaseScenario, 'players' | 'answers'>,
    /** Values to suppose for unstated facts, by key. */
    private readonly tried: ReadonlyMap<string, number> = new Map(),
    readonly read: Map<string, Fact> = new Map(),
  ) {}

  private latest = '';

  copy(): Facts {
    return new Facts(this.scenario, this.tried, new Map(this.read));
  }

  /** The value of each fact that the judge has given, or that is being tried. */
  get values(): ReadonlyMap<string, number> {
    const given = (this.scenario.answers ?? []).flatMap((answer) =>
      isNumberFact(answer) ? [[answer.source, Number(answer.values[0])] as const] : [],
    );
    return new Map([...this.tried, ...given]);
  }

  total(player: string, total: string): number | undefined {
    return this.entered(player, total) ?? this.values.get(totalKey(player, total));
  }

  isStated(player: string, total: string): boolean {
    return this.entered(player, total) !== undefined || this.isAnswered(totalKey(player, total));
  }

  /** Notes that a fact was read, and gives the value that is being tried for it. */
  note(fact: Fact): number | undefined {
    if (this.isAnswered(fact.key)) return undefined;
    this.latest = fact.key;
    if (!this.read.has(fact.key) || fact.trials.length === 0) this.read.set(fact.key, fact);
    return this.tried.get(fact.key);
  }

  forgetLatest(): void {
    this.latest = '';
  }

  /** Adds a trial to the fact that was read last. */
  alsoTry(value: number): void {
    const fact = this.read.get(this.latest);
    if (!fact || value < 0 || fact.trials.length === 0 || fact.trials.includes(value)) return;
    this.read.set(fact.key, { ...fact, trials: [...fact.trials, value].sort((a, b) => a - b) });
  }

  private entered(player: string, total: string): number | undefined {
    const { players } = this.scenario;
    const setup = players && !isList(players) ? players[player] : undefined;
    const value = setup && Reflect.get(setup, total);
    return typeof value === 'number' ? value : undefined;
  }

  private isAnswered(key: string): boolean {
    return this.scenario.answers?.some((answer) => answer.source === key && isNumberFact(answer)) ?? false;
  }
}

export const totalKey = (player: string, total: string): string => `${player}: ${total}`;

export function isList(players: readonly string[] | object): players is readonly string[] {
  return Array.isArray(players);
}

function isNumberFact({ kind, values }: Answer): boolean {
  return kind === 'fact' && values.length === 1 && /^\d{1,3}$/.test(values[0] ?? '');
}
