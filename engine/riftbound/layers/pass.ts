import { canonical } from '../../core/language/tree';
import { covers, holds } from '../../core/play/evaluate';
import { type Arrow, applyInOrder } from '../../core/play/ordering';
import { bind } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { keywordValue } from '../keywords/meaning';
import type { GameObject, Scope, Traits } from '../play/state';
import { type Adjustment, adjust } from './arithmetic';
import { type ArithmeticChange, edit, isArithmetic, numberFor, traitsWritten } from './changes';
import { type Effect, passiveEffects } from './effects';
import type { Evaluation } from './evaluation';
import type { Notes } from './notes';
import { heldAbilities, keywordsAmong, LAYER_OF, LAYERS, type Layer, printedTraits, type Trait } from './traits';

/** An effect on one object. */
export interface Application {
  readonly effect: Effect;
  readonly object: GameObject;
}

/** What the rules themselves add to Might: an attached card's bonus, buffs, Assault and Shield. */
export type Inherent = { readonly attached: GameObject } | 'buffs' | 'Assault' | 'Shield';

export interface MightStep extends Adjustment {
  readonly from: Effect | Inherent;
}

/** One sequence of the four layers (478.2), over objects that are evaluated together. */
export class Pass {
  readonly traits = new Map<string, Traits>();
  readonly applied = new Set<string>();
  /** Whether it read a trait that a later layer settles, so that another pass might differ (478.3). */
  lookedAhead = false;
  private layer: Layer = 'copy';
  /** The traits of this layer that have been read since this was last cleared. */
  private readonly read = new Set<Trait>();

  constructor(
    private readonly evaluation: Evaluation,
    private readonly group: readonly GameObject[],
    private readonly previous: Pass | undefined,
    /** Effects that applied and were then disqualified, which happens only once (478.4). */
    private readonly barred: ReadonlySet<string>,
    readonly notes: Notes | undefined,
  ) {
    for (const object of group) this.traits.set(object.id, printedTraits(object));
  }

  run(): void {
    for (const layer of LAYERS) {
      this.layer = layer;
      if (layer === 'ability') for (const object of this.group) this.appendEffectText(object);
      if (layer === 'arithmetic') this.applyArithmetic(this.effects());
      else this.applyLayer(this.effects());
    }
  }

  /** A trait of one of the group as it stands: from the last pass, if this one has yet to settle it. */
  traitOf<T extends Trait>(id: string, trait: T): Traits[T] {
    const isAhead = trait === 'might' || LAYERS.indexOf(LAYER_OF[trait]) > LAYERS.indexOf(this.layer);
    if (isAhead) this.lookedAhead = true;
    else this.read.add(trait);
    return ((isAhead && this.previous) || this).of(id)[trait];
  }

  private of(id: string): Traits {
    const traits = this.traits.get(id);
    if (!traits) throw new Error(`"${id}" is not being evaluated.`);
    return traits;
  }

  private effects(): readonly Effect[] {
    const { survey, view } = this.evaluation;
    if (survey.changeable.length === 0) return survey.fixed[this.layer];
    const passives = survey.changeable.flatMap((source) => {
      if (!this.traits.has(source.id)) return passiveEffects(view.state, source, this.evaluation.passivesOf(source));
      // A passive that is given in the ability layer starts to work in the next pass.
      this.lookedAhead = true;
      const { abilities } = ((this.layer !== 'arithmetic' && this.previous) || this).of(source.id);
      return passiveEffects(view.state, source, abilities);
    });
    const here = passives.filter(({ layer }) => layer === this.layer);
    return [...survey.fixed[this.layer], ...here].sort((a, b) => a.timestamp - b.timestamp);
  }

  /** The scope in which to work out an effect, if it applies to this object. */
  private qualify({ effect, object }: Application, notes?: Notes): Scope | undefined {
    if (object.zone !== 'board' && !effect.reachesAnywhere) return undefined;
    const general = this.evaluation.scopeOf(effect);
    if (!covers(effect.ability.affects, object, general)) return undefined;
    const isConstant = !effect.ability.while && effect.change.kind === 'might' && typeof effect.change.by === 'number';
    const scope = isConstant ? general : { ...general, memory: bind(general.memory, 'affected', [object]) };
    const isBarred = this.barred.size > 0 && this.barred.has(keyOf(effect, object));
    if (holds(effect.ability.while, scope) && !isBarred) return scope;
    notes?.skipped(effect, object, isBarred);
    return undefined;
  }

  private outcome(application: Application, notes?: Notes): Partial<Traits> | undefined {
    const { effect, object } = application;
    const scope = this.qualify(application, notes);
    if (!scope || isArithmetic(effect.change)) return undefined;
    if (effect.change.kind === 'grant' && effect.change.unlessHeld) this.read.add('keywords');
    return edit(effect.change, { object, traits: this.of(object.id), key: effect.key }, scope);
  }

