import { type Construct, type Searches, searches } from '../../core/language/tree';
import type { Token } from './actions';
import type { CopyException } from './changes';
import type { Magic } from './dialect';

export const { mentions, nodesOf }: Searches<Construct<Magic> | Token | CopyException> = searches();
