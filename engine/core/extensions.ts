/** The endings of Floorjudge's own files, which `electron-builder.yml` associates with the app. */

export const EVENT_FILE_EXTENSION = 'fjevent';
export const PACK_EXTENSION = 'fjpack';
