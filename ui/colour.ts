/** One of the colour tokens, for where a class cannot name it. */
export const colour = (token: string) => `var(--color-${token})`;
