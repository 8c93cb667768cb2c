/**
 * Other ways to word a static ability. These are only guesses at English: the card check offers one
 * only after reading it and finding no problem.
 */

/** Keywords that can be said as a change to the rules, which comes after all the layers (613.11). */
const AS_RULES: Readonly<Record<string, string>> = {
  flying: "can't be blocked except by creatures with flying or reach",
  menace: "can't be blocked except by two or more creatures",
  defender: "can't attack",
  shroud: "can't be the targets of spells or abilities",
  hexproof: "can't be the targets of spells or abilities your opponents control",
};

const AS_EVENTS: Readonly<Record<string, string>> = { have: 'gain', has: 'gains', are: 'become', is: 'becomes' };

export function otherWordings(sentence: string): string[] {
  const [, first, statement = '', last] = /^(?:As long as (.+?), )?(.+?)(?: as long as (.+))?\.?$/.exec(sentence) ?? [];
  const condition = first ?? last;
  const event = statement
    .replace(/^You control\b/i, 'gain control of')
    .replace(/\b(have|has|are|is)\b/, (verb) => AS_EVENTS[verb] ?? verb)
    .replace(/^(Creatures|Each|All|Other|This|Enchanted|Equipped|Permanents|Lands|Artifacts)\b/, (word) =>
      word.toLowerCase(),
    );
  const oneShot = `${condition ? `if ${condition}, ` : ''}${event} until end of turn.`;
  return [
    sentence.replace(
      / (have|has) "This \w+ (?:is|has) (.+)\."/,
      (_, verb, state) => ` ${verb === 'have' ? 'are' : 'is'} ${state}.`,
    ),
    sentence.replace(/\b(?:have|has) (\w+)(?=\.| as long as)/, (all, keyword: string) => AS_RULES[keyword] ?? all),
    `At the beginning of each combat, ${oneShot}`,
    ...(condition ? [] : [`{1}: ${oneShot.charAt(0).toUpperCase()}${oneShot.slice(1)}`]),
  ].filter((wording) => wording !== sentence);
}
