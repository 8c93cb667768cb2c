import { expect, test } from 'vitest';
import { statechartsPage } from './statecharts';

test('the diagrams in the docs are those of the machines', async () => {
  await expect(statechartsPage()).toMatchFileSnapshot('../docs/statecharts.md');
});
