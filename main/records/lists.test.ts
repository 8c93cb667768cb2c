import { expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readList } from './lists';

const LIST = 'Name,Table\nZoë O’Example,1\nRené Dummy,1';

it.each([
  ['UTF-8', Buffer.from(LIST)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${LIST}`)],
  ['UTF-16', Buffer.from(`\uFEFF${LIST}`, 'utf16le')],
  ['Windows-1252', Buffer.from(LIST.replace('’', '\x92'), 'latin1')],
])('reads a list in %s', async (_, bytes) => expect(await readList('list.csv', bytes)).toBe(LIST));

it('finds an accent at the end of a long list', async () => {
  expect(await readList('list.csv', Buffer.from(`${'Ada Example\n'.repeat(40_000)}Zoë`))).toMatch(/Zoë$/);
});

it('reads a workbook, with long ids whole', async () => {
  const bytes = await writeWorkbook([
    ['Name', 'Id'],
    ['Zoë Example', 123456789012],
  ]).toBuffer();
  expect(await readList('List.XLSX', bytes)).toBe('Name\tId\r\nZoë Example\t123456789012');
});

it('refuses a workbook that is none', async () => {
  await expect(readList('list.xlsx', Buffer.from(LIST))).rejects.toThrow('cannot be read');
});
