export async function addCustomerHistory(): Promise<void> {}
