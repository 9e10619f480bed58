/** Staff roles are granted on the staff's own page, and everyone is a consumer. */
export const CUSTOMER_ROLES = [
  'ROLE_WHOLESALE',
  'ROLE_SELLER',
  'ROLE_INFLUENCER',
  'ROLE_STORY',
] as const;
