import { signed } from '../../core/describer/english';
import type { Arrow } from '../../core/play/ordering';
import type { WorkedLine, Working } from '../../core/play/view';
import type { Citation, Dependency, TraitChange } from '../../core/result';
import { RULES } from '../citations';
import { KEYWORD_RULES, keywordRules, keywordValue } from '../keywords/meaning';
import { SUMMED_KEYWORDS, type SummedKeyword } from '../language/abilities';
import type { Game, GameObject, Traits } from '../play/state';
import type { Witness } from './arithmetic';
import type { Effect } from './effects';
import type { Application, MightStep } from './pass';
import { keywordNames, type Layer, printedTraits } from './traits';

export const LAYER_RULES: Readonly<Record<Layer, Citation>> = {
  copy: RULES.copyLayer,
  trait: RULES.traitLayer,
  ability: RULES.abilityLayer,
  arithmetic: RULES.arithmeticLayer,
};

/** The working of one pass through the layers, in words. */
export class Notes {
  readonly lines = new Map<string, WorkedLine[]>();
  readonly dependencies: Dependency[] = [];
  /** What applied in the first pass, so that a later arrival can be told from it. */
  private readonly fromTheStart: Set<string>;

  constructor(
    private readonly game: Game,
    private readonly previous: Notes | undefined,
  ) {
    this.fromTheStart = previous?.fromTheStart ?? new Set();
  }

  skipped(effect: Effect, object: GameObject, isBarred: boolean): void {
    const { while: condition } = effect.ability;
    const note = isBarred
      ? 'It applied, and then its own result took away what it needs.'
      : `It is not true that ${condition && this.game.rules.say.condition(condition)}.`;
    const rules = [...conditionRules(effect), ...(this.previous ? [RULES.disqualified] : [])];
    this.add(object, { ...this.heading(effect), applied: false, changes: [], note, rules });
  }

  changed({ effect, object }: Application, before: Traits, after: Traits, arrows: readonly Arrow<Application>[]): void {
    const changes = this.differences(before, after);
    const waits = arrows.map((arrow) => ({ ...arrow, effect, on: arrow.on.effect }));
    const overwritten = this.lines
      .get(object.id)
      ?.some((line) => line.layer === effect.layer && line.changes.some((old) => overwrites(changes, old)));
    this.applied(effect, object, changes, waits, [
      ...(overwritten ? [RULES.timestamp] : []),
      ...summingRules(before, after),
    ]);
  }

  appended(object: GameObject, attached: GameObject, before: Traits, after: Traits): void {
    const changes = this.differences(before, after);
    const heading = { layer: 'ability', source: attached.card.name, effect: 'its effect text' };
    this.add(object, { ...heading, applied: true, changes, rules: [RULES.effectText] });
  }

  adjusting(object: GameObject, traits: Traits): Witness<MightStep> {
    let hasRisen = false;
    return ({ from, by, minimum, maximum }, before, after, arrows) => {
      const changes = [{ trait: 'might', before: String(before), after: String(after) }];
      const rules = [
        ...(by < 0 && hasRisen ? [RULES.increasesFirst] : []),
        ...(after < 0 ? [RULES.negativeMight] : []),
      ];
      hasRisen ||= by > 0;
      if (typeof from === 'string' || 'attached' in from) {
        const { rules: own, ...heading } = inherentHeading(from, by, traits);
        this.add(object, { layer: 'arithmetic', ...heading, applied: true, changes, rules: [...own, ...rules] });
        return;
      }
      const waits = arrows.map(({ on, ...arrow }) => ({ ...arrow, effect: from, on: on.from }));
      this.applied(
        from,
        object,
        changes,
        waits,
        minimum === undefined && maximum === undefined ? rules : [...rules, RULES.snapshot],
      );
    };
  }

  private applied(
    effect: Effect,
    object: GameObject,
    changes: readonly TraitChange[],
    arrows: readonly Arrow<MightStep['from']>[],
    more: readonly Citation[],
  ): void {
    const heading = this.heading(effect);
    const key = `${effect.key}>${object.id}`;
    if (!this.previous) this.fromTheStart.add(key);
    const isLate = !this.fromTheStart.has(key);
    const waits = arrows.map(({ on, reason, loop }) => ({
      layer: effect.layer,
      effect: heading.source,
      on: this.sourceName(on),
      reason,
      loop,
    }));
    this.dependencies.push(...waits);
    const notes = [
      ...waits.map(({ on, reason, loop }) =>
        loop ? `It and ${on} each alter the other, so the older goes first.` : `It waits for ${on}: ${reason}.`,
      ),
      ...(isLate ? ['It starts to apply when the layers are gone through again.'] : []),
    ];
    const rules = [
      LAYER_RULES[effect.layer],
      ...conditionRules(effect),
      ...waits.flatMap(({ loop }) => (loop ? [RULES.mutualDependency, RULES.timestamp] : [RULES.dependency])),
      ...(isLate ? [RULES.repeatedPasses] : []),
      ...more,
    ];
    this.add(object, { ...heading, applied: true, changes, note: notes.join(' ') || undefined, rules });
  }

