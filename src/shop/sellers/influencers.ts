import type { Knex } from 'knex';
import type { ListQuery, Paged } from '../../common/lists';
import type { Minor } from '../../common/money';
import { found, invalidFields } from '../../common/refusal';
import { readListPage } from '../../platform/database/listing';
import { findVoucherByCode } from '../promotions';
import type { Shop } from '../shop';
import { loadEarningsOf } from './ledger';

export interface Influencer {
  id: number;
  email: string;
  name: string;
}

export type ListedInfluencer = Influencer & { earned: Minor; available: Minor };

export interface InfluencerVoucher {
  id: number;
  code: string;
  /** Hundredths of a percent; null once the voucher was taken away. */
  rate: number | null;
  uses: number;
  turnover: Minor;
  commission: Minor;
}

/** Those who have lost the role stay, as they may hold vouchers or be owed money. */
function selectInfluencers({ db }: Shop): Knex.QueryBuilder {
  const ids = db('account_roles')
    .where({ role: 'ROLE_INFLUENCER' })
    .select('account_id')
    .union([
      db('influencer_vouchers').select('account_id'),
      db('influencer_sales').select('account_id'),
    ]);
  return db('accounts')
    .whereIn('id', ids)
    .select('id', 'email', db.raw("trim(first_name || ' ' || last_name) as name"));
}

export async function loadInfluencer(shop: Shop, id: number): Promise<Influencer> {
  // eslint-disable-next-line no-restricted-syntax -- The name is raw SQL.
  return found(await selectInfluencers(shop).where({ id }).first<Influencer | undefined>());
}

export async function pageInfluencers(
  shop: Shop,
  list: ListQuery,
): Promise<Paged<ListedInfluencer>> {
  const { items, total } = await readListPage<Influencer>(selectInfluencers(shop), list, {
    sorts: { email: 'email' },
    order: 'id desc',
    search: ['email', 'first_name', 'last_name'],
  });
  const earnings = await loadEarningsOf(
    shop,
    items.map((item) => item.id),
  );
  const listed = items.map((item) => ({
    earned: 0,
    available: 0,
    ...earnings.get(item.id),
    ...item,
  }));
  return { items: listed, total };
}

/** Sums only, so nothing tells of a buyer. A voucher that has earned stays after it is taken away. */
export function listInfluencerVouchers(
  { db }: Shop,
  accountId: number,
): Promise<InfluencerVoucher[]> {
  const own = { account_id: accountId };
  const assigned = db('influencer_vouchers').where(own);
  const sales = db('influencer_sales').where({ ...own, is_cancelled: false });
  const totalOf = (sql: string): Knex.QueryBuilder =>
    sales
      .clone()
      .whereRaw('voucher_id = v.id')
      .select(db.raw(`cast(coalesce(${sql}, 0) as bigint)`));
  return db('vouchers as v')
    .whereIn(
      'v.id',
      assigned.clone().select('voucher_id').union(sales.clone().select('voucher_id')),
    )
    .orderBy('v.code')
    .select<InfluencerVoucher[]>(
      'v.id',
      'v.code',
      assigned.clone().whereRaw('voucher_id = v.id').select('rate').as('rate'),
      totalOf('count(*)').as('uses'),
      totalOf('sum(turnover)').as('turnover'),
      totalOf('sum(commission)').as('commission'),
    );
}

/** Assigning a voucher again changes its rate for the orders to come. */
export async function assignVoucher(
  shop: Shop,
  accountId: number,
  { code, rate }: { code: string; rate: number },
): Promise<void> {
  await loadInfluencer(shop, accountId);
  const voucher = await findVoucherByCode(shop, code);
  if (!voucher) throw invalidFields({ code: 'admin-community.influencers.unknown' });
  const key = { voucher_id: voucher.id, account_id: accountId };
  const row = { ...key, rate, assigned_at: shop.clock.now() };
  await shop.db('influencer_vouchers').insert(row).onConflict('voucher_id').ignore();
  if (!(await shop.db('influencer_vouchers').where(key).update({ rate }))) {
    throw invalidFields({ code: 'admin-community.influencers.taken' });
  }
}

export async function unassignVoucher(
  { db }: Shop,
  accountId: number,
  voucherId: number,
): Promise<void> {
  await db('influencer_vouchers').where({ account_id: accountId, voucher_id: voucherId }).delete();
}
