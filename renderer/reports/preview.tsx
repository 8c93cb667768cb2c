import type { ReactNode } from 'react';
import type { Block } from '../../engine/floor/report/blocks';
import { Facts } from '../records';

const ROWS_SHOWN = 40;
/** The page's own headings come first, so a report's title is an h2. */
const HEADINGS = { 1: 'h2', 2: 'h3', 3: 'h4', 4: 'h5' } as const;

function BlockView({ block }: { readonly block: Block }): ReactNode {
  switch (block.kind) {
    case 'heading': {
      const Heading = HEADINGS[block.level];
      return <Heading>{block.text}</Heading>;
    }
    case 'facts':
      return <Facts facts={Object.fromEntries(block.facts)} />;
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {block.headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...block.rows.slice(0, ROWS_SHOWN).entries()].map(([line, cells]) => (
              <tr key={line}>
                {block.headings.map((heading, column) => (
                  <td key={heading}>{cells[column]}</td>
                ))}
              </tr>
            ))}
            {block.rows.length > ROWS_SHOWN && (
              <tr>
                <td colSpan={block.headings.length}>And {block.rows.length - ROWS_SHOWN} more in the file.</td>
              </tr>
            )}
          </tbody>
        </table>
      );
    default:
      return <p className={`report-${block.kind}`}>{block.text}</p>;
  }
}

export function Preview({ blocks }: { readonly blocks: readonly Block[] }): ReactNode {
  return (
    <article className="report-paper">
      {[...blocks.entries()].map(([place, block]) => (
        <BlockView key={place} block={block} />
      ))}
    </article>
  );
}
