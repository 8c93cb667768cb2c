import { Graph as LayoutGraph, layout } from '@dagrejs/dagre';
import { type ReactNode, useId } from 'react';
import type { Dependency } from '../../../engine/core/result';
import { Badge } from '../../ui';

const NODE = { height: 30, padding: 22, letter: 7.2 };

function laidOut(dependencies: readonly Dependency[]): LayoutGraph {
  const graph = new LayoutGraph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 14, ranksep: 56, marginx: 4, marginy: 4 });
  dependencies.forEach(({ effect, on }, index) => {
    for (const name of [effect, on]) {
      graph.setNode(name, { width: name.length * NODE.letter + NODE.padding, height: NODE.height });
    }
    graph.setEdge(effect, on, { width: 20, height: 20, labelpos: 'c' }, String(index));
  });
  layout(graph);
  return graph;
}

/** Which effect waits for which. Each arrow's number leads to its reason. */
export function Graph({ dependencies }: { readonly dependencies: readonly Dependency[] }): ReactNode {
  const arrowhead = useId();
  if (dependencies.length === 0) {
    return (
      <p className="muted">No effect depends on another here, so within each layer they apply in timestamp order.</p>
    );
  }
  const graph = laidOut(dependencies);
  const { width = 0, height = 0 } = graph.graph();
  return (
    <div className="stack">
      <svg
        role="img"
        aria-label="Graph of the dependencies listed below"
        className="graph"
        viewBox={`0 0 ${width} ${height}`}
        width={width}
      >
        <marker id={arrowhead} viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0 10 5 0 10z" />
        </marker>
        {graph.edges().map((edge) => {
          const { points = [], x, y } = graph.edge(edge);
          const index = Number(edge.name);
          return (
            <g key={index}>
              <polyline
                points={points.map((point: { x: number; y: number }) => `${point.x},${point.y}`).join(' ')}
                strokeDasharray={dependencies[index]?.loop ? '5 4' : undefined}
                markerEnd={`url(#${arrowhead})`}
              />
              <circle cx={x} cy={y} r={9} />
              <text x={x} y={y}>
                {index + 1}
              </text>
            </g>
          );
        })}
        {graph.nodes().map((name) => {
          const { x = 0, y = 0, width, height } = graph.node(name);
          return (
            <g key={name}>
              <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={7} />
              <text x={x} y={y}>
                {name}
              </text>
            </g>
          );
        })}
      </svg>
      <ol aria-label="Dependencies" className="graph-reasons">
        {dependencies.map(({ layer, effect, on, reason, loop }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the index is the number on the arrow
          <li key={index}>
            <strong>{effect}</strong> depends on <strong>{on}</strong> <Badge>layer {layer}</Badge>{' '}
            {loop && <Badge tone="warning">loop: timestamps decide</Badge>}
            <p className="muted">{reason}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
