import { X } from '../../core/language/builders';
import { mentions, nodesOf, rewrite } from '../../core/language/tree';
import { type Phrase, read } from '../../core/reader/grammar';
import { sentencesOf } from '../../core/reader/tokens';
import { provided } from '../language/actions';
import type { Action, Amount, Condition } from '../language/dialect';
import { bound, DID, sequence } from '../language/phrases';
import { type Linker, unreadable } from './linking';
import { isBound, isSeveralPlayers, substitute } from './mentions';
import { keepingTypes } from './predicates';
import { type Amendment, type Limits, mergedLimits, type Statement, statement } from './statements';
import { withoutLabel } from './wording';

const parses = new WeakMap<object, Map<string, unknown>>();
const MAX_REMEMBERED = 50_000;

/** The same sentence is on many cards, so it is parsed once. */
export function parse<T>(grammar: Phrase<T>, text: string): T | undefined {
  const known = parses.get(grammar) ?? new Map<string, unknown>();
  if (known.size > MAX_REMEMBERED) known.clear();
  parses.set(grammar, known);
  if (!known.has(text)) known.set(text, read(grammar, text));
  return known.get(text) as T | undefined;
}

export const usesX = (tree: unknown): boolean => nodesOf(tree, 'remembered').some((node) => isBound(node, X));

/** Changes the last instruction of this kind in the sentence before. */
function amend<Kind extends Action['kind']>(
  previous: Action,
  kind: Kind,
  change: (action: Action & { kind: Kind }) => Action,
): Action {
  if (!mentions(previous, kind)) unreadable();
  return rewrite(previous, (node) => (node.kind === kind ? change(node as Action & { kind: Kind }) : node));
}

const AMENDMENTS: Readonly<Record<Amendment, (previous: Action) => Action>> = {
  'no regeneration': (previous) => amend(previous, 'destroy', (action) => ({ ...action, noRegeneration: true })),
  'keeps its types': (previous) =>
    amend(previous, 'apply', (action) => ({ ...action, changes: keepingTypes(action.changes) })),
  'new targets': (previous) => amend(previous, 'copySpell', (action) => ({ ...action, newTargets: true })),
  unpreventable: (previous) => amend(previous, 'damage', (action) => ({ ...action, unpreventable: true })),
  'hand if countered': (previous) => amend(previous, 'counter', (action) => ({ ...action, to: 'hand' })),
  'library if countered': (previous) => amend(previous, 'counter', (action) => ({ ...action, to: 'library' })),
  // A keyword without a cost already has the card's mana cost.
  'mana cost': (previous) => (mentions(previous, 'flashback') ? previous : unreadable()),
  'exile if countered': (previous) => amend(previous, 'counter', (action) => ({ ...action, to: 'exile' })),
};

const stepsOf = (action: Action): readonly Action[] => (action.kind === 'sequence' ? action.of : [action]);

/** A self-replacement takes the place of the last instructions of its own kinds (614.15). */
function upgraded(previous: Action, condition: Condition, instead: Action): Action {
  const [before, after] = [stepsOf(previous), stepsOf(instead)];
  const isSameShape =
    before.length === after.length || after.every(({ kind }, index) => before.at(index - after.length)?.kind === kind);
  const isSearch = before[0]?.kind === 'search' && after[0]?.kind === 'search';
  if (
    !(isSameShape || before.length === 1 || isSearch) ||
    mentions(instead, 'target') ||
    previous.kind === 'if' ||
    previous.kind === 'may'
  )
    unreadable();
  const kept = isSameShape ? before.length - after.length : 0;
  const usual = sequence(...before.slice(kept));
  const [blow] = usual.kind === 'damage' && usual.blows.length === 1 ? usual.blows : [];
  return sequence(...before.slice(0, kept), {
    kind: 'upgrade',
    usual,
    condition,
    instead: blow ? substitute(instead, bound('?same'), blow.to) : instead,
  });
}

/** "Return it to the battlefield. It's a Skeleton": the permanent is so as it enters (611.2e). */
function asItEnters(previous: Action, action: Action, text: string): Action | undefined {
  const last = stepsOf(previous).at(-1);
  const isState = /^(It's|It is|It has|They're|They have|That \w+ (is|has)|Each of those \w+ (is|has)) /.test(text);
  if (
    !isState ||
    last?.kind !== 'move' ||
    last.to !== 'battlefield' ||
    action.kind !== 'apply' ||
    action.duration.kind !== 'forever'
  )
    return undefined;
  return sequence(...stepsOf(previous).slice(0, -1), { ...last, being: action.changes });
}

/** The instructions of one ability, built up sentence by sentence. */
export class Body {
  readonly steps: Action[] = [];
  private readonly limits: Limits[] = [];
  /** X has been given a meaning that only its own sentence can use. */
  private isXSpent = false;
  private isXDefined = false;

  constructor(private readonly linker: Linker) {}

  get effect(): Action {
    return sequence(...this.steps);
  }

  get limit(): Limits {
    return mergedLimits(this.limits);
  }

  /** Whether it needs an X from a cost. */
  get wantsX(): boolean {
    return !this.isXDefined && usesX(this.steps);
  }

  add(text: string, bullets: readonly string[] = []): this {
    const sentences = sentencesOf(text.replace(/§(\d+)\. /g, '§$1 . '));
    const statements = sentences.map((sentence) => parse(statement, sentence) ?? unreadable());
    for (const [index, one] of statements.entries()) {
      if (one.is === 'modes') this.steps.push(this.modal(one.min, one.max, bullets));
      else this.take(one, sentences[index] ?? '');
    }
    if (bullets.length > 0 && !mentions(this.steps, 'modal')) unreadable();
    return this;
  }

