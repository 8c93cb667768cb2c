import { readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { parseJson, parseRows } from '../../engine/library/card-files';
import { parseDocument } from '../../engine/library/documents/recognise';
import { LIMITS, refuseOver, tooLarge } from '../../engine/library/limits';
import { scriptIn } from '../../engine/library/markup';
import { isPack, type PackedSource, parsePack } from '../../engine/library/pack';
import { Refusal } from '../../engine/library/refusal';
import { isRecord } from '../../engine/library/rows';
import type { Parsed } from '../../engine/library/source';

export async function readBytes(path: string): Promise<Buffer> {
  const entry = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Refusal('There is no such file.') : error;
  });
  if (!entry.isFile()) throw new Refusal('It is not a file. For a folder, choose the files in it.');
  refuseOver(entry.size, LIMITS.file, 'a file');
  return readFile(path);
}

function unpacked(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    // A gzip file ends with its unpacked size. One chunk that large saves joining many, which doubles the memory.
    const chunkSize = Math.min(bytes.readUInt32LE(bytes.length - 4), LIMITS.file) + 2 ** 16;
    return gunzipSync(bytes, { chunkSize, maxOutputLength: LIMITS.file });
  } catch (error) {
    if (isRecord(error) && error.code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(LIMITS.file, 'an unpacked file');
    throw new Refusal('It is a gzip file that is damaged or cut short.');
  }
}

const decoder = new TextDecoder('utf-8', { fatal: true });

function decoded(bytes: Buffer): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new Refusal(
      'It is not a PDF, a gzip file or UTF-8 text. Unpack any other archive, or save the text as UTF-8.',
    );
  }
}

function jsonIn(text: string, where = 'It'): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${where} is JSON that is damaged or cut short (${error instanceof Error && error.message}).`);
  }
}

/** Parses a line at a time, so that Scryfall's bulk file is never in memory as one string. */
function jsonLines(bytes: Buffer): Iterable<unknown> {
  const lineEnd = bytes.includes('\n') ? '\n' : '\r';
  return {
    *[Symbol.iterator]() {
      for (let start = 0, line = 1; start < bytes.length; line++) {
        const end = bytes.indexOf(lineEnd, start) + 1 || bytes.length;
        const text = decoded(bytes.subarray(start, end));
        if (text.trim()) yield jsonIn(text, `Line ${line}`);
        start = end;
      }
    },
  };
}

async function pdfText(bytes: Buffer): Promise<string> {
  refuseOver(bytes.length, LIMITS.pdf, 'a PDF');
  const { extractText, getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw new Refusal(`It is a PDF that cannot be opened (${error.message})`);
  });
  try {
    if (pdf.numPages > LIMITS.pages) throw new Refusal(`It has more than ${LIMITS.pages} pages, the limit for a PDF.`);
    return (await extractText(pdf)).text.join('\n');
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function galleryIn(html: string): Parsed {
  const script = scriptIn(html, '__NEXT_DATA__');
  if (script.includes('riftboundCardGallery')) return parseJson(jsonIn(script));
  throw new Refusal(
    'It is a web page, and not the Riftbound card gallery. To keep an article, save it as text or PDF.',
  );
}

function documentIn(text: string): Parsed {
  refuseOver(text.length, LIMITS.document, 'the text of a document');
  if (text.includes('\0')) throw new Refusal('It is not UTF-8 text. If it is text, save it as UTF-8.');
  if (/\{\s*"\w+"\s*:/.test(text.slice(0, 1000))) {
    throw new Refusal('It has other text before its JSON, such as a comment or a code fence. Remove that text.');
  }
  return { source: parseDocument(text), skipped: [] };
}

/** Recognises a file by its content. A pack gives a list of sources. */
export async function parseBytes(file: Buffer): Promise<Parsed | PackedSource[]> {
  const bytes = unpacked(file);
  if (bytes.length === 0) throw new Refusal('It is empty.');
  const head = bytes.toString('utf8', 0, 2 ** 18).trimStart();
  if (head.startsWith('%PDF-')) return documentIn(await pdfText(bytes));
  if (/^<(!doctype|html|head|body|\?xml|!--)/i.test(head)) return galleryIn(decoded(bytes));
  if (/^\{.*\}[ \t]*[\r\n]\s*\{/.test(head)) return parseRows(jsonLines(bytes));
  if (!/^(\{\s*["}]|\[\s*([[\]{"]|$))/.test(head)) return documentIn(decoded(bytes));
  const value = jsonIn(decoded(bytes));
  return isPack(value) ? parsePack(value) : parseJson(value);
}
