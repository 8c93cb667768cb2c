/** Runs beside the first screen, which does not wait for it. */
export async function startLibrary(): Promise<void> {}
