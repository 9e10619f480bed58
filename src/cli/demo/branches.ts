export async function addDemoBranches(): Promise<void> {}
