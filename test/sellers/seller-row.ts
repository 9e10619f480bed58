import { insertRow } from '../../src/platform/database';
import { addAccount } from '../support/accounts';

/** An approved seller, for tests that need only the id. */
export async function addSeller(shop) {
  const { accountId } = await addAccount(shop);
  const names = { name: `Dielňa ${accountId}`, slug: `dielna-${accountId}` };
  return insertRow(shop.db, 'sellers', {
    account_id: accountId,
    ...names,
    activated_at: 1,
    created_at: 1,
  });
}
