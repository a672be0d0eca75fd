/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** A mistake in a script's text, or what stopped it while it ran. */
export class ScriptError extends Error {
  readonly line: number;
  readonly column: number;

  constructor(
    { line, column }: Position,
    readonly reason: string,
  ) {
    super(`Line ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
  }
}

/** Returns the ScriptError that `action` throws, in place of its result. */
export function orScriptError<Result>(action: () => Result): Result | ScriptError {
  try {
    return action();
  } catch (error) {
    if (error instanceof ScriptError) return error;
    throw error;
  }
}
