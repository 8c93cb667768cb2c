import { capitalised, listOf, withArticle } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { DerivationLine, TraitChange } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { formulaOf, sentenceLike } from './quoting';
import { about, keywordOf, lastTriggered, MOST_SENTENCES, type Reason, type RunRecord } from './telling';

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

/** `Land — Mountain` as it is said: a Mountain where only its subtypes change, or else a Mountain land. */
function typeWords(before: string, after: string): string {
  const [[had = [], hadSubtypes = []] = [], [has = [], subtypes = []] = []] = [before, after].map((line) =>
    line.split(' — ').map((part) => part.split(' ')),
  );
  const gained = [
    ...subtypes.filter((one) => !hadSubtypes.includes(one)),
    ...has.filter((one) => !had.includes(one)).map((one) => one.toLowerCase()),
  ];
  const isAdded = had.every((one) => has.includes(one)) && hadSubtypes.every((one) => subtypes.includes(one));
  if (subtypes.length > 8) return `${withArticle(has.join(' ').toLowerCase())} of every creature type`;
  if (gained.length === 0)
    return `only ${withArticle((had.join() === has.join() && subtypes.join(' ')) || has.join(' ').toLowerCase())}`;
  if (had.join() === has.join() && !(isAdded && hadSubtypes.length > 0)) return withArticle(subtypes.join(' '));
  return isAdded
    ? `${withArticle(gained.join(' '))} as well`
    : withArticle([...subtypes, has.join(' ').toLowerCase()].join(' '));
}

/** Keywords as a list. Any other ability may have commas of its own. */
const abilityWords = (parts: readonly string[]): string =>
  parts.every((one) => /^\p{Lu}[\w -]*$/u.test(one)) ? listOf(parts) : parts.join(', ');

function changeWords({ trait, before, after }: TraitChange, it: string): string {
  if (trait === 'controller') return `gives ${after} control of ${it}`;
  if (trait === 'types') return `makes ${it} ${typeWords(before ?? '', after)}`;
  if (trait === 'colors') return `makes ${it} ${after || 'colorless'}`;
  if (trait !== 'abilities' && trait !== 'keywords') return `makes its ${trait} ${after || 'none'}`;
  const [had = [], has = []] = [before, after].map((list) => (list && list !== 'none' ? list.split(', ') : []));
  const [gained, lost] = [has.filter((one) => !had.includes(one)), had.filter((one) => !has.includes(one))];
  if (has.length === 0) return `removes all ${it === 'it' ? 'its abilities' : `the abilities of ${it}`}`;
  const raised = gained.find(
    (one) => / \d+$/.test(one) && lost.some((old) => old.startsWith(one.replace(/ \d+$/, ''))),
  );
  const [, summed, value] = /^(.+) (\d+)$/.exec(raised ?? '') ?? [];
  const others = gained.filter((one) => one !== raised);
  if (summed)
    return `adds to the ${summed} that ${it} has, making ${value}${others.length > 0 ? `, and gives it ${abilityWords(others)}` : ''}`;
  return gained.length > 0 ? `gives ${it} ${abilityWords(gained)}` : `makes ${it} lose ${abilityWords(lost)}`;
}

/** An object's own ability, by what it triggers on. */
function ownAbility(id: string, record: RunRecord): string {
  const hasTriggered = about(id, ['effect'], record).some(({ source }) => source === id);
  const when = hasTriggered && lastTriggered(id, record);
  const keyword = hasTriggered && keywordOf(id, Infinity, record);
  if (keyword) return `Its ${keyword.toLowerCase()}${when ? `, which triggers ${when},` : ''}`;
  return when ? `Its own ability, which triggers ${when},` : 'Its own ability';
}

/** The words by which a card sets or changes a size. */
const SIZE = /Might\b|\[M\]|[+−-][\dX]|\d\/\d|\bpower\b/;

/** Longer than this, "its own ability" is easier to follow than its words. */
const LONGEST_SIZING = 100;

/** The one ability by which a card changes a size, where it is no trigger that can be told by its event. */
function sizingOf(id: string, card: string, record: RunRecord): string | undefined {
  const [one, another] = record.readingOf(card).filter(({ text }) => SIZE.test(text));
  const isOnly =
    one && !another && !one.text.includes('\n') && !keywordOf(id, Infinity, record) && !lastTriggered(id, record);
  return isOnly && one.text.length <= LONGEST_SIZING && one.text.endsWith('.') ? one.text : undefined;
}

