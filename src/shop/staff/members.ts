import type { ListQuery, Paged } from '../../common/lists';
import { type Role, STAFF_ROLES } from '../../common/roles';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';

export interface StaffMember {
  id: number;
  email: string;
  /** The command line can give several. */
  roles: Role[];
  hasPassword: boolean;
  hasSecondFactor: boolean;
}

interface MemberRow extends Pick<StaffMember, 'id' | 'email'> {
  password_hash: string | null;
  confirmed_at: number | null;
}

export async function listStaff({ db }: Shop, list: ListQuery): Promise<Paged<StaffMember>> {
  const staff = db('account_roles')
    .whereIn('role', STAFF_ROLES)
    .groupBy('account_id')
    .select('account_id')
    .min('role as role');
  const query = db('accounts')
    .join(staff.as('staff'), 'staff.account_id', 'id')
    .leftJoin('second_factors', 'second_factors.account_id', 'id')
    .select<MemberRow[]>('id', 'email', 'password_hash', 'confirmed_at');
  const { items, total } = await readListPage<MemberRow>(query, list, {
    sorts: { email: 'email', role: 'role' },
    order: 'id',
    search: ['email', 'first_name', 'last_name'],
  });
  const held = await db('account_roles')
    .whereIn(
      'account_id',
      items.map(({ id }) => id),
    )
    .whereIn('role', STAFF_ROLES)
    .orderBy('role')
    .select('account_id', 'role');
  const members = items.map(({ id, email, password_hash, confirmed_at }) => ({
    id,
    email,
    roles: held.filter((row) => row.account_id === id).map((row) => row.role),
    hasPassword: password_hash !== null,
    hasSecondFactor: confirmed_at !== null,
  }));
  return { items: members, total };
}
