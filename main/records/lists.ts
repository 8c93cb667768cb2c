import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { LIST_BYTES, LIST_TOO_LARGE } from '../../engine/floor/roster/sheet';

/** What Excel, Notepad and the organisers' tools write. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

/** A workbook's first sheet comes back as it would be pasted. */
export async function readList(name: string, bytes: Uint8Array): Promise<string> {
  if (bytes.length > LIST_BYTES) throw new Error(LIST_TOO_LARGE);
  if (!/\.xlsx$/i.test(name)) return decode(bytes);
  const rows = await readSheet(Buffer.from(bytes), { parseNumber: String }).catch(() => {
    throw new Error('The workbook cannot be read. Save it again from the spreadsheet, or paste its cells.');
  });
  return Papa.unparse(rows, { delimiter: '\t' });
}

function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIST_BYTES });
  return iconv.decode(Buffer.from(bytes), encoding?.replace(/-sig$/i, '') ?? 'utf-8');
}
