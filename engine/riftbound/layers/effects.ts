import type { Handle } from '../../core/language/dialect';
import { memoised } from '../../core/memoised';
import { namesZone } from '../../core/play/evaluate';
import { BLANK_MEMORY, handleOf, type Memory } from '../../core/play/state';
import { worksIn } from '../keywords/meaning';
import type { Change } from '../language/abilities';
import type { AbilityOf } from '../language/dialect';
import { nodesOf } from '../language/searches';
import type { GameObject, Held, State } from '../play/state';
import { layerOf, traitsWritten } from './changes';
import { timestampOf } from './timestamps';
import { type Layer, printedTraits, type Trait } from './traits';

/** One change that a passive ability or a resolved effect makes, within one layer. */
export interface Effect {
  readonly key: string;
  readonly ability: AbilityOf<'continuous'>;
  readonly change: Change;
  readonly layer: Layer;
  readonly timestamp: number;
  readonly source: Handle;
  readonly via?: Handle;
  readonly memory: Memory;
  /** A resolved effect keeps its controller. A passive's is its source's. */
  readonly controller?: string;
  /** The key under which its source holds it, for a passive. */
  readonly held?: string;
  /** Whether it can reach an object that is off the board. */
  readonly reachesAnywhere: boolean;
}

type Provenance = Omit<Effect, 'ability' | 'change' | 'layer' | 'reachesAnywhere'>;

function reachesAnywhere({ affects }: AbilityOf<'continuous'>): boolean {
  return affects.kind !== 'each' || namesZone(affects.filter);
}

function effectsOf(ability: AbilityOf<'continuous'>, provenance: Provenance): Effect[] {
  const { key, timestamp, source, via, memory, controller, held } = provenance;
  return ability.changes.map((change, index) => ({
    key: `${key}/${index}`,
    timestamp,
    source,
    via,
    memory,
    controller,
    held,
    ability,
    change,
    layer: layerOf(change),
    reachesAnywhere: reachesAnywhere(ability),
  }));
}

const resolvedEffects = memoised(({ ability, ...lasting }: State['lasting'][number]): Effect[] =>
  ability.kind === 'continuous' ? effectsOf(ability, { ...lasting, key: `lasting ${lasting.timestamp}` }) : [],
);

export function passiveEffects(state: State, object: GameObject, abilities: readonly Held[]): Effect[] {
  return abilities.flatMap((held) => {
    const { ability, key, via } = held;
    if (ability.kind !== 'continuous' || !worksIn(ability, object.zone)) return [];
    const timestamp = timestampOf(state, object, held);
    const source = handleOf(object);
    return effectsOf(ability, { key: `${object.id}/${key}`, held: key, timestamp, source, via, memory: BLANK_MEMORY });
  });
}

const hasPassives = (object: GameObject): boolean =>
  printedTraits(object).abilities.some(({ ability }) => ability.kind === 'continuous');

/** What is in play before any layer is applied, and what the layers could change. */
export class Survey {
  /** The effects that exist whatever the layers do, oldest first. */
  readonly fixed: Readonly<Record<Layer, Effect[]>> = { copy: [], trait: [], ability: [], arithmetic: [] };
  /** The objects that could gain or lose a passive. */
  readonly changeable: GameObject[] = [];
  readonly attachments = new Map<string, GameObject[]>();
  private readonly writtenOnAll = new Set<Trait | 'passives'>(['might']);
  private readonly writtenOn = new Map<string, Set<Trait | 'passives'>>();

  /** How far the effects go that do not name their objects outright. */
  private reach: 'nowhere' | 'board' | 'anywhere' = 'nowhere';

  constructor(state: State) {
    const effects = state.lasting.flatMap(resolvedEffects);
    const printed = new Map<GameObject, Effect[]>();
    for (const object of state.objects.values()) {
      if (object.attachedTo !== null) this.noteAttachment(object, object.attachedTo);
      else if (hasPassives(object)) printed.set(object, passiveEffects(state, object, printedTraits(object).abilities));
    }
    for (const effect of [...effects, ...[...printed.values()].flat()]) {
      const ids = certainObjects(effect);
      if (!ids) this.widen(effect.ability);
      this.note(effect.change, ids);
    }
    for (const object of state.objects.values()) {
      if (this.couldChange(object.id, 'passives')) this.changeable.push(object);
      else effects.push(...(printed.get(object) ?? []));
    }
    for (const effect of effects.sort((a, b) => a.timestamp - b.timestamp)) this.fixed[effect.layer].push(effect);
  }

  couldChange(id: string, trait: Trait | 'passives'): boolean {
    return this.writtenOnAll.has(trait) || (this.writtenOn.get(id)?.has(trait) ?? false);
  }

  /** Whether the layers could leave an object other than it is printed. */
  couldReach({ id, zone, status }: GameObject): boolean {
    const isSingledOut = this.writtenOn.has(id) || status.buffs > 0 || status.combat !== null;
    return isSingledOut || this.reach === 'anywhere' || (this.reach === 'board' && zone === 'board');
  }

  private noteAttachment(object: GameObject, bearer: string): void {
    this.attachments.set(bearer, [...(this.attachments.get(bearer) ?? []), object]);
    this.write(['abilities', 'keywords', 'passives'], [bearer]);
    this.noteNested(object.card.effectText);
  }

  private note(change: Change, ids: readonly string[] | undefined): void {
    this.write(traitsWritten(change), ids);
    const givesPassives = change.kind === 'grant' ? change.ability.kind === 'continuous' : layerOf(change) === 'copy';
    if (givesPassives || change.kind === 'lose') this.write(['passives'], ids);
    if (givesPassives) this.noteNested(change);
  }

  /** A passive that is yet to be given could end up anywhere. */
  private noteNested(tree: unknown): void {
    for (const ability of nodesOf(tree, 'continuous')) {
      this.widen(ability);
      for (const change of ability.changes) this.note(change, undefined);
    }
  }

  private widen(ability: AbilityOf<'continuous'>): void {
    if (this.reach !== 'anywhere') this.reach = reachesAnywhere(ability) ? 'anywhere' : 'board';
  }

  private write(traits: readonly (Trait | 'passives')[], ids: readonly string[] | undefined): void {
    for (const trait of traits) {
      if (!ids) this.writtenOnAll.add(trait);
      for (const id of ids ?? []) this.writtenOn.set(id, (this.writtenOn.get(id) ?? new Set()).add(trait));
    }
  }
}

/** The only objects that an effect can reach, where its words name them outright. */
function certainObjects({ ability: { affects }, source, memory }: Effect): string[] | undefined {
  if (affects.kind === 'self') return [source.id];
  return affects.kind === 'bound' ? (memory.bound[affects.name] ?? []).map(({ id }) => id) : undefined;
}
