import { QUESTION_WORDS } from './names/game-words';

/** A line may tell of several things, and not in the order in which they happened. These are its parts, as lines. */

const RESPONDS = 'in response to|in resp to|responding to|in reaction to';
const SUPPOSES = 'what if|if|when|once|after';
const MOMENTS =
  "(?:\\S+'s |their |own |next )?(?:next turn|upkeep|draw step|end step|end of turn|eot|(?:start|beginning) of (?:their |his |her |\\S+'s )?turn|beginning phase|beginning of combat|second main|(?<=at )combat(?=\\?))|\\S+'s turn";
const TIMES: Readonly<Partial<Record<string, number>>> = { twice: 2, two: 2, three: 3, four: 4 };
const MOST_TIMES = 9;
const LONGEST_SUBJECT = 3;

type Parts = Readonly<Partial<Record<string, string>>>;

const repeated = (line: string | undefined, count: string): (string | undefined)[] =>
  Array.from({ length: Math.min(TIMES[count.toLowerCase()] ?? Number(count), MOST_TIMES) }, (_, at) =>
    at === 0 ? line : `${line} again`,
  );

const FORMS: readonly (readonly [pattern: string, lines: (parts: Parts) => (string | undefined)[]])[] = [
  [`(?:${RESPONDS}) (?<first>[^,?]+), *(?<next>[^?]+)`, ({ first, next }) => [first, `${next} in response`]],
  [`(?<next>[^?]+?),? (?:${RESPONDS}) (?<first>[^?]+)`, ({ first, next }) => [first, `${next} in response`]],
  [`(?:${SUPPOSES}) (?<first>.+?),? (?<next>(?:${QUESTION_WORDS}) .+)`, ({ first, next }) => [first, next]],
  ['what (?:happens )?(?:if|when) (?<first>[^?]+)\\??', ({ first }) => [first, 'what happens?']],
  [
    `(?<next>(?:${QUESTION_WORDS}) .+?),? (?:${SUPPOSES}|while) (?<first>[^?]+)\\??`,
    ({ first, next }) => [first, `${next}?`],
  ],
  [
    `(?<next>(?:${QUESTION_WORDS}) .+?) (?:(?:at|on|in|during|by) (?:the )?)?(?<first>${MOMENTS})\\??`,
    ({ first, next }) => [first, `${next}?`],
  ],
  [
    '(?:a and b (?:each|both)|both players|each player|both) (?:have|has|control|controls) (?<first>[^?]+)',
    ({ first }) => [`a has ${first}`, `b has ${first}`],
  ],
  [`(?<next>[^?]+?),? (?:at|on|in|during) (?:the )?(?<first>${MOMENTS})`, ({ first, next }) => [first, next]],
  [
    '(?<next>(?<who>\\S+) [^?]+?),? (?:with|w/) (?<first>delirium|threshold|metalcraft|revolt|landfall|morbid|legion)(?: active| on$)?(?<more>.*)',
    ({ first, next, who, more }) => [`${who} has ${first}`, `${next}${more}`],
  ],
  ['(?<first>[^?]+?),? where (?<next>\\S+ (?:has|controls) [^?]+)', ({ first, next }) => [first, `${next} there`]],
  [
    '(?<first>(?<who>\\S+) [^?]+) with (?<next>[^?]+) (?:next to|beside|alongside) (?:it|him|her)',
    ({ first, who, next }) => [first, `${who} has ${next} there`],
  ],
  [
    '(?<who>(?:\\S+ )?(?:casts?|plays?|responds with)) (?<count>[2-4]|two|three|four) (?<first>[^?,]+?)(?:(?:,| and) (?<next>[^?]+))?',
    ({ who, count = '', first, next }) => [...repeated(`${who} ${first}`, count), ...(next ? [`${who} ${next}`] : [])],
  ],
  [
    "(?<next>[^?]+?),? (?:with|into|under|through) (?<first>(?:\\S+'s|opp|my) [^?]+?)(?: out| in play| on board)?",
    ({ first, next }) => [first, next],
  ],
  ['(?<first>[^?]+?) (?<next>(?:gets |got |is )?countered)', ({ first, next }) => [first, next]],
  [
    '(?<first>(?<who>\\S+) has [^?]+) (?:next to|beside|alongside) (?<next>[^?]+?)(?<more> (?:at|on|in) \\S+)',
    ({ first, who, next, more }) => [`${first}${more}`, `${who} has ${next}${more}`],
  ],
  [
    '(?<next>[^?]+ (?:at|on|to) (?<who>\\S+)),? (?:who is )?(?<first>(?:on|at) \\d+(?: life)?)',
    ({ first, who, next }) => [`${who} ${first}`, next],
  ],
  [
    '(?<who>\\S+) (?<more>(?:attack|block|defend|swing)s?(?: \\S+)? with) (?<first>[^?,]+?) (?<next>(?:wearing|equipped with|enchanted with|carrying|holding|with|that has|which has) [^?,]+)(?<count>,.*)?',
    ({ who, more, first, next, count = '' }) => [`${who} has ${first} ${next}`, `${who} ${more} ${first}${count}`],
  ],
  [
    '(?<who>\\S+) (?:has )?(?<first>[^?,]+?) with (?<next>[^?,]+?) (?:cast |played )?on (?:it|him|her)',
    ({ who, first, next }) => [`${who} has ${first}`, `${who} has ${next} on it`],
  ],
  [
    '(?<who>[a-d] )?(?:has )?(?<first>[^?,]+?) (?:is|as) (?:(?:the|their|his|her) )?(?:only|last) card(?: in hand)?',
    ({ who = 'they ', first }) => [`${who}hand ${first}`, `${who}0 other cards in hand`],
  ],
  [
    '(?<who>\\S+) (?<first>[^?]*?) ?(?:on|in|during) (?:(?:his|her|their) )?(?:own )?turn,? ?(?<next>[^?]*)',
    ({ who, first, next }) => [`${who}'s turn`, `${who} ${first} ${next}`],
  ],
  [
    '(?<who>\\S+) (?<first>(?:taps|cracks|sacs|uses) [^?]+?) (?:to|and) (?<next>(?:cast|play)s? [^?]+)',
    ({ who, first, next }) => [`${who} ${first}`, `${who} ${next}`],
  ],
  [
    '(?<who>\\S+) (?:has )?(?<count>\\d+) cards in hand,? (?:counting|including) (?<first>[^?]+)',
    ({ who, count, first }) => [`${who} hand ${first}`, `${who} ${Number(count) - 1} other cards in hand`],
  ],
  ['(?<first>[^?]+?),? (?:and is |is |goes )?unblocked', ({ first }) => [first, 'no blocks']],
  [
    "(?<who>[a-d])(?:'s)? (?<first>[^?,]+?) (?<next>(?:wearing|with) [^?,]+?) (?<more>(?:attack|block|move)s\\b[^?]*)",
    ({ who, first, next, more }) => [`${who} has ${first} ${next}`, `${first} ${more}`],
  ],
  [
    '(?<first>[^?]+? (?:combat|upkeep|end step)) (?<next>(?:targets|targeting|picks|choosing) [^?]+)',
    ({ first, next }) => [first, next?.replace(/^\S+/, 'targets')],
  ],
  ['(?<first>[^?]+?) twice (?<next>(?:on|at) [^?]+)', ({ first, next }) => repeated(`${first} ${next}`, 'twice')],
  [
    '(?<who>\\S+) (?:is )?(?<first>tapped out) (?<next>[^?,]+)',
    ({ who, first, next }) => [`${who} ${first}`, `${who} ${next}`],
  ],
  [
    '(?<next>[^?]+?),? (?<first>with (?:the )?(?:etb|trigger) (?:still )?on (?:the )?(?:stack|chain))',
    ({ first, next }) => [first?.replace('still ', ''), next],
  ],
  [
    '(?<who>\\S+) (?:has )?(?<first>[^?,]+?),? (?<!not )animated(?:, (?<more>[^?]+))?',
    ({ who, first, more }) => [
      `${who} has ${first}`,
      `${who} animates ${first}`,
      ...(more ? [`${who} has ${more}`] : []),
    ],
  ],
  [
    '(?<first>(?<who>\\S+) [^?]+ (?<more>in (?:the |their )?(?:graveyard|gy|yard|trash))) (?:with|and|plus) (?<count>\\S+) others?(?: cards?)?',
    ({ first, who, count, more }) => [first, `${who} has ${count} cards ${more}`],
  ],
  [
    '(?:later )?(?<who>\\S+), (?<first>(?:on|at) \\d+(?: life| points)?), (?<next>[^?]+)',
    ({ who, first, next }) => [`${who} ${first}`, `${who} ${next}`],
  ],
  [
    "(?<who>\\S+)'s (?:only|last|one) (?:unit|creature|blocker)(?<more> (?:at|on|in) [^?]+?| there)? is (?<first>[^?]+)",
    ({ who, first, more = '' }) => [`${who} has ${first}${more}`],
  ],
  [
    '(?<who>\\S+) (?<first>[^?]*?)(?:an? )?delirious (?<next>[^?]+)',
    ({ who, first, next }) => [`${who} has delirium`, `${who} ${first}${next}`],
  ],
  [
    '(?<who>\\S+) (?:starts|begins) (?:the |their |his |her )?turn with (?<first>[^?]+)',
    ({ who, first }) => [`${who} has ${first}`, `${who} starts turn`],
  ],
  [`(?:(?:at|on|in) (?:the )?)?(?<first>${MOMENTS}),? (?<next>[^?]+)`, ({ first, next }) => [first, next]],
  [
    "(?<who>\\S+) (?<verb>\\S+s(?: \\S+ on)?) (?:(?<whose>\\S+)'s |own )?(?<first>[^?,]+?) (?<next>(?:wearing|equipped with|enchanted with|with|that has|which has) [^?,]+)",
    ({ who, verb, whose = who, first, next }) => [
      `${whose} has ${first} ${next}`,
      `${who} ${verb} ${whose}'s ${first}`,
    ],
  ],
  [
    '(?<who>\\S+) (?:uses|spends) (?:its|the|that) (?:colou?red )?mana (?:for|on|to cast) (?<first>[^?]+)',
    ({ who, first }) => [`${who} casts ${first} off it`],
  ],
  [
    "(?<who>\\S+)'s (?<next>[^?]+?) (?:gets|is|was|got) discarded (?:to|with|by|off) (?<first>[^?]+)",
    ({ who, first, next }) => [`${who} casts ${first}`, `${who} discards ${next}`],
  ],
  [
    '(?<next>(?<who>\\S+) [^?]+?),? (?:thanks to|because of|due to) (?<first>[^?]+)',
    ({ who, first, next }) => [`${who} has ${first}`, next],
  ],
  [
    "(?<who>[a-d])(?:'s)? (?:casts )?(?<first>[^?,]+?) (?<next>(?:cascad|discover)\\S* into [^?]+)",
    ({ who, first, next }) => [`${who} casts ${first}`, `${who} ${next?.replace(/^\S+/, 'cascades')}`],
  ],
  [
    "(?<who>[a-d])(?:'s| has)? (?<first>[^?,]+?) (?:was )?(?:cast|played) (?<next>(?:for|with|using|via) [^?]+)",
    ({ who, first, next }) => [`${who} casts ${first} ${next}`],
  ],
  [
    '(?<who>\\S+) cascades (?:off|from|with) (?<first>[^?]+?) (?<next>into [^?]+)',
    ({ who, first, next }) => [`${who} casts ${first}`, `${who} cascades ${next}`],
  ],
  [
    '(?<next>[^?]+?),? (?:in resp(?:onse)? to (?:the |its )?(?:etb|trigger)|with (?:the )?(?:etb|trigger) up)',
    ({ next }) => ['trigger on the stack', next],
  ],
  [
    '(?<next>\\S+ \\S+s the (?:etb|trigger)) (?:targeting|aimed at|on) (?<first>[^?]+)',
    ({ first, next }) => [`trigger on ${first}`, next],
  ],
  ['(?<next>[^?]+?),? next turn', ({ next }) => ['next turn', next]],
  ['after combat,? (?<next>[^?]+)', ({ next }) => ['combat', next]],
  [
    "(?<who>\\S+) has a card (?<first>hidden [^,]+), (?:it's|it is|which is) (?<next>[^?]+)",
    ({ who, first, next }) => [`${who} has ${next} ${first}`],
  ],
  ['(?<who>\\S+) has a card hidden (?<next>[^,?]+)', ({ who, next }) => [`${who} has a hidden card ${next}`]],
  // Two questions in one.
  [
    `(?<who>(?:does|will) \\S+) (?<first>[^?]+?),? and (?!${QUESTION_WORDS})(?<next>[^?]+)\\?`,
    ({ who, first, next }) => [`${who} ${first}?`, `${who} ${next}?`],
  ],
  [`(?<first>[^?]+?),? and (?<next>(?:${QUESTION_WORDS}) [^?]+)\\?`, ({ first, next }) => [`${first}?`, `${next}?`]],
  [`(?<next>[^?]+?) (?:at|on|in|during) (?:the )?(?<first>${MOMENTS})\\?`, ({ first, next }) => [first, `${next}?`]],
  ['(?<first>[^?]+), *(?<next>[^,?]+\\?)', ({ first, next }) => [first, next]],
  [
    '(?<who>\\S+) (?<first>(?:holds|conquers)[^?]*?),? (?:to go to|going to|(?:and )?goes to|to reach|to get to) (?<count>\\d+)',
    ({ who, first, count }) => [
      `${who} on ${Number(count) - 1}`,
      `${who} ${first?.replace(/^holds .+/, '$& at start of turn')}`,
    ],
  ],
  // Questions in the order of a statement.
  [
    "(?<who>[^?]+?) (?<first>can|can't|may|is|does|will) (?<next>[^?]+)\\?",
    ({ who, first, next }) => [`${first} ${who} ${next}?`],
  ],
  ['(?<who>[^?]+?) (?:goes|go|ends up) where\\??', ({ who }) => [`where does ${who} go?`]],
  ['(?<who>[^?]+?) (?:taps for|makes) how much(?: mana)?\\?', ({ who }) => [`how much does ${who} tap for?`]],
  ['(?<who>[^?]+?) (?:taps for|makes)(?: what)?\\?', ({ who }) => [`what does ${who} tap for?`]],
  [
    '(?:(?<who>\\S+) )?(?<first>[a-z]+)s (?<next>how many|how much)\\?',
    ({ who = 'they', first, next }) => [`${next} does ${who} ${first}?`],
  ],
  // Two numbers to choose between ask for the number.
  [
    '(?<first>[^?]*?)\\b(?:x?\\d+|\\d+/\\d+) or (?:x?\\d+|\\d+/\\d+)(?<next>[^?]*)\\?',
    ({ first, next }) => [`${first}${next}?`],
  ],
  ['(?:after|when) (?<first>[^,?]+), *(?<next>[^?]+)', ({ first, next }) => [first, next]],
  ['(?<next>[^?]+?),? after (?<first>[^?]+)', ({ first, next }) => [first, next]],
  [
    '(?<first>[^?]+?) (?:(?<count>\\d|two|three|four) times|twice)(?: this turn)?',
    ({ first, count = 'twice' }) => repeated(first, count),
  ],
];

