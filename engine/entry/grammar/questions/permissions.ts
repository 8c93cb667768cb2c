import { opponentsOf, turnPlayer } from '../../draft';
import type { Edit } from '../../edit';
import { applyEdits } from '../../edit';
import { isFighter, isSpell, says } from '../../names/hints';
import { newId } from '../../roster';
import { finishing } from '../../situation';
import { actionLines } from '../actions/lines';
import { activate } from '../activated';
import { responder } from '../announcing';
import { QUICKEST, untappedLands } from '../bystanders';
import { choosing } from '../choosing';
import { affects } from '../details';
import { dearer, doing, type Meaning, setting, stepping, UNLIKELY } from '../meaning';
import { idsIn, lastNamed } from '../mentions';
import type { Nouns } from '../nouns';
import { aTrigger } from '../nouns';
import { number } from '../numbers';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';
import { countered, type Played, play } from '../played';
import { finding, furtherDetails } from '../remarks';
import { distinct } from '../stand-in';
import { ofAbilities } from './abilities';
import { afterwards, asking, does, marked, type Question, yesOrNo } from './asking';
import { lastStep, playable, questioned } from './questioned';

/** The questions about a step: whether it is allowed, and what it would do. */

/** Paid for with the lands that have been entered, and nothing else. */
const affording =
  (player: string, played: Played): Meaning =>
  (scene) => {
    const pay = untappedLands(player, scene);
    return play(player, played, pay.length > 0 ? { pay } : {}, scene);
  };

/** Any card of the quickest timing will do to ask whether a player can respond at all. */
const responding =
  (player: string): Meaning =>
  (scene) => {
    const last = scene.draft.steps?.at(-1);
    return play(
      player,
      { card: distinct(scene.draft.cards, QUICKEST[scene.draft.game]) },
      { isResponse: last !== undefined && !('move' in last) },
      scene,
    );
  };

/** A spell that can't be countered is still a legal target, so the question is what a counterspell would do. */
const countering =
  (id: string | undefined): Meaning =>
  (scene) =>
    countered(responder(scene), id, scene).flatMap(({ edits }) => {
      const [fate = ''] = edits.flatMap(
        (edit) => (edit.kind === 'step' && 'targets' in edit.step && edit.step.targets) || [],
      );
      return doing(...edits, { kind: 'ask', ask: { fate, whether: 'countered' } });
    });

/** What shows whether an instruction was carried out, by its verb. */
const SIGNS: readonly (readonly [verb: RegExp, ask: (by: string, id: string) => Question])[] = [
  [/^Draw/, (whether) => ({ who: 'draws', whether })],
  [/^You gain \d+ life/, (of) => ({ what: 'lifeGained', of, whether: 'true' })],
  [/^Search/, (whether) => ({ who: 'searches', whether })],
  [/^Channel/, (of) => ({ what: 'runesChanneled', of, whether: 'true' })],
  [/^You score/, (whether) => ({ who: 'scores', whether })],
  [/^Sacrifice target/, (_, fate) => ({ fate, whether: 'dies' })],
  [/^Buff/, (_, of) => ({ what: 'might', of })],
];

/** `can a gain life?`: it is tried, and the question is whether it came about. */
const attempted =
  (meaning: Meaning): Meaning =>
  (scene) =>
    meaning(scene).flatMap((proposal) => {
      const edit = proposal.edits.at(-1);
      if (edit?.kind !== 'step' || !('instruction' in edit.step) || scene.choice) return [];
      const { instruction, by = '', targets: [id = ''] = [] } = edit.step;
      // What has happened already would count towards a total, so then it is asked of this try alone.
      const verb = /draw|gain|channel|score|search/i.exec(instruction)?.[0];
      if (
        verb &&
        scene.draft.steps?.flatMap(idsIn).some((one) => says(scene.hints(one), `${verb}s? (\\d|a |two|three|your)`))
      ) {
        const as = newId(scene.roster, 'attempt');
        const tried: Edit = { ...edit, step: { effect: instruction, by, as } };
        return dearer(UNLIKELY, [
          { ...proposal, edits: [...proposal.edits.with(-1, tried), { kind: 'ask', ask: { effect: as } }] },
        ]);
      }
      const ask = SIGNS.find(([verb]) => verb.test(instruction))?.[1](by, id);
      return ask ? dearer(UNLIKELY, [{ ...proposal, edits: [...proposal.edits, { kind: 'ask', ask }] }]) : [];
    });

