import { isType } from '../names/hints';
import { activate, MAKES_MANA, type Wanted } from './activated';
import { affects, byMeansOf, type Details, detailsOf, response } from './details';
import { dearer, isNew, MARGIN, type Meaning, type Scene, UNLIKELY } from './meaning';
import { isInSteps } from './mentions';
import type { Nouns } from './nouns';
import { aimedAt } from './nouns';
import { amount, ordinal } from './numbers';
import { NEWCOMER } from './objects';
import {
  after,
  anyOf,
  before,
  costing,
  keyword,
  lexicon,
  map,
  matching,
  maybe,
  merged,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
  verb,
} from './phrase';

/** The lines that activate an ability. Where a card has several, the verb says which. */

const SACRIFICES_ITSELF = /^[^:]*(sacrifice|kill) this/i;

const VERBS: Readonly<Record<string, Wanted>> = {
  equip: { words: /\battach this/i },
  animate: { words: /becomes|creature with/i },
  crew: { words: /total power/i },
  crack: { words: SACRIFICES_ITSELF },
  fetch: { words: /^[^:]*: search/i },
  'spend the buff|spend a buff|spend his buff|spend her buff': { words: /^[^:]*spend[^:]*buff/i },
  fire: { words: /\bdeal/i },
  pop: { words: SACRIFICES_ITSELF },
  empower: { words: /empower/i },
  'level up': { words: /level/i },
  ult: { number: 'last' },
  ultimate: { number: 'last' },
  'plus|tick up|uptick': { words: /^(.*understood: )?\+\d/ },
  'minus|tick down|downtick': { words: /^(.*understood: )?−[\dX]/ },
  cycle: { words: /discard this card/i, zone: 'hand' },
  channel: { words: /discard this card/i, zone: 'hand' },
  plot: { words: /plotted/, zone: 'hand' },
  foretell: { words: /foretold/, zone: 'hand' },
  suspend: { words: /time counter/, zone: 'hand' },
  'ninjutsu|ninja|ninjutsu in|ninja in': { words: /nonblocked/, zone: 'hand' },
  unearth: { words: /works in a graveyard/, zone: 'graveyard' },
};

/** What a permanent may do to itself, and the words by which its ability is known. */
const DEEDS: Readonly<Record<string, RegExp>> = {
  'untap|ready': /:.*\b(untap|ready)/i,
  'pump|grow': /:.*\+\d/,
  'sac|sacrifice': SACRIFICES_ITSELF,
  'bounce|return': /:.*owner's hand/i,
  'regenerate|save|protect': /:.*(regenerate|protection|indestructible|hexproof)/i,
  'flip|transform': /transform/i,
};

