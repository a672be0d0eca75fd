export async function expireRequests(_now = new Date()): Promise<void> {}
