import { type Activation, confirmSignUp } from './sign-up';
import { type NewAccount, createAccount } from '../customers';
import { type Shop, transact } from '../shop';
import { afterAccountActivated } from './account-activated';

/** By the mailed link. Returns the account's id. */
export async function activateAccount(shop: Shop, activation: Activation): Promise<number> {
  return transact(shop, async (shop) => {
    const accountId = await confirmSignUp(shop, activation);
    await afterAccountActivated(shop, accountId);
    return accountId;
  });
}

/** For an address that the operator or Google vouches for. */
export async function addActiveAccount(shop: Shop, account: NewAccount): Promise<number> {
  return transact(shop, async (shop) => {
    const accountId = await createAccount(shop, account);
    await afterAccountActivated(shop, accountId);
    return accountId;
  });
}
