import type { Account } from '../customers';
import type { Shop } from '../shop';
import { findSecondFactor } from './second-factor';

/** Where all staff must have a second factor, one who lacks it can do nothing but set it up. */
export async function withRequiredFactor(shop: Shop, account: Account): Promise<Account> {
  if (account.rights.length === 0 || !shop.settings['staff.require_second_factor']) return account;
  if ((await findSecondFactor(shop, account.id))?.isConfirmed) return account;
  return { ...account, rights: ['staff'], lacksSecondFactor: true };
}
