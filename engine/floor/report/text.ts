import { reportBlocks } from './blocks';
import { makeCsv } from './csv';
import type { Format } from './formats';
import { makeHtml } from './html';
import { makeMarkdown } from './markdown';
import type { Report } from './report';

export const fullTitle = ({ event, title }: Report): string => `${event} - ${title}`;

/** For a PDF, the HTML from which it is printed. */
export function reportText(report: Report, format: Format): string {
  switch (format) {
    case 'pdf':
    case 'html':
      return makeHtml(fullTitle(report), reportBlocks(report));
    case 'md':
      return makeMarkdown(reportBlocks(report));
    case 'csv':
      return makeCsv(report);
    case 'json':
      return `${JSON.stringify(report, null, 2)}\n`;
  }
}
