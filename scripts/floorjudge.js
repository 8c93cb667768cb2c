#!/usr/bin/env node

// The installed command: with arguments it is the command line, and alone it opens the app.
if (process.argv.length > 2) {
  await import(new URL('../out/cli/index.js', import.meta.url).href);
} else {
  const { openApp } = await import('./lib/desktop.js');
  openApp([], { mayInstall: false });
}
