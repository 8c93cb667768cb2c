import {
  type Circumstance,
  type Infraction,
  type Level,
  SANCTIONS,
  type Sanction,
  type UpgradePath,
} from '../core/policy';
import type { GameName } from '../scenario/types';
import type { Book } from './book';
import type { Penalty, Settings } from './entry';
import { lastFirst } from './names';
import type { Prior } from './offences';
import { findInfraction, POLICIES } from './policy';
import { FAMILY_WORDS, LEVEL_WORDS, ordinal, SANCTION_WORDS } from './words';

export interface Charge {
  readonly infraction: Infraction;
  readonly circumstance: string | null;
  readonly day: number;
}

export type Enforcement = Pick<Settings, 'game' | 'level' | 'thresholds'>;

export interface Suggestion {
  readonly base: Sanction;
  readonly standard: Sanction;
  /** Why, in a sentence that names its section of policy. */
  readonly basis: string;
  /** Set where the policy can be read two ways, and they differ here. */
  readonly doubt?: string;
}

export const isHarsher = (a: Sanction, b: Sanction): boolean => SANCTIONS.indexOf(a) > SANCTIONS.indexOf(b);

export function enforcement({ event: { settings } }: Book, game: GameName): Enforcement {
  return settings?.game === game ? settings : { game, level: 'competitive', thresholds: {} };
}

export function circumstancesAt(level: Level, infraction: Infraction): Circumstance[] {
  return (infraction.circumstances ?? []).filter(({ sanction }) => level in sanction);
}

/** The earlier offences on a path. One that was itself upgraded still counts; one let off altogether does not. */
function onPath(path: UpgradePath, game: GameName, charge: Charge, priors: readonly Prior[]): Infraction[] {
  return priors
    .filter(({ base, given }) => given === path.from || (base === path.from && given !== 'none'))
    .filter(({ day }) => path.within === 'event' || day === charge.day)
    .flatMap((prior) => findInfraction(game, prior.infraction) ?? [])
    .filter(({ id, family }) => (path.counts === 'family' ? family === path.family : id === charge.infraction.id));
}

export function suggestPenalty(rules: Enforcement, charge: Charge, priors: readonly Prior[]): Suggestion {
  const { game, level, thresholds } = rules;
  const { infraction } = charge;
  const circumstance = circumstancesAt(level, infraction).find(({ when, formerly = when }) =>
    [when, formerly].includes(charge.circumstance ?? ''),
  );
  const base = (circumstance?.sanction ?? infraction.base)[level] ?? 'none';
  const section = circumstance?.section ?? (level === 'regular' ? 'JAR' : infraction.section);
  const plain = `${circumstance?.when ?? `The standard at ${LEVEL_WORDS[level]}`} (${section}).`;
  if (infraction.trackingOnly) return { base, standard: base, basis: `${plain} Repeating it does not upgrade it.` };

  const counts = POLICIES[game].upgrades
    .filter((path) => path.levels.includes(level) && path.family === infraction.family && path.from === base)
    .filter((path) => (path.infraction ?? infraction.id) === infraction.id)
    .map((path) => {
      const earlier = onPath(path, game, charge, priors);
      const place = earlier.filter(({ trackingOnly }) => !trackingOnly).length + 1;
      const threshold = thresholds[path.id] ?? path.threshold;
      const scope =
        path.counts === 'category' ? 'in this category' : `for any ${FAMILY_WORDS[path.family].toLowerCase()}`;
      const source = threshold === path.threshold ? path.section : `the head judge’s threshold for ${path.section}`;
      const words = `${ordinal(place)} ${SANCTION_WORDS[base]} ${scope}${path.within === 'day' ? ' today' : ''}`;
      return { path, place, threshold, source, words, placeWithTracking: earlier.length + 1 };
    });

  const reached = counts.find(({ place, threshold }) => place >= threshold);
  if (reached) return { base, standard: reached.path.to, basis: `Upgraded: ${reached.words} (${reached.source}).` };

  const [nearest] = counts.toSorted((a, b) => a.threshold - a.place - (b.threshold - b.place));
  const next =
    nearest &&
    ` This is the ${nearest.words}; the ${ordinal(nearest.threshold)} is a ${SANCTION_WORDS[nearest.path.to]}.`;
  const open = counts.find(({ placeWithTracking, threshold }) => placeWithTracking >= threshold);
  const doubt =
    open &&
    `If Failure to Maintain Game State adds to the total, this is a ${SANCTION_WORDS[open.path.to]}. ${open.path.section} leaves that open: ask the head judge.`;
  return { base, standard: base, basis: plain + (next ?? ''), doubt };
}

/** The text of a penalty slip, for pasting into the organiser's own tool. */
export function slipText({ offender, infraction, given, comment }: Penalty, judge: string): string {
  return [
    `Judge: ${judge}`,
    `${offender.spectator ? 'Spectator' : 'Player'}: ${lastFirst(offender.name)}`,
    `Infraction: ${infraction.name} (${infraction.section})`,
    `Penalty: ${SANCTION_WORDS[given]}`,
    `Comment: ${comment}`,
  ].join('\n');
}
