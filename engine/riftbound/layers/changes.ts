import { dispatch, type Handlers } from '../../core/language/dialect';
import { amountOf, knownOf, playersOf } from '../../core/play/evaluate';
import { viewOf } from '../../core/play/scope';
import { lastKnown } from '../../core/play/view';
import { keywordValue } from '../keywords/meaning';
import type { Change, Keyword } from '../language/abilities';
import type { Ability, Amount, Kind } from '../language/dialect';
import type { GameObject, Scope, Traits } from '../play/state';
import { doubtNamedTag } from './naming';
import { bearsKeyword, type Layer, TRAITS, type Trait, traitsFrom } from './traits';

export type ArithmeticChange = Kind<Change, 'might' | 'raiseMight' | 'doubleMight'>;
export type OtherChange = Exclude<Change, ArithmeticChange>;

const FOOTPRINTS: Readonly<Record<Change['kind'], readonly [Layer, ...Trait[]]>> = {
  copy: ['copy', ...TRAITS.filter((trait) => trait !== 'controller')],
  copied: ['copy', ...TRAITS.filter((trait) => trait !== 'controller')],
  copiedText: ['copy', 'effectText'],
  control: ['trait', 'controller'],
  addType: ['trait', 'types'],
  addTag: ['trait', 'tags'],
  addNamedTag: ['trait', 'tags'],
  tagsOf: ['trait', 'tags'],
  addDomain: ['trait', 'domains'],
  baseMight: ['trait', 'baseMight'],
  grant: ['ability', 'abilities'],
  keywordsOf: ['ability', 'keywords'],
  exhaustAbilitiesOf: ['ability', 'abilities'],
  lose: ['ability', 'abilities', 'keywords'],
  might: ['arithmetic', 'might'],
  raiseMight: ['arithmetic', 'might'],
  doubleMight: ['arithmetic', 'might'],
};

export function layerOf(change: Change): Layer {
  return FOOTPRINTS[change.kind][0];
}

export function traitsWritten(change: Change): readonly Trait[] {
  if (change.kind === 'grant' && change.ability.kind === 'keyword') return ['keywords'];
  const [, ...traits] = FOOTPRINTS[change.kind];
  return traits;
}

export function isArithmetic(change: Change): change is ArithmeticChange {
  return layerOf(change) === 'arithmetic';
}

/** What a change is being applied to, and the key under which any ability that it gives is held. */
export interface Recipient {
  readonly object: GameObject;
  readonly traits: Traits;
  readonly key: string;
}

const union = (known: readonly string[], more: readonly string[]): string[] => [...new Set([...known, ...more])];

/** Each gives the traits that it alters. */
const EDITS: Handlers<OtherChange, [Recipient, Scope], Partial<Traits>> = {
  copy: ({ of, textOnly }, recipient, scope) => {
    const [original] = knownOf(of, scope);
    return original
      ? edit({ kind: textOnly ? 'copiedText' : 'copied', card: original.traits.copyable }, recipient, scope)
      : {};
  },
  copied: ({ card }, { object, traits, key }) => ({ ...traitsFrom(card, object, key), controller: traits.controller }),
  copiedText: ({ card }, { traits }) => ({ effectText: [...traits.effectText, ...card.abilities] }),
  control: ({ by }, { traits }, scope) => ({ controller: playersOf(by, scope)[0] ?? traits.controller }),
  addType: ({ type }, { traits }) => ({ types: union(traits.types, [type]) }),
  addTag: ({ tag }, { traits }) => ({ tags: union(traits.tags, [tag]) }),
  addNamedTag: (_, { traits }, scope) => {
    const { named } = lastKnown(viewOf(scope), scope.source)?.object.status ?? {};
    if (named === undefined)
      scope.game.assume(`The tag that was named for ${traits.name} is not known, and is not listed.`);
    return named ? { tags: union(traits.tags, [named]) } : {};
  },
  tagsOf: ({ of }, { traits }, scope) => {
    const others = knownOf(of, scope);
    for (const { object } of others) doubtNamedTag(object, undefined, scope);
    return {
      tags: union(
        traits.tags,
        others.flatMap((other) => other.traits.tags),
      ),
    };
  },
  addDomain: ({ domain }, { traits }) => ({ domains: union(traits.domains, [domain]) }),
  baseMight: ({ to }, _, scope) => {
    const value = numberFor(to, scope);
    return { baseMight: value, might: value };
  },
  grant: ({ ability, unlessHeld }, { traits, key }, scope) => {
    if (ability.kind !== 'keyword') return { abilities: [...traits.abilities, { ability, key }] };
    if (unlessHeld && keywordValue(traits, ability.keyword.kind) > 0) return {};
    return { keywords: [...traits.keywords, ...workedOut(ability.keyword, scope)] };
  },
  keywordsOf: ({ of }, { traits }, scope) => ({
    keywords: [...traits.keywords, ...knownOf(of, scope).flatMap((other) => other.traits.keywords)],
  }),
  exhaustAbilitiesOf: ({ of }, { object, traits, key }, scope) => {
    const others = knownOf(of, scope).filter((other) => other.object.id !== object.id);
    const borrowed = others
      .flatMap((other) => other.traits.abilities)
      .filter((held) => !held.key.startsWith('borrowed'));
    const abilities = borrowed
      .filter(({ ability }) => costsExhausting(ability))
      .map(({ ability }, index) => ({ ability, key: `borrowed ${key} ${index}` }));
    return { abilities: [...traits.abilities, ...abilities] };
  },
  lose: ({ keyword }, { traits }) => ({
    keywords: traits.keywords.filter(({ kind }) => keyword !== undefined && kind !== keyword),
    abilities: traits.abilities.filter(({ ability }) => keyword !== undefined && !bearsKeyword(ability, keyword)),
  }),
};

export function edit(change: OtherChange, recipient: Recipient, scope: Scope): Partial<Traits> {
  return dispatch(EDITS, change, recipient, scope);
}

/** A passive that reads something which is not there adds nothing. */
export function numberFor(amount: Amount, scope: Scope): number {
  return amountOf(amount, scope) || 0;
}

/** A keyword with its value as a number; none at all where that is 0. */
export function workedOut(keyword: Keyword, scope: Scope): Keyword[] {
  if (!('value' in keyword)) return [keyword];
  const value = numberFor(keyword.value, scope);
  return value > 0 ? [{ ...keyword, value }] : [];
}

function costsExhausting(ability: Ability): boolean {
  return (
    ability.kind === 'activated' &&
    ability.costs.some((cost) => cost.kind === 'act' && cost.verb === 'exhaust' && cost.on.kind === 'self')
  );
}
