import { withArticle } from '../../core/describer/english';
import type { DerivationLine, TraitChange } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import type { AnyObject } from '../traits';
import { about, lastTriggered, MOST_SENTENCES, type Reason, type RunRecord } from './telling';

/** Reasons that come from the layers' working. */

/** The name that the layers' working has for a field. */
const TRAITS: Readonly<Partial<Record<string, readonly string[]>>> = {
  power: ['power', 'toughness', 'cost'],
  toughness: ['power', 'toughness'],
  energy: ['cost'],
  subtypes: ['types'],
  supertypes: ['types'],
  keywords: ['abilities', 'keywords'],
  // A land's types bring abilities with them.
  abilities: ['abilities', 'keywords', 'types'],
};

export function changeWords({ trait, before, after }: TraitChange, it: string): string {
  if (trait === 'controller') return `gives ${after} control of ${it}`;
  if (trait === 'types') return `makes ${it} ${withArticle(after)}`;
  if (trait === 'colors') return `makes ${it} ${after || 'colorless'}`;
  if (trait !== 'abilities' && trait !== 'keywords') return `makes its ${trait} ${after || 'none'}`;
  const [had = [], has = []] = [before, after].map((list) => (list && list !== 'none' ? list.split(', ') : []));
  const [gained, lost] = [has.filter((one) => !had.includes(one)), had.filter((one) => !has.includes(one))];
  if (has.length === 0) return `removes all ${it === 'it' ? 'its abilities' : `the abilities of ${it}`}`;
  return gained.length > 0 ? `gives ${it} ${gained.join(', ')}` : `makes ${it} lose ${lost.join(', ')}`;
}

/** An object's own ability, by its keyword, its condition or what it triggers on. */
function ownAbility(id: string, { layer, effect }: DerivationLine, isFirst: boolean, record: RunRecord): string {
  if (layer === '7a' || /^[^“]*\b(as long as|while|for each|equal to)\b[^“]*$/i.test(effect))
    return `Its own ability, “${effect.replace(/\.$/, '')}”,`;
  const hasTriggered = about(id, ['effect'], record).some(({ source }) => source === id);
  const when = hasTriggered && isFirst && lastTriggered(id, record);
  return when ? `Its own ability, which triggers ${when},` : 'Its own ability';
}

const isCut = ({ rules }: DerivationLine): boolean => rules.includes(MAGIC.negativeNumbers.number);

/** The effects in the layers that gave a field its value, or failed to. */
export function whyLayered(
  { id, card, name }: AnyObject,
  field: string,
  record: RunRecord,
  isNamed = false,
  /** Only the effects of the card with this name. */
  only?: string,
): Reason | undefined {
  const { derivations, dependencies, objects } = record;
  const it = (isNamed && name) || 'it';
  const traits = TRAITS[field] ?? [field];
  const [printed, ...lines] = derivations[id] ?? [];
  const changesIn = ({ changes }: DerivationLine): readonly TraitChange[] =>
    changes.filter(({ trait }) => traits.includes(trait));
  const changing = lines
    .filter((line) => changesIn(line).length > 0 || (traits.includes('power') && isCut(line)))
    .filter(({ source }) => source === (only ?? source));
  const telling = (changing.length > 0 ? changing : lines.filter(({ applied }) => !applied)).slice(-MOST_SENTENCES);
  if (!printed || telling.length === 0) return undefined;
  const values = new Map(printed.changes.map(({ trait, after }) => [trait, after]));
  const size = (): string => `${values.get('power') ?? 0}/${values.get('toughness') ?? 0}`;
  const sentences = lines.flatMap((line) => {
    for (const { trait, after } of line.changes) values.set(trait, after);
    const [change] = changesIn(line);
    const result = !change
      ? isCut(line)
        ? 'comes to less than zero, which counts as zero'
        : 'does not apply'
      : /power|toughness/.test(change.trait)
        ? `makes ${it} ${size()}`
        : change.trait === 'might'
          ? `takes ${it} from ${change.before} to ${change.after} Might`
          : change.trait === 'name' && /copy/i.test(line.effect + line.layer)
            ? `makes ${it} a copy of ${change.after}`
            : changeWords(change, it);
    const isFirst = line === telling.find((one) => one.source === line.source);
    const source =
      !only && (line.source === card || line.source === name) ? ownAbility(id, line, isFirst, record) : line.source;
    return telling.includes(line)
      ? [
          `${source} ${/^[2-9]\d* .*counters$/.test(source) ? result.replace(/^(\w+)s /, '$1 ') : result}.`,
          line.note ?? [],
        ].flat()
      : [];
  });
  // What took away the ability whose effect does not apply.
  const silenced = Object.values(objects).filter(
    (other) =>
      other.id !== id &&
      telling.some(({ applied, source }) => !applied && source === other.name) &&
      hasLostAbilities(other.id, record),
  );
  const silencers = isNamed
    ? []
    : silenced.slice(0, 1).flatMap((other) => whyLayered(other, 'abilities', record, true)?.text ?? []);
  const sources = lines.map(({ source }) => source);
  const waited = dependencies.find(
    ({ loop, effect, on }) => !loop && sources.includes(effect) && telling.some(({ source }) => source === on),
  );
  // A line's last rules are those that settle its order, and its first only name its layer.
  return {
    text: [
      ...(changing.length > 0
        ? sentences.filter((one, at) => !/depend on each other/.test(one) || at === sentences.length - 1)
        : new Set(sentences)),
      ...silencers,
      ...(waited && !telling.some(({ note }) => note)
        ? [`The effect of ${waited.effect} depends on that of ${waited.on}, so ${waited.on} applies first.`]
        : []),
    ].join(' '),
    rules: telling.toReversed().flatMap(({ rules }) => rules.toReversed()),
  };
}

export const hasLostAbilities = (id: string, { derivations }: Pick<RunRecord, 'derivations'>): boolean =>
  (derivations[id] ?? []).some(({ changes }) =>
    changes.some(
      ({ trait, before, after }) =>
        trait === 'abilities' && before && before !== 'none' && !after.includes(before.split(', ')[0] ?? ''),
    ),
  );
