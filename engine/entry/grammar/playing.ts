import { turnPlayer } from '../draft';
import { isEverydayWord, isGameWord } from '../names/game-words';
import { actsOnEntering, answersSpells, isFighter, isQuick, isSpell, isType, says } from '../names/hints';
import { announced } from './announcing';
import { byMeansOf, type Details, detailsOf, earlier, inTurnOf, LAST_PLAYED, response } from './details';
import { alreadyPlayed, dearer, MARGIN, type Meaning, type Scene, UNLIKELY } from './meaning';
import { lastNamed } from './mentions';
import type { Nouns } from './nouns';
import { aTrigger } from './nouns';
import { quoted } from './numbers';
import {
  after,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  lexicon,
  map,
  maybe,
  merged,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
  unbroken,
  verb,
} from './phrase';
import { type Played, play } from './played';
import { distinct } from './stand-in';

/** The lines that play a card. */

function playVerb({ draft, entered }: Nouns): Phrase<Details> {
  const plain = map(
    anyOf(
      verb(
        'play|cast|resolve|flash in|ambush in|ambush|hardcast|recast|replay|slam|quickdraw|quick-draw|drop|fire off',
      ),
      after(keyword('quick'), verb('draw')),
      costing(0.6, verb('use|flash')),
    ),
    (): Details => ({}),
  );
  const responds = sequence(
    anyOf(verb('respond|react|answer'), keyword('resp'), costing(0.4, verb('counter'))),
    anyOf<unknown>(maybe('it|to that'), after(keyword('to'), entered)),
    maybe('with|w|by casting|by playing'),
  );
  const ways =
    draft.game === 'magic'
      ? {
          evoke: 'evoke',
          dash: 'dash',
          kick: 'kicker',
          bargain: 'bargain',
          overload: 'overload',
          bestow: 'bestow',
          blitz: 'blitz',
          warp: 'warp',
          escape: 'escape',
          morph: 'morph',
          madness: 'madness',
          pitch: 'free',
          'pitch-cast': 'free',
          'flash back': 'flashback',
          flashback: 'flashback',
        }
      : { accelerate: 'accelerate', repeat: 'repeat', flow: 'flow' };
  const hidden =
    draft.game === 'riftbound'
      ? [
          map(
            anyOf<unknown>(
              before(verb('reveal|flip|unhide'), maybe('their hidden|a hidden|the hidden|hidden')),
              sequence(verb('play|use'), keyword('their hidden|a hidden|the hidden|hidden')),
            ),
            (): Details => ({ from: 'facedown' }),
          ),
        ]
      : [];
  return shared(
    anyOf(
      plain,
      map(responds, () => ({ isResponse: true })),
      map(sequence(keyword('hard'), verb('cast')), () => ({})),
      ...hidden,
      ...Object.entries(ways).map(([word, way]) =>
        map(sequence(verb(word), maybe('in|for|to|cast|casts')), () => ({ way })),
      ),
    ),
  );
}

