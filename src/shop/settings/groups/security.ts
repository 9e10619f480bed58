export const securitySettings = {};
