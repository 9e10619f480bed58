import type { Shop } from '../shop';

/**
 * The row stays, because other rows may point to it. What replaces the address is no e-mail address, so
 * no form can name the account again.
 */
export async function eraseProfile({ db, clock }: Shop, accountId: number): Promise<void> {
  await db('accounts')
    .where({ id: accountId })
    .update({
      email: `erased:${accountId}`,
      password_hash: null,
      sign_up_key_hash: null,
      first_name: '',
      last_name: '',
      phone: '',
      referral_code: '',
      sex: null,
      birthday: null,
      avatar: null,
      price_group: null,
      imported_list: null,
      has_first_contacts: true,
      order_count: 0,
      points: 0,
      erased_at: clock.now(),
    });
}
