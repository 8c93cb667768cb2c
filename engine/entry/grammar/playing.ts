import { type Step, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isGameWord } from '../names/game-words';
import { answersSpells, type CardHints, isFighter, isSpell, isType, says } from '../names/hints';
import { newId } from '../roster';
import { finishing } from '../situation';
import { ANY_COST, announced, type Details, detailsOf, LAST_PLAYED, responder, response } from './details';
import { defining, doing, type Meaning, type NamedCard, type Proposal, type Scene, setting, UNLIKELY } from './meaning';
import type { Nouns } from './nouns';
import { aTrigger } from './nouns';
import { quoted } from './numbers';
import {
  after,
  anyOf,
  costing,
  keyword,
  map,
  maybe,
  merged,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
  verb,
} from './phrase';
import { likeliestBattlefields } from './places';

/** The lines that play a card. */

/** The zones that a card is played from without more being said. */
const AT_HAND = ['hand', 'command', 'champion', 'facedown'];
/** Keywords by which a card is played from a graveyard or trash. */
const FROM_GRAVEYARD = ['flashback', 'escape', 'disturb', 'retrace', 'jump-start', 'harmonize', 'mayhem', 'flow'];
/** Those that a step names in `using`. Any other optional cost is accepted. */
const isNamedWay = (way: string, isMagic: boolean): boolean =>
  isMagic && ![ANY_COST, 'free', 'convoke', 'delve', 'improvise'].includes(way);

function hasWay(card: CardHints, { way, isWayNamed }: Details): boolean {
  if (way === undefined || isWayNamed || way === 'free' || way === 'flashback') return true;
  if (way === ANY_COST) return says(card, 'cost|accelerate|repeat|kicker');
  const words = way === 'morph' ? '(mega)?morph|disguise' : way === 'kicker' ? '(multi)?kicker' : way;
  return new RegExp(`(^|, |\\[)(${words})\\b`, 'im').test(card.text);
}

export type Played = { readonly card: NamedCard } | { readonly id: string };

