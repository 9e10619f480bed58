/** What may be done in the back office. A list of rights knows nothing of who holds it. */
import { unique } from './lists';
import type { Role } from './roles';

export const SECTIONS = [
  'orders',
  'dispatch',
  'claims',
  'invoices',
  'payments',
  'products',
  'stock',
  'customers',
  'sellers',
  'content',
  'marketing',
  'reports',
  'imports',
  'settings',
] as const;

export type Section = (typeof SECTIONS)[number];

export const LEVELS = ['read', 'write'] as const;

export type SectionRight = `${Section}:${(typeof LEVELS)[number]}`;

/** `staff` is what all of them may do. `admin` includes every other right, and no section has it. */
export type Right = SectionRight | 'staff' | 'admin';

export const SECTION_RIGHTS: readonly SectionRight[] = SECTIONS.flatMap((section) =>
  LEVELS.map((level) => `${section}:${level}` as const),
);

const READY_SETS: Partial<Record<Role, readonly Right[]>> = {
  ROLE_ADMIN: ['admin'],
  ROLE_PACKER: ['orders:read', 'dispatch:write', 'stock:write'],
  ROLE_CARE: [
    'orders:write',
    'dispatch:read',
    'claims:write',
    'invoices:read',
    'products:read',
    'stock:read',
    'customers:write',
  ],
  ROLE_ACCOUNTANT: [
    'orders:read',
    'invoices:write',
    'payments:write',
    'stock:read',
    'reports:read',
  ],
  ROLE_AGENCY: ['products:read', 'content:write', 'marketing:write'],
};

/** Changing includes reading. */
export function holds(held: readonly Right[], wanted: Right): boolean {
  return held.some(
    (right) => right === 'admin' || right === wanted || right.replace(':write', ':read') === wanted,
  );
}

/** From words such as `orders:read stock:write`. Any other word gives nothing. */
export function parseRights(text: string): SectionRight[] {
  const words = text.split(' ');
  return SECTION_RIGHTS.filter((right) => words.includes(right));
}

/** `chosen` are the rights that an admin picked one by one for a `ROLE_STAFF`. */
export function rightsOf(roles: readonly Role[], chosen: readonly SectionRight[] = []): Right[] {
  const ofSets = roles.flatMap((role) => READY_SETS[role] ?? []);
  if (roles.includes('ROLE_STAFF')) return unique<Right>(['staff', ...ofSets, ...chosen]);
  return ofSets.length > 0 ? unique<Right>(['staff', ...ofSets]) : [];
}
