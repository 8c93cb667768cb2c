import { capitalised } from '../core/describer/english';
import type { Node } from '../core/language/dialect';
import { unreadIn, walk } from '../core/language/tree';
import { RULES } from '../riftbound/citations';
import { riftbound } from '../riftbound/engine';
import type { AbilityOf } from '../riftbound/language/dialect';
import { nodesOf } from '../riftbound/language/searches';
import { layerOf } from '../riftbound/layers/changes';
import { LAYER_OF, LAYERS, type Layer, type Trait } from '../riftbound/layers/traits';
import { type Analysis, DESIGN_NAME, type Finding, fixedPart, type LayerPart } from './types';

/** The card check for Riftbound. Its layers repeat (478.3), so reading a later one works, and is only remarked on. */

type Passive = AbilityOf<'continuous'>;

const READS: Readonly<Record<string, Trait>> = {
  type: 'types',
  tag: 'tags',
  tagsAmong: 'tags',
  tagsOf: 'tags',
  domain: 'domains',
  named: 'name',
  sameName: 'name',
  controlledBy: 'controller',
  controllerOf: 'controller',
  hasKeyword: 'keywords',
  keywordsOf: 'keywords',
  exhaustAbilitiesOf: 'abilities',
  raiseMight: 'might',
  doubleMight: 'might',
};

const NAMES: Partial<Record<Trait, string>> = { might: 'Might', controller: 'control', name: 'names' };
const { say } = riftbound.rules;
const ruleOf = (layer: Layer): (typeof RULES)[`${Layer}Layer`] => RULES[`${layer}Layer`];

export function analyseRiftbound(type: string, text: string): Analysis {
  const printed = riftbound.typedCards({ game: 'riftbound', cards: { [DESIGN_NAME]: { type, text } } });
  const cards = printed.map((one) => riftbound.cards.read(one).card);
  const passives = nodesOf(cards, 'continuous');
  const resolved = nodesOf(cards, 'give').map(
    ({ to, changes }): Passive => ({ kind: 'continuous', affects: to, changes }),
  );
  const parts = [
    ...passives.flatMap((one) => partsOf(one, true)),
    ...resolved.flatMap((one) => partsOf(one, false)),
    ...nodesOf(cards, 'swapMight').map((one) => fixedPart('arithmetic', say.action(one))),
  ];
  return {
    parts,
    characteristicDefining: false,
    notDefining: [],
    problems: [],
    remarks: parts.flatMap(remarksOn),
    unread: unreadIn(cards),
    citations: [...LAYERS.map(ruleOf), RULES.repeatedPasses, RULES.dependency],
  };
}

function partsOf(ability: Passive, isStatic: boolean): LayerPart[] {
  return LAYERS.flatMap((layer) => {
    const changes = ability.changes.filter((change) => layerOf(change) === layer);
    const traits = isStatic ? traitsRead([ability.affects, ability.while, changes]) : [];
    const reads = traits.map((trait) => ({ what: NAMES[trait] ?? trait, layer: LAYER_OF[trait] }));
    return changes.length > 0 ? [{ layer, isStatic, effect: say.ability({ ...ability, changes }), reads }] : [];
  });
}

function traitsRead(tree: unknown): Trait[] {
  const found = new Set<Trait>();
  walk(tree, (node: Node & { stat?: string; state?: string }) => {
    const measured = node.state === 'mighty' ? 'might' : node.stat;
    const trait = measured !== undefined && measured in LAYER_OF ? (measured as Trait) : READS[node.kind];
    if (trait) found.add(trait);
    // An ability that is given reads for itself.
    return node.kind !== 'grant';
  });
  return [...found];
}

function remarksOn({ layer, effect, reads }: LayerPart): Finding[] {
  const place = (name: string): number => LAYERS.indexOf(name as Layer);
  return reads.flatMap(({ what, layer: settled }) => {
    if (place(settled) < place(layer)) return [];
    if (settled === layer) {
      const message = `“${capitalised(effect)}” looks at ${what} in its own layer, so it can depend on another effect there.`;
      return [{ message, rules: [RULES.dependency.number] }];
    }
    const message = `“${capitalised(effect)}” acts in the ${layer} layer and looks at ${what}, from the later ${settled} layer. That works, because the layers are gone through again.`;
    return [{ message, rules: [RULES.repeatedPasses.number] }];
  });
}
