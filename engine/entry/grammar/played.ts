import { opponentsOf, type Step, turnPlayer } from '../draft';
import { applyEdit, type Edit } from '../edit';
import { isMechanic } from '../names/game-words';
import { answersSpells, type CardHints, isFighter, isQuick, isSpell, isType, says } from '../names/hints';
import { newId } from '../roster';
import { finishing } from '../situation';
import { announced, isTakenUp } from './announcing';
import { placeAll } from './board/placed';
import {
  basicsFor,
  besideLife,
  keepingHidden,
  otherLands,
  somethingToAimAt,
  somethingToPay,
  somethingToReturn,
} from './bystanders';
import type { Details } from './details';
import { justPlayed } from './just-played';
import {
  ANY_COST,
  alreadyPlayed,
  dearer,
  defining,
  doing,
  type NamedCard,
  type Proposal,
  type Scene,
  setting,
  UNLIKELY,
} from './meaning';
import { isTurnOpen } from './moment';
import { SELF } from './nouns';
import { claiming, likeliestBattlefields } from './places';
import { mayRespond, responder } from './responses';
import { lastTurn, OUTLASTS_TURN, toMainPhase } from './turn';

/** What playing a card comes to: which copy, from where, at what cost and when. */

/** The zones that a card is played from without more being said. */
const AT_HAND = ['hand', 'command', 'champion', 'facedown'];
/** Keywords by which a card is played from a graveyard or trash. */
const FROM_GRAVEYARD = ['flashback', 'escape', 'disturb', 'retrace', 'jump-start', 'harmonize', 'mayhem', 'flow'];
const RIFTBOUND_WAYS = ['accelerate', 'repeat', 'flow', 'ambush', 'quick-draw', 'hidden'];
/** Those that a step names in `using`. Any other optional cost is accepted. */
const isNamedWay = (way: string, isMagic: boolean): boolean =>
  isMagic && ![ANY_COST, 'free', 'convoke', 'delve', 'improvise'].includes(way);

function hasWay(card: CardHints, { way, isWayNamed }: Details): boolean {
  if (way === undefined || isWayNamed || way === 'free' || way === 'flashback') return true;
  if (way === ANY_COST) return says(card, 'cost|accelerate|repeat|kicker');
  if (card.domains ? !RIFTBOUND_WAYS.includes(way) : isMechanic(way) && way !== 'madness') return false;
  const words = way === 'morph' ? '(mega)?morph|disguise' : way === 'kicker' ? '(multi)?kicker' : way;
  return new RegExp(`(^|, |\\[)(${words})\\b`, 'im').test(card.text);
}

/** With no Repeat, `twice` names one target two times. The colors that were spent say what X was. */
function asItsCardHasIt(details: Details, card: CardHints): Details {
  const { way, targets = [], colors, x } = details;
  if (way === 'repeat' && targets.length === 1 && !says(card, 'repeat') && says(card, 'two|twice'))
    return { ...details, way: undefined, targets: [...targets, ...targets] };
  return colors && x === undefined && card.manaCost?.includes('{X}') && says(card, 'spent|sunburst')
    ? { ...details, x: Math.max(0, colors.length - (card.manaValue ?? 0)) }
    : details;
}

/** The permanents that let their controller play something without paying. */
const waivers = (by: string, { roster, hints }: Scene): string[] =>
  roster.flatMap(({ id, controller }) => (controller === by && says(hints(id), 'without paying|ignoring') ? id : []));

export type Played = { readonly card: NamedCard } | { readonly id: string };

