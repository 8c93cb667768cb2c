const UNBENT = /^(may|can|can't|would|could|must|had|were|did|didn't|\w+ed|and|or|while|this|that|until|instead)$/;
const IRREGULAR: Readonly<Partial<Record<string, string>>> = {
  have: 'has',
  are: 'is',
  do: 'does',
  "don't": "doesn't",
  "haven't": "hasn't",
};

const bent = (verb: string): string =>
  IRREGULAR[verb] ??
  (UNBENT.test(verb) ? verb : /(s|ch|sh|x)$/.test(verb) ? `${verb}es` : `${verb.replace(/([^aeiou])y$/, '$1ie')}s`);

/** A card says "you" of its controller, which to two players at a table could be either. Quoted text is left as it is. */
export function inThirdPerson(text: string, player: string | null | undefined): string {
  if (!player) return text;
  return text.replace(
    /“[^”]*”|\byour\b|(?<=\b(?:to|than|by|on|for|from|of) )you\b|\byou've\b|\byou(?: ([a-z']+))?\b/g,
    (whole, verb?: string) => {
      if (whole.startsWith('“')) return whole;
      if (whole === 'your') return `${player}'s`;
      if (whole === "you've") return `${player} has`;
      return verb ? `${player} ${bent(verb)}` : player;
    },
  );
}
