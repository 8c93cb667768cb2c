import type { Fix, Guide, GuideQuestion, Situation } from '../../core/guide';
import { type Infraction, type Level, SANCTIONS } from '../../core/policy';
import type { GameName } from '../../scenario/types';
import { circumstancesAt } from '../penalty';
import { findInfraction } from '../policy';
import { GUIDES } from './situations';

/** The one interpreter of guides. */

export interface Finding {
  /** Undefined where the policy names none. */
  infraction?: Infraction;
  circumstance?: string;
  section: string;
  fixes: Fix[];
  say: string;
  headJudge?: string;
  /** The opponent's own infraction. */
  opponent?: Infraction;
}

export interface Progress {
  /** The questions so far, in order. */
  readonly asked: readonly (readonly [GuideQuestion, boolean])[];
  /** The next question. Without one, the finding is whole. */
  readonly question?: GuideQuestion;
  readonly finding: Readonly<Finding>;
}

/** Goes through a situation's guide as far as the answers reach. */
export function follow(
  game: GameName,
  level: Level,
  { guide }: Situation,
  answerTo: (id: string) => boolean | undefined,
): Progress {
  const asked = new Map<string, readonly [GuideQuestion, boolean]>();
  let finding: Finding = { section: '', fixes: [], say: '' };
  const found = new Set<string>();
  let left: Guide = guide;
  for (let [part, ...rest] = left; part; [part, ...rest] = left) {
    left = rest;
    switch (part.kind) {
      case 'question': {
        const answer = found.has(part.id) || answerTo(part.id);
        if (answer === undefined) return { asked: [...asked.values()], question: part, finding };
        if (!asked.has(part.id) && !found.has(part.id)) asked.set(part.id, [part, answer]);
        left = [...(answer ? part.yes : part.no), ...rest];
        break;
      }
      case 'level':
        left = [...(part.at.includes(level) ? part.so : part.otherwise), ...rest];
        break;
      case 'infraction': {
        const infraction = findInfraction(game, part.id);
        finding = {
          infraction,
          section: level === 'regular' ? 'JAR' : (infraction?.section ?? ''),
          fixes: [],
          say: '',
        };
        for (const id of part.found) found.add(id);
        left = GUIDES[game].remedies[part.id] ?? [];
        break;
      }
      case 'no infraction':
        finding = { ...finding, infraction: undefined, section: part.section, say: `There is no penalty. ${part.why}` };
        left = [];
        break;
      case 'circumstance':
        finding.circumstance = graver(finding, part.begins, level);
        break;
      case 'fix':
        if (!finding.fixes.includes(part)) finding.fixes.push(part);
        break;
      case 'opponent':
        finding.opponent = findInfraction(game, part.infraction);
        break;
      case 'head judge':
        finding.headJudge = part.why;
        break;
      case 'say':
        finding.say = part.sentence;
    }
  }
  return { asked: [...asked.values()], finding };
}

/** Of several circumstances, only the one with the most severe penalty is given (IPG 1.2, TR 701.3.d). */
function graver({ infraction, circumstance }: Finding, begins: string, level: Level): string {
  const known = infraction ? circumstancesAt(level, infraction) : [];
  const met = known.find(({ when }) => when.startsWith(begins));
  if (!met) throw new Error(`${infraction?.name} has no circumstance "${begins}" at this level.`);
  const severity = ({ sanction }: typeof met): number => SANCTIONS.indexOf(sanction[level] ?? 'none');
  const earlier = known.find(({ when }) => when === circumstance);
  return (earlier && severity(earlier) >= severity(met) ? earlier : met).when;
}
