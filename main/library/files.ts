import { parseJson, parseRows } from '../../engine/library/card-files';
import { parseDocument } from '../../engine/library/documents/recognise';
import { LIMITS, refuseOver } from '../../engine/library/limits';
import { scriptIn } from '../../engine/library/markup';
import { isPack, type PackedSource, parsePack } from '../../engine/library/pack';
import { Refusal } from '../../engine/library/refusal';
import type { Parsed } from '../../engine/library/source';
import { decoded, jsonIn, jsonLines, pdfText, type Text, unpacked } from './decoding';

function galleryIn(html: string): Parsed {
  const script = scriptIn(html, '__NEXT_DATA__');
  if (script.includes('riftboundCardGallery')) return parseJson(jsonIn(script));
  throw new Refusal(
    'It is a web page, and not the Riftbound card gallery. To keep an article, save it as text or PDF.',
  );
}

function documentIn({ text, title }: Text): Parsed {
  refuseOver(text.length, LIMITS.document, 'the text of a document');
  if (text.includes('\0')) throw new Refusal('It is not UTF-8 text. If it is text, save it as UTF-8.');
  if (/\{\s*"\w+"\s*:/.test(text.slice(0, 1000))) {
    throw new Refusal('It has other text before its JSON, such as a comment or a code fence. Remove that text.');
  }
  return { source: parseDocument(text, title), skipped: [] };
}

/** Recognises a file by its content; its name only shows that it was meant to be JSON. A pack gives a list of sources. */
export async function parseBytes(file: Buffer, name = ''): Promise<Parsed | PackedSource[]> {
  const bytes = unpacked(file);
  if (bytes.length === 0) throw new Refusal('It is empty.');
  const head = bytes.toString('utf8', 0, 2 ** 18).trimStart();
  if (head.startsWith('%PDF-')) return documentIn(await pdfText(bytes));
  if (/^<(!doctype|html|head|body|\?xml|!--)/i.test(head)) return galleryIn(decoded(bytes));
  if (/^\{.*\}[ \t]*[\r\n]\s*\{/.test(head)) return parseRows(jsonLines(bytes));
  if (!/^(\{\s*["}]|\[\s*([[\]{"]|$))/.test(head)) {
    const document = documentIn({ text: decoded(bytes) });
    if (document.source.format !== 'reference' || !/\.jsonl?(\.gz)?$/i.test(name)) return document;
  }
  const value = jsonIn(decoded(bytes));
  return isPack(value) ? parsePack(value) : parseJson(value);
}
