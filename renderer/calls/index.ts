export { openCall, showCall } from './actions';
export { useAttachRule } from './attach';
