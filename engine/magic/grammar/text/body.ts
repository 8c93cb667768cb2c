import { X } from '../../../core/language/builders';
import { rewrite } from '../../../core/language/tree';
import type { Action, Amount, Triggered } from '../../language/dialect';
import { pay, provided, reflexively, stepsOf } from '../../language/instructions';
import { AMOUNT_DONE, and, compare, DID, PREVENTED, sequence, untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { generic, hasX, makeMana } from '../../mana';
import { withoutLabel } from '../labels';
import type { Linker } from '../linking/linker';
import { attempt, unreadable } from '../linking/unreadable';
import { isPlaced, pronounsIn, SAME, saidOf, substitute, uses } from '../mentions';
import { type Limits, mergedLimits, type Statement, statement } from '../sentences/statements';
import { withFurtherTerms } from '../verbs/playing';
import {
  AMENDMENTS,
  amend,
  castOtherwise,
  moreTokens,
  uncalled,
  upgraded,
  withExileOfSpell,
  withSize,
} from './amendments';
import { cohesionOf } from './cohesion';
import { parse, sentencesIn } from './parsing';
import { asksOutcome, hasOutcome, isPrevention, merged } from './sequels';
import { checkWhole } from './wholeness';

/** A row in a table of a die's results (706.3). */
export const RESULTS: RegExp = /^(\d+)(?:[—-](\d+)|(\+))? \| (.+)$/;

/** The instructions of one ability, built up sentence by sentence. */
export class Body {
  private readonly limits: Limits[] = [];
  /** X has been given a meaning that only its own sentence can use. */
  private isXSpent = false;
  private isXDefined = false;
  /** A later sentence uses X, so its value must be kept. */
  private isXSaidAgain = false;
  /** The last sentence was "you may … if …", and so is not done either where it is declined or where it is not offered. */
  private isAfterOffer = false;

  constructor(
    private readonly linker: Linker,
    readonly steps: Action[] = [],
  ) {}

  get effect(): Action {
    return sequence(...this.steps);
  }

  get limit(): Limits {
    return mergedLimits(this.limits);
  }

  get definesX(): boolean {
    return this.isXDefined || this.isXSpent;
  }

  /** Whether it needs an X from a cost. */
  get wantsX(): boolean {
    return !this.isXDefined && uses(this.steps, X);
  }

  /** With the bullets as they are `printed`, a mode that is not understood stays unread by itself. */
  add(text: string, bullets: readonly string[] = [], printed: readonly string[] = []): this {
    const start = this.steps.length;
    const isTable = bullets.length > 0 && bullets.every((bullet) => RESULTS.test(bullet));
    const sentences = sentencesIn(text).map((one) =>
      bullets.length > 0 ? one.replace(/^(choose [a-z' ]+)\.$/i, '$1 —') : one,
    );
    const statements = sentences.map((sentence) => parse(statement, sentence) ?? unreadable());
    for (const [index, one] of statements.entries()) {
      this.isXSaidAgain = sentences.slice(index + 1).some((later) => /\bX\b/.test(later));
      if (one.is === 'modes')
        this.steps.push(
          this.modal(
            one,
            statements.some(({ is }) => is === 'repeated modes'),
            bullets,
            printed,
          ),
        );
      else if (one.is !== 'repeated modes') this.take(one, sentences[index] ?? '');
    }
    if (isTable) this.steps.push(...this.results(bullets));
    else if (bullets.length > 0 && !mentions(this.steps, 'modal')) unreadable();
    if (uses(this.steps, SAME)) unreadable();
    if (mentions(this.steps.slice(start), 'repeatProcess'))
      this.steps.push(
        mentions(this.steps.at(-1), 'repeatProcess')
          ? { kind: 'process', action: sequence(...this.steps.splice(start)) }
          : unreadable(),
      );
    checkWhole(this.effect);
    return this;
  }

  /** For words that are only part of an ability, and so cannot limit it. */
  private unlimited(): this {
    return this.limits.length > 0 ? unreadable() : this;
  }

  private results(rows: readonly string[]): Action[] {
    if (this.steps.at(-1)?.kind !== 'roll') unreadable();
    const table = rows.map((row) => {
      const [, low, high = low, isOpen, words = ''] = RESULTS.exec(row) ?? [];
      const { effect, wantsX } = this.linker.apart(() => new Body(this.linker).add(withoutLabel(words)).unlimited());
      if (wantsX || mentions(effect, 'target')) unreadable();
      return {
        condition: and(
          compare(AMOUNT_DONE, '>=', Number(low)),
          ...(isOpen ? [] : [compare(AMOUNT_DONE, '<=', Number(high))]),
        ),
        so: effect,
      };
    });
    return table.reduceRight<Action[]>(
      ([otherwise], row) => [{ kind: 'if', ...row, ...(otherwise && { otherwise }) }],
      [],
    );
  }

  private modal(
    { min, max, once, isReflexive }: Statement & { is: 'modes' },
    isRepeated: boolean,
    bullets: readonly string[],
    printed: readonly string[],
  ): Action {
    const previous = this.steps.at(-1);
    if (bullets.length === 0 || (isReflexive ? !previous || !hasOutcome(previous) : previous)) unreadable();
    const copies = isRepeated ? (max ?? unreadable()) : 1;
    const modes = bullets
      .flatMap((bullet, index) => Array.from({ length: copies }, () => [bullet, index] as const))
      .map(([bullet, index]): Pick<Body, 'effect' | 'wantsX'> => {
        const unlabelled = withoutLabel(bullet).replace(/^\p{Lu}[\p{L}' -]{1,25} — /u, '');
        const [, cost, words = unlabelled] = /^((?:\{\w+\})+) — (.*)$/.exec(unlabelled) ?? [];
        const first: Action[] = cost ? [{ kind: 'modeCost', costs: [pay(cost)] }] : [];
        const mode = this.linker.apart(() => attempt(() => new Body(this.linker, first).add(words).unlimited()));
        return mode ?? { effect: { kind: 'unread', text: printed[index] ?? unreadable() }, wantsX: false };
      });
    this.isXDefined = modes.every((mode) => !mode.wantsX);
    const effect: Action = {
      kind: 'modal',
      min,
      max: max ?? bullets.length,
      modes: modes.map((mode) => mode.effect),
      ...(isRepeated && { copies }),
      ...(once && { once }),
    };
    return isReflexive ? provided(DID, reflexively(effect)) : effect;
  }

  private withX(action: Action, x: Amount | null): Action {
    if (x === null) return this.isXSpent && uses(action, X) ? unreadable() : action;
    const isOneAction =
      !(mentions(action, 'sequence') || this.isXSaidAgain) ||
      (pronounsIn(x).length > 0 && !(this.isXSaidAgain && !isSpread(action)));
    this.isXSpent = isOneAction;
    this.isXDefined = !isOneAction;
    if (isOneAction) return substitute(withPaidX(action), X, x);
    // X is worked out when it is first needed (608.2h).
    const steps = stepsOf(action);
    const first = Math.max(
      0,
      steps.findIndex((step) => uses(step, X)),
    );
    return uses(nodesOf(action, 'target'), X)
      ? unreadable()
      : sequence(...steps.toSpliced(first, 0, { kind: 'remember', name: X.name, amount: x }));
  }

  private take(one: Exclude<Statement, { is: 'modes' | 'repeated modes' }>, text: string): void {
    const { linker, steps } = this;
    if (one.is === 'limits') this.limits.push(linker.link(one.limits));
    else if (one.is === 'instruction') this.follow(this.withX(one.action, one.x), text);
    else if (one.is === 'when done' && one.outcome && uses(one.outcome, PREVENTED))
      this.follow(provided(one.outcome, reflexively(this.withX(one.action, one.x))), text);
    else steps.push(...this.revised(steps.pop() ?? unreadable(), one));
  }

  private follow(words: Action, text: string): void {
    const { linker, steps } = this;
    const tie = cohesionOf(words);
    if (tie.isOfSide) steps.splice(0, steps.length, ...uncalled(steps));
    const previous = steps.at(-1);
    const exiling = previous && withExileOfSpell(previous, words);
    if (exiling) {
      steps.splice(-1, 1, exiling);
      return;
    }
    if (previous && tie.isOfPrevention) {
      if (!isPrevention(previous)) unreadable();
      linker.resume();
    }
    const action = linker.link(words);
    const isUnnamed =
      /\bthat (color|type|name)\b/.test(text) &&
      !/^For each (card type, you may|color among [^,]*, add one)/i.test(text) &&
      !mentions([steps, action], 'name');
    // A later "loses all other abilities" would take away what the sentence before has just given.
    const undoes = text.includes('all other abilities') && !mentions(action, 'grant') && mentions(previous, 'grant');
    if (isUnnamed || undoes || (asksOutcome(action) && !(previous && hasOutcome(previous, tie.isOfAnyone))))
      unreadable();
    const whole = previous && !(this.isAfterOffer && asksOutcome(action)) ? merged(previous, action, tie) : undefined;
    const last = stepsOf(words).at(-1);
    this.isAfterOffer = last?.kind === 'if' && last.so.kind === 'may' && saidOf(last).isTrailing === true;
    steps.splice(whole ? -1 : steps.length, 1, whole ?? action);
  }

  private revised(previous: Action, one: Exclude<Statement, { is: 'modes' | 'repeated modes' | 'limits' }>): Action[] {
    const { linker } = this;
    switch (one.is) {
      case 'amendment':
        return [AMENDMENTS[one.what](previous)];
      case 'mana limit':
        return [
          amend(previous, 'addMana', (action) => ({
            ...action,
            terms: { ...action.terms, ...linker.link(one.terms) },
          })),
        ];
      case 'play terms':
        return [withFurtherTerms(previous, one.terms) ?? unreadable()];
      case 'if countered':
        return [amend(previous, 'counter', (action) => ({ ...action, to: one.to, arrival: one.arrival }))];
      case 'word limit':
        return [amend(previous, 'changeText', (action) => ({ ...action, except: one.except }))];
      case 'more modes': {
        if (previous.kind !== 'modal' || !linker.surroundings.self.isSpell) unreadable();
        const so = { ...previous, min: one.min ?? previous.min, max: one.max ?? previous.modes.length };
        return [{ kind: 'if', condition: linker.link(one.condition), so, otherwise: previous }];
      }
      case 'token size':
        return [withSize(previous, ...linker.beforeToken([one.power, one.toughness] as const))];
      case 'more tokens':
        return [moreTokens(previous, linker.link(one.condition), one.amount)];
      case 'instead': {
        const words = { condition: one.condition, action: this.withX(one.action, one.x) };
        const { condition, action } = linker.alternative(words);
        const isRetargeted = linker.surroundings.self.isSpell && mentions(action, 'target');
        return [isRetargeted ? castOtherwise(previous, condition, action) : upgraded(previous, condition, action)];
      }
      case 'when done': {
        const {
          done = DID,
          test,
          effect,
        } = linker.link({ done: one.outcome, test: one.condition, effect: this.withX(one.action, one.x) });
        if (previous.kind === 'lasting' || !(one.outcome || hasOutcome(previous)) || previous.kind === 'unlessPaid')
          unreadable();
        const ability: Triggered = { kind: 'triggered', on: [], effect, ...(test && { if: test }) };
        return [previous, provided(test ? and(done, test) : done, { kind: 'reflexive', ability })];
      }
      default: {
        if (
          this.isAfterOffer ||
          (previous.kind === 'may' && previous.action.kind === 'castNow' && previous.action.only)
        )
          return [previous, provided(untrue(DID), linker.link(this.withX(one.action, one.x)))];
        // After two conditions, "otherwise" may mean that neither held.
        if (previous.kind !== 'if' || previous.otherwise || this.steps.at(-1)?.kind === 'if') unreadable();
        const otherwise = linker.link(this.withX(one.action, one.x));
        // "That much" would be of what has not happened.
        return uses(stepsOf(otherwise)[0], AMOUNT_DONE) ? unreadable() : [{ ...previous, otherwise }];
      }
    }
  }
}

/** A payment of {X} is {1}, X times over, so that "where X is" reaches it. */
function withPaidX(action: Action): Action {
  return rewrite(action, (node) => {
    const step = node as Action;
    if (step.kind !== 'pay' || !hasX(step.mana)) return node;
    return makeMana(step.mana) === '{X}' && step.amount === undefined
      ? { ...step, mana: [generic(1)], amount: X }
      : unreadable();
  });
}

/** It goes through several objects, so that "its" may be each of them in turn. */
const isSpread = (action: Action): boolean =>
  mentions(action, 'forEach') || nodesOf(action, 'each').some((one) => isPlaced(one));