const PATTERNS = FORMS.map(([pattern, lines]) => [new RegExp(`^${pattern}$`, 'i'), lines] as const);

/** `does it die if b bolts it?`, `b defies in response to a's ray`, `a pings it twice`. */
export function retellings(line: string): string[] {
  const reordered = PATTERNS.flatMap(([pattern, lines]) => {
    const parts = pattern.exec(line.trim().replace(/\.$/, ''))?.groups;
    return parts ? lines(parts).join('; ') : [];
  });
  return [...reordered, ...withOpening(line.trim())];
}

/** A question that has lost its opening: `vi stuns?`, `flips?`, `opal tap for mana?`. Any early word may be its verb. */
function withOpening(line: string): string[] {
  const words =
    line.endsWith('?') && !new RegExp(`^(${QUESTION_WORDS}) `, 'i').test(line) ? line.slice(0, -1).split(' ') : [];
  const bent = words.slice(0, LONGEST_SUBJECT + 1).flatMap((word, at) => {
    const stem = word.replace(/^has$/i, 'have').replace(/(?<=ch|sh|o)es$|(?<=\p{L}{3})s$/u, '');
    return stem === word ? [] : `does ${at === 0 ? 'it ' : ''}${words.with(at, stem).join(' ')}?`;
  });
  return [...bent, ...(words.length > 1 ? ['does', 'can', 'can it'].map((opening) => `${opening} ${line}`) : [])];
}
