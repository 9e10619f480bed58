/** Who may pay on invoice. An account's own terms go before those of its customer group. */
import type { ListQuery, Paged } from '../../common/lists';
import type { Minor } from '../../common/money';
import { WHOLESALE_LIST } from '../../common/price-tiers';
import { readListPage } from '../../platform/database/listing';
import { type Shop, markChanged, remember, transact } from '../shop';
import type { TermsRow } from './tables';

export interface CreditTerms {
  dueDays: number;
  /** The most that one customer may owe, in euros. Null for no limit. */
  limit: Minor | null;
}

export type TermsKey = { account_id: number } | { price_list_id: number };

/** `barred` is for an account whose group may pay on invoice. */
export type OwnTerms = CreditTerms | 'barred' | undefined;

function hasCreditTerms(shop: Shop): Promise<boolean> {
  return remember(shop, 'has credit terms', ['credit'], async () =>
    Boolean(await shop.db('credit_terms').first('id')),
  );
}

function termsOf({ due_days, credit_limit }: TermsRow): CreditTerms | undefined {
  return due_days === null ? undefined : { dueDays: due_days, limit: credit_limit };
}

export async function findOwnTerms({ db }: Shop, holder: TermsKey): Promise<OwnTerms> {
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

export interface GroupTerms {
  id: number;
  name: string;
  terms: CreditTerms | undefined;
}

export async function listGroupTerms({ db }: Shop): Promise<GroupTerms[]> {
  const rows = await db('credit_terms').whereNotNull('price_list_id').select();
  const groups = await db('price_lists').orderBy('id').select('id', 'name');
  return groups.map((group) => {
    const row = rows.find((each) => each.price_list_id === group.id);
    return { ...group, terms: row && termsOf(row) };
  });
}

export interface CustomerTerms {
  id: number;
  email: string;
  terms: CreditTerms | undefined;
}

/** Those who have terms of their own, or are barred. */
export async function pageCustomerTerms(
  { db }: Shop,
  list: ListQuery,
): Promise<Paged<CustomerTerms>> {
  const query = db('credit_terms as t')
    .join('accounts as a', 'a.id', 't.account_id')
    .select('a.id', 'a.email', 't.due_days', 't.credit_limit');
  const rules = { sorts: {}, order: 'a.email', search: ['a.email', 'a.first_name', 'a.last_name'] };
  const page = await readListPage<Omit<CustomerTerms, 'terms'> & TermsRow>(query, list, rules);
  const items = page.items.map((row) => ({ id: row.id, email: row.email, terms: termsOf(row) }));
  return { ...page, items };
}

/** Orders that are already placed keep their days. */
export function saveCreditTerms(shop: Shop, holder: TermsKey, terms: OwnTerms): Promise<void> {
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
