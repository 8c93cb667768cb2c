import type { Block } from './blocks';

/** Escapes what could start markup anywhere in a line, and what could at its start. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]<>|~&#$]|:(?=\/\/)/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)] )/, '$1\\$2')
    .replace(/\s*[\r\n]\s*/g, '<br>');
}

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function draw(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${plain(block.text)}`;
    case 'facts':
      return block.facts.map(([name, value]) => `- **${name}:** ${plain(value)}`).join('\n');
    case 'table':
      return [block.headings, block.headings.map(() => '---'), ...block.rows.map((cells) => cells.map(plain))]
        .map(row)
        .join('\n');
    case 'warning':
      return `> ${plain(block.text)}`;
    default:
      return plain(block.text);
  }
}

export function makeMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(draw).join('\n\n')}\n`;
}
