export const EXIT = { answered: 0, failingInput: 1, badInput: 2, limit: 3, interrupted: 130 } as const;

/** A mistake in how the command was called. */
export class UsageError extends Error {}
