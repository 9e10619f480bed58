export const carriersSettings = {};
