export const checkoutSettings = {};
