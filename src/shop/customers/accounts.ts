import type { Language } from '../../common/markets';
import { isPresent, unique } from '../../common/lists';
import { conflict } from '../../common/refusal';
import type { Role } from '../../common/roles';
import { type Shop, transact } from '../shop';
import type { Account } from './types';

interface AccountRow {
  email: string;
  first_name: string;
  last_name: string;
  role: Role | null;
}

export async function findActiveAccount(shop: Shop, id: number): Promise<Account | undefined> {
  const rows = await shop
    .db('accounts')
    .leftJoin('account_roles', 'account_id', 'id')
    .where({ id })
    .whereNotNull('activated_at')
    .orderBy('role')
    .select<AccountRow[]>('email', 'first_name', 'last_name', 'role');
  const [row] = rows;
  if (!row) return undefined;
  const roles = rows.map(({ role }) => role).filter(isPresent);
  return { id, email: row.email, firstName: row.first_name, lastName: row.last_name, roles };
}

export interface NewAccount {
  email: string;
  roles?: Role[];
  firstName?: string;
  lastName?: string;
  language?: Language;
}

/** An active account. Every account is a consumer, whatever other roles it has. */
export async function createAccount(shop: Shop, account: NewAccount): Promise<number> {
  return transact(shop, async ({ db, clock }) => {
    const [created] = await db('accounts')
      .insert({
        email: account.email.toLowerCase(),
        first_name: account.firstName ?? '',
        last_name: account.lastName ?? '',
        language: account.language ?? 'sk',
        activated_at: clock.now(),
        created_at: clock.now(),
      })
      .onConflict('email')
      .ignore()
      .returning<{ id: number }[]>('id');
    if (!created) throw conflict('email_exists', 'errors.emailExists');
    const roles = unique<Role>(['ROLE_CONSUMER', ...(account.roles ?? [])]);
    await db('account_roles').insert(roles.map((role) => ({ account_id: created.id, role })));
    return created.id;
  });
}
