import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';

export interface Payload {
  readonly type: string;
  readonly plain: Uint8Array;
  /** Brotli, made when it is first wanted. */
  readonly packed?: () => Promise<Buffer>;
}

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export function payloadOf(type: string, plain: Uint8Array, quality: number): Payload {
  let packed: Promise<Buffer> | undefined;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  return { type, plain, packed: () => (packed ??= promisify(brotliCompress)(plain, { params })) };
}

/** The app's own page and its files, by their paths. No request is ever turned into a path on the disk. */
export async function readPages(root: string): Promise<Map<string, Payload>> {
  const assets = (await readdir(join(root, 'assets'))).filter((name) => extname(name) in TYPES);
  const read = async (path: string, file: string): Promise<[string, Payload]> => [
    path,
    payloadOf(TYPES[extname(file)] ?? '', await readFile(join(root, file)), constants.BROTLI_MAX_QUALITY),
  ];
  return new Map(
    await Promise.all([read('/', 'index.html'), ...assets.map((name) => read(`/assets/${name}`, `assets/${name}`))]),
  );
}
