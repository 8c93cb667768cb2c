import type { LogEntry, Verdict } from '../../core/result';
import type { AnyObject } from '../traits';
import { isInPlay } from '../traits';
import { fateOf } from './fate';
import type { Background } from './finding';
import { decidingRules, worded } from './replies';
import { ofObject } from './state';

/** Of the traits that the layers change, the likeliest to be in dispute come first. */
const TELLING_TRAITS = [
  'might',
  'power',
  'toughness',
  'controller',
  'types',
  'keywords',
  'abilities',
  'colors',
] as const;

/** With no question, what a call is most likely about: the last thing to be countered, die, survive, score or fail. */
export function decided(objects: readonly AnyObject[], background: Background): Verdict | undefined {
  const { log, start, derivations } = background;
  const last = (...kinds: readonly string[]): LogEntry | undefined =>
    log.findLast(({ kind, step }) => step > 0 && kinds.includes(kind));
  const met = (id: string, ...kinds: readonly string[]): boolean =>
    log.some((entry) => kinds.includes(entry.kind) && entry.objects.includes(id));
  const fate = (object: AnyObject): Verdict => worded(fateOf(object, background), object.id, background);
  const said = (entry: LogEntry | undefined): Verdict | undefined =>
    entry && { sentence: entry.text, because: '', rules: decidingRules(entry) };

  const stopped = last('countered', 'fizzled');
  if (stopped) return said(stopped);
  const standing = objects.filter(({ id }) => start.objects[id] && isInPlay(start.objects[id]));
  const wasSpared = ({ id }: AnyObject): boolean =>
    log.some(
      ({ kind, objects, before = '' }) =>
        kind === 'replaced' && objects.includes(id) && /\b(die|destroyed)\b/.test(before),
    );
  const atStake =
    standing.find(wasSpared) ?? standing.find(({ id }) => met(id, 'died', 'survived', 'regenerated', 'mistargeted'));
  if (atStake) return fate(atStake);
  const outcome = last('stopped', 'scored', 'nothing', 'removed') ?? last('unmet');
  if (outcome) return said(outcome);
  const hurt = standing.find((object) => isInPlay(object) && met(object.id, 'damaged', 'prevented'));
  if (hurt) return fate(hurt);
  const [subject] = objects;
  const changed =
    subject && isInPlay(subject) ? (derivations[subject.id] ?? []).slice(1).flatMap(({ changes }) => changes) : [];
  const trait = TELLING_TRAITS.find((one) => changed.some((change) => change.trait === one));
  return subject && trait
    ? worded(ofObject(subject, trait, subject[trait], background), subject.id, background)
    : undefined;
}
