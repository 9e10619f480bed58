import { DAY, HOUR } from '../../common/dates';
import type { Language } from '../../common/markets';
import { conflict, found, invalidFields } from '../../common/refusal';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { sha256 } from '../../platform/tokens';
import { type Shop, transact } from '../shop';
import {
  type Credentials,
  type NewAccount,
  type SocialIdentity,
  accountColumns,
  announceRoleRequests,
  findCredentials,
  grantRole,
  requestRole,
} from '../customers';
import { forgetIdentities, joinIdentity } from './social-identities';
import { queueLink } from './token-links';
import { revokeTokens, spendToken } from './tokens';

const SIGN_UP_LIFETIME = 7 * DAY;

export interface SignUp extends Omit<NewAccount, 'roles'> {
  language: Language;
  /** A secret that stays with the browser which signs up. */
  browserKey: string;
  type?: string;
  /** In place of a password. */
  identity?: SocialIdentity;
}

export type SignUpOutcome = 'registered' | 'activation_resent';

/** Until the activation nobody owns the address, so a later sign-up replaces an earlier one. */
export async function startSignUp(shop: Shop, signUp: SignUp): Promise<SignUpOutcome> {
  return transact(shop, async (shop) => {
    const earlier = await findCredentials(shop, { email: signUp.email });
    const columns = accountColumns(shop, signUp);
    const [account] = await shop
      .db('accounts')
      .insert({ ...columns, sign_up_key_hash: sha256(signUp.browserKey) })
      .onConflict('email')
      .merge()
      .whereNull('accounts.activated_at')
      .returning('id');
    if (!account) throw conflict('email_exists', 'sign-in.signUp.exists');

    await forgetIdentities(shop, account.id);
    await shop.db('role_requests').where({ account_id: account.id }).delete();
    if (signUp.identity) await joinIdentity(shop, account.id, signUp.identity);
    await requestRole(shop, account.id, signUp.type);
    await queueLink(shop, 'activation', { email: columns.email, language: signUp.language });
    return earlier ? 'activation_resent' : 'registered';
  });
}

export function isSignUpBrowser(account: Credentials, browserKey: string | undefined): boolean {
  return browserKey !== undefined && account.sign_up_key_hash === sha256(browserKey);
}

export interface Activation {
  token: string;
  browserKey?: string;
  passwordHash?: string;
}

/**
 * Activates the link's account, and returns its id. In another browser the sign-up may have been a
 * stranger's, so its password and social identity go. Call it in a transaction.
 */
export async function confirmSignUp(
  shop: Shop,
  { token, browserKey, passwordHash }: Activation,
): Promise<number> {
  const id = await spendToken(shop, 'activation', token);
  const account = found(await findCredentials(shop, { id }));
  if (account.activated_at) throw conflict('email_exists', 'sign-in.signUp.exists');
  if (!isSignUpBrowser(account, browserKey)) {
    if (!passwordHash) throw invalidFields({ password: 'fields.required' });
    await forgetIdentities(shop, id);
  }
  await shop
    .db('accounts')
    .where({ id })
    .update({
      password_hash: passwordHash ?? account.password_hash,
      sign_up_key_hash: null,
      activated_at: shop.clock.now(),
    });
  await grantRole(shop, id, 'ROLE_CONSUMER');
  await revokeTokens(shop, id);
  await announceRoleRequests(shop, id);
  return id;
}

/** A sign-up that nobody confirmed is personal data with no purpose. */
async function sweepSignUps({ db, clock }: Shop): Promise<void> {
  const liveToken = db('account_tokens')
    .whereRaw('account_id = accounts.id')
    .where('expires_at', '>', clock.now());
  await sweepRows(db, { table: 'accounts' }, (accounts) =>
    accounts
      .whereNull('activated_at')
      .whereNotNull('sign_up_key_hash')
      .where('created_at', '<', clock.now() - SIGN_UP_LIFETIME)
      .whereNotExists(liveToken),
  );
}

export const securitySweepSignUpsJob = defineJob('security.sweepSignUps', sweepSignUps, {
  every: 6 * HOUR,
});
