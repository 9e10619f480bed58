import type { Shop } from '../shop';
import type { SocialIdentity } from '../customers';

/** The id of the active account that this identity signs in to. */
export async function findIdentityHolder(
  { db }: Shop,
  { provider, subject }: SocialIdentity,
): Promise<number | undefined> {
  const row = await db('social_identities')
    .join('accounts', 'accounts.id', 'account_id')
    .where({ provider, subject })
    .whereNotNull('activated_at')
    .first('account_id');
  return row?.account_id;
}

export async function joinIdentity(
  { db, clock }: Shop,
  accountId: number,
  { provider, subject }: SocialIdentity,
): Promise<void> {
  await db('social_identities')
    .insert({ provider, subject, account_id: accountId, created_at: clock.now() })
    .onConflict(['provider', 'subject'])
    .merge();
}

export async function forgetIdentities({ db }: Shop, accountId: number): Promise<void> {
  await db('social_identities').where({ account_id: accountId }).delete();
}
