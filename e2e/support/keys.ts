/** The key that the app's `Alt` shortcuts take on this system. */
export const ALT: string = process.platform === 'darwin' ? 'Control' : 'Alt';