  private sourceName(from: MightStep['from']): string {
    if (typeof from === 'string') return from === 'buffs' ? 'Buff' : from;
    return 'attached' in from ? from.attached.card.name : this.game.nameOf(from.via ?? from.source);
  }

  private heading(effect: Effect): Pick<WorkedLine, 'layer' | 'source' | 'effect'> {
    return { layer: effect.layer, source: this.sourceName(effect), effect: this.game.rules.say.change(effect.change) };
  }

  private add({ id }: GameObject, line: WorkedLine): void {
    const lines = this.lines.get(id) ?? [];
    lines.push(line);
    this.lines.set(id, lines);
  }

  private differences(before: Traits, after: Traits): TraitChange[] {
    const old = shown(before, this.game);
    return Object.entries(shown(after, this.game))
      .filter(([trait, value]) => old[trait] !== value)
      .map(([trait, value]) => ({ trait, before: old[trait] || 'none', after: value || 'none' }));
  }
}

/** The rule for a keyword whose value has just been added to. */
function summingRules(before: Traits, after: Traits): Citation[] {
  const sums = { ...KEYWORD_RULES, Assault: RULES.assaultSummed, Shield: RULES.shieldSummed };
  const hasGrown = (name: SummedKeyword): boolean =>
    keywordValue(before, name) > 0 && keywordValue(after, name) > keywordValue(before, name);
  return SUMMED_KEYWORDS.filter(hasGrown).map((name) => sums[name]);
}

function overwrites(changes: readonly TraitChange[], old: TraitChange): boolean {
  return ['might', 'controller', 'name'].includes(old.trait) && changes.some(({ trait }) => trait === old.trait);
}

function conditionRules({ ability }: Effect): Citation[] {
  return ability.while ? [RULES.conditionalPassive, ...keywordRules(ability)] : [];
}

function inherentHeading(
  from: Exclude<MightStep['from'], Effect>,
  by: number,
  traits: Traits,
): Pick<WorkedLine, 'source' | 'effect' | 'rules'> {
  const effect = `${signed(by)} Might`;
  if (typeof from !== 'string') return { source: from.attached.card.name, effect, rules: [RULES.mightBonus] };
  if (from === 'buffs') return { source: 'Buff', effect, rules: [RULES.arithmeticLayer, RULES.buffMight] };
  const [rule, sum] = from === 'Assault' ? [RULES.assault, RULES.assaultSummed] : [RULES.shield, RULES.shieldSummed];
  const isSum = traits.keywords.filter(({ kind }) => kind === from).length > 1;
  const role = from === 'Assault' ? 'attacking' : 'defending';
  const source = keywordValue(traits, from) > 1 ? `${from} ${by}` : from;
  return { source, effect: `${effect} while ${role}`, rules: [RULES.arithmeticLayer, rule, ...(isSum ? [sum] : [])] };
}

function shown(traits: Traits, game: Game): Record<string, string> {
  return {
    name: traits.name,
    types: traits.types.join(' '),
    tags: traits.tags.join(', '),
    domains: traits.domains.join(', '),
    controller: traits.controller ?? '',
    might: traits.types.includes('Unit') ? String(traits.might) : '',
    keywords: keywordNames(traits).join(', '),
    abilities: traits.abilities.map(({ ability }) => game.rules.say.ability(ability)).join('; '),
    'effect text': traits.effectText.map((ability) => game.rules.say.ability(ability)).join('; '),
  };
}

export function workingFrom(game: Game, notes: ReadonlyMap<string, Notes>, waited: boolean): Working {
  const lines = new Map<string, WorkedLine[]>();
  for (const object of game.state.objects.values()) {
    const { might, types, tags, keywords } = shown(printedTraits(object), game);
    const values = Object.entries({ might, types, tags, keywords });
    const changes = values.flatMap(([trait, after]) => (after ? [{ trait, before: null, after }] : []));
    const isInactive = object.attachedTo !== null;
    const note = isInactive ? 'Its rules text is inactive while it is attached.' : undefined;
    const printed = { layer: 'printed', source: object.card.name, effect: 'as printed', applied: true, changes, note };
    const rules = isInactive ? [RULES.attachedInactive] : [];
    lines.set(object.id, [{ ...printed, rules }, ...(notes.get(object.id)?.lines.get(object.id) ?? [])]);
  }
  const arrows = [...new Set(notes.values())].flatMap(({ dependencies }) => dependencies);
  const dependencies = [...new Map(arrows.map((arrow) => [JSON.stringify(arrow), arrow])).values()];
  return { lines, dependencies, rules: waited ? [RULES.objectDependency] : [] };
}
