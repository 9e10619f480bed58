export const branchesSettings = {};
