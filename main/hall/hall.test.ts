import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { HALL_LIMITS } from '../../engine/floor/hall/limits';
import { parseLink } from '../../engine/floor/hall/link';
import { defaultSettings } from '../../engine/floor/policy';
import { seal } from '../../engine/floor/seal';
import {
  ADA,
  APPEALS,
  details,
  EVENT,
  FLOOR,
  HEAD,
  penalty,
  ruling,
  SampleLaptop,
  uuid,
} from '../../engine/floor/testing';
import { HallClient } from './client';
import { HallGuest } from './hall-guest';
import { HallHost } from './hall-host';
import { payloadOf } from './pages';
import { applicant, Cable, LOOPBACK, linkOf, MemoryLaptop } from './testing';

vi.stubEnv('FLOORJUDGE_HALL_ADDRESS', LOOPBACK);

const PAGES = new Map([['/', payloadOf('text/html', Buffer.from('The page'), 1)]]);
const CALL = uuid('call');
const running = [];
const soon = (read) => expect.poll(read, { timeout: 15_000 });
const written = ({ book }) => Array.from(book.entries.values(), (entry) => entry.written);
const hashes = (entries) => entries.map(({ hash }) => hash).sort();

afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(running.splice(0).map((part) => part.stop()));
});

function sampleEvent() {
  const desk = new SampleLaptop('host');
  desk.record(
    HEAD,
    undefined,
    { type: 'event-set', settings: { ...defaultSettings('riftbound'), name: 'Secret Open' } },
    ...[HEAD, APPEALS, FLOOR].map((judge) => ({ type: 'judge-listed', judge })),
    { type: 'players-listed', players: [{ ...ADA, vendorId: '7' }] },
  );
  desk.rule(CALL, ruling('As ruled.'));
  desk.record(FLOOR, CALL, { type: 'appeal-made', by: null, grounds: '' });
  return desk;
}

async function hosted(laptop = new MemoryLaptop(written(sampleEvent()))) {
  const host = new HallHost(laptop, laptop.saved, EVENT, LOOPBACK);
  running.push(host);
  await host.start(PAGES);
  host.admissions.invite();
  const admit = (judge) => (number) =>
    host.admissions.admit(laptop.status.applicants.find((one) => one.number === number).id, judge);
  const link = linkOf(laptop.status);
  const save = (entries) => {
    laptop.journal.push(...entries.filter(({ hash }) => !host.holdings.has(hash)));
    host.holdings.add(entries);
  };
  return { host, laptop, link, admit, save, phone: (judge) => applicant(link, judge, 'phone', admit(judge)) };
}

async function joined({ link, admit }, laptop = new MemoryLaptop(), address = link.address) {
  const guest = await HallGuest.apply(laptop, { ...link, address }, 'Sample');
  running.push(guest);
  await admit(APPEALS)(laptop.status.number);
  await soon(() => laptop.status.link).toBe('live');
  return { guest, laptop };
}

/** The last entry that a judge writes, starting from the sample event. */
function writing(judge, on, ...bodies) {
  const desk = new SampleLaptop(randomUUID());
  desk.merge(sampleEvent());
  desk.record(judge, on, ...bodies);
  return written(desk).at(-1);
}

const given = (text = 'Fine.', more = {}) => ({
  type: 'ruling-given',
  details: details(),
  ruling: ruling(text),
  ...more,
});
const status = (asking) =>
  asking.then(
    () => 200,
    (error) => error.status,
  );

async function raw({ address, cert }, path, options = {}, body = undefined) {
  const sent = request(`https://${address}`, { path, ca: cert, checkServerIdentity: () => undefined, ...options });
  const [response] = await once(sent.on('error', () => {}).end(body), 'response');
  return `${response.statusCode} ${await text(response)}`;
}

