export const analyticsSettings = {};
