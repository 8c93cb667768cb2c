/** Times the library on the real card and rules files in ../shared/data. */
import { execFileSync } from 'node:child_process';
import { createWriteStream, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';
import { Finder } from '../main/library/finder';
import { openShelves } from '../main/library/shelves';
import { percentile, timed } from './timing';

const DATA = '../shared/data';
const CLI = 'out/cli/index.js';
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function report(what: string, figure: string, target = ''): void {
  console.log(`${what.padEnd(58)}${figure.padEnd(22)}${target && `target: ${target}`}`);
}

/** In a process of its own, so that the time includes start-up and the memory is the import's alone. */
function timeImport(what: string, file: string, folder: string): void {
  let printed = '';
  const time = timed(() => {
    printed = execFileSync(process.execPath, [
      '--import',
      PRINT_PEAK,
      CLI,
      'import',
      file,
      '--library',
      folder,
    ]).toString();
  });
  const megabytes = Number(printed.trim().split('\n').at(-1)) / 1024;
  report(what, `${(time / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`, '10 s, 500 MB');
}

/** The sample file has only the fields that we read. A real one also has prices, images and legalities. */
async function fullSizeBulkFile(root: string): Promise<string> {
  const cards: object[] = JSON.parse(gunzipSync(readFileSync(`${DATA}/magic/oracle-cards.json.gz`)).toString());
  const [real] = JSON.parse(readFileSync(`${DATA}/magic/samples/scryfall-search-MID-page1.json`, 'utf8')).data;
  const { card_faces: _, ...padding } = real;
  function* lines(): Generator<string> {
    for (let at = 0; at < 38_400; at++) yield `${JSON.stringify({ ...padding, ...cards[at % cards.length] })}\n`;
  }
  const file = join(root, 'bulk.jsonl.gz');
  await pipeline(lines, createGzip(), createWriteStream(file));
  return file;
}

/** What a judge types, a key at a time: names, names with two letters swapped, rule numbers and words. */
function keystrokes(names: readonly string[]): string[] {
  const sample = names.filter((_, at) => at % 600 === 0);
  const swapped = sample.map((name) => name.replace(/^(..)(.)(.)/, '$1$3$2'));
  const others = [
    '613.8a',
    '479.4.e',
    'missed trigger',
    'replacement effect',
    'draw a card',
    'combat damage assignment',
  ];
  return [...sample, ...swapped, ...others].flatMap((query) => Array.from(query, (_, at) => query.slice(0, at + 1)));
}

async function benchmark(root: string): Promise<void> {
  execFileSync(process.execPath, ['scripts/cli.js', '--version']);
  console.log(
    'Imports and `run` are whole processes, with their peak memory. Searches cover both games’ cards, rulings, rules and policy.',
  );
  const folder = join(root, 'library');
  timeImport('Import the Magic card file', `${DATA}/magic/oracle-cards.json.gz`, folder);
  timeImport("Import it padded to Scryfall's size (38,400 lines)", await fullSizeBulkFile(root), join(root, 'padded'));

  const rest = ['riftbound', 'magic/rules', 'magic/policy'].flatMap((path) =>
    readdirSync(`${DATA}/${path}`)
      .filter((name) => /\.(json|txt|pdf)$/.test(name) && !/columns|ban-list|mock-/.test(name))
      .map((name) => `${DATA}/${path}/${name}`),
  );
  execFileSync(process.execPath, [CLI, 'import', ...rest, `${DATA}/magic/rulings.json.gz`, '--library', folder]);

  const finder = new Finder(folder, { riftbound: [], magic: [] });
  report('Build the search indexes, once a session', `${timed(() => finder.prepare()).toFixed(0)} ms`);
  const queries = keystrokes(openShelves(folder).magic.names());
  const searches = queries.map((query) => timed(() => finder.search({ query, scope: 'all' })));
  report(
    `Search everything, 95th percentile of ${queries.length}`,
    `${percentile(searches, 0.95).toFixed(1)} ms`,
    '20 ms',
  );

  const scenario = join(root, 'scenario.json');
  const board = ['Grizzly Bears', 'Glorious Anthem', 'Wind Drake'].map((card, at) => ({ id: `card-${at}`, card }));
  writeFileSync(scenario, JSON.stringify({ game: 'magic', board }));
  const run = (): unknown => execFileSync(process.execPath, [CLI, 'run', scenario, '--library', folder]);
  const runs = Array.from({ length: 5 }, () => timed(run));
  report('`run` on one scenario, median of 5', `${percentile(runs, 0.5).toFixed(0)} ms`, '1,000 ms');
}

if (existsSync(DATA)) {
  const root = mkdtempSync(join(tmpdir(), 'floorjudge-'));
  try {
    await benchmark(root);
  } finally {
    rmSync(root, { recursive: true });
  }
} else console.log(`The library was not measured: there is no ${DATA}.`);
