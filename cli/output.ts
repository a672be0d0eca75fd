/** With --json, standard output holds the JSON and nothing else. */
export function printResult(options: { json?: boolean }, result: unknown, text: () => string): void {
  console.log(options.json ? JSON.stringify(result) : text());
}

/** Progress and warnings. */
export function printNote(text: string): void {
  console.error(text);
}

export const figure = (count: number) => count.toLocaleString('en');