export function play(player: string | undefined, played: Played, details: Details, scene: Scene): Proposal[] {
  const { draft } = scene;
  const isMagic = draft.game === 'magic';
  const member = 'id' in played ? scene.member(played.id) : undefined;
  const card = scene.hints('id' in played ? played.id : played.card);
  const isAnswer = details.isResponse || (answersSpells(card) && isSpell(card) && draft.steps?.length);
  const by =
    player ??
    member?.controller ??
    (isAnswer ? responder(scene) : (draft.steps?.length && scene.subject) || turnPlayer(draft));
  const said = announced(details, card, by, scene);
  if (!said || !hasWay(card, details) || (!isMagic && isType(card, 'legend|battlefield|rune'))) return [];
  const way =
    details.way === 'morph' ? (/(mega)?morph|disguise/i.exec(card.text)?.[0].toLowerCase() ?? 'morph') : details.way;
  const from = details.from ?? (FROM_GRAVEYARD.includes(way ?? '') ? (isMagic ? 'graveyard' : 'trash') : undefined);
  let cost =
    (said.cost ?? 0) +
    (details.to && isFighter(card) === false && !says(card, 'move|battlefield|location|here|play') ? UNLIKELY : 0);
  if (member?.marks.includes('commander') && member.zone === 'battlefield' && scene.isAsked && !draft.steps?.length) {
    // What it costs to cast a commander is asked of it in the command zone.
    return doing(
      { kind: 'restate', id: member.id, state: { zone: 'command' } },
      { kind: 'step', step: { play: member.id, by } },
    );
  }
  if (member) {
    const isHidden =
      draft.steps?.some((step) => 'hide' in step && step.as === member.id) &&
      !draft.steps.some((step) => 'play' in step && step.play === member.id);
    const zone = isHidden ? 'facedown' : member.zone;
    const isPlaced = draft.board?.some(({ id }) => id === member.id) || AT_HAND.includes(zone);
    if (
      member.controller !== by ||
      !isPlaced ||
      zone === 'battlefield' ||
      zone === 'board' ||
      zone === 'stack' ||
      (from && from !== zone)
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
    const object = {
      id,
      card: played.card.name,
      controller: by,
      zone: from,
      ...(at && { at: at.at || likeliestBattlefields(scene)[0] }),
      ...(from === 'command' && { commander: true }),
    };
    edits.push({ kind: 'place', objects: [object], ...defining(played.card) });
    if (from === 'command' && draft.format !== 'commander') edits.push(setting({ format: 'commander' }, 'Commander'));
  }
  const decision = details.declines
    ? { decline: [id] }
    : (details.paysLife && says(card, 'rather than')) ||
        (way && !isNamedWay(way, isMagic) && !FROM_GRAVEYARD.includes(way))
      ? { accept: [id] }
      : undefined;
  const step: Step = {
    ...('card' in played && !isPlacedFirst ? { play: played.card.name, by, as: id } : { play: id, by }),
    ...(!isMagic && says(card, 'ambush') && finishing(scene).map(({ combat }) => ({ to: String(combat) }))[0]),
    ...said.fields,
    ...(way && isNamedWay(way, isMagic) && { using: way }),
    ...(decision && { choose: { ...said.fields.choose, ...decision } }),
  };
  edits.push(...said.first, {
    kind: 'step',
    step,
    ...(said.isResponse && { isResponse: true }),
    ...('card' in played && defining(played.card)),
  });
  const proposal = { edits, cost, arrivals: said.arrivals };
  // A trick on what the other player has just aimed at is likelier to be a response than not.
  const last = draft.steps?.at(-1);
  const isTrick =
    !said.isResponse &&
    !scene.isAsked &&
    said.first.length === 0 &&
    last &&
    'play' in last &&
    last.by !== by &&
    !last.hold &&
    (isMagic ? isType(card, 'instant') : says(card, 'reaction')) &&
    last.targets?.some((one) => scene.member(one)?.controller === by && said.fields.targets?.includes(one));
  const responding = edits.map((edit) => (edit.kind === 'step' ? { ...edit, isResponse: true } : edit));
  return isTrick
    ? [
        { ...proposal, edits: responding },
        { ...proposal, cost: cost + 0.1 },
      ]
    : [proposal];
}

function playVerb({ draft }: Nouns): Phrase<Details> {
  const plain = map(
    anyOf(
      verb('play|cast|resolve|flash in|ambush in|ambush|hardcast|recast|slam|quickdraw|quick-draw|drop|fire off'),
      costing(0.6, verb('use|flash')),
    ),
    (): Details => ({}),
  );
  const responds = sequence(
    anyOf(verb('respond|react|answer'), costing(0.4, verb('counter'))),
    maybe('it|to that'),
    maybe('with|w/|w|by casting|by playing'),
  );
  const ways =
    draft.game === 'magic'
      ? {
          evoke: 'evoke',
          dash: 'dash',
          kick: 'kicker',
          overload: 'overload',
          bestow: 'bestow',
          blitz: 'blitz',
          warp: 'warp',
          escape: 'escape',
          morph: 'morph',
          'flash back': 'flashback',
          flashback: 'flashback',
        }
      : { accelerate: 'accelerate', repeat: 'repeat', flow: 'flow' };
  const hidden =
    draft.game === 'riftbound'
      ? [
          map(
            anyOf(verb('reveal|flip|unhide'), keyword('plays hidden|play hidden')),
            (): Details => ({ from: 'facedown' }),
          ),
        ]
      : [];
  return shared(
    anyOf(
      plain,
      map(responds, () => ({ isResponse: true })),
      ...hidden,
      ...Object.entries(ways).map(([word, way]) => map(sequence(verb(word), maybe('in')), () => ({ way }))),
    ),
  );
}

export function playingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, entered, targets, cards, location } = nouns;
  const details = detailsOf(nouns);
  const card = after(optional(costing(0.05, keyword('a|an|another|their|the|a second'))), nouns.card);
  const played = shared(
    anyOf<Played>(
      map(card, (card) => ({ card })),
      map(entered, (id) => ({ id })),
    ),
  );
  const spell = anyOf<Played>(
    map(
      after(
        maybe('another'),
        only(cards.card(isSpell), ({ name }) => !isGameWord(name)),
      ),
      (card) => ({ card }),
    ),
    map(entered, (id) => ({ id })),
  );
  const asVerb = map(cards.cardAsVerb(isSpell), (card): Played => ({ card }));
  const bare = anyOf<Details>(
    map(targets, (targets) => ({ targets })),
    map(aTrigger(nouns), (id) => ({ targets: [id ?? LAST_PLAYED], isResponse: true, awaitsTrigger: true })),
    map(keyword('the original'), () => ({ targets: [LAST_PLAYED] })),
  );
  // Straight after the card, its targets need no `on`.
  const aimed = shared(
    anyOf(
      details,
      costing(
        0.4,
        map(sequence(bare, details), ([first, rest]) => merged(first, rest)),
      ),
    ),
  );
  const timing = optional(
    anyOf(
      response,
      map(keyword('main phase|in main phase|same turn|next|first|later'), (): Details => ({})),
      only(details, ({ awaitsTrigger, targets }) => Boolean(awaitsTrigger && !targets)),
    ),
  );
  const lead = shared(
    map(sequence(timing, actor, timing), ([first, by, second]) => ({
      by,
      details: { ...first, ...second },
    })),
  );
  const isSpellToPlay = (one: Played, scene: Scene): boolean => isSpell(scene.hints('id' in one ? one.id : one.card));
  const hides = sequence(
    actor,
    verb('hide'),
    after(
      maybe('a|an'),
      anyOf(
        cards.card((card) => says(card, 'hidden')),
        costing(1.5, nouns.card),
      ),
    ),
    optional(after(maybe('at|in|on|to'), location)),
  );
  return anyOf<Meaning>(
    map(
      sequence(lead, playVerb(nouns), played, aimed),
      ([{ by, details }, how, one, more]) =>
        (scene) =>
          play(by, one, { ...details, ...how, ...more }, scene),
    ),
    // Nor does a permanent, once the line says how it was played.
    costing(
      0.3,
      map(
        sequence(
          lead,
          played,
          only(details, ({ x, way, isResponse, chosen, targets }) =>
            [x, way, isResponse, chosen, targets].some((one) => one !== undefined),
          ),
        ),
        ([{ by, details }, one, more]) =>
          (scene) => {
            const card = scene.hints('id' in one ? one.id : one.card);
            const isPlaced =
              (more.targets && !/(enters|play me|cast)[^.]*(target|unit|choose)/i.test(card.text)) ||
              (more.x !== undefined && !/\bX\b/.test(card.text));
            return 'id' in one || isSpell(card) || isPlaced ? [] : play(by, one, { ...details, ...more }, scene);
          },
      ),
    ),
    // A spell needs no verb, since it cannot be on the board.
    map(
      sequence(lead, anyOf(spell, asVerb), aimed),
      ([{ by, details }, one, more]) =>
        (scene) =>
          isSpellToPlay(one, scene) ? play(by, one, { ...details, ...more }, scene) : [],
    ),
    map(
      sequence(
        lead,
        verb('counter|kill|target|destroy|exile|bounce|hit|stun|pump|save'),
        targets,
        keyword('with|w/|w'),
        played,
        details,
      ),
      ([{ by, details }, , targets, , one, more]) =>
        (scene) =>
          play(by, one, { ...details, targets, ...more }, scene),
    ),
    map(sequence(lead, maybe('effect'), quoted, details), ([{ by, details }, , effect, more]) => (scene) => {
      const player = by ?? turnPlayer(scene.draft);
      const said = announced({ ...details, ...more }, { typeLine: 'Spell', text: effect }, player, scene);
      const { pay: _, ...fields } = said?.fields ?? {};
      return said
        ? [{ ...said, edits: [{ kind: 'step', step: { effect, by: player, ...fields }, isResponse: said.isResponse }] }]
        : [];
    }),
    map(hides, ([player, , card, to]) => (scene) => {
      const by = player ?? turnPlayer(scene.draft);
      const held = scene.roster.find((one) => one.card === card.name && one.zone === 'hand' && one.controller === by);
      const hidden = held ? { hide: held.id } : { hide: card.name, as: newId(scene.roster, card.name) };
      const places = to ? [to] : likeliestBattlefields(scene);
      return places.flatMap((at) =>
        at === 'base' || scene.draft.game === 'magic'
          ? []
          : doing({ kind: 'step', step: { ...hidden, by, to: at }, ...defining(card) }),
      );
    }),
  );
}
