export type SaveProblem = 'empty' | 'wrongKind' | 'unsupportedVersion' | 'cutShort' | 'tooLarge' | 'damaged';

/** Why a file cannot be opened. The message names the cause and is safe to show. */
export class SaveError extends Error {
  override readonly name = 'SaveError';

  constructor(
    readonly problem: SaveProblem,
    message: string,
  ) {
    super(message);
  }
}

export function damaged(cause: string): SaveError {
  return new SaveError('damaged', `The save is damaged: ${cause}.`);
}
