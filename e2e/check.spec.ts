import { look } from './support/look';
import { expect, test } from './support/test';

test('a designer learns why a card fails, and sees it fail on a board', async ({ app }) => {
  const { page } = app;
  await app.goTo('Rules & cards');
  await page.getByRole('tab', { name: 'Card check' }).click();
  await page.getByLabel('Rules text').fill('Creatures you control with power 6 or greater have menace.');

  const problem = page.getByRole('alert');
  await expect(problem).toContainText('acts in layer 6, but looks at power and toughness');
  await expect(problem).toContainText("can't be blocked except by two or more creatures");
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.getByRole('button', { name: 'Show it on a board' }).click();
  await expect(page.getByRole('region', { name: 'Why' })).toContainText('Test subject is 10/10');
});

test('a Riftbound card may read a later layer, and goes on a board with one click', async ({ app }) => {
  const { page } = app;
  await app.goTo('Rules & cards');
  await page.getByRole('tab', { name: 'Card check' }).click();
  await page.getByText('Riftbound', { exact: true }).click();
  await page.getByLabel('Rules text').fill("While I'm [Mighty], I have [Ganking].");
  await expect(page.getByText('the layers are gone through again')).toBeVisible();

  await page.getByRole('button', { name: 'Put it on a board' }).click();
  await expect(page.getByRole('region', { name: 'Board' })).toContainText('New card');
});

test('text that is not understood is marked where reading stopped, or shown with both its meanings', async ({
  app,
}) => {
  const { page } = app;
  await app.goTo('Rules & cards');
  await page.getByRole('tab', { name: 'Card check' }).click();
  await page.getByText('Riftbound', { exact: true }).click();
  await page
    .getByLabel('Rules text')
    .fill(
      'When I move, give me +2 [M] until dawn.\nWhen I conquer, choose a friendly unit and an enemy unit. Stun it.',
    );
  await expect(page.locator('mark').first()).toHaveText('dawn.');
  await expect(page.getByRole('listitem').filter({ hasText: 'When this conquers' })).toHaveCount(2);
  await look(app, 'obstacles');
});
