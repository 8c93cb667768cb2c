import { nameKey } from '../../core/names';

const VERBS = `activate assign attach attack ban banish block bounce buff cast channel concede conquer control
  counter crack create deal defend destroy die discard draw end enter equip exhaust exile fight gain hide hold kill leave
  lose mill miss move pass pay play ready recall resolve respond return sac sacrifice score stun tap target trigger
  untap`;
const OTHERS = `a an and ap are at attacking b back base battlefield bf blocking by c can combat command commander cost d
  damage does for from graveyard gy hand has have how i in is it library life me my nap no of on opp point points
  response step the their to token tokens trash turn up upkeep using what when where who why with x zone`;

const WORDS: ReadonlySet<string> = new Set([
  ...VERBS.split(/\s+/).flatMap((verb) => [verb, `${verb}s`, `${verb}es`]),
  ...OTHERS.split(/\s+/),
]);

/** A word of the games or of the line's own grammar, which never stands for the start of a card's name. */
export const isGameWord = (word: string): boolean => WORDS.has(nameKey(word));
