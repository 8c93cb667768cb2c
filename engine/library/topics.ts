import { nameKey } from '../core/names';
import type { GameName } from '../scenario/types';

/** Where a judge's own word for something leads, as look-up's rule numbers. */
const TOPICS: Readonly<Record<GameName, Readonly<Record<string, string>>>> = {
  magic: {
    'layers|layer|layer system': 'cr 613',
    'dependency|dependencies': 'cr 613.8',
    'timestamp|timestamps': 'cr 613.7',
    'sba|sbas|state based': 'cr 704',
    'legend rule': 'cr 704.5j',
    apnap: 'cr 101.4',
    'lki|last known information': 'cr 608.2h',
    'cda|cdas': 'cr 604.3',
    'replacement|replacements': 'cr 614, cr 616',
    'intervening if': 'cr 603.4',
    'fizzle|fizzles': 'cr 608.2b',
    'summoning sickness|summoning sick': 'cr 302.6',
    'trample deathtouch|deathtouch trample': 'cr 702.2c, cr 702.19b',
    'commander tax': 'cr 903.8',
    'commander damage': 'cr 903.10a',
    'cmc|mv': 'cr 202.3',
    'etb|etbs': 'cr 603.6a',
    'dfc|mdfc': 'cr 712',
    'backup|back up|backing up|rewind': 'ipg 1.4',
    'shortcut|shortcuts': 'mtr 4.2',
    'oos|out of order': 'mtr 4.3',
    'loop|loops': 'mtr 4.4',
    'takeback|take back|takebacks': 'mtr 4.8',
    'extra turns|end of round': 'mtr 2.5',
    'proxy|proxies': 'mtr 3.4',
    'drew extra card|drew an extra card|drawing extra cards|dec': 'ipg 2.3, ipg 2.2',
  },
  riftbound: {
    'layers|layer': 'cr 475',
    'ban list|banlist|bans|banned': 'tr 601.2.d',
    'drew extra card|drew an extra card': 'tr 702.12',
    'final point|last point|winning point': 'cr 473',
  },
};

const BY_KEY = (game: GameName): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(TOPICS[game]).flatMap(([words, rules]) => words.split('|').map((word) => [nameKey(word), rules])),
  );
const KEYED = { magic: BY_KEY('magic'), riftbound: BY_KEY('riftbound') };

export function rulesOnTopic(game: GameName, query: string): string[] {
  return KEYED[game].get(nameKey(query))?.split(', ') ?? [];
}