/** What the card says, where the effect depends on something. */
function termsOf(
  { source, effect, layer, rules }: DerivationLine,
  trait: string,
  record: RunRecord,
): string | undefined {
  if (/power|toughness|might/.test(trait)) {
    // A card with two such sentences may have made this change by the plain one, and a Might Bonus is in no sentence.
    const isOnly = record.readingOf(source).filter(({ text }) => SIZE.test(text)).length === 1;
    const isByTerms =
      (isOnly && !rules.includes(RIFTBOUND.mightBonus.number)) ||
      /\b(as long as|while|number of|equal to)\b/.test(effect);
    return isByTerms ? formulaOf(source, SIZE, record) : undefined;
  }
  const sentence =
    (layer === '7a' ||
      rules.includes(RIFTBOUND.conditionalPassive.number) ||
      /^[^“]*\b(as long as|while)\b/i.test(effect)) &&
    sentenceLike(source, effect, ['continuous'], record);
  return sentence ? `“${sentence}”` : undefined;
}

/** Effects of one source that follow each other, as one. */
function runTogether(lines: readonly DerivationLine[]): DerivationLine[] {
  const all: DerivationLine[] = [];
  for (const line of lines) {
    const last = all.at(-1);
    const isLike = !last?.rules.includes(RIFTBOUND.mightBonus.number);
    if (
      last?.source === line.source &&
      last.layer === line.layer &&
      isLike &&
      [last, line].every(({ applied, note }) => applied && (!note || note === last.note || /^It is newer/.test(note)))
    ) {
      const byTrait = groupBy([...last.changes, ...line.changes], ({ trait }) => trait).values();
      const changes = Array.from(byTrait, (own) => ({ ...own[0], after: (own.at(-1) ?? own[0]).after }));
      all.splice(-1, 1, {
        ...line,
        changes,
        note: all.length > 1 ? last.note : undefined,
        rules: [...last.rules, ...line.rules],
      });
    } else all.push(line);
  }
  return all;
}

/** A buff and a Role have names that mean little alone. */
function named(source: string, { objects }: RunRecord): string {
  const isRole = Object.values<AnyObject>(objects).some(
    ({ name, subtypes }) => name === source && subtypes?.includes('Role'),
  );
  return source === 'Buff' ? 'A buff' : isRole ? `The ${source} Role` : source;
}

/** Riftbound: a reduction that met its minimum stays that small, whatever is added later (479.4.b). */
function fixed({ changes: [change] }: DerivationLine, terms: string): string[] {
  const [, printed, least] = /[-−](\d+) Might this turn, to a minimum of (\d+)/.exec(terms) ?? [];
  const taken = Number(change?.before) - Number(change?.after);
  return taken < Number(printed) && change?.after !== least
    ? [`It could take off only ${taken} when it was applied, and that amount stays fixed.`]
    : [];
}

