import type { TournamentFormat } from '../../core/decks';
import type { DeckFormat } from '../printed';

const CONSTRUCTED = { size: 60, sideboard: 15 };
const COMMANDER = { size: 100, sideboard: 0, hasCommander: true };

export const MAGIC_FORMATS: readonly (TournamentFormat & { readonly id: DeckFormat | 'limited' })[] = [
  { id: 'standard', name: 'Standard', ...CONSTRUCTED },
  { id: 'pioneer', name: 'Pioneer', ...CONSTRUCTED },
  { id: 'modern', name: 'Modern', ...CONSTRUCTED },
  { id: 'legacy', name: 'Legacy', ...CONSTRUCTED },
  { id: 'vintage', name: 'Vintage', ...CONSTRUCTED },
  { id: 'pauper', name: 'Pauper', ...CONSTRUCTED },
  { id: 'premodern', name: 'Premodern', ...CONSTRUCTED },
  { id: 'commander', name: 'Commander', ...COMMANDER },
  { id: 'duel', name: 'Duel Commander', ...COMMANDER },
  { id: 'limited', name: 'Limited', size: 40, sideboard: null },
];

/** Card files have no word for a card that is banned only as a companion. As of 2026-08-22. */
export const BANNED_COMPANIONS: Readonly<Record<string, readonly string[]>> = { commander: ['Lutri, the Spellchaser'] };
