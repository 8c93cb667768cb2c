import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMatters } from '../matters';
import { HEAD, SampleLaptop } from '../testing';
import { readListing } from './listing';
import { seatsAt } from './seats';
import { parseSheet } from './sheet';
import { likelyRound, planUpdate } from './update';

function read(text) {
  const sheet = parseSheet(text);
  return sheet.problem ? sheet : readListing(sheet.value);
}
const lines = (text) =>
  read(text).problem ??
  read(text).value.map(({ name, vendorId, table }) => [name, vendorId, table].filter(Boolean).join('|'));

const CLEAN = 'Name,Id,Table\nZoë Example,101,1\n"Specimen, Bo",102,1\n李示例,103,2\n';
const PRINTED = `EventLink    11/7/2026, 9:00 AM
Report: Pairings by Player
Event: Sample Open (1234)

Player                      Table
---------------------------------
Zoë Example                 1
Maximiliana Longname-Sample 2
Bo Specimen                 1
Cy Dummy                    Bye

EventLink - Copyright © 2026 - Sample`;

describe('reading a list', () => {
  it.each([
    ['clean', CLEAN],
    ['semicolons', 'Name;Id;Table\nZoë Example;101;1\nSpecimen, Bo;102;1\n李示例;103;2'],
    ['pasted cells', 'Name\tId\tTable\nZoë Example\t101\t1\nSpecimen, Bo\t102\t1\n李示例\t103\t2'],
    ['Windows line ends and a byte order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['other headings', CLEAN.replace('Name,Id,Table', 'PLAYER NAME, player_id ,Table #')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['empty rows', `\n${CLEAN.replaceAll('\n', '\n,,\n\n')}`],
    ['a title', `Sample Open; day 1, round 2\nPlayers\n\n${CLEAN}`],
    ['a title over a rule', `Players\n-------\n${CLEAN}`],
    ['a total', `${CLEAN}Total,,4\n`],
    ['padded tables', CLEAN.replaceAll(',1\n', ',Table 01\n')],
    ['numbers as a spreadsheet shows them', CLEAN.replace('101,1', '101.0,１')],
    ['no headings', CLEAN.slice(CLEAN.indexOf('\n'))],
  ])('with %s gives the same players', (_name, text) => {
    expect(lines(text)).toEqual(['Zoë Example|101|1', 'Specimen, Bo|102|1', '李示例|103|2']);
  });

  it.each([
    ['first and last names', 'First Name,Last Name\nZoë,Example', ['Example, Zoë']],
    ['names alone', 'Example, Zoë\nSpecimen, Bo', ['Example, Zoë', 'Specimen, Bo']],
    ['names under a heading', 'Name\nExample, Zoë\nBo Specimen', ['Example, Zoë', 'Bo Specimen']],
    [
      'Melee',
      'Rank,Points,TeamPlayers1Name,TeamPlayers1FirstName,TeamPlayers1LastName,TeamPlayers1Username\n1,9,"Example, Zoë",Zoë,Example,zoe1',
      ['Example, Zoë|zoe1'],
    ],
    ['Carde.io players', 'Players\n101\tExample, Zoë\n102\tSpecimen, Bo', ['Example, Zoë|101', 'Specimen, Bo|102']],
    [
      'Carde.io pairings',
      JSON.stringify([
        {
          tableNumber: 4,
          playerName1: 'Zoë Example',
          playerGameId1: 101,
          playerName2: 'Bo Specimen',
          playerGameId2: '102',
          result: null,
        },
        { tableNumber: -1, playerName1: 'Cy Dummy', playerGameId1: 103, playerName2: null },
      ]),
      ['Zoë Example|101|4', 'Bo Specimen|102|4', 'Cy Dummy|103'],
    ],
    ['EventLink', PRINTED, ['Zoë Example|1', 'Maximiliana Longname-Sample|2', 'Bo Specimen|1', 'Cy Dummy']],
    [
      'each match from both sides',
      'Table,Player,Opponent\n1,Al A,Bo B\n1,Bo B,Al A\n,Cy C,*** BYE ***',
      ['Al A|1', 'Bo B|1', 'Cy C'],
    ],
    ['namesakes who meet', 'Table,Player,Opponent\n1,Al A,Al A', ['Al A|1', 'Al A|1']],
  ])('from %s', (_name, text, expected) => {
    expect(lines(text)).toEqual(expected);
  });

  it.each([
    ['Name,Id\n', /no players/],
    ['Name\nZo\uFFFD', /garbled/],
    ['[{"tableNumber": 1,', /not a whole list/],
    ['Name,Id\n"Zoë,1\nBo,2', /Row 2 has a stray quotation mark/],
    ['Name,Id\nExample, Zoë,1', /more cells than there are headings/],
    ['Name,Id\nZoë,1\nBo,1', /Zoë and Bo both have the id 1/],
    ['Name,Id\nZoë,1.23E+11', /turned a cell into “1.23E\+11”/],
    ['Table,Id\n1,2', /Choose the column/],
    [`Name\n${'Al\n'.repeat(20_001)}`, /more than 20,000 rows/],
    [`Name${'\n'.repeat(60_000)}Al`, /more than 20,000 rows/],
    [`[${'{},'.repeat(20_000)}{}]`, /more than 20,000 rows/],
    [`Name\n${','.repeat(5001)}`, /Row 2 is longer than 5,000/],
    [`Name${',x'.repeat(200)}\nAl`, /more than 200 columns/],
    ['x'.repeat(5 * 2 ** 20 + 1), /larger than 5 MB/],
  ])('names what is wrong with bad list %#', (text, cause) => {
    expect(lines(text)).toMatch(cause);
  });

  it('gives players or a problem for any text', () => {
    const pieces = fc.constantFrom(
      'Name',
      'Table',
      'Opponent',
      'Id',
      ',',
      ';',
      '\t',
      '\n',
      '"',
      '  ',
      '-----',
      '[',
      '{',
      'Zoë',
      '1',
      'Bye',
    );
    const property = fc.property(fc.array(pieces, { maxLength: 60, size: 'max' }), (parts) => {
      expect(lines(parts.join('')).length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('importing', () => {
  function take(laptop, text, round = 1) {
    const update = planUpdate(laptop.book.event, read(text).value, round);
    expect(laptop.attempt(HEAD, ...update.acts)).toBeUndefined();
    return update;
  }
  const names = (seats) => seats.map((seat) => seat.map(({ name, vendorId }) => `${name} ${vendorId ?? ''}`.trim()));

  it('again adds nothing, and a table gives its players', () => {
    const laptop = new SampleLaptop('one');
    expect(take(laptop, CLEAN)).toMatchObject({ added: 3, tables: 2 });
    expect(take(laptop, CLEAN.toUpperCase())).toMatchObject({ unchanged: 3, acts: [] });
    expect(names(seatsAt(laptop.book.event, 1, '01'))).toEqual([['Zoë Example 101'], ['Specimen, Bo 102']]);
  });

  it('takes the same pairings for the same round, and others for the next', () => {
    const laptop = new SampleLaptop('one');
    take(laptop, CLEAN);
    const lists = [CLEAN, CLEAN.replace('101,1', '101,2').replace('103,2', '103,1')];
    expect(lists.map((list) => likelyRound(laptop.book.event, read(list).value))).toEqual([1, 2]);
  });

  it('matches by id, then by name in either order', () => {
    const laptop = new SampleLaptop('one');
    take(laptop, PRINTED);
    expect(take(laptop, '101\tEXAMPLE, Zoë\n102\tSpecimen, Bo')).toMatchObject({ added: 0, changed: 2 });
    expect(take(laptop, '101\tMarried, Zoë\n102\tSpecimen, Bo')).toMatchObject({ added: 0, changed: 1 });
  });

  it.each(['Name\nAl A\nAl A', 'Name,Id\nAl A,1\nAl A,2'])('keeps namesakes two, on one laptop or two: %j', (list) => {
    const [one, two] = [new SampleLaptop('one'), new SampleLaptop('two')];
    for (const laptop of [one, one, two]) take(laptop, list);
    one.merge(two);
    expect([one.book.event.players.size, findMatters(one.book)]).toEqual([2, []]);
  });

  it('does not guess which namesake sits where', () => {
    const laptop = new SampleLaptop('one');
    take(laptop, 'Name,Id\nAl A,1\nAl A,2\nBo B,3');
    expect(take(laptop, 'Player,Table\nAl A,1\nBo B,1\nAl A,2')).toMatchObject({ added: 0, ambiguous: ['Al A'] });
    expect(names(seatsAt(laptop.book.event, 1, '1'))).toEqual([['Al A 1', 'Al A 2'], ['Bo B 3']]);
  });
});

describe('lists as organisers have them', () => {
  const nested = (ID, Name) => ({ Team: { Players: [{ ID, Name }] } });
  const standings = (...rows) =>
    ['EventLink  1/1/2026', 'Report: Standings', rows[0], '-'.repeat(60), ...rows.slice(1)].join('\n');

  it.each([
    ['Table,Name,Player ID\n1,Ada Example,1001\n1,1337,1002', ['Ada Example|1001|1', '1337|1002|1']],
    [
      'Competitors1TeamPlayers1ID,Competitors1TeamPlayers1Name,TableNumber,Competitors2TeamPlayers1ID,Competitors2TeamPlayers1Name\n7,Ada A,4,8,Bo B',
      ['Ada A|7|4', 'Bo B|8|4'],
    ],
    [
      JSON.stringify([{ TableNumber: 4, Competitors: [nested(7, 'Ada A'), nested(8, 'Bo B')] }]),
      ['Ada A|7|4', 'Bo B|8|4'],
    ],
    ['Table,Player 1,Player 2,Player 3,Player 4\n1,Al A,Bo B,Cy C,Di D', ['Al A|1', 'Bo B|1', 'Cy C|1', 'Di D|1']],
    ['Table,Player,Points,Player,Points\n2,Ada A (6 pts),6,Bo B,3', ['Ada A|2', 'Bo B|2']],
    ['Table,First Name 1,Last Name 1,Opponent First Name,Opponent Last Name\n2,Ada,A,Bo,B', ['A, Ada|2', 'B, Bo|2']],
    ['{Sample} Cup\nName,Table\nAda A,1', ['Ada A|1']],
    [
      standings(
        'Rank   Name         Pod    Points OMW%',
        '1      Ada Example  1      9      44',
        '2      Maxi Long-Sa 1      6      44',
      ),
      ['Ada Example', 'Maxi Long-Sa'],
    ],
  ])('%#', (text, expected) => expect(lines(text)).toEqual(expected));

  it('refuses a printed report that has lost its columns', () => {
    expect(lines(standings('Rank Name Pod', '1 Ada Example 1'))).toMatch(/lost the spaces/);
  });

  it('takes 20,000 rows under a heading, and no more', () => {
    const list = (count) => `Name,Table\n${Array.from({ length: count }, (_, n) => `Sample P${n},${n}`).join('\n')}`;
    expect(lines(list(20_000))).toHaveLength(20_000);
    expect(lines(list(20_001))).toMatch(/more than 20,000/);
  });

  it('never folds a name into another', () => {
    const laptop = new SampleLaptop('one');
    for (const names of ['Trần Văn Hùng\nゴトウ アン\nराम उदाहरण', 'Trần Văn Hưng\nコトウ アン\nरमा उदाहरण'])
      laptop.attempt(HEAD, ...planUpdate(laptop.book.event, read(`Name\n${names}`).value, 1).acts);
    expect(laptop.book.event.players.size).toBe(6);
    expect(planUpdate(laptop.book.event, read('Name\nTran Van Hung').value, 1).lookalikes).toEqual(['Tran Van Hung']);
  });
});
