export const examplePath = (example: string) => `/scripts?${new URLSearchParams({ example })}`;

/** With a board, the script that the part runs on that board. */
export const partScriptPath = (part: string, board?: string) =>
  `/scripts?${new URLSearchParams({ ...(board && { board }), part })}`;
