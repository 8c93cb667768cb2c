/** Resolves once what was just rendered is on screen. A hidden window is never idle, hence the timeout. */
export function idle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
}
