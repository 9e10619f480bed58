export const invoicesSettings = {};
