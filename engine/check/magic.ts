import { capitalised, listOf } from '../core/describer/english';
import { unreadIn } from '../core/language/tree';
import type { Citation } from '../core/result';
import { RULES } from '../magic/citations';
import { magic } from '../magic/engine';
import { meaningOf } from '../magic/keywords/meaning';
import { type Change, LAYERS, type Layer } from '../magic/language/changes';
import type { Ability, Continuous } from '../magic/language/dialect';
import { nodesOf } from '../magic/language/searches';
import { type Aspect, layerOf, reads, SETTLED_IN, whyNotDefining } from '../magic/layers/aspects';
import { typedCard } from '../magic/typed';
import { type Analysis, DESIGN_NAME, type Finding, fixedPart, type LayerPart } from './types';

/** The card check for Magic, from what each construct reads and writes. The layers are gone through once. */

export interface MagicProblem extends Finding {
  readonly ability: Continuous;
  /** What it reads too early. Without one, the problem is an ability that it grants too late. */
  readonly aspect?: Aspect;
}

export interface MagicAnalysis extends Analysis {
  readonly problems: readonly MagicProblem[];
}

const ASPECTS: Readonly<Record<Aspect, string>> = {
  controller: 'control',
  name: 'names',
  'mana cost': 'mana costs',
  types: 'types',
  color: 'colors',
  abilities: 'abilities',
  size: 'power and toughness',
};

const ruleOf = (layer: Layer): Citation => RULES[`layer${layer}`];
const isBefore = (a: Layer, b: Layer): boolean => LAYERS.indexOf(a) < LAYERS.indexOf(b);
const { say } = magic.rules;
const quoted = (ability: Ability): string => `“${capitalised(say.ability(ability))}”`;

export function analyseMagic(type: string, text: string): MagicAnalysis {
  const { card } = magic.cards.read(typedCard(DESIGN_NAME, { type, text }));
  const own = spelt(magic.cards.abilitiesOf(card));
  const statics = own.filter((ability) => ability.kind === 'continuous');
  // An ability that is granted, or that a token has, is never characteristic-defining (604.3a).
  const given = nodesOf(own, 'continuous').filter((ability) => !statics.includes(ability));
  const resolved = nodesOf(own, 'apply').map(
    ({ to, changes }): Continuous => ({ kind: 'continuous', affects: to, changes }),
  );
  const isDefining = (ability: Continuous): boolean =>
    statics.includes(ability) && whyNotDefining(ability).length === 0;
  const readings = [...statics, ...given].flatMap((ability) => readingsOf(ability, isDefining(ability)));
  const grants = [...statics, ...resolved].flatMap(grantsOf);
  return {
    parts: [
      ...statics.flatMap((ability) => partsOf(ability, isDefining(ability), true)),
      ...resolved.flatMap((ability) => partsOf(ability, false, false)),
      ...nodesOf(own, 'enterAs').map((one) => fixedPart('1', say.revision(one))),
      ...nodesOf(own, 'exchangeControl').map((one) => fixedPart('2', say.action(one))),
      ...nodesOf(own, 'changeText').map((one) => fixedPart('3', say.action(one))),
    ],
    characteristicDefining: statics.some(isDefining),
    notDefining: statics
      .filter((ability) => !isDefining(ability))
      .map((ability) => `${quoted(ability)} is not characteristic-defining: ${listOf(whyNotDefining(ability))}.`),
    problems: [...readings.filter(isTooEarly).map(earlyReading), ...grants.filter(isTooLate).map(lateGrant)],
    remarks: [
      ...readings.filter((one) => !isTooEarly(one) && SETTLED_IN[one.aspect][0] === one.layer[0]).map(ownLayer),
      ...grants.filter(({ acts }) => acts === '6').map(sameLayerGrant),
    ],
    unread: unreadIn(card),
    citations: [...LAYERS.map(ruleOf), RULES.dependency, RULES.definingAbility],
  };
}

