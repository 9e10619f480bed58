import { MINUTE } from '../../common/dates';
import { tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import type { Shop } from '../shop';
import { type Credentials, findCredentials } from '../customers';
import { isRightPassword } from './passwords';

const per = 15 * MINUTE;
const FOR_PAIR: Allowance = { name: 'password by account and network', times: 10, per };
const FOR_NETWORK: Allowance = { name: 'password by network', times: 100, per };
const FOR_ACCOUNT: Allowance = { name: 'password by account', times: 50, per };
const FOR_KNOWN: Allowance = { name: 'password by known browser', times: 10, per };

/**
 * Where an attempt comes from: a browser that is signed in to the account, one that has been
 * before, or just a network address.
 */
export type AttemptSource = 'signedIn' | 'returning' | { network: string };

export interface PasswordAttempt {
  email: string;
  password: string;
  source: AttemptSource;
}

/** No stranger's failure counts against a known browser, even one from the same address. */
function countsOf({ email, source }: PasswordAttempt): [Allowance, string][] {
  if (typeof source === 'string') return [[FOR_KNOWN, `${email} ${source}`]];
  return [
    [FOR_PAIR, `${email} ${source.network}`],
    [FOR_NETWORK, source.network],
    [FOR_ACCOUNT, email],
  ];
}

/**
 * The account, if the password is its own. A network that has used up its failures spends no more
 * of the account's. A mailed link is never throttled.
 */
export async function checkPassword(
  shop: Shop,
  attempt: PasswordAttempt,
): Promise<Credentials | undefined> {
  const { email, password } = attempt;
  const counts = countsOf(attempt);
  for (const [allowance, subject] of counts) {
    if (!(await spendAllowance(shop, allowance, subject))) throw tooMany('sign-in.signIn.tooMany');
  }

  const credentials = await findCredentials(shop, { email });
  if (!(await isRightPassword(credentials?.password_hash, password))) {
    shop.log.warn({ account: credentials?.id }, 'wrong password');
    return undefined;
  }
  for (const [allowance, subject] of counts) await returnAllowance(shop, allowance, subject);
  return credentials;
}
