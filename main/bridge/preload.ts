import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './channel';

const bridge: Bridge = {
  ask: (id, name, request) => ipcRenderer.invoke('ask', id, name, request),
  cancel: (id) => ipcRenderer.send('cancel', id),
  onProgress: (listener) => void ipcRenderer.on('progress', (_event, id, update) => listener(id, update)),
};

contextBridge.exposeInMainWorld('floorjudge', bridge);

// Chromium opens a database's files at their first use, and can do that while the page's script is still loading.
indexedDB.databases().catch(() => {});
