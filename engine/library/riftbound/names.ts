import { nameKey } from '../../core/names';
import type { RiftboundPrinted } from '../../riftbound/printed';
import { tidyLines } from '../markup';
import { unique } from '../rows';

type Named = Pick<RiftboundPrinted, 'name' | 'types' | 'tags'>;

/** Drops what belongs to one printing, such as `(Alternate Art)`, and puts a comma before the subtitle. */
export function withoutPrinting(name: string): string {
  return tidyLines(name)
    .replace(/ \([^()]*\)/g, '')
    .replace(/ \/\/ .*/, '')
    .replace(/ [-–—] /g, ', ')
    .replace(/, Starter$/, '')
    .trim();
}

/** The one name that a card has in the library, however its source spells it. */
export function cardName({ name, types, tags }: Named): string {
  const parts = withoutPrinting(name).split(', ');
  const [first = '', ...subtitle] = parts;
  if (subtitle.length === 0) return first;
  if (types.some((type) => /^legend$/i.test(type))) {
    const isTag = (part: string): boolean => tags.some((tag) => nameKey(tag) === nameKey(part));
    return parts.filter((part, at) => at === parts.length - 1 || !isTag(part)).join(', ');
  }
  // The gallery shortens a champion's name where the tag gives it whole.
  return [tags.find((tag) => tag.endsWith(` ${first}`)) ?? first, ...subtitle].join(', ');
}

export function aliasesOf({ name, types, tags }: Named): string[] {
  if (types.includes('Legend')) {
    const names = [name, ...tags.map((tag) => `${tag}, ${name}`)];
    return unique(names.flatMap((each) => [each, `${each}, Starter`])).slice(1);
  }
  const [, shortened] = /^\S+ (\S+, .+)$/.exec(name) ?? [];
  return shortened ? [shortened] : [];
}
