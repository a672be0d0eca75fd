export interface Place {
  file: string;
  line: number;
}

export interface Warning extends Place {
  message: string;
}

const MAX_WARNINGS = 10_000;

export const describeWarning = ({ file, line, message }: Warning): string => `${file}:${line}: ${message}`;

/** Keeps each warning once: a file that is included a hundred times has its faults in one place. */
export class Warnings {
  private readonly byText = new Map<string, Warning>();

  add({ file, line }: Place, message: string): void {
    if (this.byText.size > MAX_WARNINGS) return;
    const warning = {
      file,
      line,
      message: this.byText.size < MAX_WARNINGS ? message : 'further warnings are left out',
    };
    this.byText.set(describeWarning(warning), warning);
  }

  list(): Warning[] {
    return [...this.byText.values()];
  }
}
