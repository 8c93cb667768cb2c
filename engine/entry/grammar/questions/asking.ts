import type { Ask } from '../../../core/ask';
import { isCombatPart, type Step, turnPlayer } from '../../draft';
import type { Edit } from '../../edit';
import { momentOf, says } from '../../names/hints';
import { finishing } from '../../situation';
import { MAKES_MANA } from '../activated';
import { keepingControl } from '../bystanders';
import { dearer, type Meaning, type Proposal, type Scene, setting, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { number } from '../numbers';
import { after, anyOf, before, branch, keyword, map, maybe, optional, type Phrase, sequence, shared } from '../phrase';
import { goingTo } from '../turn';

/** The forms that a question takes, whatever it is about. */

export type Question = Ask<Step>;

/** The totals that several cards may add to, and the word by which a card's text would do so. */
const SUMS: Readonly<Record<string, string>> = {
  draws: 'draw',
  scores: 'point',
  lifeGained: 'gains? [^.]*life|lifelink',
  lifeLost: 'loses? [^.]*life|deals',
  damageDealt: 'deal',
  tokens: 'token',
  tokensCreated: 'token',
};

/** A total says nothing of one card's share of it, and a yes nothing of a second time. */
function narrowed(asks: readonly Question[], { cause, roster, hints, saysAgain }: Scene): readonly Question[] {
  const [first] = asks;
  const words = first && SUMS['who' in first ? first.who : 'what' in first ? first.what : ''];
  if (!words) return asks;
  const sources = roster.filter(({ id }) => says(hints(id), words));
  if (cause && sources.some(({ id }) => id === cause) && new Set(sources.map(({ card }) => card)).size > 1)
    return [{ effect: cause }];
  return saysAgain ? asks.map(withoutYesOrNo) : asks;
}

const withoutYesOrNo = (ask: Question): Question => ('whether' in ask ? (({ whether: _, ...open }) => open)(ask) : ask);

/** A question about an outcome is about the end of the combat that is under way. */
export function asking(put: readonly Question[], scene: Scene, isOfOutcome = true): Proposal[] {
  const asks = narrowed(put, scene);
  // What has happened could not have touched an object that only the question brings in, least of all a nameless one.
  const invented = scene.draft.steps?.length ? scene.newcomers : [];
  if (invented.some(({ definition }) => definition)) return [];
  // What was said of a trigger's choice may be of one that the damage sets off.
  const last = scene.draft.steps?.at(-1);
  const choices = last && isCombatPart(last) && last.choose && { choose: last.choose };
  const finished = isOfOutcome
    ? finishing(scene).map((step): Edit => ({ kind: 'step', step: { ...step, ...choices } }))
    : [];
  const named = asks.flatMap((ask) => Object.values(ask)).filter((word) => typeof word === 'string');
  // A card that a question brings in is the turn player's, unless the line says otherwise.
  const isOthers = scene.newcomers.some(
    ({ placed, isUnclaimed }) =>
      isUnclaimed && named.includes(placed.id) && placed.controller !== turnPlayer(scene.draft),
  );
  // A card that was entered later may have taken away the ability that a step means.
  const lost = scene.roster.find(
    ({ id }) =>
      scene.rewritten?.includes(id) &&
      scene.draft.steps?.some(
        (step) =>
          'activate' in step &&
          step.activate === id &&
          !MAKES_MANA.test(scene.abilities(id)[(step.ability ?? 1) - 1] ?? ''),
      ),
  );
  const proposal = {
    edits: [...keepingControl(scene), ...finished, ...asks.map((ask): Edit => ({ kind: 'ask', ask }))],
    cost: isOthers ? UNLIKELY / 2 : 0,
    isDoubtful: invented.length > 0 || lost !== undefined,
    detail: lost && `${lost.card} has lost its own abilities, so its step uses another`,
  };
  const awaited = toItsTrigger(asks, scene);
  if (awaited.length > 0) return [{ ...proposal, edits: [...awaited, ...proposal.edits] }, ...dearer(0.1, [proposal])];
  const taken = takingStep(scene);
  return taken ? [{ ...proposal, edits: [...taken, ...proposal.edits] }, ...dearer(0.1, [proposal])] : [proposal];
}

/** `does phoenix come back?` may well be asked of the step in which it triggers, though nobody has said so. */
function toItsTrigger([ask, another]: readonly Question[], scene: Scene): Edit[] {
  const { game, steps = [] } = scene.draft;
  const id =
    ask &&
    ('triggers' in ask
      ? ask.triggers
      : 'effect' in ask
        ? ask.effect
        : 'fate' in ask && ask.whether === 'returns' && ask.fate);
  const isTimed =
    game !== 'magic' || another || steps.some((step) => 'goTo' in step || 'endTurn' in step || 'attack' in step);
  const stop =
    id &&
    !isTimed &&
    says(scene.hints(id), 'at the beginning') &&
    !says(scene.hints(id), 'when') &&
    momentOf(scene.hints(id), true);
  return id && stop ? goingTo(stop, scene.member(id)?.controller ?? undefined, scene) : [];
}

/** After `can b play it?` or `what does it cost?`, a question of the outcome may well suppose that B does. */
function takingStep({ draft: { ask = [] } }: Scene): Edit[] | undefined {
  const last = ask.at(-1);
  const step = last && ('may' in last ? last.may : 'cost' in last ? last.cost : undefined);
  return step && ('play' in step || 'activate' in step)
    ? [setting({ ask: ask.slice(0, -1) }, ''), { kind: 'step', step }]
    : undefined;
}

export const does: Phrase<string> = keyword(
  "does|do|did|will|would|is|are|was|were|should|has|doesn't|don't|didn't|isn't|won't|shouldn't",
);
export const can: Phrase<string> = keyword("can|may|could|can't|is it legal if|is it ok if");
export const still: Phrase<unknown> = maybe(
  'still|now|get|gets|got|be|just|also|even|actually|then|going to|gonna|end up|still get|still be|get to|have to|need to',
);
export const whatIs: Phrase<string> = keyword("what is|what's|what are|what|what will be");
export const howMuch: Phrase<string> = keyword('how much|how many|what|which');
/** Before a thing that is counted. `any` makes it a question of yes or no, and a number one of how many. */
export const howMany: Phrase<'true' | undefined> = anyOf(
  map(maybe('the|any|a|an|new|a new|another|her|his|their|its'), () => 'true' as const),
  map(after(maybe('the|all'), number), () => undefined),
);
export const afterwards: Phrase<unknown> = maybe(
  'now|later|here|then|after|afterwards|after that|in combat|this turn|or not|anyway|again|right now',
  'this time|next time|the next time|the second time|the third time|the fourth time',
  'when it returns|when it comes back|once everything resolves|once it resolves|after it resolves|after everything resolves|when it resolves|when it all resolves',
  'and how much|and how many|at the end|in total|total|left|too|as well|in the showdown|right away|straight away|at all|in all|overall|altogether|after everything|after all that|in the end|for it|for that|out of it|immediately|from that|from this|off that|right',
);

/** What is asked, once it is known of whom. */
export type About<Subject> = (subject: Subject) => Meaning;
/** Whom a question may be about when it names nobody. With several, the judge is asked. */
export type Implied<Subject> = (scene: Scene) => readonly Subject[];

/** Words that are a question only with a question mark. */
export const marked =
  (meaning: Meaning): Meaning =>
  (scene) =>
    scene.hasQuestionMark ? meaning(scene) : [];

export const ofImplied =
  <Subject>(about: About<Subject>, implied: Implied<Subject>): Meaning =>
  (scene) =>
    implied(scene).flatMap((subject) => dearer(0.1, about(subject)(scene)));

/** `does it go to the graveyard or exile?` is answered by how things are, with no yes or no. */
const either =
  <Subject>(first: About<Subject>, second: About<Subject>): About<Subject> =>
  (subject) =>
  (scene) => {
    const open = (edit: Edit): Edit => (edit.kind === 'ask' ? { ...edit, ask: withoutYesOrNo(edit.ask) } : edit);
    const others = second(subject)(scene)[0]?.edits.filter(({ kind }) => kind === 'ask');
    return others ? first(subject)(scene).map((one) => ({ ...one, edits: [...one.edits, ...others].map(open) })) : [];
  };

/** Whom a question of a player is about when it names none. */
export const actingPlayer: Implied<string> = ({ draft }) => [
  ...new Set([...(draft.steps ?? []).flatMap((step) => ('by' in step && step.by) || []), turnPlayer(draft)]),
];

/** `does goyf die?`, `goyf dies?`, and where a subject is implied, `dead?`. */
export function yesOrNo<Subject>(
  subject: Phrase<Subject>,
  predicate: Phrase<About<Subject>>,
  implied?: Implied<Subject>,
): Phrase<Meaning> {
  const one = shared(after(still, predicate));
  const said = shared(
    anyOf(
      one,
      map(sequence(one, keyword('or'), one), ([first, , second]) => either(first, second)),
    ),
  );
  const named = map(sequence(optional(does), subject, said), ([lead, who, about]) =>
    lead ? about(who) : marked(about(who)),
  );
  return implied
    ? anyOf(
        named,
        map(after(maybe('is|gets'), said), (about) => marked(ofImplied(about, implied))),
      )
    : named;
}

/** `what is goyf's power?`, `power of goyf?`, `how much power does goyf have?`, `what power?`. */
export function measured<Subject>(
  subject: Phrase<Subject>,
  measure: Phrase<About<Subject>>,
  implied?: Implied<Subject>,
): Phrase<Meaning> {
  const noun = shared(measure);
  const has = maybe(
    'have|has|get|gets|take|takes|at|on|keep|gain|gains|lose|loses|make|makes|create|be|end at|end on|end with|end up with',
    'enter with|come in with|come with|go to|have left',
  );
  const unnamed = after(
    anyOf<unknown>(
      howMuch,
      sequence(optional(whatIs), maybe('its|his|her|the|total|the total|starting|its starting|final|new|current')),
    ),
    noun,
  );
  return anyOf(
    map(sequence(optional(whatIs), subject, noun), ([lead, one, about]) => (lead ? about(one) : marked(about(one)))),
    map(sequence(optional(whatIs), maybe('the'), noun, keyword('of|on|for|to'), subject), ([, , about, , one]) =>
      about(one),
    ),
    map(sequence(howMuch, noun, optional(does), maybe('on|for|to'), subject, has), ([, about, , , one]) => about(one)),
    ...(implied ? [map(unnamed, (about) => marked(ofImplied(about, implied)))] : []),
  );
}

/** The cause that a question may name, which has happened already: `from the bolt`. */
export const cause = ({ entered }: Nouns): Phrase<unknown> =>
  optional(
    after(
      keyword('to|from|by|on|off|for|off of|with'),
      anyOf<unknown>(
        branch(before(entered, maybe('on|on it|attached')), (cause) => [{ value: cause, notes: [{ cause }] }]),
        after(
          maybe('the'),
          keyword(
            'itself|himself|herself|its trigger|draw|attack|cast|death|etb|damage|hold|conquer|holding|conquering|combat|deathknell|trigger',
          ),
        ),
      ),
    ),
  );
