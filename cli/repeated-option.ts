/** Lets an option be given more than once. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];
