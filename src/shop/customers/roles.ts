import { conflict } from '../../common/refusal';
import type { Role } from '../../common/roles';
import { type Shop, transact } from '../shop';
import type { RoleRequest } from './types';

const REQUESTABLE = new Map<string | undefined, Role>([
  ['seller', 'ROLE_SELLER'],
  ['wholesale', 'ROLE_WHOLESALE'],
]);

/** Notes the wish behind `type=seller` or `type=wholesale`. Any other type asks for nothing. */
export async function requestRole(
  { db, clock }: Shop,
  accountId: number,
  type: string | undefined,
): Promise<void> {
  const role = REQUESTABLE.get(type);
  if (!role) return;
  const key = { account_id: accountId, role };
  if (await db('account_roles').where(key).first('role')) return;
  await db('role_requests')
    .insert({ ...key, created_at: clock.now() })
    .onConflict(['account_id', 'role'])
    .ignore();
}

/** The waiting requests of active accounts, or of one account, oldest first. */
export async function listRoleRequests(
  { db }: Shop,
  { accountId, limit = 200 }: { accountId?: number; limit?: number } = {},
): Promise<RoleRequest[]> {
  return db('role_requests')
    .join('accounts', 'accounts.id', 'account_id')
    .where(accountId ? { account_id: accountId } : {})
    .whereNotNull('activated_at')
    .orderBy(['role_requests.created_at', 'account_id', 'role'])
    .limit(limit)
    .select<RoleRequest[]>(
      'account_id as accountId',
      'email',
      'role',
      'role_requests.created_at as createdAt',
    );
}

export async function dismissRoleRequest(
  { db }: Shop,
  accountId: number,
  role: Role,
): Promise<void> {
  await db('role_requests').where({ account_id: accountId, role }).delete();
}

export async function grantRole(shop: Shop, accountId: number, role: Role): Promise<void> {
  await transact(shop, async (shop) => {
    await shop
      .db('account_roles')
      .insert({ account_id: accountId, role })
      .onConflict(['account_id', 'role'])
      .ignore();
    await dismissRoleRequest(shop, accountId, role);
  });
}

/** Holds from the account's next request. A shop always keeps one administrator. */
export async function revokeRole(shop: Shop, accountId: number, role: Role): Promise<void> {
  if (role === 'ROLE_CONSUMER') throw conflict('role_fixed', 'security.roles.fixed');
  await transact(shop, async ({ db }) => {
    if (role === 'ROLE_ADMIN') {
      const admins = await db('account_roles')
        .where({ role })
        .orderBy('account_id')
        .forUpdate()
        .pluck<number[]>('account_id');
      if (admins.every((id) => id === accountId))
        throw conflict('last_admin', 'security.roles.lastAdmin');
    }
    await db('account_roles').where({ account_id: accountId, role }).delete();
  });
}
