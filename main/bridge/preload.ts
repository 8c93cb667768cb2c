import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './channel';

const bridge: Bridge = {
  ask: (id, name, request) => ipcRenderer.invoke('ask', id, name, request),
  cancel: (id) => ipcRenderer.send('cancel', id),
  onProgress: (listener) => void ipcRenderer.on('progress', (_event, id, update) => listener(id, update)),
};

contextBridge.exposeInMainWorld('floorjudge', bridge);
