export const ROLES = [
  'ROLE_CONSUMER',
  'ROLE_WHOLESALE',
  'ROLE_SELLER',
  'ROLE_INFLUENCER',
  'ROLE_STORY',
  'ROLE_ADMIN',
  'ROLE_PACKER',
  'ROLE_CARE',
  'ROLE_ACCOUNTANT',
  'ROLE_AGENCY',
  'ROLE_STAFF',
] as const;

export type Role = (typeof ROLES)[number];

/** Each is a ready set of rights, but for the last, whose rights an admin picks. */
export const STAFF_ROLES: readonly Role[] = [
  'ROLE_ADMIN',
  'ROLE_PACKER',
  'ROLE_CARE',
  'ROLE_ACCOUNTANT',
  'ROLE_AGENCY',
  'ROLE_STAFF',
];

/** Staff roles are granted on the staff's own page, and everyone is a consumer. */
export const CUSTOMER_ROLES = [
  'ROLE_WHOLESALE',
  'ROLE_SELLER',
  'ROLE_INFLUENCER',
  'ROLE_STORY',
] as const;

export function hasAnyRole(held: readonly Role[], wanted: readonly Role[]): boolean {
  return wanted.some((role) => held.includes(role));
}
