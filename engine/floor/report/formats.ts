/** Each is also its file's extension. */
export const FORMATS = ['pdf', 'html', 'md', 'csv', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_WORDS: Readonly<Record<Format, string>> = {
  pdf: 'PDF',
  html: 'HTML',
  md: 'Markdown',
  csv: 'CSV',
  json: 'JSON',
};
