import type { Parsed } from '../parsed';

/** What a host shows for devices to join by: `https://192.168.1.5:47474/#ABCDE-FGHJK-MNPQR-STVWX`. */

export const USUAL_PORT = 47474;
/** Crockford's, which has no letter that could be taken for a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const PIN_LENGTH = 15;
export const CODE_LENGTH = 5;

export interface HallLink {
  /** With its port. */
  readonly address: string;
  /** From the fingerprint of the host's certificate. */
  readonly pin: string;
  readonly code: string;
}

/** Five bits of each byte. */
export const spell = (bytes: Iterable<number>): string =>
  Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const asTyped = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

export const makeLink = ({ address, pin, code }: HallLink): string =>
  `https://${address}/#${(pin + code).match(/.{5}/g)?.join('-')}`;

/** The addresses that the internet does not route, which alone are hosted on or joined. */
export const isLocal = (ip: string): boolean =>
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./.test(ip);

/** The address at the start of a link, and all that follows it. */
export function parseAddress(typed: string): Parsed<readonly [address: string, rest: string]> {
  const [, ip = '', port = USUAL_PORT, rest = ''] =
    /^\s*(?:https?:\/\/)?((?:(?:0|[1-9]\d{0,2})\.){3}\d{1,3})(?::(\d{1,5}))?(?![\d.])(.*)$/is.exec(typed) ?? [];
  if (!ip || ip.split('.').some((part) => Number(part) > 255) || Number(port) > 65_535)
    return { problem: 'Begin with the address on the host’s screen, such as 192.168.1.5.' };
  return isLocal(ip) ? { value: [`${ip}:${port}`, rest] } : { problem: `${ip} is not on a local network.` };
}

export function parseLink(typed: string): Parsed<HallLink> {
  const { value, problem } = parseAddress(typed);
  if (!value) return { problem };
  const letters = asTyped(value[1]);
  if (letters.length !== PIN_LENGTH + CODE_LENGTH)
    return { problem: 'After the address come four groups of five letters and digits.' };
  return { value: { address: value[0], pin: letters.slice(0, PIN_LENGTH), code: letters.slice(PIN_LENGTH) } };
}
