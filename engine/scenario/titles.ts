import type { GameName } from './types';

export const GAME_TITLES: Readonly<Record<GameName, string>> = { riftbound: 'Riftbound', magic: 'Magic' };
