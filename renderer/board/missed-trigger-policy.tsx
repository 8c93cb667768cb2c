import type { ReactNode } from 'react';
import { POLICIES } from '../../engine/floor/policy';
import { CitationLink } from '../library';
import { useBench } from './bench';

export function MissedTriggerPolicy(): ReactNode {
  const { game } = useBench().draft;
  const { infractions, document } = POLICIES[game];
  const infraction = infractions.find(({ id }) => id === 'missed-trigger');
  if (!infraction) return null;
  const { name, section, summary } = infraction;
  const citation = { number: section.replace(/^\D+/, ''), version: document.version, summary };
  return (
    <CitationLink game={game} book={document.book} citation={citation}>
      {name}, {section}
    </CitationLink>
  );
}
