import type { Language } from '../../common/markets';
import { isPresent, unique } from '../../common/lists';
import { conflict } from '../../common/refusal';
import { parseRights, rightsOf } from '../../common/rights';
import type { Role } from '../../common/roles';
import { type NewRow, selectRows } from '../../platform/database';
import { type Shop, transact } from '../shop';
import type { Account, Credentials } from './types';

interface AccountRow {
  email: string;
  first_name: string;
  last_name: string;
  price_group: string | null;
  role: Role | null;
  rights: string | null;
}

export async function findActiveAccount(
  shop: Pick<Shop, 'db'>,
  id: number,
): Promise<Account | undefined> {
  const rows = await selectRows<AccountRow>(
    shop.db,
    `select email, first_name, last_name, price_group, role, rights
    from accounts left join account_roles on account_id = id
    where id = ? and activated_at is not null order by role`,
    [id],
  );
  const [row] = rows;
  if (!row) return undefined;
  const roles = rows.map(({ role }) => role).filter(isPresent);
  const chosen = rows.flatMap((each) => (each.rights ? parseRights(each.rights) : []));
  const rights = rightsOf(roles, chosen);
  const { email, first_name: firstName, last_name: lastName } = row;
  return {
    id,
    email,
    firstName,
    lastName,
    roles,
    rights,
    priceGroup: row.price_group ?? undefined,
  };
}

/** Also finds an account that still waits for its activation. */
export async function findCredentials(
  { db }: Shop,
  key: { id: number } | { email: string },
): Promise<Credentials | undefined> {
  return db('accounts')
    .where('email' in key ? { email: key.email.toLowerCase() } : key)
    .first('id', 'email', 'password_hash', 'sign_up_key_hash', 'activated_at');
}

export interface NewAccount {
  email: string;
  passwordHash?: string;
  /** E.164. */
  phone?: string;
  /** The code of whoever recommended the shop, as it came in the link. */
  referralCode?: string;
  roles?: Role[];
  firstName?: string;
  lastName?: string;
  language?: Language;
}

export function accountColumns(
  { clock }: Shop,
  account: NewAccount,
): NewRow<'accounts'> & { email: string } {
  return {
    email: account.email.toLowerCase(),
    password_hash: account.passwordHash ?? null,
    phone: account.phone ?? '',
    referral_code: account.referralCode ?? '',
    first_name: account.firstName ?? '',
    last_name: account.lastName ?? '',
    language: account.language ?? 'sk',
    created_at: clock.now(),
  };
}

/** Every account is a consumer, whatever other roles it has. */
export function roleRowsOf(accountId: number, roles: Role[] = []): NewRow<'account_roles'>[] {
  return unique<Role>(['ROLE_CONSUMER', ...roles]).map((role) => ({ account_id: accountId, role }));
}

/** An active account. */
export async function createAccount(shop: Shop, account: NewAccount): Promise<number> {
  const columns = accountColumns(shop, account);
  return transact(shop, async ({ db, clock }) => {
    // Anyone can start a sign-up with any address, so an unconfirmed one gives way.
    await db('accounts').where({ email: columns.email, activated_at: null }).delete();
    const [created] = await db('accounts')
      .insert({ ...columns, activated_at: clock.now() })
      .onConflict('email')
      .ignore()
      .returning('id');
    if (!created) throw conflict('email_exists', 'errors.emailExists');
    await db('account_roles').insert(roleRowsOf(created.id, account.roles));
    return created.id;
  });
}
