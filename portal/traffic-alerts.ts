export async function raiseTrafficAlerts(_now = new Date()): Promise<void> {}
