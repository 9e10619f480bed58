export async function addDemoAccounts(): Promise<void> {}
