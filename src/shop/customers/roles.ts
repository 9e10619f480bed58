import { DEFAULT_LANGUAGE } from '../../common/markets';
import { PATHS } from '../../common/paths';
import { conflict } from '../../common/refusal';
import type { SectionRight } from '../../common/rights';
import type { Role } from '../../common/roles';
import { SELLER_PATHS } from '../../common/sellers';
import { translator } from '../../platform/translations';
import { letterToOwner, queueLetter } from '../mail';
import { type Shop, transact } from '../shop';
import { mailAccount } from './account-letters';
import type { RoleRequest } from './types';

const REQUESTABLE = new Map<string | undefined, Role>([
  ['seller', 'ROLE_SELLER'],
  ['wholesale', 'ROLE_WHOLESALE'],
]);

/** Notes the wish behind `type=seller` or `type=wholesale`. Any other type asks for nothing. */
export async function requestRole(
  shop: Shop,
  accountId: number,
  type: string | undefined,
): Promise<void> {
  const { db, clock } = shop;
  const role = REQUESTABLE.get(type);
  if (!role) return;
  const key = { account_id: accountId, role };
  if (await db('account_roles').where(key).first('role')) return;
  const added = await db('role_requests')
    .insert({ ...key, created_at: clock.now() })
    .onConflict(['account_id', 'role'])
    .ignore()
    .returning('role');
  if (added.length > 0) await announceRoleRequests(shop, accountId, role);
}

/** Mails the owner of the account's requests, or of one. It waits until the account is active. */
export async function announceRoleRequests(
  shop: Shop,
  accountId: number,
  only?: Role,
): Promise<void> {
  const t = translator(DEFAULT_LANGUAGE);
  for (const { email, role } of await listRoleRequests(shop, { accountId })) {
    if (only && role !== only) continue;
    const letter = letterToOwner(shop, {
      subject: t('admin-customers.requestMail.subject', {
        role: t(`admin-customers.role.${role}`),
      }),
      blocks: [{ kind: 'paragraph', text: t('admin-customers.requestMail.text', { email }) }],
      button: { text: t('admin-orders.notice.open'), path: `/admin/customers/${accountId}` },
    });
    await queueLetter(shop, letter);
  }
}

/** The waiting requests of active accounts, or of one account, oldest first. */
export async function listRoleRequests(
  { db }: Shop,
  { accountId, limit = 200 }: { accountId?: number; limit?: number } = {},
): Promise<RoleRequest[]> {
  return db('role_requests as r')
    .join('accounts', 'accounts.id', 'account_id')
    .where(accountId ? { account_id: accountId } : {})
    .whereNotNull('activated_at')
    .orderBy(['r.created_at', 'account_id', 'role'])
    .limit(limit)
    .select('account_id as accountId', 'email', 'role', 'r.created_at as createdAt');
}

/** Whoever waits for the role hears the answer, once. */
async function answerRequest(
  shop: Shop,
  accountId: number,
  role: Role,
  answer: 'granted' | 'declined',
): Promise<void> {
  if (!(await shop.db('role_requests').where({ account_id: accountId, role }).delete())) return;
  const isNewSeller = answer === 'granted' && role === 'ROLE_SELLER';
  await mailAccount(shop, accountId, isNewSeller ? SELLER_PATHS.shop : PATHS.account, (t) => ({
    heading: t(`customers.roles.${role}.${answer}`),
    blocks: [
      {
        kind: 'paragraph',
        text: t(answer === 'granted' ? `customers.roles.${role}.next` : 'customers.roles.stays'),
      },
    ],
  }));
}

export async function dismissRoleRequest(shop: Shop, accountId: number, role: Role): Promise<void> {
  await transact(shop, (shop) => answerRequest(shop, accountId, role, 'declined'));
}

export async function grantRole(shop: Shop, accountId: number, role: Role): Promise<void> {
  await transact(shop, async (shop) => {
    await shop
      .db('account_roles')
      .insert({ account_id: accountId, role })
      .onConflict(['account_id', 'role'])
      .ignore();
    await answerRequest(shop, accountId, role, 'granted');
  });
}

/** They count only while the account holds `ROLE_STAFF`, and go with it. */
export async function chooseRights(
  { db }: Shop,
  accountId: number,
  rights: readonly SectionRight[],
): Promise<void> {
  await db('account_roles')
    .where({ account_id: accountId, role: 'ROLE_STAFF' })
    .update({ rights: rights.join(' ') });
}

/** Holds from the account's next request. A shop always keeps one administrator. */
export async function revokeRole(shop: Shop, accountId: number, role: Role): Promise<void> {
  if (role === 'ROLE_CONSUMER') throw conflict('role_fixed', 'sign-in.roles.fixed');
  await transact(shop, async ({ db }) => {
    if (role === 'ROLE_ADMIN') {
      const admins = await db('account_roles')
        .where({ role })
        .orderBy('account_id')
        .forUpdate()
        .pluck('account_id');
      if (admins.every((id) => id === accountId))
        throw conflict('last_admin', 'sign-in.roles.lastAdmin');
    }
    await db('account_roles').where({ account_id: accountId, role }).delete();
  });
}
