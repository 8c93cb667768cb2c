import { idFrom } from '../../draft';
import { says } from '../../names/hints';
import { activate } from '../activated';
import { detailsOf } from '../details';
import { dearer, type Meaning, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { number } from '../numbers';
import { after, anyOf, before, keyword, map, maybe, only, optional, type Phrase, sequence } from '../phrase';
import { type Played, play } from '../played';
import { afterwards, does, marked, still } from './asking';
import { isOfStep, lastStep, playable, questioned } from './questioned';

/** What a step costs. `steps` are the lines that a question can put. */
export function costLines(nouns: Nouns, steps: Phrase<Meaning>): Phrase<Meaning> {
  const { player, object, draft, possessor } = nouns;
  const [played, details, whose] = [playable(nouns), detailsOf(nouns), optional(possessor)];
  const priced =
    (by: string | undefined, one: Played, said: Parameters<typeof play>[2]): Meaning =>
    (scene) => {
      const last = draft.steps?.at(-1);
      const isLast = 'id' in one && last && 'play' in last && (idFrom(last) ?? last.play) === one.id;
      if (isLast) return lastStep('cost')(scene).map((proposal) => ({ ...proposal, cost: -UNLIKELY }));
      // What was given up for the last spell is part of that spell's cost.
      const isPayment = 'id' in one && last && 'play' in last && last.choose?.pick?.includes(one.id);
      return isPayment ? [] : questioned('cost', (asked) => play(by, one, said, asked))(scene);
    };
  const costs = keyword(
    "what does|how much does|how much is|how much for|what is the cost of|what's the cost of|cost of",
    'how much mana is|how much mana for|how much mana does|what would|how much will',
  );
  const extra = after(maybe('the|for|for the|any'), keyword('deflect|extra|more|tax|additional cost|mana'));
  const ofLast = anyOf<unknown>(
    sequence(does, player, still, maybe('have to|need to'), keyword('pay|owe'), optional(number), optional(extra)),
    sequence(
      keyword('how much|what|how much mana'),
      optional(extra),
      does,
      player,
      maybe('have to|need to'),
      keyword('pay|owe|need'),
      optional(extra),
    ),
    sequence(keyword('how much to pay|what to pay|have to pay|has to pay|need to pay')),
    // After `does it trigger?`, a bare `how much?` follows that up.
    only(
      sequence(keyword('how much|for how much'), optional(extra), maybe('is owed|is due|is it')),
      ([, extra]) => extra !== undefined || (draft.ask ?? []).every(isOfStep),
    ),
    keyword(
      "cost|what does it cost|how much does it cost|what does that cost|extra cost|pay extra|pay deflect|pay for deflect|pay what|deflect cost|deflect|what is the cost|what's the cost|total cost|energy cost|power cost",
    ),
  );
  return before(
    anyOf<Meaning>(
      // `what does it cost a to gust it?` holds the step `a gust it`.
      map(
        after(keyword('what does it cost|how much does it cost|how much for|how much is it for'), (words, at) =>
          words[at + 1]?.text === 'to'
            ? steps(words.toSpliced(at + 1, 1), at).map((one) => ({ ...one, next: one.next + 1 }))
            : [],
        ),
        (meaning) => questioned('cost', meaning),
      ),
      // What an attack or a move costs is told in saying whether it is allowed.
      map(ofLast, () =>
        marked((scene) =>
          dearer(
            0.05,
            lastStep(['attack', 'move'].some((verb) => verb in (draft.steps?.at(-1) ?? {})) ? 'may' : 'cost')(scene),
          ),
        ),
      ),
      map(keyword('how much mana|any mana needed|mana needed'), () =>
        marked((scene) => {
          const last = draft.steps?.at(-1);
          if (!(last && 'play' in last))
            return 'may' in (draft.ask?.at(-1) ?? {}) ? dearer(-UNLIKELY, lastStep('cost')(scene)) : [];
          // Of a ritual, it may as well ask what was made.
          return dearer(says(scene.hints(last.as ?? last.play), 'add ') ? 0.1 : -UNLIKELY, lastStep('cost')(scene));
        }),
      ),
      map(
        sequence(
          anyOf(costs, keyword("what's")),
          whose,
          played,
          details,
          maybe('cost'),
          optional(
            after(
              maybe('for'),
              anyOf(
                player,
                map(keyword('him|her|them'), () => nouns.subject),
              ),
            ),
          ),
          details,
        ),
        ([lead, first, one, said, noun, second, more]) =>
          lead === "what's" && !noun ? () => [] : priced(first ?? second, one, { ...said, ...more }),
      ),
      map(
        sequence(
          optional(does),
          whose,
          played,
          still,
          keyword('cost|costs|free'),
          optional(anyOf<unknown>(number, keyword('more|less|extra'))),
          maybe('more|less|mana|energy'),
        ),
        ([, by, one]) => priced(by, one, {}),
      ),
      map(
        sequence(
          keyword('what does|how much does|how much'),
          maybe('it cost'),
          optional(player),
          maybe('pay|have to pay'),
          keyword('for'),
          played,
          details,
        ),
        ([, , by, , , one, said]) => priced(by, one, said),
      ),
      map(
        sequence(keyword('what does it cost|how much does it cost|how much|how much is it|cost'), keyword('to'), steps),
        ([, , meaning]) => questioned('cost', meaning),
      ),
      map(
        sequence(costs, maybe('the'), keyword('equip|ability|activation'), maybe('of|on|for'), object, maybe('cost')),
        ([, , , , id]) => questioned('cost', (scene) => activate(undefined, id, {}, {}, scene)),
      ),
      map(
        sequence(
          maybe("what is the|what's the|how much is the|how much"),
          whose,
          keyword('commander tax|tax|to recast|to recast it|to cast it again'),
        ),
        ([, by]) =>
          (scene) =>
            scene.roster.flatMap(({ id, marks, controller }) =>
              marks.includes('commander') && (by ?? controller) === controller
                ? priced(undefined, { id }, {})(scene)
                : [],
            ),
      ),
    ),
    afterwards,
  );
}
