import { type Construct, type Searches, searches } from '../../core/language/tree';
import type { Riftbound } from './dialect';

export const { mentions, nodesOf }: Searches<Construct<Riftbound>> = searches();
