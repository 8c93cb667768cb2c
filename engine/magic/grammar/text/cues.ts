import type { Verb } from '../../language/patterns';
import { ZONES, type Zone } from '../../language/phrases';

/** The words by which unread text can speak of an event or a zone. `scripts/check-unread.ts` tests them on every card. */

const COMBAT = /\b(attack|block|combat|exert|enlist|mentor|train)/;
const DAMAGE = /\b(damage|fight|attack|block|combat)/;
const CASTING = /\b(cast|cop(y|ies)|play|spell|kick|expend|crime|mutat|spen[dt])/;
const LEAVING = /\b(di(e|es|ed)|dying|leave|left|put|sacrific|discard|destroy|exile|mill|return|cycl|exploit|champion)/;
const TAPPING = /\b(tap|untap)/;
const LIFE = /\blife\b/;
const COUNTERS = /\b(counter|proliferat|evolv)|\{E\}/;
const TIME = /\b(beginning|end of|step|upkeep|phase|extra turn|day|night|unspent)/;
const ENDING = /\b(win|lose)s? the game/;

const either = (...cues: readonly RegExp[]): RegExp => new RegExp(cues.map(({ source }) => source).join('|'));

/** A state is no event: text that may be watching for one matters always. */
const CUES: Readonly<Record<Exclude<Verb, 'state'>, RegExp>> = {
  arrive: /\b(enter|play|put|return|creates?\b)/,
  leave: either(LEAVING, /\battach/),
  tap: TAPPING,
  untap: TAPPING,
  transform: /\b(transform|day\b|night\b)/,
  turnUp: /\bturned face/,
  designate: /\b(monstrous|renowned|saddled|monarch|plotted|level|solve)/,
  levelUp: /\blevel/,
  unlock: /\bunlock/,
  copy: /\bcop(y|ies)/,
  crime: /\bcrime/,
  drawCards: /\bdr[ae]w/,
  counter: COUNTERS,
  regenerate: /\bregenerat/,
  cast: CASTING,
  activate: either(CASTING, LEAVING, /\b(activat|mana|crew|saddle|level|station|turned face)/),
  explore: /\bexplor/,
  damage: DAMAGE,
  deals: DAMAGE,
  dealt: DAMAGE,
  prevent: /\bprevent/,
  addCounters: COUNTERS,
  removeCounters: COUNTERS,
  target: either(CASTING, /\btarget/),
  attach: /\battach/,
  attack: COMBAT,
  block: COMBAT,
  blocks: COMBAT,
  blocked: COMBAT,
  unblocked: COMBAT,
  addMana: /\b(mana\b(?! (value|cost))|tap)/,
  expend: /\bexpend/,
  perform:
    /\b(behold|monarch|champion|bend|\w+bend|clash|collect|complet|conniv|crew|discover|enlist|evolv|exert|flip|forag|investigat|manifest|mutat|phas|proliferat|roll|saddl|shuffl|train|tempt|open|visit|day\b|night\b)/,
  takeInitiative: /\binitiative/,
  draw: /\bdr[ae]w/,
  gainLife: LIFE,
  loseLife: LIFE,
  create: /\b(token|creat(e|es|ed)\b|investigat)/,
  scry: /\bscr(y|ies)/,
  surveil: /\bsurveil/,
  search: /\bsearch/,
  step: TIME,
  turn: TIME,
  win: ENDING,
  lose: ENDING,
};

export const EVERY_VERB = Object.keys(CUES) as readonly (keyof typeof CUES)[];

export function verbsIn(words: string): Verb[] {
  return EVERY_VERB.filter((verb) => CUES[verb].test(words));
}

const itselfIn = (zone: string): RegExp =>
  new RegExp(
    `~('s)?( card)? (is |was )?(in|from|on top of|the only \\w+ card in) (your|a|its owner's|the)? ?${zone}|~ (is|isn't|remains) (not )?${zone}`,
  );

const PLACES: Readonly<Partial<Record<Zone, RegExp>>> = {
  graveyard: either(
    itselfIn('graveyard'),
    /^(Recover|Dredge)|~ is put into your (graveyard|hand from your graveyard)|cast it from your graveyard|Return ~ and .* from your graveyard/,
  ),
  hand: either(itselfIn('hand'), /[Dd]iscard ~|you discard it|[Cc]ycle ~|^Forecast/),
  exile: either(itselfIn('exile'), /^Suspend|suspended|haunts|(~ is|it's) exiled|~ becomes plotted/),
  library: /searching your library|~ from your library/,
  stack: /^Split second|[Cc]ast (or cycle )?~|~ is on the stack|~ can't be (countered|copied)|as you cast it/,
  command: itselfIn('command zone'),
};

const ANYWHERE = /~ (would be|is) put into .* from anywhere|~ (isn't|is not) on the battlefield|outside the game/;

/** The zones that the words could work from. */
export function zonesOf(text: string, usual: readonly Zone[]): Zone[] {
  return ZONES.filter((zone) => usual.includes(zone) || ANYWHERE.test(text) || PLACES[zone]?.test(text));
}