export function play(player: string | undefined, played: Played, told: Details, scene: Scene): Proposal[] {
  const { draft } = scene;
  const isMagic = draft.game === 'magic';
  const member = 'id' in played ? scene.member(played.id) : undefined;
  const card = scene.hints('id' in played ? played.id : played.card);
  const details = asItsCardHasIt(told, card);
  const isAnswer = details.isResponse || (answersSpells(card) && isSpell(card) && draft.steps?.length);
  // `blinks it in response` may be either player's doing.
  if (
    !player &&
    !member &&
    details.isResponse &&
    !answersSpells(card) &&
    scene.subject &&
    scene.subject !== responder(scene)
  )
    return [scene.subject, responder(scene)].flatMap((one) => play(one, played, details, scene));
  const by =
    player ??
    member?.controller ??
    (isAnswer ? responder(scene) : (draft.steps?.length && scene.subject) || turnPlayer(draft));
  // An Aura is often told as if it were on already, and only the response shows that it is not.
  const isOfAura = details.isResponse && scene.placed?.some((id) => isType(scene.hints(id), 'aura'));
  if ((details.awaitsTrigger || isOfAura) && !draft.steps?.length) {
    const before = justPlayed(details.awaitsTrigger ? 'when [^,]*(enters|you play me)' : 'enchant ', scene);
    return (before ? play(by, played, details, before.scene) : []).map((one) => ({
      ...one,
      edits: [...(before?.edits ?? []), ...one.edits],
      isDoubtful: true,
    }));
  }
  if (details.declines && details.way && !says(card, details.declines.slice(0, 4))) return [];
  const said = announced(details, card, by, scene);
  if (!said || !hasWay(card, details) || (!isMagic && isType(card, 'legend|battlefield|rune'))) return [];
  if (details.when === 'last turn' && says(card, OUTLASTS_TURN))
    return play(by, played, { ...details, when: undefined }, scene).map((one) => lastTurn(one, by, scene));
  if (details.when === 'last turn')
    return 'card' in played
      ? placeAll([{ card: played.card, ...(details.to && { at: details.to }) }], by, false, scene)
      : [];
  const isPitched = details.spent?.some(([, zone]) => zone === 'hand');
  const way =
    details.way === 'morph'
      ? (/(mega)?morph|disguise/i.exec(card.text)?.[0].toLowerCase() ?? 'morph')
      : (details.way ?? (isPitched && says(card, 'evoke—') ? 'evoke' : undefined));
  // Only a commander keeps count of how often it was cast.
  if (details.casts && !(isMagic && 'card' in played && isType(card, 'legendary'))) return [];
  const from =
    details.from ??
    (details.casts ? 'command' : undefined) ??
    (FROM_GRAVEYARD.includes(way ?? '') ? (isMagic ? 'graveyard' : 'trash') : undefined);
  let cost =
    (said.cost ?? 0) +
    (details.to && isFighter(card) === false && from !== 'facedown' && !says(card, 'move|location|here|play')
      ? 2 * UNLIKELY
      : 0);
  // One that is in play is likelier to be used, or aimed at, than a second copy is to be played.
  const isInPlay =
    'card' in played &&
    !isSpell(card) &&
    scene.roster.some(
      (one) => one.card === played.card.name && one.controller === by && ['battlefield', 'board'].includes(one.zone),
    );
  // `the bolt` may be one that lies in a library or in exile.
  const isElsewhere =
    'card' in played &&
    !scene.saysAgain &&
    scene.roster.some(
      (one) => one.card === played.card.name && one.controller === by && /library|deck|exile/.test(one.zone),
    );
  if (details.to && isSpell(card) && !says(card, 'move|play')) cost += UNLIKELY;
  if (isInPlay && details.targets && !scene.saysAgain) cost += UNLIKELY;
  if (member?.marks.includes('commander') && member.zone === 'battlefield' && scene.isAsked && !draft.steps?.length) {
    // What it costs to cast a commander is asked of it in the command zone.
    return doing(
      { kind: 'restate', id: member.id, state: { zone: 'command' } },
      { kind: 'step', step: { play: member.id, by } },
    );
  }
  // `a has dunebreaker` may have meant in hand, if it is then played.
  const isBare = Object.keys(draft.board?.find(({ id }) => id === member?.id) ?? {}).join() === 'id,card,controller';
  if (member?.controller === by && isBare && !draft.steps?.length && !scene.isAsked && !scene.saysAgain && !from) {
    const held: Edit = { kind: 'restate', id: member.id, state: { zone: 'hand' } };
    const roster = scene.roster.map((one) => (one === member ? { ...one, zone: 'hand' } : one));
    const after = {
      ...scene,
      roster,
      draft: applyEdit(draft, held),
      member: (id: string) => roster.find((one) => one.id === id),
    };
    return play(by, played, details, after).map((one) => ({
      ...one,
      edits: [held, ...one.edits],
      cost: (said.cost ?? 0) + (details.targets ? 2 * UNLIKELY : 0.1),
      isDoubtful: true,
    }));
  }
  if (member) {
    const isHidden =
      draft.steps?.some((step) => 'hide' in step && step.as === member.id) &&
      !draft.steps.some((step) => 'play' in step && step.play === member.id);
    // A response comes before the last step has resolved, and so before that could move the card.
    const placedIn = draft.board?.find(({ id }) => id === member.id)?.zone;
    const isUnplayed = !draft.steps?.some((step) => 'play' in step && step.play === member.id);
    const zone = isHidden
      ? 'facedown'
      : ((isAnswer || placedIn === 'facedown') && isUnplayed && placedIn) || member.zone;
    // `can a flash it back?` is asked of the card that was cast, wherever that has ended up.
    const isSpent = from !== undefined && isSpell(card) && !draft.board?.some(({ id }) => id === member.id);
    const isPlaced = isSpent || draft.board?.some(({ id }) => id === member.id) || AT_HAND.includes(zone);
    if (
      member.controller !== by ||
      !isPlaced ||
      zone === 'battlefield' ||
      zone === 'board' ||
      (zone === 'stack' && !isSpent) ||
      (from && from !== zone && !isSpent)
    )
      return [];
    // A copy in a graveyard is seldom the one that is played, unless its own text allows that.
    cost +=
      from || AT_HAND.includes(zone)
        ? -1.2
        : says(card, `${FROM_GRAVEYARD.join('|')}|from your (graveyard|trash)`)
          ? -1.2
          : zone === 'exile'
            ? -0.5
            : 1;
  }
  const id = 'id' in played ? played.id : newId(scene.roster, played.card.name);
  const isPlacedFirst = 'card' in played && from !== undefined && from !== 'hand';
  const at =
    from === 'facedown'
      ? { at: details.to ?? scene.member(details.targets?.[0] ?? '')?.at?.replace(/^base$/, '') ?? '' }
      : undefined;
  const edits: Edit[] = [];
  if (isPlacedFirst) {
    if (from === 'facedown' && card.domains && !says(card, 'hidden')) return [];
    // A question does not put a card where it can be played from, once the steps have put that card somewhere.
    const whole = (one: CardHints, name: string): string => one.faceOf?.card ?? name;
    const isPlayed = draft.steps?.some(
      (step) =>
        'play' in step &&
        step.by === by &&
        whole(scene.hints(step.as ?? step.play), step.play) === whole(card, played.card.name),
    );
    if (isPlayed && scene.isAsked && !scene.saysAgain) return [];
    const object = {
      id,
      card: played.card.name,
      controller: by,
      zone: from,
      ...(at && { at: at.at || likeliestBattlefields(scene)[0] }),
      ...(from === 'command' && { commander: true, ...(details.casts && { casts: details.casts }) }),
    };
    edits.push({ kind: 'place', objects: [object], ...defining(played.card) });
    if (object.at) edits.push(...keepingHidden(object.at, by, scene));
    if (from === 'command' && draft.format !== 'commander') edits.push(setting({ format: 'commander' }, 'Commander'));
  }
  if (way === 'flashback' && !says(card, 'flashback'))
    edits.push(...(justPlayed('enters, [^.]* gains flashback', scene, id)?.edits ?? []));

  // `without ganking` declines nothing that the card offers.
  const warded = details.declines === 'ward' ? said.fields.targets : undefined;
  const isIdle =
    !warded &&
    details.declines !== undefined &&
    details.declines !== ANY_COST &&
    !says(card, details.declines.slice(0, 4));
  const decision =
    details.declines && !isIdle
      ? { decline: warded ?? [id] }
      : ((details.paysLife || details.spent) && says(card, 'rather than')) ||
          isTakenUp(card, [...(details.targets ?? []), ...(details.chosen ?? [])]) ||
          (way && !isNamedWay(way, isMagic) && !FROM_GRAVEYARD.includes(way))
        ? { accept: [id, ...(way === 'free' ? waivers(by, scene) : [])] }
        : undefined;
  const pitch =
    (way || decision?.accept) && !details.spent
      ? somethingToPay(card, way, by, scene)
      : details.chosen
        ? undefined
        : somethingToReturn(card, by, scene);
  const pick = pitch?.ids.length ? { pick: [...pitch.ids, ...(said.fields.choose?.pick ?? [])] } : undefined;
  edits.push(...(pitch?.edits ?? []));
  const isPhyrexian = details.paysLife && card.manaCost?.includes('/P') && !said.fields.pay;
  const lands = details.colors
    ? basicsFor(card, by, details.colors, scene)
    : isPhyrexian
      ? besideLife(card, by, details.x, scene)
      : otherLands(card, by, said.fields.pay, scene);
  edits.push(...lands.edits);
  const untold = (details.nth ?? 1) - 1 - (draft.steps ?? []).filter((step) => 'play' in step && step.by === by).length;
  if (untold > 0) edits.push(alreadyPlayed(by, untold, draft));
  const step: Step = {
    ...('card' in played && !isPlacedFirst ? { play: played.card.name, by, as: id } : { play: id, by }),
    ...(!isMagic && says(card, 'ambush') && finishing(scene).map(({ combat }) => ({ to: String(combat) }))[0]),
    ...said.fields,
    ...((lands.ids.length > 0 || isPhyrexian) && { pay: [...(said.fields.pay ?? []), ...lands.ids] }),
    ...(way && isNamedWay(way, isMagic) && { using: way }),
    ...((decision || pick) && { choose: { ...said.fields.choose, ...decision, ...pick } }),
  };
  if (details.to && isFighter(card) && !says(card, 'ambush|battlefield'))
    edits.push(...claiming(details.to, by, scene));
  if (
    !said.fields.targets &&
    (!scene.isAsked ||
      answersSpells(card) ||
      !scene.roster.some((one) => isFighter(scene.hints(one.id)) || one.marks.includes('creature'))) &&
    !details.when
  ) {
    const props = somethingToAimAt(card, by, scene);
    edits.push(...props);
    // Where a word may be a permanent's name too, a spell with nothing to aim at is the less likely.
    if (props.length > 0 && !answersSpells(card)) cost += 0.15;
  }
  if (!scene.isAsked && !said.isResponse && !isQuick(card)) edits.push(...toMainPhase(by, scene));
  const isSlow = !isQuick(card) && !says(card, 'action') && !said.isResponse;
  const turn = details.turn === SELF ? by : (details.turn ?? (isSlow ? by : turnPlayer(draft)));
  const isOtherTurn = turn !== turnPlayer(draft) && isTurnOpen(scene);
  if (details.turn && turn !== turnPlayer(draft) && !isOtherTurn) edits.push({ kind: 'step', step: { endTurn: true } });
  // What has been said of the turn stands, whoever plays next.
  if (details.turn && isTurnOpen(scene)) edits.push(setting({ turn }, `On ${turn}’s turn`));
  const isOffTurn = decision?.accept && says(card, "if it's not your turn") && !draft.steps?.length && !draft.turn;
  edits.push(...said.first, {
    kind: 'step',
    step,
    ...(said.isResponse && { isResponse: true }),
    ...(isOffTurn && { turn: opponentsOf(draft, by)[0] }),
    ...(isOtherTurn && !details.turn && { turn }),
    ...('card' in played && defining(played.card)),
  });
  const proposal = { edits, cost, arrivals: said.arrivals, isDoubtful: isIdle || said.isDoubtful || isElsewhere };
  if (details.when === 'this turn' && isSpell(card) && !said.fields.targets && says(card, 'target|an? (\\w+ )?unit')) {
    // With nothing said of what it did, it may matter only as a card that was played.
    const counts = alreadyPlayed(by, (draft.thisTurn?.[by]?.played ?? 0) + 1, draft);
    return [{ edits: [counts], cost }, ...dearer(0.1, [proposal])];
  }
  if (details.isLater) return [proposal];
  return isQuick(card) ? mayRespond(proposal, by, scene) : [proposal];
}

/** The last card that was played is countered, by a spell that the line does not name. */
export function countered(by: string, id: string | undefined, { draft }: Scene): Proposal[] {
  const last = draft.steps?.at(-1);
  const target = last && 'play' in last ? (last.as ?? last.play) : undefined;
  if (!target || (id ?? target) !== target) return [];
  const effect = draft.game === 'magic' ? 'Counter target spell.' : '[Reaction] Counter a spell.';
  return doing({ kind: 'step', step: { effect, by, targets: [target] }, isResponse: true });
}
