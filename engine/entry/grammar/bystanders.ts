import { capitalised } from '../../core/describer/english';
import { battlefieldsOf, opponentsOf, type Placed } from '../draft';
import type { Edit } from '../edit';
import { applyEdits } from '../edit';
import { answersSpells, type CardHints, isFighter, isSpell, isType, leaning, says } from '../names/hints';
import { type Member, newId, newIds, withPlaced } from '../roster';
import { ANY_COST, defining, type NamedCard, type Scene, type State } from './meaning';
import { isInSteps, isStandIn, STAND_IN } from './mentions';
import { likeliestBattlefields } from './places';
import { ANY_LAND, distinct } from './stand-in';

/** Plain cards that a line needs and does not name. Each shows in the suggestion. */

const PLAIN: Readonly<Record<'magic' | 'riftbound', NamedCard>> = {
  magic: { name: '1/1 creature', definition: { type: 'Creature', power: '1', toughness: '1', text: '' } },
  riftbound: { name: '1-Might unit', definition: { type: 'Unit', might: 1, text: '' } },
};

/** A spell that does nothing, and can be played at any time. */
export const QUICKEST: typeof PLAIN = {
  magic: { name: 'Instant', definition: { type: 'Instant', text: '' } },
  riftbound: { name: 'Reaction', definition: { type: 'Spell', text: '[Reaction]' } },
};

/** With no mana cost, it would be caught by whatever else looks for a cheap spell. */
const ANSWERED: typeof PLAIN = {
  ...QUICKEST,
  magic: { name: 'Instant', definition: { type: 'Instant', cost: '{3}', text: '' } },
};

interface Bystanders {
  readonly ids: string[];
  readonly edits: Edit[];
}

/** A defender that deals no damage. */
export const HARMLESS: NamedCard = { name: '0-Might unit', definition: { type: 'Unit', might: 0, text: '' } };

export function bystanders(
  states: readonly State[],
  { draft, roster }: Scene,
  plain: NamedCard = PLAIN[draft.game],
): Bystanders {
  const card = distinct(draft.cards, plain);
  // One line may need several, each for its own reason, so side and place go into the id.
  const ids = states.map(({ controller = '', at = '' }) => newId(roster, `${STAND_IN} ${controller} ${at}`));
  const objects = ids.map((id, index): Placed => ({ id, card: card.name, ...states[index] }));
  return { ids, edits: objects.map((object) => ({ kind: 'place', objects: [object], ...defining(card) })) };
}

/** A card stays hidden only at a battlefield that its player controls, and so has a unit at. */
export function keepingHidden(at: string, controller: string, scene: Scene): Edit[] {
  const isUnheld =
    battlefieldsOf(scene.draft).some((one) => one.id === at && !one.controller) &&
    !scene.draft.board?.some((one) => one.at === at && !one.zone);
  return isUnheld
    ? [{ kind: 'battlefield', battlefield: { id: at, controller } }, ...bystanders([{ controller, at }], scene).edits]
    : [];
}

/** A battlefield stays controlled only with a unit there, so one that was said to be controlled gets one. */
export function keepingControl(scene: Scene): Edit[] {
  const { board = [], steps = [] } = scene.draft;
  const bare = battlefieldsOf(scene.draft).flatMap(({ id: at, controller }) =>
    controller &&
    !board.some((one) => one.at === at && !one.zone && !isType(scene.hints(one.id), 'gear')) &&
    !steps.some((step) => 'move' in step && step.to === at)
      ? { at, controller }
      : [],
  );
  return bystanders(bare, scene).edits;
}

/** A call may begin with a counterspell, and leave out what that answered. */
function somethingToAnswer(card: CardHints, by: string, { draft }: Scene): Edit[] {
  if (
    draft.steps?.length ||
    !isSpell(card) ||
    !/^(\[Reaction]\s+)?counter (target (noncreature )?|a )spell/im.test(card.text)
  )
    return [];
  const spell = distinct(draft.cards, ANSWERED[draft.game]);
  return [{ kind: 'step', step: { play: spell.name, by: opponentsOf(draft, by)[0], hold: true }, ...defining(spell) }];
}

