export async function sweepAttachments(_now = new Date()): Promise<void> {}
