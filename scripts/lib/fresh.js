import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT } from './run.js';

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} inputs */
export function fingerprint(inputs) {
  const hash = createHash('sha1');
  for (const file of inputs.flatMap((input) => filesUnder(join(ROOT, input)))) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(relative(ROOT, file).replaceAll(sep, '/')).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Runs `make` unless the stamp file shows that it last succeeded on these very inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} make */
export function unlessFresh(stamp, inputs, make) {
  const file = join(ROOT, stamp);
  const current = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, 'utf8') === current) return;
  make();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, current);
}
