import type { ReactNode } from 'react';
import type { DeckFinding } from '../../engine/core/decks';
import { Notice } from '../ui';

export const findingWords = ({ text, rule }: DeckFinding): string => (rule ? `${text.slice(0, -1)} (${rule}).` : text);

export function Findings({ findings }: { readonly findings: readonly DeckFinding[] }): ReactNode {
  return findings.map((finding) => (
    <Notice key={finding.text} tone={finding.isFault ? 'danger' : 'warning'}>
      {findingWords(finding)}
    </Notice>
  ));
}
