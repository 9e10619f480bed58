export const companiesSettings = {};
