import { MINUTE } from '../../common/dates';
import { tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import type { Shop } from '../shop';
import { findCredentials } from './accounts';
import { isRightPassword } from './passwords';
import type { Credentials } from './types';

const per = 15 * MINUTE;
const FOR_PAIR: Allowance = { name: 'password by account and network', times: 10, per };
const FOR_NETWORK: Allowance = { name: 'password by network', times: 100, per };
const FOR_ACCOUNT: Allowance = { name: 'password by account', times: 50, per };

export interface PasswordAttempt {
  email: string;
  password: string;
  /** The network address that the attempt comes from. */
  network: string;
}

/**
 * The account, if the password is its own. A network that has used up its failures spends no more
 * of the account's, so one stranger cannot shut the owner out. A mailed link is never throttled.
 */
export async function checkPassword(
  shop: Shop,
  { email, password, network }: PasswordAttempt,
): Promise<Credentials | undefined> {
  const counts: [Allowance, string][] = [
    [FOR_PAIR, `${email} ${network}`],
    [FOR_NETWORK, network],
    [FOR_ACCOUNT, email],
  ];
  for (const [allowance, subject] of counts) {
    if (!(await spendAllowance(shop, allowance, subject))) throw tooMany('security.signIn.tooMany');
  }

  const credentials = await findCredentials(shop, { email });
  if (!(await isRightPassword(credentials?.password_hash, password))) {
    shop.log.warn({ account: credentials?.id }, 'wrong password');
    return undefined;
  }
  for (const [allowance, subject] of counts) await returnAllowance(shop, allowance, subject);
  return credentials;
}
