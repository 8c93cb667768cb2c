import { covers } from '../../core/play/evaluate';
import type { Arrow } from '../../core/play/ordering';
import type { WorkedLine, Working } from '../../core/play/view';
import type { Citation, Dependency, TraitChange } from '../../core/result';
import { RULES } from '../citations';
import type { Traits } from '../language/card';
import { LAYERS, type Layer } from '../language/changes';
import type { Game, GameObject } from '../play/state';
import { SUBTYPES } from '../types';
import { SETTLED_IN } from './aspects';
import type { Board } from './board';
import { setsLandType } from './changes';
import { type Effect, partsOf, staticEffects } from './effects';
import { applyLayers, type Witness } from './loop';
import { applyPlan, exists, type Pending, type Plan, scopeFor } from './plan';
import { isUnknown, printedTraits } from './traits';

export const LAYER_RULES: Readonly<Record<Layer, readonly Citation[]>> = {
  1: [RULES.layer1],
  2: [RULES.layer2],
  3: [RULES.layer3],
  4: [RULES.layer4],
  5: [RULES.layer5],
  6: [RULES.layer6],
  '7a': [RULES.layer7, RULES.layer7a],
  '7b': [RULES.layer7, RULES.layer7b],
  '7c': [RULES.layer7, RULES.layer7c],
  '7d': [RULES.layer7, RULES.layer7d],
};

function typeLineOf({ supertypes, types, subtypes }: Traits): string {
  const hasAll = subtypes.length >= SUBTYPES.creature.length;
  const listed = hasAll
    ? [...subtypes.filter((one) => !SUBTYPES.creature.includes(one)), 'every creature type']
    : subtypes;
  return [[...supertypes, ...types].join(' '), listed.join(' ')].filter(Boolean).join(' — ');
}

function shown(traits: Traits, game: Game): Record<string, string | null> {
  const abilities = traits.abilities.map(({ ability }) =>
    ability.kind === 'keyword' ? game.rules.say.keyword(ability.keyword) : `“${game.rules.say.ability(ability)}”`,
  );
  return {
    name: traits.name || 'no name',
    controller: traits.controller,
    types: typeLineOf(traits),
    colors: traits.colors.join(', ') || 'colorless',
    abilities: abilities.join(', ') || 'none',
    power: traits.power?.toString() ?? null,
    toughness: traits.toughness?.toString() ?? null,
  };
}

export function changesBetween(before: Traits | null, after: Traits, game: Game): TraitChange[] {
  const old = before && shown(before, game);
  return Object.entries(shown(after, game)).flatMap(([trait, value]) =>
    value === null || old?.[trait] === value ? [] : [{ trait, before: old && (old[trait] ?? 'none'), after: value }],
  );
}

