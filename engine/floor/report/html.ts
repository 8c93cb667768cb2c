import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { Block } from './blocks';

const STYLE = `
body { font: 10pt/1.4 system-ui, sans-serif; color: #16191f; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9pt } }
h1, h2, h3, h4 { break-after: avoid; line-height: 1.2 }
h1 { font-size: 2em; margin: 0 0 .3em }
h2 { font-size: 1.35em; margin: 1.4em 0 .4em }
h3 { font-size: 1em; margin: .8em 0 .15em; padding-top: .5em; border-top: 1px solid #9aa1ad }
h3 + p { break-after: avoid }
h4 { font-size: .85em; margin: 1.1em 0 .3em; color: #4a5261; text-transform: uppercase; letter-spacing: .04em }
p { margin: .1em 0 }
p, td { white-space: pre-wrap; unicode-bidi: plaintext; text-align: left }
.note { color: #4a5261; font-size: .92em }
.warning { padding: .3em .6em; border-left: 3px solid #b45309; background: #fef6e7 }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
th, td { padding: .15em .8em .15em 0; text-align: left; vertical-align: top }
thead th { border-bottom: 1px solid #16191f; font-size: .92em; white-space: nowrap }
tbody td { border-bottom: 1px solid #dde1e8; max-width: 27em }
.short { white-space: pre }
.facts { table-layout: fixed; break-inside: avoid }
.facts th { width: 8em; font-weight: normal; color: #4a5261 }
.facts th, .facts td { padding-block: .1em; border: 0 }
`;

const SHORT = 16;

const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
/** A short cell stays on one line, and leaves the wrapping to the long ones. */
const cell = (text: string): string => `<td${text.length <= SHORT ? ' class="short"' : ''}>${escapeHtml(text)}</td>`;
const row = (cells: readonly string[]): string => `<tr>${cells.join('')}</tr>`;

function draw(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return tag(`h${block.level}`, block.text);
    case 'facts':
      return `<table class="facts">${block.facts.map(([name, value]) => `<tr>${tag('th', name)}${tag('td', value)}</tr>`).join('')}</table>`;
    case 'table':
      return `<table><thead>${row(block.headings.map((heading) => tag('th', heading)))}</thead><tbody>${block.rows.map((cells) => row(cells.map(cell))).join('')}</tbody></table>`;
    default:
      return `<p class="${block.kind}">${escapeHtml(block.text)}</p>`;
  }
}

/** One page that stands alone: it runs nothing and fetches nothing. */
export function makeHtml(title: string, blocks: readonly Block[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${tag('title', title)}
<style>${STYLE}</style>
${blocks.map(draw).join('\n')}
</html>
`;
}

/** About how many lines are printed at once. Chromium needs gigabytes to lay out a whole event. */
const PART_LINES = 2500;

/** A report as pages to be printed one after another, each beginning with a heading. */
export function makeHtmlParts(title: string, blocks: readonly Block[]): string[] {
  const parts: Block[][] = [[]];
  let lines = 0;
  for (const block of blocks) {
    if (lines > PART_LINES && block.kind === 'heading' && block.level <= 3) {
      parts.push([]);
      lines = 0;
    }
    parts.at(-1)?.push(block);
    lines += block.kind === 'table' ? block.rows.length : 1;
  }
  return parts.map((part) => makeHtml(title, part));
}
