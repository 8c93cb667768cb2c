import type { Fix, Situation } from '../../core/guide';
import type { Infraction } from '../../core/policy';
import type { Book } from '../book';
import type { Draft } from '../draft';
import type { Judge, Penalty, Ruling } from '../entry';
import { priorsAt } from '../offences';
import { enforcement, isHarsher, suggestPenalty } from '../penalty';
import { POLICIES } from '../policy';
import type { Progress } from './follow';
import { GUIDES } from './situations';

/** A guide's finding for the people of one call: in words, and as changes to its draft. */

type Offender = Penalty['offender'];

export interface Parties {
  readonly player?: Offender;
  readonly opponent?: Offender;
}

export function named(text: string, { player, opponent }: Parties): string {
  const filled = text
    .replaceAll('{player}', () => player?.name ?? 'the player')
    .replaceAll('{opponent}', () => opponent?.name ?? 'the opponent');
  return filled.replace(/^the /, 'The ');
}

const CHOOSERS: Readonly<Record<NonNullable<Fix['by']>, string>> = {
  player: '{player} chooses',
  opponent: '{opponent} chooses',
  judge: 'the judge decides',
  'head judge': 'the head judge decides',
  chance: 'at random',
};

export const stepOf = ({ text, by }: Fix, parties: Parties): string =>
  named(by ? `${text} (${CHOOSERS[by]})` : text, parties);

export interface GuidedRuling {
  readonly say: string;
  readonly steps: readonly string[];
  /** The player's first. One whose player is not named has an empty name, and is not recorded. */
  readonly penalties: readonly Penalty[];
  readonly headJudge?: string;
  readonly extension: string;
}

export function guidedRuling(
  book: Book,
  draft: Draft,
  { title }: Situation,
  { finding }: Progress,
  parties: Parties,
  newId: () => string,
): GuidedRuling {
  const { game, day } = draft;
  const penalise = (infraction: Infraction, circumstance: string | null, comment: string, who?: Offender): Penalty => {
    const offender = who ?? { id: '', name: '', spectator: false };
    const { base, standard, basis } = suggestPenalty(
      enforcement(book, game),
      { infraction, circumstance, day },
      priorsAt(book, draft, offender.id),
    );
    const { id, name, section } = infraction;
    const { edition } = POLICIES[game];
    return {
      id: newId(),
      offender,
      infraction: { id, name, section },
      circumstance,
      edition,
      base,
      standard,
      basis,
      given: standard,
      departure: null,
      comment,
    };
  };
  const { infraction, circumstance = null, opponent } = finding;
  const happened = title === infraction?.name ? infraction.summary : `${title}.`;
  const penalties = [
    ...(infraction
      ? [
          penalise(
            infraction,
            circumstance,
            [happened, circumstance && `${circumstance}.`].filter(Boolean).join(' '),
            parties.player,
          ),
        ]
      : []),
    ...(opponent ? [penalise(opponent, null, `Their opponent’s error: ${happened}`, parties.opponent)] : []),
  ];
  const isGrave =
    penalties.some(({ given }) => isHarsher(given, 'warning')) && enforcement(book, game).level !== 'regular';
  return {
    say: named(finding.say, parties),
    steps: [
      ...finding.fixes,
      ...(isGrave && penalties[0]?.given === 'game-loss' ? [{ text: GUIDES[game].gameLoss }] : []),
    ].map((fix) => stepOf(fix, parties)),
    penalties,
    headJudge: finding.headJudge ?? (isGrave ? 'Report a Game Loss or worse to the head judge.' : undefined),
    extension: infraction?.isLateness
      ? 'The time that the match lost.'
      : 'The time that this call takes, if that is over a minute.',
  };
}

function remedyOf(fixes: readonly Fix[], judge: Judge): Pick<Ruling['remedy'], 'kind' | 'approvedBy'> {
  const has = (remedy: Fix['remedy']): boolean => fixes.some((fix) => fix.remedy === remedy);
  if (has('back-up')) return { kind: 'back-up', approvedBy: judge.role === 'floor' ? null : judge.name };
  if (has('simple back-up')) return { kind: 'back-up', approvedBy: judge.name };
  return { kind: has('partial fix') ? 'partial-fix' : 'none', approvedBy: null };
}

/** Going through a guide again replaces what the last one added. */
export function guidedChanges(
  draft: Draft,
  situation: Situation,
  { asked, finding }: Progress,
  ruling: GuidedRuling,
  parties: Parties,
  judge: Judge,
): Partial<Draft> {
  const penalties = ruling.penalties.filter(({ offender }) => offender.name);
  const family = finding.infraction?.family;
  const own = draft.text?.replace(draft.guided?.text ?? '', '').trim();
  const text = `${situation.title}. ${ruling.say}`;
  return {
    kind: draft.kind === 'rules' && family ? (family === 'unsporting' ? 'conduct' : family) : draft.kind,
    text: own ? `${own}\n${text}` : text,
    wordedFor: undefined,
    penalties: [...draft.penalties.filter(({ id }) => !draft.guided?.penalties.includes(id)), ...penalties],
    guided: { text, penalties: penalties.map(({ id }) => id) },
    remedy: {
      ...remedyOf(finding.fixes, judge),
      steps: [...ruling.steps],
      guide: {
        situation: situation.title,
        section: finding.section,
        answers: asked.map(([question, answer]) => ({ question: named(question.text, parties), answer })),
      },
    },
  };
}