/** `steps` are the lines that a question can put. */
export function permissionLines(nouns: Nouns, steps: Phrase<Meaning>): Phrase<Meaning> {
  const { player, object, targets, draft, possessor, cards } = nouns;
  const can = keyword("can|may|could|can't|is it legal if|is it ok if");
  const played = playable(nouns);
  const aiming =
    (source: Played, ids: string[]): Meaning =>
    (scene) => {
      const victim = scene.member(ids[0] ?? '')?.controller ?? turnPlayer(draft);
      const isInPlay = 'id' in source && !isSpell(scene.hints(source.id)) && scene.member(source.id)?.zone !== 'hand';
      if (isInPlay)
        return dearer(ids.includes(source.id) ? 2 : 0, activate(undefined, source.id, {}, { targets: ids }, scene));
      const last = draft.steps?.at(-1);
      const named =
        'id' in source && last && 'play' in last && last.as === source.id ? { card: { name: last.play } } : source;
      const caster = named !== source && last && 'by' in last ? [last.by] : undefined;
      return (caster ?? [...opponentsOf(draft, victim), victim]).flatMap((by) =>
        play(by, named, { targets: ids }, scene),
      );
    };
  const whose = optional(possessor);
  const [doer, actions] = [anyOf(player, nouns.entered), actionLines(nouns)];
  const aimedBy = anyOf<Played>(
    after(
      keyword('be targeted by|be chosen by|be hit by|be targeted with|a legal target for|a valid target for|legal for'),
      played,
    ),
    map(after(keyword('be'), cards.cardAsVerb(isSpell)), (card) => ({ card })),
  );
  return before(
    anyOf<Meaning>(
      map(after(can, steps), (meaning) => questioned('may', meaning)),
      // `b wants to defy it` is asked, and not yet done.
      (words, at) => {
        const wish = words.findIndex(
          ({ text }, place) => place > at && /^(wants|tries)$/i.test(text) && words[place + 1]?.text === 'to',
        );
        const said = words.toSpliced(wish, 2);
        return wish < 0
          ? []
          : steps(said, at).map((one) => ({ ...one, value: questioned('may', one.value), next: one.next + 2 }));
      },
      map(
        sequence(keyword('is'), player, keyword('allowed to|able to'), steps),
        ([, by, , meaning]) =>
          (scene) =>
            questioned(
              'may',
              meaning,
            )(scene).filter(({ edits }) =>
              edits.some(
                (edit) =>
                  edit.kind === 'ask' && 'may' in edit.ask && (!('by' in edit.ask.may) || edit.ask.may.by === by),
              ),
            ),
      ),
      map(
        (words, at) => (words.length > 1 ? steps(words, at) : []),
        (meaning: Meaning) => (scene) =>
          scene.hasQuestionMark
            ? questioned(
                'may',
                meaning,
              )(scene).map((one) => ({
                ...one,
                cost: (one.cost ?? 0) + (scene.beginsWithPlayer ? UNLIKELY : 2 * UNLIKELY),
                isDoubtful: !scene.beginsWithPlayer,
              }))
            : [],
      ),
      map(
        sequence(
          can,
          played,
          verb('target|hit|choose|counter|bounce|exile|tap|stun|ping|shoot|copy|steal|get'),
          targets,
        ),
        ([, source, , ids]) => questioned('may', aiming(source, ids)),
      ),
      map(sequence(anyOf(can, does), targets, maybe('still|even'), aimedBy), ([, ids, , source]) =>
        questioned('may', aiming(source, ids)),
      ),
      map(sequence(can, player, keyword('pay'), optional(number), keyword('life for'), played), ([, by, , x, , one]) =>
        questioned('may', (scene) => play(by, one, { paysLife: true, ...(x && { x }) }, scene)),
      ),
      map(sequence(can, player, keyword('afford|pay for'), played), ([, by, , one]) =>
        questioned('may', affording(by, one)),
      ),
      map(sequence(can, player, verb('respond|react'), optional(after(keyword('to'), nouns.entered))), ([, by]) =>
        questioned('may', responding(by)),
      ),
      map(
        sequence(
          can,
          anyOf(
            after(player, after(verb('counter'), optional(nouns.entered))),
            before(nouns.entered, keyword('be countered')),
          ),
        ),
        ([, id]) => countering(id),
      ),
      map(
        sequence(
          can,
          player,
          verb('play|cast'),
          maybe('more|any|any more|another|other'),
          keyword('spell|spells|anything'),
        ),
        ([, by]) =>
          questioned('may', (scene) =>
            play(by, { card: distinct(scene.draft.cards, QUICKEST[draft.game]) }, {}, scene),
          ),
      ),
      ofAbilities(nouns),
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
      // `can a play chompers?`, while its own text offers that.
      map(
        sequence(anyOf(can, does), player, maybe('get to'), verb('cast|play'), nouns.entered),
        ([, , , , fate]) =>
          (scene) => {
            const { choice } = scene;
            return choice?.key.kind === 'may' &&
              !['battlefield', 'board'].includes(scene.member(fate)?.zone ?? '') &&
              [fate, scene.member(fate)?.card].includes(choice.key.source)
              ? dearer(-2, doing({ kind: 'answer', choice, values: ['yes'] }, { kind: 'ask', ask: { fate } }))
              : [];
          },
      ),
      // `can binding take emrakul?`: it is the trigger of the card just played that has a target.
      map(
        sequence(can, anyOf<unknown>(nouns.entered, player, aTrigger(nouns)), affects, object),
        ([, , , fate]) =>
          (scene) => {
            const last = draft.steps?.at(-1);
            const card =
              last &&
              'play' in last &&
              !last.choose?.pick &&
              (last.as ?? last.play) !== fate &&
              scene.hints(last.as ?? last.play);
            return card && !isSpell(card) && says(card, 'when [^.]*(enters|you play me)[^.]*(target|unit|gear)')
              ? choosing({ pick: [fate] }, scene).map(({ edits }) => ({
                  edits: [...edits, { kind: 'ask', ask: { fate } }],
                  cost: -UNLIKELY,
                }))
              : [];
          },
      ),
      // `can b cast ragavan through it?` is not about leave to cast it.
      map(
        sequence(can, steps, keyword('through|into|past'), nouns.entered),
        ([, meaning, , id]) =>
          (scene) =>
            meaning(scene).flatMap((one) => {
              const edit = one.edits.at(-1);
              const fate = edit?.kind === 'step' && 'play' in edit.step && (edit.step.as ?? edit.step.play);
              return fate && says(scene.hints(id), 'counter')
                ? { ...one, edits: [...one.edits, { kind: 'ask', ask: { fate, whether: 'resolves' } }] }
                : [];
            }),
      ),
      // `both hits on the mech?` asks whether the last card may be played so.
      map(after(maybe('can'), furtherDetails(nouns)), (meaning) =>
        marked((scene) =>
          meaning(scene).flatMap((one) => {
            const [edit] = one.edits;
            const isAimed = edit?.kind === 'amend' && 'targets' in edit.step;
            return isAimed
              ? dearer(UNLIKELY, lastStep('may')({ ...scene, draft: applyEdits(scene.draft, one.edits) })).map(
                  (asked) => ({ ...asked, arrivals: one.arrivals, isDoubtful: true }),
                )
              : [];
          }),
        ),
      ),
      // `can a cast the bolt?`, of a card that the last spell turns up, is asked of that spell's offer.
      map(
        sequence(anyOf(can, does), player, maybe('get to'), verb('cast|play'), nouns.entered),
        ([, , , , fate]) =>
          (scene) => {
            const last = draft.steps?.at(-1);
            const source = last && 'play' in last && (last.as ?? last.play);
            const isTurnedUp = draft.board?.some(
              ({ id, zone }) => id === fate && (zone === 'library' || zone === 'deck'),
            );
            return source && isTurnedUp && says(scene.hints(source), 'cascade|discover|may (cast|play)')
              ? choosing({ accept: [source] }, scene).map(({ edits }) => ({
                  edits: [...edits, { kind: 'ask', ask: { fate, whether: 'resolves' } }],
                  cost: -UNLIKELY,
                }))
              : [];
          },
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
        after(anyOf(can, does), finding(nouns)),
        (meaning) => (scene) =>
          meaning(scene).map((one) => {
            const [fate = ''] = one.edits.flatMap((edit) =>
              edit.kind === 'place' ? edit.objects.map(({ id }) => id) : [],
            );
            return { ...one, edits: [...one.edits, { kind: 'ask', ask: { fate } }] };
          }),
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
      // With nobody named, `gain 2?` asks what has happened, and tries nothing.
      map(
        after(can, (words, at) => (doer(words, at).length > 0 ? actions(words, at) : [])),
        attempted,
      ),
      map(
        keyword(
          'is that legal|is this legal|is it legal|legal|allowed|is that allowed|is that ok|can they do that|can they|is it ok|is it allowed',
          'legal block|legal play|was that legal|is the block legal|is that block legal',
        ),
        () => lastStep('may'),
      ),
      map(keyword('legal target|is that a legal target|is it a legal target'), () => (scene) => {
        const last = draft.steps?.at(-1);
        // It is a permanent's trigger that has the target, and leave to play the card says nothing of that.
        const isOfTrigger = last && 'play' in last && !last.targets && !isSpell(scene.hints(last.as ?? last.play));
        return isOfTrigger ? [] : lastStep('may')(scene);
      }),
      map(before(steps, keyword('legal|allowed|ok|okay|is that legal|is that ok')), (meaning) =>
        marked(questioned('may', meaning)),
      ),
      map(keyword('ok|okay'), () => marked(lastStep('may'))),
      map(
        sequence(played, keyword('legal|allowed|ok')),
        ([one]) =>
          (scene) =>
            scene.hasQuestionMark ? questioned('may', (asked) => play(undefined, one, {}, asked))(scene) : [],
      ),
      map(sequence(can, player, maybe('do that|do this|pay|pay for it|afford it')), () => lastStep('may')),
      map(
        sequence(can, player, verb('target|choose|pick'), nouns.entered, optional(keyword('twice|both times'))),
        ([, by, , id, twice]) =>
          (scene) => {
            const last = draft.steps?.at(-1);
            if (last && 'play' in last && last.by === by && !last.targets)
              return questioned('may', () => stepping({ ...last, targets: twice ? [id, id] : [id] }))(scene);
            return last && 'targets' in last && last.targets?.includes(id) ? lastStep('may')(scene) : [];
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
      // `does bolt kill goyf?` plays the spell, unless it has been played.
      map(
        sequence(anyOf(keyword('does|will|would'), keyword('can')), whose, played, verb('kill|destroy'), object),
        ([does, by, source, , id]) =>
          (scene) => {
            if (does === 'can' && 'id' in source && scene.member(source.id)?.zone === 'facedown')
              return questioned('may', aiming(source, [id]))(scene);
            const ask: Edit = { kind: 'ask', ask: { fate: id, whether: 'dies' } };
            const isDone =
              'id' in source && draft.steps?.some((step) => JSON.stringify(step).includes(`"${source.id}"`));
            const casts = by ? play(by, source, { targets: [id] }, scene) : aiming(source, [id])(scene);
            if (isDone) return asking([ask.ask], scene).map((one) => ({ ...one, cost: -UNLIKELY }));
            return isSpell(scene.hints('id' in source ? source.id : source.card))
              ? casts.map((one) => ({ ...one, edits: [...one.edits, ask] }))
              : [];
          },
      ),
    ),
    afterwards,
  );
}
