import { createHash, X509Certificate } from 'node:crypto';
import { generate } from 'selfsigned';
import { PIN_LENGTH, spell } from '../../engine/floor/hall/link';
import type { Identity } from './saved';

const YEAR = 365 * 86_400_000;

/** It names no event, since anyone can ask for it, and is valid by a clock that is far out. */
export async function makeIdentity(ip: string): Promise<Identity> {
  const made = await generate([{ name: 'commonName', value: 'Floorjudge host' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - YEAR),
    notAfterDate: new Date(Date.now() + YEAR),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip }] },
    ],
  });
  return { key: made.private, cert: made.cert };
}

export const fingerprintOf = (cert: string): string => new X509Certificate(cert).fingerprint256;

export const pinOf = (cert: string): string =>
  spell(createHash('sha256').update(new X509Certificate(cert).raw).digest().subarray(0, PIN_LENGTH));
