export const loyaltySettings = {};