/** A spell is often named only for what answers it. With no fighter entered, it could not have been played. */
export function somethingToAimAt(card: CardHints, by: string, scene: Scene): Edit[] {
  const { draft, roster } = scene;
  if (answersSpells(card)) return somethingToAnswer(card, by, scene);
  const needsOne =
    isSpell(card) &&
    says(
      card,
      draft.game === 'magic'
        ? '(?<!up to \\w+ )target (\\w+ )?(creature|permanent)\\b(?! card)'
        : '(?<!play )an? (enemy |friendly )?unit\\b',
    );
  // One that has just died was there for a response.
  const isThere = ({ id, controller, at = 'base' }: Member): boolean =>
    !(
      controller === by &&
      at === 'base' &&
      says(card, 'unit at a battlefield') &&
      (leaning(card) !== 'own' || says(card, 'deal'))
    ) &&
    !draft.board?.find((one) => one.id === id)?.zone &&
    (isFighter(scene.hints(id)) || (says(card, 'permanent') && !isSpell(scene.hints(id))));
  if (!needsOne || says(card, 'choose one') || roster.some(isThere)) return [];
  const controller = leaning(card) === 'own' ? by : opponentsOf(draft, by)[0];
  const [at] = likeliestBattlefields(scene);
  return bystanders([{ controller, ...(at && says(card, 'battlefield') && { at }) }], scene).edits;
}

/** A unit of whose place nothing is said is the one for which a plain card has been standing in. */
export function placeOfStandIn({ id, controller, zone }: Placed, { draft, hints }: Scene): State {
  const at = draft.board?.find(
    (one) => isStandIn(one.id) && one.controller === controller && !isInSteps(one.id, draft),
  )?.at;
  return at && !zone && isFighter(hints(id)) && 'play' in (draft.steps?.at(-1) ?? {}) ? { at } : {};
}

/** Two needs of one line for a plain card, on one side and in one place, are met by the same card. */
export function withoutRepeats(edits: readonly Edit[]): Edit[] {
  const ids = edits.map((edit) =>
    edit.kind === 'place' ? edit.objects.find(({ id }) => isStandIn(id))?.id : undefined,
  );
  return edits.filter((_, at) => ids[at] === undefined || ids.indexOf(ids[at]) === at);
}

/** A plain card that no step names gives way to a real one, on its side and in its place. */
export function relieved(edits: readonly Edit[], { draft, hints }: Scene): Edit[] {
  const after = applyEdits(draft, edits);
  const arrivals = edits.flatMap((edit) => (edit.kind === 'place' ? edit.objects : []));
  const isRelieved = ({ controller, at = 'base' }: Placed): boolean =>
    arrivals.some(
      (one) =>
        !isStandIn(one.id) &&
        !one.zone &&
        one.controller === controller &&
        (one.at ?? 'base') === at &&
        isFighter(hints({ name: one.card, definition: after.cards?.[one.card] })),
    );
  const asked = JSON.stringify(after.ask ?? []);
  return (draft.board ?? []).flatMap((one) =>
    isStandIn(one.id) && !isInSteps(one.id, after) && !asked.includes(`"${one.id}"`) && isRelieved(one)
      ? { kind: 'remove', id: one.id }
      : [],
  );
}

/** A spell that is said to have been paid for with a card or a permanent had one to pay with. */
export function somethingToPay(card: CardHints, way: string | undefined, controller: string, scene: Scene): Bystanders {
  const { draft, roster } = scene;
  const costs = card.text
    .split('\n')
    .filter((line) =>
      way && way !== 'free' && way !== ANY_COST ? line.toLowerCase().startsWith(way) : /rather than/.test(line),
    )
    .join();
  const color = /exile an? (white|blue|black|red|green) card from your hand/i.exec(costs)?.[1];
  const [, count, land] = /(?:sacrifice|return) (an?|two) (Plains|Island|Swamp|Mountain|Forest)/i.exec(costs) ?? [];
  const [paid, isThere]: [NamedCard | undefined, (one: Member) => boolean] = color
    ? [
        {
          name: `${capitalised(color)} card`,
          definition: { type: 'Sorcery', colors: [color], text: '' },
          state: { zone: 'hand' },
        },
        ({ zone }) => zone === 'hand',
      ]
    : land
      ? [{ name: land }, ({ marks }) => marks.includes('land')]
      : [
          way === 'bargain' ? { name: 'Artifact', definition: { type: 'Artifact', text: '' } } : undefined,
          ({ marks }) => marks.some((mark) => /^(artifact|enchantment|token)$/.test(mark)),
        ];
  if (!paid || roster.some((one) => one.controller === controller && isThere(one))) return { ids: [], edits: [] };
  const named = distinct(draft.cards, paid);
  const ids = newIds(roster, named.name, count === 'two' ? 2 : 1);
  const objects = ids.map((id): Placed => ({ id, card: named.name, controller, ...paid.state }));
  return { ids, edits: [{ kind: 'place', objects, ...defining(named) }] };
}

