import { listOf, withArticle } from '../core/describer/english';

/** "is 1/1", "is an Artifact Creature" and "has Flying" become "is a 1/1 Artifact Creature, and has Flying". */
export function joined(predicates: readonly string[]): string {
  const distinct = [...new Set(predicates)];
  const after = (verb: string): string[] =>
    distinct.flatMap((one) => (one.startsWith(`${verb} `) ? one.slice(verb.length + 1) : []));
  const [states, holdings] = [sized(after('is')), after('has')];
  return [
    ...distinct.filter((one) => !/^(is|has) /.test(one)),
    ...(states.length > 0 ? [`is ${listOf(states)}`] : []),
    ...(holdings.length > 0 ? [`has ${listOf(holdings)}`] : []),
  ].join(', and ');
}

function sized(states: readonly string[]): readonly string[] {
  const size = states.find((state) => /^-?\d+\/-?\d+$/.test(state));
  const typeLine = states.find((state) => /^an? [A-Z]/.test(state));
  if (!size || !typeLine) return states;
  const noun = withArticle(typeLine.replace(/^an?/, size));
  return states.flatMap((state) => (state === size ? [] : state === typeLine ? noun : state));
}

const PLURALS: Readonly<Record<string, string>> = { is: 'are', has: 'have', was: 'were', costs: 'cost' };

export function inPlural(predicate: string): string {
  return predicate
    .replace(/(?<=^|, and )(is|has|was|costs)\b/g, (verb) => PLURALS[verb] ?? verb)
    .replace(/\bare (?=an? )/, 'are each ')
    .replace("its owner's hand", "their owners' hands");
}
