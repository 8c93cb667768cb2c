import type { Ability, Action, Duration, Revision, Rule } from '../language/abilities';
import { type Dialect, dispatch, type Handlers } from '../language/dialect';
import type { Amount, Condition, CoreAmount, CoreRef, Filter, Pattern, Ref } from '../language/phrases';
import { abilityWords } from './abilities';
import { clause, pluralOf, withArticle } from './english';

/** What a filter adds to a noun phrase: "other" and "friendly" before "unit", "at a battlefield" after it. */
export interface NounPart {
  readonly before?: readonly string[];
  readonly noun?: readonly string[];
  readonly after?: readonly string[];
}

type WordsFor<D extends Dialect, N extends { readonly kind: string }, Out = string> = Handlers<N, [Describer<D>], Out>;

/** How a game words each construct. It spreads core's tables into its own. */
export interface Wording<D extends Dialect> {
  readonly refs: WordsFor<D, Ref<D>>;
  readonly filters: WordsFor<D, Filter<D>, NounPart>;
  readonly amounts: WordsFor<D, CoreAmount<D> | D['amount']>;
  readonly conditions: WordsFor<D, Condition<D>>;
  /** Instructions: "draw 1". */
  readonly actions: WordsFor<D, Action<D>>;
  /** "this turn"; empty for no limit. */
  readonly durations: WordsFor<D, Duration<D>>;
  readonly revisions: WordsFor<D, Revision<D>>;
  readonly rules: WordsFor<D, Rule<D>>;
  /** Bare verb phrases: "have +2 Might", "be a Yordle". */
  readonly changes: WordsFor<D, D['change']>;
  /** Bare verb phrases about the event's subject: "die", "be dealt damage". */
  readonly occurrences: WordsFor<D, D['occurrence']>;
  readonly costs: WordsFor<D, D['cost']>;
  readonly keywords: WordsFor<D, D['keyword']>;
  /** For an event that reads better in the active voice: "an opponent can't play a unit". */
  pattern?(pattern: Pattern<D>, modal: string, say: Describer<D>): string | undefined;
  stat(stat: D['stat']): string;
  /** Remarks on an ability's terms: "only as a sorcery". */
  terms(terms: D['terms'], say: Describer<D>): readonly string[];
}

/** Words the effect language in plain English. Each method gives a phrase, with no capital or full stop. */
export class Describer<D extends Dialect> {
  constructor(
    readonly wording: Wording<D>,
    /** Names for the words that are known to stand for someone: "Mystic Poro" for "the target". */
    private readonly nameOf?: (ref: Ref<D>) => string | undefined,
  ) {}

  ref(ref: Ref<D>): string {
    return this.nameOf?.(ref) ?? dispatch(this.wording.refs, ref, this);
  }

  /** As in an event's pattern: "a unit", not "each unit". */
  one(ref: Ref<D>): string {
    const core = ref as CoreRef<D>;
    if (core.kind === 'both') return core.of.map((part) => this.one(part)).join(' or ');
    return ['each', 'players', 'opponents'].includes(core.kind) ? withArticle(this.kindOf(ref)) : this.ref(ref);
  }

  /** The bare noun for what a ref ranges over: "friendly unit", "opponents". */
  kindOf(ref: Ref<D>, plural = false): string {
    const core = ref as CoreRef<D>;
    if (core.kind === 'each') return this.noun(core.filter, plural);
    if (core.kind === 'both') return core.of.map((part) => this.kindOf(part, plural)).join(' or ');
    if (core.kind === 'players' || core.kind === 'opponents') return plural ? core.kind : core.kind.slice(0, -1);
    return `among ${this.ref(ref)}`;
  }

  part(filter: Filter<D>): NounPart {
    return dispatch(this.wording.filters, filter, this);
  }

  noun(filter: Filter<D>, plural = false): string {
    const { before = [], noun = [], after = [] } = this.part(filter);
    const head = noun.at(-1) ?? 'object';
    return [...before, ...noun.slice(0, -1), plural ? pluralOf(head) : head, ...after].join(' ');
  }

  /** What follows "is": "a Goblin", "stunned", "at a battlefield". */
  quality(filter: Filter<D>): string {
    const { before = [], noun = [], after = [] } = this.part(filter);
    return noun.length > 0 ? withArticle(this.noun(filter)) : [...before, ...after].join(' and ');
  }

  amount(amount: Amount<D>): string {
    if (typeof amount === 'number') return String(amount);
    return dispatch(this.wording.amounts, amount as CoreAmount<D> | D['amount'], this);
  }

  condition(condition: Condition<D>): string {
    return dispatch(this.wording.conditions, condition, this);
  }

  action(action: Action<D>): string {
    return dispatch(this.wording.actions, action, this);
  }

  /** An instruction to someone: "draw 1" where that is you, "each opponent draws 1" otherwise. */
  does(who: Ref<D> | undefined, predicate: string): string {
    return who === undefined || who.kind === 'you' ? predicate : clause(this.ref(who), predicate);
  }

  duration(duration: Duration<D>): string {
    return dispatch(this.wording.durations, duration, this);
  }

  revision(revision: Revision<D>): string {
    return dispatch(this.wording.revisions, revision, this);
  }

  rule(rule: Rule<D>): string {
    return dispatch(this.wording.rules, rule, this);
  }

  change(change: D['change']): string {
    return dispatch(this.wording.changes, change, this);
  }

  cost(cost: D['cost']): string {
    return dispatch(this.wording.costs, cost, this);
  }

  keyword(keyword: D['keyword']): string {
    return dispatch(this.wording.keywords, keyword, this);
  }

  /** "a unit dies", or with a modal, "a unit would die". */
  pattern(pattern: Pattern<D>, modal = ''): string {
    const own = this.wording.pattern?.(pattern, modal, this);
    if (own !== undefined) return own;
    const { what, subject, agent, player } = pattern;
    const predicate = `${modal} ${dispatch(this.wording.occurrences, what, this)}`.trim();
    const doers = [agent, player].flatMap((ref) => (ref ? [`by ${this.one(ref)}`] : []));
    return [clause(subject ? this.one(subject) : 'anything', predicate), ...doers].join(' ');
  }

  /** An object's ability has a "this" and an "it" of its own, so no names carry into it. */
  ability(ability: Ability<D>): string {
    return abilityWords(ability, this.nameOf ? new Describer(this.wording) : this);
  }
}
