import type { Page } from 'playwright';

/** From the input event that `act` causes to the frame after `selector` shows `text`, by the page's own clock. */
export async function painted(
  page: Page,
  input: string,
  selector: string,
  text: string,
  act: () => Promise<unknown>,
): Promise<number> {
  const watch = await page.evaluateHandle(
    ([input = '', selector = '', text = '']) => {
      let start = Number.NaN;
      window.addEventListener(
        input,
        ({ timeStamp }) => {
          start = timeStamp;
        },
        true,
      );
      const time = new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent?.includes(text))) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.body, { childList: true, subtree: true, characterData: true });
      });
      return { time };
    },
    [input, selector, text],
  );
  await act();
  return watch.evaluate(({ time }) => time);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? Number.NaN;
}
