import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { magic } from '../engine/magic/engine';
import { riftbound } from '../engine/riftbound/engine';

/** The text of docs/statecharts.md, drawn from the machines that run. Its test keeps the page current. */
export function statechartsPage(): string {
  return `# Statecharts

These diagrams are generated from the XState machines. After changing one, run \`npx vitest run scripts -u\`.

A solid arrow is an event: a step, a pass or an answer. A dotted one is taken as soon as the state's work is
done; of several, the first whose guard holds. Any work may instead end in \`stopped\`, on a question, an illegal
step or an endless loop. Those arrows are left out. An answer returns to the state that asked.

## Riftbound

${diagram(riftbound.machine)}

## Magic

${diagram(magic.machine)}
`;
}

function diagram({ root }: AnyStateMachine): string {
  const lines = [...childrenOf(root).flatMap(shapeOf), ...descendantsOf(root).flatMap(arrowsFrom)];
  return ['```mermaid', 'flowchart LR', ...indented(lines), '```'].join('\n');
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const descendantsOf = (node: AnyStateNode): AnyStateNode[] =>
  childrenOf(node).flatMap((child) => [child, ...descendantsOf(child)]);
const idOf = ({ path }: AnyStateNode): string => path.join('_');
const spaced = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function shapeOf(node: AnyStateNode): string[] {
  const label = `${idOf(node)}["${spaced(node.key)}"]`;
  return node.type === 'compound'
    ? [`subgraph ${label}`, ...indented(childrenOf(node).flatMap(shapeOf)), 'end']
    : [label];
}

function arrowsFrom(node: AnyStateNode): string[] {
  const onEvents = [...node.transitions.values()].flat();
  const always = (node.always ?? []).filter(({ guard }) => guard !== 'isStopped');
  return [...arrows(node, onEvents, '-->'), ...arrows(node, always, '-.->')];
}

/** One arrow for each target, labelled with every transition that leads there. */
function arrows(from: AnyStateNode, transitions: readonly AnyTransitionDefinition[], line: string): string[] {
  const targetOf = ({ target }: AnyTransitionDefinition): string => idOf(target?.[0] ?? from);
  return [...new Set(transitions.map(targetOf))].map((to) => {
    const labels = transitions.flatMap((one, index) =>
      targetOf(one) === to ? labelOf(one, transitions.length > 1 ? index + 1 : 0) : [],
    );
    const label = labels.filter(Boolean).join(', ');
    return `${idOf(from)} ${line}${label && `|"${label}"|`} ${to}`;
  });
}

function labelOf({ eventType, guard }: AnyTransitionDefinition, rank: number): string {
  const test = typeof guard === 'object' ? `${guard.type} ${guard.params}` : typeof guard === 'string' ? guard : '';
  if (eventType) return spaced(test ? `${eventType} [${test}]` : eventType);
  return rank > 0 ? `${rank}: ${spaced(test) || 'otherwise'}` : '';
}
