import type { Unread } from '../../../core/language/abilities';
import { OTHER, SELF, YOU } from '../../../core/language/builders';
import { rule, workingIn } from '../../language/abilities';
import type { Ability, Pattern } from '../../language/dialect';
import { enters, on, type Verb } from '../../language/patterns';
import { each, ZONES, type Zone } from '../../language/phrases';

/**
 * What can still be said of a paragraph that was not understood: where it works, and which events it
 * could bear on. Each test errs towards its mattering, and with no test passed it matters always.
 */

/** Words by which a sentence can speak of each event. */
const CUES: readonly (readonly [RegExp, readonly Verb[]])[] = [
  [/\b(enter|play|put|return)/, ['arrive']],
  [
    /\b(di(e|es|ed)|dying|leave|left|put|sacrific|discard|destroy|exile|mill|return|cycl|exploit|champion)/,
    ['leave', 'activate'],
  ],
  [
    /\b(attack|block|combat|exert|enlist|mentor|train)/,
    ['attack', 'block', 'blocks', 'blocked', 'unblocked', 'damage'],
  ],
  [/\b(damage|fight)/, ['damage']],
  [/\b(cast|cop(y|ies)|play|spell|kick|expend|crime|mutat|spen[dt])/, ['cast', 'activate', 'target']],
  [/\b(activat|mana|crew|saddle|level|station|turned face)/, ['activate', 'turnUp']],
  [/\b(tap|untap)/, ['tap', 'untap']],
  [/\bdr[ae]w/, ['draw']],
  [/\blife\b/, ['gainLife', 'loseLife']],
  [/\b(counter|proliferat|evolv)/, ['addCounters', 'removeCounters', 'counter']],
  [/\b(token|creat(e|es|ed)\b|investigat)/, ['create']],
  [/\btarget/, ['target']],
  [/\b(beginning|end of|step|upkeep|phase|extra turn)/, ['step', 'turn']],
  [/\b(scr(y|ies)|surveil|search)/, ['scry', 'surveil', 'search']],
  [/\b(transform|day|night)\b|transforms/, ['transform', 'step']],
  [/\battach/, ['attach', 'leave']],
  [/\bexplor/, ['explore']],
  [/\b(win|lose)s? the game/, ['win', 'lose']],
];

const EVERY_VERB: readonly Verb[] = [...new Set(CUES.flatMap(([, verbs]) => verbs)), 'designate'];
const anyOf = (verbs: readonly Verb[]): Pattern[] => [...new Set(verbs)].map((verb) => on(verb));
const cuesIn = (words: string): Verb[] => CUES.flatMap(([cue, verbs]) => (cue.test(words) ? verbs : []));

const OWN_CAST: Pattern = on('cast', { subject: SELF });
const COMBAT: readonly Verb[] = ['attack', 'block', 'unblocked'];

/** Keywords that are not worked out, and that do nothing unless their card is cast or leaves its zone. */
const CASTING_KEYWORD =
  /^(cascade|fuse|assist|cipher|cleave|awaken|emerge|escalate|conspire|prowl|miracle|spree|tiered|gift|mutate|sneak|web-slinging|freerunning|harmonize|demonstrate|epic|ripple|gravestorm|paradigm|kicker|flashback|escape|buyback|madness|morph|evoke|suspend|entwine|squad|compleated|companion|encore|hidden agenda|augment|\w+ offering|\w*cycling)\b(?! (costs|abilities))/i;
const ENTERING_KEYWORD =
  /^(amplify|tribute|hideaway|devour|bloodthirst|backup|ravenous|modular|read ahead|champion|partner with)\b/i;

