/** Who may pay on invoice. An account's own terms go before those of its customer group. */
import type { Minor } from '../../common/money';
import { WHOLESALE_LIST } from '../../common/price-tiers';
import { type Shop, markChanged, remember, transact } from '../shop';
import type { TermsRow } from './tables';

export interface CreditTerms {
  dueDays: number;
  /** The most that one customer may owe, in euros. Null for no limit. */
  limit: Minor | null;
}

export type TermsHolder = { account_id: number } | { price_list_id: number };

/** `barred` is for an account whose group may pay on invoice. */
export type OwnTerms = CreditTerms | 'barred' | undefined;

export function hasCreditTerms(shop: Shop): Promise<boolean> {
  return remember(shop, 'has credit terms', ['credit'], async () =>
    Boolean(await shop.db('credit_terms').first('id')),
  );
}

function termsOf({ due_days, credit_limit }: TermsRow): CreditTerms | undefined {
  return due_days === null ? undefined : { dueDays: due_days, limit: credit_limit };
}

export async function findOwnTerms({ db }: Shop, holder: TermsHolder): Promise<OwnTerms> {
  const row = await db('credit_terms').where(holder).first();
  return row && (termsOf(row) ?? 'barred');
}

/** The group is the one whose prices the account gets. */
export async function findGroupTerms(
  { db }: Shop,
  accountId: number,
): Promise<CreditTerms | undefined> {
  const wholesale = db('account_roles')
    .where({ account_id: accountId, role: 'ROLE_WHOLESALE' })
    .select(db.raw('cast(? as text)', [WHOLESALE_LIST]));
  const given = db('accounts').where({ id: accountId }).select('price_group');
  const list = db('price_lists').whereRaw('key = coalesce(?, ?)', [given, wholesale]);
  const row = await db('credit_terms').whereIn('price_list_id', list.select('id')).first();
  return row && termsOf(row);
}

export async function findCreditTerms(
  shop: Shop,
  accountId: number | null,
): Promise<CreditTerms | undefined> {
  if (accountId === null || !(await hasCreditTerms(shop))) return undefined;
  const own = await findOwnTerms(shop, { account_id: accountId });
  return own === 'barred' ? undefined : (own ?? findGroupTerms(shop, accountId));
}

/** Orders that are already placed keep their days. */
export function saveCreditTerms(shop: Shop, holder: TermsHolder, terms: OwnTerms): Promise<void> {
  return transact(shop, async (shop) => {
    await markChanged(shop, 'credit');
    if (!terms) {
      await shop.db('credit_terms').where(holder).delete();
      return;
    }
    const { dueDays = null, limit = null } = terms === 'barred' ? {} : terms;
    await shop
      .db('credit_terms')
      .insert({ ...holder, due_days: dueDays, credit_limit: limit })
      .onConflict(Object.keys(holder))
      .merge(['due_days', 'credit_limit']);
  });
}