function spelt(abilities: readonly Ability[]): Ability[] {
  return abilities.flatMap((ability) => (ability.kind === 'keyword' ? meaningOf(ability.keyword) : [ability]));
}

function layersOf({ changes }: Continuous, isDefining: boolean): [Layer, Change[]][] {
  return LAYERS.flatMap((layer): [Layer, Change[]][] => {
    const here = changes.filter((change) => layerOf(change, isDefining) === layer);
    return here.length > 0 ? [[layer, here]] : [];
  });
}

interface Reading {
  readonly ability: Continuous;
  readonly layer: Layer;
  readonly aspect: Aspect;
}

/** Its objects and its condition are looked at only in the first of its layers (613.6). */
function readingsOf(ability: Continuous, isDefining: boolean): Reading[] {
  return layersOf(ability, isDefining).flatMap(([layer, changes], index) => {
    const aspects = reads(index === 0 ? [ability.affects, ability.while, changes] : changes);
    return Array.from(aspects, (aspect) => ({ ability, layer, aspect }));
  });
}

/** A resolved effect has its objects and numbers fixed once all the layers are done (611.2c), so it reads none. */
function partsOf(ability: Continuous, isDefining: boolean, isStatic: boolean): LayerPart[] {
  const readings = isStatic ? readingsOf(ability, isDefining) : [];
  return layersOf(ability, isDefining).map(([layer, changes]) => ({
    layer,
    isStatic,
    effect: say.ability({ ...ability, changes }),
    reads: readings.flatMap(({ aspect, layer: at }) =>
      at === layer ? { what: ASPECTS[aspect], layer: SETTLED_IN[aspect] } : [],
    ),
  }));
}

/** Only a switch comes after 7c, and an effect there sees every other change of size. */
function isTooEarly({ layer, aspect }: Reading): boolean {
  return layer !== '7c' && isBefore(layer, SETTLED_IN[aspect]);
}

function earlyReading({ ability, layer, aspect }: Reading): MagicProblem {
  const later = aspect === 'size' ? '7c' : SETTLED_IN[aspect];
  const message =
    `${quoted(ability)} acts in layer ${layer}, but looks at ${ASPECTS[aspect]}, which can still change up to ` +
    `layer ${later}. The layers are gone through once, so it will not see those changes.`;
  return { message, rules: [ruleOf(layer).number, ruleOf(later).number], ability, aspect };
}

function ownLayer({ ability, layer, aspect }: Reading): Finding {
  const message = `${quoted(ability)} looks at ${ASPECTS[aspect]} in the layer that changes them, so it can depend on another effect in layer ${layer}.`;
  return { message, rules: [ruleOf(layer).number, RULES.dependency.number] };
}

interface Grant {
  readonly ability: Continuous;
  readonly granted: Continuous;
  readonly acts: Layer;
}

function grantsOf(ability: Continuous): Grant[] {
  const given = spelt(ability.changes.flatMap((change) => (change.kind === 'grant' ? change.abilities : [])));
  return given.flatMap((granted) =>
    granted.kind === 'continuous'
      ? layersOf(granted, false)
          .slice(0, 1)
          .map(([acts]) => ({ ability, granted, acts }))
      : [],
  );
}

function isTooLate({ acts }: Grant): boolean {
  return isBefore(acts, '6');
}

function lateGrant({ ability, granted, acts }: Grant): MagicProblem {
  const message = `The ability ${quoted(granted)} is granted in layer 6, but would act in layer ${acts}, which is over by then.`;
  return { message, rules: [ruleOf(acts).number, RULES.layer6.number], ability };
}

function sameLayerGrant({ granted }: Grant): Finding {
  const message = `The ability ${quoted(granted)} is granted in the layer in which it acts, so it applies only after the grant.`;
  return { message, rules: [RULES.layer6.number, RULES.dependency.number] };
}
