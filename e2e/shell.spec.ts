import { expect, test } from './support/test';

test('every section opens, and axe finds nothing serious in either theme', async ({ app }) => {
  for (const theme of ['dark', 'light']) {
    await app.page.getByRole('button', { name: `Use the ${theme} theme` }).click();
    for (const section of ['Calls', 'Appeals', 'Players', 'Rules & cards', 'Reports', 'Event'] as const) {
      await app.goTo(section);
      await expect(app.page.getByRole('link', { name: section, exact: true })).toHaveAttribute('aria-current', 'page');
      expect(await app.accessibilityFaults()).toEqual([]);
    }
  }
});

test('the theme is kept after a restart', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Use the dark theme' }).click();
  const page = await app.restart();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
