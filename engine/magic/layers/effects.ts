import { SELF } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { memoised } from '../../core/memoised';
import { BLANK_MEMORY, handleKey, handleOf, type Memory } from '../../core/play/state';
import { spellOut } from '../keywords/meaning';
import { continuous } from '../language/abilities';
import { BLANK_FACE, FACE_DOWN, type Had, type Traits } from '../language/card';
import { boost, type Change, grant, type Layer, setTypes } from '../language/changes';
import type { Continuous } from '../language/dialect';
import { pay } from '../language/instructions';
import { COUNTER_KEYWORDS, keyword } from '../language/keywords';
import { creatures, is, ofSubtype, permanents, related, ZONES } from '../language/phrases';
import type { GameObject, State } from '../play/state';
import { type Aspect, layerOf, reads, removesAbilities, whyNotDefining, writes } from './aspects';

/** A continuous effect, as the layers see it. */
export interface Effect {
  readonly key: string;
  readonly ability: Continuous;
  readonly source: Handle;
  readonly memory: Memory;
  /** Fixed for a resolved effect. A static ability's follows its object. */
  readonly controller?: string;
  readonly timestamp: number;
  /** Orders effects that share a timestamp (613.7a, 613.7n). */
  readonly rank: number;
  /** The static ability that makes it, which its object must still have when it starts to apply. */
  readonly had?: Had;
  readonly isDefining: boolean;
  /** What to call it, where no card's ability makes it. */
  readonly label?: string;
}

/** The part of an effect that belongs to one layer. */
export interface Part {
  readonly changes: readonly Change[];
  /** What decides which objects it reaches, and what decides what it does to them. */
  readonly readsForObjects: ReadonlySet<Aspect>;
  readonly readsForOutcome: ReadonlySet<Aspect>;
  readonly writes: readonly Aspect[];
  readonly removesAbilities: boolean;
}

const analysed = {
  defining: new WeakMap<Continuous, Map<Layer, Part>>(),
  plain: new WeakMap<Continuous, Map<Layer, Part>>(),
};

export function partsOf({ ability, isDefining }: Pick<Effect, 'ability' | 'isDefining'>): ReadonlyMap<Layer, Part> {
  const cache = isDefining ? analysed.defining : analysed.plain;
  let parts = cache.get(ability);
  if (!parts) {
    parts = new Map();
    // "Has flying and loses all other abilities" keeps the flying.
    const ordered = ability.changes.toSorted((a, b) => Number(b.kind === 'loseAll') - Number(a.kind === 'loseAll'));
    for (const layer of new Set(ordered.map((change) => layerOf(change, isDefining)))) {
      const changes = ordered.filter((change) => layerOf(change, isDefining) === layer);
      parts.set(layer, {
        changes,
        readsForObjects: reads([ability.affects, ability.while]),
        readsForOutcome: changes.some(({ kind }) => kind === 'copy' || kind === 'fullText')
          ? new Set([...reads(changes), 'name'])
          : reads(changes),
        writes: changes.flatMap(writes),
        removesAbilities: changes.some(removesAbilities),
      });
    }
    cache.set(ability, parts);
  }
  return parts;
}

export function byTimestamp(a: Effect, b: Effect): number {
  return a.timestamp - b.timestamp || a.rank - b.rank;
}

/** Abilities work on the battlefield unless they say otherwise (113.6), and an emblem's in the command zone. */
export function worksIn(zones: readonly string[] | undefined, zone: string): boolean {
  // A card outside the game keeps what defines it, and its own ways of being cast (400.11c).
  if (zone === 'outside') return zones?.length === ZONES.length;
  return zones ? zones.includes(zone) : zone === 'battlefield';
}

