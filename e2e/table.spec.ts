import { answer, jot, openBoard } from './support/board';
import { button, field } from './support/floor';
import { test } from './support/full-library';
import { ALT } from './support/keys';
import { expect } from './support/test';

/** Calls as they come up at a table, with the real cards. */

test('a combat trick comes after blocks and before damage', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(
    page,
    'a grizzly bears',
    'b hill giant',
    'a attacks with bears',
    'giant blocks bears',
    'a giant growth on bears',
  );
  await expect(answer(page)).toContainText('Grizzly Bears is 5/5');
  await expect(answer(page)).toContainText('Combat damage has not been dealt yet');
  await page.keyboard.press(`${ALT}+D`);
  await expect(answer(page)).toContainText('Hill Giant dies.');
});

test('a creature that is cast in response to an attack blocks', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(
    page,
    'a grizzly bears',
    'a attacks with bears',
    'b casts ambush viper in response',
    'viper blocks bears',
    'combat damage',
  );
  await expect(answer(page)).toContainText(/Grizzly Bears (is|are) in .*graveyard/);
});

test('a hidden card is played from where it lies', async ({ app: { page } }) => {
  await openBoard(page, 'Riftbound');
  await jot(
    page,
    'a vanguard sergeant left',
    'a hides zhonyas at left',
    'end turn',
    'b void seeker on sergeant',
    'a plays zhonyas in response',
  );
  await expect(answer(page)).toContainText('Ruled');
  await expect(answer(page)).toContainText(/Zhonya.s Hourglass is in .*trash/);
});

test('a hand that nobody gave is asked for', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(page, 'a hill giant', 'b ensnaring bridge', 'a attacks with giant', 'combat damage');
  await expect(answer(page)).toContainText('how many cards had B in hand');
  await page.keyboard.press(`${ALT}+Q`);
  await page.keyboard.type('3\n');
  await expect(answer(page)).toContainText('B loses 3 life');
  await jot(page, 'b 2 cards in hand');
  await expect(answer(page)).toContainText('Not allowed');
});

test('a board of Goblins is confirmed whole, and takes one order', async ({ app: { page } }) => {
  await openBoard(page, 'Magic');
  await jot(
    page,
    'a krenko mob boss',
    'a purphoros god of the forge',
    'a impact tremors',
    'a coat of arms',
    'a 15 raging goblin',
    'a activates krenko',
  );
  for (const counted of ['Coat of Arms', 'Goblin you control']) {
    await expect(answer(page).locator('.question')).toContainText(counted);
    await button(page, 'Nothing is missing').click();
  }
  await page.getByText('The same each time').click();
  await button(answer(page), /^Impact Tremors/).click();
  await expect(answer(page)).toContainText('B loses 48 life');
  await expect(field(page, 'Ruling')).not.toBeEmpty();
});
