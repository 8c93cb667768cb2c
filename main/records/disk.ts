const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full. Free some space and try again.',
  EDQUOT: 'The disk is full. Free some space and try again.',
  EROFS: 'The disk is read-only.',
  EACCES: 'Floorjudge is not allowed to write there.',
  EPERM: 'Floorjudge is not allowed to write there.',
  EBUSY: 'Another program has the file open.',
  ENOENT: 'The folder is not there. Was a drive unplugged?',
};

/** Rethrows a failure of the disk in words that tell a judge what to do. */
export function explainDisk(error: NodeJS.ErrnoException): never {
  throw new Error(CAUSES[error.code ?? ''] ?? error.message, { cause: error });
}
