import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from './support/test';

/** Electron's security checklist, item by item. The only server is the test's own, on this machine. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, requests });
    server.close();
  },
});

test('the page is sandboxed and isolated, and has the bridge alone', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  });
  const seen = await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.floorjudge)]);
  expect(seen).toEqual(['undefined', 'undefined', ['ask', 'cancel', 'onProgress']]);
});

test('the content security policy stops inline script and every connection', async ({ app, server }) => {
  const outcome = await app.page.evaluate(async (url) => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const image = Object.assign(new Image(), { src: url });
    const refused = (attempt) =>
      attempt.then(
        () => false,
        () => true,
      );
    return { ran: 'ran' in window, fetch: await refused(fetch(url)), image: await refused(image.decode()) };
  }, server.url);
  expect(outcome).toEqual({ ran: false, fetch: true, image: true });
  expect(server.requests).toEqual([]);
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');
});

test('no session reaches the network, whatever page asks', async ({ app, server }) => {
  const errors = await app.electron.evaluate(({ session }, url) => {
    const sessions = [session.defaultSession, session.fromPartition('another')];
    return Promise.all(sessions.map((each) => each.fetch(url).catch((error) => error.message)));
  }, server.url);
  expect(errors).toEqual(['net::ERR_BLOCKED_BY_CLIENT', 'net::ERR_BLOCKED_BY_CLIENT']);
  expect(server.requests).toEqual([]);
});

test('the window neither navigates nor opens another', async ({ app, server }) => {
  expect(await app.page.evaluate((url) => window.open(url), server.url)).toBeNull();
  const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    void page.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) => page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  }, server.url);
  expect(prevented).toBe(true);
  expect(app.electron.windows()).toHaveLength(1);
  expect(server.requests).toEqual([]);
});

test('a webview is refused, even in a window that allows them', async ({ app }) => {
  const prevented = await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { webviewTag: true } });
    void webContents.loadURL('data:text/html,<webview src="about:blank" allowpopups></webview>');
    return new Promise((resolve) =>
      webContents.once('will-attach-webview', (event) => resolve(event.defaultPrevented)),
    );
  });
  expect(prevented).toBe(true);
});

test('the page cannot write a file by downloading it', async ({ app }) => {
  const prevented = await app.electron.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    void page.executeJavaScript(
      `Object.assign(document.createElement('a'), { href: 'data:,x', download: 'x' }).click()`,
    );
    return new Promise((resolve) => page.session.once('will-download', (event) => resolve(event.defaultPrevented)));
  });
  expect(prevented).toBe(true);
});

test('a report is printed with scripts off', async ({ app }) => {
  await app.willSaveTo(test.info().outputPath('report.pdf'));
  await app.electron.evaluate(({ app }) =>
    app.once('web-contents-created', (_event, page) =>
      page.once('did-finish-load', () => {
        globalThis.printed = { title: page.getTitle(), ...page.getLastWebPreferences() };
      }),
    ),
  );
  const text = `<title>Still</title><script>document.title = 'Ran'</script>`;
  await app.page.evaluate((text) => window.floorjudge.ask(-1, 'report.pdf', { title: 'x', parts: [text] }), text);
  expect(await app.electron.evaluate(() => globalThis.printed)).toMatchObject({
    title: 'Still',
    javascript: false,
    sandbox: true,
  });
});

test('the main process neither opens links outside the app nor turns on Blink features', () => {
  const files = readdirSync('out/main', { recursive: true }).filter((file) => file.endsWith('.js'));
  expect(files).toContain('index.js');
  const risky = /openExternal|enableBlinkFeatures|enable-blink-features/;
  expect(files.filter((file) => risky.test(readFileSync(`out/main/${file}`, 'utf8')))).toEqual([]);
});

test('permissions are denied', async ({ app }) => {
  const states = await app.page.evaluate(async () => {
    const names = ['camera', 'microphone', 'geolocation', 'clipboard-read'];
    const queried = await Promise.all(names.map((name) => navigator.permissions.query({ name })));
    return [...queried.map(({ state }) => state), await Notification.requestPermission()];
  });
  expect(new Set(states)).toEqual(new Set(['denied']));
});

test('the scheme serves the renderer’s files and no others', async ({ app }) => {
  const paths = [
    'app/',
    'app/../main/index.js',
    'app/%2e%2e/main/index.js',
    'app/..%2fmain/index.js',
    'other/index.html',
  ];
  const outcomes = await app.electron.evaluate(({ net }, paths) => {
    const fetched = (path) =>
      net.fetch(`floorjudge://${path}`).then(
        ({ status }) => status,
        ({ message }) => message,
      );
    return Promise.all(paths.map(fetched));
  }, paths);
  expect(outcomes).toEqual([200, ...Array(4).fill('net::ERR_FILE_NOT_FOUND')]);
});

test('the bridge refuses an unknown channel and a malformed request', async ({ app }) => {
  const outcomes = await app.page.evaluate(() =>
    Promise.all([window.floorjudge.ask(-1, 'constructor'), window.floorjudge.ask(-2, 'scenario.open', 'a/path.yaml')]),
  );
  expect(outcomes).toEqual([
    { ok: false, message: 'There is no channel "constructor".' },
    { ok: false, message: expect.stringContaining('malformed') },
  ]);
});

test('the bridge refuses any window but the app’s own', async ({ app }) => {
  const outcome = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('data:text/html,');
    return other.webContents.executeJavaScript(`floorjudge.ask(1, 'engine.rule', { game: 'magic' })`);
  });
  expect(outcome).toEqual({ ok: false, message: expect.stringContaining('own window') });
});
