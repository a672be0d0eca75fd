/** The value of the option `name`. */
export function wholeNumber(name: string, text: string, least: number, most = Infinity): number {
  const value = Number(text);
  if (value > most) throw new Error(`${name} can be at most ${most}, not ${text}.`);
  if (text.trim() !== '' && Number.isSafeInteger(value) && value >= least) return value;
  throw new Error(`${name} must be a whole number from ${least} up, not "${text}".`);
}
