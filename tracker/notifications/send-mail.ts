export async function sendDueMail(_now = new Date()): Promise<void> {}