/** The zones that the words could work from. */
export function zonesOf(text: string, usual: readonly Zone[]): Zone[] {
  const speaksOfItself = (zone: string): boolean =>
    new RegExp(
      `~('s)?( card)? (is |was )?(in|from|on top of|the only \\w+ card in) (your|a|its owner's|the)? ?${zone}|~ (is|isn't|remains) (not )?${zone}`,
      'i',
    ).test(text);
  if (/~ (would be|is) put into .* from anywhere|~ (isn't|is not) on the battlefield|outside the game/.test(text))
    return [...ZONES];
  const found: (Zone | false)[] = [
    (speaksOfItself('graveyard') || /^Recover|~ is put into your graveyard|cast it from your graveyard/.test(text)) &&
      'graveyard',
    (speaksOfItself('hand') || /[Dd]iscard ~|[Cc]ycle ~|^Forecast/.test(text)) && 'hand',
    (speaksOfItself('exile') || /suspended|haunts|~ is exiled/.test(text)) && 'exile',
    /searching your library|~ from your library/.test(text) && 'library',
    /[Cc]ast ~|~ is on the stack|~ can't be (countered|copied)/.test(text) && 'stack',
  ];
  return [...new Set([...usual, ...found.filter((zone) => zone !== false)])];
}

/** An ability works on the battlefield unless it says otherwise. */
export const zoned = <T extends Ability>(zones: readonly Zone[] | undefined, ability: T): T =>
  zones && !(zones.length === 1 && zones[0] === 'battlefield') ? workingIn(zones, ability) : ability;

function framed(words: Unread, zones: readonly Zone[], events: readonly Pattern[]): Ability[] {
  return [workingIn(zones, rule({ kind: 'unclear', on: events, words }))];
}

/** A trigger whose event is not understood. One that starts with "when" may be watching for a state. */
export function unreadTrigger(text: string, words: Unread): Ability[] {
  const zones = zonesOf(text, ['battlefield']);
  const [, event = text] =
    /^(.*?), (?:if |you |it |~ |each |that |put |draw |create |return |destroy |exile |target |sacrifice |tap |untap )/.exec(
      text,
    ) ?? [];
  const verbs = cuesIn(event);
  if (verbs.length === 0 && /^When /.test(text)) return [workingIn(zones, words)];
  if (/^When (you|an opponent|a player|there|~) (control|have|has|are|is|'s)/.test(text))
    return [workingIn(zones, words)];
  return framed(words, zones, anyOf(verbs.length > 0 ? verbs : EVERY_VERB));
}

const CHANGES = /\b(gets?|ha(s|ve)|gains?|loses?|is|are|becomes?)\b/;

/** A static ability or a keyword. */
export function unreadStatic(text: string, words: Unread): Ability[] {
  const zones = zonesOf(text, ['battlefield']);
  const isOneSentence = !/\. \S/.test(text);
  const main =
    text
      .replace(/^(As long as|During|If) [^,]*, /, '')
      .split(/ (?:unless|as long as|if|except|by|for each|that|with|as though)\b|, where/)[0] ?? '';
  const onlyRules = isOneSentence && !CHANGES.test(main) && !/ and (gets?|ha(s|ve)|is|are|loses?) /.test(text);
  if (/^Equip\b/.test(text)) return [{ kind: 'activated', costs: [], effect: words }];
  // A card is spliced from its owner's hand onto another spell (702.47a).
  if (/^Splice onto /.test(text)) return framed(words, ['hand'], [on('cast', { player: YOU, subject: each(OTHER) })]);
  if (CASTING_KEYWORD.test(text))
    return framed(words, ZONES, [
      OWN_CAST,
      on('leave', { subject: SELF }, { from: 'hand' }),
      on(
        'draw',
        { subject: { kind: 'you' } },
        { while: { kind: 'matches', ref: SELF, filter: { kind: 'zone', zone: 'library' } } },
      ),
    ]);
  if (ENTERING_KEYWORD.test(text)) return framed(words, ZONES, [on('leave', { subject: SELF })].concat(enters(SELF)));
  if (/^(Banding|Bands with|Enlist|Myriad)\b[^,]*$/.test(text)) return framed(words, zones, anyOf(COMBAT));
  if (
    /^(~ costs|As an additional cost to cast ~|Cast ~ only|Spend only|~ can't be countered|You can't cast ~)|^[^.]*(may cast ~|rather than pay ~'s mana cost|~ costs )/.test(
      text,
    )
  )
    return framed(words, ZONES, [OWN_CAST]);
  if (
    isOneSentence &&
    /^([^,]*, )?(As ~ enters|~ enters)|^If ~ [^,]*, it enters/.test(text) &&
    !/choose|copy|becomes|note/.test(text)
  )
    return framed(words, zones, [enters(SELF)]);
  if (
    onlyRules &&
    /\b(can't|can|must|may) (only )?(attack|block|be blocked)|\b(attacks?|blocks?) each combat|^You may exert ~ as it attacks/.test(
      main,
    )
  )
    return framed(words, zones, anyOf([...COMBAT, ...cuesIn(main)]));
  if (
    onlyRules &&
    /\bcosts? .* to (cast|activate)\b|\b(can't|may|can) (only )?(be )?(cast|play|activate|spend)/.test(text)
  )
    return framed(words, zones, [...anyOf(['cast', 'activate', ...cuesIn(main)]), on('arrive', {}, { how: 'play' })]);
  const [, foreseen] = /^If (.*? would .*?), /.exec(text) ?? /^(Prevent all .*damage)/.exec(text) ?? [];
  if (foreseen && isOneSentence && cuesIn(foreseen).length > 0) return framed(words, zones, anyOf(cuesIn(foreseen)));
  // Off the battlefield, its values and its keywords matter only when something reaches for the card.
  const elsewhere = framed(words, ZONES, [OWN_CAST, on('target', { subject: SELF }), enters(SELF)]);
  return [workingIn(zones, words), ...elsewhere];
}
