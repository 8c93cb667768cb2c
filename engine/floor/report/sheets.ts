import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { Book } from '../book';
import { scorekeeperItems } from '../round/scorekeeper';
import { inFull, type Time } from '../time';
import { SANCTION_WORDS } from '../words';
import type { Block } from './blocks';
import { makeHtml } from './html';

/** The paper that a scorekeeper and a floor judge work from. */
export interface PrintedSheet {
  readonly title: string;
  readonly html: string;
}

const MARKS = { new: '☐', entered: '☑', changed: '☐ Correct', lifted: '☐ Remove' };
const DESCRIPTION = 110;

export function roundSheet(book: Book, round: number, madeAt: Time): PrintedSheet {
  const event = book.event.settings?.name ?? 'Unnamed event';
  const items = scorekeeperItems(book).filter((item) => item.round === round);
  const penalties = items.filter(({ key }) => key.startsWith('penalty'));
  const extensions = items
    .filter((item) => !penalties.includes(item))
    .sort((a, b) => a.table.localeCompare(b.table, 'en', { numeric: true }));
  const shortened = (text: string): string =>
    (text.length > DESCRIPTION ? `${text.slice(0, DESCRIPTION)}…` : text).replace(/\s+/g, ' ');
  const rows = penalties.map(({ state, table, words, was, description = '', judge = '' }) => [
    MARKS[state],
    table,
    was ? `${words} (was ${was})` : words,
    shortened(description),
    judge,
  ]);
  const blocks: Block[] = [
    { kind: 'heading', level: 1, text: `Round ${round}: scorekeeper’s sheet` },
    { kind: 'note', text: `${event} · Made ${inFull(madeAt)} · A tick means entered` },
    { kind: 'heading', level: 2, text: 'Penalties' },
    rows.length > 0
      ? { kind: 'table', headings: ['Entered', 'Table', 'Penalty', 'What happened', 'Judge'], rows }
      : { kind: 'text', text: 'None.' },
    { kind: 'heading', level: 2, text: 'Extensions' },
    {
      kind: 'text',
      text:
        extensions
          .map(({ state, table, words }) =>
            `${MARKS[state]} Table ${table}: ${words.replace('Extension of ', '')}`.replaceAll(' ', '\u00A0'),
          )
          .join('     ') || 'None.',
    },
  ];
  const title = `${event} - Round ${round} sheet`;
  return { title, html: makeHtml(title, blocks) };
}

const SLIPS_A_PAGE = 6;
const SLIP_STYLE = `
body { display: grid; grid-template-columns: 1fr 1fr; margin: 0; font: 9pt system-ui, sans-serif }
section { height: 81mm; padding: 4mm; box-sizing: border-box; overflow: hidden; border: 1px dashed #777 }
h1 { margin: 0; font-size: 10pt; overflow: hidden; white-space: nowrap }
p { display: flex; gap: 3mm; margin: 0; height: 8mm; align-items: end }
span { flex: 1; height: 1.3em; border-bottom: 1px solid #444 }`;

export function blankSlips({ event: { settings } }: Book): PrintedSheet {
  const blanks = (...labels: string[]): string => `<p>${labels.map((label) => `<span>${label}</span>`).join('')}</p>`;
  const sanctions = Object.values(SANCTION_WORDS)
    .slice(1)
    .map((word) => `☐\u00A0${word}`);
  const heading = `<h1>${escapeHtml(settings?.name ?? 'Penalty slip')}</h1>`;
  const slip = [
    heading,
    blanks('Round', 'Table', 'Time'),
    blanks('Judge', 'Extension'),
    blanks('Player (Last, First)'),
    blanks('Infraction'),
    `<p style="font-size: 7.5pt">${sanctions.join(' ')}</p>`,
    blanks('Comment'),
    blanks(''),
    blanks(''),
  ];
  const title = `${settings?.name ?? 'Floorjudge'} - Blank slips`;
  return {
    title,
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><style>${SLIP_STYLE}</style>${`<section>${slip.join('')}</section>`.repeat(SLIPS_A_PAGE)}</html>`,
  };
}