  private modal(min: number, max: number | null, bullets: readonly string[]): Action {
    if (bullets.length === 0 || this.steps.length > 0) unreadable();
    const modes = bullets.map((bullet) =>
      this.linker.apart(() =>
        new Body(this.linker).add(withoutLabel(bullet).replace(/^\p{Lu}[\p{L}' -]{1,25} — /u, '')),
      ),
    );
    this.isXDefined = modes.every((mode) => !mode.wantsX);
    return { kind: 'modal', min, max: max ?? bullets.length, modes: modes.map(({ effect }) => effect) };
  }

  private withX(action: Action, x: Amount | null): Action {
    if (x === null) return this.isXSpent && usesX(action) ? unreadable() : action;
    const isOneAction = !mentions(action, 'sequence') || JSON.stringify(x).includes('"sense"');
    this.isXSpent = isOneAction;
    this.isXDefined = !isOneAction;
    if (isOneAction) return substitute(action, X, x);
    return usesX(nodesOf(action, 'target'))
      ? unreadable()
      : sequence({ kind: 'remember', name: X.name, amount: x }, action);
  }

  private take(one: Exclude<Statement, { is: 'modes' }>, text: string): void {
    const { linker, steps } = this;
    if (one.is === 'limits') {
      this.limits.push(linker.link(one.limits));
      return;
    }
    if (one.is === 'instruction') {
      const shield = steps.at(-1);
      if (/prevented this way/.test(text))
        linker.after(
          shield?.kind === 'lasting' && shield.ability.kind === 'replacement' ? shield.ability.on : unreadable(),
          false,
        );
      const action = linker.link(this.withX(one.action, one.x));
      this.follow(action, text);
      return;
    }
    const previous = steps.pop() ?? unreadable();
    switch (one.is) {
      case 'amendment':
        return void steps.push(AMENDMENTS[one.what](previous));
      case 'mana limit':
        return void steps.push(
          amend(previous, 'addMana', (action) => ({ ...action, onlyFor: linker.link(one.onlyFor) })),
        );
      case 'word limit':
        return void steps.push(amend(previous, 'changeText', (action) => ({ ...action, except: one.except })));
      case 'otherwise':
        return void steps.push(
          previous.kind === 'if' && !previous.otherwise
            ? { ...previous, otherwise: linker.link(this.withX(one.action, one.x)) }
            : unreadable(),
        );
      case 'when done': {
        const effect = linker.link(this.withX(one.action, one.x));
        return void steps.push(
          previous,
          provided(DID, { kind: 'reflexive', ability: { kind: 'triggered', on: [], effect } }),
        );
      }
      case 'instead': {
        const { condition, action } = linker.link({ condition: one.condition, action: this.withX(one.action, one.x) });
        return void steps.push(upgraded(previous, condition, action));
      }
    }
  }

  /** Adds an instruction, inside the one before where it only makes sense as part of that. */
  private follow(action: Action, text: string): void {
    const { steps } = this;
    const previous = steps.at(-1);
    const asksOutcome = action.kind === 'if' && mentions(action.condition, 'did');
    if (
      asksOutcome &&
      (!previous ||
        nodesOf<Action>(previous, 'may').some((may) => may.kind === 'may' && may.by && isSeveralPlayers(may.by)))
    )
      unreadable();
    const entering = previous && asItEnters(previous, action, text);
    const extended = previous && this.extend(previous, action, asksOutcome, text);
    if (entering ?? extended) steps.splice(-1, 1, entering ?? extended ?? action);
    else steps.push(action);
  }

  private extend(previous: Action, action: Action, asksOutcome: boolean, text: string): Action | undefined {
    if (previous.kind === 'lasting' && previous.ability.kind === 'replacement' && /prevented this way/.test(text)) {
      const revision = { kind: 'several', of: [previous.ability.revision, { kind: 'afterwards', action }] } as const;
      return { ...previous, ability: { ...previous.ability, revision } };
    }
    const delayed = stepsOf(previous).at(-1);
    if (delayed?.kind === 'lasting' && delayed.ability.kind === 'triggered') {
      const { ability } = delayed;
      if (asksOutcome)
        return sequence(...stepsOf(previous).slice(0, -1), {
          ...delayed,
          ability: { ...ability, effect: sequence(ability.effect, action) },
        });
      // Nothing says whether this happens now or then.
      if (/^(It|Its|That|They|If (it|that))\b/.test(text) && !mentions(action, 'triggered')) unreadable();
    }
    if (previous.kind !== 'if') return undefined;
    const { so } = previous;
    // "When you do" and "if you do" go on to the end of what they began.
    if (so.kind === 'reflexive' && so.ability.kind === 'triggered' && !/^Otherwise/.test(text))
      return { ...previous, so: { ...so, ability: { ...so.ability, effect: sequence(so.ability.effect, action) } } };
    const isNested = asksOutcome
      ? !mentions(previous.condition, 'did') || stepsOf(so).at(-1)?.kind === 'may'
      : mentions(previous.condition, 'did') &&
        /^(It|Its|They|That|Those|The (token|tokens|copy)|Untap (it|that)|Then|Sacrifice it|Exile it)\b/.test(text) &&
        !/^Then/.test(text);
    return isNested && !previous.otherwise ? { ...previous, so: sequence(so, action) } : undefined;
  }
}