/** Applies the layers once more, and writes down what each effect did to each object, or why it did nothing. */
export function explainLayers(game: Game): Working {
  const { state, view: final } = game;
  const objects = [...state.objects.values()].filter(
    (object) => object.zone !== 'gone' && (!isUnknown(object) || object.status.faceDown),
  );
  const lines = new Map<string, WorkedLine[]>(objects.map((object) => [object.id, [printedLine(object, game)]]));
  const dependencies = new Map<string, Dependency>();
  const witnessed = new Set<string>();
  const nameOf = (effect: Effect): string =>
    effect.label ??
    (effect.had ? state.objects.get(effect.source.id)?.card.name : undefined) ??
    game.nameOf(effect.source);
  const wouldReach = (effect: Effect, board: Board): GameObject[] =>
    objects.filter((object) => covers(effect.ability.affects, object, scopeFor(effect, game, board)));
  const heading = (effect: Effect, layer: Layer) => ({
    layer,
    source: nameOf(effect),
    effect: game.rules.say.ability(effect.ability),
  });
  const decline = (
    effect: Effect,
    layer: Layer,
    reached: readonly GameObject[],
    note: string,
    rules: readonly Citation[],
  ): void => {
    for (const { id } of reached)
      lines.get(id)?.push({ ...heading(effect, layer), applied: false, changes: [], note, rules });
  };

  const witness: Witness = (layer, pending, plan, arrows, board) => {
    const { effect } = pending;
    witnessed.add(effect.key);
    for (const { on, reason, loop } of arrows) {
      const dependency = {
        layer,
        effect: nameOf(effect),
        on: nameOf(on.effect),
        reason: `${nameOf(on.effect)} would change ${reason}`,
        loop,
      };
      dependencies.set(`${effect.key} ${on.effect.key}`, dependency);
    }
    const order = arrows.length > 0 ? [RULES.dependency, RULES.dependencyOrder] : [];
    const waited = arrowNote(arrows, nameOf);
    if (plan.obstacle) {
      const why =
        plan.obstacle === 'ability lost'
          ? 'Its ability is gone before it can apply.'
          : `Its condition is not met in layer ${layer}.`;
      decline(effect, layer, wouldReach(effect, board), [waited, why].join(' ').trim(), [...order, RULES.staticEffect]);
      return;
    }
    const after = board.trial();
    applyPlan(plan, effect, after);
    const lost =
      pending.begun && !exists(effect, board)
        ? 'It began in an earlier layer, so it carries on without its ability.'
        : '';
    for (const object of plan.objects) {
      const earlier = lines.get(object.id) ?? [];
      const isOrdered =
        arrows.length === 0 && earlier.some((line) => line.layer === layer && line.applied && layer !== '7c');
      const note = [waited, lost, isOrdered ? 'It is newer than the effect before it.' : ''].filter(Boolean).join(' ');
      const rules = [
        ...LAYER_RULES[layer],
        ...order,
        ...(isOrdered ? [RULES.timestamps] : []),
        ...rulesOf(pending, plan, layer, after.traitsOf(object)),
      ];
      earlier.push({
        ...heading(effect, layer),
        applied: true,
        changes: changesBetween(board.traitsOf(object), after.traitsOf(object), game),
        ...(note && { note }),
        rules,
      });
    }
    if (effect.had && [...pending.part.readsForObjects].some((aspect) => SETTLED_IN[aspect] >= layer)) {
      const late = objects.filter(
        (object) =>
          !plan.objects.includes(object) &&
          covers(effect.ability.affects, object, { ...scopeFor(effect, game, board), view: final }),
      );
      decline(
        effect,
        layer,
        late,
        `This object did not fit when the effect began to apply; it came to fit only later in the layers.`,
        LAYER_RULES[layer],
      );
    }
  };

  const board = applyLayers(game, state, witness);
  for (const effect of objects.flatMap((object) => staticEffects(object, printedTraits(object)))) {
    const layer = LAYERS.find((one) => partsOf(effect).has(one));
    if (layer && !witnessed.has(effect.key))
      decline(effect, layer, wouldReach(effect, board), `Its ability is gone before layer ${layer}.`, []);
  }
  const place = ({ layer }: WorkedLine): number => (LAYERS as readonly string[]).indexOf(layer);
  for (const worked of lines.values()) worked.sort((a, b) => place(a) - place(b));
  return {
    lines,
    dependencies: [...dependencies.values()],
    rules: dependencies.size > 0 ? [RULES.dependency, RULES.dependencyOrder] : [],
  };
}

function printedLine(object: GameObject, game: Game): WorkedLine {
  const changes = changesBetween(null, printedTraits(object), game);
  return {
    layer: 'printed',
    source: object.card.name,
    effect: object.token ? 'As created' : 'As printed',
    applied: true,
    changes,
    rules: [],
  };
}

function arrowNote(arrows: readonly Arrow<Pending>[], nameOf: (effect: Effect) => string): string {
  return arrows
    .map(({ on, reason, loop }) =>
      loop
        ? `It and ${nameOf(on.effect)} depend on each other, so timestamps decide.`
        : `It waits for ${nameOf(on.effect)}, which would change ${reason}.`,
    )
    .join(' ');
}

function rulesOf({ effect, begun }: Pending, plan: Plan, layer: Layer, traits: Traits): Citation[] {
  const changes = plan.changes.flat();
  const candidates: readonly (readonly [boolean, Citation])[] = [
    [begun !== undefined, RULES.carriesOn],
    [effect.isDefining, RULES.definingAbility],
    [effect.isDefining && layer < '7', RULES.definingFirst],
    [effect.had !== undefined && !effect.isDefining, RULES.staticEffect],
    [effect.controller !== undefined, RULES.lockedIn],
    [layer === '1', effect.timestamp === Number.POSITIVE_INFINITY ? RULES.faceDown : RULES.copiable],
    [changes.some(({ kind }) => kind === 'replaceWord'), RULES.textChange],
    [changes.some((change) => change.kind === 'values' && change.textOnly === true), RULES.fullText],
    [changes.some((change) => change.kind === 'setTypes' && setsLandType(change, traits)), RULES.landTypes],
    [changes.some(({ kind }) => kind === 'setTypes'), RULES.settingTypes],
    [changes.some(({ kind }) => kind === 'cantHave'), RULES.cantHave],
    [changes.some((change) => change.kind === 'boost' && change.isCut === true), RULES.negativeNumbers],
  ];
  return candidates.flatMap(([applies, rule]) => (applies ? [rule] : []));
}
