/** 0 (a WebSocket) and 499 (the client left) are not failures of ours. */
export const isServerError = (status: number) => status >= 500;

/** A WebSocket, logged as 0 or 101, lasts for as long as its user stays, and so has no latency. */
export const isTimed = (status: number) => status !== 0 && status !== 101;