const isLate = ({ rules }: DerivationLine): boolean => rules.includes(RIFTBOUND.repeatedPasses.number);
const isGone = ({ applied, note = '' }: DerivationLine): boolean => !applied && /Its ability is gone/.test(note);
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
  const traits = TRAITS[field] ?? [field];
  const [printed, ...worked] = derivations[id] ?? [];
  // How often Riftbound's layers are gone through is for the working, and means nothing to the players.
  const lines = runTogether(
    worked.map((line) =>
      isLate(line) ? { ...line, note: line.note?.replace(/ ?It starts to apply .*/, '') || undefined } : line,
    ),
  );
  const changesIn = ({ changes }: DerivationLine): readonly TraitChange[] =>
    changes.filter(({ trait }) => traits.includes(trait));
  const changing = lines
    .filter(
      (line) =>
        changesIn(line).length > 0 ||
        (traits.includes('power') && isCut(line)) ||
        (traits.includes('might') &&
          !line.applied &&
          /It is not true that/.test(line.note ?? '') &&
          SIZE.test(line.effect)),
    )
    .filter(({ source }) => source === (only ?? source));
  const telling = (
    changing.length > 0
      ? changing
      : lines.filter(({ applied, layer }) => !applied && (field !== 'types' || layer === '4'))
  ).slice(-MOST_SENTENCES);
  if (!printed || telling.length === 0) return undefined;
  const values = new Map(printed.changes.map(({ trait, after }) => [trait, after]));
  const size = (): string => `${values.get('power') ?? 0}/${values.get('toughness') ?? 0}`;
  const sentences = lines.flatMap((line) => {
    for (const { trait, after } of line.changes) values.set(trait, after);
    const [change] = changesIn(line);
    const isOwn = line.source === card || line.source === name;
    const it = (isNamed && !isOwn && name) || 'it';
    const result = !change
      ? isCut(line)
        ? 'comes to less than zero, which counts as zero'
        : 'does not apply'
      : /power|toughness/.test(change.trait)
        ? `makes ${it} ${size()}`
        : change.trait === 'might'
          ? change.before === change.after
            ? 'adds nothing here'
            : `takes ${it} from ${change.before} to ${change.after} Might`
          : change.trait === 'name' && /copy/i.test(line.effect + line.layer)
            ? `makes ${it} a copy of ${change.after}`
            : changeWords(change, it);
    if (!telling.includes(line)) return [];
    const isLast = line === telling.findLast(({ source }) => source === line.source);
    const terms = change && !only && isLast && termsOf(line, change.trait, record);
    const isUnmet = !line.applied && !only && /It is not true that|condition is not met/.test(line.note ?? '');
    const unmet = isUnmet && (termsOf(line, 'might', record) ?? termsOf(line, 'abilities', record));
    if (isGone(line) && !isOwn) return `So the effect of ${line.source} does not apply.`;
    if (isGone(line)) {
      const quote = sentenceLike(card, line.effect, ['continuous'], record);
      return `So ${quote ? `“${quote.replace(/\.$/, '')}”` : 'its own ability'} does not apply.`;
    }
    if (unmet) return `${isOwn ? name : line.source} says ${unmet} That condition is not met.`;
    if (
      !only &&
      line.layer === '4' &&
      change?.trait === 'types' &&
      traits.includes('abilities') &&
      line.changes.some(isLoss)
    )
      return [`${named(line.source, record)} ${result}, so it loses its own abilities.`, line.note ?? []].flat();
    if (terms)
      return [
        `${isOwn ? name : line.source} says ${terms} That ${result}.`,
        ...fixed(line, terms),
        line.note ?? [],
      ].flat();
    const own = isOwn && change && !only && /power|toughness|might/.test(change.trait) && sizingOf(id, card, record);
    if (own) return [`${name} says “${own}” That ${result}.`, line.note ?? []].flat();
    // A keyword such as impending has no sentence to quote for its condition.
    const [, condition] =
      (isOwn && change?.trait === 'types' && /\b((?:as long as|while) [^,“]{1,90}?)(?:,|$)/.exec(line.effect)) || [];
    if (condition)
      return [
        `${isNamed ? `${name}'s` : 'Its'} own ability ${result} ${condition.replace(/this( permanent)?/g, 'it')}.`,
        line.note ?? [],
      ].flat();
    const source = isOwn
      ? ownAbility(id, record).replace(/^Its/, isNamed ? `${name}'s` : 'Its')
      : named(line.source, record);
    return [
      `${source} ${/^[2-9]\d* .*counters$/.test(source) ? result.replace(/^(\w+)s /, '$1 ') : result}.`,
      line.note ?? [],
    ].flat();
  });
  // What took away the ability whose effect does not apply.
  const silenced = Object.values(objects).filter(
    (other) =>
      (other.id !== id || !traits.includes('abilities')) &&
      telling.some(({ applied, source }) => !applied && source === other.name) &&
      hasLostAbilities(other.id, record),
  );
  const silencers = isNamed
    ? []
    : silenced.slice(0, 1).flatMap((other) => whyLayered(other, 'abilities', record, true)?.text ?? []);
  const worded =
    silencers.length > 0
      ? sentences
      : sentences.map((one) => capitalised(one.replace(/^So (.*)\.$/, '$1, as that ability is gone.')));
  const sources = lines.map(({ source }) => source);
  const waited = dependencies.find(
    ({ loop, effect, on }) => !loop && sources.includes(effect) && telling.some(({ source }) => source === on),
  );
  // A line's last rules are those that settle its order, and its first only name its layer.
  return {
    text: [
      ...silencers,
      ...(changing.length > 0
        ? worded.filter((one, at) => !/depend on each other/.test(one) || at === worded.length - 1)
        : new Set(worded)),
      ...(waited && !telling.some(({ note }) => note)
        ? [`The effect of ${waited.effect} depends on that of ${waited.on}, so ${waited.on} applies first.`]
        : []),
    ]
      .filter((one) => telling.length > 1 || !one.startsWith('It is newer'))
      .join(' '),
    rules: telling.toReversed().flatMap(({ rules }) => rules.toReversed()),
  };
}

const isLoss = ({ trait, before, after }: TraitChange): boolean =>
  trait === 'abilities' && !!before && before !== 'none' && !after.includes(before.split(', ')[0] ?? '');

export const hasLostAbilities = (id: string, { derivations }: Pick<RunRecord, 'derivations'>): boolean =>
  // A change of text rewords an ability, and takes none away.
  (derivations[id] ?? []).some(({ layer, changes }) => layer !== '3' && changes.some(isLoss));

/** A change of type or colour, by a card that the reason so far leaves out. */
export function whyRetyped(objects: readonly AnyObject[], said: string, record: RunRecord): Reason | undefined {
  for (const object of objects)
    for (const { source, changes } of record.derivations[object.id]?.slice(1) ?? []) {
      const change = changes.find(({ trait }) => trait === 'types' || trait === 'colors');
      if (change && !said.includes(source)) return whyLayered(object, change.trait, record, true, source);
    }
  return undefined;
}
