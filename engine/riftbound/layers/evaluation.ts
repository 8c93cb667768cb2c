import { canonical } from '../../core/language/tree';
import { BLANK_TRANSCRIPT } from '../../core/play/transcript';
import type { Working } from '../../core/play/view';
import type { Game, GameObject, Held, Scope, State, Traits, View } from '../play/state';
import { type Effect, Survey } from './effects';
import { onlooker } from './naming';
import { Notes, workingFrom } from './notes';
import { Pass } from './pass';
import { printedTraits, type Trait } from './traits';

const MAX_PASSES = 30;

/** Objects that are being evaluated together, and the pass that they are in. */
interface Frame {
  readonly group: readonly GameObject[];
  pass?: Pass;
}

/** Unwinds to the frame at which a chain of objects that read each other began (478.1.c). */
class Loop {
  constructor(
    readonly start: Frame,
    readonly members: readonly GameObject[],
  ) {}
}

/**
 * The layers for one state. Each object is evaluated when it is first asked for, and pauses for any other
 * whose traits it reads (478.1.a). A trait that no effect could change is read without waiting.
 */
export class Evaluation {
  readonly survey: Survey;
  /** The board part-way through the layers, which is what an effect's own words see. */
  readonly view: View;
  readonly notes = new Map<string, Notes>();
  /** Whether an effect waited for another object's traits. */
  waited = false;
  private readonly settled = new Map<string, Traits>();
  private readonly lenses = new Map<string, Traits>();

  private readonly scopes = new Map<string, Scope>();
  private readonly frames: Frame[] = [];

  constructor(
    private readonly game: Game,
    state: State,
    private readonly takesNotes: boolean,
  ) {
    this.survey = new Survey(state);
    this.view = { state, traitsOf: (object) => this.lens(object) };
  }

  finalTraits(object: GameObject): Traits {
    if (!this.settled.has(object.id) && this.survey.couldReach(object)) this.evaluate([object]);
    return this.settled.get(object.id) ?? printedTraits(object);
  }

  passivesOf(source: GameObject): readonly Held[] {
    return this.read(source, 'abilities');
  }

  scopeOf({ key, source, via, memory, controller: fixed }: Effect): Scope {
    const known = this.scopes.get(key);
    if (known) return known;
    const object = this.view.state.objects.get(source.id);
    const controller = fixed ?? (object && (this.read(object, 'controller') ?? object.owner)) ?? this.view.state.turn;
    const scope = { game: this.game, view: this.view, source, via, memory, controller };
    if (fixed !== undefined || !this.survey.couldChange(source.id, 'controller')) this.scopes.set(key, scope);
    return scope;
  }

  private lens(object: GameObject): Traits {
    return remembered(this.lenses, object.id, () => {
      const get = (_: Traits, trait: Trait): unknown => {
        const isOther = !this.frames.at(-1)?.group.every(({ id }) => id === object.id);
        const value = this.read(object, trait);
        if (this.takesNotes && isOther && this.survey.couldChange(object.id, trait))
          this.waited ||= trait !== 'effectText';
        return value;
      };
      return new Proxy(printedTraits(object), { get });
    });
  }

  private read<T extends Trait>(object: GameObject, trait: T): Traits[T] {
    if (!this.survey.couldChange(object.id, trait)) return printedTraits(object)[trait];
    const settled = this.settled.get(object.id);
    if (settled) return settled[trait];
    const depth = this.frames.findLastIndex(({ pass }) => pass?.traits.has(object.id));
    const frame = this.frames[depth];
    if (!frame?.pass) return this.finalTraits(object)[trait];
    if (depth === this.frames.length - 1) return frame.pass.traitOf(object.id, trait);
    throw new Loop(
      frame,
      this.frames.slice(depth).flatMap(({ group }) => group),
    );
  }

  private evaluate(first: readonly GameObject[]): void {
    for (let group = first; ; ) {
      const frame: Frame = { group };
      this.frames.push(frame);
      try {
        const pass = this.settle(frame);
        for (const [id, traits] of pass.traits) {
          this.settled.set(id, traits);
          if (pass.notes) this.notes.set(id, pass.notes);
        }
        return;
      } catch (thrown) {
        if (!(thrown instanceof Loop) || thrown.start !== frame) throw thrown;
        group = thrown.members;
      } finally {
        this.frames.pop();
      }
    }
  }

  /** Repeats the layers until a pass changes nothing (478). */
  private settle(frame: Frame): Pass {
    const barred = new Set<string>();
    let previous: Pass | undefined;
    for (let passes = 1; ; passes++) {
      const notes = this.takesNotes ? new Notes(this.game, previous?.notes) : undefined;
      const pass = new Pass(this, frame.group, previous, barred, notes);
      frame.pass = pass;
      pass.run();
      if (!pass.lookedAhead || (previous && fingerprint(previous) === fingerprint(pass))) return pass;
      if (passes === MAX_PASSES) {
        for (const { card } of frame.group)
          this.game.doubt(card.name, 'Its layers never settle: each pass feeds the next.');
        return pass;
      }
      for (const key of previous?.applied ?? []) if (!pass.applied.has(key)) barred.add(key);
      previous = pass;
    }
  }
}

function fingerprint({ traits, applied }: Pass): string {
  const values = Array.from(traits.values(), ({ copyable, effectText, abilities, ...rest }) => [
    rest,
    abilities.map(({ key }) => key),
  ]);
  return canonical([values, applied.size]);
}

function remembered<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** A view outlives the draft that first asked for it, so it keeps its own account of what it assumed and doubted. */
const accounts = new WeakMap<View, Game>();

export function derive(game: Game, state: State): View {
  const account = onlooker(game, state, BLANK_TRANSCRIPT);
  const evaluation = new Evaluation(account, state, false);
  const view: View = { state, traitsOf: (object) => evaluation.finalTraits(object) };
  accounts.set(view, account);
  return view;
}

/** Takes over whatever the layers have had to assume or doubt in the present state. */
export function adoptAccount(game: Game): void {
  const { assumptions, doubts } = accounts.get(game.view)?.transcript ?? BLANK_TRANSCRIPT;
  for (const assumption of assumptions) game.assume(assumption);
  for (const { card, text } of doubts) game.doubt(card, text);
}

export function explain(game: Game): Working {
  const account = onlooker(game, game.state, game.transcript);
  const evaluation = new Evaluation(account, game.state, true);
  for (const object of game.state.objects.values()) evaluation.finalTraits(object);
  game.transcript = account.transcript;
  return workingFrom(game, evaluation.notes, evaluation.waited);
}
