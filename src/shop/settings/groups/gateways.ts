export const gatewaysSettings = {};
