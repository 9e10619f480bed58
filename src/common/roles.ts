export const ROLES = [
  'ROLE_CONSUMER',
  'ROLE_WHOLESALE',
  'ROLE_SELLER',
  'ROLE_INFLUENCER',
  'ROLE_STORY',
  'ROLE_ADMIN',
  'ROLE_PACKER',
] as const;

export type Role = (typeof ROLES)[number];

export const STAFF_ROLES: readonly Role[] = ['ROLE_ADMIN', 'ROLE_PACKER'];

export function hasAnyRole(held: readonly Role[], wanted: readonly Role[]): boolean {
  return wanted.some((role) => held.includes(role));
}
