import type { Day } from '../../common/dates';
import type { Language } from '../../common/markets';
import { found } from '../../common/refusal';
import { type Shop, transact } from '../shop';
import { deleteContact, loadContacts, rememberContact } from './contacts';

/** Male, female and unknown. */
export const SEXES = [0, 1, 3] as const;

export interface ProfileFields {
  first_name: string;
  last_name: string;
  sex: number | null;
  /** The main item of the phone list, in E.164; empty when the list is. */
  phone: string;
  birthday: Day | null;
}

export interface Profile extends ProfileFields {
  email: string;
  language: Language;
  /** The picture's file name. */
  avatar: string | null;
}

/** An erased account has none. */
export async function loadProfile({ db }: Shop, accountId: number): Promise<Profile> {
  return found(
    await db('accounts')
      .where({ id: accountId, erased_at: null })
      .first('email', 'first_name', 'last_name', 'sex', 'phone', 'birthday', 'language', 'avatar'),
  );
}

/** A number becomes the main one. No number removes the main one, and the next takes its place. */
async function changeMainPhone(shop: Shop, accountId: number, raw: string): Promise<void> {
  const key = { account_id: accountId, kind: 'phone' } as const;
  if (raw) return rememberContact(shop, key, { raw });
  const main = (await loadContacts(shop, accountId)).phone.find((contact) => contact.is_main);
  if (main) await deleteContact(shop, key, main.id);
}

/** What is left out stays as it was. */
export async function saveProfile(
  shop: Shop,
  accountId: number,
  { phone, ...fields }: Partial<ProfileFields>,
): Promise<void> {
  await transact(shop, async (shop) => {
    const before = await loadProfile(shop, accountId);
    if (phone !== undefined && phone !== before.phone)
      await changeMainPhone(shop, accountId, phone);
    if (Object.keys(fields).length === 0) return;
    await shop.db('accounts').where({ id: accountId }).update(fields);
  });
}
