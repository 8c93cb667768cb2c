/** True where a host has served this page. The app's own window has a scheme of its own. */
export const IS_PHONE: boolean = globalThis.location?.protocol === 'https:';
