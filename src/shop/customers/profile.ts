import type { Day } from '../../common/dates';
import type { Language } from '../../common/markets';
import { found } from '../../common/refusal';
import { type Shop, transact } from '../shop';
import { rememberContact } from './contacts';

/** Male, female and unknown. */
export const SEXES = [0, 1, 3] as const;

export interface ProfileFields {
  first_name: string;
  last_name: string;
  sex: number | null;
  /** E.164, or empty. */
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
      .first<Profile | undefined>(
        'email',
        'first_name',
        'last_name',
        'sex',
        'phone',
        'birthday',
        'language',
        'avatar',
      ),
  );
}

/** What is left out stays as it was. A new phone number also becomes the main one of the list. */
export async function saveProfile(
  shop: Shop,
  accountId: number,
  fields: Partial<ProfileFields>,
): Promise<void> {
  if (Object.keys(fields).length === 0) return;
  await transact(shop, async (shop) => {
    const before = await loadProfile(shop, accountId);
    if (fields.phone && fields.phone !== before.phone) {
      await rememberContact(shop, { account_id: accountId, kind: 'phone' }, { raw: fields.phone });
    }
    await shop.db('accounts').where({ id: accountId }).update(fields);
  });
}
