/** Runs before the first screen is drawn. */
export async function startRecords(): Promise<void> {}