/** A land that returns a land is seldom played as its controller's only one. */
export function somethingToReturn(card: CardHints, controller: string, scene: Scene): Bystanders {
  const hasOther = scene.roster.some((one) => one.controller === controller && one.marks.includes('land'));
  const isNeeded = isType(card, 'land') && says(card, 'return a land you control') && !hasOther;
  return bystanders(isNeeded ? [{ controller, tapped: true }] : [], scene, ANY_LAND);
}

/** `casts thalia with cavern` names the one land that matters, and others paid the rest. */
export function otherLands(card: CardHints, controller: string, pay: readonly string[] = [], scene: Scene): Bystanders {
  const isOneOfSeveral =
    pay.length === 1 && !scene.isAsked && says(scene.hints(pay[0] ?? ''), 'spend this mana|that mana');
  const ids = newIds(scene.roster, ANY_LAND.name, isOneOfSeveral ? Math.max(0, (card.manaValue ?? 0) - 1) : 0);
  const objects = ids.map((id): Placed => ({ id, card: ANY_LAND.name, controller }));
  return { ids, edits: ids.length > 0 ? [{ kind: 'place', objects, ...defining(ANY_LAND) }] : [] };
}

/** The lands that pay what life does not, of a cost with Phyrexian mana: those that are there, or else just enough. */
export function besideLife(card: CardHints, controller: string, life: number | undefined, scene: Scene): Bystanders {
  const entered = untappedLands(controller, scene);
  const symbols = life === undefined ? (card.manaCost?.match(/\/P/g)?.length ?? 0) : Math.floor(life / 2);
  const needed = Math.max(0, (card.manaValue ?? 0) - symbols);
  if (entered.length > 0) return { ids: entered.slice(0, needed), edits: [] };
  const ids = newIds(scene.roster, ANY_LAND.name, needed);
  const objects = ids.map((id): Placed => ({ id, card: ANY_LAND.name, controller }));
  return { ids, edits: ids.length > 0 ? [{ kind: 'place', objects, ...defining(ANY_LAND) }] : [] };
}

const BASICS: Readonly<Record<string, string>> = { W: 'Plains', U: 'Island', B: 'Swamp', R: 'Mountain', G: 'Forest' };

/** Lands that make the mana which was said to be spent, for a card that cares what it was. */
export function basicsFor(card: CardHints, controller: string, colors: string, { draft, roster }: Scene): Bystanders {
  const objects: Placed[] = [];
  for (const letter of says(card, 'spent|sunburst') ? colors : '') {
    const name = BASICS[letter] ?? '';
    objects.push({ id: newId(withPlaced(roster, draft, objects), name), card: name, controller });
  }
  return { ids: objects.map(({ id }) => id), edits: objects.map((object) => ({ kind: 'place', objects: [object] })) };
}

/** A plain land that a search with these words could find. */
export function landFor(text: string, { draft }: Scene): NamedCard | undefined {
  const wanted = /search[^.]*?\b(Plains|Island|Swamp|Mountain|Forest|land)\b/i.exec(text)?.[1];
  if (!wanted) return undefined;
  const definition = { type: 'Basic Land', text: ANY_LAND.definition?.text };
  return wanted === 'land' ? distinct(draft.cards, { name: 'Basic land', definition }) : { name: wanted };
}

export const untappedLands = (player: string, { roster }: Scene): string[] =>
  roster.flatMap(({ id, controller, zone, marks }) =>
    controller === player && zone === 'battlefield' && marks.includes('land') && !marks.includes('tapped') ? id : [],
  );
