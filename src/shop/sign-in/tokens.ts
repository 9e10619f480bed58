import { HOUR } from '../../common/dates';
import { type Refusal, invalid } from '../../common/refusal';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { randomToken, sha256 } from '../../platform/tokens';
import type { Shop } from '../shop';

export type TokenPurpose = 'activation' | 'recovery';

function deadLink(): Refusal {
  return invalid('link_expired', 'sign-in.link.expired');
}

/** Earlier tokens stay valid, or a stranger could spoil the owner's link by asking for another. */
export async function issueToken(
  { db, clock }: Shop,
  accountId: number,
  purpose: TokenPurpose,
  lifetime: number,
): Promise<string> {
  const token = randomToken();
  await db('account_tokens').insert({
    hash: sha256(token),
    account_id: accountId,
    purpose,
    expires_at: clock.now() + lifetime,
  });
  return token;
}

/** The id of the token's account. Looking does not use the token up. */
export async function findTokenHolder(
  { db, clock }: Shop,
  purpose: TokenPurpose,
  token: string,
): Promise<number | undefined> {
  const row = await db('account_tokens')
    .where({ hash: sha256(token), purpose })
    .where('expires_at', '>', clock.now())
    .first('account_id');
  return row?.account_id;
}

/** Succeeds once, however many try together, and returns the account's id. */
export async function spendToken(
  shop: Shop,
  purpose: TokenPurpose,
  token: string,
): Promise<number> {
  const accountId = await findTokenHolder(shop, purpose, token);
  if (!accountId) throw deadLink();
  // Two links of one account, used together, take turns.
  await shop.db('accounts').where({ id: accountId }).forUpdate().first('id');
  const deleted = await shop
    .db('account_tokens')
    .where({ hash: sha256(token) })
    .delete();
  if (deleted === 0) throw deadLink();
  return accountId;
}

export async function revokeTokens({ db }: Shop, accountId: number): Promise<void> {
  await db('account_tokens').where({ account_id: accountId }).delete();
}

async function sweepTokens({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'account_tokens', key: 'hash' }, (tokens) =>
    tokens.where('expires_at', '<=', clock.now()),
  );
}

export const securitySweepTokensJob = defineJob('security.sweepTokens', sweepTokens, {
  every: 6 * HOUR,
});
