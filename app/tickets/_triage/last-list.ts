/** The list that this tab showed last: Back returns to its cursor, and `j` on a ticket's page goes on through it. */
export const lastList: { address?: string; numbers: number[]; cursor?: number } = { numbers: [] };