  private applyLayer(effects: readonly Effect[]): void {
    if (effects.length === 0) return;
    const applications = effects.flatMap((effect) => this.group.map((object) => ({ effect, object })));
    const apply = (application: Application, arrows: readonly Arrow<Application>[] = []): void => {
      const { effect, object } = application;
      const before = this.of(object.id);
      const outcome = this.outcome(application, this.notes);
      if (!outcome) return;
      this.traits.set(object.id, { ...before, ...outcome });
      this.applied.add(keyOf(effect, object));
      this.notes?.changed(application, before, this.of(object.id), arrows);
    };
    this.read.clear();
    if (effects.length > 1) for (const application of applications) this.outcome(application);
    const contested = new Set(this.read);
    const couldMatter = ({ effect }: Application): boolean =>
      traitsWritten(effect.change).some((one) => contested.has(one));
    if (!applications.some(couldMatter)) for (const application of applications) apply(application);
    else
      applyInOrder(applications, {
        apply,
        dependency: (one, other) => (couldMatter(other) ? this.trial(one, other) : undefined),
      });
  }

  /** How applying `other` first would alter `one` (480.1). */
  private trial(one: Application, other: Application): string | undefined {
    const alone = this.outcome(one);
    const before = this.of(other.object.id);
    const own = this.of(one.object.id);
    this.traits.set(other.object.id, { ...before, ...this.outcome(other) });
    const after = this.outcome(one);
    const theirs = this.of(one.object.id);
    this.traits.set(other.object.id, before);
    if (!alone !== !after) return 'it changes what this applies to';
    return canonical(gains(alone, own)) === canonical(gains(after, theirs)) ? undefined : 'it changes what this does';
  }

  private appendEffectText(object: GameObject): void {
    for (const attached of this.evaluation.survey.attachments.get(object.id) ?? []) {
      const { effectText } = this.evaluation.view.traitsOf(attached);
      const before = this.of(object.id);
      const held = heldAbilities(effectText, `${attached.id} ${attached.status.attachedAt}`, handleOf(attached));
      const keywords = [...before.keywords, ...keywordsAmong(effectText)];
      this.traits.set(object.id, { ...before, abilities: [...before.abilities, ...held], keywords });
      if (effectText.length > 0) this.notes?.appended(object, attached, before, this.of(object.id));
    }
  }

  /** Every unit's adjustments are worked out before any is applied, so that none sees a Might part-way (478.1.c). */
  private applyArithmetic(effects: readonly Effect[]): void {
    const units = this.group.filter(({ id, zone }) => zone === 'board' && this.of(id).types.includes('Unit'));
    const steps = units.map((object) => {
      const found = this.inherentSteps(object);
      for (const effect of effects) {
        const scope = this.qualify({ effect, object }, this.notes);
        if (!scope || !isArithmetic(effect.change)) continue;
        if (this.previous || this.lookedAhead) this.applied.add(keyOf(effect, object));
        found.push(stepFor(effect, effect.change, scope, this.of(object.id)));
      }
      return found;
    });
    for (const [index, object] of units.entries()) {
      const traits = this.of(object.id);
      const might = adjust(traits.baseMight, steps[index] ?? [], this.notes?.adjusting(object, traits));
      this.traits.set(object.id, { ...traits, might });
    }
  }

  private inherentSteps(object: GameObject): MightStep[] {
    const { survey, view } = this.evaluation;
    const { buffs, combat } = object.status;
    const steps: MightStep[] = (survey.attachments.get(object.id) ?? []).map((attached) => ({
      from: { attached },
      by: view.traitsOf(attached).mightBonus,
    }));
    steps.push({ from: 'buffs', by: buffs });
    const keyword = combat === 'attacker' ? 'Assault' : 'Shield';
    if (combat) steps.push({ from: keyword, by: keywordValue(this.of(object.id), keyword) });
    return steps.filter(({ by }) => by !== 0);
  }
}

function keyOf(effect: Effect, object: GameObject): string {
  return `${effect.key}>${object.id}`;
}

function stepFor(from: Effect, change: ArithmeticChange, scope: Scope, traits: Traits): MightStep {
  if (change.kind === 'doubleMight') return { from, by: Math.max(0, traits.baseMight) };
  if (change.kind === 'raiseMight') return { from, by: Number.POSITIVE_INFINITY, maximum: numberFor(change.to, scope) };
  return { from, by: numberFor(change.by, scope), minimum: change.minimum, maximum: change.maximum };
}

/** What an outcome adds to a list or sets, so that a longer starting list does not count as a difference. */
function gains(outcome: Partial<Traits> | undefined, before: Traits): unknown {
  return Object.entries(outcome ?? {}).map(([trait, value]) => {
    const old: unknown = before[trait as Trait];
    return Array.isArray(value) && Array.isArray(old) ? value.filter((one) => !old.includes(one)) : value;
  });
}