describe('laptops', { timeout: 60_000 }, () => {
  test('each gets what the others have, through a cut and a restart of the host, once', async () => {
    const hall = await hosted();
    const cable = await Cable.to(hall.link.address);
    const own = writing(FLOOR, uuid('own'), given('Before joining.'));
    const [one, two] = [await joined(hall, new MemoryLaptop([own]), cable.address), await joined(hall)];
    await soon(() => hashes(two.laptop.journal)).toContain(own.hash);

    cable.cut();
    await soon(() => one.laptop.status.link).toBe('cut');
    const apart = writing(FLOOR, uuid('apart'), given('While apart.'));
    one.laptop.journal.push(apart);
    one.guest.holdings.add([apart]);
    hall.save([writing(HEAD, uuid('meanwhile'), given('Meanwhile.'))]);
    await hall.host.stop();
    cable.mend();
    await hosted(hall.laptop);

    const all = [...written(sampleEvent()), own, apart].length + 1;
    for (const { laptop } of [hall, one, two]) await soon(() => laptop.journal.length).toBe(all);
    expect(hashes(one.laptop.journal)).toEqual(hashes(hall.laptop.journal));
    expect(new Set(hashes(two.laptop.journal)).size).toBe(all);
  });

  test('an altered or foreign entry is not kept, and one that the disk refuses is tried again', async () => {
    const hall = await hosted();
    const sound = writing(FLOOR, uuid('sound'), given());
    const altered = { ...writing(FLOOR, uuid('altered'), given()), at: sound.at.replace('2026', '2025') };
    hall.laptop.isDiskFull = true;
    await joined(hall, new MemoryLaptop([altered, seal({ ...sound, event: uuid('another') }), sound]));
    await soon(() => hall.laptop.status.problem).toMatch(/disk is full/);
    hall.laptop.isDiskFull = false;
    await soon(() => hashes(hall.laptop.journal)).toEqual(hashes([...written(sampleEvent()), sound]));
  });

  test('a laptop refuses a host that its link does not name, and leaves when it is removed', async () => {
    const [hall, other] = [await hosted(), await hosted()];
    await expect(
      HallGuest.apply(new MemoryLaptop(), { ...hall.link, address: other.link.address }, 'Sample'),
    ).rejects.toThrow(/not the one that made this link/);
    const { guest, laptop } = await joined(hall);
    await expect(
      new HallClient(other.link.address, guest.client.cert, guest.client.token).post('pulse', { now: 0 }),
    ).rejects.toThrow(/certificate/);
    expect(await guest.client.post('library', {})).toEqual(new Uint8Array([1, 2, 3]));

    await hall.host.admissions.remove(hall.laptop.status.devices[0].id);
    hall.save([writing(HEAD, uuid('after'), given())]);
    await soon(() => laptop.status).toEqual({ mode: 'off', problem: expect.stringMatching(/removed/) });
    expect(hashes(laptop.journal)).toEqual(hashes(written(sampleEvent())));
  });
});

describe('the door', () => {
  test('before admission, nothing of the event is served', async () => {
    const { link } = await hosted();
    const waiting = await applicant(link, FLOOR, 'phone');
    for (const client of [
      waiting,
      new HallClient(link.address, waiting.cert),
      new HallClient(link.address, waiting.cert, 'made-up'),
    ]) {
      for (const route of ['changes', 'history', 'entry', 'ask', 'pulse', 'library'])
        expect(await status(client.post(route, {}))).toBe(401);
      await expect(once(client.replicaSocket('any'), 'open')).rejects.toThrow(/403/);
    }
    expect(await raw(waiting, '/')).toBe('200 The page');
    expect(await raw(waiting, '/../hall.json')).toMatch(/^404/);
  });

  test('another host name or origin, and a request that is too large or malformed, are refused', async () => {
    const phone = await (await hosted()).phone(FLOOR);
    const headers = { Origin: `https://${phone.address}`, Authorization: `Bearer ${phone.token}` };
    const post = (changes, body = '{}') =>
      raw(phone, '/hall/history', { method: 'POST', headers: { ...headers, ...changes } }, body);
    expect(await post({})).toMatch(/^200/);
    expect(await post({ Host: 'other.example', Origin: 'https://other.example' })).toMatch(/^421/);
    expect(await post({ Origin: 'https://other.example' })).toMatch(/^403/);
    expect(await post({ Origin: '' })).toMatch(/^403/);
    expect(await post({ 'Content-Length': HALL_LIMITS.requestBytes + 1 })).toMatch(/^413/);
    expect(await post({}, '['.repeat(5000))).toMatch(/^400/);
  });

  test('guesses are limited, and a code expires', async () => {
    const { link, host, laptop } = await hosted();
    for (let guess = 0; guess < HALL_LIMITS.guesses; guess++)
      expect(await status(applicant({ ...link, code: 'WRONG' }, FLOOR, 'phone'))).toBe(403);
    expect(await status(applicant(link, FLOOR, 'phone'))).toBe(429);
    host.admissions.invite();
    const fresh = linkOf(laptop.status);
    expect(await status(applicant({ ...fresh, code: fresh.code.toLowerCase() }, FLOOR, 'phone'))).toBe(200);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + HALL_LIMITS.codeLife + 1 });
    await expect(applicant(fresh, FLOOR, 'phone')).rejects.toThrow(/expired/);
  });

  test('applicants, devices and requests are limited', { timeout: 60_000 }, async () => {
    const { link, phone } = await hosted();
    const first = await phone(FLOOR);
    for (let count = 1; count < HALL_LIMITS.devices; count++) (await phone(FLOOR)).close();
    await expect(phone(FLOOR)).rejects.toThrow(/takes 60 devices/);
    for (let count = 1; count < HALL_LIMITS.applicants; count++) await applicant(link, FLOOR, 'phone');
    expect(await status(applicant(link, FLOOR, 'phone'))).toBe(429);
    vi.useFakeTimers({ toFake: ['Date'] });
    const statuses = [];
    for (let count = 0; count <= HALL_LIMITS.requests; count++)
      statuses.push(await status(first.post('ask', { name: 'library.overview' })));
    expect(statuses.slice(-2)).toEqual([200, 429]);
  });

  test('a device that is removed hears of it in the request that it is waiting on', async () => {
    const { host, laptop, phone } = await hosted();
    const client = await phone(FLOOR);
    const { epoch, cursor, skew } = await client.post('changes', { now: Date.now() + 7.5 * 60_000, cursor: 0 });
    expect([skew, laptop.status.devices[0].skew]).toEqual([7, 7]);
    const waiting = status(client.post('changes', { now: Date.now(), epoch, cursor }));
    await host.admissions.remove(laptop.status.devices[0].id);
    expect(await waiting).toBe(410);
  });

  test('a link is taken as it is typed, and only for a local address', () => {
    const link = { address: '192.168.1.5:47474', pin: 'ABCDE0GHJK1NPQR', code: 'STVWX' };
    expect(parseLink(' 192.168.1.5 abcde oghjk lnpqr stvwx').value).toEqual(link);
    expect(parseLink('192.168.1.5/#ABCDE').problem).toMatch(/four groups/);
    expect(parseLink('203.0.113.5/#ABCDE-0GHJK-1NPQR-STVWX').problem).toMatch(/not on a local network/);
  });
});