const signed = anyOf(
  map(matching(/^([+-])(\d\d?|x)(?:'?s)?$/i), ([, sign = '', size = '']) => [sign, size]),
  map(sequence(lexicon({ plus: '+', minus: '-' }), matching(/^(\d\d?)s?$/)), ([sign, [, size = '']]) => [sign, size]),
);
const spelt = map(
  sequence(lexicon({ plus: '+', minus: '-' }), lexicon({ 'one|ones': '1', 'two|twos': '2', 'three|threes': '3' })),
  (said): string[] => said,
);

const loyalty: Phrase<Wanted> = map(anyOf(signed, spelt), ([sign, size = '']) => ({
  words: new RegExp(`^(.*understood: )?${sign === '+' ? '\\+' : '−'}${size.toUpperCase()}\\b`),
}));

export function activatingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, player, object, objects } = nouns;
  const targets = aimedAt(nouns);
  const details = detailsOf(nouns);
  const lead = map(
    sequence(
      optional(response),
      actor,
      optional(
        anyOf(
          response,
          map(
            anyOf<unknown>(sequence(verb('respond'), maybe('by|with')), keyword('resp')),
            (): Details => ({ isResponse: true }),
          ),
        ),
      ),
    ),
    ([first, by, second]) => ({ by, said: { ...first, ...second } }),
  );
  const how = shared(
    anyOf<Wanted>(
      map(verb('activate|use'), () => ({})),
      ...Object.entries(VERBS).map(([word, wanted]) => map(verb(word), () => wanted)),
      after(optional(verb('activate|use')), after(maybe('the|their|its'), loyalty)),
    ),
  );
  const which = anyOf<Wanted>(
    map(maybe("ability|'s ability"), () => ({})),
    map(after(keyword('ability'), ordinal), (number) => ({ number })),
    loyalty,
    map(keyword('for mana'), () => ({ words: MAKES_MANA })),
    map(
      after(keyword('for'), lexicon({ 'white|w': 'W', 'blue|u': 'U', 'black|b': 'B', 'red|r': 'R', 'green|g': 'G' })),
      (symbol) => ({ words: new RegExp(`^[^:]*: Add .*({${symbol}}|color)`) }),
    ),
  );
  const aimed = anyOf(
    details,
    costing(
      0.4,
      map(sequence(targets, details), ([targets, rest]) => merged<Details>({ targets }, rest)),
    ),
  );
  const isEquipment = (id: string, scene: Scene): boolean => isType(scene.hints(id), 'equipment|gear|artifact');
  const asVerb: Phrase<string> = (words, at) =>
    object(words, at).flatMap((one) => {
      const word = words[one.next - 1]?.text.toLowerCase() ?? '';
      const isEntered = !one.notes.some(({ newcomer }) => newcomer);
      // An ending that the name lacks shows a verb, so it is no wonder that the card is new.
      const isBent = !isEntered && !one.spelt.join(' ').toLowerCase().includes(word);
      const isVerb = word.endsWith('s') || (isEntered && /^(can|may|could)$/i.test(words[0]?.text ?? ''));
      return isVerb ? { ...one, cost: one.cost - (isBent ? NEWCOMER : 0) } : [];
    });
  const paidWith = (ids: readonly string[]): Details => ({ spent: ids.map((id) => [id] as const) });
  return anyOf<Meaning>(
    map(
      sequence(lead, how, object, which, aimed),
      ([{ by, said }, wanted, id, more, details]) =>
        (scene) =>
          activate(by, id, { ...wanted, ...more }, { ...said, ...details }, scene),
    ),
    map(
      sequence(
        actor,
        object,
        anyOf(
          loyalty,
          map(verb('ult'), (): Wanted => ({ number: 'last' })),
          map(verb('activate'), () => ({})),
          map(keyword('channel|channeled'), () => VERBS.channel ?? {}),
          map(keyword('ability'), () => ({})),
        ),
        details,
      ),
      ([by, id, wanted, details]) =>
        (scene) =>
          activate(by, id, wanted, details, scene),
    ),
    // `b boseiju on binding`, `ballista pings bears`: a target says that its ability is meant.
    costing(
      0.6,
      map(
        sequence(
          lead,
          anyOf<string>(object),
          maybe('pings|ping|shoots'),
          only(aimed, ({ targets, chosen }) => (targets ?? chosen) !== undefined),
        ),
        ([{ by, said }, id, , details]) =>
          (scene) => {
            const isFromHand = scene
              .abilities(id)
              .some((text) => /^[^:]*(: \[not understood: [^:]*)?discard this card.*target/i.test(text));
            const isAttached =
              isType(scene.hints(id), 'aura|equipment') ||
              (isNew(id, scene) && !isFromHand && !isType(scene.hints(id), 'gear|land'));
            const isInUse = details.targets?.some((one) => isInSteps(one, scene.draft));
            if (isType(scene.hints(id), 'equipment') && isInUse)
              return dearer(
                isNew(id, scene) ? -NEWCOMER : 0,
                activate(by, id, VERBS.equip ?? {}, { ...said, ...details }, scene),
              );
            return isAttached
              ? []
              : activate(
                  by,
                  id,
                  { words: /target/i, ...(isFromHand && { zone: 'hand' }) },
                  { ...said, ...details },
                  scene,
                );
          },
      ),
    ),
    // `a wastelands b's tower`, `a crypt rats for 3`: nothing but an ability of the permanent can do that.
    map(
      anyOf(
        sequence(
          lead,
          asVerb,
          map(sequence(targets, details), ([targets, rest]) => merged<Details>({ targets }, rest)),
        ),
        sequence(
          lead,
          object,
          only(details, ({ x }) => x !== undefined),
        ),
      ),
      ([{ by, said }, id, details]) =>
        (scene) => {
          const words = details.x === undefined ? /target/i : /^[^:]*\{X\}/;
          const newTargets = details.targets?.filter((one) => isNew(one, scene)).length ?? 0;
          return dearer(
            0.7 - newTargets * NEWCOMER * 0.95,
            activate(by, id, { words }, { ...said, ...details }, scene),
          );
        },
    ),
    // `a ovens the cat`: what the ability has no target for is what pays for it.
    costing(
      0.8,
      map(
        sequence(lead, asVerb, object),
        ([{ by, said }, id, victim]) =>
          (scene) =>
            activate(
              by,
              id,
              { words: /^[^:]*sacrifice (an?|another) [^:]*:(?!.*target)/i },
              { ...said, spent: [[victim, undefined]] },
              scene,
            ),
      ),
    ),
    // `can b fetch?` is about whatever of theirs has such an ability.
    costing(
      0.3,
      map(
        sequence(
          player,
          before(how, maybe('on their ability|on its ability|for their ability|for its ability')),
          details,
        ),
        ([by, wanted, details]) =>
          (scene) =>
            scene.roster.flatMap(({ id, controller }) =>
              controller === by && (wanted.words ?? scene.abilities(id).length > 0)
                ? activate(by, id, wanted, details, scene)
                : [],
            ),
      ),
    ),
    // `b macabre exiles it`: the permanent does what its ability says.
    costing(
      0.8,
      map(
        sequence(lead, object, affects, targets, details),
        ([{ by, said }, id, , targets, details]) =>
          (scene) =>
            activate(by, id, { words: /target/i }, { ...said, targets, ...details }, scene).map((one) => ({
              ...one,
              isDoubtful: true,
            })),
      ),
    ),
    map(
      sequence(nouns.entered, affects),
      ([id]) =>
        (scene) =>
          scene.isAsked ? activate(undefined, id, { words: /target/i }, {}, scene) : [],
    ),
    // `can b ping karn?` is about whatever of theirs could.
    map(
      sequence(player, maybe('tap it to|exhaust it to|use it to'), affects, optional(targets)),
      ([by, , , targets]) =>
        (scene) =>
          scene.roster.flatMap(({ id, controller }) =>
            scene.isAsked && controller === by
              ? dearer(UNLIKELY, activate(by, id, { words: /target/i }, { targets }, scene)).map((one) => ({
                  ...one,
                  isDoubtful: true,
                }))
              : [],
          ),
    ),
    // Nor is what can untap itself untapped by nothing.
    map(
      sequence(lead, verb('untap|ready'), nouns.entered),
      ([{ by, said }, , id]) =>
        (scene) =>
          dearer(MARGIN, activate(by, id, { words: /:.*\b(untap|ready) (this|me)/i }, said, scene)),
    ),
    // What sacrifices itself for an effect is seldom sacrificed for nothing.
    map(
      sequence(lead, verb('sac|sacrifice'), object),
      ([{ by, said }, , id]) =>
        (scene) =>
          dearer(-0.1, activate(by, id, { words: SACRIFICES_ITSELF }, said, scene)),
    ),
    // Players tap their own permanents for mana, or else for an ability.
    map(
      sequence(actor, verb('tap|exhaust'), object),
      ([by = nouns.subject, , id]) =>
        (scene) =>
          scene.member(id)?.controller === by
            ? [
                ...dearer(-MARGIN, activate(by, id, { words: MAKES_MANA }, {}, scene)),
                ...dearer(0.2, activate(by, id, { words: /^[^:]*(\{T\}|exhaust this)[^:]*: (?!add )/i }, {}, scene)),
              ]
            : [],
    ),
    // Tapping something is an activation once the line says what for.
    map(
      sequence(lead, verb('tap|exhaust|sac|sacrifice|respond with'), object, which, details),
      ([{ by, said }, , id, wanted, details]) =>
        (scene) =>
          Object.keys({ ...wanted, ...details }).length > 0
            ? activate(by, id, wanted, { ...said, ...details }, scene)
            : [],
    ),
    map(
      sequence(lead, verb('sac|sacrifice'), objects, keyword('to|for|with'), object, details),
      ([{ by, said }, , ids, , id, details]) =>
        (scene) =>
          activate(by, id, { words: /^[^:]*(sacrifice|kill)/i }, { ...said, ...paidWith(ids), ...details }, scene),
    ),
    map(
      sequence(
        lead,
        verb('discard|pitch'),
        anyOf<string[] | number>(objects, before(amount, maybe('cards|card'))),
        keyword('to|for'),
        object,
        details,
      ),
      ([{ by, said }, , cards, , id, details]) =>
        (scene) => {
          const spent = typeof cards === 'number' ? {} : { spent: cards.map((card) => [card, 'hand'] as const) };
          const once = activate(by, id, { words: /^[^:]*discard/i }, { ...said, ...spent, ...details }, scene);
          const times = typeof cards === 'number' ? Math.min(cards, 7) : 1;
          return once.map((one) => ({ ...one, edits: Array.from({ length: times }, () => one.edits).flat() }));
        },
    ),
    map(
      sequence(lead, byMeansOf(nouns), object, details),
      ([{ by, said }, aim, id, details]) =>
        (scene) =>
          activate(by, id, { words: /target/i }, { ...said, ...aim, ...details }, scene),
    ),
    map(
      sequence(
        lead,
        anyOf(...Object.entries(DEEDS).map(([word, words]) => map(verb(word), () => words))),
        object,
        keyword('with|w|using'),
        maybe('its|its own|his|her|own'),
        keyword('ability'),
      ),
      ([{ by, said }, words, id]) =>
        (scene) =>
          activate(by, id, { words }, said, scene),
    ),
    map(
      sequence(
        lead,
        verb('put|cheat|sneak'),
        maybe('in'),
        object,
        maybe('in|into play|onto the battlefield'),
        keyword('with|w|using|off'),
        object,
      ),
      ([{ by, said }, , , card, , , id]) =>
        (scene) =>
          activate(by, id, { words: /hand onto the battlefield/i }, { ...said, spent: [[card, 'hand']] }, scene),
    ),
    // `a vials in thalia`: the permanent's name is the verb.
    map(
      sequence(lead, asVerb, keyword('in'), object),
      ([{ by, said }, id, , card]) =>
        (scene) =>
          activate(by, id, { words: /hand onto the battlefield/i }, { ...said, spent: [[card, 'hand']] }, scene),
    ),
    map(
      sequence(lead, verb('tick'), object, anyOf(keyword('up'), keyword('down')), details),
      ([{ by, said }, , id, way, details]) =>
        (scene) =>
          activate(by, id, { words: way === 'up' ? /^\+[1-9]/ : /^−/ }, { ...said, ...details }, scene),
    ),
    map(
      sequence(actor, verb('crew'), object, keyword('with|w'), objects),
      ([by, , id, , ids]) =>
        (scene) =>
          activate(by, id, VERBS.crew ?? {}, paidWith(ids), scene),
    ),
    map(
      sequence(actor, object, keyword('crews'), object),
      ([by, crew, , id]) =>
        (scene) =>
          activate(by, id, VERBS.crew ?? {}, paidWith([crew]), scene),
    ),
    map(
      sequence(actor, verb('equip'), object, keyword('with|w'), object),
      ([by, , bearer, , id]) =>
        (scene) =>
          isEquipment(id, scene) ? activate(by, id, VERBS.equip ?? {}, { targets: [bearer] }, scene) : [],
    ),
  );
}
