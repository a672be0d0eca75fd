import { counted, MAX_VARIABLES } from './limits';
import { ScriptError } from './script-error';
import type { Token } from './tokens';
import type { Expression, Variable } from './tree';

/** A constant's name stands for its value. */
export type Meaning = Variable | (Expression & { kind: 'number' });

/** What each name means at the point that the parser has reached. */
export class Scopes {
  private readonly scopes = [new Map<string, Meaning>()];
  private count = 0;

  find(name: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  get(name: Pick<Token, 'text' | 'line' | 'column'>): Meaning {
    const meaning = this.find(name.text);
    if (!meaning) throw new ScriptError(name, `${name.text} is not declared.`);
    return meaning;
  }

  declare(name: Token, meaning: Meaning): void {
    const scope = this.scopes.at(-1)!;
    if (scope.has(name.text)) throw new ScriptError(name, `${name.text} is already declared.`);
    if (meaning.kind !== 'number' && ++this.count > MAX_VARIABLES) {
      throw new ScriptError(name, `A script can have at most ${counted(MAX_VARIABLES, 'variable')}.`);
    }
    scope.set(name.text, meaning);
  }

  inner<Result>(read: () => Result): Result {
    this.scopes.push(new Map());
    const result = read();
    this.scopes.pop();
    return result;
  }
}
