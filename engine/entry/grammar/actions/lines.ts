import { response } from '../details';
import type { Meaning } from '../meaning';
import type { Nouns } from '../nouns';
import { anyOf, before, keyword, map, maybe, optional, type Phrase, sequence } from '../phrase';
import { creating } from './creating';
import { damage } from './damage';
import { giving } from './giving';
import { ofPlayers } from './of-players';
import { asCost, retold } from './retold';
import { toObjects } from './to-objects';

/** The lines that say that something happened, with no card to show for it. */
export function actionLines(nouns: Nouns): Phrase<Meaning> {
  const action = anyOf(toObjects(nouns), damage(nouns), ofPlayers(nouns), giving(nouns), creating(nouns));
  const timing = optional(
    anyOf(
      response,
      map(keyword('hold'), () => ({ hold: true, isResponse: false })),
    ),
  );
  return map(
    sequence(optional(response), before(action, maybe('this turn|earlier|earlier this turn')), timing),
    ([first, meaning, { hold = undefined, isResponse = false } = {}]) =>
      (scene) =>
        meaning(scene)
          .map((proposal) => ({
            ...proposal,
            edits: proposal.edits.map((edit) =>
              edit.kind === 'step'
                ? {
                    ...edit,
                    step: { ...edit.step, ...(hold && { hold }) },
                    ...((first || isResponse) && { isResponse: true }),
                  }
                : edit,
            ),
          }))
          .flatMap((proposal) => [...retold(proposal, scene), ...asCost(proposal, scene), proposal]),
  );
}
