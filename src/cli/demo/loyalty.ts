export async function addLoyalty(): Promise<void> {}
