import type { Address } from '../../common/addresses';
import { indexBy } from '../../common/lists';
import { conflict } from '../../common/refusal';
import { insertRows } from '../../platform/database';
import { type Shop, transact } from '../shop';
import { type NewAccount, accountColumns, roleRowsOf } from './accounts';
import { firstContactRows } from './contacts';

export interface WholeAccount extends NewAccount {
  priceGroup?: string;
  delivery?: Address;
  invoice?: Address;
}

/** Active accounts with their addresses, in a few statements however many. Gives ids by e-mail. */
export function addAccounts(shop: Shop, accounts: WholeAccount[]): Promise<Map<string, number>> {
  return transact(shop, async (shop) => {
    const { db, clock } = shop;
    const rows = accounts.map((account) => ({
      ...accountColumns(shop, account),
      price_group: account.priceGroup ?? null,
      has_first_contacts: true,
      activated_at: clock.now(),
    }));
    const emails = rows.map(({ email }) => email);
    // Anyone can start a sign-up with any address, so an unconfirmed one gives way.
    await db('accounts').whereIn('email', emails).whereNull('activated_at').delete();
    const added = await insertRows<'accounts', { id: number; email: string }>(
      db,
      'accounts',
      rows,
      (insert) => insert.onConflict('email').ignore().returning(['id', 'email']),
    );
    if (added.length < rows.length) throw conflict('email_exists', 'errors.emailExists');
    const byEmail = indexBy(accounts, ({ email }) => email.toLowerCase());
    const roles = added.flatMap(({ id, email }) => roleRowsOf(id, byEmail.get(email)?.roles));
    const contacts = added.flatMap(({ id, email }) => {
      const { phone, delivery, invoice } = byEmail.get(email) ?? {};
      const lines = { email: { raw: email }, phone: phone ? { raw: phone } : undefined };
      return firstContactRows(id, { ...lines, delivery, invoice });
    });
    await insertRows(db, 'account_roles', roles);
    await insertRows(db, 'account_contacts', contacts);
    return new Map(added.map(({ id, email }) => [email, id]));
  });
}
