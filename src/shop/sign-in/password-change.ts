import { type Instant, MINUTE } from '../../common/dates';
import { invalidFields } from '../../common/refusal';
import { type Shop, transact } from '../shop';
import { hashChosenPassword, replacePassword } from './passwords';
import { checkPassword } from './sign-in';
import { spendToken } from './tokens';
import type { Account } from '../customers';

const FRESH_SIGN_IN = 15 * MINUTE;

export function needsCurrentPassword({ clock }: Shop, signedInAt: Instant = 0): boolean {
  return clock.now() - signedInAt > FRESH_SIGN_IN;
}

export interface OwnerProof {
  currentPassword?: string;
  signedInAt?: Instant;
}

/** Refuses unless the sign-in is fresh or the password right: the browser may be left unattended. */
export async function confirmOwner(
  shop: Shop,
  { email }: Account,
  { currentPassword: password, signedInAt }: OwnerProof,
): Promise<void> {
  if (!needsCurrentPassword(shop, signedInAt)) return;
  if (!password) throw invalidFields({ currentPassword: 'sign-in.password.currentNeeded' });
  if (!(await checkPassword(shop, { email, password, source: 'signedIn' }))) {
    throw invalidFields({ currentPassword: 'sign-in.password.currentWrong' });
  }
}

export async function changePassword(
  shop: Shop,
  account: Account,
  password: string,
  proof: OwnerProof,
): Promise<void> {
  await confirmOwner(shop, account, proof);
  await replacePassword(shop, account.id, await hashChosenPassword(shop, password));
}

/** Sets the password of a recovery link's account, whose id it returns. */
export async function recoverPassword(
  shop: Shop,
  token: string,
  password: string,
): Promise<number> {
  const passwordHash = await hashChosenPassword(shop, password);
  return transact(shop, async (shop) => {
    const accountId = await spendToken(shop, 'recovery', token);
    await replacePassword(shop, accountId, passwordHash);
    return accountId;
  });
}
