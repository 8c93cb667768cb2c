import { capitalised } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import type { RiftboundPrinted } from '../../riftbound/printed';
import { unique } from '../rows';
import type { Skipped } from '../source';
import { isWellTyped } from './card-type';
import { cardName } from './names';

export interface Printing extends RiftboundPrinted {
  /** The set and collector number, as `OGN-007a/298`. */
  readonly code: string;
}

/** Promotional sets, then the others in order of release. A set that is not listed is newer than these. */
const SETS = ['JDG', 'PR', 'OPP', 'OGN', 'OGS', 'SFD', 'UNL', 'VEN', 'RAD'];

function age({ code }: Printing): number {
  const at = SETS.indexOf(code.split('-')[0]?.toUpperCase() ?? '');
  return at < 0 ? SETS.length : at;
}

/** The newest set has the current wording, and its regular printing comes before its alternate arts. */
function newestFirst(a: Printing, b: Printing): number {
  return age(b) - age(a) || (a.code < b.code ? -1 : Number(a.code > b.code));
}

function rulesText(text: string): string {
  return text === '[NO TEXT]' || /^\d+$/.test(text) ? '' : text;
}

/** Files keep only a card's first type, but its image's description has them all: `Riftbound Unit, Gear: …`. */
export function typesOf(first: string | null, description: string | null | undefined): string[] {
  const [, listed] = /^Riftbound (\w+(?:, \w+)+):/.exec(description ?? '') ?? [];
  return listed?.split(', ') ?? (first ? [first] : []);
}

const keyword = (written: string): string => capitalised(written.trim().toLowerCase());

function tidy(printing: Printing): Printing {
  const types = printing.types.map(keyword);
  return {
    ...printing,
    name: cardName({ ...printing, types }),
    types,
    supertypes: printing.supertypes.map(keyword),
    domains: printing.domains.map(keyword).filter((domain) => domain !== 'Colorless'),
    codes: /^[a-z]+-\w*\d/i.test(printing.code) ? [printing.code.replace(/\/.*|\*/, '').toUpperCase()] : [],
    text: rulesText(printing.text),
    effectText: rulesText(printing.effectText),
  };
}

/** Takes the first version's word, and fills what it leaves out from the others. */
export function mergeVersions(versions: readonly [RiftboundPrinted, ...RiftboundPrinted[]]): RiftboundPrinted {
  const [best] = versions;
  const number = (field: 'energy' | 'power' | 'might' | 'mightBonus'): number | null =>
    versions.find((version) => version[field] !== null)?.[field] ?? null;
  const text = (field: 'text' | 'effectText'): string => versions.find((version) => version[field])?.[field] ?? '';
  const all = (field: 'supertypes' | 'tags'): string[] => unique(versions.flatMap((each) => each[field]));
  const codes = unique(versions.flatMap((each) => each.codes ?? []));
  const { bans } = versions.find((version) => version.bans) ?? {};
  const wellTyped = versions.filter(isWellTyped);
  return {
    name: best.name,
    types: wellTyped.length > 0 ? unique(wellTyped.flatMap(({ types }) => types)) : best.types,
    supertypes: all('supertypes'),
    tags: all('tags'),
    domains: best.domains,
    energy: number('energy'),
    power: number('power'),
    might: number('might'),
    mightBonus: number('mightBonus'),
    text: text('text'),
    effectText: text('effectText'),
    ...(codes.length > 0 && { codes }),
    ...(bans && { bans }),
  };
}

/** Buff and XP Tracker are numbered among the tokens, and are no cards. */
function isMarker({ types, code, might }: Printing): boolean {
  return types.every((type) => type === 'Other') && /-T\d/i.test(code) && might === null;
}

export function foldPrintings(printings: readonly Printing[], skipped: Skipped[]): RiftboundPrinted[] {
  const byName = groupBy(printings.map(tidy).sort(newestFirst), ({ name }) => nameKey(name));
  return Array.from(byName.values()).flatMap((group) => {
    if (!group.every(isMarker)) return [mergeVersions(group)];
    skipped.push({ name: group[0].name, why: 'a marker with no card type' });
    return [];
  });
}
