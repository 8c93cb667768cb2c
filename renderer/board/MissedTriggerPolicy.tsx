import type { ReactNode } from 'react';
import { GAME_PLAY_ERRORS as MAGIC_ERRORS } from '../../engine/magic/policy/game-play';
import { GAME_PLAY_ERRORS as RIFTBOUND_ERRORS } from '../../engine/riftbound/policy/game-play';
import { CitationLink } from '../library';
import { useBench } from './bench';

const POLICY = {
  riftbound: { errors: RIFTBOUND_ERRORS, book: 'tournament', version: '2026-07-16' },
  magic: { errors: MAGIC_ERRORS, book: 'infractions', version: '2024-09-23' },
} as const;

export function MissedTriggerPolicy(): ReactNode {
  const { game } = useBench().draft;
  const { errors, book, version } = POLICY[game];
  const infraction = errors.find(({ id }) => id === 'missed-trigger');
  if (!infraction) return null;
  const { name, section, summary } = infraction;
  return (
    <CitationLink game={game} book={book} citation={{ number: section.replace(/^\D+/, ''), version, summary }}>
      {name}, {section}
    </CitationLink>
  );
}
