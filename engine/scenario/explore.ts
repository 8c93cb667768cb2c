/** Searches that run a scenario many times. The app calls them in a worker thread. */
export { differences } from './differences';
export { orderMatters } from './order';
export { outcomes } from './outcomes';
export { timeline } from './timeline';
