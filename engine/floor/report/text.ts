import { reportBlocks } from './blocks';
import { makeCsv } from './csv';
import type { Format } from './formats';
import { makeHtml, makeHtmlParts } from './html';
import { makeMarkdown } from './markdown';
import type { Report } from './report';

export const fullTitle = ({ event, title }: Report): string => `${event} - ${title}`;

/** The HTML from which a PDF is printed. */
export const printedParts = (report: Report): string[] => makeHtmlParts(fullTitle(report), reportBlocks(report));

export function reportText(report: Report, format: Exclude<Format, 'pdf'>): string {
  switch (format) {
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