/** The effects of an object's static abilities. */
export function staticEffects(object: GameObject, traits: Traits): Effect[] {
  const effects: Effect[] = [];
  for (const had of traits.abilities) {
    if (had.ability.kind !== 'continuous' && had.ability.kind !== 'keyword') continue;
    for (const { ability, key, granted } of spellOut(had, traits)) {
      if (ability.kind !== 'continuous') continue;
      const isDefining =
        granted === undefined && ability.affects.kind === 'self' && whyNotDefining(ability).length === 0;
      if (!isDefining && !worksIn(ability.zones, object.zone)) continue;
      const timestamp = Math.max(object.timestamp, granted ?? 0);
      effects.push({
        key: `${handleKey(object)}/${key}`,
        ability,
        source: handleOf(object),
        memory: BLANK_MEMORY,
        timestamp,
        rank: granted ?? 0,
        had,
        isDefining,
      });
    }
  }
  return effects;
}

const BESTOWED = continuous(
  SELF,
  setTypes({ types: ['Enchantment'], subtypes: ['Aura'] }),
  grant(keyword('enchant', { bearer: creatures() })),
);
const HIDDEN = continuous(SELF, { kind: 'values', face: FACE_DOWN });
/** 406.3a. */
const BLANK = continuous(SELF, { kind: 'values', face: BLANK_FACE });

const DISGUISED = continuous(SELF, {
  kind: 'values',
  face: { ...FACE_DOWN, abilities: [keyword('ward', { costs: [pay('{2}')] })] },
});

function whileFaceDown({ zone, status: { faceDownAs, casting, marks } }: GameObject): Continuous {
  if (zone === 'exile') return BLANK;
  if (faceDownAs) return continuous(SELF, { kind: 'values', face: faceDownAs });
  return casting?.paid.disguise || marks.includes('cloaked') ? DISGUISED : HIDDEN;
}

function counterChange(counter: string, count: number): Change | undefined {
  const size = /^([+-]\d+)\/([+-]\d+)$/.exec(counter);
  if (size) return boost(count * Number(size[1]) + 0, count * Number(size[2]) + 0);
  const name = COUNTER_KEYWORDS.find((one) => one === counter);
  return name && grant(keyword(name));
}

/** The effects that follow from an object's own state: what it copies, its counters, being face down. */
const effectsOfStatus = memoised((object: GameObject): Effect[] => {
  const { status } = object;
  const own = (label: string, ability: Continuous, timestamp: number, key = label): Effect => ({
    key: `${handleKey(object)}/${key}`,
    label,
    ability,
    source: handleOf(object),
    memory: BLANK_MEMORY,
    timestamp,
    rank: Number.MAX_SAFE_INTEGER,
    isDefining: false,
  });
  const effects = Object.entries(status.counters).flatMap(([counter, count]) => {
    const change = count > 0 && counterChange(counter, count);
    return change
      ? [
          own(
            `${count} ${counter} counter${count === 1 ? '' : 's'}`,
            continuous(SELF, change),
            status.countersAt[counter] ?? object.timestamp,
            counter,
          ),
        ]
      : [];
  });
  const { hone = 0 } = status.counters;
  if (hone > 0) {
    // 122.1j.
    const honed = creatures(related('bearing', permanents(is(SELF), ofSubtype('Equipment'))));
    const label = `${hone} hone counter${hone === 1 ? '' : 's'}`;
    effects.push(own(label, continuous(honed, boost(hone, 0)), status.countersAt.hone ?? object.timestamp, 'hone'));
  }
  if (status.copying)
    effects.push(own(object.card.name, continuous(SELF, { kind: 'values', face: status.copying }), 0, 'copy'));
  // Being face down comes after every copy effect (613.2b).
  if (status.faceDown) effects.push(own('Being face down', whileFaceDown(object), Number.POSITIVE_INFINITY));
  if (status.bestowed) effects.push(own('Bestow', BESTOWED, object.timestamp));
  for (const [index, { label, changes }] of (status.being ?? []).entries())
    effects.push(own(label, continuous(SELF, ...changes), object.timestamp, `being ${index}`));
  return effects;
});

/** The effects that need no ability to go on existing. */
export function settledEffects(state: State): Effect[] {
  const resolved = state.lasting.flatMap(({ ability, source, memory, controller, timestamp }): Effect[] =>
    ability.kind === 'continuous'
      ? [{ key: `lasting/${timestamp}`, ability, source, memory, controller, timestamp, rank: 0, isDefining: false }]
      : [],
  );
  return [...resolved, ...[...state.objects.values()].flatMap(effectsOfStatus)];
}
