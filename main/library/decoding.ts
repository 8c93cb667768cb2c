import { readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { JSON_NESTING, nestsTooDeep } from '../../engine/core/json';
import { LIMITS, refuseOver, tooLarge } from '../../engine/library/limits';
import { Refusal } from '../../engine/library/refusal';
import { isRecord } from '../../engine/library/rows';

/** From a file to its text or JSON, within the limits. Each failure is a refusal that names its cause. */

export async function readBytes(path: string): Promise<Buffer> {
  const entry = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Refusal('There is no such file.') : error;
  });
  if (!entry.isFile()) throw new Refusal('It is not a file. For a folder, choose the files in it.');
  refuseOver(entry.size, LIMITS.file, 'a file');
  return readFile(path);
}

export function unpacked(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  // A gzip file ends with its unpacked size. One chunk that large saves joining many, which doubles the memory.
  const size = bytes.length > 18 ? bytes.readUInt32LE(bytes.length - 4) : 0;
  // Deflate packs 1,032 bytes into one at best, so a larger figure is the ragged end of a file cut short.
  if (size > LIMITS.file && size <= bytes.length * 1032) {
    throw new Refusal(
      `It is a gzip file that is cut short, or unpacks to more than ${LIMITS.file / 1e6} MB, the limit.`,
    );
  }
  try {
    return gunzipSync(bytes, { chunkSize: Math.min(size, LIMITS.file) + 2 ** 16, maxOutputLength: LIMITS.file });
  } catch (error) {
    if (isRecord(error) && error.code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(LIMITS.file, 'an unpacked file');
    throw new Refusal('It is a gzip file that is damaged or cut short.');
  }
}

const decoder = new TextDecoder('utf-8', { fatal: true });

export function decoded(bytes: Buffer): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new Refusal(
      'It is not a PDF, a gzip file or UTF-8 text. Unpack any other archive, or save the text as UTF-8.',
    );
  }
}

export function jsonIn(text: string, where = 'It'): unknown {
  if (nestsTooDeep(text)) throw new Refusal(`${where} is JSON that nests more than ${JSON_NESTING} deep, the limit.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${where} is JSON that is damaged or cut short (${error instanceof Error && error.message}).`);
  }
}

/** Parses a line at a time, so that Scryfall's bulk file is never in memory as one string. */
export function jsonLines(bytes: Buffer): Iterable<unknown> {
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

export interface Text {
  readonly text: string;
  /** What a PDF's properties call it. */
  readonly title?: string;
}

export async function pdfText(bytes: Buffer): Promise<Text> {
  refuseOver(bytes.length, LIMITS.pdf, 'a PDF');
  const { extractText, getDocumentProxy, getMeta } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw new Refusal(`It is a PDF that cannot be opened (${error.message})`);
  });
  try {
    if (pdf.numPages > LIMITS.pages) throw new Refusal(`It has more than ${LIMITS.pages} pages, the limit for a PDF.`);
    const { Title: title } = (await getMeta(pdf)).info;
    return { text: (await extractText(pdf)).text.join('\n'), title: typeof title === 'string' ? title : undefined };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
