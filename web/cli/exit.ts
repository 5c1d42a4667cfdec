export const EXIT = { answered: 0, failingInput: 1, badInput: 2, limit: 3, interrupted: 130 } as const;

/** A mistake in how the command was called. */
export class UsageError extends Error {}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EEXIST: "it is a file, not a folder",
  ENOSPC: "the disk is full",
  EFBIG: "the file would be too large",
  EACCES: "permission denied",
};

/** Why a file could not be read or written. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}
