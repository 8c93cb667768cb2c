import { MADE } from '../../core/language/builders';
import { amountOf } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { BLANK_FACE, cardOf } from '../language/card';
import type { MagicEvent } from '../play/events';
import { causedBy, moving } from '../play/events';
import { happen } from '../play/happening';
import { forPlayers } from '../play/selection';
import { FRESH } from '../play/state';
import { copiesOf, tokenCard } from '../play/tokens';
import { withinLimit } from '../play/unclear';
import { entryOf } from './moving';
import type { ActionsOf } from './table';

export const TOKEN_ACTIONS: ActionsOf<'create'> = {
  create: (action, scope) => {
    const { game } = scope;
    const proposed = forPlayers(action.who, scope, (player): MagicEvent[] => {
      const { token } = action;
      const kinds = token.kind === 'copy' ? copiesOf(token, scope) : [{ token: tokenCard(token, scope) }];
      const amount = amountOf(action.amount, scope);
      return kinds.map((kind) => ({
        ...causedBy(scope),
        kind: 'create',
        subject: playerHandle(player),
        amount,
        ...kind,
      }));
    });
    const entering = happen(scope, proposed.flat()).flatMap(({ subject: { id: owner }, amount = 0, token, entry }) => {
      return Array.from({ length: token ? withinLimit(amount, 'tokens', scope) : 0 }, () => {
        const object = addObject(game, {
          card: token ?? cardOf(BLANK_FACE),
          origin: 'made',
          owner,
          zone: 'gone',
          token: true,
          status: FRESH,
        });
        return moving(object, 'battlefield', scope, undefined, { ...entryOf(action, object, owner, scope), ...entry });
      });
    });
    const made = happen(scope, entering).filter(({ kind, to }) => kind === 'arrive' && to === 'battlefield');
    scope.memory = bind(
      scope.memory,
      MADE.name,
      made.map(({ subject }) => subject),
    );
    return made.length > 0;
  },
};
