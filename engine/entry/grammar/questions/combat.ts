import { turnPlayer } from '../../draft';
import { isFighter } from '../../names/hints';
import { finishing } from '../../situation';
import { doing, type Meaning, setting, stepping } from '../meaning';
import { lastNamed } from '../mentions';
import type { Nouns } from '../nouns';
import { number } from '../numbers';
import { anyOf, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';
import { asking, can, does, yesOrNo } from './asking';
import { questioned } from './questioned';

/** Who may or must attack, and where combat damage may go. */
export function combatQuestions(nouns: Nouns): Phrase<Meaning> {
  const { player, object, draft } = nouns;
  return anyOf<Meaning>(
    map(
      sequence(keyword('which|who|what|which ones|which creatures'), keyword('can'), keyword('attack')),
      () => (scene) => {
        const own = scene.roster.filter(
          ({ controller, marks, zone }) =>
            controller === turnPlayer(draft) && zone === 'battlefield' && marks.includes('creature'),
        );
        return own.length > 0
          ? asking(
              own.map(({ id }) => ({ may: { attack: [id], hold: 'attackers' } })),
              scene,
              false,
            )
          : [];
      },
    ),
    map(
      sequence(
        anyOf(can, does),
        player,
        maybe('have to|need to'),
        anyOf<unknown>(
          sequence(
            verb('assign|put|deal'),
            anyOf<unknown>(maybe('the|lethal|his|her'), number),
            maybe('damage|combat damage|dmg'),
            keyword('to|on'),
          ),
          verb('hit|kill|damage|assign|go for|take out'),
        ),
        nouns.entered,
        keyword('first'),
      ),
      ([, , , , of]) =>
        (scene) =>
          draft.game === 'riftbound' && finishing(scene).length > 0
            ? asking([{ what: 'assignedFirst', of, whether: 'true' }], scene, false)
            : [],
    ),
    yesOrNo(
      object,
      map(
        keyword('summoning sick'),
        () => (id) =>
          questioned('may', (scene) =>
            isFighter(scene.hints(id)) && scene.member(id)?.controller === turnPlayer(draft)
              ? stepping({ attack: [id], hold: 'attackers' })
              : [],
          ),
      ),
      lastNamed,
    ),
    map(
      anyOf(
        map(sequence(does, object, keyword('have to attack|need to attack')), ([, id]) => id),
        map(sequence(keyword('must'), object, keyword('attack')), ([, id]) => id),
        map(
          sequence(can, player, keyword('keep|leave|hold'), object, keyword('home|back|at home')),
          ([, , , id]) => id,
        ),
        map(sequence(can, object, keyword('stay home|stay back|not attack')), ([, id]) => id),
      ),
      (id) => (scene) => {
        const turn = scene.member(id)?.controller ?? turnPlayer(draft);
        const timing = draft.steps?.length ? [] : [setting({ turn }, '')];
        return draft.game === 'magic' ? doing(...timing, { kind: 'ask', ask: { may: { attack: [] } } }) : [];
      },
    ),
    // In a combat, whether a player can kill something is whether it dies.
    map(
      sequence(anyOf(can, does), player, verb('kill'), nouns.entered),
      ([, , , fate]) =>
        (scene) =>
          finishing(scene).length > 0 ? asking([{ fate, whether: 'dies' }], scene) : [],
    ),
    map(
      sequence(
        can,
        player,
        verb('assign|put|deal'),
        sequence(maybe('the|any|all|all the'), optional(number)),
        maybe('damage|combat damage|dmg|it'),
        keyword('to|on'),
        nouns.entered,
      ),
      ([, , , , , , of]) =>
        (scene) =>
          asking([{ what: 'damageDealt', of, whether: 'true' }], scene),
    ),
  );
}