export function playingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, possessor, entered, targets, cards } = nouns;
  const details = detailsOf(nouns);
  const card = after(
    optional(costing(0.05, keyword('a|an|another|their|the|a second|second|a third|third'))),
    nouns.card,
  );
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
        branch(cards.card(isSpell), (card) =>
          !isGameWord(card.name)
            ? [{ value: card }]
            : nouns.draft.game === 'riftbound'
              ? [{ value: card, cost: UNLIKELY, notes: [{ isDoubtful: true }] }]
              : [],
        ),
      ),
      (card) => ({ card }),
    ),
    map(entered, (id) => ({ id })),
  );
  const asVerb = map(cards.cardAsVerb(isSpell), (card): Played => ({ card }));
  const bare = anyOf<Details>(
    map(targets, (targets) => ({ targets })),
    map(aTrigger(nouns), (id) => ({ targets: [id ?? LAST_PLAYED], isResponse: true, awaitsTrigger: true })),
    map(keyword('the original|back'), () => ({ targets: [LAST_PLAYED] })),
  );
  // Straight after the card, its targets need no `on`.
  const straight = shared(
    costing(
      0.4,
      map(sequence(unbroken(after(maybe('back|in|out|up|away'), bare)), details), ([first, rest]) =>
        merged(first, rest),
      ),
    ),
  );
  const aimed = shared(anyOf(details, straight));
  const verbless = shared(anyOf(spell, asVerb));
  // `b redirects it` is likelier to be English than the card of that name, which few play.
  const transitive: Phrase<Played> = (words, at) =>
    verbless(words, at).map((one) => {
      const isWord =
        nouns.draft.game === 'magic' && one.next === at + 1 && isEverydayWord(words[at]?.text.toLowerCase() ?? '');
      return isWord && 'card' in one.value && !cards.isFamiliar(one.value.card)
        ? { ...one, notes: [...one.notes, { isGuess: true }] }
        : one;
    });
  const timing = optional(
    anyOf(
      response,
      map(keyword('main phase|in main phase|same turn|next|first|later'), (): Details => ({})),
      map(earlier, (when): Details => ({ when })),
      inTurnOf(nouns),
      only(details, ({ awaitsTrigger, targets }) => Boolean(awaitsTrigger && !targets)),
    ),
  );
  const lead = shared(
    map(sequence(timing, anyOf(actor, costing(0.1, possessor)), timing), ([first, by, second]) => ({
      by,
      details: { ...first, ...second },
    })),
  );
  const isSpellToPlay = (one: Played, scene: Scene): boolean => isSpell(scene.hints('id' in one ? one.id : one.card));
  return anyOf<Meaning>(
    map(
      sequence(lead, after(maybe('has|had'), playVerb(nouns)), played, aimed),
      ([{ by, details }, how, one, more]) =>
        (scene) =>
          play(by, one, { ...details, ...how, ...more }, scene),
    ),
    map(
      sequence(lead, anyOf(verb('give'), keyword('gave')), unbroken(targets), spell, details),
      ([{ by, details }, , targets, one, more]) =>
        (scene) =>
          isSpellToPlay(one, scene) ? dearer(UNLIKELY, play(by, one, { ...details, ...more, targets }, scene)) : [],
    ),
    map(
      sequence(actor, card, keyword('resolves|resolved|has resolved'), maybe('this turn|earlier|earlier this turn')),
      ([by, card]) =>
        (scene) =>
          scene.roster.some((one) => one.card === card.name) ? [] : dearer(UNLIKELY, play(by, { card }, {}, scene)),
    ),
    map(
      sequence(actor, verb('flash'), played, keyword('back'), details),
      ([by, , one, , more]) =>
        (scene) =>
          scene.draft.game === 'magic' ? play(by, one, { ...more, way: 'flashback' }, scene) : [],
    ),
    // `b forces it with force of will` names the card twice.
    map(
      sequence(lead, cards.cardAsVerb(isSpell), targets, keyword('with'), cards.card(isSpell), details),
      ([{ by, details }, short, targets, , card, more]) =>
        (scene) =>
          short.name === card.name ? play(by, { card }, { ...details, ...more, targets }, scene) : [],
    ),
    map(
      sequence(
        lead,
        lexicon({
          'pitches|pitch|exiles|discards': 'hand',
          'sacs|sac|sacrifices|sacrifice|returns|return|bounces|bounce': undefined,
        } as const),
        nouns.objects,
        keyword('to|for|to cast'),
        played,
        details,
      ),
      ([{ by, details }, zone, ids, , one, more]) =>
        (scene) =>
          isSpellToPlay(one, scene) || zone
            ? dearer(MARGIN, play(by, one, { ...details, ...more, spent: ids.map((id) => [id, zone]) }, scene))
            : [],
    ),
    // What does its work as it enters is likelier to have been played than to be standing there.
    map(
      sequence(nouns.player, cards.card(actsOnEntering)),
      ([by, card]) =>
        (scene) =>
          dearer(-0.1, play(by, { card }, {}, scene)),
    ),
    // So may a permanent with flash be, straight after the other player's card.
    map(
      sequence(
        nouns.player,
        cards.card((card) => !isSpell(card) && isQuick(card)),
      ),
      ([by, card]) =>
        (scene) => {
          const last = scene.draft.steps?.at(-1);
          const isAnswer = answersSpells(scene.hints(card));
          return last && 'play' in last && last.by !== by
            ? dearer(isAnswer ? -0.1 : 0.1, play(by, { card }, isAnswer ? { isResponse: true } : {}, scene))
            : [];
        },
    ),
    // `b has barrier on rookie`: a spell is on a unit only by having been played.
    map(
      sequence(
        nouns.player,
        keyword('has'),
        spell,
        only(details, ({ targets }) => targets !== undefined),
      ),
      ([by, , one, more]) =>
        (scene) =>
          isSpellToPlay(one, scene) ? play(by, one, more, scene).map((each) => ({ ...each, isDoubtful: true })) : [],
    ),
    // `now captain` goes on with the story, and does not describe the board.
    map(
      sequence(
        maybe('next'),
        actor,
        cards.card((card) => !isSpell(card)),
      ),
      ([, by, card]) =>
        (scene) =>
          scene.moment === 'next' ? dearer(-0.1, play(by ?? scene.subject, { card }, {}, scene)) : [],
    ),
    map(
      sequence(
        lead,
        cards.card((card) => isType(card, 'aura')),
        keyword('targeting'),
        targets,
      ),
      ([{ by, details }, card, , targets]) =>
        (scene) =>
          play(by, { card }, { ...details, targets }, scene),
    ),
    // `a plays his second card` is any card, with the rest played already.
    map(
      sequence(
        actor,
        playVerb(nouns),
        maybe('a|their'),
        lexicon({ second: 1, 'third|3rd': 2 }),
        keyword('card|spell'),
        maybe('this turn|of the turn'),
      ),
      ([by = turnPlayer(nouns.draft), , , earlier]) =>
        (scene) => {
          const definition = { type: scene.draft.game === 'magic' ? 'Instant' : 'Spell', text: '' };
          const hasPlayed = scene.draft.steps?.some((step) => 'play' in step && step.by === by);
          const counted = hasPlayed ? [] : [alreadyPlayed(by, earlier, scene.draft)];
          const card = distinct(scene.draft.cards, { name: definition.type, definition });
          return play(by, { card }, {}, scene).map((one) => ({
            ...one,
            edits: [...counted, ...one.edits],
            cost: -UNLIKELY,
          }));
        },
    ),
    map(
      sequence(
        possessor,
        lexicon({ 'first|1st': 1, second: 2, 'third|3rd': 3 }),
        keyword('card|spell|play'),
        maybe('this turn|of turn|of the turn'),
        maybe('is|was'),
        card,
        aimed,
      ),
      ([by, nth, , , , card, more]) =>
        (scene) =>
          play(by, { card }, { ...more, nth }, scene),
    ),
    // `flashback ok?` is asked of whatever has it.
    map(
      sequence(
        actor,
        only(playVerb(nouns), ({ way }) => way !== undefined && way !== 'free'),
      ),
      ([by, how]) =>
        (scene) =>
          scene.roster.flatMap(({ id }) =>
            scene.isAsked && says(scene.hints(id), how.way ?? '') ? play(by, { id }, how, scene) : [],
          ),
    ),
    map(
      sequence(actor, playVerb(nouns), keyword('a second|another|a third|a fourth'), maybe('one|copy'), details),
      ([by, how, , , more]) =>
        (scene) =>
          lastNamed(scene).flatMap((id) =>
            play(by, { card: { name: scene.member(id)?.card ?? id } }, { ...how, ...more }, scene),
          ),
    ),
    // `b snapcasters bolt`: a permanent is played for what it does as it enters.
    map(
      sequence(
        lead,
        anyOf(
          cards.cardAsVerb((card) => !isSpell(card) && says(card, 'when [^.]*(enters|you play me)')),
          costing(
            0.3,
            cards.card((card) => !isSpell(card) && !isFighter(card) && says(card, 'when [^.]*enters, [^.]*target')),
          ),
        ),
        straight,
      ),
      ([{ by, details }, card, more]) =>
        (scene) =>
          dearer(UNLIKELY, play(by, { card }, { ...details, ...more }, scene)).map((one) => ({
            ...one,
            isDoubtful: true,
          })),
    ),
    // A spell needs no verb, since it cannot be on the board.
    map(
      anyOf(sequence(lead, verbless, details), sequence(lead, transitive, straight)),
      ([{ by, details }, one, more]) =>
        (scene) =>
          isSpellToPlay(one, scene) ? play(by, one, { ...details, ...more }, scene) : [],
    ),
    // Nor does a permanent, once the line says how it was played.
    costing(
      0.3,
      map(
        sequence(
          lead,
          played,
          only(details, ({ x, way, nth, isResponse, chosen, targets, hold }) =>
            [x, way, nth, isResponse, chosen, targets, hold].some((one) => one !== undefined),
          ),
        ),
        ([{ by, details }, one, more]) =>
          (scene) => {
            const card = scene.hints('id' in one ? one.id : one.card);
            const isPlaced =
              (more.targets && !/(enters|play me|cast)[^.]*(target|unit|choose)/i.test(card.text)) ||
              (more.x !== undefined && !/^[^:\n]*\bX\b[^:\n]*$/m.test(card.text));
            return 'id' in one || isSpell(card) || isPlaced ? [] : play(by, one, { ...details, ...more }, scene);
          },
      ),
    ),
    map(
      sequence(lead, byMeansOf(nouns), played, details),
      ([{ by, details }, aim, one, more]) =>
        (scene) =>
          play(by, one, { ...details, ...aim, ...more }, scene),
    ),
    map(sequence(lead, maybe('effect'), quoted, details), ([{ by, details }, , effect, more]) => (scene) => {
      const player = by ?? turnPlayer(scene.draft);
      const said = announced({ ...details, ...more }, { typeLine: 'Spell', text: effect }, player, scene);
      const { pay: _, ...fields } = said?.fields ?? {};
      return said
        ? [{ ...said, edits: [{ kind: 'step', step: { effect, by: player, ...fields }, isResponse: said.isResponse }] }]
        : [];
    }),
  );
}
