import { Parser } from 'htmlparser2';

const BREAKS = new Set(['p', 'br', 'li', 'ul', 'ol', 'div']);

/** Trims each line and drops the empty ones. */
export function tidyLines(text: string): string {
  return text
    .normalize()
    .split(/[\r\n]+/)
    .map((line) => line.replaceAll('\u200b', '').replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** A card's HTML as plain text, with a line for each paragraph or list item. */
export function plainText(html: string): string {
  let text = '';
  const atTag = (tag: string): void => {
    if (BREAKS.has(tag)) text += '\n';
  };
  const ontext = (words: string): void => {
    text += words;
  };
  new Parser({ onopentagname: atTag, onclosetag: atTag, ontext }).end(html);
  return tidyLines(text);
}

/** The content of the page's `<script>` with this id, or nothing where it has none. */
export function scriptIn(html: string, id: string): string {
  let script = '';
  let inside = false;
  new Parser({
    onopentag: (tag, attributes) => {
      inside = tag === 'script' && attributes.id === id;
    },
    onclosetag: () => {
      inside = false;
    },
    ontext: (text) => {
      if (inside) script += text;
    },
  }).end(html);
  return script;
}
