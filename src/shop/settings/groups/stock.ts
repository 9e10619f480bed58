export const stockSettings = {};
