/** What the engine's benchmarks share. */

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;
}

export function report(what: string, milliseconds: number, target: number): void {
  console.log(`${what.padEnd(58)}${`${milliseconds.toFixed(2)} ms`.padEnd(16)}target: ${target} ms`);
}