describe('a phone', () => {
  test('its entry arrives once, and reaches the others with its whole call', async () => {
    const { laptop, phone } = await hosted();
    const [floor, head] = [await phone(FLOOR), await phone(HEAD)];
    const { epoch, cursor, entries } = await floor.post('changes', { now: Date.now(), cursor: 0 });
    expect(entries.map(({ thread }) => thread)).not.toContain(CALL);
    const waiting = floor.post('changes', { now: Date.now(), epoch, cursor });
    const entry = writing(HEAD, CALL, { type: 'review-started' });
    await Promise.all([head.post('entry', { entry }), head.post('entry', { entry })]);
    expect(laptop.journal.filter(({ hash }) => hash === entry.hash)).toHaveLength(1);
    expect((await waiting).entries.map(({ body }) => body.type)).toEqual([
      'ruling-given',
      'appeal-made',
      'review-started',
    ]);
  });

  test('it holds every penalty, and of other calls only the recent ones', async () => {
    const desk = sampleEvent();
    desk.rule('old', ruling('Old.'));
    desk.rule('penalised', ruling('', { penalties: [penalty('p', ADA, 'slow-play')] }));
    desk.record(HEAD, undefined, { type: 'round-started', round: 3, day: 1, startedAt: desk.now, minutes: 60 });
    desk.rule('recent', ruling('Recent.'), { round: 2 });
    const phone = await (await hosted(new MemoryLaptop(written(desk)))).phone(FLOOR);
    expect(new Set((await phone.post('history', {})).map(({ thread }) => thread))).toEqual(
      new Set([CALL, 'penalised', 'recent']),
    );
  });

  const review = writing(HEAD, CALL, { type: 'review-started' });
  const own = writing(FLOOR, uuid('new'), given());
  test.each([
    ['hearing an appeal', seal({ ...review, judge: FLOOR }), /Only the head judge or an appeals judge/],
    ['a higher role', seal({ ...review, judge: { ...FLOOR, role: 'head' } }), /not admitted for/],
    ['another judge', review, /not admitted for/],
    ['another name', seal({ ...own, judge: { ...FLOOR, name: HEAD.name } }), /not admitted for/],
    ['another judge’s slip', writing(FLOOR, uuid('slip'), given('Fine.', { ruledBy: HEAD })), /not admitted for/],
    ['another event', seal({ ...own, event: uuid('another') }), /another event/],
    [
      'a change of role',
      writing(FLOOR, undefined, { type: 'judge-listed', judge: { ...FLOOR, role: 'head' } }),
      /Use a laptop/,
    ],
    [
      'a player’s new name',
      writing(FLOOR, undefined, { type: 'players-listed', players: [{ ...ADA, name: 'Other', vendorId: null }] }),
      /listed player/,
    ],
    ['a second ruling on a call', seal({ ...own, thread: CALL }), /has a ruling already/],
    ['a ruling among the settings', seal({ ...own, thread: 'settings' }), /wrong place/],
    [
      'a correction under appeal',
      seal({ ...review, judge: FLOOR, version: 2, body: { ...given(), type: 'ruling-amended', reason: 'Mine.' } }),
      /under appeal/,
    ],
    ['an altered entry', { ...own, thread: uuid('other') }, /altered/],
  ])('a floor judge’s is refused %s', async (_, entry, why) => {
    const { laptop, phone } = await hosted();
    await expect((await phone(FLOOR)).post('entry', { entry })).rejects.toThrow(why);
    expect(laptop.journal).toHaveLength(written(sampleEvent()).length);
  });

  test('it reaches the engine and look-up, and no other channel or route', async () => {
    const phone = await (await hosted()).phone(HEAD);
    expect(await phone.post('ask', { name: 'engine.rule' })).toBe('Asked engine.rule');
    for (const name of ['journal.read', 'library.pick', 'library.remove', 'scenario.open', 'hall.admit', 'constructor'])
      expect(await status(phone.post('ask', { name }))).toBe(403);
    for (const route of ['pulse', 'library']) expect(await status(phone.post(route, { now: 0 }))).toBe(403);
    const { epoch } = await phone.post('changes', { now: 0, cursor: 0 });
    await expect(once(phone.replicaSocket(epoch), 'open')).rejects.toThrow(/403/);
  });
});
