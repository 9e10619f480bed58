import type { ListQuery, Paged } from '../../common/lists';
import { STAFF_ROLES } from '../../common/roles';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';

export type StaffRole = 'ROLE_ADMIN' | 'ROLE_PACKER';

export interface StaffMember {
  id: number;
  email: string;
  role: StaffRole;
  hasPassword: boolean;
  hasSecondFactor: boolean;
}

interface MemberRow extends Pick<StaffMember, 'id' | 'email' | 'role'> {
  password_hash: string | null;
  confirmed_at: number | null;
}

export async function listStaff({ db }: Shop, list: ListQuery): Promise<Paged<StaffMember>> {
  // Of both roles, the admin's sorts first.
  const roles = db('account_roles')
    .whereIn('role', STAFF_ROLES)
    .groupBy('account_id')
    .select('account_id')
    .min('role as role');
  const query = db('accounts')
    .join(roles.as('staff'), 'staff.account_id', 'id')
    .leftJoin('second_factors', 'second_factors.account_id', 'id')
    .select<MemberRow[]>('id', 'email', 'role', 'password_hash', 'confirmed_at');
  const { items, total } = await readListPage<MemberRow>(query, list, {
    sorts: { email: 'email', role: 'role' },
    order: 'id',
    search: ['email', 'first_name', 'last_name'],
  });
  const members = items.map(({ password_hash, confirmed_at, ...member }) => ({
    ...member,
    hasPassword: password_hash !== null,
    hasSecondFactor: confirmed_at !== null,
  }));
  return { items: members, total };
}
