import type { TournamentFormat } from '../../core/decks';

/** TR 601.1, 602.4, 603. */
export const RIFTBOUND_FORMATS: readonly TournamentFormat[] = [
  { id: 'standard', name: 'Standard', size: 40, sideboard: 10 },
  { id: '2v2', name: '2v2 Constructed', size: 40, sideboard: 10 },
  { id: 'sealed', name: 'Sealed', size: 25, sideboard: null },
  { id: 'draft', name: 'Draft', size: 20, sideboard: null },
];
