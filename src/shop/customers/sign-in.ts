import { MINUTE } from '../../common/dates';
import { tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import type { Shop } from '../shop';
import { findCredentials } from './accounts';
import { isRightPassword } from './passwords';
import type { Credentials } from './types';

const FROM_ONE_NETWORK: Allowance = { name: 'password by network', times: 10, per: 15 * MINUTE };
const FROM_ANYWHERE: Allowance = { name: 'password', times: 50, per: 15 * MINUTE };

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
  const pair = `${email} ${network}`;
  const isAllowed =
    (await spendAllowance(shop, FROM_ONE_NETWORK, pair)) &&
    (await spendAllowance(shop, FROM_ANYWHERE, email));
  if (!isAllowed) throw tooMany('security.signIn.tooMany');

  const credentials = await findCredentials(shop, { email });
  if (!(await isRightPassword(credentials?.password_hash, password))) return undefined;
  await returnAllowance(shop, FROM_ONE_NETWORK, pair);
  await returnAllowance(shop, FROM_ANYWHERE, email);
  return credentials;
}
